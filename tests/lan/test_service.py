"""The window's side, over real sockets on loopback."""

import errno
import re
import shutil
import socket
import time
from contextlib import closing
from math import inf
from pathlib import Path
from random import Random

import pytest

from game.bots.worker import InlineThinker
from game.core.errors import IllegalMoveError, InputError
from game.core.header import Seat, is_lan_game
from game.core.table import Announcement, Moved
from game.registry import rules_for
from game.room import opening
from game.room.commands import NextGame, Recolour, Say, SetTimer, Sit, Stand, Start, Vote
from game.room.room import Timer
from game.room.tally import tally_of
from game.storage import savefile
from game.storage.record import read_record
from game.tables.chain import ForgedDrawError
from game.tables.local_table import LocalTable
from game.tables.table import Phase
from net.frontend.service import LanService
from net.protocol import limits
from net.system.store import DiskStore
from net.system.tickets import TicketQuery
from tests.lan.programs import PATIENCE, ROOT, wait_for
from tests.lan.tables import HERE, arrived, let_in, lobby, own_seats, play, started, until, visit

PHONE = "f0" * 16
GOLDEN = Path(__file__).parents[1] / "golden" / "zooloretto-2p-01.jsonl"


def chat(table):
    return [post.text for post in table.room.posts if post.is_chat]


def test_moves_arrive_as_notices_in_order_and_are_on_disk_first(lan):
    host, guest = started(lan)
    with pytest.raises(IllegalMoveError, match="Mum's turn"):
        guest.play(guest.log.rules.parse("draw"))
    log = guest.log
    steps = [notice.step for notice in play(12, guest, host) if isinstance(notice, Moved)]
    assert guest.log is log and [(step.number, step.move) for step in steps] == list(enumerate(log.moves))
    saved = read_record(guest.record, rules_for).whole()
    assert saved.moves == log.moves == host.log.moves and is_lan_game(saved.header)


def test_a_window_that_is_not_polled_loses_nothing_and_changes_nothing(lan):
    host, guest = started(lan)
    host.play(host.log.rules.parse("draw"))
    host.ask(Say("hello?"))
    time.sleep(limits.SILENCE + 1.5)
    assert not guest.log.moves and not chat(guest)
    assert not any("away" in str(notice[0]) for notice in until(lambda: len(host.log.moves) == 2, host))
    until(lambda: len(guest.log.moves) == 2 and chat(guest), guest)
    assert guest.link.phase is Phase.CONNECTED and chat(guest)[0] == "hello?"


def test_undo_reaches_both_windows(lan):
    host, guest = started(lan, "jungle-rumble")
    play(1, host, guest)
    assert str(guest.why_no_undo()) == "there is nothing to undo"
    host.undo()
    notices = until(lambda: not guest.log.moves and not host.log.moves, guest, host)
    assert [str(notice.reason) for notice in notices] == ["Mum takes a move back"]


def test_a_table_is_listed_though_its_hosts_name_is_all_emoji(lan):
    name = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿" * 20
    table = lobby(lan, hosting=HERE._replace(person=HERE.person.but(name=name)))
    listing = wait_for(lambda: [each for each in lan.tables() if each.address == table.link.addresses[0]])[0]
    assert listing.host == name


def test_a_table_is_listed_unless_it_asks_not_to_be(lan):
    hidden, shown = lobby(lan, hosting=HERE._replace(announce=False)), lobby(lan, hosting=HERE._replace(code="x"))
    listing = wait_for(lambda: [each for each in lan.tables() if each.address == shown.link.addresses[0]])[0]
    assert listing[2:] == ("zooloretto", "Mum", 5, 4, False, True, False, "")
    assert hidden.link.addresses[0] not in [each.address for each in lan.tables()]
    guest = lan.join(listing.address, visit("Ada"))
    until(lambda: guest.link.phase is Phase.CLOSED, guest)
    assert guest.link.needs_code


@pytest.mark.parametrize(("bind", "typed"), [("::1", "[::1]"), ("127.0.0.1", "localhost")])
def test_ipv6_and_host_names(lan, bind, typed):
    host = lobby(lan, hosting=HERE._replace(bind=bind))
    if host.link.phase is Phase.CLOSED and bind == "::1":
        pytest.skip("this machine has no IPv6 loopback")
    guest = lan.join(f"{typed}:{host.link.addresses[0].rsplit(':', 1)[1]}", visit("Ada"))
    until(lambda: guest.link.phase is not Phase.CONNECTING, guest)
    assert own_seats(guest) == [1]


