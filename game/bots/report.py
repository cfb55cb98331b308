"""What the review tells one player, in plain words, for any screen."""

from typing import Literal, NamedTuple

from game.bots.review import Analysis, Decision
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.text import Text, tr, trn

_TURNING = 0.04  # The least swing in a chance to win that is worth the name.
_LUCKY, _VERY_LUCKY = 0.12, 0.35


class Moment(NamedTuple):
    """The move made in `log.states[number]`. `brief` names it, and `story` tells all."""

    kind: Literal["mistake", "best", "turn"]
    number: int
    title: Text
    brief: Text
    story: Text
    decision: Decision | None = None


class Report(NamedTuple):
    """All is None or empty until the analysis is done."""

    accuracy: int | None  # in percent
    luck: Text | None
    moments: tuple[Moment, ...]  # the turning point, the best moment, then mistakes from the worst down


def report(analysis: Analysis, seat: int) -> Report:
    if not analysis.done:
        return Report(None, None, ())
    log, accuracy, finest = analysis.log, analysis.accuracy(seat), analysis.finest(seat)
    mistakes = [_mistake(log, decision) for decision in analysis.costliest(seat)]
    moments = [_turning_point(analysis, seat), finest and _best_moment(log, finest), *mistakes]
    luck = analysis.luck and _luck(analysis.luck[seat])
    return Report(None if accuracy is None else round(100 * accuracy), luck or None, tuple(filter(None, moments)))


def differ_in_place_only(log: Log, decision: Decision) -> bool:
    """Whether words cannot tell the move played from the best, so that the board must."""
    played, best = _described(log, decision)
    return played == best


def _described(log: Log, decision: Decision) -> tuple[Text, Text]:
    state, names, describe = log.states[decision.number], log.header.names, log.rules.describe
    return describe(state, decision.played.moves[0], names), describe(state, decision.best.moves[0], names)


def _luck(swing: float) -> Text:
    if swing >= _LUCKY:
        return tr("Very lucky tiles") if swing >= _VERY_LUCKY else tr("Lucky tiles")
    if swing <= -_LUCKY:
        return tr("Very unlucky tiles") if swing <= -_VERY_LUCKY else tr("Unlucky tiles")
    return tr("Neither lucky nor unlucky")


def _mistake(log: Log, decision: Decision) -> Moment:
    assert decision.reason is not None
    name, (played, best), points = log.header.names[decision.seat], _described(log, decision), decision.points_lost
    brief = played
    if differ_in_place_only(log, decision):
        played, best = tr("use the place with the cross"), tr("use the place under the hand")
    if points is None:
        before, after = f"{decision.best.chance:.0%}", f"{decision.played.chance:.0%}"
        title = tr("From {before} to {after}", before=before, after=after)
    else:
        title = trn("Cost about {n} point", "Cost about {n} points", max(1, round(points)))
    story = tr(
        "{name} chose to {played}. It was better to {best}: {reason}.",
        name=name,
        played=played,
        best=best,
        reason=decision.reason.text,
    )
    return Moment("mistake", decision.number, title, brief, story, decision)


def _best_moment(log: Log, decision: Decision) -> Moment:
    assert decision.reason is not None
    name, (played, _) = log.header.names[decision.seat], _described(log, decision)
    story = tr(
        "Well spotted! {name} chose to {played}: {reason}.", name=name, played=played, reason=decision.reason.text
    )
    return Moment("best", decision.number, tr("Best moment"), played, story, decision)


def _turning_point(analysis: Analysis, seat: int) -> Moment | None:
    """The move that did most to bring the seat's chance to where it ended."""
    log, own = analysis.log, [chances[seat] for chances in analysis.chances]
    way = 1 if own and own[-1] > own[0] else -1
    # The last move only turns a near certainty into a result.
    number = max(range(len(own) - 1 - log.finished), key=lambda at: way * (own[at + 1] - own[at]), default=None)
    if number is None or way * (own[number + 1] - own[number]) < _TURNING:
        return None
    state, move, names = log.states[number], log.moves[number], log.header.names
    mover = log.rules.turn(state)
    if mover is None or mover == CHANCE:
        deed = next(iter(log.rules.narrate(state, move, names)), log.rules.describe(state, move, names))
    else:
        deed = tr("{name} chose to {played}", name=names[mover], played=log.rules.describe(state, move, names))
    before, after = f"{own[number]:.0%}", f"{own[number + 1]:.0%}"
    story = tr(
        "{deed}. That took {name}'s chance to win from {before} to {after}.",
        deed=deed,
        name=names[seat],
        before=before,
        after=after,
    )
    return Moment("turn", number, tr("Turning point"), deed, story)
