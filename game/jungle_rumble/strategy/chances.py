"""Turns ratings into chances to win.

The network has learnt from its own play, and other players make less of a position than it would. So the chances
weigh its ratings together with the points as they stand. Both weights are fitted on games among all levels, for
three moments: the start, when the supply is all but gone, and the last round.
"""

from collections.abc import Sequence

from game.jungle_rumble.pieces import FIELDS_IN_BOX
from game.jungle_rumble.scoring import score
from game.jungle_rumble.state import State
from game.jungle_rumble.strategy.judge import softmax
from game.jungle_rumble.strategy.network import POINTS_PER_UNIT
from game.jungle_rumble.strategy.search import Node


def blend(state: State) -> tuple[float, float, float]:
    """How much each of the three moments counts here."""
    supply, players = state.supply, len(state.villages)
    if supply.exhausted:
        return 0, 0, 1
    left = min(supply.fields, supply.rivers) / (FIELDS_IN_BOX[players] - 2 * players)
    return left, 1 - left, 0


def standing(state: State) -> list[float]:
    return [score(village) / POINTS_PER_UNIT for village in state.villages]


def chances(state: State, node: Node, trust: Sequence[Sequence[float]]) -> Sequence[float]:
    """After going from the state to the node. `trust` holds the weights of the ratings, then those of the points."""
    if node.solved:
        won = [rating == max(node.ratings) for rating in node.ratings]
        return [share / sum(won) for share in won]
    in_ratings, in_points = (sum(a * b for a, b in zip(blend(state), row, strict=True)) for row in trust)
    return softmax([in_ratings * a + in_points * b for a, b in zip(node.ratings, standing(state), strict=True)])
