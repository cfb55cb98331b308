"""The ways to point out each move, and why other pointing does nothing: the move meant, and the rules' reason."""

from collections.abc import Iterator

from game.core.text import Text, tr
from game.ui.boards.zooloretto import keys
from game.ui.canvas.sketch import Key
from game.ui.table.board import Gesture, Path
from game.zooloretto import moves as m
from game.zooloretto import pieces
from game.zooloretto.legal import legal_moves
from game.zooloretto.moves import BARN, DRAW, EXPAND, Move
from game.zooloretto.names import tile_name
from game.zooloretto.pieces import SPECIES_OF, Tile
from game.zooloretto.refusals import too_poor, why_not
from game.zooloretto.state import ACT, LOAD, PLACE, State

_NOT_YOURS = tr("that is another player's zoo")
_NOT_FOR_SALE = tr("only tiles in a barn are for sale")
_NOTHING_TO_DO = {
    keys.MOVE: (pieces.MOVE_COST, tr("you have no stall to move, and no barn animal that fits into an enclosure")),
    keys.SWAP: (pieces.SWAP_COST, tr("you have no two herds that can trade places")),
    keys.BUY: (pieces.BUY_COST, tr("the other barns are empty")),
    keys.DISCARD: (pieces.DISCARD_COST, tr("your barn is empty")),
}


def gestures(state: State) -> list[Gesture]:
    """Only drawing, loading and placing are ever done by a single click."""
    return [Gesture(path, move) for move in legal_moves(state) for path in _paths(state, move)]


def _paths(state: State, move: Move) -> Iterator[Path]:
    seat = state.seat
    zoo = state.zoos[seat]
    match move:
        case m.Draw():
            yield from ((keys.next_draw(state),), (keys.DRAW,))
        case m.Load(truck):
            yield from ((keys.DRAWN, keys.Truck(truck)), (keys.Truck(truck),))
        case m.Take(truck):
            yield from ((keys.Truck(truck), keys.Parking(seat)), (keys.Truck(truck), keys.TAKE))
        case m.Place(tile, to):
            yield from ((keys.Waiting(slot), keys.home(seat, to)) for slot in _slots(state.waiting, tile))
            if len(set(state.waiting)) == 1:
                yield (keys.home(seat, to),)
        case m.Relocate(tile, source, to):
            for piece in _pieces(state, tile, source):
                yield from _also_after(keys.MOVE, piece, keys.home(seat, to))
        case m.Swap(first, second):
            yield from _either_way(keys.Enclosure(seat, first), keys.Enclosure(seat, second))
        case m.SwapBarn(index, species):
            for tile in dict.fromkeys(zoo.herd_in_barn(species)):
                yield from _either_way(keys.Pile(seat, tile), keys.Enclosure(seat, index))
            if len(zoo.herd_in_barn(species)) == len(zoo.barn):
                yield from _also_after(keys.SWAP, keys.Enclosure(seat, index), keys.Barn(seat))
        case m.Buy(seller, tile, to):
            yield from _also_after(keys.BUY, keys.Pile(seller, tile), keys.home(seat, to))
        case m.Discard(tile):
            pile = keys.Pile(seat, tile)
            yield from ((pile, keys.Gate(seat)), (pile, keys.DISCARD), (keys.DISCARD, pile))
        case m.Expand():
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


def refusal(state: State, path: Path) -> Text | None:
    path = tuple(map(keys.whole, path))
    if state.phase is PLACE:
        return _while_placing(state, path)
    if state.phase is not ACT:
        match path[-1]:
            case keys.Truck(index) if state.phase is LOAD:
                return why_not(state, m.Load(index))
        return why_not(state, DRAW)
    button, rest = (path[0], path[1:]) if path[0] in keys.MONEY_ACTIONS else (None, path)
    if not rest:
        return _of_button(state, button)
    if len(rest) == 1:
        return _of_first_step(state, button, rest[0])
    return _of_second_step(state, button, rest[0], rest[1])


def _while_placing(state: State, path: Path) -> Text | None:
    owner, place = _home(path[-1])
    if place is None:
        return None if isinstance(path[-1], keys.Waiting | keys.Parking) else why_not(state, DRAW)
    if owner != state.seat:
        return _NOT_YOURS
    match path[0]:
        case keys.Waiting(slot):
            return why_not(state, m.Place(state.waiting[slot], place))
    if len(set(state.waiting)) > 1:
        return tr("first pick a tile on your truck")
    return why_not(state, m.Place(state.waiting[0], place))


def _of_button(state: State, button: Key) -> Text | None:
    if button == keys.EXPAND:
        return why_not(state, EXPAND)
    cost, reason = _NOTHING_TO_DO[str(button)]
    return too_poor(state.zoos[state.seat], cost) or reason


