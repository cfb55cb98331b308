"""What every game's rules must do. A new game passes this by being in the registry and having golden games."""

import gzip
import json
import os
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import IllegalMoveError, InputError, MalformedMoveError
from game.core.rules import CHANCE
from game.registry import GAMES, rules_for

ROOT = Path(__file__).parents[1]
GOLDEN = {game: sorted((ROOT / "tests" / "golden").glob(f"{game}-*.jsonl")) for game in GAMES}
TABLES = [(game, players) for game in GAMES for players in rules_for(game).player_counts]
NAMES = ["Ada", "小明", "{player}", "<b>Di</b>", "%s"]
MOST_MOVES = 20_000

each_game = pytest.mark.parametrize("game", GAMES)
each_table = pytest.mark.parametrize(("game", "players"), TABLES)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


@cache
def golden_game(path):
    """Each position with the move made there, which is None at the end."""
    header, *lines = json_lines(path.read_text(encoding="utf-8"))
    rules = rules_for(header["game"])
    state, steps = rules.start(len(header["players"]), header.get("options", {})), []
    for line in lines:
        steps.append((state, rules.parse(line["move"])))
        rules.check(*steps[-1])
        state = rules.apply(*steps[-1])
    return [*steps, (state, None)]


@cache
def random_game(game, players, seed):
    rules, rng = rules_for(game), Random(seed)
    state, steps = rules.start(players, rules.complete_options(players, {}, rng)), []
    while (turn := rules.turn(state)) is not None:
        assert len(steps) < MOST_MOVES
        if turn == CHANCE:
            move = rng.choices(*zip(*rules.chances(state), strict=True))[0]
        else:
            move = rng.choice(rules.legal(state))
        steps.append((state, move))
        state = rules.apply(state, move)
    return [*steps, (state, None)]


def positions(game, players, count):
    """A fixed sample from random games, and from the golden ones, which reach richer positions."""
    games = [random_game(game, players, seed) for seed in range(3)]
    games += [golden_game(path) for path in GOLDEN[game] if f"-{players}p-" in path.name]
    steps = [step for steps in games for step in steps[:-1]]
    return Random(count).sample(steps, min(count, len(steps)))


@each_game
def test_there_are_golden_games(game):
    assert len(GOLDEN[game]) >= 10


@pytest.mark.parametrize(("game", "path"), [pytest.param(g, p, id=p.stem) for g in GAMES for p in GOLDEN[g]])
def test_golden_trace(game, path):
    rules = rules_for(game)
    trace = json_lines(gzip.decompress(path.with_suffix(".trace.gz").read_bytes()).decode())
    for number, ((state, _), expected) in enumerate(zip(golden_game(path), trace, strict=True)):
        turn = rules.turn(state)
        line = {"legal": sorted(map(rules.format, rules.legal(state))), "scores": list(rules.scores(state))}
        if turn is None:
            line |= {"turn": None, "winners": [seat + 1 for seat in rules.winners(state)]}
        else:
            line["turn"] = "chance" if turn == CHANCE else turn + 1
        assert line == expected, f"after {number} moves"


@each_table
def test_there_is_a_legal_move_until_the_end_and_none_after(game, players):
    rules = rules_for(game)
    for seed in range(8):
        *steps, (end, _) = random_game(game, players, seed)
        for state, _ in steps:
            legal = rules.legal(state)
            assert 0 < len(legal) == len(set(legal))
            assert rules.turn(state) in (CHANCE, *range(players))
        assert not rules.legal(end)
        scores = rules.scores(end)
        assert {scores[seat] for seat in rules.winners(end)} == {max(scores)}
        assert (rules.tie_break(end, NAMES) is None) == (list(scores).count(max(scores)) == 1)
        assert rules.why_not(end, steps[-1][1]) is not None
        with pytest.raises(IllegalMoveError, match="over"):
            rules.check(end, steps[-1][1])


@each_table
def test_chances_weigh_the_legal_outcomes(game, players):
    rules = rules_for(game)
    for state, _ in positions(game, players, 300):
        outcomes = [move for move, weight in rules.chances(state) if weight > 0]
        assert outcomes == (list(rules.legal(state)) if rules.turn(state) == CHANCE else [])


