"""The kinds of things in the box, and the numbers printed on them."""

from enum import StrEnum
from typing import Final


class Expert(StrEnum):
    """The animal on an action card."""

    TIGER = "tiger"
    BUFFALO = "buffalo"
    BEAVER = "beaver"
    RACCOON = "raccoon"
    MONKEY = "monkey"


class Good(StrEnum):
    FOOD = "food"
    GOLD = "gold"


class Role(StrEnum):
    HELPER = "helper"
    CLERK = "clerk"


class Side(StrEnum):
    NORTH = "n"
    WEST = "w"


# Plain names, because looking a member up on its enum is slow in a playout.
EXPERTS: Final = tuple(Expert)
TIGER, BUFFALO, BEAVER, RACCOON, MONKEY = EXPERTS
FOOD, GOLD = Good
HELPER, CLERK = Role
NORTH, WEST = Side

MOST_HELPERS_SENT: Final = 6
TIGER_FOOD: Final = (0, 2, 5, 8, 12, 16, 20)
FAMILY_SIZE: Final = 5
SHOP_SIGNS: Final = 9
MEAL: Final = 2
# By the number of players. There are as many rivers as fields, and one shared kitten a player.
FIELDS_IN_BOX: Final = {2: 22, 3: 26, 4: 32}

KITTEN_POINTS: Final = 3
SALE_POINTS: Final = {FOOD: 2, GOLD: 3}
HUNGER_POINTS: Final = -3
