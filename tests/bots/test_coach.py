"""Every word of the coach is held against the rules, and positions in which it once said something false."""

from functools import cache
from itertools import product
from pathlib import Path

import pytest

from game.bots.report import report
from game.bots.review import Analysis, judge
from game.core.judging.claims import Claim
from game.core.strategy import Deadline
from game.registry import GAMES, rules_for, strategy_for
from game.storage.record import read_record
from game.zooloretto.strategy import wording
from game.zooloretto.strategy.needs import Need, Use
from game.zooloretto.strategy.reasons import Kind
from tests.bots import fact_check
from tests.bots.coached import checked_hint, checked_moment, choices, game_of, hint_at

ZOO, JUNGLE = "zooloretto", "jungle-rumble"


@cache
def sample(game):
    return read_record(Path(__file__).parents[1] / "samples" / f"{game}-coach.jsonl", rules_for).whole()


def said(game, at, steps=300):
    hint = hint_at(sample(game), at, Deadline.counted(steps))
    checked_hint(sample(game), at, hint)
    return str(hint.text)


def judged(at, steps=300):
    log = sample(ZOO)
    return judge(ZOO, log.states[at], at, [log.moves[at]], log.header.names, Deadline.counted(steps))


@cache
def reviewed(game):
    """Searches count their steps, so that it is the same on any machine."""
    analysis = Analysis(sample(game))
    analysis._weigh_draws = tuple  # Luck is slow to work out, and makes no claim.
    analysis.turns = analysis.turns[-70:]
    tasks, result = analysis.tasks(), None
    with pytest.raises(StopIteration):
        while True:
            task = tasks.send(result)
            result = task.run(Deadline.counted(300 if task.run.args[2:3] == (348,) else 0))
    return analysis


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_is_true_and_its_claims_account_for_most_of_the_difference(game):
    strategy, used, asked, answered = strategy_for(game), set(), 0, 0
    for log in (game_of(game, seed) for seed in range(3)):
        for at in choices(log)[::3]:
            hint = hint_at(log, at, Deadline.counted(3))
            claims = checked_hint(log, at, hint)
            used, asked, answered = used | set(claims), asked + 1, answered + bool(claims)
            if claims and not set(claims) & set(fact_check.ENDINGS):
                assert sum(claim.worth for claim in hint.reason.claims) > strategy.gap(*hint.lines) / 2 > 0
                assert all(move in log.rules.legal(state) for state, move in hint.reason.shown)
    assert answered > 0.65 * asked and len(used) >= 12


@pytest.mark.parametrize("game", GAMES)
def test_every_moment_of_a_review_is_true(game):
    analysis, seats = reviewed(game), range(len(sample(game).header.seats))
    moments = [moment for seat in seats for moment in report(analysis, seat).moments]
    assert sum(bool(checked_moment(analysis, moment)) for moment in moments) >= 4


def test_the_fact_check_refuses_a_wrong_number_and_the_moves_exchanged():
    log = sample(JUNGLE)
    hint = hint_at(log, 12, Deadline.counted(20))
    text, lines = str(hint.text), [line.moves for line in hint.lines]
    for words, moves in (text.replace("2", "3"), lines), (text, lines[::-1]):
        with pytest.raises(fact_check.FalseWordError):
            fact_check.check_hint(log.rules, log.states[12], log.header.names, words, moves)


def test_a_forced_move_is_never_the_turning_point():
    log = sample(ZOO)
    analysis = Analysis(log)
    analysis.chances = [(0.56, 0.22, 0.22)] * 299 + [(0.41, 0.22, 0.37)] * (len(log.states) - 299)
    (turn,) = report(analysis, 0).moments
    assert turn.number == 296 and str(turn.story).startswith("Ann chose to draw a tile, and the tile left no choice.")


def test_a_forced_win_is_called_one_in_the_hint_and_in_the_review():
    win = "you can then win, 31 to 23, and nobody can stop you"
    analysis = reviewed(ZOO)
    assert win in said(ZOO, 348)
    assert analysis.chances[348][0] == 1
    assert any(moment.number == 348 and win in str(moment.story) for moment in report(analysis, 0).moments)


def test_a_loss_is_not_given_as_a_reason():
    assert "2 points" not in said(ZOO, 310)


def test_a_tile_that_nobody_has_room_for_is_no_prize():
    assert said(ZOO, 163).endswith("the two are close")


def test_nobody_wants_a_truck_for_their_barn():
    assert "Bob" not in said(ZOO, 121)


@pytest.mark.parametrize("steps", [0, 50, 300])
def test_two_enclosures_that_are_tied_are_said_to_be(steps):
    text = said(ZOO, 20, steps)
    assert text.endswith(("about as good", "the two are close")) and "rather than enclosure" not in text


def test_coins_that_are_kept_are_not_gained_and_the_other_move_is_named():
    log, decision = sample(ZOO), judged(189)
    analysis = Analysis(log)
    analysis.finest = lambda seat: decision
    (best,) = report(analysis, 0).moments
    assert "draw a tile rather than buy the male kangaroo from Bob for enclosure 4: you keep 2 coins" in str(best.story)


def test_one_otherwise_serves_two_harms():
    log = game_of(ZOO, 1)
    hint = hint_at(log, 146, Deadline.counted(1))
    assert len(checked_hint(log, 146, hint)) == 2
    assert "otherwise the flamingo goes to your barn, which costs 2 points, and you leave the round" in str(hint.text)


def test_no_pair_of_claims_says_otherwise_twice_or_loses_a_word():
    state, pair = sample(ZOO).states[0], (Need(Use.JOINS, "panda", 0), Need(Use.NEW_HERD, "zebra", 1))
    about = dict.fromkeys([Kind.FILLS, Kind.BREEDS, Kind.GROWS, Kind.STAYS_EMPTY], (0, "panda"))
    about |= dict.fromkeys([Kind.NOT_STORED, Kind.CLEARED, Kind.STALL], ("popcorn",))
    about |= dict.fromkeys([Kind.ROOM, Kind.NEARER], ("panda", 3)) | dict.fromkeys([Kind.COINS, Kind.POINTS], ())
    about |= dict.fromkeys([Kind.OFFER, Kind.TOGETHER, Kind.SPOILED], pair)
    about |= {Kind.OPENS: (3,), Kind.MAY_IMPROVE: (9, 2), Kind.MAY_SPOIL: (9,)}
    claims = [Claim(kind, int(kind is Kind.OFFER), 1, about[kind]) for kind in Kind]
    claims += [Claim(kind, 1, 1, pair) for kind in (Kind.TOGETHER, Kind.SPOILED)]

    def words(*claims):
        return str(wording.reason(state, [], claims, ["Ann", "Bob"]))

    for first, second in product(claims, repeat=2):
        assert sorted(fact_check.clauses_of(words(first, second))) == sorted([words(first), words(second)])


def test_a_river_is_praised_for_what_it_waters():
    assert "you gain 2 watered fields, not 1" in said(JUNGLE, 12)


def test_a_tie_is_not_called_a_lead():
    assert said(JUNGLE, 104).endswith("you can sell for 2 points this turn, not 0")


def test_no_room_is_made_for_rivers_that_cannot_follow():
    log = sample(JUNGLE)
    assert said(JUNGLE, 136).endswith("the two are close")
    assert "rivers" not in " ".join(map(str, log.rules.consequences(log.states[136], log.moves[136])))
