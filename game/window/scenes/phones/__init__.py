"""The computer's side of playing by phone."""
