"""The badges. Each is for something done in one whole game, or for a total that never goes down."""

import json
from functools import cache
from typing import NamedTuple

from game.core.assets import ASSETS
from game.core.goals.goal import Goal
from game.core.text import Text

FILE = ASSETS / "badges.json"
WORDS = ("title", "about")  # the keys in the file that are translated


class Badge(NamedTuple):
    id: str
    title: Text
    about: Text
    picture: str  # under assets/art
    game: str  # empty if any will do
    goals: tuple[Goal, ...]  # all in one game
    total: Goal | None  # or else of a person's games or stars


@cache
def badges() -> tuple[Badge, ...]:
    return tuple(
        Badge(
            entry["id"],
            Text(entry["title"]),
            Text(entry["about"]),
            entry["picture"],
            entry.get("game", ""),
            tuple(Goal(*goal) for goal in entry.get("goals", ())),
            Goal(*entry["total"]) if "total" in entry else None,
        )
        for entry in json.loads(FILE.read_bytes())
    )
