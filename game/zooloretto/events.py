"""What a move made happen, in enough detail to animate it. Each event speaks of the table as the one before left it."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from game.core.value import Value
from game.zooloretto.pieces import Tile
from game.zooloretto.state import Tiles


class Area(Enum):
    WAITING = "waiting"  # On the seat's truck.
    ANIMALS = "animals"
    STALLS = "stalls"
    BARN = "barn"


class Spot(NamedTuple):
    """`slot` indexes the area's tiles. `enclosure` is BARN unless the area is ANIMALS or STALLS."""

    seat: int
    area: Area
    enclosure: int
    slot: int


# One of those below, or the move itself where that says it all: Draw, Reveal, Load and Take.
Event: TypeAlias = Value


class LastRoundBegan(Value, frozen=True):
    pass


class CoinTileCashed(Value, frozen=True):
    """A coin tile of the truck just taken joins the seat's coins. The bank has no part in it."""

    seat: int


class TileMoved(Value, frozen=True):
    """Placed, moved or bought."""

    tile: Tile
    source: Spot
    to: Spot


class HerdsSwapped(Value, frozen=True):
    """All of `flights` happen at once."""

    flights: tuple[TileMoved, ...]


class BabyBorn(Value, frozen=True):
    """The animals at `father` and `mother` become parents. `to` is in their enclosure or the barn."""

    tile: Tile
    father: Spot
    mother: Spot
    to: Spot


class EnclosureFilled(Value, frozen=True):
    """By a tile or its baby, not by a swap. `bonus` is what the bank pays, which may be less than is printed."""

    seat: int
    enclosure: int
    bonus: int


class CoinsPaid(Value, frozen=True):
    """`payer` and `payee` are seats, or None for the bank. `amount` is never 0."""

    payer: int | None
    payee: int | None
    amount: int


class Discarded(Value, frozen=True):
    tile: Tile
    source: Spot


class Expanded(Value, frozen=True):
    seat: int
    enclosure: int


class TrucksReturned(Value, frozen=True):
    """A round ends. `leftovers` has, for each truck, the tiles that nobody took and that leave the game."""

    leftovers: tuple[Tiles, ...]


class RoundBegan(Value, frozen=True):
    round: int
    seat: int


class GameEnded(Value, frozen=True):
    pass


Events: TypeAlias = list[Event] | None
