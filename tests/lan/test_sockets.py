"""The guards that live in the transport and in discovery, on ports that the test opens on loopback."""

import os
import socket
import struct
from contextlib import ExitStack, closing
from queue import Queue

import pytest
from msgspec.structs import replace
from OpenSSL import SSL

from game.core.header import COLOURS
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.environment import Loss
from net.system.discovery import Advertiser, Browser
from net.system.loop import soon
from net.system.tls import Identity, own_identity, proven
from net.system.transport import TwistedNetwork
from tests.lan.programs import PATIENCE, wait_for

ADVERT = m.Advert(m.PROTOCOL, m.RELEASE, "ab" * 16, "zooloretto", "𠮷" * 20, 5, 4, False, True, 65535, "127.0.0.1")


def on_network_thread(action):
    results = Queue()
    soon(lambda: results.put(action()))
    return results.get(timeout=PATIENCE)


class Receiver:
    limit = limits.SMALL_MESSAGE

    def __init__(self):
        self.events = Queue()

    def opened(self, wire):
        self.events.put(wire)

    def received(self, frame):
        self.events.put(frame)

    def lost(self, why):
        self.events.put(why)

    def next(self):
        return self.events.get(timeout=PATIENCE)


def encrypted(address, newest=SSL.TLS1_3_VERSION):
    connection = Identity(b"x" * 32).clientConnectionForTLS(None)
    context = connection.get_context()
    if newest != SSL.TLS1_3_VERSION:
        context = SSL.Context(SSL.TLS_METHOD)
        context.set_max_proto_version(newest)
    connection = SSL.Connection(context, socket.create_connection(address))
    connection.set_connect_state()
    connection.do_handshake()
    return connection


@pytest.fixture
def listening():
    network, receiver = TwistedNetwork(), Receiver()
    yield on_network_thread(lambda: network.listen(Address("127.0.0.1", 0), lambda: receiver)), receiver
    on_network_thread(network.shut)


@pytest.fixture
def connected(listening):
    address, receiver = listening
    with closing(encrypted(address)) as client:
        yield client, receiver, receiver.next()


def test_a_connection_is_tls_1_3_and_proves_both_keys(connected, listening):
    client, _, wire = connected
    key, binding = proven(client)
    assert (wire.key, key, binding) == (Identity(b"x" * 32).key, own_identity().key, wire.binding)
    with pytest.raises(SSL.Error, match="protocol version"):
        encrypted(listening[0], SSL.TLS1_2_VERSION)


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a user's folders private by other means")
def test_the_key_lasts_and_only_its_user_can_read_it(home):
    key, file = own_identity().key, home / "lan.key"
    assert Identity(file.read_bytes()).key == key and file.stat().st_mode & 0o777 == 0o600


def test_connections_that_never_shake_hands_make_room_for_one_that_does(listening):
    address, receiver = listening
    with ExitStack() as stack:
        first, *_ = [stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(limits.STRANGERS)]
        stack.enter_context(closing(encrypted(address)))
        assert receiver.next().key
        first.settimeout(limits.HELLO / 2)
        with pytest.raises(ConnectionResetError):
            first.recv(1)


def test_a_message_over_the_limit_is_refused_by_its_length_alone(connected):
    client, receiver, _ = connected
    client.sendall(receiver.limit.to_bytes(4, "big") + b"x" * receiver.limit + (receiver.limit + 1).to_bytes(4, "big"))
    assert (receiver.next(), receiver.next()) == (b"x" * receiver.limit, Loss.NONSENSE)


@pytest.mark.parametrize("reset", [False, True])
def test_a_reset_is_told_from_a_close(connected, reset):
    client, receiver, wire = connected
    on_network_thread(lambda: wire.write(b""))
    client.recv(4)  # A socket that is closed with anything unread is reset.
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("hh" if os.name == "nt" else "ii", reset, 0))
    client.close()
    assert receiver.next() is Loss.DROPPED and wire.closed_by_them is not reset


def test_a_frame_that_can_wait_keeps_its_place(connected):
    client, _, wire = connected
    on_network_thread(lambda: [wire.write(b"a", can_wait=True), wire.write(b"b"), wire.write(b"c", can_wait=True)])
    heard = b""
    while len(heard) < 15:
        heard += client.recv(100)
    assert heard[4::5] == b"abc"


