"""The review of a game: the chances to win, what each decision cost, and the luck of the draw."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import partial
from math import exp
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.bots.hints import why
from game.bots.process import Task
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.strategy import AnyStrategy, Deadline, Line, Reason
from game.registry import rules_for, strategy_for

REVIEW_SECONDS = 20.0
SHOWN = 3
# The largest of many quick verdicts is often noise, so each player's worst few get a longer second look.
_RECHECKED = 5
# Shares of the progress bar and, for the looks, of the time.
_GRAPH_SHARE, _LUCK_SHARE, _FIRST_LOOK_SHARE, _SECOND_LOOK_SHARE = 0.03, 0.07, 0.6, 0.3
_LONGEST_LOOK_SHARE = 0.025
_POSITIONS_A_TASK = 20
# In slips.
_AS_GOOD = 0.4
_PRAISED = 0.5
_FOR_ACCURACY = 0.7  # Losing so much on average leaves an accuracy of 1/e.
_USUAL_LEVEL = "4"


class Decision(NamedTuple):
    """A choice made in `log.states[number]`, with the lines of the best move and of the one played.

    `loss` and `merit` are in slips, so that 1 is the least that is surely more than noise. `merit` is what the move
    played has over the obvious one. `reason` speaks for the best move or, if that was played, against the obvious one.
    """

    number: int
    seat: int
    best: Line
    played: Line
    loss: float
    merit: float
    reason: Reason | None
    as_good: tuple[Any, ...]  # the moves that cannot be told from the best

    @property
    def points_lost(self) -> float | None:
        return None if self.best.lead is None or self.played.lead is None else self.best.lead - self.played.lead


def slips(strategy: AnyStrategy, better: Line, worse: Line) -> float:
    if better.lead is None or worse.lead is None:
        return (better.chance - worse.chance) / strategy.slip
    return (better.lead - worse.lead) / strategy.slip


def chart(game: str, states: Sequence[Any], levels: Sequence[str], _: Deadline) -> list[tuple[float, ...]]:
    return [tuple(strategy_for(game).chances_among(state, levels)) for state in states]


def weigh_draw(game: str, state: Any, drawn: Any, levels: Sequence[str], _: Deadline) -> tuple[float, ...]:
    """What a draw gave each seat: its chance to win afterwards, less the mean over all that might have come."""
    rules, chances_among = rules_for(game), strategy_for(game).chances_among
    weights = dict(rules.chances(state))
    after = {move: chances_among(rules.apply(state, move), levels) for move in weights}
    total = sum(weights.values())
    return tuple(
        chance - sum(after[move][seat] * weight for move, weight in weights.items()) / total
        for seat, chance in enumerate(after[drawn])
    )


def judge(game: str, state: Any, number: int, move: Any, names: Sequence[str], deadline: Deadline) -> Decision:
    rules, strategy = rules_for(game), strategy_for(game)
    seat, obvious = rules.turn(state), strategy.medium(state, Random(number))
    assert seat is not None
    lines = strategy.lines(state, Random(number), deadline, (move, obvious))
    best, line_of = lines[0], {line.moves[0]: line for line in lines}
    played = line_of[move]
    loss = max(0.0, slips(strategy, best, played))
    merit = slips(strategy, played, line_of[obvious]) if loss < _AS_GOOD else 0.0
    pair = (best, [played]) if loss >= 1 else (played, [line_of[obvious]]) if merit >= _PRAISED else None
    reason = pair and why(rules, strategy, state, *pair, names)
    as_good = tuple(line.moves[0] for line in lines if slips(strategy, best, line) < _AS_GOOD)
    return Decision(number, seat, best, played, loss, merit, reason, as_good)


class Analysis:
    """Fills in while a thinker runs its `tasks`, the graph first. Any thread may read it: nothing changes in place.

    `chances[n]` holds each seat's chance to win after n moves. `draws[n]` holds what the draw that was move n,
    counted from 0, did to them. `failed` says that some part could not be worked out.
    """

    def __init__(self, log: Log, seconds: float = REVIEW_SECONDS, levels: Sequence[str] = ()) -> None:
        self.log = log.copy()
        self._levels = tuple(levels or (seat.kind if seat.is_bot else _USUAL_LEVEL for seat in log.header.seats))
        self._seconds = seconds
        self._decisions: dict[int, Decision] = {}
        self._confirmed: dict[int, Decision] = {}
        self.chances: list[tuple[float, ...]] = []
        self.draws: dict[int, tuple[float, ...]] = {}
        self.progress = 0.0
        self.failed = False
        self.cancelled = False

    @property
    def done(self) -> bool:
        return self.progress >= 1

    @property
    def luck(self) -> tuple[float, ...] | None:
        """The chance to win that each seat gained by the draws alone. None in a game with no draws."""
        if not self.log.draws:
            return None
        swings = self.draws.values()
        return tuple(sum(swing[seat] for swing in swings) for seat in range(len(self.log.header.seats)))

    def costliest(self, seat: int) -> list[Decision]:
        """Up to three mistakes that a second look has confirmed, the worst first."""
        return _mistakes(self._confirmed.values(), seat)[:SHOWN]

    def finest(self, seat: int) -> Decision | None:
        """The seat's move that did most better than the obvious one."""
        return next(iter(_finds(self._confirmed.values(), seat)), None)

    def accuracy(self, seat: int) -> float | None:
        """From 0 to 1, by what the seat's decisions lost on average. None until all are judged, or if it had none."""
        losses = [decision.loss for decision in self._decisions.values() if decision.seat == seat]
        return exp(-fmean(losses) / _FOR_ACCURACY) if losses and self.done else None

    def cancel(self) -> None:
        self.cancelled = True

    def tasks(self) -> Generator[Task, Any, None]:
        """Send each task's result back, or None if it failed."""
        yield from self._chart()
        yield from self._weigh_draws()
        rules, seats = self.log.rules, range(len(self.log.header.seats))
        choices = [
            number
            for number, state in enumerate(self.log.states[:-1])
            if rules.turn(state) != CHANCE and len(rules.legal(state)) > 1
        ]
        yield from self._judge(choices, _FIRST_LOOK_SHARE)
        judged = self._decisions.values()
        notable = [
            each for seat in seats for each in (*_mistakes(judged, seat)[:_RECHECKED], *_finds(judged, seat)[:2])
        ]
        yield from self._judge([decision.number for decision in notable], _SECOND_LOOK_SHARE, confirming=True)
        self.progress = 1.0

    def _chart(self) -> Generator[Task, Any, None]:
        states = self.log.states
        for start in self._counted(range(0, len(states), _POSITIONS_A_TASK), _GRAPH_SHARE):
            task = Task(partial(chart, self.log.header.game, states[start : start + _POSITIONS_A_TASK], self._levels))
            # A hole would shift the rest of the graph, so it gets a second try, and then ends there.
            chances = (yield task) or (yield task)
            if chances is None:
                self.failed = True
                return
            self.chances = self.chances + chances

    def _weigh_draws(self) -> Generator[Task, Any, None]:
        log = self.log
        draws = [number for number, state in enumerate(log.states[:-1]) if log.rules.turn(state) == CHANCE]
        for number in self._counted(draws, _LUCK_SHARE):
            weighing = partial(weigh_draw, log.header.game, log.states[number], log.moves[number], self._levels)
            swing = yield Task(weighing)
            if swing is None:
                self.failed = True
            else:
                self.draws = self.draws | {number: swing}

    def _judge(self, numbers: list[int], share: float, confirming: bool = False) -> Generator[Task, Any, None]:
        log = self.log
        for number in self._counted(numbers, share):
            seconds = self._seconds * min(share / len(numbers), _LONGEST_LOOK_SHARE)
            look = partial(judge, log.header.game, log.states[number], number, log.moves[number], log.header.names)
            decision = yield Task(look, seconds)
            if decision is None:
                self.failed = True
            else:
                self._decisions = self._decisions | {number: decision}
                if confirming:
                    self._confirmed = self._confirmed | {number: decision}

    def _counted(self, numbers: Sequence[int], share: float) -> Iterator[int]:
        """The numbers, moving `progress` on by up to `share` as they are taken."""
        start = self.progress
        for index, number in enumerate(numbers):
            self.progress = start + share * index / len(numbers)
            yield number


def _mistakes(decisions: Iterable[Decision], seat: int) -> list[Decision]:
    return sorted((each for each in decisions if each.seat == seat and each.loss >= 1), key=lambda each: -each.loss)


def _finds(decisions: Iterable[Decision], seat: int) -> list[Decision]:
    return sorted(
        (each for each in decisions if each.seat == seat and each.merit >= _PRAISED), key=lambda each: -each.merit
    )
