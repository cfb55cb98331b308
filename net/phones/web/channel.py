"""Twisted's HTTP, held to limits that it lacks: on a request's size, and on the time that all of it may take."""

import time
from io import BytesIO
from typing import Any, Protocol

from twisted.web import http

from net.phones import limits

_PARTING_SECONDS = 1.0
_LONGEST_LENGTH_HEADER = 40


class Answerer(Protocol):
    """The site, as a channel needs it."""

    def answer(self, request: Any) -> None: ...
    def forget(self, channel: "Channel") -> None: ...


class _Request(http.Request):
    channel: Any

    def gotLength(self, length: int | None) -> None:
        self.content = BytesIO()  # Twisted would open a file for a request that claims to be long.

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        self.requestHeaders.removeHeader("Content-Type")  # No body is a form, so none is parsed as one.
        super().requestReceived(command, path, version)  # type: ignore[no-untyped-call]

    def process(self) -> None:
        self.channel.answer(self)


class Channel(http.HTTPChannel):
    """One TCP connection, which carries one request after another."""

    requestFactory = _Request
    factory: Any = None  # Twisted would log each request to it.
    transport: Any

    def __init__(self, site: Answerer, address: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.address = address
        self.stalled = False  # The phone is not taking in what it is sent.
        self._site = site
        self._request_bytes = 0
        self.allow(limits.GREETING_SECONDS)

    def allow(self, seconds: float) -> None:
        """The site drops it after that long."""
        self.deadline = time.monotonic() + seconds

    def answer(self, request: _Request) -> None:
        self._request_bytes = 0
        if self.stalled:  # Asking for more while reading nothing would fill the computer's memory.
            self.drop()
        else:
            self.allow(limits.SILENT_SECONDS)
            self._site.answer(request)

    def part(self) -> None:
        """Closes it once all that was written has gone out."""
        self.allow(_PARTING_SECONDS)
        self.loseConnection()  # type: ignore[no-untyped-call]

    def drop(self) -> None:
        self.transport.abortConnection()

    def dataReceived(self, data: bytes) -> None:
        self._request_bytes += len(data)
        if self._request_bytes > limits.REQUEST_BYTES:
            self.drop()
        else:
            super().dataReceived(data)  # type: ignore[no-untyped-call]

    def headerReceived(self, line: bytes) -> bool:
        # Twisted raises on a length of thousands of digits, and strangers must not be able to fill the terminal.
        if line.lower().startswith(b"content-length") and len(line) > _LONGEST_LENGTH_HEADER:
            self.part()
            return False
        return bool(super().headerReceived(line))  # type: ignore[no-untyped-call]

    def pauseProducing(self) -> None:
        self.stalled = True
        super().pauseProducing()  # type: ignore[no-untyped-call]

    def resumeProducing(self) -> None:
        self.stalled = False
        super().resumeProducing()  # type: ignore[no-untyped-call]

    def connectionLost(self, reason: Any = None) -> None:
        super().connectionLost(reason)  # type: ignore[no-untyped-call]
        self._site.forget(self)
