"""The page's own files, by the path that a browser asks for. No path from a request ever reaches the disk."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.core.assets import ASSETS
from game.core.catalogue import LANGUAGES
from game.registry import GAMES
from game.ui.boards import board_class
from game.ui.life import faces
from net.phones.web.words import words_in

_SOUNDS = ("turn", "chat")
# Not from `mimetypes`, which on Windows takes whatever the registry says.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}


class File(NamedTuple):
    kind: str
    body: bytes
    gzipped: bytes
    tag: str


def page() -> File:
    return _read("/web/index.html")


def find(path: str) -> File | None:
    return _read(path) if path in _sources() else None


@cache
def _sources() -> dict[str, Callable[[], bytes]]:
    paths = [*(ASSETS / "web").rglob("*"), *(ASSETS / "art").rglob("*.svg")]
    paths += [ASSETS / "sounds" / f"{name}.wav" for name in _SOUNDS]
    paths += (ASSETS / "sounds").glob("voice-*.wav")
    return {
        **{f"/{path.relative_to(ASSETS).as_posix()}": path.read_bytes for path in paths if path.suffix in _TYPES},
        **{f"/art/{folder.name}.json": partial(_pictures, folder) for folder in (ASSETS / "art").iterdir()},
        **{f"/life/{game}.json": partial(_natures, game) for game in GAMES},
        **{f"/words/{code}.json": partial(words_in, code) for code in LANGUAGES},
    }


@cache
def _read(path: str) -> File:
    body = _sources()[path]()
    return File(_TYPES[Path(path).suffix], body, gzip.compress(body, 6), f'"{hashlib.sha256(body).hexdigest()[:16]}"')


def _natures(game: str) -> bytes:
    """All that a page needs to play idle life by itself."""
    natures = {**faces.NATURES, **board_class(game).natures}
    return msgspec.json.encode({name: nature._asdict() for name, nature in natures.items()})


def _pictures(folder: Path) -> bytes:
    """A folder's pictures come at once, so that none is missing when a piece first flies."""
    found = {path.relative_to(folder).with_suffix("").as_posix(): path for path in folder.rglob("*.svg")}
    return msgspec.json.encode({name: path.read_text("utf-8") for name, path in found.items()})
