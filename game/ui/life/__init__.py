"""What moves while nobody does: habits, the players' faces, and what the bots say."""
