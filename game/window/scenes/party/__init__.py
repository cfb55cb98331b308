"""The screens of an evening: the tally, the next game, who plays, and the turn timer."""
