from random import Random

import pytest

from game.bots.ratings import BOT_RATINGS, NEWCOMER, Ratings
from game.core.header import Seat
from game.storage.statistics import Place


def played(*results, winners=None):
    """Each result is a name or a rung, and a score."""
    best = max(score for _, score in results)
    return [
        Place(who, who if who.isdigit() else "human", score, seat in winners if winners else score == best)
        for seat, (who, score) in enumerate(results)
    ]


def rating_after(*results, **more):
    return Ratings([played(*results, **more)]).rating("Ada")


def test_a_win_counts_for_more_against_a_higher_rung():
    wins = [rating_after(("Ada", 9), (rung, 1)) for rung in "149"]
    assert rating_after(("Ada", 1), ("4", 9)) < NEWCOMER < wins[0] < wins[1] < wins[2]


def test_each_place_at_a_full_table_counts():
    places = [rating_after(("Ada", score), ("3", 10), ("3", 20), ("Bo", 30)) for score in (5, 15, 25, 35)]
    assert places == sorted(set(places))


def test_a_tie_that_the_rules_break_is_a_win():
    assert rating_after(("Ada", 9), ("3", 9), winners=(0,)) > rating_after(("Ada", 9), ("3", 9))


@pytest.mark.parametrize("true_rung", [1, 5, 8])
def test_playing_the_suggested_rung_soon_finds_ones_level(true_rung):
    rng, games = Random(1), []
    for _ in range(25):
        rung = Ratings(games).even_rung(["Ada"])
        wins = rng.random() < 1 / (1 + 3 ** (int(rung) - true_rung))
        games.append(played(("Ada", int(wins)), (rung, int(not wins))))
    ratings = Ratings(games)
    assert ratings.rating("Ada") == pytest.approx(BOT_RATINGS[str(true_rung)], abs=250)
    assert ratings.levels_of([Seat("Adele", person="Ada"), Seat("Rex", "10")]) == [ratings.even_rung(["Ada"]), "10"]
