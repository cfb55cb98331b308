"""Going through a game afterwards."""

from game.window.scenes.review.scene import ReviewScene

__all__ = ["ReviewScene"]
