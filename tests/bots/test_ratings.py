from random import Random

import pytest

from game.bots.ratings import BOT_RATINGS, NEWCOMER, Ratings
from game.core.header import Seat
from game.storage.library import Summary

GAME = "zooloretto"


def played(when, *results, game=GAME, **more):
    """Each result is a name or a rung, and a score."""
    seats = tuple(Seat(f"Bot {who}", who) if who.isdigit() else Seat(who) for who, _ in results)
    scores = tuple(score for _, score in results)
    more = {"winners": tuple(seat for seat, score in enumerate(scores) if score == max(scores))} | more
    return Summary(f"{when}.jsonl", 1, 1, when, game, str(when), seats, 9, scores, **more)


def rating_after(*results, **more):
    return Ratings([played(1, *results, **more)], GAME).rating("Ada")


def test_a_win_counts_for_more_against_a_higher_rung():
    wins = [rating_after(("Ada", 9), (rung, 1)) for rung in "149"]
    assert rating_after(("Ada", 1), ("4", 9)) < NEWCOMER < wins[0] < wins[1] < wins[2]


def test_each_place_at_a_full_table_counts():
    places = [rating_after(("Ada", score), ("3", 10), ("3", 20), ("Bo", 30)) for score in (5, 15, 25, 35)]
    assert places == sorted(set(places))


def test_a_tie_that_the_rules_break_is_a_win():
    assert rating_after(("Ada", 9), ("3", 9), winners=(0,)) > rating_after(("Ada", 9), ("3", 9))


def test_the_history_is_in_order_of_play_and_counts_each_finished_game_of_its_kind_once():
    won, lost = played(1, ("ADA", 9), ("3", 1)), played(2, ("Ada", 1), ("3", 9))
    others = [played(3, ("Ada", 9), ("9", 1), branched=True), played(4, ("Ada", 9), ("9", 1), game="jungle-rumble")]
    first, second = Ratings([*others, lost, lost, won], GAME).history("ada")
    assert first > max(NEWCOMER, second)


@pytest.mark.parametrize("true_rung", [1, 5, 8])
def test_playing_the_suggested_rung_soon_finds_ones_level(true_rung):
    rng, games = Random(1), []
    for when in range(25):
        rung = Ratings(games, GAME).even_rung(["Ada"])
        wins = rng.random() < 1 / (1 + 3 ** (int(rung) - true_rung))
        games.append(played(when, ("Ada", int(wins)), (rung, int(not wins))))
    ratings = Ratings(games, GAME)
    assert ratings.rating("Ada") == pytest.approx(BOT_RATINGS[str(true_rung)], abs=250)
    assert ratings.levels_of([Seat("ada"), Seat("Rex", "10")]) == [ratings.even_rung(["Ada"]), "10"]
