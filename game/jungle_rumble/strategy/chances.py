"""Turns ratings into chances to win.

The network has learnt from its own play, which throws away fewer leads than a mixed table does. So its ratings are
flattened by a sharpness, fitted on games among all levels for each stage of the game.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Final

from game.jungle_rumble.state import State
from game.jungle_rumble.strategy.judge import softmax
from game.jungle_rumble.strategy.search import Node

# A stage goes by how many are left of the scarcer of fields and rivers.
PIECES_LEFT: Final = (0, 4, 9, 14, 28)


def stage_of(state: State) -> int:
    supply = state.supply
    return 0 if supply.exhausted else bisect_left(PIECES_LEFT, min(supply.fields, supply.rivers))


def chances(node: Node, sharpness: float) -> Sequence[float]:
    if not node.solved:
        return softmax(node.ratings, sharpness)
    won = [rating == max(node.ratings) for rating in node.ratings]
    return [share / sum(won) for share in won]
