"""Head starts and the short game: the rules, records, flags, bots and ratings."""

import json
import subprocess
import sys
from hashlib import sha256
from itertools import pairwise, product
from pathlib import Path
from random import Random

import pytest

from game.bots.ratings import BOT_RATINGS, NEWCOMER, Ratings, ratings_of
from game.bots.selfplay import bot, play_out
from game.commands import simulate
from game.commands.arguments import parse
from game.core.errors import InputError
from game.core.header import Header, Seat
from game.core.judging.claims import Claim
from game.core.log import Log
from game.core.strategy import Deadline
from game.registry import GAMES, rules_for, strategy_for
from game.solo.deals import code_of
from game.storage.home import Home
from game.storage.record import encode_record, parse_record, read_record
from game.storage.statistics import Place
from game.ui.house_rules import note_under_scores
from game.zooloretto.strategy import wording
from game.zooloretto.strategy.reasons import Kind
from tests.bots.coached import NAMES, checked_hint, choices, hint_at
from tests.missing import skip_outside_ci
from tests.releases import extract_release

TABLES = [(game, players) for game in GAMES for players in rules_for(game).player_counts]


def new_log(game, steps, short=False):
    rules = rules_for(game)
    options = rules.complete_options(len(steps), {"head-start": list(steps), "short": short}, Random(0))
    return Log(rules, Header.new(game, list(map(Seat, NAMES[: len(steps)])), options))


def played_out(log, level="3", seed=0):
    rng = Random(seed)
    players = [bot(log.header.game, level, rng, 0)] * len(log.header.seats)
    for move in play_out(log.rules, log.state, players, rng).moves:
        log.play(move)
    return log


def holdings(state, seat):
    if hasattr(state, "villages"):
        village = state.villages[seat]
        assert village.land.watered == len(village.land.fields) == len(village.land.rivers) + 1
        return [village.food, village.gold, village.land.watered]
    enclosures, _, coins = state.zoos[seat]
    animals, stalls = (sum(len(each[part]) for each in enclosures) for part in (1, 2))
    return [coins, animals, stalls, len(enclosures), state.extra_points[seat]]


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_each_step_gives_more_and_just_what_the_lobby_says(game, players, short):
    states = [new_log(game, [0, steps, 0, 0, 0][:players], short).state for steps in range(6)]
    own = [holdings(state, 1) for state in states]
    for fewer, more in pairwise(own):
        assert fewer != more and all(a <= b for a, b in zip(fewer, more, strict=True))
    for steps, state in enumerate(states):
        gifts = rules_for(game).head_starts.gifts(players, {"short": short}, steps)
        assert [gift.amount for gift in gifts] == [b - a for a, b in zip(own[0], own[steps], strict=True) if b > a]
        assert holdings(state, 0) == holdings(states[0], 0)


def test_the_start_positions_are_those_that_records_were_played_from():
    """A change to any of them would make saved games replay differently."""
    starts = []
    for (game, players), steps, short in product(TABLES, range(6), (False, True)):
        state = new_log(game, [steps] * players, short).state
        starts += [state.bag if game == "zooloretto" else state.supply, *(holdings(state, n) for n in range(players))]
    assert sha256(json.dumps(starts).encode()).hexdigest()[:12] == "06f6c1f0fb7c"


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_short_game_takes_about_half_the_moves(game, players):
    full, short = (
        sum(len(played_out(new_log(game, [0] * players, short), "medium", seed).moves) for seed in range(2))
        for short in (False, True)
    )
    assert 0.35 < short / full < 0.7


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_both_replays_adds_up_and_is_coached_truly(game):
    log = played_out(new_log(game, [0, 5], short=True))
    again, rules = parse_record(encode_record(log), rules_for).whole(), log.rules
    assert again.finished and again.state == log.state
    assert [sum(item.points for item in rules.score_items(log.state, seat)) for seat in (0, 1)] == rules.scores(
        log.state
    )
    assert str(note_under_scores(log, NAMES)).endswith("House rule: Short game. Head start: 5 steps for Bob.")
    for at in choices(log)[::8]:
        checked_hint(log, at, hint_at(log, at, Deadline.counted(10)))


