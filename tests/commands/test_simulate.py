import json
import os
import signal
import time
from functools import partial

import pytest

from game.registry import rules_for
from game.storage.record import read_record


def simulate(menagerie, *words, **variables):
    status, output, errors = menagerie("simulate", *words, "--json", **variables)
    assert (status, errors) == (0, "")
    summary = json.loads(output)
    assert summary.pop("seconds") > 0
    return summary


@pytest.mark.parametrize("game", ["zooloretto", "jungle-rumble"])
def test_the_summary_is_that_of_the_records_with_seats_rotated(menagerie, tmp_path, game):
    summary = simulate(menagerie, game, "--seats", "easy,random,random", "--games", 3, "--records", "out/games")
    logs = [read_record(path, rules_for).whole() for path in sorted(tmp_path.glob("out/games/*"))]
    assert [log.header.names.index("easy 1") for log in logs] == [0, 1, 2]
    assert all(log.finished for log in logs)
    assert (summary["games"], summary["moves"]) == (3, sum(len(log.moves) for log in logs))
    for entrant, name in enumerate(["easy 1", "random 2", "random 3"]):
        scores = [log.rules.scores(log.state)[log.header.names.index(name)] for log in logs]
        assert summary["mean_scores"][entrant] == pytest.approx(sum(scores) / 3)
    assert summary["wins"][0] == max(summary["wins"])


def test_a_shared_win_is_split(menagerie):
    summary = simulate(menagerie, "zooloretto", "--seats", "random,random,random", "--games", 200, "--seed", 1)
    assert sum(summary["wins"]) == pytest.approx(200)
    assert any(wins % 1 for wins in summary["wins"])


@pytest.mark.parametrize("game", ["zooloretto", "jungle-rumble"])
def test_a_seed_fixes_the_games_whatever_the_jobs_and_hashing(menagerie, game):
    words = [game, "--seats", "medium,easy,random", "--games", 2]
    first = simulate(menagerie, *words, "--seed", 5, PYTHONHASHSEED="1")
    assert simulate(menagerie, *words, "--seed", 5, "--jobs", 2, PYTHONHASHSEED="2") == first
    assert simulate(menagerie, *words, "--seed", 6)["mean_scores"] != first["mean_scores"]


def test_species_reach_the_records_and_no_file_is_overwritten(menagerie, tmp_path):
    species = ["camel", "flamingo", "kangaroo", "leopard", "zebra"]
    (tmp_path / "zooloretto-0001.jsonl").write_text("precious")
    words = ["zooloretto", "--seats", "random,random", "--games", 1, "--species", ",".join(species), "--records"]
    simulate(menagerie, *words, ".")
    assert (tmp_path / "zooloretto-0001.jsonl").read_text() == "precious"
    assert read_record(tmp_path / "zooloretto-0001-2.jsonl", rules_for).log.header.options == {"species": species}
    status, _, errors = menagerie("simulate", *words, "zooloretto-0001.jsonl")
    assert status == 2
    assert errors.startswith("menagerie: cannot write zooloretto-0001.jsonl: a file is in the way")


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX terminal")
def test_a_terminal_gets_a_progress_bar(start):
    screen, terminal = os.openpty()
    process = start("simulate", "zooloretto", "--seats", "random,random", "--games", 7, stderr=terminal)
    assert b"mean score" in process.communicate()[0]
    os.write(terminal, b"end")
    assert b"7/7" in os.read(screen, 9999)
    os.close(screen)
    os.close(terminal)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_is_quiet_and_no_process_is_left_behind(start, tmp_path, jobs, ending):
    words = ["zooloretto", "--seats", "random,random", "--games", 10**6, "--jobs", jobs, "--records", tmp_path]
    # A shell's background job ignores Ctrl-C, and hands that down.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = start("simulate", *words, start_new_session=True, preexec_fn=heed_ctrl_c)
    while not (tmp_path / "zooloretto-0100.jsonl").exists():
        assert process.poll() is None
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT) if ending == "ctrl-c" else process.kill()
    # The pipes close only once every process that shares them has gone.
    printed = process.communicate(timeout=60)
    assert process.returncode == (130 if ending == "ctrl-c" else -signal.SIGKILL)
    assert ending == "kill" or printed == (b"", b"")
