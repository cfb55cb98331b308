"""The review of a game: the chances to win, what each decision cost, and the luck of the draw."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import zip_longest
from math import exp
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.bots.hints import NO_REASON, Ending, most_telling, why, wins_by_force
from game.bots.process import Task
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.strategy import AnyStrategy, Deadline, Line, Reason, own_moves, uninterrupted
from game.registry import rules_for, strategy_for

REVIEW_SECONDS = 20.0
SHOWN = 3
# The largest of many quick verdicts is often noise, so each player's worst few get a longer second look.
_RECHECKED = 5
# Shares of the progress bar and, for the looks, of the time.
_GRAPH_SHARE, _LUCK_SHARE, _FIRST_LOOK_SHARE, _SECOND_LOOK_SHARE = 0.03, 0.07, 0.6, 0.3
_LONGEST_LOOK_SHARE = 0.025
# So that there is something to read at once, each player's steepest falls in the graph are looked at before all else.
_SUSPECTS, _SUSPECT_SHARE = 2, 0.006
_POSITIONS_A_TASK = 20
# In slips.
AS_GOOD = 0.4
_PRAISED = 0.5
_FOR_ACCURACY = 0.7  # Losing so much on average leaves an accuracy of 1/e.
_ROUTINE = 0.12  # of a game's moves
_USUAL_LEVEL = "4"
_LOPSIDED = 0.4  # of an even chance. A player who starts with less would have a flat line along the graph's foot.


class Decision(NamedTuple):
    """A choice made in `log.states[number]`, with the lines of the best move and of the one played.

    `loss` and `merit` are in slips, so that 1 is the least that is surely more than noise. `merit` is what the move
    played has over the obvious one. `reason` speaks for the best move or, if that was played, against the obvious one.
    It is None where nothing is the cause.
    """

    number: int
    seat: int
    best: Line
    played: Line
    loss: float
    merit: float
    reason: Reason | None
    as_good: tuple[Any, ...]  # the moves that cannot be told from the best
    obvious: Line | None = None

    @property
    def points_lost(self) -> float | None:
        return None if self.best.lead is None or self.played.lead is None else self.best.lead - self.played.lead


def slips(strategy: AnyStrategy, better: Line, worse: Line) -> float:
    if better.lead is None or worse.lead is None:
        return (better.chance - worse.chance) / strategy.slip
    return (better.lead - worse.lead) / strategy.slip


@uninterrupted()
def chart(game: str, states: Sequence[Any], levels: Sequence[str], _: Deadline) -> list[tuple[float, ...]]:
    return [tuple(strategy_for(game).chances_among(state, levels)) for state in states]


@uninterrupted()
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


def judge(
    game: str, state: Any, number: int, made: Sequence[Any], names: Sequence[str], deadline: Deadline
) -> Decision:
    """`made` is the move to judge, with the player's moves that really came straight after it."""
    rules, strategy = rules_for(game), strategy_for(game)
    seat, plain = rules.turn(state), strategy.medium(state, Random(number))
    assert seat is not None
    lines = strategy.lines(state, Random(number), deadline, (made[0], plain))
    line_of = {line.moves[0]: line for line in lines}
    played, obvious = line_of[made[0]], line_of[plain]
    best = most_telling(rules, strategy, state, lines, played)
    loss = max(0.0, slips(strategy, best, played))
    # Putting off the obvious move until later in the turn is no find, and nor is what a beginner would play.
    found = loss < AS_GOOD and plain not in made and strategy.easy(state, Random(number)) != made[0]
    merit = slips(strategy, played, obvious) if found else 0.0

    def reason_for(line: Line) -> Reason:
        better, other = (best, line) if loss >= 1 else (line, obvious)
        return why(rules, strategy, state, better, [other], names)

    reason = reason_for(played) if loss >= 1 or merit >= _PRAISED else NO_REASON
    kinds = [claim.kind for claim in reason.claims]
    foreseen = loss >= 1 and any(isinstance(kind, Ending) for kind in kinds)
    if kinds and not foreseen and own_moves(rules, state, played.moves) != tuple(made):
        # The player went on otherwise than the search would have, and the reason must hold of what they did too.
        played = played._replace(moves=tuple(made))
        reason = reason_for(played)
        reason = reason if [claim.kind for claim in reason.claims] == kinds else NO_REASON
    as_good = tuple(line.moves[0] for line in lines if slips(strategy, best, line) < AS_GOOD)
    return Decision(number, seat, best, played, loss, merit, None if reason is NO_REASON else reason, as_good, obvious)


