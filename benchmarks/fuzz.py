"""Feeds the parsers, and what lies behind them, with seeded nonsense. Anything but a clear refusal is a find.

    python benchmarks/fuzz.py records|settings|database|codes|lan|phones [--seconds 600] [--seed 0]

Files are real samples with values or bytes changed. Messages are made up from their types, with extreme values.
"""

import argparse
import json
import logging
import os
import sqlite3
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stdout, suppress
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from msgspec import inspect

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from game.bots.puzzles import Progress  # noqa: E402
from game.bots.ratings import ratings_of  # noqa: E402
from game.bots.worker import InlineThinker  # noqa: E402
from game.core.errors import InputError  # noqa: E402
from game.core.goals.journeys import journey  # noqa: E402
from game.core.header import Aids, Header, Seat  # noqa: E402
from game.core.log import Log  # noqa: E402
from game.core.people import Person  # noqa: E402
from game.core.rules import CHANCE  # noqa: E402
from game.registry import GAMES, rules_for  # noqa: E402
from game.room.opening import room_of  # noqa: E402
from game.solo.codes import spelt  # noqa: E402
from game.solo.deals import code_of, daily, deal_in  # noqa: E402
from game.solo.playing import set_game_of  # noqa: E402
from game.storage import paths  # noqa: E402
from game.storage.home import Home  # noqa: E402
from game.storage.record import encode_record, parse_record  # noqa: E402
from game.storage.settings_file import SettingsFile  # noqa: E402
from game.storage.statistics import standings  # noqa: E402
from game.tables.dealer import Dealer  # noqa: E402
from game.tables.keeping import new_evening, party_room  # noqa: E402
from game.tables.local_table import LocalTable  # noqa: E402
from game.ui.table.audience import Audience  # noqa: E402
from game.ui.table.onlooker import Screen  # noqa: E402
from game.ui.table.viewer import Viewer  # noqa: E402
from net.phones import messages as phone_messages  # noqa: E402
from net.protocol import messages as lan_messages  # noqa: E402
from tests.net.tables import seated  # noqa: E402
from tests.phones.sockets import Computer  # noqa: E402

SAMPLES = ROOT / "tests" / "samples"
NUMBERS = [0, 0, 1, 1, 2, 3, 4, 5, 6, 30, -1, 20_000, 2**31, 2**63, 10**30]
WORDS = ["", "red", "blue", "human", "easy", "7", "open", "draw", "take 1", "rest", "Ada", "zh-Hant", "hint", *GAMES]
WORDS += ["{name}", "<b>", "../x", "\0", "\x1b[2J", "\u202e", "\ud800", "小明", "é" * 300, "ab" * 16, "ab" * 32]
ODD = [None, True, False, [], {}, [[]], [None], {"": None}, 1.5, -0.0, 1e308, float("nan"), *NUMBERS, *WORDS]


def made_up(kind: inspect.Type, rng: Random) -> Any:
    """Mostly of that type."""
    match kind:
        case inspect.UnionType():
            return made_up(rng.choice(kind.types), rng)
        case inspect.StructType():
            given = (field for field in kind.fields if field.required or rng.random() < 0.7)
            tag = {kind.tag_field: kind.tag} if kind.tag_field else {}
            return {field.encode_name: made_up(field.type, rng) for field in given} | tag
        case inspect.NamedTupleType():
            return [made_up(field.type, rng) for field in kind.fields]
        case inspect.CollectionType():
            return [made_up(kind.item_type, rng) for _ in range(rng.randrange(4))]
        case inspect.LiteralType():
            return rng.choice(kind.values)
    usual = {
        inspect.IntType: NUMBERS,
        inspect.StrType: WORDS,
        inspect.BoolType: [False, True],
        inspect.NoneType: [None],
    }
    return rng.choice(usual.get(type(kind), ODD))


