"""A game's illustrated rules."""

from game.ui.scenes.rulebook.scene import RulebookScene

__all__ = ["RulebookScene"]
