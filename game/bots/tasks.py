"""Pieces of thinking that can be sent to another process."""

import logging
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Protocol, Self

from game.bots import levels
from game.bots.hints import Hint, explain, from_lines
from game.core.strategy import Deadline
from game.registry import rules_for, strategy_for

_log = logging.getLogger(__name__)


class Task(Protocol):
    @property
    def seconds(self) -> float:
        """How long it may think."""

    def run(self, deadline: Deadline) -> Any: ...

    def simpler(self) -> "Task | None":
        """What to do instead if this fails: something quick, or nothing."""


@dataclass(frozen=True)
class Choose:
    game: str
    state: Any
    level: str
    seed: int
    seconds: float

    def run(self, deadline: Deadline) -> Any:
        return levels.choose(self.game, self.state, self.level, Random(self.seed), deadline)

    def simpler(self) -> Self | None:
        return replace(self, level=levels.SIMPLER[self.level]) if self.level in levels.SIMPLER else None


@dataclass(frozen=True)
class Advise(Choose):
    names: tuple[str, ...]

    def run(self, deadline: Deadline) -> Hint:
        rules, state = rules_for(self.game), self.state
        if self.level != "hard" or len(rules.legal(state)) == 1:
            return explain(rules, state, super().run(deadline), self.names)
        strategy = strategy_for(self.game)
        return from_lines(rules, strategy, state, strategy.lines(state, Random(0), deadline), self.names)


def run_here(task: Task | None) -> Any | None:
    """The task's result, or else that of the first simpler one that works."""
    while task is not None:
        try:
            return task.run(Deadline(task.seconds))
        except Exception:
            _log.exception("%s failed", type(task).__name__)
        task = task.simpler()
    return None
