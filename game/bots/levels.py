"""The bots' levels: what they are called, and how each chooses a move."""

from random import Random
from typing import Any

from game.core.header import RUNG_NAMES
from game.core.strategy import RUNGS, Deadline
from game.core.text import tr, trc
from game.registry import rules_for, strategy_for

LEVEL_NAMES = {
    "random": trc("bot level", "Random"),
    "easy": trc("bot level", "Easy"),
    "medium": trc("bot level", "Medium"),
    "hard": trc("bot level", "Hard"),
} | {rung: tr("{rung} · {name}", rung=rung, name=name) for rung, name in RUNG_NAMES.items()}
SIMPLER = {"hard": "medium", "medium": "easy", "easy": "random"} | dict.fromkeys(RUNGS, "easy")


def face_of(level: str) -> str:
    """A picture under assets/art."""
    return f"rungs/{level}" if level in RUNGS else "icons/bot"


def choose(game: str, state: Any, level: str, rng: Random, deadline: Deadline) -> Any:
    """A move for the seat on turn. Only `hard`, which is rung 10, heeds the deadline and is not fixed by `rng`."""
    legal = rules_for(game).legal(state)
    if len(legal) == 1:
        return legal[0]
    match level:
        case "random":
            # Only random() is promised to give the same in every version of Python.
            return legal[int(rng.random() * len(legal))]
        case "easy":
            return strategy_for(game).easy(state, rng)
        case "medium":
            return strategy_for(game).medium(state, rng)
        case "hard" | "10":
            return strategy_for(game).hard(state, rng, deadline)
        case _ if level in RUNGS:
            return strategy_for(game).rung(rules_for(game), state, rng, int(level))
    raise ValueError(f"unknown level {level!r}")


def needs_thought(game: str, state: Any, level: str) -> bool:
    return level != "random" and len(rules_for(game).legal(state)) > 1
