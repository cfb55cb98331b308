"""Whoever owns a room, at one computer or at a LAN table. It carries out what the room decides, on one thread."""

from abc import ABC, abstractmethod
from typing import Any

from game.core.log import Log
from game.core.rules import CHANCE
from game.room import records, stages
from game.room.commands import Command, Sender
from game.room.decide import decide
from game.room.room import Room
from game.storage.record import RulesFinder
from game.tables.dealer import Dealer

GRACE_SECONDS = 15  # from the timer's nudge until a bot moves
_LONGEST_STEP = 1.0


class RoomHost(ABC):
    def __init__(self, rules_for: RulesFinder) -> None:
        self.rules_for = rules_for
        self._position: tuple[int, Any] | None = None  # of the decision that is being timed
        self._waited = self._ticked = 0.0

    @abstractmethod
    def current(self) -> tuple[Room, Log | None]:
        """The room, and its game if it has one in hand."""

    @abstractmethod
    def _become(self, room: Room) -> None:
        """Keeps the room, writes its seats into the game, and tells everybody."""

    @abstractmethod
    def _new_deal(self) -> tuple[Dealer, str]:
        """The next game's dealer and id."""

    @abstractmethod
    def _begin(self, room: Room, log: Log, dealer: Dealer) -> None: ...

    @abstractmethod
    def _undo(self, seat: int) -> None:
        """Takes back the seat's last decision, and all that followed."""

    def obey(self, who: Sender, command: Command) -> None:
        """Raises InputError, and then nothing changes."""
        room, log = self.current()
        self._settle(decide(room, who, command, self.rules_for, log))

    def keep_time(self, now: float, watched: bool = True) -> None:
        """Call it after moves, and as time passes. A person's time runs only while their screen is `watched`."""
        room, log = self.current()
        step, self._ticked = min(now - self._ticked, _LONGEST_STEP), now
        if log is not None and room.stage == "playing":
            turn, position = log.turn, (len(log.moves), log.state)
            if not room.timer.seconds or room.stopped:
                self._position, self._waited = None, 0
            elif position != self._position and not (room.bot_moves and turn in (room.late, CHANCE)):
                self._position, self._waited = position, 0
            elif turn is not None and turn != CHANCE and room.sitter(turn) and not room.is_bot(turn):
                self._waited += step * (watched and room.is_present(getattr(room.device_at(turn), "computer", "")))
            late = None if self._waited < max(1, room.timer.seconds) else turn if room.late is None else room.late
            bot_moves = late is not None and room.timer.plays and self._waited >= room.timer.seconds + GRACE_SECONDS
            if (late, bot_moves) != (room.late, room.bot_moves):
                room = room.but(late=late, bot_moves=bot_moves)
        self._settle(room)

    def _settle(self, room: Room) -> None:
        before, log = self.current()
        if room.stage == "lobby" and room.starts_itself and not stages.why_no_start(room, None):
            room = room.but(stage="starting")
        if room.stage == "starting":
            dealer, match = self._new_deal()
            seeds = dealer.number_for("options"), dealer.number_for("first")
            room, log = records.dealt(room, self.rules_for(room.game), match, *seeds)
            self._begin(stages.revised(before, room), log, dealer)
            return
        if room.undo and not room.undo.waiting:
            self._undo(room.undo.seat)
            room = room.but(undo=None)
        room = stages.following(room, log) if log else room
        if room is not before and room != before:
            self._become(stages.revised(before, room))
