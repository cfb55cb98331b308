"""Runs version 1.0.0 from git history, and writes what it sends and stores to tests/samples/lan-1.0.0.

    python scripts/capture_first_release.py

The samples pin the wire and the files, so they are made again only to add to them. Everything stays on loopback.
"""

import json
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "tests" / "samples" / "lan-1.0.0"
STORED_AT = 60  # moves
DIGEST_EVERY = 10


def keep_home(home):
    """Tickets name their saves in full, so a test puts its own folder in place of HOME."""
    for file in [*home.glob("saves/*.jsonl"), *home.glob("saves/*.seed"), *home.glob("tickets/*.json")]:
        copy = SAMPLES / "home" / file.relative_to(home)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes().replace(bytes(home), b"HOME"))


def capture_frames(home):
    """Both directions of one game between two windows that share a home, with every kind of message."""
    from game.core.lan import Hosting, Joining, Phase
    from net.channel import Channel
    from net.service import LanService

    from game.bots.worker import InlineThinker
    from game.core.header import Seat
    from game.registry import rules_for
    from net import discovery, messages

    frames, write = [], Channel.write
    Channel.write = lambda channel, frame: (frames.append(frame), write(channel, frame))
    lan, rng = LanService(rules_for, InlineThinker), Random(1)
    seats = [Seat("Mum"), Seat("", "open", "blue"), Seat("", "open", "green")]
    tables = [host := lan.host("zooloretto", seats, {}, Hosting(port=0, bind="127.0.0.1", code="熊貓"))]

    def until(condition):
        while not ([table.poll() for table in tables] and condition()):
            time.sleep(0.005)

    def sent(kind):
        until(lambda: any(frame.startswith(b'{"is":"%b"' % kind) for frame in frames))

    def play_to(count):
        while len(host.log.moves) < count and not host.log.finished:
            made, mover = len(host.log.moves), host if host.controls(host.log.turn) else guest
            mover.play(rng.choice(host.log.rules.legal(host.log.state)))
            until(lambda made=made: made < len(host.log.moves) == len(guest.log.moves) and host.log.turn != -1)

    until(lambda: host.view.addresses)
    tables.append(guest := lan.join(host.view.addresses[0], Joining("Ada", "熊貓")))
    until(lambda: guest.view.phase is Phase.LOBBY)
    frames += [discovery._QUERY, messages.encode(host.session.peer.part._advert())]
    frames += [messages.encode(messages.Stranger(1, messages.VERSION)), messages.encode(messages.Fetch())]
    guest.take_seat(2, "Bo"), guest.leave_seat(2), guest.take_seat(2, "Bo"), guest.edit_seat(2, "小明", "yellow")
    guest.say("Hello!"), guest.set_ready(True)
    until(lambda: host.view.why_no_start is None)
    host.start()
    until(lambda: host.view.started and guest.view.started)
    play_to(20)
    while guest.why_no_undo():
        play_to(len(host.log.moves) + 1)
    made = len(host.log.moves)
    guest.undo()
    until(lambda: made > len(host.log.moves) == len(guest.log.moves))
    guest._request(messages.TakeBack(messages.Mark(), 1)), guest._request(messages.Lost())
    sent(b"toolate")
    play_to(STORED_AT)
    keep_home(home)
    play_to(10_000)
    sent(b"over")
    guest.rematch()
    sent(b"rematch")
    guest.close()
    sent(b"bye")
    lan.close()
    missing = {kind.__name__.lower() for kind in messages.Message.__subclasses__()}
    missing -= {json.loads(frame)["is"] for frame in frames}
    assert not missing, missing
    (SAMPLES / "frames.jsonl").write_bytes(b"\n".join(frames) + b"\n")


def capture_digests():
    from game.core.record import read_record
    from net.history import History

    from game.registry import rules_for

    lines = []
    for path in sorted((ROOT / "tests" / "golden").glob("*.jsonl")):
        log = read_record(path, rules_for).whole()
        counts = [*range(0, len(log.moves), DIGEST_EVERY), len(log.moves)]
        digests = {count: History(log.branch(count, log.header)).digest for count in counts}
        lines.append(json.dumps({"record": path.name, "digests": digests}) + "\n")
    (SAMPLES / "digests.jsonl").write_text("".join(lines), "utf-8")


def main():
    sys.path.insert(0, str(ROOT))
    from tests.releases import extract_first_release

    with tempfile.TemporaryDirectory() as folder:
        sys.path[0] = str(extract_first_release(Path(folder, "release")))
        home = Path(folder, "home").resolve()
        os.environ |= {"MENAGERIE_HOME": str(home), "MENAGERIE_DISCOVERY": "loopback"}
        shutil.rmtree(SAMPLES, ignore_errors=True)
        capture_frames(home)
        capture_digests()


if __name__ == "__main__":
    main()