@each_table
def test_moves_survive_text_and_back(game, players):
    rules = rules_for(game)
    for move in {move for state, _ in positions(game, players, 400) for move in rules.legal(state)}:
        text = rules.format(move)
        assert rules.parse(text) == move
        assert rules.format(rules.parse("  " + text.upper().replace(" ", " \t ") + " ")) == text


@each_table
def test_why_not_agrees_with_legal(game, players):
    rules, rng = rules_for(game), Random(1)
    everywhere = [step for count in rules.player_counts for step in positions(game, count, 400)]
    known = sorted({move for state, _ in everywhere for move in rules.legal(state)}, key=rules.format)
    for state, _ in positions(game, players, 120):
        legal = set(rules.legal(state))
        for move in (*legal, *rng.sample(known, min(200, len(known)))):
            reason = rules.why_not(state, move)
            assert (reason is None) == (move in legal), rules.format(move)
            assert reason is None or str(reason)


@each_game
@given(data=st.data())
def test_any_words_are_malformed_or_judged(game, data):
    rules = rules_for(game)
    state, move = data.draw(st.sampled_from(golden_game(GOLDEN[game][0])[:-1]))
    words = rules.format(move).split()
    odd = st.sampled_from(["", "0", "-1", "7", "99", "9" * 5000, "²", "١", "barn", "coin", "{x}", "1 1"]) | st.text()
    words[data.draw(st.integers(0, len(words) - 1))] = data.draw(odd)
    try:
        changed = rules.parse(" ".join(words))
    except MalformedMoveError as error:
        assert 0 < len(str(error)) < 300
    else:
        assert (rules.why_not(state, changed) is None) == (changed in rules.legal(state))


@each_game
def test_other_player_counts_are_refused(game):
    rules = rules_for(game)
    for players in (0, rules.player_counts[0] - 1, rules.player_counts[-1] + 1):
        with pytest.raises(InputError, match="players"):
            rules.start(players, {})
        with pytest.raises(InputError, match="players"):
            rules.complete_options(players, {}, Random(1))


@each_table
def test_score_items_add_up(game, players):
    rules = rules_for(game)
    for state, _ in [*positions(game, players, 100), random_game(game, players, 0)[-1]]:
        sheets = [rules.score_items(state, seat) for seat in range(players)]
        assert [sum(item.points for item in sheet) for sheet in sheets] == list(rules.scores(state))
        assert len({tuple(str(item.label) for item in sheet) for sheet in sheets}) == 1
    assert all((ROOT / "assets" / "art" / f"{item.icon}.svg").is_file() for item in sheets[0])


@each_table
def test_events_do_not_change_the_result(game, players):
    rules, events = rules_for(game), []
    for state, move in positions(game, players, 1000):
        assert rules.apply(state, move, events) == rules.apply(state, move)
    assert events


@each_table
def test_states_and_moves_can_be_pickled_and_hashed(game, players):
    rules = rules_for(game)
    for step in positions(game, players, 60):
        copy = pickle.loads(pickle.dumps(step))
        assert copy == step
        assert hash(copy) == hash(step)
        assert list(rules.legal(copy[0])) == list(rules.legal(step[0]))
        assert rules.apply(*copy) == rules.apply(*step)


@each_table
def test_moves_can_be_put_into_words(game, players):
    rules, log = rules_for(game), []
    for state, move in positions(game, players, 300):
        lines = [line.sentence() for line in rules.narrate(state, move, NAMES)]
        advice = [str(rules.describe(state, move, NAMES)), *map(str, rules.consequences(state, move))]
        assert all(lines + advice)
        assert not any("{" in line.replace("{player}", "") for line in lines + advice)
        log += lines
    assert all(any(name in line for line in log) for name in NAMES[:players])


PLAY_EVERY_GAME = """
from random import Random
from game.bots.selfplay import bot, play_out
from game.registry import GAMES, rules_for

for game in GAMES:
    rules, rng = rules_for(game), Random(5)
    start = rules.start(3, rules.complete_options(3, {}, rng))
    moves, end = play_out(rules, start, [bot(game, level, rng, 0) for level in ("random", "easy", "medium")], rng)
    print(game, *map(rules.format, moves), rules.scores(end))
"""


def test_the_same_seed_gives_the_same_games_under_any_hash_seed():
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", PLAY_EVERY_GAME], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        for seed in ("0", "1", "4242")
    }
    assert len(outputs) == 1
    assert [line.split()[0] for line in outputs.pop().splitlines()] == list(GAMES)
