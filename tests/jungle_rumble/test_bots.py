from itertools import count, cycle, islice
from random import Random
from statistics import fmean

import pytest

from game.core.strategy import Deadline
from game.jungle_rumble.moves import REST, Act
from game.jungle_rumble.pieces import RACCOON, TIGER
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import FOLLOW
from game.jungle_rumble.strategy import STRATEGY
from game.jungle_rumble.strategy.layout import BOTH, POINTS, WATER, aim_for, plot_of
from game.jungle_rumble.strategy.pace import paced
from tests.jungle_rumble.tables import play, played_out, random_steps, table, with_village


def looks(number):
    """A deadline that passes when it has been asked so often, the same on every machine."""
    return Deadline(number, count().__next__)


def hard(state, rng):
    return STRATEGY.hard(state, rng, looks(3))


def dawdler(state, rng):
    """Uses up nothing that it can help using."""
    moves = RULES.legal(state)
    if state.phase is FOLLOW:
        return REST
    return next((move for move in moves if move in (Act(TIGER, 1), Act(RACCOON, 1))), moves[0])


def games(bots, number):
    return [played_out(RULES.start(len(bots), {}), bots, Random(seed)) for seed in range(number)]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("mix", ["e", "m", "h", "em", "he", "mhe"])
def test_games_among_bots_end_within_25_rounds(players, mix):
    levels = {"e": STRATEGY.easy, "m": STRATEGY.medium, "h": hard}
    assert max(end.round for end in games([levels[letter] for letter in islice(cycle(mix), players)], 2)) <= 25


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_pace_alone_ends_a_game_in_which_nobody_wants_to(players):
    (end,) = games([lambda state, rng: paced(state, dawdler(state, rng))] * players, 1)
    assert end.round <= 25


def test_hard_does_not_stall_when_far_behind_a_rival_who_never_ends_the_game():
    end = played_out(table(hunger=60), [hard, dawdler], Random(1))
    assert RULES.winners(end) == [1]
    assert end.round <= 25


def test_hard_ends_the_game_when_it_is_ahead():
    state = with_village(table(round=8, supply={"rivers": 2}), 1, hunger=4)
    state = play(state, "act tiger 1", "rest", "act raccoon 1", "rest")
    end = played_out(state, [lambda state, rng: STRATEGY.hard(state, rng, looks(300)), dawdler], Random(1))
    assert (end.round, RULES.winners(end)) == (9, [0])


def test_medium_averages_48_points_among_four_and_its_games_differ():
    ends = games([STRATEGY.medium] * 4, 8)
    assert fmean(points for end in ends for points in RULES.scores(end)) >= 48
    assert len(set(ends)) == len(ends)


@pytest.mark.parametrize(("better", "worse"), [(STRATEGY.medium, STRATEGY.easy), (hard, STRATEGY.medium)])
def test_each_level_beats_the_one_below(better, worse):
    wins = [RULES.winners(end) == [0] for end in games([better, worse], 15)]
    wins += [RULES.winners(end) == [1] for end in games([worse, better], 15)]
    assert fmean(wins) >= 0.7


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hard_and_the_coach_cope_with_any_position_and_no_time(players):
    for state, _ in random_steps(players, seed=players):
        assert STRATEGY.hard(state, Random(0), Deadline(0)) in RULES.legal(state)
        moves, chances = zip(*STRATEGY.rate(state, Random(0), looks(4)), strict=True)
        assert sorted(moves, key=str) == sorted(RULES.legal(state), key=str)
        assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)
        assert sum(STRATEGY.win_chances(state)) == pytest.approx(1)


def test_the_coach_sees_that_starving_is_a_mistake():
    state = table(round=3, food=0, awake=3)
    rated = dict(STRATEGY.rate(state, Random(0), looks(60)))
    assert rated[Act(TIGER, 3)] > rated[Act(RACCOON, 1)]


def test_hunger_markers_lower_the_chance_to_win():
    chances = [STRATEGY.win_chances(table(3, hunger=markers))[0] for markers in (0, 1, 3, 400)]
    assert chances == sorted(set(chances), reverse=True)


def test_the_review_finds_no_place_better_than_the_hints():
    state = play(RULES.start(2, {}), "act beaver 2")
    assert STRATEGY.rate(state, Random(1), looks(200))[0][0] == hard(state, Random(1))


def laid(aim, pieces):
    plot = plot_of(table(2).villages[0].land)
    for piece in pieces:
        _, plot = plot.grown(piece == "r", aim)
    return plot


def test_land_is_laid_for_water_early_and_for_points_at_the_last():
    assert [aim_for(*left) for left in [(20, 20, 9), (20, 3, 9), (20, 0, 9)]] == [WATER, BOTH, POINTS]
    assert laid(WATER, "frfrffrf").watered > laid(POINTS, "frfrffrf").watered
    assert laid(WATER, "fffrrr").points < laid(POINTS, "fffrrr").points
