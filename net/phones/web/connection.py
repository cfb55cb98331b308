"""One open page. News goes to it as server-sent events, and it posts its messages under the stream's key."""

import re
import secrets
import time
import zlib
from http import HTTPStatus
from typing import Any, Protocol

import msgspec

from net.phones import limits
from net.phones import messages as m
from net.protocol.limits import Allowance

_BEAT_SECONDS = 0.3  # The page takes a longer silence for a lost signal.
_IN_APP = re.compile(rb"\b(Line|MicroMessenger)/")
_GZIP = 16 + zlib.MAX_WBITS


class Owner(Protocol):
    """The server, as HTTP needs it."""

    def note_reached(self) -> None: ...
    def judge(self, address: str, guess: str) -> bool | None: ...
    def received(self, connection: "Connection", message: m.Message) -> None: ...
    def closed(self, connection: "Connection") -> None: ...


class Connection:
    def __init__(self, server: Owner, request: Any, gzipped: bool) -> None:
        self.key = secrets.token_urlsafe(16)
        self.address: str = request.getClientAddress().host
        # A browser has a store for each address that it visits, and those inside LINE and WeChat have their own.
        app = _IN_APP.search(request.getHeader(b"User-Agent") or b"")
        self.storage = f"{request.getHost().host} {app[1].decode() if app else 'browser'}"
        self.is_open = True
        self._server, self._request, self._channel = server, request, request.channel
        # One compressor for the whole stream, since each view is much like the last.
        self._packer = zlib.compressobj(3, wbits=_GZIP) if gzipped else None
        self._allowance = Allowance(limits.MESSAGES, time.monotonic())
        self._unsent = 0
        self._sent_at = 0.0
        self._channel.allow(limits.GREETING_SECONDS)
        request.notifyFinish().addBoth(self._end)
        self.send({"key": self.key})

    def send(self, message: object) -> None:
        if not self.is_open:
            return
        data = b"data: %b\n\n" % msgspec.json.encode(message)
        if self._packer:
            data = self._packer.compress(data) + self._packer.flush(zlib.Z_SYNC_FLUSH)
        self._sent_at = time.monotonic()
        self._unsent = self._unsent + len(data) if self._channel.stalled else 0
        if self._unsent > limits.UNSENT_BYTES:
            self._end()
            self._channel.drop()
        else:
            self._request.write(data)

    def beat(self, now: float) -> None:
        if now - self._sent_at >= _BEAT_SECONDS:
            self.send({})

    def refuse(self, why: str) -> None:
        """`why` names one of the page's words."""
        self.send({"refused": why})
        self.hang_up()

    def hang_up(self) -> None:
        if self.is_open:
            self._request.write(self._packer.flush() if self._packer else b"")
            self._request.finish()
            self._channel.part()

    def take(self, body: bytes) -> HTTPStatus:
        """Messages, one to a line. A bad one ends the stream."""
        for line in body.split(b"\n"):
            if self.is_open and (fault := self._deliver(line)):
                self.hang_up()
                return fault
        return HTTPStatus.NO_CONTENT

    def _deliver(self, line: bytes) -> HTTPStatus | None:
        if len(line) > limits.MESSAGE_BYTES:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        try:
            message = m.DECODER.decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return HTTPStatus.BAD_REQUEST
        cheap = isinstance(message, m.Ping | m.Seen | m.Tap | m.Press) or message == m.Read("bag")
        if not self._allowance.spend(time.monotonic(), 1 if cheap else limits.COSTLY):
            return HTTPStatus.TOO_MANY_REQUESTS
        self._channel.allow(limits.SILENT_SECONDS)
        self._server.received(self, message)
        return None

    def _end(self, _: object = None) -> None:
        self.is_open = False
        self._server.closed(self)
