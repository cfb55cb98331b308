"""The legal moves of a position."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, compress

from game.zooloretto import pieces
from game.zooloretto.moves import (
    BARN,
    DRAW,
    EXPAND,
    Buy,
    Discard,
    Load,
    Move,
    Place,
    Relocate,
    Reveal,
    Swap,
    SwapBarn,
    Take,
)
from game.zooloretto.pieces import BAG_TILES, SPECIES_OF, Tile
from game.zooloretto.state import ACT, LOAD, PLACE, REVEAL, Enclosure, State, Zoo

# There are few distinct moves, and looking one up is several times faster than making it.
_REVEALS = tuple(Reveal(tile) for tile in BAG_TILES)
_load, _take, _place, _relocate = cache(Load), cache(Take), cache(Place), cache(Relocate)
_swap, _swap_barn, _buy, _discard = cache(Swap), cache(SwapBarn), cache(Buy), cache(Discard)


def legal_moves(state: State) -> Sequence[Move]:
    phase = state.phase
    if phase is ACT:
        return _actions(state)
    if phase is LOAD:
        return [
            _load(index)
            for index, (size, tiles, holder) in enumerate(state.trucks)
            if holder is None and len(tiles) < size
        ]
    if phase is PLACE:
        enclosures = state.zoos[state.seat].enclosures
        return [_place(tile, to) for tile in dict.fromkeys(state.waiting) for to in (*homes(enclosures, tile), BARN)]
    return list(compress(_REVEALS, state.bag)) if phase is REVEAL else ()


def reveals(state: State) -> Sequence[tuple[Move, int]]:
    bag = state.bag
    return list(compress(zip(_REVEALS, bag, strict=True), bag)) if state.phase is REVEAL else ()


def homes(enclosures: Sequence[Enclosure], tile: Tile) -> list[int]:
    """The enclosures that can take an animal or a stall."""
    species = SPECIES_OF.get(tile)
    if species is None:
        return [index for index, (plan, _, stalls) in enumerate(enclosures) if len(stalls) < plan.stall_spaces]
    return [
        index
        for index, (plan, animals, _) in enumerate(enclosures)
        if not animals or (SPECIES_OF[animals[0]] == species and len(animals) < plan.spaces)
    ]


def _actions(state: State) -> list[Move]:
    moves: list[Move] = []
    can_draw = False
    for index, (size, tiles, holder) in enumerate(state.trucks):
        if holder is None:
            if tiles:
                moves.append(_take(index))
            if len(tiles) < size:
                can_draw = True
    if can_draw:
        moves.append(DRAW)

    zoo = state.zoos[state.seat]
    coins = zoo.coins
    if coins >= pieces.MOVE_COST:
        _add_relocations(moves, zoo)
    if coins >= pieces.SWAP_COST:
        _add_swaps(moves, zoo)
    if coins >= pieces.BUY_COST:
        _add_purchases(moves, state)
    if coins >= pieces.DISCARD_COST:
        moves += map(_discard, dict.fromkeys(zoo.barn))
    if coins >= pieces.EXPAND_COST and len(zoo.enclosures) < pieces.most_enclosures(state.players):
        moves.append(EXPAND)
    return moves


def _add_relocations(moves: list[Move], zoo: Zoo) -> None:
    enclosures = zoo.enclosures
    moves += [_relocate(tile, BARN, to) for tile in dict.fromkeys(zoo.barn) for to in homes(enclosures, tile)]
    for source, enclosure in enumerate(enclosures):
        if enclosure.stalls:
            for stall in dict.fromkeys(enclosure.stalls):
                moves += [_relocate(stall, source, to) for to in (*homes(enclosures, stall), BARN) if to != source]


def _add_swaps(moves: list[Move], zoo: Zoo) -> None:
    herds = [
        (index, SPECIES_OF[animals[0]], len(animals), plan.spaces)
        for index, (plan, animals, _) in enumerate(zoo.enclosures)
        if animals
    ]
    for (first, species, size, spaces), (second, other_species, other_size, other_spaces) in combinations(herds, 2):
        if species != other_species and size <= other_spaces and other_size <= spaces:
            moves.append(_swap(first, second))
    in_barn = [SPECIES_OF[tile] for tile in zoo.barn if tile in SPECIES_OF]
    for incoming in dict.fromkeys(in_barn):
        count = in_barn.count(incoming)
        for index, species, _, spaces in herds:
            if species != incoming and count <= spaces:
                moves.append(_swap_barn(index, incoming))


def _add_purchases(moves: list[Move], state: State) -> None:
    enclosures = state.zoos[state.seat].enclosures
    moves += [
        _buy(seller, tile, to)
        for seller, zoo in enumerate(state.zoos)
        if seller != state.seat
        for tile in dict.fromkeys(zoo.barn)
        for to in (*homes(enclosures, tile), BARN)
    ]