def test_points_from_a_head_start_decide_the_winner_and_the_chances():
    rules, chances = rules_for("zooloretto"), strategy_for("zooloretto").win_chances
    level = new_log("zooloretto", [0, 0]).state
    ahead = level._replace(extra_points=(0, 4))
    assert (rules.winners(level), rules.winners(ahead), rules.tie_break(ahead, NAMES)) == ([0, 1], [1], None)
    assert chances(ahead)[1] > chances(level)[1] + 0.1


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_chances_to_win_allow_for_a_head_start(game, short):
    none, three = (strategy_for(game).chances_among(new_log(game, [n, 0], short).state, ["3", "6"])[0] for n in (0, 3))
    assert none < 0.25 and none + 0.1 < three < 0.8


@pytest.mark.parametrize("level", ["1", "4", "9"])
def test_a_zoo_that_is_far_behind_does_not_drag_the_game_out(level):
    rules, rng = rules_for("zooloretto"), Random(1)
    state = new_log("zooloretto", [0, 0], short=True).state._replace(extra_points=(0, 30))
    moves = play_out(rules, state, [bot("zooloretto", each, rng, 0) for each in (level, "3")], rng).moves
    assert len(moves) < 160  # The usual is 136.


@pytest.mark.parametrize("game", GAMES)
def test_the_published_rules_leave_no_trace_of_them(game):
    header = new_log(game, [0, 0]).header
    assert header.fields["format"] == 1 and set(header.options) <= {"species"}


@pytest.mark.parametrize("steps", [3, "3,0", [3], [0, 0, 0], [6, 0], [-1, 0], [1.5, 0], [True, 0], [None, 0], None])
def test_a_record_with_absurd_head_starts_is_refused(steps):
    header = {"format": 1.1, "game": "jungle-rumble", "players": ["A", "B"], "options": {"head-start": steps}}
    with pytest.raises(InputError, match=r'"head-start" must be a list of 2 whole numbers from 0 to 5'):
        parse_record(json.dumps(header).encode(), rules_for)


def test_a_switch_is_true_or_false():
    with pytest.raises(InputError, match='"short" must be true or false'):
        rules_for("jungle-rumble").start(2, {"short": "no"})


@pytest.mark.parametrize(
    ("game", "scores", "code"),
    [
        ("zooloretto", [28, 23, 17], "WKH4 G7ET NYE8 7J85 FDQN NB0R 2EX5 6NJJ 8SKP 5GTT1"),
        ("jungle-rumble", [40, 36, 33], "HAH12 6H4XF NQDR2"),
    ],
)
def test_a_stored_game_with_both_house_rules_keeps_its_scores_and_its_code(game, scores, code):
    log = read_record(Path(__file__).parent / "samples" / f"record-format-1.1-{game}.jsonl", rules_for).whole()
    assert log.finished and list(log.rules.scores(log.state)) == scores and code_of(log) == code


def test_the_last_release_refuses_a_record_that_it_would_misread(tmp_path):
    try:
        old = extract_release("2.0.0", tmp_path / "old")
    except LookupError as error:
        skip_outside_ci(str(error))
    record = tmp_path / "game.jsonl"
    record.write_bytes(encode_record(new_log("jungle-rumble", [2, 0])))
    done = subprocess.run(
        [sys.executable, old / "main.py", "replay", record], capture_output=True, text=True, check=False
    )
    assert done.returncode and "format 1.1 is newer" in done.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--head-start 3", "needs 2 numbers, one for each of --seats, not 1"),
        ("--head-start 0,0,0", "needs 2 numbers, one for each of --seats, not 3"),
        ("--head-start 6,0", "6. is not a whole number from 0 to 5"),
        ("--head-start 1,", "is not a whole number from 0 to 5"),
        ("--head-start 1,x", "x. is not a whole number from 0 to 5"),
    ],
)
def test_bad_flags_are_refused(flags, cause):
    with pytest.raises(InputError, match=cause):
        parse(f"play zooloretto --seats human,3 {flags}".split())


