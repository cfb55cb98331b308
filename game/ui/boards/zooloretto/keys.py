"""The name of everything that can be pointed at. Seats, trucks, enclosures and slots count from 0."""

from dataclasses import dataclass
from typing import Final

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


@dataclass(frozen=True, slots=True)
class Truck:
    """A truck in the depot, or the bay that it has left."""

    index: int


@dataclass(frozen=True, slots=True)
class Cargo:
    """A tile on a truck in the depot."""

    truck: int
    slot: int


@dataclass(frozen=True, slots=True)
class Door:
    """The number on a truck in the middle of a tabletop, which turns to face the player."""

    truck: int


@dataclass(frozen=True, slots=True)
class Parking:
    """A zoo's parking place, or the truck on it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Waiting:
    """A tile on the truck that is being unloaded."""

    slot: int


@dataclass(frozen=True, slots=True)
class Enclosure:
    """An enclosure with its herd, or the building site of one that is not open yet."""

    seat: int
    index: int


@dataclass(frozen=True, slots=True)
class Sign:
    """An enclosure's printed points and bonus."""

    seat: int
    index: int


@dataclass(frozen=True, slots=True)
class Animal:
    seat: int
    index: int
    slot: int


@dataclass(frozen=True, slots=True)
class Stall:
    """A stall at an enclosure, or a free space for one."""

    seat: int
    index: int
    slot: int


@dataclass(frozen=True, slots=True)
class Barn:
    seat: int


@dataclass(frozen=True, slots=True)
class Pile:
    """All the tiles of one kind in a barn."""

    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Wealth:
    """How many coins a seat has."""

    seat: int


@dataclass(frozen=True, slots=True)
class Purse:
    """The coin beside that number, which can be dragged to a building site."""

    seat: int


@dataclass(frozen=True, slots=True)
class Gate:
    """Where discarded tiles leave."""

    seat: int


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
