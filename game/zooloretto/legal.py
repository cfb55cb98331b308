"""The legal moves of a position. Plain loops and ready-made moves keep this fast."""

from collections.abc import Sequence
from itertools import compress
from operator import getitem

from game.zooloretto import moves as m
from game.zooloretto import pieces
from game.zooloretto.moves import BARN, DRAW, EXPAND, Move
from game.zooloretto.pieces import BAG_TILES, COIN, FULL_BAG, SPECIES, SPECIES_OF, TILES, Species, Tile
from game.zooloretto.state import ACT, LOAD, PLACE, REVEAL, Enclosure, State, Zoo

_FIVE = range(5)  # There are never more seats, trucks or enclosures.
_PLACES = (*_FIVE, BARN)  # BARN is -1, so it indexes the last entry.
_REVEALS = [m.Reveal(tile) for tile in BAG_TILES]
_WEIGHTED_REVEALS = [[(move, count) if count else None for count in range(FULL_BAG[COIN] + 1)] for move in _REVEALS]
_LOADS = [m.Load(truck) for truck in _FIVE]
_TAKES = [m.Take(truck) for truck in _FIVE]
_PLACINGS = {tile: [m.Place(tile, to) for to in _PLACES] for tile in TILES}
_RELOCATIONS = {tile: [[m.Relocate(tile, source, to) for to in _PLACES] for source in _PLACES] for tile in TILES}
_SWAPS = [[m.Swap(first, second) for second in _FIVE] for first in _FIVE]
_BARN_SWAPS = {species: [m.SwapBarn(index, species) for index in _FIVE] for species in SPECIES}
_PURCHASES = {tile: [[m.Buy(seller, tile, to) for to in _PLACES] for seller in _FIVE] for tile in TILES}
_DISCARDS = {tile: m.Discard(tile) for tile in TILES}


def legal_moves(state: State) -> Sequence[Move]:
    phase = state.phase
    moves: list[Move] = []
    if phase is ACT:
        can_draw = False
        for index, truck in enumerate(state.trucks):
            if truck.tiles:
                moves.append(_TAKES[index])
            can_draw = can_draw or (truck.holder is None and len(truck.tiles) < truck.size)
        if can_draw:
            moves.append(DRAW)
        if state.zoos[state.seat].coins:
            moves += money_moves(state)
    elif phase is LOAD:
        for index, truck in enumerate(state.trucks):
            if truck.holder is None and len(truck.tiles) < truck.size:
                moves.append(_LOADS[index])
    elif phase is PLACE:
        enclosures = state.zoos[state.seat].enclosures
        for tile in dict.fromkeys(state.waiting):
            placings = _PLACINGS[tile]
            for to in homes(enclosures, tile):
                moves.append(placings[to])
            moves.append(placings[BARN])
    elif phase is REVEAL:
        moves += compress(_REVEALS, state.bag)
    return moves


def reveals(state: State) -> Sequence[tuple[Move, int]]:
    return list(filter(None, map(getitem, _WEIGHTED_REVEALS, state.bag))) if state.phase is REVEAL else ()


def homes(enclosures: Sequence[Enclosure], tile: Tile) -> list[int]:
    """The enclosures that can take an animal or a stall."""
    species = SPECIES_OF.get(tile)
    found = []
    for index, enclosure in enumerate(enclosures):
        if species is None:
            if len(enclosure.stalls) < enclosure.plan.stall_spaces:
                found.append(index)
        else:
            animals = enclosure.animals
            if not animals or (SPECIES_OF[animals[0]] == species and len(animals) < enclosure.plan.spaces):
                found.append(index)
    return found


def money_moves(state: State) -> list[Move]:
    """What the seat on turn can pay for."""
    moves: list[Move] = []
    zoo = state.zoos[state.seat]
    coins = zoo.coins
    if coins >= pieces.MOVE_COST:
        _add_relocations(moves, zoo)
    if coins >= pieces.SWAP_COST:
        _add_swaps(moves, zoo)
    if coins >= pieces.BUY_COST:
        _add_purchases(moves, state)
    if coins >= pieces.DISCARD_COST:
        for tile in dict.fromkeys(zoo.barn):
            moves.append(_DISCARDS[tile])
    if coins >= pieces.EXPAND_COST and len(zoo.enclosures) < pieces.most_enclosures(state.players):
        moves.append(EXPAND)
    return moves


def _add_relocations(moves: list[Move], zoo: Zoo) -> None:
    enclosures = zoo.enclosures
    for tile in dict.fromkeys(zoo.barn):
        for to in homes(enclosures, tile):
            moves.append(_RELOCATIONS[tile][BARN][to])
    for source, enclosure in enumerate(enclosures):
        if enclosure.stalls:
            for stall in dict.fromkeys(enclosure.stalls):
                for to in (*homes(enclosures, stall), BARN):
                    if to != source:
                        moves.append(_RELOCATIONS[stall][source][to])


def _add_swaps(moves: list[Move], zoo: Zoo) -> None:
    in_barn: dict[Species, int] = {}
    for tile in zoo.barn:
        if species := SPECIES_OF.get(tile):
            in_barn[species] = in_barn.get(species, 0) + 1
    earlier: list[tuple[int, Species, int, int]] = []
    for index, enclosure in enumerate(zoo.enclosures):
        if animals := enclosure.animals:
            species, size, spaces = SPECIES_OF[animals[0]], len(animals), enclosure.plan.spaces
            for other, other_species, other_size, other_spaces in earlier:
                if species != other_species and size <= other_spaces and other_size <= spaces:
                    moves.append(_SWAPS[other][index])
            for other_species, other_size in in_barn.items():
                if species != other_species and other_size <= spaces:
                    moves.append(_BARN_SWAPS[other_species][index])
            earlier.append((index, species, size, spaces))


def _add_purchases(moves: list[Move], state: State) -> None:
    enclosures = state.zoos[state.seat].enclosures
    for seller, zoo in enumerate(state.zoos):
        if zoo.barn and seller != state.seat:
            for tile in dict.fromkeys(zoo.barn):
                purchases = _PURCHASES[tile][seller]
                for to in homes(enclosures, tile):
                    moves.append(purchases[to])
                moves.append(purchases[BARN])
