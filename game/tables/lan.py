"""What the screens need of the LAN. Everything here is used from the window's thread alone, and never blocks."""

from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Self

from game.core.header import Aids, Seat
from game.core.party import Party
from game.core.rules import Options
from game.core.table import Table
from game.core.text import Text, together, tr
from game.tables.tally import Tally

DEFAULT_PORT = 47800
OPEN = "open"  # the kind of a seat that waits for a guest
MAX_CHAT = 200
MAX_CODE = 40
OUTNUMBERED = tr("Too few players are connected. Waiting for the others…")
# Quick chat. The keys travel, so that each reader gets the phrase in their own language.
PHRASES = {
    "hello": tr("Hello!"),
    "go": tr("Let's go!"),
    "wait": tr("One moment"),
    "nice": tr("Nice move!"),
    "alas": tr("Oh no!"),
    "thanks": tr("Thanks!"),
    "turn": tr("Your turn!"),
    "good-game": tr("Good game!"),
}


class Phase(Enum):
    CONNECTING = auto()
    LOBBY = auto()
    PLAYING = auto()  # also once the game is over
    RECONNECTING = auto()  # from the lobby or from play; it goes back by itself
    ASKED_TO_HOST = auto()  # the host is gone and this machine is next; it also ends by itself if a host turns up
    CLOSED = auto()


class Listing(NamedTuple):
    """A table seen on the network."""

    id: str
    address: str  # for `Lan.join`
    game: str  # empty if this copy does not have it
    host: str
    seats: int
    free: int
    started: bool
    locked: bool  # newcomers need the table's code
    mine: bool  # this machine has been at the table: joining gives its seats back, with no code
    other_version: str  # empty if it can play with this release


class LanSeat(NamedTuple):
    name: str  # empty while open in the lobby
    colour: str
    bot: str = ""  # the level, if the seat is a bot's own
    open: bool = False
    ready: bool = False
    mine: bool = False
    away: bool = False
    stand_in: str = ""  # the level of the bot that plays it for now
    member: str = ""  # its owner, for `LanTable.remove`
    hosts: bool = False  # its owner is the host
    firewalled: bool = False  # its owner is connected, but takes no calls, and so could not take over


class Spectator(NamedTuple):
    member: str
    name: str
    mine: bool = False


class ChatLine(NamedTuple):
    number: int  # grows by one a line, for counting unread ones
    name: str
    text: str
    colour: str = ""  # empty for a spectator
    mine: bool = False
    phrase: str = ""

    @property
    def speaker(self) -> Text | str:
        return self.name or tr("The computer")

    @property
    def words(self) -> Text | str:
        return PHRASES.get(self.phrase, self.text)


class View(NamedTuple):
    """A table as of the last `poll`. Names and chat are cleaned, and are users' text."""

    phase: Phase = Phase.CONNECTING
    reason: Text | None = None  # why it is CLOSED, as whole sentences
    needs_code: bool = False  # CLOSED for a missing or wrong code: ask for it and join again
    full: bool = False  # CLOSED for want of a seat: joining again to watch would work
    removed: bool = False  # CLOSED by the host, for good
    game: str = ""
    started: bool = False  # `log` is the game at the table. In the lobby between games, it is still the last one.
    hosting: bool = False
    host: str = ""  # the host's name
    successor: str = ""  # who takes over, or is being waited for to do so
    outnumbered: bool = False  # most players are out of reach, so play goes on here only if a person says so
    addresses: tuple[str, ...] = ()  # while hosting: what guests can type, the likeliest first
    seats: tuple[LanSeat, ...] = ()
    spectators: tuple[Spectator, ...] = ()
    code: str = ""
    seeded: bool = False  # the draws are repeatable, and so guessable: the lobby says so
    resumed: bool = False  # the lobby of a saved game: its seats can only change hands
    aids: Aids = Aids()
    ready: bool = False  # this machine
    why_no_start: Text | None = None  # in the lobby
    rematch: tuple[str, ...] = ()  # the guests who have asked for one
    chat: tuple[ChatLine, ...] = ()
    party: Party | None = None  # None with a 1.0.0 host
    tally: Tally = Tally()  # in the lobby between games
    options: Options | None = None  # for the host, in a lobby: those chosen for the next game
    watcher: str = ""  # the name that this machine gave, while it has no seat

    @property
    def firewall_warning(self) -> Text | None:
        if any(seat.firewalled and seat.mine for seat in self.seats):
            return tr(
                "The others cannot reach this computer, so the table could split if the host drops out. "
                "Let Menagerie through its firewall."
            )
        if names := tuple(seat.name for seat in self.seats if seat.firewalled):
            return tr(
                "Other computers cannot reach {names}, so the table could split if the host drops out. "
                "Let Menagerie through the firewall there.",
                names=together(names) if names[1:] else names[0],
            )
        return None


