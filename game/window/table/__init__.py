"""What the window draws around a board, and how it is pointed at."""
