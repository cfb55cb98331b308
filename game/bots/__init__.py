"""Bots, hints and the review, for any game, and the process in which they think."""
