"""The ways to point out each move. Only drawing, loading and placing are ever done by a single click."""

from collections.abc import Iterator

from game.ui.boards.zooloretto import keys
from game.ui.canvas.sketch import Key
from game.ui.table.board import Gesture, Path
from game.zooloretto.legal import legal_moves
from game.zooloretto.moves import BARN, Buy, Discard, Draw, Expand, Load, Move, Place, Relocate, Swap, SwapBarn, Take
from game.zooloretto.pieces import Tile
from game.zooloretto.state import State


def gestures(state: State) -> list[Gesture]:
    return [Gesture(path, move) for move in legal_moves(state) for path in _paths(state, move)]


def _paths(state: State, move: Move) -> Iterator[Path]:
    seat = state.seat
    zoo = state.zoos[seat]
    match move:
        case Draw():
            yield from ((keys.next_draw(state),), (keys.DRAW,))
        case Load(truck):
            yield from ((keys.DRAWN, keys.Truck(truck)), (keys.Truck(truck),))
        case Take(truck):
            yield from ((keys.Truck(truck), keys.Parking(seat)), (keys.Truck(truck), keys.TAKE))
        case Place(tile, to):
            yield from ((keys.Waiting(slot), keys.home(seat, to)) for slot in _slots(state.waiting, tile))
            if len(set(state.waiting)) == 1:
                yield (keys.home(seat, to),)
        case Relocate(tile, source, to):
            for piece in _pieces(state, tile, source):
                yield from _also_after(keys.MOVE, piece, keys.home(seat, to))
        case Swap(first, second):
            yield from _either_way(keys.Enclosure(seat, first), keys.Enclosure(seat, second))
        case SwapBarn(index, species):
            for tile in dict.fromkeys(zoo.herd_in_barn(species)):
                yield from _either_way(keys.Pile(seat, tile), keys.Enclosure(seat, index))
            if len(zoo.herd_in_barn(species)) == len(zoo.barn):
                yield from _also_after(keys.SWAP, keys.Enclosure(seat, index), keys.Barn(seat))
        case Buy(seller, tile, to):
            yield from _also_after(keys.BUY, keys.Pile(seller, tile), keys.home(seat, to))
        case Discard(tile):
            pile = keys.Pile(seat, tile)
            yield from ((pile, keys.Gate(seat)), (pile, keys.DISCARD), (keys.DISCARD, pile))
        case Expand():
            site = keys.Enclosure(seat, len(zoo.enclosures))
            yield from ((keys.Purse(seat), site), (site, keys.BUILD), (keys.EXPAND, site), (keys.EXPAND, keys.BUILD))


def _slots(tiles: tuple[Tile, ...], tile: Tile) -> list[int]:
    return [slot for slot, other in enumerate(tiles) if other == tile]


def _pieces(state: State, tile: Tile, source: int) -> list[Key]:
    if source == BARN:
        return [keys.Pile(state.seat, tile)]
    stalls = state.zoos[state.seat].enclosures[source].stalls
    return [keys.Stall(state.seat, source, slot) for slot in _slots(stalls, tile)]


def _also_after(button: Key, source: Key, target: Key) -> tuple[Path, Path]:
    return (source, target), (button, source, target)


def _either_way(one: Key, other: Key) -> tuple[Path, ...]:
    return *_also_after(keys.SWAP, one, other), *_also_after(keys.SWAP, other, one)
