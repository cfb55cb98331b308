"""What the screens need of phones. A phone is another screen of this computer, and its seat is a human seat here.

Everything is used from the thread that owns the table, and nothing waits for the network.
"""

from collections.abc import Callable
from io import StringIO
from typing import NamedTuple, Protocol

from game.core.header import Header, Seat
from game.core.table import Table
from game.core.text import Text
from game.tables.lan import ChatLine
from game.tables.tally import Tally

PHONE = "phone"  # in --seats: a human seat that waits for a phone
DEFAULT_PHONE_PORT = 47880


class Setup(NamedTuple):
    """A game that is being set up at this computer."""

    game: str
    seats: tuple[Seat, ...]
    tally: Tally = Tally()


class Named(NamedTuple):
    """A phone has taken a seat of a `Setup` under this name, which the form should take over."""

    seat: int
    name: str


class Phone(NamedTuple):
    id: str  # for `Phones.remove`
    name: str
    seats: tuple[int, ...]  # none for a spectator
    present: bool


class PhonesView(NamedTuple):
    """As of the last call. Names and chat are cleaned, and are users' text."""

    urls: tuple[str, ...] = ()  # for the QR code, the likeliest first; none until started
    phones: tuple[Phone, ...] = ()
    waiting: frozenset[int] = frozenset()  # seats on offer that no phone has taken yet
    reached: bool = False  # something has connected, so the network and the firewall let phones through
    chat: tuple[ChatLine, ...] = ()  # at a LAN table, phones talk in its chat instead

    @property
    def seats(self) -> frozenset[int]:
        """Those that the computer's own screen must not play, forced moves included."""
        return self.waiting.union(*(phone.seats for phone in self.phones))


class Phones(Protocol):
    """One for the program's whole run. It costs nothing until it is started.

    A phone keeps its seat by the seat's name and colour: from the set-up into the game, through a rematch, and into the
    next game. The port, the secret and the seats are kept on disk, for when the program continues the same game.
    """

    view: PhonesView
    wake: Callable[[], None]  # set it to be told, on another thread, that `serve` has work to do

    def were_at(self, game: Header) -> bool:
        """Whether phones were at this game when it was last played here, so that continuing it should `start`."""

    def start(self, game: Header | None = None) -> None:
        """Opens the port, unless it is open, and prints `phones at URL`. Raises InputError.

        For a game that phones `were_at`, they come back by themselves. Otherwise the secret is new.
        """

    def serve(self, place: Table | Setup | None) -> list[Named]:
        """Call it every frame, whatever scene is on top. It shows the place to the phones and does what they ask.

        It never polls the table: phones' moves come out of the owner's next `poll`, like anybody's. A LAN table may
        be in any phase, and phones can take its open seats by themselves.
        """

    @property
    def caught_up(self) -> bool:
        """Whether the players' phones have shown every move, or have had their time. Bots should wait for it."""

    def offer(self, seat: int) -> None:
        """A human seat of this computer, in the place last served, waits for a phone. One that had it only watches."""

    def take_back(self, seat: int) -> None:
        """The computer plays the seat again."""

    def remove(self, phone: str) -> None:
        """Its seats wait for another. The secret changes, or it could walk back in."""

    def say(self, text: Text | str) -> None:
        """For whoever is at the computer, where it is at no LAN table."""

    def change_secret(self) -> None:
        """Phones that have joined stay."""

    def close(self) -> None:
        """At exit. It waits a moment for the last view to go out."""


def qr_code(url: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of modules, True for dark, with the light border that scanners need."""
    import segno

    return tuple(tuple(map(bool, row)) for row in segno.make_qr(url, error="m").matrix_iter())


def qr_code_in_text(url: str) -> str:
    """For a terminal, two rows of modules to a line. The blocks are the light ones."""
    import segno

    text = StringIO()
    segno.make_qr(url, error="m").terminal(text, compact=True)
    return text.getvalue().rstrip("\n")
