"""One connection on Twisted: frames with a four-byte length, inside TLS.

Releases before 3.0 speak no TLS. A connection to one of them has no `key`, and serves only to name the two versions.
"""

from collections.abc import Callable
from typing import Any

from twisted.internet.error import ConnectionDone
from twisted.internet.interfaces import IHandshakeListener
from twisted.internet.protocol import Factory, Protocol
from twisted.protocols.basic import Int32StringReceiver
from twisted.protocols.tls import TLSMemoryBIOFactory, TLSMemoryBIOProtocol
from zope.interface import implementer

from net.protocol import limits
from net.protocol.address import Address
from net.protocol.environment import Loss, Receiver
from net.system import tls
from net.system.interfaces import heard_from, is_near
from net.system.loop import reactor

GOODBYE = 2.0  # seconds for the other side to read a last message and hang up
_LONGEST_WAIT = 0.005
_waiting: list["_Frames"] = []  # with frames that can wait. One timer serves them all.


class Socket(Protocol):
    """The TCP connection under a wire. If it ends before the wire opens, `failed` is told why."""

    transport: Any

    def __init__(
        self,
        receiver: Callable[[], Receiver],
        sockets: dict["Socket", None],
        identity: tls.Identity | None,
        failed: Callable[[Loss], None] | None = None,
    ) -> None:
        """Only one that dials has `failed`. One that answers learns from the first byte whether the caller has TLS."""
        self._sockets, self._identity, self._failed = sockets, identity, failed
        self._wire = _Frames(receiver, self)
        self._inner: Any = None
        self._why = Loss.REFUSED  # It stays so if the other side hangs up without a word.

    def connectionMade(self) -> None:
        # Turning the newest away instead would let a few silent connections shut everyone out.
        unopened = [each for each in self._sockets if not (each._wire.is_open or each._failed)]
        if len(unopened) >= limits.STRANGERS:
            del self._sockets[unopened[0]]
            unopened[0].give_up()
        self._sockets[self] = None
        self.deadline = reactor().callLater(limits.PROBE if self._failed else limits.HELLO, self.give_up)
        try:
            self.local, there = str(self.transport.getHost().host), self.transport.getPeer()
            self.transport.setTcpNoDelay(True)
        except OSError:
            self.give_up()
            return
        self.remote = Address(there.host, there.port)
        if self._failed:
            self._begin(self._identity)

    def dataReceived(self, data: bytes) -> None:
        if self._inner is None:
            self._begin(self._identity if data[0] == tls.FIRST_BYTE else None)
        if self._why is Loss.REFUSED:
            self._why = Loss.DROPPED if data[0] == tls.FIRST_BYTE else Loss.NONSENSE
        self._inner.dataReceived(data)

    def connectionLost(self, reason: Any = None) -> None:
        self._sockets.pop(self, None)
        if self.deadline.active():
            self.deadline.cancel()
        self._wire.closed_by_them = isinstance(reason.value, ConnectionDone)
        if self._inner is not None:
            self._inner.connectionLost(reason)
        if self._failed and not self._wire.is_open:
            self._failed(self._why)

    def give_up(self) -> None:
        self._why = Loss.DROPPED
        self.transport.abortConnection()

    def _begin(self, identity: tls.Identity | None) -> None:
        self._inner = self._wire
        if identity:
            factory = TLSMemoryBIOFactory(identity, self._failed is not None, Factory(), reactor())  # type: ignore[arg-type]
            self._inner = TLSMemoryBIOProtocol(factory, self._wire)  # type: ignore[no-untyped-call]
        self._inner.makeConnection(self.transport)
        if not identity:
            self._wire.open("", b"")


@implementer(IHandshakeListener)
class _Frames(Int32StringReceiver):
    transport: Any

    def __init__(self, make_receiver: Callable[[], Receiver], socket: Socket) -> None:
        self._make_receiver, self._socket = make_receiver, socket
        self._unsent: int | None = None  # bytes written since the other side stopped reading
        self._held = b""
        self.is_open = self.closed_by_them = self._ending = False

    def handshakeCompleted(self) -> None:
        self.open(*tls.proven(self.transport.getHandle()))

    def open(self, key: str, binding: bytes) -> None:
        self._socket.deadline.cancel()
        self.key, self.binding, self.local, self.remote = key, binding, self._socket.local, self._socket.remote
        self.near, self.is_open, self._receiver = is_near(self.remote.host), True, self._make_receiver()
        heard_from(self.remote.host)
        self.transport.registerProducer(self, True)
        self._receiver.opened(self)

    def dataReceived(self, data: bytes) -> None:
        if not self._ending:
            self.MAX_LENGTH = self._receiver.limit
            super().dataReceived(data)  # type: ignore[no-untyped-call]

    def stringReceived(self, string: bytes) -> None:
        self._receiver.received(string)
        self.MAX_LENGTH = self._receiver.limit

    def lengthLimitExceeded(self, length: int) -> None:
        self._receiver.lost(Loss.NONSENSE)

    def connectionLost(self, reason: Any = None) -> None:
        self._ending = True
        if self.is_open:
            self._receiver.lost(Loss.DROPPED)

    def write(self, frame: bytes, can_wait: bool = False) -> None:
        self._held += len(frame).to_bytes(4, "big") + frame
        if not can_wait:
            self.send_held()
            return
        if not _waiting:
            reactor().callLater(_LONGEST_WAIT, _send_waiting)
        _waiting.append(self)

    def send_held(self) -> None:
        data, self._held = self._held, b""
        if self._unsent is not None:
            self._unsent += len(data)
        if (self._unsent or 0) > limits.UNSENT_BYTES:
            self._socket.give_up()
        elif data and not self._ending:
            self.transport.write(data)

    def hang_up(self, flush: bool) -> None:
        if not flush:
            self._socket.give_up()
        elif not self._ending:
            # TLS says goodbye, and closes once the other side has answered, and so has read the last message.
            self.send_held()
            self.transport.unregisterProducer()
            self.transport.loseConnection()
            self._socket.deadline = reactor().callLater(GOODBYE, self._socket.give_up)
        self._ending = True

    def pauseProducing(self) -> None:
        self._unsent = self._unsent or 0

    def resumeProducing(self) -> None:
        self._unsent = None

    def stopProducing(self) -> None:
        pass


def _send_waiting() -> None:
    while _waiting:
        _waiting.pop().send_held()
