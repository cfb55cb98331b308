"""One connection, as messages. Whatever goes wrong on it ends here, and costs only this connection."""

import logging
from collections.abc import Callable
from typing import Protocol

from net.protocol import limits
from net.protocol.environment import Loss, Wire
from net.protocol.limits import Allowance, Rate
from net.protocol.messages import Message, NonsenseError, decode, encode

_log = logging.getLogger(__name__)


class Handler(Protocol):
    def on_message(self, channel: "Channel", message: Message) -> None:
        """May raise NonsenseError."""

    def on_loss(self, channel: "Channel", why: Loss) -> None: ...


class Channel:
    wire: Wire  # once it is open

    def __init__(self, handler: Handler, clock: Callable[[], float], first: Message | None = None) -> None:
        self.handler = handler
        self.limit = limits.SMALL_MESSAGE
        self.born = clock()
        self.is_open = False
        self.closed = False
        self.awaited_proof = ""  # once a caller has had its one try at the code
        self._clock = clock
        self._first = first
        self.allowance = Allowance(limits.FROM_GUEST, self.born)

    def allow(self, limit: int, rate: Rate) -> None:
        self.limit, self.allowance = limit, Allowance(rate, self._clock())

    def charge(self, cost: float) -> None:
        if not self.allowance.spend(self._clock(), cost):
            raise NonsenseError("too many messages")

    def opened(self, wire: Wire) -> None:
        self.wire = wire
        if self.closed:
            wire.hang_up(flush=False)
            return
        self.is_open, self.born = True, self._clock()
        if self._first is not None:
            self.send(self._first)

    def received(self, frame: bytes) -> None:
        if self.closed:
            return
        try:
            self.charge(1)
            self.handler.on_message(self, decode(frame))
        except NonsenseError as error:
            _log.info("Hanging up on %s: %.200r", self.wire.remote, str(error))
            self.lost(Loss.NONSENSE)

    def lost(self, why: Loss) -> None:
        """Ends it, and tells the handler."""
        if not self.closed:
            self.close(flush=False)
            self.handler.on_loss(self, why)

    def send(self, message: Message) -> None:
        self.write(encode(message))

    def write(self, frame: bytes, can_wait: bool = False) -> None:
        if self.is_open:
            self.wire.write(frame, can_wait)

    def close(self, last: Message | None = None, flush: bool = True) -> None:
        """Ends it without telling the handler."""
        if last is not None:
            self.send(last)
        was_open, self.is_open, self.closed = self.is_open, False, True
        if was_open:
            self.wire.hang_up(flush)
