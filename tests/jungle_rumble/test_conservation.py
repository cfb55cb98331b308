"""Properties of random games."""

from collections import Counter

import pytest

from game.jungle_rumble import events as told
from game.jungle_rumble.pieces import FIELDS_IN_BOX, FOOD, GOLD, HELPER, NORTH, WEST
from game.jungle_rumble.rules import RULES
from tests.jungle_rumble.tables import random_steps

games = pytest.mark.parametrize(("players", "seed"), [(players, seed) for players in (2, 3, 4) for seed in range(4)])


@games
def test_no_piece_is_made_or_lost(players, seed):
    for before, move in random_steps(players, seed):
        state = RULES.apply(before, move)
        villages, supply = state.villages, state.supply
        assert min(supply) >= 0
        assert sum(len(village.land.fields) for village in villages) + supply.fields == FIELDS_IN_BOX[players]
        assert sum(len(village.land.rivers) for village in villages) + supply.rivers == FIELDS_IN_BOX[players]
        assert sum(len(village.clerks) for village in villages) + supply.signs == 9
        shared = [sum(kitten.shared for kitten in (*village.helpers, *village.clerks)) for village in villages]
        assert sum(shared) + supply.shared_kittens == players
        for village, borrowed in zip(villages, shared, strict=True):
            assert village.kittens - borrowed + village.family_waiting == 5
            assert min(village.food, village.gold, village.awake, village.asleep) >= 0


@games
def test_a_lands_counts_agree_with_its_coordinates(players, seed):
    for land in {village.land for state, _ in random_steps(players, seed) for village in state.villages}:
        rivers = set(land.rivers)
        sides = [{(x, y, NORTH), (x, y + 1, NORTH), (x, y, WEST), (x + 1, y, WEST)} for x, y in land.fields]
        assert land.river_points == sum(len(own & rivers) for own in sides)
        assert land.watered == len(land.watered_fields) == sum(bool(own & rivers) for own in sides)
        assert land.free_sides == len(set().union(*sides) - rivers)


def holdings(state):
    held = Counter()
    for seat, village in enumerate(state.villages):
        held[seat, FOOD], held[seat, GOLD], held[seat, "hunger"] = village.food, village.gold, village.hunger
        held[seat, "points"], held[seat, "watered"] = village.land.river_points, village.land.watered
        held.update({(seat, "awake", index): helper.awake for index, helper in enumerate(village.helpers)})
    return held


def changes(event):
    match event:
        case told.CardTaken(seat, food=amount):
            return {(seat, FOOD): amount}
        case told.Gained(seat, good, amount):
            return {(seat, good): amount}
        case told.Woke(seat, helper, paid):
            return {(seat, FOOD): -paid, (seat, "awake", helper): 1}
        case told.Slept(seat, helpers):
            return {(seat, "awake", helper): -1 for helper in helpers}
        case told.Sold(seat, _, good):
            return {(seat, good): -1}
        case told.Hired(seat, role, index):
            return {(seat, GOLD): -1, (seat, "awake", index): role is HELPER}
        case told.FieldPlaced(seat, _, points):
            return {(seat, "points"): points, (seat, "watered"): points > 0}
        case told.RiverPlaced(seat, _, points, watered):
            return {(seat, "points"): points, (seat, "watered"): len(watered)}
        case told.Fed(seat, paid=paid):
            return {(seat, FOOD): -paid}
        case told.WentHungry(seat, kittens):
            return {(seat, "hunger"): kittens}
    return {}


@games
def test_the_events_account_for_every_change(players, seed):
    kinds = Counter()
    for state, move in random_steps(players, seed):
        events, held = [], holdings(state)
        after = RULES.apply(state, move, events)
        for event in events:
            held.update(changes(event))
        assert held == holdings(after)
        kinds.update(map(type, events))
    assert kinds[told.LastRoundBegan] == kinds[told.GameEnded] == 1
    assert kinds[told.TurnBegan] == players * after.round - 1
