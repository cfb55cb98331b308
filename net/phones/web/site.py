"""The answers to HTTP requests."""

import re
from collections.abc import Callable
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from net.phones.web import files
from net.protocol.address import Address, is_loopback

SOCKET = "/socket"
_GUESS = re.compile(r"/(\w+)/?", re.ASCII)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Connection": "close",
}
_VERDICTS = {True: HTTPStatus.OK, False: HTTPStatus.NOT_FOUND, None: HTTPStatus.TOO_MANY_REQUESTS}


def answer(request: Request, local: Address, judge: Callable[[str], bool | None]) -> Response | None:
    """None if the request may become a WebSocket. `local` is the address that it arrived at."""
    host, origin = (", ".join(request.headers.get_all(name)).lower() for name in ("Host", "Origin"))
    path = request.path.partition("?")[0]
    if host not in _own_names(local):
        return _response(HTTPStatus.FORBIDDEN, str(local))
    if origin != f"http://{host}" and (origin or path == SOCKET):
        return _response(HTTPStatus.FORBIDDEN, host)
    if request.method != "GET":
        return _response(HTTPStatus.METHOD_NOT_ALLOWED, host, Allow="GET")
    if path == SOCKET:
        return None
    if path == "/are-you-there":
        return _response(HTTPStatus.OK, host)
    # Under a wrong secret the page says so in the phone's language, and a phone that has a token still gets in.
    if guess := _GUESS.fullmatch(path):
        return _file(request, host, files.PAGE, _VERDICTS[judge(guess[1])])
    if path == "/":
        return _file(request, host, files.PAGE, HTTPStatus.NOT_FOUND)
    return _file(request, host, path, HTTPStatus.OK)


def _own_names(local: Address) -> set[str]:
    """Never a name from DNS, which any site could point at this computer."""
    names = {str(local), *([f"localhost:{local.port}"] if is_loopback(local.host) else [])}
    return names | {name.removesuffix(":80") for name in names}


def _file(request: Request, host: str, path: str, status: HTTPStatus) -> Response:
    file = files.find(path)
    if file is None:
        return _response(HTTPStatus.NOT_FOUND, host)
    headers = {"Content-Type": file.kind, "ETag": file.tag, "Vary": "Accept-Encoding"}
    if status is HTTPStatus.OK and file.tag in request.headers.get_all("If-None-Match"):
        return _response(HTTPStatus.NOT_MODIFIED, host, b"", **headers)
    if "gzip" in "".join(request.headers.get_all("Accept-Encoding")):
        return _response(status, host, file.gzipped, **headers, **{"Content-Encoding": "gzip"})
    return _response(status, host, file.body, **headers)


def _response(status: HTTPStatus, host: str, body: bytes = b"", **headers: str) -> Response:
    headers |= {**_ALWAYS, "Content-Security-Policy": _POLICY.format(host=host), "Content-Length": str(len(body))}
    return Response(status.value, status.phrase, Headers(headers), body)
