"""One browser connection: a request for a file, or a WebSocket, held to the limits."""

import logging
import time
from typing import Any, Protocol

import msgspec
from twisted.internet import protocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from net.phones import limits
from net.phones import messages as m
from net.phones.web import site
from net.protocol.address import Address
from net.protocol.limits import Allowance

_DEFLATE = ServerPerMessageDeflateFactory(compress_settings={"level": 3})
_PARTING_SECONDS = 1.0
# What strangers send is not the program's fault, and must not fill its terminal.
_QUIET = logging.Logger("phones.websockets", logging.CRITICAL)


class Owner(Protocol):
    """The server, as a connection needs it."""

    def opened(self, connection: "Connection") -> bool: ...
    def judge(self, connection: "Connection", guess: str) -> bool | None: ...
    def received(self, connection: "Connection", message: m.Message) -> None: ...
    def closed(self, connection: "Connection") -> None: ...
    def gone(self, connection: "Connection") -> None: ...


class Connection(protocol.Protocol):
    transport: Any

    def __init__(self, server: Owner, address: str) -> None:
        self.address = address
        self.deadline = time.monotonic() + limits.GREETING_SECONDS  # the server drops it then
        self._server = server
        self._socket = ServerProtocol(extensions=[_DEFLATE], max_size=limits.MESSAGE_BYTES, logger=_QUIET)
        self._allowance = Allowance(limits.MESSAGES, time.monotonic())
        self._request_bytes = 0
        self._fragments = b""
        self._unsent: int | None = None  # counted while the phone takes nothing in
        self._ending = False

    def connectionMade(self) -> None:
        if not self._server.opened(self):
            self.drop()
            return
        self.transport.setTcpNoDelay(True)
        self.transport.registerProducer(self, True)

    def connectionLost(self, reason: Any = None) -> None:
        self._end()
        self._server.gone(self)

    def dataReceived(self, data: bytes) -> None:
        # A little at a time, so that a flood is cut off before all of it is parsed.
        for start in range(0, len(data), limits.MESSAGE_BYTES):
            if not self._ending:
                self._receive(data[start : start + limits.MESSAGE_BYTES])

    def send(self, message: object) -> None:
        if self._socket.state is State.OPEN and not self._ending:
            self._socket.send_text(msgspec.json.encode(message))
            self._flush()

    def refuse(self, why: str) -> None:
        """`why` names one of the page's words."""
        self.send({"refused": why})
        self._fail(CloseCode.NORMAL_CLOSURE)

    def hang_up(self) -> None:
        self._fail(CloseCode.GOING_AWAY)

    def drop(self) -> None:
        self._end()
        self.transport.abortConnection()

    def pauseProducing(self) -> None:
        self._unsent = self._unsent or 0

    def resumeProducing(self) -> None:
        self._unsent = None

    def stopProducing(self) -> None:
        pass

    def _receive(self, data: bytes) -> None:
        if self._socket.state is State.CONNECTING:
            self._request_bytes += len(data)
            if self._request_bytes > limits.REQUEST_BYTES:
                self.drop()
                return
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if self._ending:
                break
            if isinstance(event, Request):
                self._answer(event)
            elif isinstance(event, Frame):
                self._take(event)
        self._flush()

    def _answer(self, request: Request) -> None:
        local = self.transport.getHost()
        response = site.answer(request, Address(local.host, local.port), lambda text: self._server.judge(self, text))
        if self._socket.state is State.CONNECTING:
            self._socket.send_response(response or self._socket.accept(request))
        self._flush()
        self.deadline = time.monotonic() + (limits.SILENT_SECONDS if response else limits.GREETING_SECONDS)

    def _take(self, frame: Frame) -> None:
        if not self._allowance.spend(time.monotonic()):
            self._fail(CloseCode.POLICY_VIOLATION)
        elif frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            self._fragments += frame.data
            if frame.fin:
                text, self._fragments = self._fragments, b""
                self._deliver(text)

    def _deliver(self, text: bytes) -> None:
        try:
            message = m.DECODER.decode(text)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            self._fail(CloseCode.INVALID_DATA)
            return
        cheap = isinstance(message, m.Ping | m.Seen | m.Tap | m.Press) or message == m.Read("bag")
        if cheap or self._allowance.spend(time.monotonic(), limits.COSTLY):
            self.deadline = time.monotonic() + limits.SILENT_SECONDS
            self._server.received(self, message)
        else:
            self._fail(CloseCode.POLICY_VIOLATION)

    def _fail(self, code: CloseCode) -> None:
        if not self._ending:
            self._socket.fail(code)
            self._flush()

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if self._ending:
                return
            if not data:
                # Closing outright with unread input would reset the connection, and lose the last message.
                self._end()
                self.transport.unregisterProducer()
                self.transport.loseWriteConnection()
                return
            if self._unsent is not None:
                self._unsent += len(data)
                if self._unsent > limits.UNSENT_BYTES:
                    self.drop()
                    return
            self.transport.write(data)
            self.transport.doWrite()  # Now, so that no phone waits for the views of those after it.

    def _end(self) -> None:
        self._ending = True
        self.deadline = time.monotonic() + _PARTING_SECONDS
        self._server.closed(self)