class Analysis:
    """Fills in while a thinker runs its `tasks`, the graph first. Any thread may read it: nothing changes in place.

    `chances[n]` holds each seat's chance to win after n moves. `draws[n]` holds what the draw that was move n,
    counted from 0, did to them. `failed` says that some part could not be worked out. `revision` grows when there
    may be something new to tell. Among very unequal players the chances are those `among_equals`.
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
        self.revision = 0
        self.among_equals = False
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

    @cached_property
    def turns(self) -> list[range]:
        """The moves, in runs that each begin with a real choice or a draw. A forced move belongs to what led to it."""
        rules, states = self.log.rules, self.log.states[:-1]
        forced = [len(rules.legal(state)) == 1 for state in states] + [False]
        drawn = [rules.turn(state) == CHANCE for state in states]
        # A tile that leaves no choice is part of the decision to draw it.
        led_to = [
            forced[at] or (drawn[at] and forced[at + 1] and at and not forced[at - 1]) for at in range(len(states))
        ]
        starts = [at for at, led in enumerate(led_to) if not led]
        return list(map(range, starts, [*starts[1:], len(states)]))

    def decision(self, number: int) -> Decision | None:
        return self._decisions.get(number)

    def costliest(self, seat: int) -> list[Decision]:
        """Up to three mistakes that a second look has confirmed, the worst first."""
        return _mistakes(self._confirmed.values(), seat)[:SHOWN]

    def finest(self, seat: int) -> Decision | None:
        """The seat's move that did most better than the obvious one."""
        return next(iter(self._finds(self._confirmed.values(), seat)), None)

    def accuracy(self, seat: int) -> float | None:
        """From 0 to 1, by what the seat's decisions lost on average. None until all are judged, or if it had none."""
        losses = [decision.loss for decision in self._decisions.values() if decision.seat == seat]
        return exp(-fmean(losses) / _FOR_ACCURACY) if losses and self.done else None

    def cancel(self) -> None:
        self.cancelled = True

    def tasks(self) -> Generator[Task, Any, None]:
        """Send each task's result back, or None if it failed."""
        yield from self._chart()
        log, seats = self.log, range(len(self.log.header.seats))
        choices = [run.start for run in self.turns if log.rules.turn(log.states[run.start]) != CHANCE]
        suspects = self._suspects()
        yield from self._judge(suspects, _SUSPECT_SHARE * len(suspects), confirming=True)
        yield from self._weigh_draws()
        rest = [number for number in choices if number not in suspects]
        yield from self._judge(rest, _FIRST_LOOK_SHARE - _SUSPECT_SHARE * len(suspects))
        judged = self._decisions.values()
        notable = [
            each for seat in seats for each in (*_mistakes(judged, seat)[:_RECHECKED], *self._finds(judged, seat)[:2])
        ]
        yield from self._judge([decision.number for decision in notable], _SECOND_LOOK_SHARE, confirming=True)
        self.progress = 1.0

    def _finds(self, decisions: Iterable[Decision], seat: int) -> list[Decision]:
        """Those with a reason first. The move that this game calls for all the time is never one."""
        choices = [self.log.moves[run.start] for run in self.turns]
        finds = (each for each in decisions if each.seat == seat and each.merit >= _PRAISED)
        rare = (each for each in finds if choices.count(each.played.moves[0]) < _ROUTINE * len(choices))
        return sorted(rare, key=lambda each: (each.reason is None, -each.merit))

    def _suspects(self) -> list[int]:
        """Everybody's steepest fall comes before anybody's second."""
        log, chances = self.log, self.chances
        falls: list[list[tuple[float, int]]] = [[] for _ in log.header.seats]
        for run in self.turns:
            if (seat := log.rules.turn(log.states[run.start])) not in (None, CHANCE) and run.stop < len(chances):
                falls[seat].append((chances[run.stop][seat] - chances[run.start][seat], run.start))
        ranks = zip_longest(*(sorted(own)[:_SUSPECTS] for own in falls))
        return [fall[1] for rank in ranks for fall in rank if fall]

    def _chart(self) -> Generator[Task, Any, None]:
        states, seats = self.log.states, len(self._levels)
        first = yield Task(partial(chart, self.log.header.game, states[:1], self._levels))
        if first and min(first[0]) < _LOPSIDED / seats:
            self.among_equals, self._levels = True, (_USUAL_LEVEL,) * seats
        for start in self._counted(range(0, len(states), _POSITIONS_A_TASK), _GRAPH_SHARE):
            task = Task(partial(chart, self.log.header.game, states[start : start + _POSITIONS_A_TASK], self._levels))
            # A hole would shift the rest of the graph, so it gets a second try, and then ends there.
            chances = (yield task) or (yield task)
            if chances is None:
                self.failed = True
                return
            self.chances = self.chances + chances
        self.revision += 1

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
            state = log.states[number]
            made = own_moves(log.rules, state, log.moves[number:])
            look = partial(judge, log.header.game, state, number, made, log.header.names)
            decision = yield Task(look, seconds)
            if decision is None:
                self.failed = True
                continue
            self._decisions = self._decisions | {number: decision}
            if number < len(self.chances) and wins_by_force(log.rules, state, decision.best):
                sure = tuple(float(seat == decision.seat) for seat in range(len(self._levels)))
                self.chances = [*self.chances[:number], sure, *self.chances[number + 1 :]]
            if confirming:
                self._confirmed = self._confirmed | {number: decision}
                self.revision += 1

    def _counted(self, numbers: Sequence[int], share: float) -> Iterator[int]:
        """The numbers, moving `progress` on by up to `share` as they are taken."""
        start = self.progress
        for index, number in enumerate(numbers):
            self.progress = start + share * index / len(numbers)
            yield number


def _mistakes(decisions: Iterable[Decision], seat: int) -> list[Decision]:
    return sorted((each for each in decisions if each.seat == seat and each.loss >= 1), key=lambda each: -each.loss)
