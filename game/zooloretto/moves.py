"""The moves. Seats, trucks and enclosures count from 0; where an enclosure is asked for, BARN may stand too."""

from typing import Final, TypeAlias

from game.core.value import Value
from game.zooloretto.pieces import Species, Tile

BARN: Final = -1


class Draw(Value, frozen=True):
    pass


class Reveal(Value, frozen=True):
    tile: Tile


class Load(Value, frozen=True):
    truck: int


class Take(Value, frozen=True):
    truck: int


class Place(Value, frozen=True):
    tile: Tile
    to: int


class Relocate(Value, frozen=True):
    """`move` in the notation."""

    tile: Tile
    source: int
    to: int


class Swap(Value, frozen=True):
    """Legal only with the lower enclosure first."""

    first: int
    second: int


class SwapBarn(Value, frozen=True):
    enclosure: int
    species: Species


class Buy(Value, frozen=True):
    seller: int
    tile: Tile
    to: int


class Discard(Value, frozen=True):
    tile: Tile


class Expand(Value, frozen=True):
    pass


MoneyMove: TypeAlias = Relocate | Swap | SwapBarn | Buy | Discard | Expand
Move: TypeAlias = Draw | Reveal | Load | Take | Place | MoneyMove

DRAW: Final = Draw()
EXPAND: Final = Expand()
