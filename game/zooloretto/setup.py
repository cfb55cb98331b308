"""The start position, with our two house rules: the short game and head starts.

Records hold only the options, so a released number here can never change. benchmarks/head_starts.py measures them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from game.core.options import Gift, HeadStarts, short_game
from game.core.text import tr, trn
from game.zooloretto import pieces
from game.zooloretto.housing import replaced
from game.zooloretto.pieces import COIN, FEMALE, MALE, PLANS, SPECIES_OF, STALLS, Species, animal
from game.zooloretto.state import ACT, Enclosure, State, Truck, Zoo

SHORT_GAME: Final = short_game(tr("every zoo starts with two herds and 3 coins, and the bag holds half the tiles."))
# Half of each kind, rounded up. The animals that are left out are just enough for the herds in the zoos.
_HALF_BAG: Final = {tile: (count + 1) // 2 for tile, count in pieces.FULL_BAG.items()}
_SHORT_COINS: Final = 3

# A head start is the first so many of these, and then points. They are extras, which bag and bank do not miss.
_ANIMAL, _STALL, _EXPANSION, _POINT = "animal", "stall", "expansion", "point"
_GIFTS: Final = (COIN, _ANIMAL, _STALL, COIN, _EXPANSION, _ANIMAL, _STALL, COIN)
# How many for each step, by players. A better player gains less where each has fewer turns.
_FULL_STEPS: Final = {2: (3, 7, 10, 13, 16), 3: (2, 6, 9, 11, 13), 4: (2, 4, 5, 8, 10), 5: (1, 3, 4, 6, 8)}
_SHORT_STEPS: Final = {2: (2, 3, 6, 9, 11), 3: (1, 2, 3, 5, 6), 4: (1, 2, 3, 4, 5), 5: (1, 2, 3, 4, 5)}
# Beginners make little of coins and fall far behind at a large table. A good player turns each coin into points.
_WORTH: Final = {2: (0.7, 1, 1.35), 3: (0.7, 1, 1.35), 4: (0.5, 1, 1.35), 5: (0.5, 1, 1)}
_LARGEST: Final = 2  # of the enclosures, which gets the animals


def start(species: Sequence[Species], short: bool, steps: Sequence[int]) -> State:
    players = len(steps)
    zoos = [_half_built_zoo(species[:players], seat) if short else _empty_zoo() for seat in range(players)]
    given = [_given(players, short, each) for each in steps]
    return State(
        phase=ACT,
        seat=0,
        drawn=None,
        waiting=(),
        trucks=tuple(Truck(size) for size in pieces.truck_sizes(players)),
        zoos=tuple(map(_with_gifts, zoos, given, species)),
        bag=tuple(
            count if tile not in SPECIES_OF or SPECIES_OF[tile] in species else 0
            for tile, count in (_HALF_BAG if short else pieces.FULL_BAG).items()
        ),
        bank=pieces.COINS_IN_BOX - sum(zoo.coins for zoo in zoos),
        round=1,
        species=tuple(species),
        extra_points=tuple(each[_POINT] for each in given),
    )


def _empty_zoo() -> Zoo:
    return Zoo(tuple(map(Enclosure, PLANS[: pieces.STARTING_ENCLOSURES])), (), pieces.STARTING_COINS)


def _half_built_zoo(species: Sequence[Species], seat: int) -> Zoo:
    """Each seat shares one species with the seat before it and one with the seat after, so that all are alike."""
    own, shared = species[seat], species[(seat + 1) % len(species)]
    herds = (), (shared, animal(shared, FEMALE)), (own, own, animal(own, MALE))
    return Zoo(tuple(map(Enclosure, PLANS, herds)), (), _SHORT_COINS)


def _given(players: int, short: bool, steps: int) -> Counter[str]:
    count = (0, *(_SHORT_STEPS if short else _FULL_STEPS)[players])[steps]
    return Counter(_GIFTS[:count]) + Counter({_POINT: count - len(_GIFTS)})


def _with_gifts(zoo: Zoo, given: Counter[str], species: Species) -> Zoo:
    enclosures = (*zoo.enclosures, *map(Enclosure, PLANS[len(zoo.enclosures) :][: given[_EXPANSION]]))
    herd = enclosures[_LARGEST].animals + (species,) * given[_ANIMAL]
    enclosures = replaced(enclosures, _LARGEST, enclosures[_LARGEST]._replace(animals=herd))
    for index, stall in enumerate(STALLS[: given[_STALL]]):
        enclosures = replaced(enclosures, index, enclosures[index]._replace(stalls=(stall,)))
    return Zoo(enclosures, zoo.barn, zoo.coins + given[COIN])


def _gifts(players: int, options: Mapping[str, object], steps: int) -> list[Gift]:
    given = _given(players, SHORT_GAME.is_on(options), steps)
    kinds = {
        COIN: ("zoo/coin", trn("{n} coin", "{n} coins", given[COIN])),
        _ANIMAL: ("zoo/panda-figure", trn("{n} animal", "{n} animals", given[_ANIMAL])),
        _STALL: ("zoo/balloons", trn("{n} stall", "{n} stalls", given[_STALL])),
        _EXPANSION: ("zoo/build", trn("{n} open expansion", "{n} open expansions", given[_EXPANSION])),
        _POINT: ("icons/star", trn("{n} point", "{n} points", given[_POINT])),
    }
    return [Gift(picture, given[kind], words) for kind, (picture, words) in kinds.items() if given[kind]]


HEAD_STARTS: Final = HeadStarts(_gifts, _WORTH)
