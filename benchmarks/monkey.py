"""A seeded monkey presses anything at all, in the window and on two phones, through whole games.

    python benchmarks/monkey.py [--games 200] [--seed 0]

It fails on a traceback, a stall, or a save that differs from the game. The phones are sockets that send what the page
sends: they ask the room for whatever they are offered, and wander through lessons, puzzles, journeys and reviews. After
each game they go on through the results and the lobby. Memory is read from Linux's /proc.
"""

import argparse
import logging
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "MENAGERIE_DISCOVERY": "loopback"}

import platformdirs
from msgspec import inspect

from benchmarks.fuzz import made_up
from benchmarks.window import megabytes
from game.bots.worker import InlineThinker
from game.core.people import new_person
from game.registry import GAMES, rules_for
from game.room.commands import Sit
from game.storage.record import read_record
from game.window.scenes.table import TableScene
from net.phones import messages
from tests.phones.sockets import SocketPhone
from tests.phones.test_window import Home
from tests.ui.test_monkey import FencedService, fumble

STALL = 3000  # presses with no move
BETWEEN_GAMES = 150  # presses
SAID = inspect.type_info(messages.Message)
SHEETS = ("learn", "journeys", "statistics", "rulebook", "log")


def offered(told: Any, view: int) -> Iterator[dict[str, Any]]:
    """The message behind each button in what a phone has been told."""
    if isinstance(told, dict):
        if told.get("sends"):
            yield told["sends"]
        elif told.get("command"):
            yield {"do": "ask", "command": told["command"]}
        elif "key" in told and "kind" in told:
            yield {"do": "press", "view": view, "tool": told["key"]}
        told = list(told.values())
    for part in told if isinstance(told, list) else ():
        yield from offered(part, view)


