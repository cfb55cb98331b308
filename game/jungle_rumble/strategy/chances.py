"""Turns ratings into chances to win.

The network has learnt from its own play and from softened results. So its ratings are scaled by a sharpness, fitted on
games among all levels: one for the start, one for when the supply is all but gone, and one for the last round.
"""

from collections.abc import Sequence

from game.jungle_rumble.pieces import FIELDS_IN_BOX
from game.jungle_rumble.state import State
from game.jungle_rumble.strategy.judge import softmax
from game.jungle_rumble.strategy.search import Node


def blend(state: State) -> tuple[float, float, float]:
    """How much each of the three counts here."""
    supply, players = state.supply, len(state.villages)
    if supply.exhausted:
        return 0, 0, 1
    left = min(supply.fields, supply.rivers) / (FIELDS_IN_BOX[players] - 2 * players)
    return left, 1 - left, 0


def sharpness_at(state: State, fitted: Sequence[float]) -> float:
    return sum(share * sharpness for share, sharpness in zip(blend(state), fitted, strict=True))


def chances(node: Node, sharpness: float) -> Sequence[float]:
    if not node.solved:
        return softmax(node.ratings, sharpness)
    won = [rating == max(node.ratings) for rating in node.ratings]
    return [share / sum(won) for share in won]
