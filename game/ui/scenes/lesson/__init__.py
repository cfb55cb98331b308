"""A guided first game."""

from game.ui.scenes.lesson.scene import LessonScene

__all__ = ["LessonScene"]
