"""A peer for the window or for a terminal."""
