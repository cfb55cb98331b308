"""It lets no one in, and the game goes on whatever a client does."""

import json
import socket
import stat
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from ipaddress import ip_interface
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest

from game.bots.worker import InlineThinker
from game.core.errors import InputError
from game.room import commands as c
from net.phones import limits
from net.phones.limits import MESSAGES
from net.phones.passes import member_id
from net.phones.service import PhoneService
from net.phones.web.connection import Connection
from net.phones.web.site import Site
from net.protocol.address import Address
from net.system import interfaces
from tests.lan.programs import PATIENCE, wait_for
from tests.phones.sockets import CUT_OFF, OPENING, SEED


def get(computer, path, method="GET", **headers):
    connection = HTTPConnection(urlsplit(computer.url).netloc, timeout=PATIENCE)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def raw(computer):
    address = urlsplit(computer.url)
    return socket.create_connection((address.hostname, address.port), PATIENCE)


def is_cut_off(connection):
    try:
        while connection.recv(65536):
            pass
    except ConnectionError:
        pass
    return True


def wrong(computer):
    return f"{computer.url[:-8]}aaaaaaaa"


def test_the_page_comes_with_a_strict_policy_and_only_under_the_secret(computer):
    path = urlsplit(computer.url).path
    page = get(computer, path.upper())
    policy = page.headers["Content-Security-Policy"]
    assert page.status == 200 and b"<main>" in page.body
    assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy
    assert get(computer, path, **{"If-None-Match": page.headers["ETag"]}).status == 304
    assert [get(computer, each).status for each in ("/", "/aaaaaaaa")] == [404, 404]
    assert get(computer, path, "POST").status == 405


@pytest.mark.parametrize(
    "path", ["/web/../../main.py", "/web/%2e%2e/locale/zh-Hans.po", "/locale/zh-Hans.po", "/web/", "/home.sqlite3"]
)
def test_nothing_but_the_pages_own_files_is_served(computer, path):
    answer = get(computer, path)
    assert answer.status == 404 and b"import" not in answer.body and b"msgid" not in answer.body


def test_another_host_or_origin_is_refused(computer):
    address = urlsplit(computer.url)
    assert get(computer, address.path, Host=f"other.invalid:{address.port}").status == 403
    assert get(computer, "/web/main.js", Origin="http://other.invalid").status == 403
    for origin in ("null", "http://other.invalid", f"http://{address.hostname}:1"):
        assert get(computer, "/news/", Origin=origin).status == 403
        assert get(computer, f"/say/{computer.connect().socket.key}", "POST", Origin=origin).status == 403


@pytest.fixture
def long_memory(monkeypatch):
    monkeypatch.setattr(limits, "GUESSES", limits.GUESSES._replace(per_second=1e-4))


def test_guesses_are_slowed_but_a_phone_with_a_token_gets_in(long_memory, computer):
    _, ann, _ = computer.play()
    guesses = [computer.connect(wrong(computer)).told for _ in range(limits.GUESSES.burst)]
    assert guesses == [{"refused": "wrongSecret"}] * limits.GUESSES.burst
    assert computer.connect().told == {"refused": "tooManyGuesses"}
    assert get(computer, urlsplit(computer.url).path).status == 429
    assert computer.connect(wrong(computer), token=ann.told["token"]).seats == [0]
    computer.until(lambda: ann.told.get("refused") == "elsewhere")


@pytest.mark.parametrize("ending", [".", ").", "/", "%E3%80%82%E5%BF%AB", "?openExternalBrowser=1"])
def test_what_a_message_adds_to_the_address_is_ignored(computer, ending):
    assert get(computer, urlsplit(computer.url).path + ending).status == 200
    mistyped = get(computer, f"/a-b{ending}")
    assert mistyped.status == 404 and b"<main>" in mistyped.body


@pytest.mark.parametrize(
    ("host", "answered"),
    [("192.168.9.9", True), ("10.9.9.9", True), ("203.0.113.9", True), ("203.0.114.9", False), ("100.64.0.9", False)],
)
def test_only_private_addresses_and_the_computers_own_networks_are_answered(monkeypatch, host, answered):
    own = interfaces.Interface("eth0", ip_interface("203.0.113.1/24"))
    monkeypatch.setattr(interfaces, "interfaces", lambda: [own])
    assert (Site(Mock()).buildProtocol(Address(host, 1)) is not None) is answered


def test_a_removed_phone_stays_out_and_the_others_stay_in(computer):
    table, ann, bob = computer.play()
    lurker, old = computer.connect(), computer.url
    table.ask(c.Remove(member_id(ann.told["token"])))
    computer.until(lambda: ann.close_code and lurker.close_code and bob.told["secret"] == computer.url[-8:])
    assert (ann.told["refused"], lurker.told["refused"]) == ("removed", "wrongSecret")
    assert computer.url[-8:] not in json.dumps(ann.heard + lurker.heard)
    assert computer.connect(old, token=ann.told["token"]).told == {"refused": "wrongSecret"}
    assert bob.seats == [1] and table.room.is_open(0)


