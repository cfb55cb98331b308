"""What every scene with a board on it shares: layout, playback, picking moves and the furniture around the board."""
