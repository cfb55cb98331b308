"""A relay between a guest and its host, on loopback."""

import socket
from contextlib import closing, suppress

import pytest

from game.room.commands import Say
from game.tables.table import Phase
from net.protocol import messages as m
from net.system.address import parse_address
from tests.lan.relay import Relay
from tests.lan.tables import HERE, arrived, lobby, until, visit


def chat(table):
    return [post.text for post in table.room.posts if post.is_chat]


@pytest.mark.parametrize("code", ["", "otter-1234"])
def test_nothing_can_be_read_changed_or_replayed(lan, code):
    host = lobby(lan, hosting=HERE._replace(code=code))
    with closing(Relay(host.link.addresses[0])) as relay:
        guest = arrived(lan.join(relay.address, visit("Bartholomew", code=code)))
        guest.ask(Say("a secret"))
        until(lambda: chat(guest), guest, host)
        heard, sent = relay.from_guest + relay.from_host, relay.from_guest
        words = ("Bartholomew", "a secret", "otter-1234", "zooloretto", guest.runner.peer.ticket.token)
        assert not any(word.encode() in heard for word in words)

        relay.spoils = True
        guest.ask(Say("spoilt"))
        until(lambda: not host.room.is_present(guest.device) or guest.link.phase is not Phase.CONNECTED, host, guest)
    guest.close()
    with socket.create_connection(relay.target) as again, suppress(OSError):
        again.sendall(sent)
        while again.recv(65536):
            pass
    host.poll()
    assert chat(host) == ["a secret"]


def test_without_tls_a_table_tells_only_its_version(lan):
    host, knock = lobby(lan), m.encode(m.Knock(m.PROTOCOL, m.RELEASE))
    with socket.create_connection(parse_address(host.link.addresses[0])) as plain:
        plain.sendall(len(knock).to_bytes(4, "big") + knock)
        assert m.decode(plain.makefile("rb").read()[4:]) == m.Stranger(m.PROTOCOL, m.RELEASE)
