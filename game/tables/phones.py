"""What the screens need of phones. Everything is used from the table's thread, and nothing waits for the network."""

from collections.abc import Callable
from io import StringIO
from typing import NamedTuple, Protocol

from game.core.text import tr
from game.storage.home import Home
from game.tables.table import RoomTable

DEFAULT_PHONE_PORT = 47880
NO_NETWORK = tr("This computer is on no network. Join a Wi-Fi or a phone's hotspot, and the code appears here.")
_WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m"  # Themes change only the first 16 colours.
_PLAIN = "\x1b[0m"


class PhonesView(NamedTuple):
    urls: tuple[str, ...] = ()  # for the QR code, the likeliest first; none until started, or with no network
    reached: bool = False  # something has connected, so the network and the firewall let phones through
    open: bool = False  # the server has been started


class Phones(Protocol):
    """One for the program's whole run. Phones that have joined follow it from room to room."""

    view: PhonesView
    wake: Callable[[], None]  # set it to be told, on another thread, that `serve` has work to do

    def start(self, room: str = "") -> None:
        """Opens the port, unless it is open, and prints `phones at URL`, as at each change. Raises InputError.

        If phones were last at the room with that id, they come back by themselves. Otherwise the secret is new.
        """

    def serve(self, table: RoomTable | None) -> None:
        """Call it every frame, whatever scene is on top. It shows the table to the phones and passes on what they ask.

        It never polls the table: phones' moves come out of the owner's next `poll`, like anybody's.
        """

    @property
    def caught_up(self) -> bool:
        """Whether the players' phones have shown every move, or have had their time. Bots should wait for it."""

    def change_secret(self) -> None:
        """Phones that have joined stay."""

    def close(self) -> None:
        """At exit. It waits a moment for the last view to go out."""


def phones_were_at(home: Home, room: str) -> bool:
    """Whether going on with that room should `start` them. It loads nothing of their server."""
    kept = home.kept("phones", dict) or {}
    return kept.get("room") == room and bool(kept.get("phones"))


def qr_code(url: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of modules, True for dark, with the light border that scanners need."""
    import segno

    return tuple(tuple(map(bool, row)) for row in segno.make_qr(url, error="m").matrix_iter())


def qr_code_in_text(url: str, coloured: bool = False) -> str:
    """Two rows of modules to a line. The blocks are the light ones, so on a light terminal it must be `coloured`."""
    import segno

    text = StringIO()
    segno.make_qr(url, error="m").terminal(text, compact=True)
    return "\n".join(f"{_WHITE_ON_BLACK}{line}{_PLAIN}" if coloured else line for line in text.getvalue().splitlines())
