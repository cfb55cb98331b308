"""A guided first game."""

from game.window.scenes.lesson.scene import LessonScene

__all__ = ["LessonScene"]
