"""The guards that live in the transport and in discovery, on ports that the test opens on loopback."""

import socket
from queue import Queue

import pytest

from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.environment import Loss
from net.system.discovery import Advertiser
from net.system.loop import soon
from net.system.transport import TwistedNetwork
from tests.lan.programs import PATIENCE

ADVERT = m.Advert(m.PROTOCOL, m.VERSION, "ab" * 16, "zooloretto", "𠮷" * 20, 5, 4, False, True, 65535, "127.0.0.1")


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


@pytest.fixture
def connected():
    network, receiver = TwistedNetwork(), Receiver()
    address = on_network_thread(lambda: network.listen(Address("127.0.0.1", 0), lambda: receiver))
    with socket.create_connection(address, PATIENCE) as client:
        yield client, receiver, receiver.next()
    on_network_thread(network.shut)


def test_a_message_over_the_limit_is_refused_by_its_length_alone(connected):
    client, receiver, _ = connected
    client.sendall(receiver.limit.to_bytes(4, "big") + b"x" * receiver.limit + (receiver.limit + 1).to_bytes(4, "big"))
    assert (receiver.next(), receiver.next()) == (b"x" * receiver.limit, Loss.NONSENSE)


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
