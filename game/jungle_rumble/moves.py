"""The moves, and their one text form."""

import re
from dataclasses import dataclass
from typing import Final, TypeAlias

from game.core.cleaning import quoted
from game.core.errors import MalformedMoveError
from game.core.text import tr
from game.jungle_rumble.pieces import CLERK, FOOD, GOLD, HELPER, Expert, Good, Role, Side


@dataclass(frozen=True, slots=True)
class Wake:
    def __str__(self) -> str:
        return "wake"


@dataclass(frozen=True, slots=True)
class Sell:
    good: Good

    def __str__(self) -> str:
        return f"sell {self.good}"


@dataclass(frozen=True, slots=True)
class Act:
    expert: Expert
    helpers: int

    def __str__(self) -> str:
        return f"act {self.expert} {self.helpers}"


@dataclass(frozen=True, slots=True)
class PlaceField:
    x: int
    y: int

    def __str__(self) -> str:
        return f"field {self.x} {self.y}"


@dataclass(frozen=True, slots=True)
class PlaceRiver:
    x: int
    y: int
    side: Side

    def __str__(self) -> str:
        return f"river {self.x} {self.y} {self.side}"


@dataclass(frozen=True, slots=True)
class Hire:
    role: Role

    def __str__(self) -> str:
        return f"hire {self.role}"


@dataclass(frozen=True, slots=True)
class Follow:
    def __str__(self) -> str:
        return "follow"


@dataclass(frozen=True, slots=True)
class Rest:
    def __str__(self) -> str:
        return "rest"


Move: TypeAlias = Wake | Sell | Act | PlaceField | PlaceRiver | Hire | Follow | Rest

WAKE: Final = Wake()
SELL_FOOD: Final = Sell(FOOD)
SELL_GOLD: Final = Sell(GOLD)
HIRE_HELPER: Final = Hire(HELPER)
HIRE_CLERK: Final = Hire(CLERK)
FOLLOW_LEADER: Final = Follow()
REST: Final = Rest()

_PLAIN: Final[tuple[Move, ...]] = (WAKE, SELL_FOOD, SELL_GOLD, HIRE_HELPER, HIRE_CLERK, FOLLOW_LEADER, REST)
_BY_TEXT: Final = {str(move): move for move in _PLAIN}
_NUMBER: Final = "[0-9]{1,30}"
_ACT: Final = re.compile(f"act ({'|'.join(Expert)}) ({_NUMBER})")
_FIELD: Final = re.compile(f"field (-?{_NUMBER}) (-?{_NUMBER})")
_RIVER: Final = re.compile(f"river (-?{_NUMBER}) (-?{_NUMBER}) ([nw])")


def parse(text: str) -> Move:
    words = " ".join(text.lower().split())
    if words in _BY_TEXT:
        return _BY_TEXT[words]
    if found := _ACT.fullmatch(words):
        return Act(Expert(found[1]), int(found[2]))
    if found := _FIELD.fullmatch(words):
        return PlaceField(int(found[1]), int(found[2]))
    if found := _RIVER.fullmatch(words):
        return PlaceRiver(int(found[1]), int(found[2]), Side(found[3]))
    raise MalformedMoveError(tr("{text} is not a move of Jungle Rumble", text=quoted(text)))