def test_writes_do_not_pile_up_behind_a_peer_that_never_reads(connected):
    _, receiver, wire = connected
    on_network_thread(lambda: [wire.write(b"x" * 100_000) for _ in range(300)])
    assert receiver.next() is Loss.DROPPED


def test_an_advertiser_ignores_garbage_and_never_answers_with_more_than_it_was_sent():
    advertiser = on_network_thread(lambda: Advertiser(lambda: ADVERT, "127.0.0.1"))
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.bind(("127.0.0.1", 0))
        asker.settimeout(PATIENCE)
        target = ("127.0.0.1", advertiser.transport.getHost().port)
        for datagram in b"", b"\xff" * 2000, m.encode(ADVERT), m.encode(m.Query("")), m.encode(m.Query(" " * 512)):
            asker.sendto(datagram, target)
        assert m.decode(asker.recv(2000)) == ADVERT
        on_network_thread(advertiser.close)
        asker.setblocking(False)
        with pytest.raises(BlockingIOError):
            asker.recv(2000)


def test_an_advertiser_answers_only_its_own_networks():
    answered = []

    def ask():
        advertiser = Advertiser(lambda: ADVERT, "127.0.0.1")
        advertiser.transport.write = lambda answer, asker: answered.append(asker[0])
        for asker in "203.0.113.9", "127.0.0.1":
            advertiser.datagramReceived(m.encode(m.Query(" " * 512)), (asker, 9))
        advertiser.close()

    on_network_thread(ask)
    assert answered == ["127.0.0.1"]


def test_an_advertiser_answers_only_so_often(monkeypatch):
    monkeypatch.setattr(limits, "QUERIES", limits.Rate(0, 3))
    answers = []

    def ask_often():  # In one go, so that no other test's query comes between.
        advertiser = Advertiser(lambda: ADVERT, "127.0.0.1")
        advertiser.transport.write = lambda answer, _: answers.append(answer)
        for _ in range(10):
            advertiser.datagramReceived(m.encode(m.Query(" " * 512)), ("127.0.0.1", 9))
        advertiser.close()

    on_network_thread(ask_often)
    assert len(answers) == 3


def test_a_browser_keeps_only_so_many_tables_and_never_takes_another_machines_loopback_for_its_own():
    browser = Browser(near=True)
    for number in range(2 * limits.LISTINGS):
        browser.datagramReceived(m.encode(replace(ADVERT, table=f"{number:032x}")), ("10.77.1.2", 47801))
    addresses = [address for _, address in on_network_thread(browser.answers)]
    assert addresses == [Address("10.77.1.2", ADVERT.port)] * limits.LISTINGS


def test_a_listing_is_fit_to_show_whatever_the_advert_says(lan, monkeypatch):
    odd = replace(ADVERT, host="\x1b[2J\u202eMum\n", seats=10**9, free=10**9)
    unknown, later = (
        replace(ADVERT, table="cd" * 16, game="chess"),
        replace(odd, table="ef" * 16, protocol=m.PROTOCOL + 1),
    )
    hostless = replace(ADVERT, table="01" * 16, hostless=True)
    answers = [(each, Address("127.0.0.1", 1)) for each in (odd, unknown, later, hostless)]
    monkeypatch.setattr(Browser, "answers", lambda browser: answers)
    found = wait_for(lan.tables)
    assert all(each.host.isprintable() and each.free <= each.seats <= len(COLOURS) for each in found)
    shown = sorted((each.id[:2], each.game, bool(each.other_version)) for each in found)
    assert shown == [("ab", "zooloretto", False), ("cd", "", False), ("ef", "zooloretto", True)]


def test_a_peer_that_never_hangs_up_is_not_waited_for(connected):
    client, receiver, wire = connected
    on_network_thread(lambda: (wire.write(b"bye"), wire.hang_up(flush=True)))
    assert client.recv(100) == b"\0\0\0\3bye" and isinstance(receiver.next(), Loss)


def test_each_address_of_a_name_is_tried_and_a_name_with_none_is_called_unknown(monkeypatch, listening):
    def look_up(name, port, **_):
        if name != "laptop":
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return [(socket.AF_INET, 0, 0, "", (host, port)) for host in ("127.0.0.2", "127.0.0.1")]

    (_, port), _ = listening
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    network, known, unknown = TwistedNetwork(), Receiver(), Receiver()
    soon(network.dial, Address("laptop", port), known)
    soon(network.dial, Address("toaster", port), unknown)
    assert known.next().remote == ("127.0.0.1", port) and unknown.next() is Loss.UNKNOWN_NAME
