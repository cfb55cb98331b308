"""Those who come to the evening of test_evening.py, and the home that they find."""

import os
import subprocess
import sys
import time
from ast import literal_eval
from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

from game.bots.ratings import Ratings
from game.core.catalogue import speaking
from game.core.header import COLOURS, HUMAN, Seat, described, with_usual_names
from game.core.text import Text
from game.registry import rules_for
from game.storage.record import read_record
from game.storage.statistics import Place
from tests.home.records import save
from tests.lan.programs import ROOT
from tests.phones.household import COMPUTER
from tests.phones.tapping import NEXT_TAP
from tests.ui.driver import golden

STALLED = 60  # seconds without a move
WON, LOST = ("9", "Ada"), ("Ada", "9")  # The second seat wins the game that `save` writes.
PAST = [WON] * 290 + [LOST] * 9 + [WON]


class Window:
    def __init__(self, household, home, name, language="en"):
        self.home, self._place, self._arguments = home, household.switch.on(COMPUTER), [name, language]
        self.start()

    def start(self):
        command = [*self._place["prefix"], sys.executable, "-m", "tests.party.window_program", *self._arguments]
        environment = os.environ | self._place["environment"] | {"MENAGERIE_HOME": str(self.home)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, cwd=ROOT, env=environment, text=True, **pipes)

    def close(self):
        """By a kill."""
        if self._process.returncode is None:
            self._process.kill()
            self._process.communicate()

    def __call__(self, expression):
        print(expression, file=self._process.stdin, flush=True)
        answer = next((line for line in self._process.stdout if line.startswith("= ")), None)
        assert answer, f"the window ended at {expression}"
        return literal_eval(answer[2:])

    def soon(self, condition):
        self(f"bool(here.soon(lambda: {condition}))")

    def tap(self, *keys):
        for key in keys:
            self(f"here.tap({key!r})")

    def sees(self, text):
        self.soon(f"hasattr(here.scene, 'form') and {text!r} in here.shown()")

    def seats(self, *names):
        """Waits until just these have a seat."""
        self.soon(f"sorted(here.names) == {sorted(names)!r}")

    def seat_of(self, name):
        return self(f"here.names.index({name!r})")

    def let_in(self):
        self.soon("'let-in' in here.scene.targets()")
        self("here.wait(1)")  # At first the question takes no press.
        self.tap("let-in")
        self.soon("not here.table.room.knocks")


def fill_the_home():
    """Ada's games of Jungle Rumble, and three that are unfinished. Two were begun with the clock a year ahead."""
    next_year = (datetime.now(UTC) + timedelta(365)).isoformat()
    for number, players in enumerate(PAST[:-1]):
        save(f"old-{number}", players)
    save("next-year", PAST[-1], started=next_year)
    save("begun-next-year", WON, moves=9, started=next_year)
    save("grans", ("Gran", "1"), moves=0)

    # It lacks only Ada's last truck.
    name, moves = "zooloretto-5p-07", -4
    log = golden(name)
    own = log.rules.turn(log.states[moves - 1])
    seats = [Seat("Ada", HUMAN, each) if n == own else Seat("", "1", each) for n, each in enumerate(COLOURS)]
    path = save("zoo", [seat.name for seat in with_usual_names(seats)], name, moves, seats=described(seats))
    path.write_text(path.read_text("utf-8").replace('"zooloretto"', '"Zooloretto"'), "utf-8")


def ratings_after(games):
    """In that order, with no record or database. Ada's id is her name."""
    return Ratings(
        [
            [Place(who, HUMAN if who == "Ada" else who, seat, bool(seat)) for seat, who in enumerate(players)]
            for players in games
        ]
    )


def chinese(english):
    with speaking("zh-Hans"):
        return str(Text(english))


def play_until(condition, windows, phones):
    """Everybody moves at random. The first window is asked the condition. `phones` are by their people's names."""
    for window in windows:
        window("here.sit_down()")
        window("setattr(here, 'plays', True)")
    rng, made, moved_at = Random(1), 0, time.monotonic()
    while True:
        done, moves, mover = windows[0](f"bool({condition}), len(here.table.log.moves), here.on_turn")
        if done:
            break
        if moves != made:
            made, moved_at = moves, time.monotonic()
        assert time.monotonic() - moved_at < STALLED, (
            [window("str((here.scene, here.on_turn, here.table.room))") for window in windows],
            [phone.page.locator("body").inner_text() for phone in phones.values()],
        )
        phone = phones.get(mover)
        if phone and isinstance(tap := phone.evaluate(NEXT_TAP, [rng.random(), rng.random()]), list):
            phone.touch(*tap)
        elif not phone:
            time.sleep(0.02)
    for window in windows:
        window("setattr(here, 'plays', False)")


def results_in(home, room):
    """Straight from the saved games, by the names in their first lines."""
    paths = (path for path in (home / "saves").glob("*.jsonl") if f'"room": "{room}"' in path.read_text("utf-8"))
    wins, points = Counter(), Counter()
    for log in (read_record(path, rules_for).whole() for path in paths):
        for seat, name in enumerate(log.header.names if log.finished else ()):
            wins[name] += seat in log.rules.winners(log.state)
            points[name] += log.rules.scores(log.state)[seat]
    return {name: (wins[name], points[name]) for name in points}


def tally_on(phone):
    phone.page.locator(".tally").wait_for()
    rows = (row.strip().rsplit(maxsplit=2) for row in phone.page.locator(".tally tbody tr").all_inner_texts())
    return {name: (int(wins), int(points)) for name, wins, points in rows}
