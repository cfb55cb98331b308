"""Searches here run on a clock that ticks when it is read, so they do the same on any machine."""

from itertools import count
from random import Random
from statistics import fmean

import pytest

from game.core.rules import CHANCE
from game.core.strategy import Deadline
from game.zooloretto.rules import RULES
from game.zooloretto.scoring import zoo_points
from game.zooloretto.strategy import STRATEGY
from game.zooloretto.strategy.simple import rough_worth
from tests.zooloretto.positions import play, table, walk, zoo

each_count = pytest.mark.parametrize("players", [2, 3, 4, 5])
LAST_ROUND = {"monkey": 6, "kangaroo": 6}


def ticks(number):
    return Deadline(number, count().__next__)


def hard(state, steps=300):
    return RULES.format(STRATEGY.hard(state, Random(1), ticks(steps)))


def end_of(players, seed, *bots):
    *_, last = walk(players, seed, lambda state, rng: bots[(state.seat + seed) % len(bots)](state, rng))
    return RULES.apply(*last)


def first_bots_wins(games, *bots):
    return sum(RULES.winners(end_of(2, seed, *bots)) == [seed % 2] for seed in range(games))


@each_count
def test_every_answer_is_sound_in_any_position(players):
    def erratic(state, rng):
        return rng.choice([STRATEGY.medium(state, rng), rng.choice(RULES.legal(state))])

    for number, (state, _) in enumerate(walk(players, 1, erratic)):
        if number % 4:
            continue
        chances = STRATEGY.win_chances(state)
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)
        if RULES.turn(state) == CHANCE:
            continue
        legal, rng = RULES.legal(state), Random(number)
        assert STRATEGY.easy(state, rng) in legal
        assert STRATEGY.hard(state, rng, ticks(number % 40)) in legal
        moves, values = zip(*STRATEGY.rate(state, rng, ticks(0)), strict=True)
        assert sorted(moves, key=RULES.format) == sorted(legal, key=RULES.format)
        assert list(values) == sorted(values, reverse=True)
        assert 0 <= values[-1] <= values[0] <= 1


@pytest.mark.parametrize(("players", "floor"), [(2, 31), (4, 20)])
def test_medium_reaches_its_floor(players, floor):
    assert fmean(fmean(RULES.scores(end_of(players, seed, STRATEGY.medium))) for seed in range(20)) >= floor


def test_each_level_beats_the_one_below():
    assert first_bots_wins(10, STRATEGY.easy, lambda state, rng: rng.choice(RULES.legal(state))) >= 9
    assert first_bots_wins(30, STRATEGY.medium, STRATEGY.easy) >= 21
    assert first_bots_wins(12, lambda state, rng: STRATEGY.hard(state, rng, ticks(3)), STRATEGY.medium) >= 8


def test_easy_does_not_lock_up_an_animal_that_could_join_its_herd():
    state = play(table(zoo("zebra", "panda"), trucks=["panda"]), "take 1")
    assert {RULES.format(STRATEGY.easy(state, Random(seed))) for seed in range(20)} == {"place panda 2"}


def test_hard_stops_as_soon_as_time_is_up():
    clock = count()
    STRATEGY.hard(table(trucks=["panda"]), Random(1), Deadline(50, clock.__next__))
    assert 50 <= next(clock) <= 53


def test_hard_chooses_soundly_with_no_time_at_all():
    state = table(zoo("zebra", "panda panda", "leopard"), trucks=["monkey", "panda panda panda"])
    assert hard(state, steps=0) == "take 2"


def test_hard_takes_no_time_over_a_forced_move():
    clock = count()
    assert RULES.format(STRATEGY.hard(table(), Random(1), Deadline(50, clock.__next__))) == "draw"
    assert next(clock) == 1


def test_hard_spoils_the_truck_that_would_win_for_its_rival():
    own, rival = zoo("zebra " * 4, "leopard " * 5, "kangaroo " * 5), zoo("zebra " * 4, "panda " * 4, "leopard " * 6)
    state = table(own, rival, players=2, trucks=["", "panda", ""], bag=LAST_ROUND)
    assert hard(play(state, "draw", "reveal monkey")) == "load 2"


@pytest.mark.parametrize(("rival", "move"), [(zoo("zebra " * 4), "take 3"), (zoo("", "zebra " * 5), "draw")])
def test_hard_plays_safe_when_ahead_and_gambles_when_behind(rival, move):
    own = zoo("zebra " * 3, "leopard", "panda " * 5, barn="kangaroo drinks")
    trucks, bag = ["", "monkey monkey", "leopard"], {"panda": 1, "monkey": 7}
    assert hard(table(own, rival, players=2, trucks=trucks, taken={0: 1}, bag=bag)) == move


def test_the_chances_see_the_drawn_tile_and_the_result():
    bag = {"panda": 2, "zebra": 2, "monkey": 7}
    state = play(table(zoo("", "panda " * 4), zoo("", "zebra " * 4), players=2, taken={0: 1}, bag=bag), "draw")
    lucky, unlucky = (STRATEGY.win_chances(play(state, f"reveal {tile}"))[0] for tile in ("panda", "zebra"))
    assert lucky > unlucky
    over = play(table(zoo("drinks"), players=2, trucks=["coin", "coin"], bag=LAST_ROUND), "take 1", "take 2")
    assert STRATEGY.win_chances(over) == [1, 0]


def test_with_no_future_a_zoo_is_worth_its_points():
    for built in end_of(5, 1, STRATEGY.easy).zoos:
        assert rough_worth(built._replace(coins=0), 0) == zoo_points(built)


def test_moves_that_come_to_the_same_are_rated_the_same():
    state = play(table(players=5, trucks=("zebra",)), "draw", "reveal panda")
    rated = {RULES.format(move): chance for move, chance in STRATEGY.rate(state, Random(1), ticks(400))}
    assert rated["load 2"] == rated["load 3"] == rated["load 4"] == rated["load 5"] != rated["load 1"]
