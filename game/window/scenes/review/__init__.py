"""The review, in the window."""
