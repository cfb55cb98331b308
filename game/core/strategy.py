"""What bots, hints and the review need from a game. A strategy sees only the state."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from time import perf_counter
from typing import Any, Generic, TypeAlias

from game.core.rules import M, S

LEVELS = ("random", "easy", "medium", "hard")
DEFAULT_THINK_SECONDS = 1.0


class Deadline:
    """The time that a search may take. Benchmarks pass a CPU clock, so that a busy machine is fair to both sides."""

    def __init__(
        self, seconds: float, clock: Callable[[], float] = perf_counter, cancelled: Callable[[], bool] = bool
    ) -> None:
        self.seconds = seconds
        self._clock = clock
        self._end = clock() + seconds
        self._cancelled = cancelled

    def passed(self) -> bool:
        return self._clock() >= self._end or self._cancelled()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds off the cycle collector, whose pauses would overrun a deadline. A search must make no cycles."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Strategy(ABC, Generic[S, M]):
    """All but `win_chances` are called only when a seat is on turn. None keeps anything that changes a later answer."""

    @abstractmethod
    def easy(self, state: S, rng: Random) -> M:
        """Sensible, with a child's mistakes. Fixed by `rng`."""

    @abstractmethod
    def medium(self, state: S, rng: Random) -> M:
        """A sound choice within a few milliseconds. Fixed by `rng`."""

    @abstractmethod
    def hard(self, state: S, rng: Random, deadline: Deadline) -> M:
        """The best move that a search finds in time."""

    @abstractmethod
    def rate(self, state: S, rng: Random, deadline: Deadline) -> Sequence[tuple[M, float]]:
        """Every legal move with its player's chance to win after it, best first."""

    @abstractmethod
    def win_chances(self, state: S) -> Sequence[float]:
        """Each seat's calibrated chance to win, quickly, for any state. They add up to 1."""


AnyStrategy: TypeAlias = Strategy[Any, Any]
