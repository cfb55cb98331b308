"""How each move plays out."""
