"""Who gets in and who may do what, with default settings, between machines that are network namespaces.

Machine 1 hosts, 2 and 3 are guests, and the test itself sits at machine 4, where it has an address for each phone.
"""

import json
import socket
from contextlib import ExitStack, closing, suppress

import pytest

from game.core.header import Seat
from game.room import commands as c
from game.room import opening
from game.room.room import OPEN, Timer
from game.tables.table import Phase
from net.phones.passes import member_id
from tests.lan.programs import PATIENCE, assert_all_end_alike, wait_for
from tests.lan.puppet import Puppet
from tests.lan.relay import Relay
from tests.lan.tables import visit
from tests.phones.household import url_of
from tests.phones.sockets import SocketPhone

HOST = "10.77.1.1"
PHONES = [f"10.77.1.{number}" for number in range(41, 45)]


class House:
    def __init__(self, switch, folder, exits):
        self._switch, self._folder, self._exits = switch, folder, exits
        self._phones = []
        for address in PHONES:
            switch.ip(4, f"addr add {address}/24 dev eth0")
        exits.enter_context(switch.entered(4))

    def computer(self, number):
        puppet = Puppet(self._switch.on(number)["prefix"], self._folder / f"home-{number}")
        return self._exits.enter_context(closing(puppet))

    def phone(self, url, number, **hello):
        phone = SocketPhone(url, source=PHONES[number], **hello)
        self._phones.append(phone)
        self._exits.callback(phone.socket.close)
        self.until(lambda: phone.told or phone.close_code)
        return phone

    def until(self, condition):
        def met():
            for phone in self._phones:
                phone.listen()
            return condition()

        return wait_for(met, condition)

    def join(self, guest, name, address=HOST, watch=False):
        guest.do("open", "join", address, visit(name, watch=watch))
        self.until(lambda: guest.link.phase is Phase.CONNECTED)

    def level(self, *computers):
        self.until(lambda: all(each.room == computers[0].room for each in computers))

    def table(self):
        """Ada, who starts, Mum at the host, and a bot, in a lobby. Val watches."""
        host, ada, val = map(self.computer, (1, 2, 3))
        room = opening.new_room("evening", "jungle-rumble", [Seat("", OPEN), visit("Mum").person, Seat("", "easy")])
        host.do("open", "host", room, visit("Mum"))
        self.until(lambda: host.link.phase is Phase.CONNECTED)
        self.join(ada, "Ada"), self.join(val, "Val", watch=True)
        self.level(host, ada, val)
        return host, ada, val


@pytest.fixture
def house(switch, tmp_path):
    with ExitStack() as exits:
        yield House(switch, tmp_path, exits)


def chat(computer):
    return [(post.name, post.text) for post in computer.room.posts if post.is_chat]


def test_a_stranger_beyond_a_router_needs_a_code_by_ipv4_and_ipv6(programs, switch):
    switch.route_through(2, far=3)
    for port, code in ((47900, ()), (47901, ("--code", "panda"))):
        arguments = ("host", "jungle-rumble", "--seats", "open,open", "--port", port, *code)
        host = programs.run(f"host{port}", *arguments, **switch.on(1))
        assert host.address
        addresses = f"10.77.1.1:{port}", f"[fd77:1::1]:{port}"
        far = [programs.join(f"Far{port}{n}", each, *code, **switch.on(3)) for n, each in enumerate(addresses)]
        if code:
            assert_all_end_alike(host, *far)
        else:
            assert all(each.status() == 2 and "the table needs a code" in each.errors for each in far)


