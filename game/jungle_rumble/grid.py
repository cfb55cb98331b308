"""A village's fields and rivers, as bitboards: one bit a cell, row after row.

A river has the bit of the cell on whose north or west side it lies, and a corner that of the cell to its south-east.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple, TypeVar

from game.jungle_rumble.pieces import NORTH, WEST, Side

T = TypeVar("T")

# No village has more than 28 fields, so none comes near the rim.
REACH: Final = 30
ROW: Final = 2 * REACH + 1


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
        return 1 << ((y + REACH) * ROW + x + REACH)
    return 0


class _Cells(dict[int, Cell]):
    def __missing__(self, position: int) -> Cell:
        y, x = divmod(position, ROW)
        cell = self[position] = Cell(x - REACH, y - REACH)
        return cell


CELLS: Final = _Cells()


def picked(bits: int, by_position: Mapping[int, T]) -> list[T]:
    """What stands for each set bit, from the south-east to the north-west."""
    found = []
    while bits:
        position = bits.bit_length() - 1
        found.append(by_position[position])
        bits ^= 1 << position
    return found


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
        return _cells(self.field_bits)

    @property
    def watered_fields(self) -> tuple[Cell, ...]:
        return _cells(self.field_bits & beside_rivers(self.north_bits, self.west_bits))

    @property
    def rivers(self) -> tuple[Edge, ...]:
        return (
            *(Edge(x, y, NORTH) for x, y in _cells(self.north_bits)),
            *(Edge(x, y, WEST) for x, y in _cells(self.west_bits)),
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
        cell = bit(x, y)
        east, south = cell << 1, cell << ROW
        neighbours = (fields & (east | south | cell >> 1 | cell >> ROW)).bit_count()
        rivers = (north & (cell | south)).bit_count() + (west & (cell | east)).bit_count()
        return Land(fields | cell, north, west, free_sides + 4 - neighbours, watered + (rivers > 0), points + rivers)

    def with_river(self, x: int, y: int, side: Side) -> "Land":
        fields, north, west, free_sides, watered, points = self
        cell = bit(x, y)
        if side is NORTH:
            banks = fields & (cell | cell >> ROW)
            north |= cell
        else:
            banks = fields & (cell | cell >> 1)
            west |= cell
        watered = (fields & beside_rivers(north, west)).bit_count()
        return Land(fields, north, west, free_sides - 1, watered, points + banks.bit_count())


def beside_rivers(north: int, west: int) -> int:
    """The cells, with a field or not, that have a river on some side."""
    return north | north >> ROW | west | west >> 1


def _cells(bits: int) -> tuple[Cell, ...]:
    return tuple(reversed(picked(bits, CELLS)))


FIRST_LAND: Final = Land(0, 0, 0, 0, 0, 0).with_field(0, 0).with_field(1, 0).with_river(1, 0, WEST)
