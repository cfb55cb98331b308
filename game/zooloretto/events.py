"""What a move made happen, in enough detail to animate it. Each event speaks of the table as the one before left it."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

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


@dataclass(frozen=True, slots=True)
class Drawn:
    """A tile leaves a stack, face down."""

    seat: int


@dataclass(frozen=True, slots=True)
class Revealed:
    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class LastRoundBegan:
    pass


@dataclass(frozen=True, slots=True)
class Loaded:
    seat: int
    tile: Tile
    truck: int
    slot: int


@dataclass(frozen=True, slots=True)
class TruckTaken:
    """`tiles` is the whole load, coin tiles included."""

    seat: int
    truck: int
    tiles: Tiles


@dataclass(frozen=True, slots=True)
class CoinTileCashed:
    """The coin tile at `slot` of the load as it was taken joins the seat's coins. The bank has no part in it."""

    seat: int
    truck: int
    slot: int


@dataclass(frozen=True, slots=True)
class TileMoved:
    """Placed, moved or bought."""

    tile: Tile
    source: Spot
    to: Spot


@dataclass(frozen=True, slots=True)
class HerdsSwapped:
    """`second` may be BARN. All of `flights` happen at once."""

    seat: int
    first: int
    second: int
    flights: tuple[TileMoved, ...]


@dataclass(frozen=True, slots=True)
class BabyBorn:
    """The animals at `father` and `mother` become parents. `to` is in their enclosure or the barn."""

    tile: Tile
    father: Spot
    mother: Spot
    to: Spot


@dataclass(frozen=True, slots=True)
class EnclosureFilled:
    """By a tile or its baby, not by a swap. `bonus` is what the bank pays, which may be less than is printed."""

    seat: int
    enclosure: int
    bonus: int


@dataclass(frozen=True, slots=True)
class CoinsPaid:
    """`payer` and `payee` are seats, or None for the bank. `amount` is never 0."""

    payer: int | None
    payee: int | None
    amount: int
    reason: Reason


@dataclass(frozen=True, slots=True)
class Discarded:
    tile: Tile
    source: Spot


@dataclass(frozen=True, slots=True)
class Expanded:
    seat: int
    enclosure: int


@dataclass(frozen=True, slots=True)
class TrucksReturned:
    """A round ends. `leftovers` has, for each truck, the tiles that nobody took and that leave the game."""

    leftovers: tuple[Tiles, ...]


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: int
    seat: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    pass


Event: TypeAlias = (
    Drawn
    | Revealed
    | LastRoundBegan
    | Loaded
    | TruckTaken
    | CoinTileCashed
    | TileMoved
    | HerdsSwapped
    | BabyBorn
    | EnclosureFilled
    | CoinsPaid
    | Discarded
    | Expanded
    | TrucksReturned
    | RoundBegan
    | GameEnded
)
Events: TypeAlias = list[Event] | None
