"""The moves. Seats, trucks and enclosures count from 0; where an enclosure is asked for, BARN may stand too."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from game.zooloretto.pieces import Species, Tile

BARN: Final = -1


@dataclass(frozen=True, slots=True)
class Draw:
    pass


@dataclass(frozen=True, slots=True)
class Reveal:
    tile: Tile


@dataclass(frozen=True, slots=True)
class Load:
    truck: int


@dataclass(frozen=True, slots=True)
class Take:
    truck: int


@dataclass(frozen=True, slots=True)
class Place:
    tile: Tile
    to: int


@dataclass(frozen=True, slots=True)
class Relocate:
    """`move` in the notation."""

    tile: Tile
    source: int
    to: int


@dataclass(frozen=True, slots=True)
class Swap:
    """Legal only with the lower enclosure first."""

    first: int
    second: int


@dataclass(frozen=True, slots=True)
class SwapBarn:
    enclosure: int
    species: Species


@dataclass(frozen=True, slots=True)
class Buy:
    seller: int
    tile: Tile
    to: int


@dataclass(frozen=True, slots=True)
class Discard:
    tile: Tile


@dataclass(frozen=True, slots=True)
class Expand:
    pass


MoneyMove: TypeAlias = Relocate | Swap | SwapBarn | Buy | Discard | Expand
Move: TypeAlias = Draw | Reveal | Load | Take | Place | MoneyMove

DRAW: Final = Draw()
EXPAND: Final = Expand()