def changed(value: Any, rng: Random) -> Any:
    """With one thing replaced, at any depth."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return rng.choice(ODD)
    value = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = changed(value[key], rng)
    return value


def damaged(data: bytes, rng: Random) -> bytes:
    for _ in range(rng.choice([0, 0, 0, 0, 1, 3])):
        at, scrap = (
            rng.randrange(len(data) + 1),
            rng.choice([b"", b"\n", b"[" * 2000, b'"', rng.randbytes(2), data[:40]]),
        )
        data = data[:at] + scrap + data[at + rng.choice([0, 1, 50, len(data)]) :]
    return data


def records(rng: Random) -> Iterator[bytes]:
    files = [
        *SAMPLES.glob("*.jsonl"),
        *SAMPLES.glob("*/saves/*.jsonl"),
        *(ROOT / "tests" / "golden").glob("*2p-01.jsonl"),
    ]
    samples = [[json.loads(line) for line in file.read_bytes().splitlines()] for file in sorted(files)]
    house_rules = {"short": True, "head-start": [1, 5]}
    for game in GAMES:
        rules, ada = rules_for(game), Person("0" * 32, "Ada")
        logs = [journey(game)[5].log(rules, ada), daily(game, date(2027, 1, 1)).log(rules, ada)]
        options = rules.complete_options(2, house_rules, rng)
        logs.append(Log(rules, Header.new(game, [Seat("Ada"), Seat("Bo", colour="blue")], options)))
        for log in logs:
            while not log.finished:
                log.play(rng.choice(rules.legal(log.state)))
            samples.append([log.header.fields, *log.lines])
    paths.saves_folder().mkdir()
    home = Home()
    while True:
        lines = list(rng.choice(samples))
        for at in rng.choices([0, rng.randrange(len(lines))], k=rng.randrange(3)):
            lines[at] = changed(lines[at], rng)
        yield (data := damaged("".join(json.dumps(line) + "\n" for line in lines).encode(), rng))
        (paths.saves_folder() / "game.jsonl").write_bytes(data)
        standings(ratings_of(home, GAMES[0]).counted, home.everybody())
        assert not home.problems
        try:
            log = parse_record(data, rules_for).log
        except InputError:
            continue
        assert parse_record(encode_record(log), rules_for).whole().moves == log.moves
        code_of(log), set_game_of(log.header)
        table = LocalTable.playing(log, Dealer.seeded(1), InlineThinker(0.001), None, room_of(log), rules_for)
        viewer = Viewer(Audience(table), Screen((1280, 720)))
        viewer.say(viewer.prompt().title), viewer.panels()


def settings(rng: Random) -> Iterator[bytes]:
    samples, path = [json.loads(file.read_bytes()) for file in sorted(SAMPLES.glob("settings*"))], paths.settings_file()
    while True:
        yield (data := damaged(json.dumps(changed(rng.choice(samples), rng)).encode(), rng))
        path.write_bytes(data)
        store = SettingsFile(path)
        list(map(str, store.problems))
        store.change(volume=1)
        assert SettingsFile(path).now == store.now or store.problems
        for copy in path.parent.glob("settings.damaged*"):
            copy.unlink()


def database(rng: Random) -> Iterator[bytes]:
    sample = (SAMPLES / "home-format-1.sqlite3").read_bytes()
    while True:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "home.sqlite3")
            file.write_bytes(sample)
            with closing(sqlite3.connect(file)) as connection, connection:
                row, value = rng.choice(connection.execute("SELECT rowid, value FROM notes").fetchall())
                value = json.dumps(changed(json.loads(value), rng))
                connection.execute("UPDATE notes SET value = ? WHERE rowid = ?", (value, row))
            data = bytearray(file.read_bytes())
            for at in rng.sample([at for at, byte in enumerate(data) if byte], rng.choice([0, 1, 5])):
                data[at] = rng.randrange(256)
            yield value.encode()
            file.write_bytes(data)
            with suppress(InputError), closing(Home(Path(folder))) as home:
                for game in GAMES:
                    standings(ratings_of(home, game).counted, home.everybody())
                    Progress(home, home.owner()).next_for(game)
                    new_evening(home, game, rules_for, Aids()), party_room(home, game, rules_for), home.owns()


def codes(rng: Random) -> Iterator[bytes]:
    """Most pass the check against slips, so that what lies behind it is reached."""
    while True:
        code = spelt(rng.getrandbits(rng.choice([1, 60, 90, 600]))) if rng.random() < 0.9 else rng.choice(WORDS)
        yield code.encode(errors="replace")
        try:
            deal = deal_in(code)
        except InputError:
            continue
        log = deal.log(rules := rules_for(deal.game), Person("0" * 32, "Ada"))
        dealer = deal.dealer(log)
        while not log.finished and len(log.moves) < 200:
            state = log.state
            log.play(dealer.deal(rules, state, log.draws) if log.turn == CHANCE else rng.choice(rules.legal(state)))
        assert deal_in(deal.code) == deal


def lan(rng: Random) -> Iterator[bytes]:
    kinds = inspect.UnionType(inspect.multi_type_info(lan_messages.Message.__subclasses__()))
    seen = []
    while True:
        world, host, ada = seated(1, rng.choice(GAMES), start=rng.random() < 0.8)
        world.tamper = lambda sender, receiver, frame: [seen.append(json.loads(frame)) or frame]
        for _ in range(12):
            to_guest = list(host.role.connections.by_channel) if host.hosts else []
            channels = [*to_guest, *filter(None, [getattr(ada.role, "_channel", None)])]
            message = changed(rng.choice(seen), rng) if seen and rng.random() < 0.4 else made_up(kinds, rng)
            yield (data := damaged(json.dumps(message).encode(), rng))
            world.tamper, tamper = None, world.tamper
            for channel in rng.sample(channels, min(1, len(channels))):
                channel.write(data)
            world.run(0.1)
            world.tamper = tamper
            world.run(0.2)
        del seen[:-200]
        for log in (machine.log for machine in (host, ada) if machine.peer.history):
            assert all(move in log.rules.legal(state) for state, move in zip(log.states, log.moves, strict=False))


def phones(rng: Random) -> Iterator[bytes]:
    kinds = inspect.type_info(phone_messages.Message)
    while True:
        with redirect_stdout(None), closing(Computer()) as computer:
            table, *_ = computer.play(rng.choice(GAMES))
            for _ in range(40):
                if not (open_ones := [phone for phone in computer.connected if not phone.close_code]):
                    break
                phone, message = rng.choice(open_ones), made_up(kinds, rng)
                if "view" in message and phone.turn:
                    message["view"] = phone.turn["view"]
                if "revision" in message:
                    message["revision"] = table.room.revision
                data = json.dumps(changed(message, rng) if rng.random() < 0.05 else message).encode()
                yield (data := damaged(data, rng) if rng.random() < 0.1 else data)
                with suppress(Exception):  # It has been hung up on.
                    phone.socket.send(data)
                time.sleep(0.002)
                computer.step()
            assert parse_record(table.record.read_bytes(), rules_for).whole().moves == table.log.moves
            table.record.unlink()


class _Finds(logging.Handler):
    """The network's code outlives an error by logging it."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.last = b""
        self.found: dict[str, bytes] = {}

    def emit(self, record: logging.LogRecord) -> None:
        self.add(self.format(record))

    def add(self, report: str) -> None:
        place = next((line for line in reversed(report.splitlines()) if line.startswith("  File")), report)
        if self.found.setdefault(place, self.last) is self.last:
            print(report, self.last[:1500], sep="\n", file=sys.stderr, flush=True)


def main() -> int:
    targets: dict[str, Callable[[Random], Iterator[bytes]]] = {
        target.__name__: target for target in (records, settings, database, codes, lan, phones)
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=targets)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, finds, count, end = Random(arguments.seed), _Finds(), 0, time.monotonic() + arguments.seconds
    logging.getLogger().addHandler(finds)
    while time.monotonic() < end:
        with tempfile.TemporaryDirectory() as home, closing(targets[arguments.target](rng)) as inputs:
            os.environ["MENAGERIE_HOME"] = home
            try:
                while time.monotonic() < end:
                    finds.last, count = next(inputs), count + 1
            except Exception:
                finds.add(traceback.format_exc(-5))
    print(f"{arguments.target}: {count:,} inputs in {time.process_time():.0f} s of CPU, {len(finds.found)} finds")
    return bool(finds.found)


if __name__ == "__main__":
    sys.exit(main())
