"""The real programs of 1.0.0 and 2.0.0 are told to update, and what they saved can still be hosted.

tests/samples/lan-VERSION has the home that a host and a guest of that release shared, as it was in mid-game, and the
moves and draws that came next. Tickets name their saves in full, so HOME stands for the folder.
"""

import json
import shutil

import pytest

from game import __version__
from game.core.rules import CHANCE
from game.registry import rules_for
from game.room.commands import Start
from game.storage.record import read_record
from game.tables.chain import verify_draws
from game.tables.table import Phase
from tests.lan.programs import ROOT, assert_all_end_alike, wait_for
from tests.lan.tables import HERE, arrived, lobby, own_seats, play, until, visit
from tests.missing import skip_outside_ci
from tests.releases import RELEASES, extract_release

SEATS = {"host": [0], "guest": [1, 2]}


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    """Its version and its checkout."""
    try:
        return request.param, extract_release(request.param, tmp_path_factory.mktemp("release"))
    except LookupError as error:
        skip_outside_ci(str(error))


@pytest.fixture(params=RELEASES)
def saved(request, home):
    """The records, by who saved them, and the moves that came next."""
    sample = ROOT / "tests" / "samples" / f"lan-{request.param}"
    shutil.copytree(sample / "home", home, dirs_exist_ok=True)
    for ticket in home.glob("tickets/*"):
        ticket.write_bytes(ticket.read_bytes().replace(b"HOME", json.dumps(home.as_posix())[1:-1].encode()))
    (hosted,) = (seed.with_suffix("") for seed in home.glob("saves/*.seed"))
    (joined,) = set(home.glob("saves/*.jsonl")) - {hosted}
    return {"host": hosted, "guest": joined}, (sample / "next-moves.txt").read_text("utf-8").splitlines()


def assert_told_to_update(guest, version):
    assert guest.status() == 2
    (line,) = guest.errors.splitlines()
    advice = "both need the same one" if "this is version 1.0.0" in line else "update"
    assert version in line and __version__ in line and advice in line.lower()


def test_an_older_guest_is_told_to_update(programs, lan, release):
    version, root = release
    table = lobby(lan)
    assert_told_to_update(programs.join("Ada", table.link.addresses[0], root=root), version)
    table.poll()
    assert len(table.room.devices) == 1


def test_an_older_table_is_listed_as_that_and_its_guest_is_told_who_must_update(programs, lan, release):
    version, root = release
    address = programs.host("zooloretto", "--seats", "open,open", root=root).address
    (listing,) = wait_for(lambda: [each for each in lan.tables() if each.address == address])
    guest = programs.join("Ada", address)
    assert_told_to_update(guest, version)
    assert listing.other_version == version and "on the host's computer" in guest.errors


def continued(lan, records, hosts, joins):
    host = arrived(lan.resume(records[hosts], HERE))
    guest = arrived(lan.rejoin(records[joins], visit("Somebody")))
    assert (own_seats(host), own_seats(guest), guest.link.code) == (SEATS[hosts], SEATS[joins], "熊貓")
    assert [seat.name for seat in guest.room.players()] == ["Mum", "Ada", "小明"]
    stranger = arrived(lan.join(host.link.addresses[0], visit("Gran", watch=True)))
    assert stranger.link.phase is Phase.CLOSED and stranger.link.needs_code
    host.poll()
    host.ask(Start())
    until(lambda: host.started and guest.started, host, guest)
    assert (host.record, guest.record) == (records[hosts], records[joins])
    return host, guest


def test_the_hosts_save_gives_back_the_seats_the_code_and_the_very_same_tiles(lan, saved):
    records, moves = saved
    host, guest = continued(lan, records, "host", "guest")
    log = guest.log
    for count, move in enumerate(moves, len(log.moves) + 1):
        if len(log.moves) < count and log.turn != CHANCE:
            (host if host.controls(log.turn) else guest).play(log.rules.parse(move))
        until(lambda count=count: min(len(log.moves), len(host.log.moves)) >= count, host, guest)
        assert log.rules.format(log.moves[count - 1]) == move


def test_the_guests_save_gives_back_the_seats_and_the_code(lan, saved):
    host, guest = continued(lan, saved[0], "guest", "host")
    play(12, host, guest)
    verify_draws(read_record(guest.record, rules_for).whole())


def test_a_headless_host_and_guests_finish_the_saved_game(programs, home, saved):
    before = read_record(saved[0]["host"], rules_for).whole()
    host = programs.host("--resume", saved[0]["host"], "--code", "new", home=home)
    guests = [programs.join(name, host.address, home=home) for name in ("Ada", "Mum")]
    assert_all_end_alike(host, *guests)
    after = read_record(host.record, rules_for).whole()
    assert after.header.fields["lan"] == before.header.fields["lan"] and after.header.names == before.header.names
    assert after.moves[: len(before.moves)] == before.moves and "stands in" not in host.output