def test_the_guest_takes_over_and_the_old_host_continues_as_a_guest(lan):
    host, guest = started(lan)
    play(6, host, guest)
    host.close()
    until(lambda: guest.link.phase is Phase.ASKED_TO_HOST, guest)
    guest.take_over()
    until(lambda: guest.room.host == guest.device and guest.link.phase is Phase.CONNECTED, guest)
    back = lan.rejoin(host.record, visit("Mum"))
    until(lambda: back.started, back)
    play(6, back, guest)
    assert back.record == host.record and back.controls(0) and back.log.moves == guest.log.moves


def test_a_saved_game_that_nobody_hosts_is_hosted_by_the_guest(lan):
    host, guest = started(lan)
    play(6, host, guest)
    guest.close(), host.close()
    nobody = lan.rejoin(guest.record, visit("Ada"))
    until(lambda: nobody.link.phase is Phase.CLOSED, nobody)
    assert str(nobody.link.reason) == "Nobody is hosting this game just now."
    again = lan.resume(guest.record, HERE)
    until(lambda: again.link.phase is Phase.CONNECTED, again)
    assert own_seats(again) == [1] and again.room.is_away(0) and not again.room.is_away(1)
    found = lan.rejoin(host.record, visit("Mum"))
    until(lambda: found.link.phase is not Phase.CONNECTING, found)
    assert own_seats(found) == [0]


def test_a_local_save_can_be_hosted(lan, tmp_path):
    save = tmp_path / "local.jsonl"
    save.write_text("".join(GOLDEN.read_text("utf-8").splitlines(True)[:31]), "utf-8")
    host = lan.resume(save, HERE)
    until(lambda: host.link.phase is Phase.CONNECTED, host)
    guest = lan.join(host.link.addresses[0], visit("Zed"))
    until(lambda: guest.link.phase is Phase.CONNECTED and not host.room.is_open(1), guest, host)
    host.ask(Start())
    until(lambda: host.started and guest.started, host, guest)
    play(12, host, guest)
    assert guest.log.moves[:30] == read_record(GOLDEN, rules_for).log.moves[:30] and guest.log.header.names[1] == "Zed"


def test_the_seats_of_a_local_save_can_change_hands_in_the_lobby(lan, tmp_path):
    save = tmp_path / "local.jsonl"
    save.write_text(GOLDEN.read_text("utf-8").splitlines()[0], "utf-8")
    names = read_record(save, rules_for).log.header.names
    host = lan.resume(save, HERE._replace(person=visit("Gran").person))
    until(lambda: host.link.phase is Phase.CONNECTED, host)
    host.ask(Sit(host.room.sitter(0).person, 1))
    until(lambda: own_seats(host) == [1], host)
    guest = lan.join(host.link.addresses[0], visit(names[0]))
    until(lambda: guest.link.phase is Phase.CONNECTED, guest)
    assert own_seats(guest) == [0] and [seat.name for seat in guest.room.players()] == [names[0], "Gran"]


def test_what_answers_with_nonsense_is_no_table(lan):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        guest = lan.join(f"127.0.0.1:{server.getsockname()[1]}", visit("Ada"))
        with server.accept()[0] as connection:
            connection.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")
            until(lambda: guest.link.phase is Phase.CLOSED, guest)
    assert "not a Menagerie table" in str(guest.link.reason)


def test_bad_plans_are_refused_at_once(lan, tmp_path):
    with pytest.raises(InputError, match="players"):
        lan.host(opening.new_room("evening", "zooloretto", [HERE.person]), HERE)
    with pytest.raises(InputError, match="not an address"):
        lan.join("two words", visit("Ada"))
    with pytest.raises(InputError, match="cannot write"):
        lobby(lan, hosting=HERE._replace(record=tmp_path))


def test_a_record_file_that_holds_another_game_is_copied_aside_first(tmp_path):
    record = Path(shutil.copy(GOLDEN, tmp_path / "game.jsonl"))
    store = DiskStore(rules_for, TicketQuery(), record)
    log = read_record(GOLDEN.with_name("zooloretto-2p-02.jsonl"), rules_for).log
    store.save(log)
    assert "game-2.jsonl" in str(store.poll()[0].text)
    store.close()
    assert (tmp_path / "game-2.jsonl").read_bytes() == GOLDEN.read_bytes()
    assert read_record(record, rules_for).log.moves == log.moves


