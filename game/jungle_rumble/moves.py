"""The moves, and their one text form."""

import re
from typing import Final, TypeAlias

from msgspec.structs import astuple

from game.core.cleaning import quoted
from game.core.errors import MalformedMoveError
from game.core.text import tr
from game.core.value import Value
from game.jungle_rumble.pieces import CLERK, FOOD, GOLD, HELPER, Expert, Good, Role, Side


class _Move(Value, frozen=True):
    def __str__(self) -> str:
        return " ".join(map(str, (self.__struct_config__.tag, *astuple(self))))


class Wake(_Move, frozen=True, tag="wake"):
    pass


class Sell(_Move, frozen=True, tag="sell"):
    good: Good


class Act(_Move, frozen=True, tag="act"):
    expert: Expert
    helpers: int


class PlaceField(_Move, frozen=True, tag="field"):
    x: int
    y: int


class PlaceRiver(_Move, frozen=True, tag="river"):
    x: int
    y: int
    side: Side


class Hire(_Move, frozen=True, tag="hire"):
    role: Role


class Follow(_Move, frozen=True, tag="follow"):
    pass


class Rest(_Move, frozen=True, tag="rest"):
    pass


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
