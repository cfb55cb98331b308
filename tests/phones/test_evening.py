"""A whole evening through real input: two windows as programs of their own, and two phones in Chromium."""

import os
import subprocess
import sys
import time
from ast import literal_eval
from collections import Counter
from random import Random

import pytest

from game.registry import rules_for
from game.storage.record import read_record
from tests.lan.programs import ROOT, wait_for
from tests.phones.household import COMPUTER
from tests.phones.tapping import NEXT_TAP
from tests.phones.test_page import assert_sound

TO_THE_END = 10**6
STALLED = 60  # seconds without a move


class Window:
    def __init__(self, name, household, folder):
        self.name, self.home, self._place = name, folder / name, household.switch.on(COMPUTER)
        self.start()

    def start(self):
        command = [*self._place["prefix"], sys.executable, "-m", "tests.party.window_program", self.name]
        environment = os.environ | self._place["environment"] | {"MENAGERIE_HOME": str(self.home)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, cwd=ROOT, env=environment, text=True, **pipes)

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def __call__(self, expression):
        print(expression, file=self._process.stdin, flush=True)
        return literal_eval(next(line for line in self._process.stdout if line.startswith("= "))[2:])

    def tap(self, *keys):
        for key in keys:
            self(f"here.tap({key!r})")

    def soon(self, condition):
        self(f"bool(here.soon(lambda: {condition}))")


@pytest.fixture
def windows(household, tmp_path):
    opened = [Window(name, household, tmp_path) for name in ("Ada", "Bo")]
    yield opened
    for window in opened:
        window.kill()


def play(windows, phones, moves):
    for window in windows:
        window("here.sit_down()")
        window(f"here.play_up_to({moves})")
    rng, made, moved_at = Random(1), 0, time.monotonic()
    while not windows[0](f"len(here.scene.table.log.moves) >= {moves} or here.scene.table.log.finished"):
        if made != (made := windows[0]("len(here.scene.table.log.moves)")):
            moved_at = time.monotonic()
        assert time.monotonic() - moved_at < STALLED, (
            [window("str((here.scene, here.scene.table.log.turn, here.view))") for window in windows],
            [phone.page.locator("body").inner_text() for phone in phones],
        )
        for phone in phones:
            if isinstance(tap := phone.page.evaluate(NEXT_TAP, [rng.random(), rng.random()]), list):
                phone.page.touchscreen.tap(*tap)
    for window in windows:
        window("here.play_up_to(0)")


def results_in(home):
    """Straight from the saved games, by the names in their first lines."""
    logs = [read_record(path, rules_for).whole() for path in (home / "saves").glob("*.jsonl")]
    assert sorted(log.header.game for log in logs) == ["jungle-rumble", "zooloretto"]
    wins, points = Counter(), Counter()
    for log in logs:
        for seat, player in enumerate(log.header.seats):
            name = "a bot" if player.is_bot else player.name
            wins[name] += seat in log.rules.winners(log.state)
            points[name] += log.rules.scores(log.state)[seat]
    return {name: (wins[name], points[name]) for name in points}


def test_an_evening_of_two_games_with_a_latecomer_a_leaver_and_a_killed_host(windows, visit):
    ada, bo = windows
    address = ada("here.host(3, 'zooloretto')")
    bo(f"here.join({address!r})")
    bo.tap("ready")
    ada.tap("phones", "done")
    url = ada("here.app.phones.view.urls[0]")
    ben = visit.phone(url).join("Ben")
    ada("here.start()")
    play(windows, [ben], 30)

    cleo = visit.phone(url, size=(320, 568)).join("Cleo")
    cleo.read("pause")
    bo.tap("resume")
    bo.soon("not here.view.party.stopped")  # Or the next host would inherit the pause.
    ada.kill()
    bo.tap("take-over")
    bo.soon("here.view.hosting and here.scene.table.party")
    ada.start()
    ada.tap("continue")
    play(windows, [ben], TO_THE_END)

    ben.page.locator("#results").wait_for()
    for window in windows:
        window.tap("next-game")
    ben.page.locator("#sheet .score-sheet").wait_for()
    for phone in ben, cleo:
        phone.page.locator(".tally").wait_for()
        phone.page.keyboard.press("Escape")
    bo.tap("game", ("game", "jungle-rumble"), "done", "add")
    cleo.tap("Sit here")
    bo.soon("[seat.name for seat in here.view.seats] == ['Bo', 'Ben', 'Ada', 'Cleo']")
    assert_sound(cleo, [(320, 568)])
    ada.tap("ready")
    bo("here.start()")
    play(windows, [ben, cleo], 6)

    ben.read("bot")
    bo.soon("here.view.seats[1].bot")
    ben.page.close()
    play(windows, [cleo], TO_THE_END)

    for window in windows:
        window.tap("next-game")
    expected = results_in(bo.home)
    assert expected == results_in(ada.home) and set(expected) == {"Ada", "Bo", "Ben", "Cleo", "a bot"}
    for window in windows:
        window.soon("here.view.tally.games == 2")
        tally = window("[(each.name, each.bot, each.wins, each.points) for each in here.view.tally.players]")
        assert {"a bot" if bot else name: (wins, points) for name, bot, wins, points in tally} == expected
    rows = cleo.page.locator(".tally tbody tr")
    wait_for(lambda: rows.count() == len(tally))
    assert [row.split() for row in rows.all_inner_texts()] == [[each[0], *map(str, each[2:])] for each in tally]