class Hosting(NamedTuple):
    name: str = ""  # the host's; by default that of its first seat
    port: int | None = None  # None for the usual one, or any free one if that is taken
    bind: str | None = None
    announce: bool = True
    code: str = ""
    record: Path | None = None  # kept current, as well as the autosave
    pace: float | None = None
    reopen: bool = False  # a saved game's seats are for whoever comes, not only for their owners
    phones: bool = False  # a headless host has seats of its own for them, and starts a new game only once it is ready

    @classmethod
    def from_flags(cls, flags: Namespace, usual_name: str = "") -> Self:
        name, code = flags.name or usual_name, flags.code or ""
        return cls(name, flags.port, flags.bind, flags.announce, code, flags.record, flags.pace, flags.reopen)


class Joining(NamedTuple):
    name: str = ""
    code: str = ""
    watch: bool = False
    bot: str | None = None  # the level that plays this machine's seats
    record: Path | None = None
    pace: float | None = None

    @classmethod
    def from_flags(cls, flags: Namespace, usual_name: str = "") -> Self:
        return cls(flags.name or usual_name, flags.code or "", flags.watch, flags.bot, flags.record, flags.pace)


class LanTable(Table):
    """Call `poll` every frame in every phase: `view` and `log` change only there.

    Commands are requests. They raise nothing unless stated, take effect in a later `view`, and are ignored where they
    do not apply. `play` and `undo` show up as notices once the host has agreed; repeating `play` meanwhile is harmless.
    The first notice of a game is `Rewritten(new_game=True)`. `rematch` agrees to one for all of this machine's
    seats. Bots and stand-ins are played by the table. `close` leaves; in mid-game the seats stay this machine's.
    """

    view: View

    @abstractmethod
    def say(self, text: Text | str) -> None:
        """What was typed, or one of PHRASES. While the table is not connected, the line waits until it is."""

    @abstractmethod
    def take_seat(self, seat: int, name: str) -> None:
        """An open seat becomes this machine's, besides those that it has."""

    @abstractmethod
    def leave_seat(self, seat: int) -> None:
        """In the lobby. A guest with no seat left is a spectator."""

    @abstractmethod
    def edit_seat(self, seat: int, name: str | None = None, colour: str | None = None) -> None:
        """In the lobby of a new game: this machine's seats, and the bots' for the host. No other guest's colour."""

    def rename(self, seat: int, name: str) -> None:
        self.edit_seat(seat, name)

    @abstractmethod
    def set_ready(self, ready: bool) -> None: ...

    @abstractmethod
    def set_bot(self, seat: int, level: str | None) -> None:
        """Host, in the lobby: a bot in an open seat, another level, or with None an open seat again."""

    @abstractmethod
    def add_seat(self) -> None:
        """Host, in the lobby of a new game: one more open seat."""

    @abstractmethod
    def drop_seat(self, seat: int) -> None:
        """Host, in the lobby of a new game: does away with a seat that is no guest's."""

    @abstractmethod
    def set_game(self, game: str, options: Options) -> None:
        """Host, in the lobby of a new game. Open seats and bots make room, if the game has fewer seats."""

    @abstractmethod
    def set_aids(self, aids: Aids) -> None:
        """Host, in the lobby of a new game."""

    @abstractmethod
    def remove(self, member: str) -> None:
        """Host: sends a guest or spectator away for good, present or not. Their seats are open again."""

    @abstractmethod
    def start(self) -> None:
        """Host, once `view.why_no_start` is None."""

    @abstractmethod
    def stand_in(self, seat: int, level: str | None = "medium") -> None:
        """Host: a bot plays an away or open seat until its player is back. None waits for them instead."""

    @abstractmethod
    def take_over(self, accept: bool = True) -> None:
        """Answers ASKED_TO_HOST; declining passes the question on. Accepting also works later, while RECONNECTING."""


class Lan(ABC):
    """Tables come back at once, CONNECTING. What fails on the network closes them with a reason."""

    @abstractmethod
    def tables(self) -> tuple[Listing, ...]:
        """The tables seen just now. Call it every frame: the search runs only while it is being called."""

    @abstractmethod
    def host(
        self,
        game: str,
        seats: Sequence[Seat],
        options: Options,
        hosting: Hosting,
        aids: Aids | None = None,
        seed: int | None = None,
    ) -> LanTable:
        """A seat's kind is HUMAN (at this machine), OPEN or a level. The first seat starts. Raises InputError."""

    @abstractmethod
    def resume(self, record: Path, hosting: Hosting) -> LanTable:
        """Hosts a saved game from its lobby, or joins it if it turns out to be going on. Raises InputError."""

    @abstractmethod
    def join(self, address: str, joining: Joining) -> LanTable:
        """`address` is as typed, or a listing's. Raises InputError if it is no address."""

    @abstractmethod
    def rejoin(self, record: Path, joining: Joining) -> LanTable:
        """Looks for whoever hosts a saved LAN game now, for a few seconds at most. Raises InputError."""

    @abstractmethod
    def close(self) -> None:
        """At exit: closes every table, and waits a moment for the goodbyes to go out."""
