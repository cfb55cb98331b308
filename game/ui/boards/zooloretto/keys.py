"""The name of everything that can be pointed at. Seats, trucks, enclosures and slots count from 0."""

from typing import Final

from game.core.value import Value
from game.ui.canvas.sketch import Key
from game.zooloretto.moves import BARN
from game.zooloretto.pieces import Tile
from game.zooloretto.state import State

# In the depot.
STACK: Final = "stack"
END_STACK: Final = "end-stack"
DRAWN: Final = "drawn"
BANK: Final = "bank"

# The buttons beside the prompt.
DRAW: Final = "choose-draw"
MOVE: Final = "choose-move"
SWAP: Final = "choose-swap"
BUY: Final = "choose-buy"
DISCARD: Final = "choose-discard"
EXPAND: Final = "choose-expand"
TAKE: Final = "confirm-take"
BUILD: Final = "confirm-expand"
MONEY_ACTIONS: Final = (MOVE, SWAP, BUY, DISCARD, EXPAND)


class Truck(Value, frozen=True):
    """A truck in the depot, or the bay that it has left."""

    index: int


class Cargo(Value, frozen=True):
    """A tile on a truck in the depot."""

    truck: int
    slot: int


class Door(Value, frozen=True):
    """The number on a truck in the middle of a tabletop, which turns to face the player."""

    truck: int


class Waiting(Value, frozen=True):
    """A tile on the truck that is being unloaded."""

    slot: int


class InZoo(Value, frozen=True):
    seat: int


class Parking(InZoo, frozen=True):
    """A zoo's parking place, or the truck on it."""


class Barn(InZoo, frozen=True):
    pass


class Pile(InZoo, frozen=True):
    """All the tiles of one kind in a barn."""

    tile: Tile


class Wealth(InZoo, frozen=True):
    """How many coins a seat has."""


class Purse(InZoo, frozen=True):
    """The coin beside that number, which can be dragged to a building site."""


class Gate(InZoo, frozen=True):
    """Where discarded tiles leave."""


class _OnPlot(InZoo, frozen=True):
    index: int


class Enclosure(_OnPlot, frozen=True):
    """An enclosure with its herd, or the building site of one that is not open yet."""


class Sign(_OnPlot, frozen=True):
    """An enclosure's printed points and bonus."""


class Animal(_OnPlot, frozen=True):
    slot: int


class Stall(_OnPlot, frozen=True):
    """A stall at an enclosure, or a free space for one."""

    slot: int


def next_draw(state: State) -> Key:
    return STACK if state.stack else END_STACK


def home(seat: int, place: int) -> Key:
    """Where a move puts a tile: an enclosure, or BARN."""
    return Barn(seat) if place == BARN else Enclosure(seat, place)


def whole(key: Key) -> Key:
    """What a part that is only there to be explained belongs to."""
    match key:
        case Cargo(index) | Door(index):
            return Truck(index)
        case Animal(seat, index) | Sign(seat, index):
            return Enclosure(seat, index)
    return key
