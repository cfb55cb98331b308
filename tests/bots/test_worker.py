import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.bots import worker as worker_module
from game.bots.worker import InlineThinker, Worker
from game.registry import rules_for

GAME = "jungle-rumble"
START = rules_for(GAME).start(2, {})
FOREVER = 3000
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")

PARENT = f"""
import time
from game.bots.worker import Worker, _Foreman
from game.registry import rules_for

close = _Foreman.close
_Foreman.close = lambda foreman: (time.sleep(0.2), close(foreman))  # as on a busy machine
worker, start = Worker({FOREVER}), rules_for("{GAME}").start(2, {{}})
first = worker.choose("{GAME}", start, "easy", 1)
worker.choose("{GAME}", start, "hard", 1)
while first.answer() is None:
    time.sleep(0.01)
print("thinking", flush=True)
input()
"""


@pytest.fixture
def worker():
    worker = Worker(0.02, review_seconds=0.2)
    yield worker
    worker.close()


def wait_for(condition):
    for _ in range(6000):
        if (value := condition()) not in (None, False):
            return value
        time.sleep(0.01)
    pytest.fail("it never came")


def inline(level):
    return InlineThinker().choose(GAME, START, level, 1).answer()


def pid_of(worker):
    thinking = worker._foreman and worker._foreman._process
    return thinking._process.pid if thinking else None


def think_long(worker):
    """A search that is under way and would outlast the test."""
    wait_for(worker.choose(GAME, START, "easy", 1).answer)
    worker.seconds = FOREVER
    thought = worker.choose(GAME, START, "hard", 1)
    time.sleep(0.1)
    assert thought.answer() is None
    return thought


def test_a_hurried_search_ends_early_with_its_best_move(worker, monkeypatch, caplog):
    monkeypatch.setattr(worker_module, "hurried", lambda seconds: 0.01)
    thought = think_long(worker)
    thought.hurry()
    assert wait_for(thought.answer) in rules_for(GAME).legal(START) and not caplog.records


def test_it_answers_from_another_process_as_it_would_here(worker, log, caplog):
    state = next(state for state in log.states[30:] if log.rules.turn(state) == 0 and len(log.rules.legal(state)) > 2)
    game = log.header.game
    for level in ("easy", "medium"):
        assert (
            wait_for(worker.choose(game, state, level, 7).answer)
            == InlineThinker().choose(game, state, level, 7).answer()
        )
    assert wait_for(worker.choose(game, state, "hard", 7).answer) in log.rules.legal(state)
    hint = wait_for(worker.hint(game, state, log.header.names).answer)
    assert str(log.rules.describe(state, hint.move, log.header.names)) in str(hint.text)
    assert pid_of(worker) not in (None, os.getpid())
    assert not caplog.records


def test_forced_and_random_moves_come_at_once_with_no_process(worker, log):
    game, rules = log.header.game, log.rules
    forced = next(state for state in log.states if rules.turn(state) in (0, 1) and len(rules.legal(state)) == 1)
    assert [worker.choose(game, forced, "hard", 1).answer()] == list(rules.legal(forced))
    assert [worker.hint(game, forced, log.header.names).answer().move] == list(rules.legal(forced))
    assert worker.choose(game, log.states[0], "random", 1).answer() in rules.legal(log.states[0])
    assert pid_of(worker) is None


def test_cancelling_stops_the_search_and_keeps_the_process(worker):
    thought, pid = think_long(worker), pid_of(worker)
    thought.cancel()
    assert wait_for(worker.choose(GAME, START, "medium", 1).answer) == inline("medium")
    assert (thought.answer(), pid_of(worker)) == (None, pid)


def test_if_the_process_dies_a_simpler_move_comes_and_a_new_process_starts(worker):
    thought, pid = think_long(worker), pid_of(worker)
    os.kill(pid, signal.SIGTERM)
    assert wait_for(thought.answer) == inline("medium")
    assert wait_for(worker.choose(GAME, START, "easy", 1).answer) == inline("easy")
    assert pid_of(worker) not in (None, pid)


@posix_only
def test_a_process_that_hangs_is_ended(worker, monkeypatch):
    wait_for(worker.choose(GAME, START, "easy", 1).answer)
    pid = pid_of(worker)
    monkeypatch.setattr(worker_module, "PATIENCE_SECONDS", 0.2)
    os.kill(pid, signal.SIGSTOP)
    assert wait_for(worker.choose(GAME, START, "hard", 1).answer) == inline("medium")
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_if_no_process_can_start_moves_still_come_and_a_review_says_that_it_failed(worker, log, monkeypatch):
    def refuse():
        raise OSError("no more processes")

    monkeypatch.setattr(worker_module, "ThinkingProcess", refuse)
    assert wait_for(worker.choose(GAME, START, "hard", 1).answer) == inline("medium")
    assert wait_for(worker.hint(GAME, START, ["Ada", "Bo"]).answer).move in rules_for(GAME).legal(START)
    analysis = worker.analyse(log)
    wait_for(lambda: analysis.done)
    assert analysis.failed


def test_closing_ends_a_search_and_the_worker_can_be_used_again(worker):
    thought, pid = think_long(worker), pid_of(worker)
    worker.close()
    assert pid not in [child.pid for child in multiprocessing.active_children()]
    assert thought.answer() is None
    assert wait_for(worker.choose(GAME, START, "easy", 1).answer) == inline("easy")


@pytest.mark.parametrize("ending", ["killed", "exits"])
def test_the_process_never_outlives_its_parent(ending):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", PARENT], cwd=Path(__file__).parents[2], text=True, **pipes) as parent:
        assert parent.stdout.readline() == "thinking\n"
        if ending == "killed":
            parent.kill()
        # The pipes close only once every process that shares them has gone.
        assert parent.communicate("\n", timeout=60) == ("", "")


def test_a_review_gives_its_graph_first_and_lets_moves_pass(worker, log):
    worker.review_seconds = 30
    analysis = worker.analyse(log)
    wait_for(lambda: len(analysis.chances) == len(log.states))
    assert wait_for(worker.choose(GAME, START, "easy", 1).answer) == inline("easy")
    assert 0 < analysis.progress < 1
    analysis.cancel()
    wait_for(worker.choose(GAME, START, "easy", 1).answer)
    stopped_at = analysis.progress
    time.sleep(0.5)
    assert analysis.progress == stopped_at
    assert not analysis.failed
