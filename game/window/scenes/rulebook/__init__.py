"""A game's illustrated rules."""

from game.window.scenes.rulebook.scene import RulebookScene

__all__ = ["RulebookScene"]
