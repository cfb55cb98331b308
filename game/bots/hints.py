"""A hint: the best move, and a reason drawn from what it really does."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.rules import AnyRules
from game.core.text import Text, clauses, tr

_MOST_EFFECTS = 3


class Hint(NamedTuple):
    move: Any
    advice: Text  # "take truck 2"
    reason: Text  # "fills enclosure 2, +3 points, +2 coins"


def explain(rules: AnyRules, state: Any, move: Any, names: Sequence[str]) -> Hint:
    if effects := tuple(rules.consequences(state, move)[:_MOST_EFFECTS]):
        reason = clauses(effects)
    elif len(rules.legal(state)) == 1:
        reason = tr("it is the only move")
    else:
        reason = tr("it gains nothing now, but gives the best chance to win")
    return Hint(move, rules.describe(state, move, names), reason)
