"""A position. Seats, trucks and enclosures count from 0, and tiles stand everywhere in the order of their arrival."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import Final, NamedTuple, TypeAlias

from game.zooloretto.pieces import BAG_TILES, END_STACK, SPECIES_OF, Plan, Species, Tile

Tiles: TypeAlias = tuple[Tile, ...]


class Phase(Enum):
    ACT = "draw, take a truck or spend money"
    REVEAL = "chance turns up a tile"
    LOAD = "put the drawn tile on a truck"
    PLACE = "place the waiting tiles"
    OVER = "the game has ended"


# Plain names, because reading a member off its Enum is slow.
ACT: Final = Phase.ACT
REVEAL: Final = Phase.REVEAL
LOAD: Final = Phase.LOAD
PLACE: Final = Phase.PLACE
OVER: Final = Phase.OVER


class Enclosure(NamedTuple):
    plan: Plan
    animals: Tiles = ()
    stalls: Tiles = ()

    @property
    def species(self) -> Species | None:
        return SPECIES_OF[self.animals[0]] if self.animals else None

    @property
    def room(self) -> int:
        return self.plan.spaces - len(self.animals)


class Zoo(NamedTuple):
    """`enclosures` holds only those that are open."""

    enclosures: tuple[Enclosure, ...]
    barn: Tiles
    coins: int

    @property
    def stall_kinds(self) -> set[Tile]:
        """Those that are set up."""
        return {stall for enclosure in self.enclosures for stall in enclosure.stalls}

    def herd_in_barn(self, species: Species) -> Tiles:
        return tuple(tile for tile in self.barn if SPECIES_OF.get(tile) == species)


class Truck(NamedTuple):
    """`holder` is the seat that took it this round, or None in the middle. A taken truck's load is `State.waiting`."""

    size: int
    tiles: Tiles = ()
    holder: int | None = None


class State(NamedTuple):
    phase: Phase
    seat: int  # Whose turn it is, also while chance reveals their tile.
    drawn: Tile | None  # In phase LOAD.
    waiting: Tiles  # In phase PLACE: what is still to be placed from the seat's truck.
    trucks: tuple[Truck, ...]
    zoos: tuple[Zoo, ...]
    bag: tuple[int, ...]  # How many are left of each of BAG_TILES, the end stack included.
    bank: int
    round: int  # From 1.
    species: tuple[Species, ...]
    extra_points: tuple[int, ...]  # By seat: the bare points of its head start.

    @property
    def players(self) -> int:
        return len(self.zoos)

    @property
    def bag_counts(self) -> dict[Tile, int]:
        return {tile: count for tile, count in zip(BAG_TILES, self.bag, strict=True) if count}

    @property
    def tiles_left(self) -> int:
        return sum(self.bag)

    @property
    def stack(self) -> int:
        """Tiles above the end stack."""
        return max(0, self.tiles_left - END_STACK)

    @property
    def end_stack(self) -> int:
        return min(self.tiles_left, END_STACK)

    @property
    def last_round(self) -> bool:
        return sum(self.bag) < END_STACK

    def truck_of(self, seat: int) -> int | None:
        """The truck that the seat has taken this round."""
        return next((index for index, truck in enumerate(self.trucks) if truck.holder == seat), None)


# Each takes one tuple of all the fields, and costs half as much as calling the class. Search makes millions of these.
new_enclosure: Callable[[tuple[Plan, Tiles, Tiles]], Enclosure] = partial(tuple.__new__, Enclosure)
new_zoo: Callable[[tuple[tuple[Enclosure, ...], Tiles, int]], Zoo] = partial(tuple.__new__, Zoo)
new_truck: Callable[[tuple[int, Tiles, int | None]], Truck] = partial(tuple.__new__, Truck)
new_state: Callable[[tuple[object, ...]], State] = partial(tuple.__new__, State)