def test_a_relay_can_read_change_and_replay_nothing(house):
    host, guest = house.computer(1), house.computer(2)
    room = opening.new_room("evening", "zooloretto", [visit("Mum").person, Seat("", OPEN)])
    host.do("open", "host", room, visit("Mum"))
    house.until(lambda: host.link.phase is Phase.CONNECTED)
    with closing(Relay(host.link.listening, own=PHONES[0])) as relay:
        house.join(guest, "Bartholomew", relay.address)
        guest.do("ask", c.Say("a secret"))
        house.until(lambda: chat(guest))
        heard, sent = relay.from_guest + relay.from_host, relay.from_guest
        assert not any(word in heard for word in (b"Bartholomew", b"a secret", b"zooloretto", b"token"))
        relay.spoils = True
        guest.do("ask", c.Say("spoilt"))
        house.until(lambda: relay.ended)
    guest.do("leave")
    with socket.create_connection(relay.target, PATIENCE) as again, suppress(OSError):
        again.sendall(sent)
        while again.recv(65536):
            pass
    assert chat(host) == [("Bartholomew", "a secret")]


def test_each_line_of_the_table_of_rights(house):
    host, ada, val = everybody = house.table()

    def may(asker, command):
        house.level(*everybody)
        return asker.may(command)

    def only_players_may(command, undone=None):
        assert not may(val, command), command
        assert may(ada, command), command
        assert undone is None or may(host, undone)

    # Anybody in the room sees it, chats, and renames themselves but nobody else.
    assert all(may(each, c.Say("Hello")) for each in everybody)
    assert may(val, c.Rename(visit("Val").person.but(name="Valerie")))
    assert not may(val, c.Rename(visit("Ada").person.but(name="Nobody")))

    only_players_may(c.ChooseGame("zooloretto"), c.ChooseGame("jungle-rumble"))
    only_players_may(c.AddSeat("easy"), c.DropSeat(3))
    only_players_may(c.SetTimer(Timer(600)), c.SetTimer(Timer()))
    assert not any(may(each, c.Vote((0,))) for each in (val, host))
    assert not any(may(each, c.Stand(1)) for each in (val, ada))
    only_players_may(c.Start())
    house.until(lambda: [each.do("moves") for each in everybody] == [0, 0, 0])
    only_players_may(c.Pause())
    only_players_may(c.Resume())

    # Moves, undos and lending are for one's own seat. A line of chat shows that the move before it has been read.
    val.do("propose")
    assert may(val, c.Say("I moved for her")) and host.do("moves") == 0
    ada.do("propose")
    house.until(lambda: [each.do("moves") for each in everybody] == [1, 1, 1])
    for command in c.Undo(0, 1), c.Lend(0, "easy"):
        assert not any(may(each, command) for each in (val, host)), command
    assert may(ada, c.Undo(0, 1))

    # Somebody who knocks sees and does nothing, until anybody at all lets them in.
    knocker = house.phone(host.do("invite_phones"), 0)
    knocker.enter(name="Kim", watch=True)
    kim = house.until(lambda: host.room.knocks)[0].device.id
    for command in {"do": "say", "text": "Let me in"}, {"do": "pause"}, {"do": "answer", "device": kim}:
        knocker.ask(**command)
    assert not may(ada, c.Stand(1)) and "Hello" not in json.dumps(knocker.heard)
    assert host.room.knock_of(kim) and host.room.paused_by is None and len(chat(host)) == 4
    assert may(val, c.Answer(kim))
    house.until(lambda: "Hello" in knocker.posts)

    # A spectator takes a bot's seat only if a player says yes.
    assert may(val, c.Sit(visit("Val").person, 2)) and not host.room.seats_of(val.device)
    assert not may(val, c.Answer(val.device)) and may(ada, c.Answer(val.device, yes=False))

    assert not may(ada, c.Remove(host.device))
    only_players_may(c.Remove(kim))

    # While Ada is away, only a player lets a bot stand in, and the host may free her seat.
    everybody, away = (host, val), ada.device
    ada.do("leave")
    house.until(lambda: not host.room.is_present(away))
    for command in c.Lend(0, "easy"), c.Stand(0):
        assert not may(val, command), command
    assert may(host, c.Pause()) and may(host, c.Lend(0, "easy")) and may(host, c.Stand(0))


def test_a_guest_who_was_removed_does_not_get_back_by_watching(house):
    host, ada, _ = house.table()
    assert host.may(c.Remove(ada.device))
    house.until(lambda: ada.link.removed)
    ada.do("open", "join", HOST, visit("Not Ada", watch=True))
    house.until(lambda: ada.link.reason)
    assert ada.link.phase is not Phase.CONNECTED
    assert [each.name for each in host.room.people] == ["Mum", "Val"]


