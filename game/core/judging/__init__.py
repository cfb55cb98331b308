"""What the games' bots judge a position with."""
