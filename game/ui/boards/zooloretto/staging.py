"""The table between a move's events, which the rules never show: with tiles or coins lifted off it or set down."""

from collections.abc import Iterable

from game.zooloretto.events import Area, Spot
from game.zooloretto.housing import replaced, with_coins
from game.zooloretto.pieces import Tile
from game.zooloretto.state import State, Tiles


def tiles_at(state: State, spot: Spot) -> Tiles:
    """All the tiles of the spot's area."""
    zoo = state.zoos[spot.seat]
    if spot.area is Area.WAITING:
        return state.waiting
    if spot.area is Area.BARN:
        return zoo.barn
    enclosure = zoo.enclosures[spot.enclosure]
    return enclosure.animals if spot.area is Area.ANIMALS else enclosure.stalls


def lifted(state: State, spots: Iterable[Spot]) -> State:
    for spot in sorted(spots, key=lambda spot: -spot.slot):
        tiles = tiles_at(state, spot)
        state = _with_tiles(state, spot, tiles[: spot.slot] + tiles[spot.slot + 1 :])
    return state


def set_down(state: State, tile: Tile, spot: Spot) -> State:
    """The tile takes the spot, in place of any that lies there."""
    tiles = tiles_at(state, spot)
    return _with_tiles(state, spot, (*tiles[: spot.slot], tile, *tiles[spot.slot + 1 :]))


def paid(state: State, seat: int | None, change: int) -> State:
    """With the coins of a seat changed, or of the bank for None."""
    if seat is None:
        return state._replace(bank=state.bank + change)
    return state._replace(zoos=replaced(state.zoos, seat, with_coins(state.zoos[seat], change)))


def _with_tiles(state: State, spot: Spot, tiles: Tiles) -> State:
    zoo = state.zoos[spot.seat]
    if spot.area is Area.WAITING:
        return state._replace(waiting=tiles)
    if spot.area is Area.BARN:
        zoo = zoo._replace(barn=tiles)
    else:
        old = zoo.enclosures[spot.enclosure]
        new = old._replace(animals=tiles) if spot.area is Area.ANIMALS else old._replace(stalls=tiles)
        zoo = zoo._replace(enclosures=replaced(zoo.enclosures, spot.enclosure, new))
    return state._replace(zoos=replaced(state.zoos, spot.seat, zoo))


class Unloading:
    """Where the tiles lie on a truck that is being unloaded. They stay put, though the rules' list closes up."""

    def __init__(self) -> None:
        self._turn = 0, 0
        self._load: Tiles = ()

    def begin(self, state: State, load: Tiles) -> None:
        self._turn, self._load = (state.round, state.seat), load

    def crates(self, state: State) -> list[int]:
        """Of each waiting tile. They lie packed on a truck whose arrival was not seen."""
        crates, end = [], len(self._load) if self._turn == (state.round, state.seat) else 0
        # From the back, since of two like tiles the rules take the first.
        for tile in reversed(state.waiting):
            end = next((crate for crate in reversed(range(end)) if self._load[crate] == tile), -1)
            if end < 0:
                self.begin(state, state.waiting)
                return list(range(len(state.waiting)))
            crates.append(end)
        return crates[::-1]
