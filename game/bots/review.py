"""The review of a game: the chances to win, each player's costliest decisions, and the luck of the draw."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from game.bots.tasks import Task
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.strategy import Deadline
from game.registry import rules_for, strategy_for

REVIEW_SECONDS = 20.0
SHOWN = 3
# The largest of many quick verdicts is often noise, so each player's worst few get a longer second look.
_RECHECKED = 6
# Shares of the progress bar and, for the looks, of the time.
_GRAPH_SHARE, _LUCK_SHARE, _FIRST_LOOK_SHARE, _SECOND_LOOK_SHARE = 0.03, 0.07, 0.6, 0.3
_LONGEST_LOOK_SHARE = 0.025
_POSITIONS_A_TASK = 20
_NEGLIGIBLE = 0.005


class Decision(NamedTuple):
    """A choice made in `log.states[number]`, with its player's chance to win after it and after the best move."""

    number: int
    seat: int
    played: Any
    better: Any
    played_chance: float
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.played_chance


@dataclass(frozen=True)
class Chart:
    game: str
    states: tuple[Any, ...]
    seconds: float = 1.0

    def run(self, deadline: Deadline) -> list[tuple[float, ...]]:
        return [tuple(strategy_for(self.game).win_chances(state)) for state in self.states]

    def simpler(self) -> None:
        return None


@dataclass(frozen=True)
class WeighDraw:
    """What a draw gave each seat: its chance to win afterwards, less the mean over all that might have come."""

    game: str
    state: Any
    drawn: Any
    seconds: float = 1.0

    def run(self, deadline: Deadline) -> tuple[float, ...]:
        rules, win_chances = rules_for(self.game), strategy_for(self.game).win_chances
        weights = dict(rules.chances(self.state))
        after = {move: win_chances(rules.apply(self.state, move)) for move in weights}
        total = sum(weights.values())
        return tuple(
            chance - sum(after[move][seat] * weight for move, weight in weights.items()) / total
            for seat, chance in enumerate(after[self.drawn])
        )

    def simpler(self) -> None:
        return None


@dataclass(frozen=True)
class Judge:
    game: str
    state: Any
    number: int
    played: Any
    seconds: float

    def run(self, deadline: Deadline) -> Decision:
        seat = rules_for(self.game).turn(self.state)
        assert seat is not None
        rated = strategy_for(self.game).rate(self.state, Random(self.number), deadline)
        best, best_chance = rated[0]
        return Decision(self.number, seat, self.played, best, dict(rated)[self.played], best_chance)

    def simpler(self) -> None:
        return None


class Analysis:
    """Fills in while a thinker runs its `tasks`, the graph first. Any thread may read it: nothing changes in place.

    `chances[n]` holds each seat's chance to win after n moves. `draws[n]` holds what the draw that was move n,
    counted from 0, did to them. `failed` says that some part could not be worked out.
    """

    def __init__(self, log: Log, seconds: float = REVIEW_SECONDS) -> None:
        self._log = log.copy()
        self._seconds = seconds
        self._decisions: dict[int, Decision] = {}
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
        if not self._log.draws:
            return None
        swings = self.draws.values()
        return tuple(sum(swing[seat] for swing in swings) for seat in range(len(self._log.header.seats)))

    def costliest(self, seat: int) -> list[Decision]:
        """Up to three, the worst first."""
        return self._mistakes(seat)[:SHOWN]

    def cancel(self) -> None:
        self.cancelled = True

    def tasks(self) -> Generator[Task, Any, None]:
        """Send each task's result back, or None if it failed."""
        yield from self._chart()
        yield from self._weigh_draws()
        rules, seats = self._log.rules, range(len(self._log.header.seats))
        choices = [
            number
            for number, state in enumerate(self._log.states[:-1])
            if rules.turn(state) != CHANCE and len(rules.legal(state)) > 1
        ]
        yield from self._judge(choices, _FIRST_LOOK_SHARE)
        suspects = [decision.number for seat in seats for decision in self._mistakes(seat)[:_RECHECKED]]
        yield from self._judge(suspects, _SECOND_LOOK_SHARE)
        self.progress = 1.0

    def _mistakes(self, seat: int) -> list[Decision]:
        own = [each for each in self._decisions.values() if each.seat == seat and each.cost >= _NEGLIGIBLE]
        return sorted(own, key=lambda decision: -decision.cost)

    def _chart(self) -> Generator[Task, Any, None]:
        states = self._log.states
        for start in self._counted(range(0, len(states), _POSITIONS_A_TASK), _GRAPH_SHARE):
            task = Chart(self._log.header.game, tuple(states[start : start + _POSITIONS_A_TASK]))
            # A hole would shift the rest of the graph, so it gets a second try, and then ends there.
            chances = (yield task) or (yield task)
            if chances is None:
                self.failed = True
                return
            self.chances = self.chances + chances

    def _weigh_draws(self) -> Generator[Task, Any, None]:
        log = self._log
        draws = [number for number, state in enumerate(log.states[:-1]) if log.rules.turn(state) == CHANCE]
        for number in self._counted(draws, _LUCK_SHARE):
            swing = yield WeighDraw(log.header.game, log.states[number], log.moves[number])
            if swing is None:
                self.failed = True
            else:
                self.draws = self.draws | {number: swing}

    def _judge(self, numbers: list[int], share: float) -> Generator[Task, Any, None]:
        log = self._log
        for number in self._counted(numbers, share):
            seconds = self._seconds * min(share / len(numbers), _LONGEST_LOOK_SHARE)
            decision = yield Judge(log.header.game, log.states[number], number, log.moves[number], seconds)
            if decision is None:
                self.failed = True
            else:
                self._decisions = self._decisions | {number: decision}

    def _counted(self, numbers: Sequence[int], share: float) -> Iterator[int]:
        """The numbers, moving `progress` on by up to `share` as they are taken."""
        start = self.progress
        for index, number in enumerate(numbers):
            self.progress = start + share * index / len(numbers)
            yield number
