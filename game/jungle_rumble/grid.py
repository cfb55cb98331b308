"""A village's fields and rivers, as bitboards: one bit a cell, row after row.

A river has the bit of the cell on whose north or west side it lies, and a corner that of the cell to its south-east.
"""

from collections.abc import Callable
from typing import Final, Generic, NamedTuple, TypeVar

from game.jungle_rumble.pieces import NORTH, WEST, Side

T = TypeVar("T")

# Makes a named tuple from a plain one, in half the time of calling its class.
build: Final = tuple.__new__

# No village has more than 28 fields, so none comes near the rim.
REACH: Final = 30
ROW: Final = 2 * REACH + 1
_ORIGIN: Final = REACH * ROW + REACH
_ROWS_BEFORE: Final = [(1 << index * ROW) - 1 for index in range(ROW)]
_THIS_AND_EAST: Final = 0b11
_THIS_AND_SOUTH: Final = 1 | 1 << ROW
# A cell's four neighbours, counted from the northern one.
_AROUND: Final = 1 | 1 << (ROW - 1) | 1 << (ROW + 1) | 1 << (2 * ROW)


class Cell(NamedTuple):
    x: int
    y: int


class Edge(NamedTuple):
    x: int
    y: int
    side: Side

    @property
    def banks(self) -> tuple[Cell, Cell]:
        """The cells on its two sides."""
        x, y, side = self
        return Cell(x, y), Cell(x, y - 1) if side is NORTH else Cell(x - 1, y)


def bit(x: int, y: int) -> int:
    """The cell's bit, or none for a cell that no village can reach."""
    if -REACH <= x <= REACH and -REACH <= y <= REACH:
        return 1 << (_ORIGIN + y * ROW + x)
    return 0


class Lister(Generic[T]):
    """Lists what stands for each set bit of a board, row by row from the north-west. It remembers rows."""

    def __init__(self, make: Callable[[int, int], T]) -> None:
        self._make = make
        self._rows: list[dict[int, tuple[T, ...]]] = [{} for _ in range(ROW)]

    def listed(self, bits: int) -> tuple[T, ...]:
        found: tuple[T, ...] = ()
        while bits:
            index = (bits.bit_length() - 1) // ROW
            row = bits >> index * ROW
            try:
                found = self._rows[index][row] + found
            except KeyError:
                found = self._learn(index, row) + found
            bits &= _ROWS_BEFORE[index]
        return found

    def _learn(self, index: int, row: int) -> tuple[T, ...]:
        made = tuple(self._make(x - REACH, index - REACH) for x in range(ROW) if row >> x & 1)
        self._rows[index][row] = made
        return made


class Land(NamedTuple):
    """Draw it from `fields`, `rivers` and `watered_fields`. The counts are kept so that nobody has to recount."""

    field_bits: int
    north_bits: int
    west_bits: int
    free_sides: int
    watered: int
    river_points: int

    @property
    def fields(self) -> tuple[Cell, ...]:
        """Row by row from the north-west."""
        return cells_of(self.field_bits)

    @property
    def watered_fields(self) -> tuple[Cell, ...]:
        return cells_of(self.field_bits & beside_rivers(self.north_bits, self.west_bits))

    @property
    def rivers(self) -> tuple[Edge, ...]:
        return (
            *(Edge(x, y, NORTH) for x, y in cells_of(self.north_bits)),
            *(Edge(x, y, WEST) for x, y in cells_of(self.west_bits)),
        )

    def has_field(self, x: int, y: int) -> bool:
        return bool(self.field_bits & bit(x, y))

    def has_river(self, x: int, y: int, side: Side) -> bool:
        return bool((self.north_bits if side is NORTH else self.west_bits) & bit(x, y))

    def open_cells(self) -> int:
        """Where a field may go."""
        fields = self.field_bits
        return (fields | fields << 1 | fields >> 1 | fields << ROW | fields >> ROW) ^ fields

    def open_edges(self) -> tuple[int, int]:
        """Where a river may go: north sides, then west sides."""
        fields, north, west = self.field_bits, self.north_bits, self.west_bits
        corners = north | north << 1 | west | west << ROW
        return (
            (fields | fields << ROW) & (corners | corners >> 1) ^ north,
            (fields | fields << 1) & (corners | corners >> ROW) ^ west,
        )

    def with_field(self, x: int, y: int) -> "Land":
        fields, north, west, free_sides, watered, points = self
        here = _ORIGIN + y * ROW + x
        free_sides += 4 - (fields >> (here - ROW) & _AROUND).bit_count()
        rivers = (north >> here & _THIS_AND_SOUTH).bit_count() + (west >> here & _THIS_AND_EAST).bit_count()
        return build(Land, (fields | 1 << here, north, west, free_sides, watered + (rivers > 0), points + rivers))

    def with_river(self, x: int, y: int, side: Side) -> "Land":
        fields, north, west, free_sides, watered, points = self
        here = _ORIGIN + y * ROW + x
        for bank in (here, here - ROW if side is NORTH else here - 1):
            if fields >> bank & 1:
                points += 1
                watered += not (north >> bank & _THIS_AND_SOUTH or west >> bank & _THIS_AND_EAST)
        if side is NORTH:
            north |= 1 << here
        else:
            west |= 1 << here
        return build(Land, (fields, north, west, free_sides - 1, watered, points))


def beside_rivers(north: int, west: int) -> int:
    """The cells, with a field or not, that have a river on some side."""
    return north | north >> ROW | west | west >> 1


cells_of: Final = Lister(Cell).listed
FIRST_LAND: Final = Land(0, 0, 0, 0, 0, 0).with_field(0, 0).with_field(1, 0).with_river(1, 0, WEST)
