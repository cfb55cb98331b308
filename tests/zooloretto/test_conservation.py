"""Nothing appears or vanishes, and the events tell the whole story."""

from collections import Counter

import pytest

from game.zooloretto import events as happened
from game.zooloretto.events import Area
from game.zooloretto.moves import Take
from game.zooloretto.pieces import BABY, COIN, COINS_IN_BOX, FEMALE, MALE, PARENT, ROLE_OF, SPECIES_OF, animal
from game.zooloretto.rules import RULES
from game.zooloretto.strategy import STRATEGY
from tests.zooloretto.positions import walk

each_game = pytest.mark.parametrize(("players", "seed"), [(p, seed) for p in (2, 3, 4, 5) for seed in range(4)])


def half_sensibly(state, rng):
    """Purely random play seldom fills an enclosure."""
    return STRATEGY.easy(state, rng) if rng.random() < 0.7 else rng.choice(RULES.legal(state))


def areas(state):
    found = {(state.seat, Area.WAITING, -1): list(state.waiting)}
    for seat, zoo in enumerate(state.zoos):
        found[seat, Area.BARN, -1] = list(zoo.barn)
        for index, enclosure in enumerate(zoo.enclosures):
            found[seat, Area.ANIMALS, index] = list(enclosure.animals)
            found[seat, Area.STALLS, index] = list(enclosure.stalls)
    return {key: tiles for key, tiles in found.items() if tiles}


@each_game
def test_tiles_and_coins_are_conserved(players, seed):
    gone, cashed, box = Counter(), 0, None
    for before, move in walk(players, seed, half_sensibly):
        box, events = box or Counter(before.bag_counts), []
        state = RULES.apply(before, move, events)
        for event in events:
            match event:
                case happened.Discarded(tile):
                    gone[tile] += 1
                case happened.TrucksReturned(leftovers):
                    gone.update(sum(leftovers, ()))
                case happened.CoinTileCashed():
                    cashed += 1
        tiles = gone + Counter(state.bag_counts) + Counter({COIN: cashed})
        for group in (*areas(state).values(), *(truck.tiles for truck in state.trucks), filter(None, [state.drawn])):
            tiles.update(group)
        for species in state.species:
            babies = tiles.pop(animal(species, BABY), 0)
            assert tiles.pop(animal(species, PARENT), 0) == 2 * babies
            tiles.update({animal(species, MALE): babies, animal(species, FEMALE): babies})
        assert tiles == box
        purses = [state.bank, *(zoo.coins for zoo in state.zoos)]
        assert sum(purses) == COINS_IN_BOX + cashed
        assert min(purses) >= 0
        for plan, animals, stalls in (enclosure for zoo in state.zoos for enclosure in zoo.enclosures):
            assert len(animals) <= plan.spaces
            assert len(stalls) <= plan.stall_spaces
            assert len({SPECIES_OF[tile] for tile in animals}) <= 1
            assert not {MALE, FEMALE} <= {ROLE_OF[tile] for tile in animals}


@each_game
def test_the_events_alone_lead_to_the_next_position(players, seed):
    for before, move in walk(players, seed, half_sensibly):
        events = []
        after = RULES.apply(before, move, events)
        tiles, purses = areas(before), {None: before.bank} | {seat: zoo.coins for seat, zoo in enumerate(before.zoos)}
        for event in events:
            follow(before, event, tiles, purses)
        assert {key: here for key, here in tiles.items() if here} == areas(after)
        assert list(purses.values()) == [after.bank, *(zoo.coins for zoo in after.zoos)]


def follow(before, event, tiles, purses):
    def lift(tile, spot):
        assert tiles[spot[:3]].pop(spot.slot) == tile

    def land(tile, spot):
        assert len(tiles.setdefault(spot[:3], [])) == spot.slot
        tiles[spot[:3]].append(tile)

    match event:
        case Take(truck):
            tiles[before.seat, Area.WAITING, -1] = [tile for tile in before.trucks[truck].tiles if tile != COIN]
        case happened.CoinTileCashed(seat):
            purses[seat] += 1
        case happened.CoinsPaid(payer, payee, amount):
            purses[payer] -= amount
            purses[payee] += amount
        case happened.TileMoved(tile, source, to):
            lift(tile, source)
            land(tile, to)
        case happened.Discarded(tile, source):
            lift(tile, source)
        case happened.HerdsSwapped(flights=flights):
            for flight in reversed(flights):
                lift(flight.tile, flight.source)
            for flight in flights:
                land(flight.tile, flight.to)
        case happened.BabyBorn(baby, father, mother, to):
            for spot, role in ((father, MALE), (mother, FEMALE)):
                assert ROLE_OF[tiles[spot[:3]][spot.slot]] == role
                tiles[spot[:3]][spot.slot] = animal(SPECIES_OF[baby], PARENT)
            land(baby, to)
