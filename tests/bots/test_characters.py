"""The rungs as opponents: beginners that one can believe in, tastes, and losing without dragging it out."""

from random import Random
from statistics import fmean

import pytest

from game.bots.selfplay import bot, play_out
from game.core.strategy import RUNGS
from game.registry import GAMES, rules_for, strategy_for
from game.zooloretto.moves import Take
from tests.jungle_rumble.tables import table

JUNGLE, ZOO = "jungle-rumble", "zooloretto"


def steps(game, levels, seed, state=None):
    """Each state of a game with the move made in it, and the end."""
    rules, rng = rules_for(game), Random(seed)
    state = state or rules.start(len(levels), rules.complete_options(len(levels), {}, rng))
    found = []
    for move in play_out(rules, state, [bot(game, level, rng, 0) for level in levels], rng).moves:
        found.append((state, move))
        state = rules.apply(state, move)
    return found, state


@pytest.mark.parametrize("levels", ["11", "222", "5111"])
def test_gentle_rungs_feed_their_kittens(levels):
    assert max(village.hunger for seed in range(5) for village in steps(JUNGLE, levels, seed)[1].villages) <= 5


def test_the_first_rung_waits_for_more_than_one_tile():
    made = [step for seed in range(5) for step in steps(ZOO, "111", seed)[0]]
    taken = [state.trucks[move.truck] for state, move in made if isinstance(move, Take)]
    assert fmean(len(truck.tiles) == 1 for truck in taken) < 0.1


@pytest.mark.parametrize("game", GAMES)
def test_each_rung_has_a_taste_of_its_own(game):
    assert len({str(taste.words) for taste in strategy_for(game).tastes}) == len(RUNGS)


@pytest.mark.parametrize(("game", "rung"), [(JUNGLE, 3), (JUNGLE, 4), (ZOO, 1), (ZOO, 3)])
def test_a_taste_shows_in_play(game, rung):
    got, taste = {-1: 0, 0: 0, 1: 0}, strategy_for(game).tastes[rung - 1]
    for seed in range(6):
        for state, move in steps(game, [str(rung), "medium"], seed)[0]:
            got[rules_for(game).turn(state)] += taste.amount(state, move)
    assert got[0] > 1.25 * got[1]


@pytest.mark.parametrize("rung", ["4", "9", "10"])
def test_a_bot_that_has_lost_helps_to_end_the_game(rung):
    lost = table(round=11, hunger=15, food=20, awake=4, supply={"fields": 12, "rivers": 4})
    assert all(steps(JUNGLE, [rung, "medium"], seed, lost)[1].round == 11 for seed in range(3))