def test_a_resumed_game_keeps_its_own():
    with pytest.raises(InputError, match=r"leave out .* --head-start"):
        parse(["host", "--resume", "a.jsonl", "--head-start", "1,0"])


def test_in_simulate_a_head_start_goes_round_with_its_bot(tmp_path):
    flags = "simulate zooloretto --seats 1,2,random --head-start 5,2,0 --short --games 3 --seed 1 --records"
    assert simulate.run(parse([*flags.split(), str(tmp_path)])) == 0
    headers = [read_record(path, rules_for).whole().header for path in sorted(tmp_path.glob("zoo*.jsonl"))]
    assert [header.seats[0].kind for header in headers] == ["1", "random", "2"]
    assert len({tuple(header.options["species"]) for header in headers}) > 1
    for header in headers:
        assert {seat.kind: seat.head_start for seat in header.seats} == {"1": 5, "2": 2, "random": 0}
        assert header.options["short"] and header.fields["format"] == 1.1


def rating_after_a_win(rung, own=0, its=0, short=False, worth=None):
    result = [Place("Ada", "human", 9, True, False, own, short), Place("Bot", rung, 1, False, False, its, short)]
    return Ratings([result], worth=worth).rating("Ada")


def test_ratings_count_a_step_as_a_rung_and_a_short_game_for_less():
    assert rating_after_a_win("6", own=3) == rating_after_a_win("3") == rating_after_a_win("1", its=2)
    assert NEWCOMER < rating_after_a_win("3", short=True) < rating_after_a_win("3")


def test_what_make_it_even_proposes():
    ratings, child, parent = Ratings([]), Seat("Kid", person="kid"), Seat("Mum", person="mum")
    ratings.worked.histories |= {"kid": [BOT_RATINGS["3"]], "mum": [BOT_RATINGS["6"] + 60]}
    assert ratings.even_steps([child, parent, Seat("", "open"), Seat("", "4")]) == (3, 0, 0, 2)
    assert ratings.even_steps([child, parent, Seat("", "10")]) == (5, 2, 0)
    assert ratings.even_steps([Seat("", "3"), Seat("", "6")]) == (3, 0)
    assert ratings.even_rung(["kid"], [2]) == "5"


@pytest.mark.parametrize(
    ("game", "rungs", "steps"),
    [
        ("jungle-rumble", "14", (5, 0)),
        ("jungle-rumble", "69", (3, 0)),
        ("jungle-rumble", "6969", (4, 0, 4, 0)),
        ("zooloretto", "14", (4, 0)),
        ("zooloretto", "69", (2, 0)),
        *((game, "36363"[:players], (3, 0, 3, 0, 3)[:players]) for game, players in TABLES),
    ],
)
def test_a_step_is_worth_more_at_some_levels_and_tables(game, rungs, steps):
    assert ratings_of(Home(), game).even_steps([Seat("", rung) for rung in rungs]) == steps


def test_ratings_allow_for_what_a_step_is_worth():
    worth = {2: (0.5, 0.5, 2)}
    assert rating_after_a_win("1", its=4, worth=worth) == rating_after_a_win("3")
    assert rating_after_a_win("6", its=1, worth=worth) == rating_after_a_win("8")
    assert rating_after_a_win("4", own=2, worth=worth) == rating_after_a_win("3")
    assert rating_after_a_win("3", worth=worth) == rating_after_a_win("3")
    assert Ratings([], worth=worth).even_rung(["newcomer"], [3]) == "4"


def test_a_score_that_the_coach_names_includes_the_head_start():
    state = new_log("zooloretto", [0, 0]).state._replace(extra_points=(4, 0))
    said = wording.reason(state, [], [Claim(Kind.POINTS, 0, 3.0, (), 12, 9)], NAMES)
    assert str(said) == "your score is then 16, not 13"
