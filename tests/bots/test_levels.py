"""Rungs wherever a level is taken, and the old levels as they were."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.bots import levels
from game.bots.selfplay import bot, play_out
from game.core.assets import ASSETS
from game.core.header import Header, Seat, with_usual_names
from game.core.judging.chances import win_shares
from game.core.strategy import LEVELS, RUNGS, Deadline, Strategy
from game.registry import GAMES, rules_for, strategy_for

ROOT = Path(__file__).parents[2]


def simulated(root, folder, game, seats, games=2):
    """Each record's lines."""
    flags = ["--seats", seats, "--games", str(games), "--seed", "7", "--records", folder]
    subprocess.run([sys.executable, root / "main.py", "simulate", game, *flags], check=True, capture_output=True)
    return [list(map(json.loads, path.read_text().splitlines())) for path in sorted(folder.iterdir())]


@pytest.mark.parametrize("game", GAMES)
def test_easy_and_medium_make_the_moves_of_the_first_release(game, first_release, tmp_path):
    old, new = (simulated(root, tmp_path / root.name, game, "easy,medium,medium") for root in (first_release, ROOT))
    assert [record[1:] for record in new] == [record[1:] for record in old]
    assert len(new) == 2 and len(new[0]) > 100


def test_the_first_release_reads_a_record_of_rungs(first_release, tmp_path):
    (record,) = simulated(ROOT, tmp_path / "records", "zooloretto", "1,4", games=1)
    assert record[0]["seats"] == [{"kind": "easy", "rung": 1}, {"kind": "medium", "rung": 4}]
    replay = [sys.executable, first_release / "main.py", "replay", *(tmp_path / "records").iterdir()]
    assert subprocess.run(replay, capture_output=True).returncode == 0


@pytest.mark.parametrize("rung", RUNGS)
def test_a_rung_is_stored_beside_an_old_level_and_has_a_face(rung):
    header = Header.new("zooloretto", [Seat("Ada"), Seat("Bot", rung, "blue")], {})
    stored = json.loads(json.dumps(header.fields))
    assert stored["seats"][1]["kind"] in LEVELS
    assert [seat.kind for seat in Header(stored).seats] == ["human", rung]
    assert (ASSETS / "art" / f"{levels.face_of(rung)}.svg").is_file()


@pytest.mark.parametrize("rung", [9, 0, 11, True, None, [4], 4.5])
def test_a_rung_that_does_not_fit_its_level_is_skipped(rung):
    fields = {"format": 1, "game": "zooloretto", "players": ["A"], "seats": [{"kind": "medium", "rung": rung}]}
    assert Header(fields).seats[0].kind == "medium"


def test_bots_of_one_rung_get_names_of_their_own():
    seats = [Seat("", "1"), Seat("pip 2"), Seat("", "1"), Seat("", "2"), Seat("")]
    assert [seat.name for seat in with_usual_names(seats)] == ["Pip", "pip 2", "Pip 3", "Hops", "Player 5"]


def no_clock():
    raise AssertionError("the time was asked")


def test_the_seed_fixes_a_rung_and_the_clock_does_not_matter(log):
    game, broken = log.header.game, Deadline(0)
    broken.passed = no_clock
    states = [state for state in log.states[:-1:23] if log.rules.turn(state) >= 0]
    for rung in RUNGS[:-1]:
        moves = [levels.choose(game, state, rung, Random(3), Deadline(0)) for state in states]
        assert moves == [levels.choose(game, state, rung, Random(3), broken) for state in states]
        assert all(move in log.rules.legal(state) for state, move in zip(states, moves, strict=True))


def share_won(game, upper, lower, games):
    rules, wins = rules_for(game), 0
    for number in range(games):
        rng, seat = Random(number), number % 2
        players = [bot(game, level, rng, 0) for level in ((lower, upper) if seat else (upper, lower))]
        wins += win_shares(
            rules, play_out(rules, rules.start(2, rules.complete_options(2, {}, rng)), players, rng).end
        )[seat]
    return wins / games


def test_a_game_written_for_the_first_release_gets_a_ladder(monkeypatch):
    real = strategy_for("zooloretto")
    old = {name: staticmethod(getattr(real, name)) for name in ("easy", "medium", "hard", "rate", "win_chances")}
    strategy = type("Old", (Strategy,), old)()
    monkeypatch.setattr(levels, "strategy_for", lambda game: strategy)
    for upper, lower in ("1", "random"), ("easy", "1"), ("5", "2"):
        assert share_won("zooloretto", upper, lower, 10) >= 0.7
    assert share_won("zooloretto", "9", "4", 2) == 1