class Monkey(Home):
    def __init__(self, seed: int, tally: Counter[str]) -> None:
        super().__init__(lan=FencedService, size=(640, 480), bots=InlineThinker(0.002, 0.02))
        self.rng, self.tally = Random(seed), tally

    def play_a_game(self) -> None:
        self.run(
            "play",
            self.rng.choice(GAMES),
            "--seats",
            self.rng.choice(["human,phone", "phone,human", "human,2"]),
            "--phones",
        )
        for name in ("Ann", "Bob"):
            self.connect(self.app.evening.phones_view.urls[0]).send("enter", name=name, answer="same")
        self.soon(lambda: isinstance(self.scene, TableScene))
        table = next(scene for scene in self.app.stack if isinstance(scene, TableScene)).table
        record, log, furthest, idle = table.record, table.log, 0, 0
        while not log.finished:
            if (scene := self._scene_of(record)) is None:  # It has left the table, and comes back through the save.
                if not record.exists():
                    self.tally["games that it deleted"] += 1
                    break
                assert read_record(record, rules_for).whole().moves == log.moves, "a move was lost"
                self.open_menu()
                self.app.go.resume(record)  # At this computer, even if others had been invited.
                assert self._scene_of(record), f"no way back to {record.name}, in {self.scene}"
                self.tally["returns from a save"] += 1
                continue
            log = scene.table.log
            self._press_something(scene)
            furthest, idle = (len(log.moves), 0) if len(log.moves) > furthest else (furthest, idle + 1)
            assert idle < STALL, f"stalled at move {len(log.moves)} of {record.name}, in {self.scene}"
        else:
            assert read_record(record, rules_for).whole().moves == log.moves, "a move was lost"
        self.tally.update({"games": 1, "moves": len(log.moves)})
        for _ in range(BETWEEN_GAMES):
            self._press_on_a_phone()
        for phone in self.connected:
            phone.socket.close()
        self.connected.clear()
        self.open_menu()

    def _scene_of(self, record: Path) -> TableScene | None:
        return next((s for s in self.app.stack if isinstance(s, TableScene) and s.table.record == record), None)

    def _press_something(self, scene: TableScene) -> None:
        rng, chance, phone = self.rng, self.rng.random(), self.rng.choice(self.connected)
        self.tally["presses"] += 1
        phone.heard.clear()
        if chance < 0.12:
            fumble(self, rng)
        elif chance < 0.17:
            phone.send(**made_up(SAID, rng) | ({"view": phone.turn["view"]} if phone.turn else {}))
        elif chance < 0.25:
            self._press_on_a_phone()
        elif scene is not self.scene:
            fumble(self, rng) if rng.random() < 0.6 else self.app.stack.pop()
        elif phones := [each for each in self.connected if each.options and self._is_at_the_table(each)]:
            phones[0].tap(rng.choice(list(phones[0].options.values())))
            self.tick(0.3)
        else:
            self._press_on(scene)

    def _is_at_the_table(self, phone: SocketPhone) -> bool:
        return "own" not in (phone.told.get("game") or {})

    def _press_on_a_phone(self) -> None:
        rng, phone = self.rng, self.rng.choice(self.connected)
        view = phone.turn["view"] if phone.turn else 0
        kinds = [
            [{"do": "read", "sheet": sheet} for sheet in SHEETS] + [{"do": "open", "what": "review"}],
            [{"do": "tap", "view": view, "keys": [key]} for key in phone.options.values()],
            *(list(offered(phone.told.get(part), view)) for part in ("room", "turn", "shelved", "shelved")),
        ]
        message = rng.choice(rng.choice([kind for kind in kinds if kind]))
        phone.send(**message | {"revision": phone.told.get("room", {}).get("revision", 0)})
        what = message.get("command", {}).get("do") or message.get("what") or message.get("sheet") or ""
        self.tally[f"phones: {message['do']} {what}"] += 1
        time.sleep(0.02)
        self.tick(0.3)
        if phone.close_code:  # It has been removed, or was too quick.
            self.connected.remove(phone)
            self.connect(self.app.evening.phones_view.urls[0], token=phone.told.get("token", ""))

    def _press_on(self, scene: TableScene) -> None:
        """Whatever is lit, so that the game gets on."""
        self.tick(0)
        if not self.app.stack.shows(scene):
            return
        targets, viewer = scene.targets(), scene.viewer
        on_sheets = [key for panel in scene.overlays() for key, spot in panel.sketch.spots.items() if spot.action]
        lit = [key for key in on_sheets or viewer.picker.lit(viewer.picker.picked) if key in targets]
        if lit and (on_sheets or not viewer.forced()):
            where = self.app.to_window(targets[self.rng.choice(lit)].center)
            self.mouse("down", where)
            self.mouse("up", where)
        else:
            viewer.hurry()
            self.tick(0.8)
            time.sleep(0.001)
        if self.rng.random() < 0.01:  # A seat whose phone has been thrown out comes back to the computer.
            room = scene.table.room
            for seat in range(len(room.seats)):
                if room.stage == "playing" and (room.is_open(seat) or room.is_away(seat)):
                    sitter = room.sitter(seat)
                    scene.table.ask(Sit(sitter.person if sitter else new_person("", []), seat))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    errors = logging.Handler(logging.ERROR)
    errors.emit = lambda record: tally.update({f"LOGGED {errors.format(record)}": 1})  # The network outlives its own.
    logging.getLogger().addHandler(errors)
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ["MENAGERIE_HOME"] = home
        platformdirs.user_documents_path = lambda: Path(home)
        monkey = Monkey(arguments.seed, tally)
        try:
            for number in range(1, arguments.games + 1):
                with redirect_stdout(None):
                    monkey.play_a_game()
                if number % 5 == 0:
                    print(f"after {number} games: {megabytes()} MB, {time.process_time():.0f} s of CPU", flush=True)
        finally:
            print(*(f"{times:>9,}  {what}" for what, times in sorted(tally.items())), sep="\n")
            monkey.close()
    sys.exit(any(what.startswith("LOGGED") for what in tally))


if __name__ == "__main__":
    main()
