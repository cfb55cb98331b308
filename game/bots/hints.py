"""A hint: the best move, and what it has over the next best. No reason is given unless it is the cause."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import reduce
from typing import Any, NamedTuple

from game.core.judging.chances import win_shares
from game.core.judging.claims import Claim
from game.core.rules import AnyRules
from game.core.strategy import AnyStrategy, Line, Reason, own_moves
from game.core.text import Text, tr

NO_REASON = Reason(tr("no single reason stands out"))
_NOISE, _CLOSE = 0.15, 0.4  # in slips
_CHANCE_NOISE = 0.05
_LIKELY = 0.5


class Ending(Enum):
    """Claims about a line that ends the game. Their amounts are the winner's score and the next best."""

    FORCED_WIN = auto()
    WIN = auto()
    LOSS = auto()


class Hint(NamedTuple):
    move: Any
    text: Text  # "take truck 2 rather than truck 1: you can fill enclosure 2"
    reason: Reason | None = None
    lines: tuple[Line, ...] = ()  # the best, and the one that the text compares it with


def bare(rules: AnyRules, state: Any, move: Any, names: Sequence[str]) -> Hint:
    """Without a search, nothing can be said for a move."""
    advice = rules.describe(state, move, names)
    only = len(rules.legal(state)) == 1
    return Hint(move, tr("only one move is possible: {move}", move=advice) if only else advice)


def from_lines(rules: AnyRules, strategy: AnyStrategy, state: Any, lines: Sequence[Line], names: Sequence[str]) -> Hint:
    """The best line is compared with the first that the search can tell from it."""
    best, turn = lines[0], own_moves(rules, state, lines[0].moves)
    worse = [line for line in lines if not _close(strategy, best, line)]
    close = [line for line in lines if line not in worse and line.moves[0] not in turn]
    if wins_by_force(rules, state, best):
        worse = [line for line in worse if line.chance < best.chance - _CHANCE_NOISE] or worse
    best = most_telling(rules, strategy, state, lines, worse[0]) if worse else best
    found = why(rules, strategy, state, best, worse[:1], names)
    reason = None if found is NO_REASON else found
    move, other = best.moves[0], next(iter(worse if reason else close or worse), None)
    advice = rules.describe(state, move, names)
    if other is None:
        return Hint(move, tr("{move}: the order makes no difference", move=advice), None, (best,))
    rival = in_brief(rules, strategy, state, best, other, names)
    if (
        reason is None
        and strategy.gap(best, other) < _CLOSE * strategy.slip
        and best.chance - other.chance < 2 * _CHANCE_NOISE
    ):
        text = tr("{move}, or {other}: the two are close", move=advice, other=rival)
    else:
        text = tr("{move} rather than {other}: {reason}", move=advice, other=rival, reason=found.text)
        text = tr("{hint}. A third move is about as good", hint=text) if close else text
    return Hint(move, text, reason, (best, other))


def most_telling(rules: AnyRules, strategy: AnyStrategy, state: Any, lines: Sequence[Line], other: Line) -> Line:
    """The best line, in the first of its orders whose first move can be set against the other's in brief."""
    best, turn = lines[0], own_moves(rules, state, lines[0].moves)
    orders = (line for line in lines if line.moves[0] in turn and _close(strategy, best, line))
    return next((line for line in orders if strategy.instead(line.moves[0], other.moves[0])), best)


def in_brief(
    rules: AnyRules, strategy: AnyStrategy, state: Any, better: Line, other: Line, names: Sequence[str]
) -> Text:
    """The other line's move, as it is named after the better one's."""
    if alike(rules, state, better, other, names):
        return tr("at the cross")
    return strategy.instead(better.moves[0], other.moves[0]) or rules.describe(state, other.moves[0], names)


def alike(rules: AnyRules, state: Any, better: Line, other: Line, names: Sequence[str]) -> bool:
    """Whether words cannot tell the two moves apart, so that the board must."""
    return rules.describe(state, better.moves[0], names) == rules.describe(state, other.moves[0], names)


def why(
    rules: AnyRules, strategy: AnyStrategy, state: Any, better: Line, others: Sequence[Line], names: Sequence[str]
) -> Reason:
    """What a line has over the first of the others against which it has a reason, or else NO_REASON."""
    for other in others:
        ending = _of_the_end(rules, state, better, other, names)
        # Where both lines end the game by way of guessed replies, what the turn itself does is the surer word.
        guessed = _end(rules, state, better) and _end(rules, state, other) and not wins_by_force(rules, state, better)
        if reason := (None if guessed else ending) or strategy.reason(state, better, other, names) or ending:
            return reason
    return NO_REASON


def _close(strategy: AnyStrategy, best: Line, other: Line) -> bool:
    return strategy.gap(best, other) < _NOISE * strategy.slip and best.chance - other.chance < _CHANCE_NOISE


def _end(rules: AnyRules, state: Any, line: Line) -> list[float] | None:
    """Each seat's share of the win, if the line ends the game."""
    end = reduce(rules.apply, line.moves, state)
    return win_shares(rules, end) if rules.turn(end) is None else None


def wins_by_force(rules: AnyRules, state: Any, line: Line) -> bool:
    shares = _end(rules, state, line)
    return bool(shares and shares[rules.turn(state) or 0] == 1 and own_moves(rules, state, line.moves) == line.moves)


def _of_the_end(rules: AnyRules, state: Any, better: Line, other: Line, names: Sequence[str]) -> Reason | None:
    seat, good, bad = rules.turn(state) or 0, _end(rules, state, better), _end(rules, state, other)
    if better.lead is not None and better.chance - other.chance < _CHANCE_NOISE:
        return None
    if good and good[seat] > (bad[seat] if bad else other.chance >= _LIKELY):
        kind, line, winner = Ending.FORCED_WIN if wins_by_force(rules, state, better) else Ending.WIN, better, seat
    elif bad and not bad[seat] and not good and better.chance >= _LIKELY / len(names):
        kind, line, winner = Ending.LOSS, other, bad.index(max(bad))
    else:
        return None
    most, second = sorted(rules.scores(reduce(rules.apply, line.moves, state)), reverse=True)[:2]
    score = tr("{points} to {other}", points=most, other=second)
    if kind is Ending.FORCED_WIN:
        text = tr("you can then win, {score}, and nobody can stop you", score=score)
    elif (_end(rules, state, line) or [])[winner] < 1:
        if kind is Ending.LOSS:
            return None
        text = tr("if play goes as expected, you share the win, {score}", score=score)
    elif kind is Ending.WIN:
        text = tr("if play goes as expected, you win, {score}", score=score)
    else:
        text = tr("otherwise, if play goes as expected, {name} wins, {score}", name=names[winner], score=score)
    return Reason(text, (), (Claim(kind, winner, 0, (), most, second),))
