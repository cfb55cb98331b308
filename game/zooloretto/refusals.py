"""Why a move is illegal, in the player's terms. Each function gives None when it has no objection."""

from game.core.text import Text, tr, trn
from game.zooloretto import moves as m
from game.zooloretto import pieces
from game.zooloretto.names import species_plural, tile_name
from game.zooloretto.pieces import SPECIES_OF, Species, Tile
from game.zooloretto.state import ACT, LOAD, OVER, PLACE, REVEAL, State, Zoo

_PHASE_OF = {m.Reveal: REVEAL, m.Load: LOAD, m.Place: PLACE}


def why_not(state: State, move: m.Move) -> Text | None:
    if state.phase is not _PHASE_OF.get(type(move), ACT):
        return _wrong_moment(state, move)
    zoo = state.zoos[state.seat]
    match move:
        case m.Draw():
            has_room = any(holder is None and len(tiles) < size for size, tiles, holder in state.trucks)
            return None if has_room else tr("every truck is full, so no tile can be drawn")
        case m.Reveal(tile):
            return None if tile in state.bag_counts else tr("there is no {tile} in the bag", tile=tile_name(tile))
        case m.Load(truck) | m.Take(truck) if reason := _truck_gone(state, truck):
            return reason
        case m.Load(truck):
            size, tiles, _ = state.trucks[truck]
            return tr("truck {truck} is full", truck=truck + 1) if len(tiles) == size else None
        case m.Take(truck):
            return None if state.trucks[truck].tiles else tr("truck {truck} is empty", truck=truck + 1)
        case m.Place(tile, to):
            if tile not in state.waiting:
                return tr("there is no {tile} on your truck", tile=tile_name(tile))
            return _no_home(state, tile, to)
        case m.Relocate():
            return too_poor(zoo, pieces.MOVE_COST) or _cannot_relocate(state, move)
        case m.Swap(first, second):
            return too_poor(zoo, pieces.SWAP_COST) or _cannot_swap(state, first, second)
        case m.SwapBarn(enclosure, species):
            return too_poor(zoo, pieces.SWAP_COST) or _cannot_swap_barn(state, enclosure, species)
        case m.Buy(seller, tile, to):
            return too_poor(zoo, pieces.BUY_COST) or _not_for_sale(state, seller, tile) or _no_home(state, tile, to)
        case m.Discard(tile):
            return too_poor(zoo, pieces.DISCARD_COST) or _not_in_barn(zoo, tile)
        case m.Expand():
            if len(zoo.enclosures) == pieces.most_enclosures(state.players):
                return tr("your zoo has no expansion left")
            return too_poor(zoo, pieces.EXPAND_COST)


def too_poor(zoo: Zoo, cost: int) -> Text | None:
    return trn("you need {n} coin", "you need {n} coins", cost) if zoo.coins < cost else None


def _wrong_moment(state: State, move: m.Move) -> Text:
    if state.phase is OVER:
        return tr("the game is over")
    if state.phase is REVEAL:
        return tr("the drawn tile must be turned over first")
    if state.drawn is not None:
        return tr("first load the {tile} onto a truck", tile=tile_name(state.drawn))
    if state.phase is PLACE:
        return tr("first place the tiles from your truck")
    return tr("take a truck first") if isinstance(move, m.Place) else tr("draw a tile first")


def _truck_gone(state: State, truck: int) -> Text | None:
    if not 0 <= truck < len(state.trucks):
        return tr("there is no truck {truck}", truck=truck + 1)
    return None if state.trucks[truck].holder is None else tr("truck {truck} has been taken", truck=truck + 1)


def _not_open(state: State, index: int) -> Text | None:
    if not 0 <= index < pieces.most_enclosures(state.players):
        return tr("there is no enclosure {enclosure}", enclosure=index + 1)
    if index >= len(state.zoos[state.seat].enclosures):
        return tr("enclosure {enclosure} is not open yet", enclosure=index + 1)
    return None


def _no_home(state: State, tile: Tile, to: int) -> Text | None:
    if to == m.BARN:
        return None
    if reason := _not_open(state, to):
        return reason
    enclosure = state.zoos[state.seat].enclosures[to]
    if tile not in SPECIES_OF:
        has_room = len(enclosure.stalls) < enclosure.plan.stall_spaces
        return None if has_room else tr("enclosure {enclosure} has no free stall space", enclosure=to + 1)
    if enclosure.species is not None and enclosure.species != SPECIES_OF[tile]:
        return tr("enclosure {enclosure} holds {animals}", enclosure=to + 1, animals=species_plural(enclosure.species))
    return None if enclosure.room else tr("enclosure {enclosure} is full", enclosure=to + 1)


def _not_in_barn(zoo: Zoo, tile: Tile) -> Text | None:
    return None if tile in zoo.barn else tr("there is no {tile} in your barn", tile=tile_name(tile))


def _cannot_relocate(state: State, move: m.Relocate) -> Text | None:
    zoo, tile, source = state.zoos[state.seat], move.tile, move.source
    if source == m.BARN:
        reason = _not_in_barn(zoo, tile)
    elif tile in SPECIES_OF:
        reason = tr("animals leave an enclosure only by swapping the whole herd")
    else:
        reason = _not_open(state, source)
        if reason is None and tile not in zoo.enclosures[source].stalls:
            reason = tr("there is no {tile} at enclosure {enclosure}", tile=tile_name(tile), enclosure=source + 1)
    if reason is None and source == move.to:
        return tr("the {tile} is already there", tile=tile_name(tile))
    return reason or _no_home(state, tile, move.to)


def _no_herd(state: State, index: int) -> Text | None:
    if reason := _not_open(state, index):
        return reason
    is_empty = not state.zoos[state.seat].enclosures[index].animals
    return tr("enclosure {enclosure} has no animals to swap", enclosure=index + 1) if is_empty else None


def _does_not_fit(zoo: Zoo, herd: tuple[Tile, ...], index: int) -> Text | None:
    enclosure, animals = zoo.enclosures[index], species_plural(SPECIES_OF[herd[0]])
    if enclosure.species == SPECIES_OF[herd[0]]:
        return tr("both herds are {animals}", animals=animals)
    if len(herd) > enclosure.plan.spaces:
        return tr(
            "{count} {animals} do not fit into enclosure {enclosure}",
            count=len(herd),
            animals=animals,
            enclosure=index + 1,
        )
    return None


def _cannot_swap(state: State, first: int, second: int) -> Text | None:
    if first == second:
        return tr("a swap needs two different enclosures")
    zoo = state.zoos[state.seat]
    return (
        _no_herd(state, first)
        or _no_herd(state, second)
        or _does_not_fit(zoo, zoo.enclosures[first].animals, second)
        or _does_not_fit(zoo, zoo.enclosures[second].animals, first)
        or (tr("a swap names the lower enclosure first") if first > second else None)
    )


def _cannot_swap_barn(state: State, index: int, species: Species) -> Text | None:
    zoo = state.zoos[state.seat]
    herd = zoo.herd_in_barn(species)
    if not herd:
        return tr("there are no {animals} in your barn", animals=species_plural(species))
    return _no_herd(state, index) or _does_not_fit(zoo, herd, index)


def _not_for_sale(state: State, seller: int, tile: Tile) -> Text | None:
    if not 0 <= seller < state.players:
        return tr("there is no seat {seat}", seat=seller + 1)
    if seller == state.seat:
        return tr("you cannot buy from your own barn")
    return None if tile in state.zoos[seller].barn else tr("there is no {tile} in that barn", tile=tile_name(tile))
