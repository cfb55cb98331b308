"""What is in the box. A tile is its name in the notation, such as "panda-male", "popcorn" or "coin"."""

from typing import Final, NamedTuple, TypeAlias

Tile: TypeAlias = str
Species: TypeAlias = str

SPECIES: Final = ("camel", "elephant", "flamingo", "kangaroo", "leopard", "monkey", "panda", "zebra")
STALLS: Final = ("balloons", "drinks", "icecream", "popcorn")
COIN: Final = "coin"

PLAIN: Final = "plain"
MALE: Final = "male"
FEMALE: Final = "female"
PARENT: Final = "parent"
BABY: Final = "baby"
ROLES: Final = (PLAIN, MALE, FEMALE, PARENT, BABY)


def animal(species: Species, role: str = PLAIN) -> Tile:
    return species if role == PLAIN else f"{species}-{role}"


# These three hold animals only, so `tile in SPECIES_OF` asks whether a tile is one.
SPECIES_OF: Final = {animal(species, role): species for species in SPECIES for role in ROLES}
ROLE_OF: Final = {animal(species, role): role for species in SPECIES for role in ROLES}
MATE_OF: Final = {
    animal(species, role): animal(species, other)
    for species in SPECIES
    for role, other in ((MALE, FEMALE), (FEMALE, MALE))
}
TILES: Final = (*SPECIES_OF, *STALLS, COIN)

_ADULTS = {PLAIN: 7, MALE: 2, FEMALE: 2}
FULL_BAG: Final = {
    **{animal(species, role): count for species in SPECIES for role, count in _ADULTS.items()},
    **dict.fromkeys(STALLS, 3),
    COIN: 12,
}
BAG_TILES: Final = tuple(FULL_BAG)
END_STACK: Final = 15
FULL_LOAD: Final = 3

COINS_IN_BOX: Final = 30
STARTING_COINS: Final = 2
MOVE_COST: Final = 1
SWAP_COST: Final = 1
BUY_COST: Final = 2
SELLER_SHARE: Final = 1
DISCARD_COST: Final = 2
EXPAND_COST: Final = 3

STALL_POINTS: Final = 2
BARN_PENALTY: Final = 2


class Plan(NamedTuple):
    """What is printed on an enclosure. `bonus` is the coins for filling it."""

    spaces: int
    stall_spaces: int
    bonus: int
    points_full: int
    points_one_short: int


_EXPANSION = Plan(5, 1, 1, 9, 5)
PLANS: Final = (Plan(4, 2, 1, 5, 4), Plan(5, 1, 2, 8, 5), Plan(6, 1, 0, 10, 6), _EXPANSION, _EXPANSION)
STARTING_ENCLOSURES: Final = 3
PLAYER_COUNTS: Final = range(2, 6)


def species_count(players: int) -> int:
    return players + 3


def truck_sizes(players: int) -> tuple[int, ...]:
    return (1, 2, 3) if players == 2 else (3,) * players


def most_enclosures(players: int) -> int:
    return STARTING_ENCLOSURES + (2 if players == 2 else 1)
