"""A hint: the best move, and why it is better than the next best."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.rules import AnyRules
from game.core.strategy import AnyStrategy, Line, Reason
from game.core.text import Text, clauses, tr

_MOST_EFFECTS = 3
_RIVAL_LINES = 2


class Hint(NamedTuple):
    move: Any
    advice: Text  # "take truck 2"
    reason: Text  # "it holds the panda that would fill Anna's enclosure 2"
    shown: tuple[tuple[Any, Any], ...] = ()  # as in a Reason


def explain(rules: AnyRules, state: Any, move: Any, names: Sequence[str]) -> Hint:
    """From what the move does, without a search."""
    if effects := tuple(rules.consequences(state, move)[:_MOST_EFFECTS]):
        reason = clauses(effects)
    elif len(rules.legal(state)) == 1:
        reason = tr("it is the only move")
    else:
        reason = tr("it gains nothing now, but gives the best chance to win")
    return Hint(move, rules.describe(state, move, names), reason)


def why(
    rules: AnyRules, strategy: AnyStrategy, state: Any, better: Line, others: Sequence[Line], names: Sequence[str]
) -> Reason:
    """What a line has over the first of the others for which the game has words. Failing that, what its move does."""
    reasons = (strategy.reason(state, better, other, names) for other in others)
    return next(filter(None, reasons), None) or Reason(explain(rules, state, better.moves[0], names).reason)


def from_lines(rules: AnyRules, strategy: AnyStrategy, state: Any, lines: Sequence[Line], names: Sequence[str]) -> Hint:
    best, *rest = lines
    worse = [line for line in rest if line[1:] != best[1:]]
    reason = why(rules, strategy, state, best, worse[:_RIVAL_LINES], names)
    return Hint(best.moves[0], rules.describe(state, best.moves[0], names), *reason)
