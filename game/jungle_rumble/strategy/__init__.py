"""How bots play Jungle Rumble."""

from game.jungle_rumble.strategy.levels import STRATEGY

__all__ = ["STRATEGY"]
