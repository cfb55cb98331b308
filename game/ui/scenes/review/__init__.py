"""Going through a game afterwards."""

from game.ui.scenes.review.scene import ReviewScene

__all__ = ["ReviewScene"]