def test_one_phone_cannot_move_for_another_or_take_its_seat(computer):
    table, ann, bob = computer.play()
    cat = computer.join("Cat")
    draw = ann.options["Draw"]
    for other in (bob, cat):
        for view in (ann.turn["view"], other.turn["view"]):
            other.send("tap", view=view, keys=[draw])
        other.ask("stand", seat=0)
        other.ask("lend", seat=0, level="easy")
        other.enter(name="Ann", seat=0, more=True)
        other.ask("sit", person={"id": table.room.seats[0].person, "name": "Ann"}, seat=0)
        computer.flush(other)
    assert (table.log.moves[OPENING:], ann.seats) == ([], [0])
    ann.tap(draw)
    computer.until(lambda: table.log.moves[OPENING:])


def test_a_repeated_or_stale_tap_makes_no_second_move(computer):
    table, ann, _ = computer.play()
    old = {"view": ann.turn["view"], "keys": [ann.options["Draw"]]}
    for _ in range(3):
        ann.send("tap", **old)
    computer.until(lambda: table.log.moves[OPENING:] and ann.turn["view"] != old["view"])
    ann.send("tap", view=old["view"], keys=[next(each["key"] for each in ann.turn["options"] if each["preview"])])
    computer.flush(ann)
    assert [table.log.rules.format(move).split()[0] for move in table.log.moves[OPENING:]] == ["draw", "reveal"]


def hold_in_transit(phone):
    """Waits until the network's thread has passed on all that the phone sent, while the table's does nothing."""
    phone.told.pop("rulebook", None)
    phone.send("read", sheet="rulebook")
    wait_for(lambda: phone.listen() or "rulebook" in phone.told)


def test_a_move_on_its_way_is_dropped_if_the_seat_has_gone_back_to_the_computer(computer):
    table, ann, bob = computer.play()
    ann.tap(ann.options["Draw"])
    hold_in_transit(ann)
    table.ask(c.Sit(table.room.sitter(0).person))
    computer.flush(bob)
    assert table.log.moves[OPENING:] == []


def test_a_move_meant_for_an_older_position_is_dropped_though_it_is_legal_in_the_new_one(computer):
    table, ann, _ = computer.play()
    ann.tap(ann.options["Draw"])
    hold_in_transit(ann)
    computer.move("draw", "load 3", "draw", "load 3")
    moves = len(table.log.moves)
    assert table.log.turn == 0 and table.log.rules.parse("draw") in table.log.rules.legal(table.log.state)
    computer.flush(ann)
    assert len(table.log.moves) == moves


def test_a_join_on_its_way_is_dropped_when_the_secret_changes(computer):
    table = computer.lobby()
    late = computer.connect()
    late.enter(name="Late")
    hold_in_transit(late)
    computer.phones.change_secret()
    computer.until(lambda: late.close_code or late.room["name"])
    assert late.told.get("refused") == "wrongSecret" and table.room.people == ()


@pytest.mark.parametrize(
    "command",
    [
        {"do": "undo", "seat": 1, "moves": OPENING},
        {"do": "sethints", "seat": 1, "on": False},
        {"do": "vote", "seats": [0, 1]},
    ],
    ids=lambda command: command["do"],
)
def test_undo_hints_and_votes_are_only_for_ones_own_seat(computer, command):
    table, ann, _ = computer.play()
    before = table.room, list(table.log.moves)
    ann.ask(**command)
    computer.until(lambda: "refusal" in ann.told or (table.room, table.log.moves) != before)
    assert (table.room, table.log.moves) == before


def test_only_the_phone_on_turn_gets_a_hint(computer):
    _, ann, bob = computer.play()
    bob.press("hint")
    ann.press("hint")
    computer.until(lambda: ann.turn and ann.turn["guided"])
    computer.flush(bob)
    assert bob.turn["guided"] == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_the_files_that_hold_the_secret(computer):
    computer.play()
    files = [path for path in computer.home.folder.rglob("*") if path.is_file()]
    holders = [path for path in files if computer.url[-8:].encode() in path.read_bytes()]
    assert holders and {stat.S_IMODE(path.stat().st_mode) for path in holders} == {0o600}


def test_the_connection_after_the_200th_is_closed(computer, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 10_000)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 10_000)
    monkeypatch.setattr(limits, "CONNECTIONS_AN_ADDRESS", 1000)  # They all come from loopback.
    with ExitStack() as held:
        for _ in range(198):
            held.enter_context(raw(computer))
        assert "room" in computer.connect().told
        with pytest.raises(ConnectionError):
            get(computer, "/web/main.js")


