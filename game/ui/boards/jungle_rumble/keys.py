"""The names of everything that can be pointed at. Seats, helpers and shops count from 0."""

from typing import Final

from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.pieces import Expert, Good, Role
from game.ui.canvas.sketch import Key

# In the middle
CARDS: Final = "cards"
SUPPLY: Final = "supply"
FIELD_PILE: Final = "field-pile"
RIVER_PILE: Final = "river-pile"
KITTEN_PILE: Final = "kitten-pile"
SIGN_PILE: Final = "sign-pile"
FOLLOWED: Final = "followed-expert"

# In whichever village has them
LEADER: Final = "leader-flag"
START_PLAYER: Final = "start-player"
WAITING: Final = "waiting-piece"
TRAY: Final = "waiting-tray"

# Buttons
WAKE: Final = "wake"
FOLLOW: Final = "follow"
REST: Final = "rest"


def sell(good: Good) -> Key:
    return "sell", good


def send(helpers: int) -> Key:
    return "send", helpers


def hire(role: Role) -> Key:
    return "hire", role


def card(expert: Expert) -> Key:
    """In the middle, or in the village of whoever took it."""
    return "card", expert


def card_space(expert: Expert) -> Key:
    return "card-space", expert


def card_food(expert: Expert) -> Key:
    return "card-food", expert


def taker(expert: Expert) -> Key:
    """The emblem, on a card's empty space, of the player who has it."""
    return "taker", expert


def vacancy(role: Role) -> Key:
    """Where the kitten that is being hired would go."""
    return "vacancy", role


def village(seat: int) -> Key:
    return "village", seat


def store(seat: int, good: Good) -> Key:
    return "store", seat, good


def amount(seat: int, good: Good) -> Key:
    """The whole store with its number. The heap in it is `store`."""
    return "amount", seat, good


def hunger(seat: int) -> Key:
    return "hunger", seat


def bill(seat: int) -> Key:
    return "bill", seat


def card_place(seat: int) -> Key:
    return "card-place", seat


def hut(seat: int) -> Key:
    return "hut", seat


def helper(seat: int, index: int) -> Key:
    return "helper", seat, index


def shop(seat: int, index: int) -> Key:
    return "shop", seat, index


def basket(seat: int, index: int) -> Key:
    """A kitten of the family that is not hired yet."""
    return "basket", seat, index


def land(seat: int) -> Key:
    return "land", seat


def cell(seat: int, at: Cell) -> Key:
    """A field, or a place for one."""
    return "cell", seat, *at


def edge(seat: int, at: Edge) -> Key:
    """A river, or a place for one."""
    return "edge", seat, *at


def bank(seat: int, at: Edge) -> Key:
    """The rim under a river's water."""
    return "bank", seat, *at


def part(index: int) -> Key:
    """A stretch of a land too large to point into, which is magnified when picked."""
    return "part", index
