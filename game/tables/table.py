"""A table as every screen sees it: a room, its game, and how the connection to the room's host stands."""

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from game.core.authority import seat_on_turn
from game.core.errors import IllegalMoveError, InputError
from game.core.table import Table
from game.core.text import Text, tr
from game.room.commands import Command, Reorder, Sender, Undo, Vote
from game.room.decide import decide, may_move
from game.room.records import match_of
from game.room.room import Room


class Phase(Enum):
    CONNECTING = auto()
    CONNECTED = auto()
    RECONNECTING = auto()  # It goes back by itself.
    ASKED_TO_HOST = auto()  # The host is gone and this computer is next. It also ends if a host turns up.
    CLOSED = auto()


class Link(NamedTuple):
    """As it stands, it is that of a room which no other computer can join."""

    phase: Phase = Phase.CONNECTED
    on_lan: bool = False
    reason: Text | None = None  # why it is CLOSED, or still CONNECTING, as whole sentences
    needs_code: bool = False  # CLOSED for a missing or wrong code: ask for it and join again
    removed: bool = False  # CLOSED by the host, for good
    successor: str = ""  # the name of who takes over, or is being waited for to do so
    outnumbered: bool = False  # Most players are out of reach, so play goes on here only if a person says so.
    addresses: tuple[str, ...] = ()  # while hosting: what guests can type, the likeliest first
    listening: str = ""  # the first of them, always with its port
    code: str = ""
    firewalled: tuple[str, ...] = ()  # computers that are connected but take no calls, and so could not take over


class RoomTable(Table):
    """Call `poll` every frame. There is no `log` until a game has `started`, and the last one stays in the lobby."""

    room: Room
    device: str  # this screen's
    link = Link()
    _last_seen: Room | None = None

    @abstractmethod
    def ask(self, command: Command, phone: str = "", revision: int | None = None) -> None:
        """For this device, or for a phone that it serves and that saw that revision. Raises InputError.

        What comes of it shows in `room` and in the notices, at once or after a later `poll`.
        """

    @abstractmethod
    def play(self, move: Any, phone: str = "") -> None:
        """Plays or proposes a move for the seat on turn, for this device or a phone of its. Raises IllegalMoveError."""

    def check_move_of(self, device: str, move: Any) -> int:
        """The seat that would play it. Raises IllegalMoveError unless somebody at that device may."""
        self._check_not_stopped()
        seat = seat_on_turn(self.log, lambda seat: self.started and may_move(self.room, device, seat))
        self.log.rules.check(self.log.state, move)
        return seat

    def take_over(self, accept: bool = True) -> None:
        """Answers ASKED_TO_HOST; declining passes the question on. Accepting also works later, while RECONNECTING."""

    @property
    def started(self) -> bool:
        """Whether `log` is the room's game in hand."""
        in_hand = self.room.stage in ("playing", "results") and hasattr(self, "log")
        return in_hand and self.room.match == match_of(self.log.header)

    @property
    def seating(self) -> Room:
        """The room whose seats are those of `log`, which `room`'s no longer are once it has moved on."""
        if self._last_seen is not self.room and self.started and len(self.room.seats) == len(self.log.header.seats):
            self._last_seen = self.room
        return self._last_seen or self.room

    def controls(self, seat: int) -> bool:
        room = self.seating
        at = room.device_at(seat) if 0 <= seat < len(room.seats) else None
        return at is not None and at.id == self.device and not room.is_bot(seat)

    def is_bot(self, seat: int) -> bool:
        room = self.seating
        return 0 <= seat < len(room.seats) and room.is_bot(seat)

    @property
    def order_is_fixed(self) -> bool:
        try:
            as_it_is = Reorder(tuple(range(len(self.room.seats))))
            decide(self.room, self._sender(), as_it_is, lambda _: self.log.rules, self.log)
        except InputError:
            return True
        return False

    def reorder(self, order: Sequence[int]) -> None:
        if not self.order_is_fixed:
            self.ask(Reorder(tuple(order)))

    def rematch(self) -> None:
        self.ask(Vote(tuple(self.room.seats_of(self.device))))

    def _sender(self, phone: str = "", revision: int | None = None) -> Sender:
        return Sender(self.device, phone or self.device, self.room.revision if revision is None else revision)

    def _take_back(self, seat: int) -> None:
        self.ask(Undo(seat, len(self.log.moves)))

    def _check_not_stopped(self) -> None:
        if self.room.stopped:
            raise IllegalMoveError(tr("the game is paused"))
