"""Who may connect, and the answers to their requests."""

import re
import threading
from http import HTTPStatus
from ipaddress import ip_address, ip_network
from typing import Any
from urllib.parse import unquote

from twisted.internet import protocol

from net.phones import limits
from net.phones.web import files
from net.phones.web.channel import Channel
from net.phones.web.connection import Connection, Owner
from net.protocol.address import Address, is_loopback
from net.system.interfaces import is_near

# An address that is pasted from a message may bring along a full stop, a bracket or the next words in Chinese.
_GUESS = re.compile(r"/(\w+)\W*", re.ASCII)
_PRIVATE = tuple(map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")))
_ALWAYS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",  # With none at all, some browsers post with an Origin of "null".
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_VERDICTS = {True: HTTPStatus.OK, False: HTTPStatus.NOT_FOUND, None: HTTPStatus.TOO_MANY_REQUESTS}


class Site(protocol.Factory):
    noisy = False

    def __init__(self, server: Owner) -> None:
        self.ended = threading.Event()  # It has been closed, and the last connection has gone.
        self._server = server
        self._channels: set[Channel] = set()
        self._connections: dict[str, Connection] = {}
        self._closed = False

    def buildProtocol(self, addr: Any) -> Channel | None:
        """Twisted closes the connection if it gets None."""
        if not (any(ip_address(addr.host) in each for each in _PRIVATE) or is_near(addr.host)):
            return None
        self._server.note_reached()
        alike = sum(each.address == addr.host for each in self._channels)
        if len(self._channels) >= limits.CONNECTIONS or alike >= limits.CONNECTIONS_AN_ADDRESS:
            return None
        self._channels.add(channel := Channel(self, addr.host))
        return channel

    def forget(self, channel: Channel) -> None:
        self._channels.discard(channel)
        if self._closed and not self._channels:
            self.ended.set()

    def tick(self, now: float) -> None:
        for channel in [each for each in self._channels if now > each.deadline]:
            channel.drop()
        self._connections = {key: each for key, each in self._connections.items() if each.is_open}
        for connection in self._connections.values():
            connection.beat(now)

    def hang_up(self) -> None:
        for connection in self._connections.values():
            connection.hang_up()

    def close(self) -> None:
        self._closed = True
        self.hang_up()
        for channel in self._channels:
            channel.part()
        if not self._channels:
            self.ended.set()

    def answer(self, request: Any) -> None:
        host, origin = (_header(request, name).lower() for name in ("Host", "Origin"))
        path, address = unquote(request.path.decode("latin-1")), request.getClientAddress().host
        if host not in _own_names(request.getHost()) or origin not in ("", f"http://{host}"):
            _respond(request, HTTPStatus.FORBIDDEN)
        elif request.method == b"POST" and path.startswith("/say/"):
            request.setResponseCode(self._take(path.removeprefix("/say/"), address, request.content.read()))
            request.finish()
        elif request.method != b"GET":
            _respond(request, HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET"})
        elif path == "/news/":
            self._open_stream(request)
        elif path == "/are-you-there":
            _respond(request, HTTPStatus.OK)
        elif guess := _GUESS.fullmatch(path):
            # Under a wrong secret the page says so in the phone's language, and a phone with a token still gets in.
            _send_file(request, files.page(), _VERDICTS[self._server.judge(address, guess[1])])
        elif file := files.find(path):
            _send_file(request, file, HTTPStatus.OK)
        else:  # The page has words for a mistyped address, where a browser would show an error of its own.
            _send_file(request, files.page(), HTTPStatus.NOT_FOUND)

    def _open_stream(self, request: Any) -> None:
        gzipped = _takes_gzip(request)
        headers = {"Content-Type": "text/event-stream", "Cache-Control": "no-store", "Connection": "close"}
        _set_headers(request, headers | ({"Content-Encoding": "gzip"} if gzipped else {}))
        connection = Connection(self._server, request, gzipped)
        self._connections[connection.key] = connection

    def _take(self, key: str, address: str, body: bytes) -> HTTPStatus:
        """A key can be read off the network, so it counts only from the address that it was sent to."""
        connection = self._connections.get(key)
        if connection is None or not connection.is_open or connection.address != address:
            return HTTPStatus.GONE
        return connection.take(body)


def _own_names(local: Any) -> set[str]:
    """Never a name from DNS, which any site could point at this computer."""
    names = {str(Address(local.host, local.port)), *([f"localhost:{local.port}"] if is_loopback(local.host) else [])}
    return names | {name.removesuffix(":80") for name in names}


def _header(request: Any, name: str) -> str:
    return b", ".join(request.requestHeaders.getRawHeaders(name.encode(), [])).decode("latin-1")


def _takes_gzip(request: Any) -> bool:
    return "gzip" in _header(request, "Accept-Encoding")


def _send_file(request: Any, file: files.File, status: HTTPStatus) -> None:
    headers = {"Content-Type": file.kind, "ETag": file.tag, "Vary": "Accept-Encoding"}
    if status is HTTPStatus.OK and file.tag == _header(request, "If-None-Match"):
        _respond(request, HTTPStatus.NOT_MODIFIED, headers)
    elif _takes_gzip(request):
        _respond(request, status, headers | {"Content-Encoding": "gzip"}, file.gzipped)
    else:
        _respond(request, status, headers, file.body)


def _respond(request: Any, status: HTTPStatus, headers: dict[str, str] | None = None, body: bytes = b"") -> None:
    request.setResponseCode(status)
    _set_headers(request, {**(headers or {}), "Content-Length": str(len(body))})
    request.write(body)
    request.finish()


def _set_headers(request: Any, headers: dict[str, str]) -> None:
    for name, value in (_ALWAYS | headers).items():
        request.setHeader(name, value)
