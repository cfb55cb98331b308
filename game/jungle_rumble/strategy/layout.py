"""Where fields and rivers go. Bots prune each placement to one good spot, so a search only counts them."""

from functools import cached_property, lru_cache

from game.jungle_rumble.grid import ROW, Land, beside_rivers, cells_of
from game.jungle_rumble.moves import PlaceField, PlaceRiver
from game.jungle_rumble.pieces import NORTH, WEST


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

    @cached_property
    def best_field(self) -> PlaceField:
        land = self.land
        x, y = max(cells_of(land.open_cells()), key=lambda cell: promise(land.with_field(*cell)) - _remoteness(*cell))
        return PlaceField(x, y)

    @cached_property
    def best_river(self) -> PlaceRiver:
        land = self.land
        north, west = land.open_edges()
        edges = [(x, y, side) for side, bits in ((NORTH, north), (WEST, west)) for x, y in cells_of(bits)]
        return PlaceRiver(*max(edges, key=lambda edge: promise(land.with_river(*edge)) - _remoteness(*edge[:2])))

    @cached_property
    def with_field(self) -> "Plot":
        return plot_of(self.land.with_field(self.best_field.x, self.best_field.y))

    @cached_property
    def with_river(self) -> "Plot":
        return plot_of(self.land.with_river(self.best_river.x, self.best_river.y, self.best_river.side))


@lru_cache(maxsize=8192)
def plot_of(land: Land) -> Plot:
    return Plot(land)


def promise(land: Land) -> float:
    """What a land gives now, and then what the next field or river could add."""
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


def _inner_sides(land: Land) -> int:
    fields = land.field_bits
    return (fields & fields << 1).bit_count() + (fields & fields << ROW).bit_count()


def _remoteness(x: int, y: int) -> float:
    """Breaks ties in favour of a compact village."""
    return 0.03 * (x - 0.4) ** 2 + 0.003 * (y - 0.3) ** 2