def test_a_history_set_aside_is_a_game_of_its_own(lan, home):
    host, guest = started(lan)
    play(6, host, guest)
    before = set((home / "saves").glob("*.jsonl"))
    warning = DiskStore(rules_for, TicketQuery()).set_aside(guest.log)
    (aside,) = set((home / "saves").glob("*.jsonl")) - before
    log = read_record(aside, rules_for).whole()
    assert aside.name in str(warning) and log.moves == guest.log.moves and not is_lan_game(log.header)


def after_a_full_disk(lan, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    host, guest = started(lan, "jungle-rumble")
    assert host.saved and guest.saved
    with monkeypatch.context() as failing:
        failing.setattr(savefile, "append_to_file", full)
        failing.setattr(savefile, "replace_file", full)
        play(2, host, guest)
        until(lambda: not host.saved and not guest.saved, host, guest)
    return host, guest


def test_a_table_is_not_called_saved_while_the_disk_fails(lan, monkeypatch):
    host, guest = after_a_full_disk(lan, monkeypatch)
    until(lambda: host.saved and guest.saved, host, guest)


def test_a_move_that_reaches_a_recovered_disk_says_so(lan, monkeypatch):
    monkeypatch.setattr(savefile, "RETRY_SECONDS", inf)
    host, guest = after_a_full_disk(lan, monkeypatch)
    mover = host if host.controls(host.log.turn) else guest
    mover.play(mover.log.rules.legal(mover.log.state)[0])
    assert Announcement(savefile.SAVED_AGAIN) in until(lambda: host.saved, host, guest)


def test_leaving_saves_to_a_recovered_disk(lan, monkeypatch):
    monkeypatch.setattr(savefile, "RETRY_SECONDS", inf)
    tables = after_a_full_disk(lan, monkeypatch)
    lan.close()
    for table in tables:
        assert read_record(table.record, rules_for).whole().moves == table.log.moves


def test_nothing_is_taken_back_while_the_table_is_not_connected(lan):
    host, guest = started(lan, "jungle-rumble")
    while guest.why_no_undo():
        play(1, host, guest)
    host.close()
    until(lambda: guest.link.phase is not Phase.CONNECTED, guest)
    assert str(guest.why_no_undo()) == "the table is not connected"


def test_a_seat_that_does_not_exist_is_refused_at_once_and_costs_a_guest_nothing(lan):
    guest, phases = arrived(lan.join(lobby(lan).link.addresses[0], visit("Ada"))), set()
    guest.on_change = lambda: phases.add(guest.link.phase)
    for command in Sit(visit("Bo").person, 9), Stand(-1), Recolour(9), Stand(4):
        with pytest.raises(InputError, match="no such seat"):
            guest.ask(command)
    guest.ask(Say("still here"))
    until(lambda: chat(guest), guest)
    assert phases == {Phase.CONNECTED}


def test_bots_wait_until_the_window_has_shown_the_last_move(lan, monkeypatch):
    monkeypatch.setattr(limits, "ANIMATION", inf)
    table = arrived(lan.host(opening.new_room("evening", "jungle-rumble", [Seat("", "random")] * 2), HERE))
    table.ask(Start())
    wait_for(lambda: table.poll(caught_up=False) and table.started)
    time.sleep(0.5)
    table.poll(caught_up=False)
    assert not table.log.moves
    until(lambda: len(table.log.moves) > 3, table)


def test_a_fault_in_one_peer_closes_its_table_and_the_others_go_on(lan):
    host, guest = started(lan)
    guest.runner.do(lambda peer: 1 / 0)
    until(lambda: guest.link.phase is Phase.CLOSED and host.room.is_away(1), guest, host)
    assert "The game is saved" in str(guest.link.reason) and host.link.phase is Phase.CONNECTED


def test_a_damaged_record_is_not_hosted_where_nobody_can_be_warned(tmp_path):
    save = tmp_path / "game.jsonl"
    save.write_bytes(b"".join(GOLDEN.read_bytes().splitlines(True)[:9]) + b'{"move": "fly"}\n')
    with closing(LanService(rules_for, InlineThinker, has_screen=False)) as lan, pytest.raises(InputError, match="10"):
        lan.resume(save, HERE)


def test_a_lan_record_with_a_forged_draw_is_not_hosted(lan, tmp_path):
    save, sample = tmp_path / "game.jsonl", next(ROOT.glob("tests/samples/lan-1.0.0/home/saves/*.jsonl"))
    save.write_bytes(re.sub(rb'"link": "\w{8}', b'"link": "00000000', sample.read_bytes(), count=1))
    with pytest.raises(ForgedDrawError):
        lan.resume(save, HERE)


def test_a_slow_name_is_waited_for_and_an_unknown_one_is_blamed(lan, monkeypatch):
    def look_up(name, port, **_):
        time.sleep(limits.PROBE + 1)
        if name != "laptop":
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return [(socket.AF_INET, 0, 0, "", ("127.0.0.1", port))]

    port = lobby(lan).link.addresses[0].split(":")[1]
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    known, unknown = (lan.join(f"{name}:{port}", visit("Ada")) for name in ("laptop", "toaster"))
    until(lambda: Phase.CONNECTING not in (known.link.phase, unknown.link.phase), known, unknown)
    assert known.link.phase is Phase.CONNECTED and str(unknown.link.reason).startswith("No computer called")


def local_evening():
    """Mum and her phone's Kid have played a bot once, and are in the lobby again."""
    room = opening.new_room("evening", "jungle-rumble", [HERE.person, Seat("", "random")])
    table = LocalTable(room, rules_for, InlineThinker())
    table.ask(Sit(visit("Kid").person), PHONE), table.ask(Say("Hello")), table.ask(SetTimer(Timer(60)))
    table.ask(Start())
    play_locally(table, inf)
    table.ask(NextGame())
    return table


def play_locally(table, moves):
    rng = Random(1)
    while table.room.stage == "playing" and (len(table.log.moves) < moves or table.is_bot(table.log.turn)):
        if device := table.room.device_at(table.log.turn):
            table.play(rng.choice(table.log.rules.legal(table.log.state)), PHONE * device.is_phone)
        table.poll()


def assert_same_room(table, before):
    """But for the id that its computer has on the LAN."""
    assert table.room.but(revision=before.revision) == opening.with_host_known_as(before, table.device).but(
        devices=table.room.devices
    )
    assert [each.computer for each in table.room.devices] == [table.device] * 2 and table.room.is_present(PHONE)
    assert table.room.tally.games == 1 and chat(table) == ["Hello"]


def test_a_lobby_that_is_opened_to_computers_stays_the_same_room(lan):
    with closing(local_evening()) as local:
        host = arrived(lan.host(local.room, HERE))
    assert_same_room(host, local.room)
    guest = lan.join(host.link.addresses[0], visit("Ada"))
    let_in(host)
    arrived(guest).ask(Vote((3,)))
    until(lambda: host.room.agreed, host)
    host.ask(Start())
    until(lambda: guest.started, guest)
    assert guest.log.header.fields["room"] == "evening" and tally_of(guest.log) == local.room.tally
    assert guest.log.header.names == (*(seat.name for seat in local.room.players()), "Ada") and chat(guest) == ["Hello"]


def test_a_game_that_is_opened_to_computers_goes_on_in_the_same_room(lan):
    with closing(local_evening()) as local:
        local.ask(Start())
        play_locally(local, 6)
    host = lan.resume(local.record, HERE, local.room)
    until(lambda: host.started, host)
    assert_same_room(host, local.room)
    assert (host.log.moves, host.record) == (local.log.moves, local.record)
    guest, seat = lan.join(host.link.addresses[0], visit("Ada")), host.log.turn
    let_in(host)
    until(lambda: guest.started, guest)
    host.ask(Stand(seat))
    until(lambda: guest.room.is_open(seat), guest)
    guest.ask(Sit(visit("Ada").person, seat))
    let_in(host)
    until(lambda: guest.log.header.names[seat] == "Ada" and guest.controls(seat), guest)
    guest.play(guest.log.rules.legal(guest.log.state)[0])
    until(lambda: len(host.log.moves) > len(local.log.moves), host)
    assert host.log.header.fields["id"] == local.log.header.fields["id"] and guest.room.tally == local.room.tally
