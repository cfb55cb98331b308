"""The protocol's `Network` on Twisted: dialling, listening and time. Used on the network's thread alone."""

import errno
import secrets
import socket
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from uuid import uuid4

from twisted.internet import error, tcp
from twisted.internet.protocol import ClientFactory, Factory

from game.core.cleaning import quoted
from game.core.errors import InputError
from game.core.text import tr
from game.storage.textfile import cause
from net.protocol import limits
from net.protocol.address import Address, ip_of, is_loopback
from net.protocol.environment import Loss, Receiver
from net.protocol.messages import Advert
from net.system.discovery import Advertiser, browser
from net.system.loop import reactor, soon
from net.system.tls import own_identity
from net.system.wire import Socket

_BACKLOG = 256


class _Answering(Factory):
    noisy = False


class _Dialling(_Answering, ClientFactory):
    def __init__(self, failed: Callable[[Loss], None]) -> None:
        self._failed = failed

    def clientConnectionFailed(self, connector: Any, reason: Any) -> None:
        if reason.check(error.ConnectionRefusedError):
            self._failed(Loss.REFUSED)
        else:
            down = reason.check(error.NoRouteError) or getattr(reason.value, "osError", None) == errno.ENETDOWN
            self._failed(Loss.OFFLINE if down else Loss.DROPPED)


class _Port(tcp.Port):
    def createInternetSocket(self) -> socket.socket:
        made: socket.socket = super().createInternetSocket()  # type: ignore[no-untyped-call]
        if made.family == socket.AF_INET6:  # Systems differ on whether "::" takes in IPv4 as well.
            made.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        return made


class TwistedNetwork:
    def __init__(self) -> None:
        self._reactor = reactor()
        self._identity = own_identity()
        self.key = self._identity.key
        self._sockets: dict[Socket, None] = {}  # the oldest first
        self._ports: list[Any] = []
        self._listening = Address("", 0)
        self._advertiser: Advertiser | None = None
        self._tick: Callable[[], None] | None = None
        self._timer: Any = None

    @property
    def quiet(self) -> bool:
        """Whether every connection has ended."""
        return not self._sockets

    def drive(self, tick: Callable[[], None] | None) -> None:
        """Calls `tick` regularly, and whenever woken. None stops it."""
        self._tick = tick
        self.wake(0)

    def now(self) -> float:
        return time.time()  # The monotonic clock stands still while a laptop is closed, which would hide that.

    def random(self, size: int) -> bytes:
        return secrets.token_bytes(size)

    def new_id(self) -> str:
        return uuid4().hex

    def wake(self, delay: float) -> None:
        if self._timer is None:
            # The reactor writes between rounds of timers. With two, what has been said goes out before the next tick.
            self._timer = self._reactor.callLater(delay, self._reactor.callLater, 0, self._run)
        elif self._timer.active() and self._timer.getTime() > self._reactor.seconds() + delay:
            self._timer.reset(delay)

    def dial(self, address: Address, receiver: Receiver) -> None:
        if ip_of(address.host) is not None:
            self._connect([address.host], address.port, receiver)
        else:
            # Not the reactor's pool, whose threads would hold up the program's exit while a name server is silent.
            threading.Thread(target=self._look_up, args=(address, receiver), daemon=True).start()

    def listen(self, address: Address, accept: Callable[[], Receiver]) -> Address:
        address = Address("", address.port) if address.host == "::" else address
        factory = _Answering.forProtocol(lambda: Socket(accept, self._sockets, self._identity))
        ports = [self._open(address.host or "0.0.0.0", address.port, factory)]
        number = ports[0].getHost().port
        if not address.host:
            with suppress(InputError):
                ports.append(self._open("::", number, factory))
        self.shut()
        self._ports, self._listening = ports, Address(address.host, number)
        return self._listening

    def advertise(self, advert: Callable[[], Advert] | None) -> None:
        if self._advertiser is not None:
            self._advertiser.close()
        self._advertiser = Advertiser(advert, self._listening.host) if advert else None

    def search(self, table: str, near: bool) -> Sequence[Address]:
        answers = browser(near or is_loopback(self._listening.host)).answers()
        return [address for advert, address in answers if advert.table == table]

    def shut(self) -> None:
        self.advertise(None)
        for port in self._ports:
            port.stopListening()
        self._ports = []

    def _run(self) -> None:
        self._timer = None
        if self._tick is not None:
            self.wake(limits.TICK)
            self._tick()

    def _open(self, host: str, number: int, factory: Any) -> Any:
        port: Any = _Port(number, factory, _BACKLOG, host, self._reactor)
        try:
            port.startListening()
        except error.CannotListenError as failure:
            why = failure.socketError
            if not isinstance(why, OSError) or why.errno == errno.EADDRNOTAVAIL:
                reason = tr("{address} is not an address of this computer.", address=quoted(host))
            elif why.errno == errno.EADDRINUSE:
                reason = tr("Port {port} is already in use. Choose another one.", port=number)
            else:
                reason = tr("Port {port} cannot be opened: {cause}.", port=number, cause=cause(why))
            raise InputError(reason) from failure
        return port

    def _look_up(self, address: Address, receiver: Receiver) -> None:
        try:
            found = socket.getaddrinfo(address.host, address.port, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError):
            soon(receiver.lost, Loss.UNKNOWN_NAME)
            return
        hosts = dict.fromkeys(str(entry[4][0]) for entry in sorted(found, key=lambda entry: entry[0] != socket.AF_INET))
        soon(self._connect, list(hosts), address.port, receiver)

    def _connect(self, hosts: list[str], port: int, receiver: Receiver, encrypted: bool = True) -> None:
        def failed(why: Loss) -> None:
            if len(hosts) > 1:
                self._connect(hosts[1:], port, receiver)
            else:
                self._reactor.callLater(0, receiver.lost, why)

        def unopened(why: Loss) -> None:
            if why is Loss.REFUSED and encrypted:  # An older release hangs up on TLS, but will tell its version.
                self._connect(hosts[:1], port, receiver, encrypted=False)
            else:
                failed(Loss.NONSENSE if why is Loss.NONSENSE else Loss.DROPPED)

        identity = self._identity if encrypted else None
        factory = _Dialling.forProtocol(lambda: Socket(lambda: receiver, self._sockets, identity, unopened), failed)
        self._reactor.connectTCP(hosts[0], port, factory, timeout=limits.PROBE)
