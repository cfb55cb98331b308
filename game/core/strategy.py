"""What bots, hints and the review need from a game. A strategy sees only the state."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from itertools import count
from math import exp, log
from random import Random
from time import perf_counter
from typing import Any, Generic, NamedTuple, TypeAlias

from game.core.judging.claims import Claim
from game.core.rules import M, Rules, S
from game.core.text import Text

LEVELS = ("random", "easy", "medium", "hard")
# The ladder, gentlest first. Wherever a level is taken, so is a rung. The top one is `hard`.
RUNGS = tuple(str(number) for number in range(1, 11))
LEVELS_AND_RUNGS = (*LEVELS, *RUNGS)
DEFAULT_THINK_SECONDS = 1.0
_NEAREST = dict(zip(RUNGS, ["easy"] * 2 + ["medium"] * 4 + ["hard"] * 4, strict=True))
# The rungs of a game that has none of its own: each lies some way from one manner of play to the next.
_MANNERS = (0.7, 1, 1.35, 1.7, 2, 2.25, 2.5, 2.75, 3)
_GLANCES = 20


def split_level(level: str) -> tuple[str, int]:
    """The nearest level that 1.0.0 knows, and the rung or 0. Records carry the two apart."""
    return (_NEAREST[level], int(level)) if level in RUNGS else (level, 0)


def joined_level(level: str, rung: object) -> str:
    """A rung that does not fit the level is left over from before somebody changed that."""
    return str(rung) if _NEAREST.get(str(rung)) == level else level


class Deadline:
    """The time that a search may take. Benchmarks pass a CPU clock, so that a busy machine is fair to both sides."""

    def __init__(
        self, seconds: float, clock: Callable[[], float] = perf_counter, cancelled: Callable[[], bool] = bool
    ) -> None:
        self.seconds = seconds
        self._clock = clock
        self._end = clock() + seconds
        self._cancelled = cancelled

    @classmethod
    def counted(cls, steps: int) -> "Deadline":
        """One that passes when it has been asked so often, which is the same on any machine."""
        return cls(steps, count().__next__)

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


def lead(points: Sequence[float], seat: int, spread: float) -> float:
    """How far a seat is ahead of its rivals. Those within `spread` of the best of them count too."""
    rivals = [*points[:seat], *points[seat + 1 :]]
    best = max(rivals)
    return points[seat] - best - spread * log(sum(exp((rival - best) / spread) for rival in rivals))


class Line(NamedTuple):
    """A move and the play that a search expects after it, up to the first move of chance.

    `chance` and `lead` are those of the first move's player. `lead` is in final points, or None if the game cannot say.
    """

    moves: tuple[Any, ...]
    chance: float
    lead: float | None = None


def own_moves(rules: Rules[S, M, Any], state: S, moves: Sequence[M]) -> Sequence[M]:
    """The start of a line, for as long as nobody else and no chance has a say in it."""
    seat = rules.turn(state)
    for index, move in enumerate(moves):
        if rules.turn(state) != seat:
            return moves[:index]
        state = rules.apply(state, move)
    return moves


def wins(rules: Rules[S, M, Any], state: S, moves: Sequence[M]) -> bool:
    """Whether a line ends the game, with its first player as the only winner."""
    end = reduce(rules.apply, moves, state)
    return rules.turn(end) is None and list(rules.winners(end)) == [rules.turn(state)]


class Reason(NamedTuple):
    """A clause such as "you can fill enclosure 2", made of `claims`. The board marks where each `shown` move goes."""

    text: Text
    shown: tuple[tuple[Any, Any], ...] = ()
    claims: tuple[Claim, ...] = ()


class Taste(NamedTuple):
    """What a rung is fond of, in the `words` of its card. `amount` says how much of it a move gets in a state.

    The rung values each unit at `keenness` points more than it is worth. At 0, the taste comes of its play unaided.
    """

    words: Text
    amount: Callable[[Any, Any], float]
    keenness: float

    def lure(self, state: Any, move: Any) -> float:
        return self.keenness * self.amount(state, move)


class Theme(NamedTuple):
    """One idea that puzzles teach. `amount` says how much of it a line of moves shows from a state.

    A solution must show some of it and, if it is `compared`, more than the best of the wrong moves does.
    """

    id: str
    name: Text
    idea: Text
    picture: str
    amount: Callable[[Any, Sequence[Any]], float]
    compared: bool = True


def turn_starts(rules: Rules[S, M, Any], state: S, moves: Sequence[M]) -> list[int]:
    """Where in a line each run of its first player's moves begins."""
    seat, before, starts = rules.turn(state), None, []
    for index, move in enumerate(moves):
        if rules.turn(state) == seat != before:
            starts.append(index)
        before, state = rules.turn(state), rules.apply(state, move)
    return starts


def first_turns(rules: Rules[S, M, Any], state: S, moves: Sequence[M], turns: int) -> Sequence[M]:
    """So many of those runs, each with the replies to it. A last move that only asks for a draw is left off."""
    moves = moves[: [*turn_starts(rules, state, moves)[turns:], len(moves)][0]]
    return moves[:-1] if len(moves) > 1 and rules.chances(reduce(rules.apply, moves, state)) else moves


class Strategy(ABC, Generic[S, M]):
    """All but the chances to win are asked only when a seat is on turn. Nothing is kept that changes a later answer."""

    # The least loss of `lead`, or else of chance, that is more than the search's noise. The review is silent below it.
    slip = 0.05
    tastes: Sequence[Taste] = ()  # one for each rung, or none
    themes: Sequence[Theme] = ()  # of its puzzles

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

    def rung(self, rules: Rules[S, M, Any], state: S, rng: Random, number: int) -> M:
        """The move of rung 1 to 9. Fixed by `rng`, and as strong on a slow machine as on a fast one."""
        match int(_MANNERS[number - 1] + rng.random()):
            case 0:
                return rng.choice(rules.legal(state))
            case 1:
                return self.easy(state, rng)
            case 2:
                return self.medium(state, rng)
        return self.hard(state, rng, Deadline.counted(_GLANCES))

    def lines(self, state: S, rng: Random, deadline: Deadline, also: Sequence[M] = ()) -> Sequence[Line]:
        """One for each legal move, best first. The moves in `also` get a good look even if they seem poor."""
        return [Line((move,), chance) for move, chance in self.rate(state, rng, deadline)]

    def reason(self, state: S, better: Line, worse: Line, names: Sequence[str]) -> Reason | None:
        """What holds of the one line and not of the other, and accounts for most of their `gap`, if anything does."""
        return None

    def instead(self, better: M, other: M) -> Text | None:
        """The other move in brief, to follow "rather than", if that can be shorter than its description."""
        return None

    def gap(self, better: Line, worse: Line) -> float:
        """In the units of `slip`. Lines that come with no verdict, as a puzzle's do, are a slip apart."""
        if better.lead is None or worse.lead is None:
            return better.chance - worse.chance if better.chance or worse.chance else self.slip
        return better.lead - worse.lead

    def chances_among(self, state: S, levels: Sequence[str]) -> Sequence[float]:
        """As `win_chances`, when each seat plays like a level or a rung."""
        return self.win_chances(state)


AnyStrategy: TypeAlias = Strategy[Any, Any]