def test_a_copied_or_invented_token_is_worth_nothing_and_a_watcher_cannot_pass_as_a_player(house):
    host = house.computer(1)
    room = opening.new_room("evening", "zooloretto", [Seat("", OPEN), visit("Mum").person])
    host.do("open", "host", room, visit("Mum"))
    old = host.do("invite_phones")
    ann = house.phone(old, 0, token="a" * 32)
    assert ann.told["token"] != "a" * 32
    house.until(lambda: ann.room["seats"])
    ann.enter(name="Ann")
    house.until(lambda: ann.seats)

    new = host.do("change_secret")
    thief = house.phone(old, 1, token=ann.told["token"])
    house.until(lambda: host.room.knock_of(member_id(thief.told["token"])))
    assert ann.seats and not (ann.close_code or thief.seats) and new[-8:] not in json.dumps(thief.heard)

    watcher = house.phone(new, 2)
    watcher.enter(name="Ann", watch=True, answer="other")
    house.until(lambda: watcher.room["name"])
    for line in range(1, 60):  # The limit is a line a second, in bursts of 8.
        watcher = house.phone(new, 2, token=watcher.told["token"])
        watcher.ask("say", text=f"line {line}")
        house.until(lambda watcher=watcher, line=line: f"line {line}" in watcher.posts or "refusal" in watcher.told)
        if "refusal" in watcher.told:
            break
    assert "refusal" in watcher.told and {name for name, _ in chat(host)} == {"Ann 2"}


def test_a_computer_with_a_public_address_answers_no_phone_beyond_its_own_network(programs, switch):
    own, neighbour, far = "11.1.1.1", "11.1.1.4", "11.9.9.4"
    switch.lease(1, own), switch.lease(4, neighbour)
    switch.ip(4, f"addr add {far}/32 dev eth0"), switch.ip(1, f"route add default via {neighbour}")
    host = programs.run("host", "host", "zooloretto", "--seats", "phone,phone", **switch.on(1))
    port = int(url_of(host).split(":")[2].split("/")[0])

    def answer(source):
        with switch.entered(4), socket.create_connection((own, port), PATIENCE, (source, 0)) as line, suppress(OSError):
            line.sendall(f"GET /are-you-there HTTP/1.0\r\nHost: {own}:{port}\r\n\r\n".encode())
            return line.recv(100)

    assert b" 200 " in answer(neighbour) and not answer(far)


def test_at_a_headless_host_a_spectator_neither_pauses_nor_cancels_a_rematch(house, programs, switch):
    party = programs.run("party", "party", "--pace", 0, "--think", 0.01, **switch.on(1))
    ada, val = house.computer(2), house.computer(3)
    house.join(ada, "Ada", party.address), house.join(val, "Val", party.address, watch=True)
    bob = house.phone(url_of(party), 0)
    bob.enter(name="Bob")
    house.until(lambda: bob.seats)

    def may(asker, command):
        house.level(ada, val)
        return asker.may(command)

    house.until(lambda: len(ada.room.people) == 3)
    assert may(ada, c.ChooseGame("jungle-rumble")) and may(ada, c.Start())
    house.until(lambda: ada.room.stage == "playing")
    assert not may(val, c.Pause()) and may(ada, c.Pause())

    # No pause outlasts everybody who could end it, though a spectator is still there.
    (seat,) = ada.room.seats_of(ada.device)
    assert may(ada, c.Lend(seat, "easy"))
    house.until(lambda: bob.room["revision"] == ada.room.revision)
    bob.ask("lend", seat=1 - seat, level="easy")
    house.until(lambda: val.room.bot_in(1 - seat))
    ada.do("leave"), bob.socket.close()
    house.until(lambda: val.room.stage == "results")

    house.join(ada, "Ada", party.address)
    assert may(ada, c.Vote((seat,))) and not may(val, c.NextGame())
    assert ada.room.stage == "results" and ada.room.agreed
