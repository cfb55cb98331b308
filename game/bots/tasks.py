"""Pieces of thinking that can be sent to another process."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from game.bots import levels
from game.bots.hints import Hint, explain, from_lines
from game.core.strategy import Deadline
from game.registry import rules_for, strategy_for

_log = logging.getLogger(__name__)


class Task(NamedTuple):
    run: Callable[[Deadline], Any]  # a module's function with its other arguments, so that it can be pickled
    seconds: float = 1.0  # how long it may think
    simpler: "Task | None" = None  # something quick to do instead if this fails


def at_level(think: Callable[[str, Deadline], Any], level: str, seconds: float) -> Task:
    """If it fails, each simpler level is tried in turn."""
    simpler = at_level(think, levels.SIMPLER[level], seconds) if level in levels.SIMPLER else None
    return Task(partial(think, level), seconds, simpler)


def choose(game: str, state: Any, seed: int, level: str, deadline: Deadline) -> Any:
    return levels.choose(game, state, level, Random(seed), deadline)


def advise(game: str, state: Any, names: Sequence[str], level: str, deadline: Deadline) -> Hint:
    rules = rules_for(game)
    if level != "hard" or len(rules.legal(state)) == 1:
        return explain(rules, state, choose(game, state, 0, level, deadline), names)
    strategy = strategy_for(game)
    return from_lines(rules, strategy, state, strategy.lines(state, Random(0), deadline), names)


def run_here(task: Task | None) -> Any | None:
    """The task's result, or else that of the first simpler one that works."""
    while task is not None:
        try:
            return task.run(Deadline(task.seconds))
        except Exception:
            _log.exception("A simpler level failed too")
        task = task.simpler
    return None