def test_the_seed_never_reaches_a_phone(computer):
    table, ann, _ = computer.play()
    ann.tap(ann.options["Draw"])
    for sheet in ("log", "bag"):
        ann.send("read", sheet=sheet)
    computer.until(lambda: "bag" in ann.told and ann.turn)
    kept = next(table.record.parent.glob("*.seed")).read_text("utf-8").strip()
    assert not any(secret in json.dumps(ann.heard).lower() for secret in (kept, str(SEED), f"{SEED:x}", "seed"))


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("x" * limits.REQUEST_BYTES, CUT_OFF),
        (json.dumps({"do": "enter", "name": "x" * limits.MESSAGE_BYTES}), 413),
        ("[" * 4000, 400),
        ('{"do": "tap", "view": -1, "keys": []}', 400),
        ('{"do": "enter", "name": "\\ud800"}', 400),
        ('{"do": "dance"}', 400),
        (b"\xff", 400),
    ],
    ids=range(7),
)
def test_a_bad_message_ends_that_connection_alone(computer, message, code):
    _, ann, bob = computer.play()
    bob.socket.send(message)
    assert computer.until(lambda: bob.close_code) == code
    computer.flush(ann)
    assert computer.connect(token=bob.told["token"]).seats == [1]


def test_numbers_that_name_nothing_come_to_nothing(computer):
    table, ann, _ = computer.play()
    ann.send("shapes", game=ann.told["game"]["number"], seat=99, shared=99)
    ann.send("speak", language="../../main")
    ann.tap(2**31)
    computer.until(lambda: ann.turn)
    assert table.log.moves[OPENING:] == [] and "Draw" in ann.options


@pytest.mark.parametrize("message", [{"do": "ping"}, {"do": "ask", "command": {"do": "say", "text": "again"}}])
def test_a_flood_is_cut_off(computer, message, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", MESSAGES)
    ann = computer.join("Ann")
    for _ in range(MESSAGES.burst * 10 if message["do"] == "ping" else 100):
        ann.send(**message)
    assert computer.until(lambda: ann.close_code) == 429


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HT",
        b"\x16\x03\x01\r\n",
        b"GET / HTTP/1.1\r\n" + b"A: b" * 9000,
        b"POST /say/a HTTP/1.1\r\nContent-Length: 999999\r\n\r\n" + b"a" * 20_000,
        b"POST /say/a HTTP/1.1\r\nContent-Length: " + b"9" * 5000 + b"\r\n\r\n",
    ],
    ids=range(6),
)
def test_a_silent_slow_or_endless_request_is_cut_off(computer, monkeypatch, sent):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.2 if len(sent) < 9 else 10_000)
    with raw(computer) as connection:
        connection.sendall(sent)
        assert is_cut_off(connection)


def test_a_silent_phone_is_away(computer, monkeypatch):
    table, ann = computer.lobby(), computer.join("Ann")
    assert not table.room.is_away(0)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.2)
    ann.send("ping")
    computer.connected.remove(ann)
    computer.until(lambda: table.room.is_away(0))
    ann.socket.close()


def test_a_phone_that_takes_nothing_in_is_dropped():
    request = Mock(**{"channel.stalled": False, "getHeader.return_value": None})
    connection = Connection(Mock(), request, gzipped=False)
    for stalled in (False, True):
        request.channel.stalled = stalled
        for _ in range(11):
            connection.send("x" * (limits.UNSENT_BYTES // 10))
        assert request.channel.drop.called is stalled


def test_asking_for_file_after_file_without_reading_is_cut_off(computer):
    request = f"GET /art/icons.json HTTP/1.1\r\nHost: {urlsplit(computer.url).netloc}\r\n\r\n".encode()
    with raw(computer) as connection, pytest.raises(ConnectionError):
        connection.sendall(request * 200)
        connection.recv(1)


def test_past_the_limits_newcomers_are_refused_but_a_player_gets_back_in(computer, monkeypatch):
    _, ann, _ = computer.play()
    computer.leave(ann)
    monkeypatch.setattr(limits, "PHONES", 2)
    computer.until(lambda: computer.table.room.is_away(0))
    computer.join("Cat", watch=True)
    assert computer.connect().told == {"refused": "full"}
    assert computer.connect(token=ann.told["token"]).seats == [0]
    monkeypatch.setattr(limits, "GREETING_SECONDS", 10_000)
    monkeypatch.setattr(limits, "CONNECTIONS_AN_ADDRESS", 2)
    with pytest.raises(ConnectionError):
        get(computer, "/web/main.js")


def test_a_port_that_is_taken_is_named(computer):
    port = urlsplit(computer.url).port
    with pytest.raises(InputError, match=f"port {port} cannot be opened for phones: .*use"):
        PhoneService(InlineThinker(), computer.home, "127.0.0.1", port).start()
