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
from tests.lan.programs import ROOT
from tests.phones.household import COMPUTER
from tests.phones.tapping import NEXT_TAP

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
    opened = []

    def open_windows(*names):
        opened.extend(Window(name, household, tmp_path) for name in names)
        return opened

    yield open_windows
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
            [window("str((here.scene, here.scene.table.log.turn, here.table.room))") for window in windows],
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
    wins, points = Counter(), Counter()
    for log in (each for each in logs if each.finished):
        for seat, player in enumerate(log.header.seats):
            name = player.name
            wins[name] += seat in log.rules.winners(log.state)
            points[name] += log.rules.scores(log.state)[seat]
    return {name: (wins[name], points[name]) for name in points}


def tally_on(phone):
    phone.page.locator(".tally").wait_for()
    rows = (row.split() for row in phone.page.locator(".tally tbody tr").all_inner_texts())
    return {name: (int(wins), int(points)) for name, wins, points in rows}


def test_an_evening_with_a_window_a_lan_guest_and_two_phones(windows, visit):
    ada, bo = both = windows("Ada", "Bo")
    address = ada("here.host('jungle-rumble')")
    ada.tap(("short", True))
    bo(f"here.join({address!r})")
    bo.tap("ready")
    ada.tap("phones", "done")
    url = ada("here.app.evening.phones_view.urls[0]")

    # Sam comes by a scanner's own browser, and then by his usual one.
    visit.phone(url).join("Sam").page.close()
    sam = visit.phone(url)
    sam.tap("^Sam$")
    sam.tap("Yes, that is me")
    sam.sees("You", ".seat.mine")

    # Another Sam, who reads Chinese, is told apart, and then mends the name.
    ming = visit.phone(url, (320, 568), "zh-CN")
    ming.write("sam")
    ming.page.locator('#sheet [data-id="icons/plus"]').tap()
    sam.sees("sam 2", ".seats")
    ming.page.locator('[data-id^="rename"]').tap()
    ming.write("小明")
    bo.soon("[seat.name for seat in here.table.room.players()] == ['Ada', 'Bo', 'Sam', '小明']")

    ada("here.start()")
    play(both, [sam, ming], 12)
    sam.read("chat")
    sam.tap("Nice move!")
    ming.sees("走得漂亮", "#toasts")
    ming.read("pause")
    sam.sees("小明 has paused the game")
    sam.page.keyboard.press("Escape")
    bo.tap("resume")

    # A bot finishes the game for Sam, in his name.
    sam.read("bot")
    ming.tab("^Sam,.*机器人")
    play(both, [ming], TO_THE_END)
    for phone in sam, ming:
        phone.sees("Sam", "#results thead")

    # Only a yes is a yes.
    for window in both:
        window.tap("rematch")
    sam.tap("Rematch")
    sam.sees("Waiting for 小明")
    ming.page.goto("about:blank")
    sam.tab("^小明,.*Away")
    ming.page.goto(url)
    ming.sees("Sam", "#results thead")
    assert ada("here.table.room.stage") == "results"

    ada.tap("next-game", ("game", "zooloretto"))
    expected = results_in(ada.home)
    assert set(expected) == {"Ada", "Bo", "Sam", "小明"}
    assert tally_on(sam) == tally_on(ming) == results_in(bo.home) == expected
    bo.tap("ready")
    ada("here.start()")

    # The host is killed in the second game. It comes back as a guest, and its phones with it.
    play(both, [sam, ming], 8)
    ada.kill()
    bo.tap("take-over")
    bo.soon("here.table.room.host == here.table.device")
    ada.start()
    ada.tap("continue")
    play(both, [sam, ming], 24)
    assert bo("here.table.room.tally.games, sorted(here.table.log.header.names)") == (1, sorted(expected))
