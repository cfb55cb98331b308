"""Where a truck's tiles should go, for any way of valuing a zoo."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

from game.zooloretto.housing import house, with_coins
from game.zooloretto.legal import homes
from game.zooloretto.moves import BARN, Place
from game.zooloretto.pieces import COIN, COINS_IN_BOX, SPECIES_OF, Tile
from game.zooloretto.state import Tiles, Zoo

_BEAM = 2


class Delivery(NamedTuple):
    """`places` has a destination for each tile that is not a coin."""

    worth: float
    zoo: Zoo
    places: tuple[int, ...]

    def moves(self, tiles: Tiles) -> list[Place]:
        return list(map(Place, (tile for tile in tiles if tile != COIN), self.places))


class Unloader:
    """Plans the deliveries to one zoo. Loads that begin alike, as a truck's do while it fills, share the work."""

    def __init__(self, zoo: Zoo, worth: Callable[[Zoo], float]) -> None:
        self.worth = worth(zoo)
        self._worth_of = worth
        self._plans: dict[Tiles, list[Delivery]] = {(): [Delivery(self.worth, zoo, ())]}

    def best(self, tiles: Tiles) -> Delivery:
        return self._best_few(tiles)[0]

    def gain(self, tiles: Tiles) -> float:
        return self._best_few(tiles)[0].worth - self.worth

    def _best_few(self, tiles: Tiles) -> list[Delivery]:
        plans = self._plans.get(tiles)
        if plans is None:
            tile, plans = tiles[-1], []
            for _, zoo, places in self._best_few(tiles[:-1]):
                if tile == COIN:
                    richer = with_coins(zoo, 1)
                    plans.append(Delivery(self._worth_of(richer), richer, places))
                    continue
                for to in sensible_places(zoo, tile):
                    housed, _ = house(zoo, COINS_IN_BOX, 0, tile, to, None)
                    plans.append(Delivery(self._worth_of(housed), housed, (*places, to)))
            plans.sort(key=itemgetter(0), reverse=True)
            del plans[_BEAM:]
            self._plans[tiles] = plans
        return plans


def sensible_places(zoo: Zoo, tile: Tile) -> list[int]:
    """An animal joins its herd and a stall is set up, if they can. Otherwise anywhere will do."""
    places = homes(zoo.enclosures, tile)
    if tile not in SPECIES_OF:
        return places or [BARN]
    return [to for to in places if zoo.enclosures[to].animals] or [*places, BARN]
