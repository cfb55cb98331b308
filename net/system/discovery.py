"""Finding tables: a UDP query to each interface's own broadcast address, answered by unicast."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.internet.protocol import DatagramProtocol

from game.tables.lan import DEFAULT_PORT
from net.protocol import limits
from net.protocol.address import Address, ip_of, is_loopback, reachable
from net.protocol.limits import Allowance
from net.protocol.messages import Advert, NonsenseError, Query, decode, encode
from net.system.address import LOOPBACK
from net.system.interfaces import heard_from, interfaces, is_near, own_addresses
from net.system.loop import reactor

PORT = DEFAULT_PORT + 1
# Loopback has no broadcast on every system, so each table that is held to it takes a port of its own.
LOOPBACK_PORTS = range(PORT + 1, PORT + 33)
# As long as it may be, to leave room in the answer for a name of emoji.
_QUERY = encode(Query(" " * (limits.DATAGRAM - len(encode(Query(""))))))
_EVERY = 0.4
_REMEMBERED = 2.5
_IDLE = 3.0


def held_to_loopback() -> bool:
    return os.environ.get("MENAGERIE_DISCOVERY") == "loopback"


class Advertiser(DatagramProtocol):
    """Answers for one table. If no port can be had for it, the table can still be joined by its address."""

    noisy = False
    transport: Any

    def __init__(self, advert: Callable[[], Advert], bound: str) -> None:
        self._advert = advert
        self._allowance = Allowance(limits.QUERIES, time.monotonic())
        self._networks: list[Any] = []  # to which it is held, if any
        self._port: Any = None
        if not (held_to_loopback() or is_loopback(bound)):
            own = (each.address for each in interfaces() if each.address.version == 4)
            self._networks = [each.network for each in own if str(each.ip) == bound]
            with suppress(CannotListenError):
                self._port = reactor().listenMulticast(PORT, self, listenMultiple=True)
            return
        for number in LOOPBACK_PORTS:
            with suppress(CannotListenError):
                self._port = reactor().listenUDP(number, self, LOOPBACK)
                break

    def datagramReceived(self, datagram: bytes, addr: Any) -> None:
        asker = ip_of(addr[0])
        if len(datagram) > limits.DATAGRAM or asker is None or any(asker not in each for each in self._networks):
            return
        with suppress(NonsenseError, OSError):
            if isinstance(decode(datagram), Query) and is_near(addr[0]) and self._allowance.spend(time.monotonic()):
                heard_from(addr[0])
                answer = encode(self._advert())
                if len(answer) <= len(datagram):
                    self.transport.write(answer, addr)

    def close(self) -> None:
        if self._port is not None:
            self._port.stopListening()


class Browser(DatagramProtocol):
    """Asks for as long as somebody keeps calling `answers`."""

    noisy = False
    transport: Any

    def __init__(self, near: bool) -> None:
        self._near = near
        self._port: Any = None
        self._wanted_at = 0.0
        self._seen: dict[tuple[str, Address], tuple[Advert, float]] = {}
        self._networks: list[Any] = []  # of this machine, the likeliest first

    def answers(self) -> list[tuple[Advert, Address]]:
        """Every answer of the last moments. A table that answers on several networks has its best address first."""
        self._wanted_at = now = time.monotonic()
        if self._port is None:
            with suppress(CannotListenError):
                self._port = reactor().listenUDP(0, self, LOOPBACK if self._near else "")
                self._port.setBroadcastAllowed(not self._near)
                self._ask()
        self._seen = {key: seen for key, seen in self._seen.items() if now - seen[1] < _REMEMBERED}
        answers = [(advert, address) for (_, address), (advert, _) in self._seen.items()]
        return sorted(answers, key=lambda answer: self._unlikeliness(answer[1]))

    def forget(self) -> None:
        self._seen = {}

    def datagramReceived(self, datagram: bytes, addr: Any) -> None:
        with suppress(NonsenseError):
            advert = decode(datagram[: limits.DATAGRAM])
            if isinstance(advert, Advert) and advert.port:
                address = reachable(Address(advert.bound, advert.port), addr[0]) or Address(addr[0], advert.port)
                if len(self._seen) < limits.LISTINGS or (advert.table, address) in self._seen:
                    self._seen[advert.table, address] = (advert, time.monotonic())

    def _unlikeliness(self, address: Address) -> int:
        ip = ip_of(address.host)
        return next((rank for rank, network in enumerate(self._networks) if ip in network), len(self._networks))

    def _ask(self) -> None:
        if time.monotonic() - self._wanted_at > _IDLE:
            self._port.stopListening().addBoth(lambda _: setattr(self, "_port", None))
            return
        reactor().callLater(_EVERY, self._ask)
        targets = [(LOOPBACK, port) for port in LOOPBACK_PORTS]
        if not self._near:
            self._networks = [each.network for each in own_addresses() if each.version == 4]
            shared = [each for each in self._networks if each.prefixlen < 31]
            targets += [(LOOPBACK, PORT), *((str(each.broadcast_address), PORT) for each in shared)]
        for target in targets:
            with suppress(OSError):  # One interface that is down must not hide the tables on the others.
                self.transport.write(_QUERY, target)


def browser(near: bool = False) -> Browser:
    return _browser(near or held_to_loopback())


_browser = cache(Browser)
