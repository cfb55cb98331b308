"""What the review tells one player, in plain words, for any screen."""

from typing import Any, Literal, NamedTuple

from game.bots.hints import alike, in_brief
from game.bots.review import AS_GOOD, Analysis, Decision
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.text import Text, tr, trn
from game.registry import strategy_for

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

    @property
    def better(self) -> tuple[Any, ...]:
        """The play that would have been better, if there was any."""
        return self.decision.best.moves if self.decision and self.kind == "mistake" else ()


class Report(NamedTuple):
    """The moments are those found so far. The rest is None until the analysis is done."""

    accuracy: int | None  # in percent
    luck: Text | None
    moments: tuple[Moment, ...]  # the turning point, the best moment, then mistakes from the worst down


def report(analysis: Analysis, seat: int) -> Report:
    log, accuracy, finest = analysis.log, analysis.accuracy(seat), analysis.finest(seat)
    mistakes = [_mistake(log, decision) for decision in analysis.costliest(seat)]
    moments = [_turning_point(analysis, seat), finest and _best_moment(log, finest), *mistakes]
    luck = analysis.done and analysis.luck and _luck(analysis.luck[seat])
    return Report(None if accuracy is None else round(100 * accuracy), luck or None, tuple(filter(None, moments)))


def crossed_out(log: Log, moment: Moment) -> Any | None:
    """The worse move, if the story speaks of it only as the one at the cross."""
    if (decision := moment.decision) is None:
        return None
    better, other = (decision.best, decision.played) if moment.better else (decision.played, decision.obvious)
    state = log.states[moment.number]
    return other.moves[0] if other and alike(log.rules, state, better, other, log.header.names) else None


def _luck(swing: float) -> Text:
    if swing >= _LUCKY:
        return tr("Very lucky tiles") if swing >= _VERY_LUCKY else tr("Lucky tiles")
    if swing <= -_LUCKY:
        return tr("Very unlucky tiles") if swing <= -_VERY_LUCKY else tr("Unlucky tiles")
    return tr("Neither lucky nor unlucky")


def _mistake(log: Log, decision: Decision) -> Moment:
    state, names, points = log.states[decision.number], log.header.names, decision.points_lost
    played, best = (log.rules.describe(state, line.moves[0], names) for line in (decision.played, decision.best))
    brief = played
    if played == best:
        played, best = tr("use the place with the cross"), tr("use the place under the hand")
    if points is None:
        before, after = f"{decision.best.chance:.0%}", f"{decision.played.chance:.0%}"
        title = tr("From {before} to {after}", before=before, after=after)
    else:
        title = trn("Cost about {n} point", "Cost about {n} points", max(1, round(points)))
    best = _with_reason(best, decision)
    story = tr(
        "{name} chose to {played}. It was better to {best}.", name=names[decision.seat], played=played, best=best
    )
    return Moment("mistake", decision.number, title, brief, story, decision)


def _best_moment(log: Log, decision: Decision) -> Moment:
    assert decision.obvious is not None
    state, names, strategy = log.states[decision.number], log.header.names, strategy_for(log.header.game)
    played = log.rules.describe(state, decision.played.moves[0], names)
    other = in_brief(log.rules, strategy, state, decision.played, decision.obvious, names)
    choice = _with_reason(tr("{move} rather than {other}", move=played, other=other), decision)
    story = tr("Well spotted! {name} chose to {played}.", name=names[decision.seat], played=choice)
    return Moment("best", decision.number, tr("Best moment"), played, story, decision)


def _with_reason(move: Text, decision: Decision) -> Text:
    return tr("{move}: {effects}", move=move, effects=decision.reason.text) if decision.reason else move


def _turning_point(analysis: Analysis, seat: int) -> Moment | None:
    """The choice or the draw that did most to bring the seat's chance to where it ended."""
    log, chances = analysis.log, analysis.chances
    if len(chances) < len(log.states):
        return None
    way = 1 if chances[-1][seat] > chances[0][seat] else -1

    def swing(run: range) -> float:
        mover, decision = log.rules.turn(log.states[run.start]), analysis.decision(run.start)
        erred = decision is not None and decision.loss >= AS_GOOD
        lucky = any(log.rules.turn(log.states[at]) == CHANCE for at in run)
        # A fall after a good move, or a rise after a poor one, is only the evaluation changing its mind.
        if mover is not None and not lucky and (chances[run.stop][mover] < chances[run.start][mover]) != erred:
            return 0
        return way * (chances[run.stop][seat] - chances[run.start][seat])

    # The last move only turns a near certainty into a result.
    run = max(analysis.turns[: len(analysis.turns) - log.finished], key=swing, default=None)
    if run is None or swing(run) < _TURNING:
        return None
    state, move, names = log.states[run.start], log.moves[run.start], log.header.names
    mover = log.rules.turn(state)
    if mover is None or mover == CHANCE:
        deed = next(iter(log.rules.narrate(state, move, names)), log.rules.describe(state, move, names))
    else:
        deed = tr("{name} chose to {played}", name=names[mover], played=log.rules.describe(state, move, names))
        if len(run) > 1 and log.rules.turn(log.states[run.start + 1]) == CHANCE:
            deed = tr("{deed}, and the tile left no choice", deed=deed)
    before, after = (f"{chances[at][seat]:.0%}" for at in (run.start, run.stop))
    story = tr(
        "{deed}. That took {name}'s chance to win from {before} to {after}.",
        deed=deed,
        name=names[seat],
        before=before,
        after=after,
    )
    return Moment("turn", run.start, tr("Turning point"), deed, story)
