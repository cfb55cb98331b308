"""What every game, bot, screen and table shares."""
