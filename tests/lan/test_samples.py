"""What the real 1.0.0 sent and stored, as captured by scripts/capture_first_release.py."""

import json
import shutil

from game.registry import rules_for
from game.storage.record import read_record
from game.tables.lan import Joining, Phase
from net.protocol import messages as m
from net.protocol.history import History
from tests.lan.programs import ROOT
from tests.lan.tables import HERE, until

SAMPLES = ROOT / "tests" / "samples" / "lan-1.0.0"
FRAMES = (SAMPLES / "frames.jsonl").read_bytes().splitlines()


def test_every_frame_is_read_and_is_written_again_to_the_byte():
    assert [m.encode(m.decode(frame)) for frame in FRAMES] == FRAMES


def test_states_have_the_same_digests():
    for line in map(json.loads, (SAMPLES / "digests.jsonl").read_bytes().splitlines()):
        log = read_record(ROOT / "tests" / "golden" / line["record"], rules_for).whole()
        digests = {count: History(log.branch(int(count), log.header)).digest for count in line["digests"]}
        assert digests == line["digests"], line["record"]


def test_stored_records_tickets_and_seed_give_back_the_seats_the_code_and_the_very_same_tiles(lan, home):
    shutil.copytree(SAMPLES / "home", home)
    for ticket in home.glob("tickets/*"):
        ticket.write_bytes(ticket.read_bytes().replace(b"HOME", json.dumps(home.as_posix())[1:-1].encode()))
    (hosted,) = (seed.with_suffix("") for seed in home.glob("saves/*.seed"))
    (joined,) = set(home.glob("saves/*.jsonl")) - {hosted}
    host = lan.resume(hosted, HERE)
    until(lambda: host.view.phase is Phase.LOBBY, host)
    guest = lan.rejoin(joined, Joining("Ada"))
    until(lambda: guest.view.phase is not Phase.CONNECTING, guest)
    assert [seat.mine for seat in guest.view.seats] == [False, True, True] and guest.view.code == "熊貓"
    host.start()
    until(lambda: host.view.started and guest.view.started, host, guest)
    log, stored = guest.log, History(read_record(next(SAMPLES.glob("home/saves/*.jsonl")), rules_for).whole())
    sent = [each for each in map(m.decode, FRAMES) if isinstance(each, m.Played) and each.revision > stored.revision]
    for count, played in enumerate(sent, len(stored.log.moves) + 1):
        if len(log.moves) < count and log.turn != -1:
            (host if host.controls(log.turn) else guest).play(log.rules.parse(played.move))
        until(lambda count=count: min(len(log.moves), len(host.log.moves)) >= count, host, guest)
        assert log.rules.format(log.moves[count - 1]) == played.move
    assert log.finished and History(log).digest == sent[-1].digest and (host.record, guest.record) == (hosted, joined)