def _of_first_step(state: State, button: Key, key: Key) -> Text | None:
    zoo = state.zoos[state.seat]
    match key:
        case keys.STACK if not state.stack:
            return tr("the stack is used up, so draw from the end stack")
        case keys.END_STACK if state.stack:
            return tr("the end stack waits until the other stack is used up")
        case keys.STACK | keys.END_STACK | keys.DRAW:
            return why_not(state, DRAW)
        case keys.Truck(index):
            return why_not(state, m.Take(index))
        case keys.Pile(owner, tile) if owner != state.seat:
            return why_not(state, m.Buy(owner, tile, BARN)) if button in (None, keys.BUY) else _NOT_YOURS
        case keys.Pile(owner, tile) if button == keys.BUY:
            return why_not(state, m.Buy(owner, tile, BARN))
        case keys.Pile(_, tile) if button == keys.SWAP:
            return tr("the {tile} cannot trade places with any herd", tile=tile_name(tile))
        case keys.Pile(_, tile):
            return too_poor(zoo, pieces.MOVE_COST) or tr("no enclosure has room for the {tile}", tile=tile_name(tile))
        case keys.Enclosure(owner, index) | keys.Stall(owner, index) if owner != state.seat:
            return _NOT_FOR_SALE if button == keys.BUY else _NOT_YOURS if button else None
        case keys.Enclosure() | keys.Stall() if button == keys.DISCARD:
            return tr("only tiles in your barn can be discarded")
        case keys.Stall(_, index, slot) if slot < len(zoo.enclosures[index].stalls):
            return too_poor(zoo, pieces.MOVE_COST)
        case keys.Enclosure(_, index) if index >= len(zoo.enclosures):
            return why_not(state, EXPAND) or tr("expansions open in the order of their numbers")
        case keys.Enclosure(_, index) if zoo.enclosures[index].animals:
            if button == keys.MOVE:
                return why_not(state, m.Relocate(zoo.enclosures[index].animals[0], index, BARN))
            return too_poor(zoo, pieces.SWAP_COST) or tr("this herd cannot trade places with any other")
        case keys.Gate(owner) if owner == state.seat:
            return too_poor(zoo, pieces.DISCARD_COST) or tr("first pick the tile in your barn that is to leave")
    return None


def _of_second_step(state: State, button: Key, source: Key, target: Key) -> Text | None:
    seat, zoo = state.seat, state.zoos[state.seat]
    owner, place = _home(target)
    leaving = target in (keys.Gate(seat), keys.DISCARD)
    if place is not None and owner != seat:
        # Pointing into another barn is a change of mind about what to buy.
        return None if place == BARN else _NOT_YOURS
    match source:
        case keys.Truck() if place is not None:
            return tr("a truck goes to your parking place, and is unloaded from there")
        case keys.Pile(seller, tile) if seller != seat:
            return None if place is None else why_not(state, m.Buy(seller, tile, place))
        case keys.Pile(_, tile) if leaving:
            return why_not(state, m.Discard(tile))
        case keys.Pile(_, tile) if place is not None and place != BARN:
            return _from_barn(state, button, tile, place)
        case keys.Enclosure() | keys.Stall() if leaving:
            return tr("only tiles in your barn can be discarded")
        case keys.Stall(_, index, slot) if place is not None and slot < len(zoo.enclosures[index].stalls):
            return why_not(state, m.Relocate(zoo.enclosures[index].stalls[slot], index, place))
        case keys.Enclosure(_, index) if place is not None and place != index:
            return _from_enclosure(state, index, target, place)
    return None


def _from_barn(state: State, button: Key, tile: Tile, index: int) -> Text | None:
    enclosures = state.zoos[state.seat].enclosures
    held = enclosures[index].species if index < len(enclosures) else None
    swapping = button == keys.SWAP or (button is None and held not in (None, SPECIES_OF.get(tile)))
    if swapping and tile in SPECIES_OF:
        return why_not(state, m.SwapBarn(index, SPECIES_OF[tile]))
    return why_not(state, m.Relocate(tile, BARN, index))


def _from_enclosure(state: State, index: int, target: Key, place: int) -> Text | None:
    if place != BARN:
        return why_not(state, m.Swap(min(index, place), max(index, place)))
    match target:
        case keys.Pile(_, tile) if tile in SPECIES_OF:
            return why_not(state, m.SwapBarn(index, SPECIES_OF[tile]))
    if any(isinstance(move, m.SwapBarn) and move.enclosure == index for move in legal_moves(state)):
        return tr("point at the animal in the barn that the herd is to trade places with")
    return tr("a herd goes to the barn only in exchange for a species that is there")


def _home(key: Key) -> tuple[int | None, int | None]:
    """The seat, and the enclosure or BARN, in which a spot lies."""
    match key:
        case keys.Enclosure(seat, index) | keys.Stall(seat, index):
            return seat, index
        case keys.Barn(seat) | keys.Pile(seat):
            return seat, BARN
    return None, None
