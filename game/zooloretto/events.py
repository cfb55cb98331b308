"""What a move made happen, in enough detail to animate it. Each event speaks of the table as the one before left it."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from msgspec import Struct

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


class Reason(Enum):
    MOVE = "move"
    SWAP = "swap"
    BUY = "buy"
    DISCARD = "discard"
    EXPAND = "expand"
    BONUS = "bonus"


class Event(Struct, frozen=True):
    pass


class Drawn(Event, frozen=True):
    """A tile leaves a stack, face down."""

    seat: int


class Revealed(Event, frozen=True):
    seat: int
    tile: Tile


class LastRoundBegan(Event, frozen=True):
    pass


class Loaded(Event, frozen=True):
    seat: int
    tile: Tile
    truck: int
    slot: int


class TruckTaken(Event, frozen=True):
    """`tiles` is the whole load, coin tiles included."""

    seat: int
    truck: int
    tiles: Tiles


class CoinTileCashed(Event, frozen=True):
    """The coin tile at `slot` of the load as it was taken joins the seat's coins. The bank has no part in it."""

    seat: int
    truck: int
    slot: int


class TileMoved(Event, frozen=True):
    """Placed, moved or bought."""

    tile: Tile
    source: Spot
    to: Spot


class HerdsSwapped(Event, frozen=True):
    """All of `flights` happen at once."""

    flights: tuple[TileMoved, ...]


class BabyBorn(Event, frozen=True):
    """The animals at `father` and `mother` become parents. `to` is in their enclosure or the barn."""

    tile: Tile
    father: Spot
    mother: Spot
    to: Spot


class EnclosureFilled(Event, frozen=True):
    """By a tile or its baby, not by a swap. `bonus` is what the bank pays, which may be less than is printed."""

    seat: int
    enclosure: int
    bonus: int


class CoinsPaid(Event, frozen=True):
    """`payer` and `payee` are seats, or None for the bank. `amount` is never 0."""

    payer: int | None
    payee: int | None
    amount: int
    reason: Reason


class Discarded(Event, frozen=True):
    tile: Tile
    source: Spot


class Expanded(Event, frozen=True):
    seat: int
    enclosure: int


class TrucksReturned(Event, frozen=True):
    """A round ends. `leftovers` has, for each truck, the tiles that nobody took and that leave the game."""

    leftovers: tuple[Tiles, ...]


class RoundBegan(Event, frozen=True):
    round: int
    seat: int


class GameEnded(Event, frozen=True):
    pass


Events: TypeAlias = list[Event] | None
