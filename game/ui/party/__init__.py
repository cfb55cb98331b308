"""What a viewer is told and offered about the people at the table, rather than about the game."""
