"""Where fields and rivers go. Bots prune each placement to one good spot, so a search only counts them."""

from functools import cached_property, lru_cache
from typing import Final

from game.jungle_rumble.grid import ROW, Land, beside_rivers, cells_of
from game.jungle_rumble.moves import PlaceField, PlaceRiver
from game.jungle_rumble.pieces import NORTH, WEST

# What a piece is laid for. Water pays at every feeding, and points only once, so a good player goes from first to last.
WATER, BOTH, POINTS = range(3)
_LATE: Final = 4  # pieces left of the scarcer kind


def aim_for(fields: int, rivers: int, kittens: int) -> int:
    """With so many left in the supply."""
    if not (fields and rivers and kittens):
        return POINTS
    return WATER if fields > _LATE and rivers > _LATE else BOTH


class Plot:
    """A land with its measures, and what it becomes with one more field or river."""

    def __init__(self, land: Land) -> None:
        self.land = land
        self.watered = land.watered
        self.points = land.river_points
        self.free_sides = land.free_sides
        self.fields = land.field_bits.bit_count()
        rivers = land.north_bits.bit_count() + land.west_bits.bit_count()
        # A shore is a river with a field on one side only, and a seam a side between two fields that has no river.
        self.shores = 2 * rivers - self.points
        self.seams = _inner_sides(land) - (rivers - self.shores)
        self._grown: dict[tuple[bool, int], tuple[PlaceField | PlaceRiver, Plot]] = {}

    @cached_property
    def prospects(self) -> tuple[int, int, int]:
        return _prospects(self.land)

    def grown(self, river: bool, aim: int) -> tuple["PlaceField | PlaceRiver", "Plot"]:
        """The best spot for the piece, and the plot that it makes."""
        if not (found := self._grown.get((river, aim))):
            land, worth = self.land, _WORTHS[aim][river]
            ways: list[tuple[PlaceField | PlaceRiver, Land]]
            if river:
                sides = zip((NORTH, WEST), land.open_edges(), strict=True)
                edges = [(x, y, side) for side, bits in sides for x, y in cells_of(bits)]
                ways = [(PlaceRiver(*edge), land.with_river(*edge)) for edge in edges]
            else:
                ways = [(PlaceField(*cell), land.with_field(*cell)) for cell in cells_of(land.open_cells())]
            move, after = max(ways, key=lambda way: worth(way[1]) - _remoteness(way[0].x, way[0].y))
            found = self._grown[river, aim] = move, plot_of(after)
        return found


@lru_cache(maxsize=8192)
def plot_of(land: Land) -> Plot:
    return Plot(land)


def promise(land: Land) -> float:
    """For points and water both: what a land gives now, and then what the next field or river could add."""
    fields, north, west = land.field_bits, land.north_bits, land.west_bits
    wet = beside_rivers(north, west)
    dry = fields & ~wet
    open_north, open_west = land.open_edges()
    waters_one = open_north & (dry | dry << ROW) or open_west & (dry | dry << 1)
    waters_two = open_north & dry & dry << ROW or open_west & dry & dry << 1
    nooks = (fields << 1 | fields >> 1) & (fields << ROW | fields >> ROW) & ~fields
    wet_spots = wet & ~fields
    return (
        10 * land.river_points
        + 6 * land.watered
        + 5 * _inner_sides(land)
        + bool(waters_one)
        + bool(waters_two)
        + 7 * bool(nooks & wet)
        + bool(wet_spots & (wet_spots << 1 | wet_spots << ROW))
    )


def _prospects(land: Land) -> tuple[int, int, int]:
    """The empty cells beside a river, the dry fields that one more river can reach, and whether it can water two."""
    wet = beside_rivers(land.north_bits, land.west_bits)
    dry, (north, west) = land.field_bits & ~wet, land.open_edges()
    waters_two = north & dry & dry << ROW or west & dry & dry << 1
    return (wet & ~land.field_bits).bit_count(), (beside_rivers(north, west) & dry).bit_count(), bool(waters_two)


def _field_for_water(land: Land) -> float:
    _, within_reach, waters_two = _prospects(land)
    return 10 * land.river_points + 10 * waters_two + 9 * within_reach


def _river_for_water(land: Land) -> float:
    """A river with an empty bank waters the next field as soon as that is laid."""
    return 70 * land.watered + 16 * min(_prospects(land)[0], 2) + 10 * land.river_points


def _for_points(land: Land) -> float:
    return 100 * land.river_points + promise(land)


def _inner_sides(land: Land) -> int:
    fields = land.field_bits
    return (fields & fields << 1).bit_count() + (fields & fields << ROW).bit_count()


def _remoteness(x: int, y: int) -> float:
    """Breaks ties in favour of a compact village."""
    return 0.03 * (x - 0.4) ** 2 + 0.003 * (y - 0.3) ** 2


# By aim: what a land is worth after a field, and after a river.
_WORTHS: Final = ((_field_for_water, _river_for_water), (promise, promise), (_for_points, _for_points))
