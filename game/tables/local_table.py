"""A room that no other computer has joined, with its game, dealer and bots."""

import secrets
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import Any
from uuid import uuid4

from game.core.authority import Authority
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.table import Announcement, Moved, Notice, Rewritten
from game.core.text import tr
from game.room import opening, records
from game.room.commands import Command
from game.room.room import Room
from game.room.tally import tally_of
from game.storage.record import RulesFinder, read_record
from game.storage.savefile import SaveFile
from game.tables.dealer import NUMBER_BYTES, Dealer
from game.tables.host import RoomHost
from game.tables.table import RoomTable
from game.tables.thinking import BotDriver, Thinker


class LocalTable(RoomHost, RoomTable):
    def __init__(self, room: Room, rules_for: RulesFinder, thinker: Thinker, seed: int | None = None) -> None:
        """`seed` makes the first game repeatable."""
        super().__init__(rules_for)
        self.room, self.device, self.now = room, room.host, monotonic
        self._thinker, self._seed = thinker, seed
        self._notices: list[Notice] = []
        self._save: SaveFile | None = None
        self._bots: BotDriver | None = None
        self._settle(room)

    @classmethod
    def playing(
        cls, log: Log, dealer: Dealer, thinker: Thinker, save: SaveFile | None, room: Room, rules_for: RulesFinder
    ) -> "LocalTable":
        """Goes on with a game, in the room that `opening.room_of` gives for it."""
        table = cls(room, rules_for, thinker)
        table._take_up(log, dealer, save)
        return table

    @classmethod
    def resume(
        cls,
        path: Path,
        rules_for: RulesFinder,
        thinker: Thinker,
        known: Room | None = None,
        dealer_for: Callable[[Log], Dealer] | None = None,
    ) -> "LocalTable":
        """Goes on with the good part of a record, as it is now. Raises InputError, also if it is open elsewhere."""
        reading = read_record(path, rules_for)
        room, save = opening.room_of(reading.log, known), SaveFile.continuing(path, reading)
        dealer = dealer_for(reading.log) if dealer_for else Dealer.kept_beside(path)
        table = cls.playing(reading.log, dealer, thinker, save, room, rules_for)
        if reading.warning is not None:
            table._notices.insert(0, Announcement(reading.warning, warning=True))
        return table

    @property
    def record(self) -> Path | None:
        return self._save.path if self._save else None

    @property
    def saved(self) -> bool:
        return self._save is not None and self._save.error is None

    def current(self) -> tuple[Room, Log | None]:
        return self.room, self.log if self.started else None

    def ask(self, command: Command, phone: str = "", revision: int | None = None) -> None:
        self.obey(self._sender(phone, revision), command)

    def play(self, move: Any, phone: str = "") -> None:
        self._commit(self.check_move_of(phone or self.device, move), move)

    def poll(self, caught_up: bool = True) -> list[Notice]:
        self.keep_time(self.now(), caught_up)
        seat = self.log.turn if self._bots and self.room.stage == "playing" and not self.room.stopped else None
        if self._bots and seat is not None:
            level, free = self.room.mover_in(seat), caught_up and not self._notices
            move = self._bots.move(self.log, self._authority.revision, level, awaited=free) if level else None
            if move is not None and free:
                self._commit(seat, move)
        notices, self._notices = self._notices, []
        return [*notices, *self._save.poll()] if self._save else notices

    def close(self) -> None:
        if self._bots:
            self._bots.stop()
        if self._save:
            self._save.close()

    def _new_deal(self) -> tuple[Dealer, str]:
        seed, self._seed = self._seed, None
        if seed is not None:
            return Dealer.seeded(seed), uuid4().hex
        dealer = Dealer.numbered(int.from_bytes(secrets.token_bytes(NUMBER_BYTES)))
        return dealer, dealer.match

    def _begin(self, room: Room, log: Log, dealer: Dealer) -> None:
        self.close()
        self.room, self._notices = room, [Rewritten(new_game=True)]
        self._take_up(log, dealer, SaveFile.new(log.header.game))

    def _take_up(self, log: Log, dealer: Dealer, save: SaveFile | None) -> None:
        self.log, self._authority, self._undoing = log, Authority(log), None
        self._dealer, self._bots, self._save = dealer, BotDriver(self._thinker, dealer), save
        if self.started:
            records.describe(log, self.room, notes=False)  # An older record gains ids, which is no change of hands.
            records.describe(log, self.room)
            self.room = self.room.but(tally=tally_of(log))
        if save:
            save.keep_seed(dealer.kept)
        self._write()
        self._deal()

    def _become(self, room: Room) -> None:
        self.room = room
        if not self.started:
            return
        header, lines = self.log.header, len(self.log.lines)
        records.describe(self.log, room)
        if self.log.header is not header or len(self.log.lines) > lines:
            self._write()
        if self.log.header.seats != header.seats:
            reordered = [seat.colour for seat in header.seats] != [seat.colour for seat in room.seats]
            self._notices.append(Rewritten(new_game=reordered))

    def _undo(self, seat: int) -> None:
        self._authority.undo(seat, self._authority.revision, seat.__ne__)
        if self._bots:
            self._bots.stop()
        self._write()
        self._notices.append(Rewritten(tr("{name} takes a move back", name=self.log.header.names[seat])))

    def _commit(self, seat: int, move: Any) -> None:
        self._authority.play(seat, self._authority.revision, move)
        if self.log.finished and self._dealer.origin:
            self.log.note(self._dealer.origin)
        self._write()
        self._notices.append(Moved(self.log.step(len(self.log.moves) - 1)))
        self._deal()

    def _deal(self) -> None:
        if self.log.turn == CHANCE:
            self._commit(CHANCE, self._dealer.deal(self.log.rules, self.log.state, self.log.draws))
        else:
            self._settle(self.room)

    def _write(self) -> None:
        if self._save:
            self._save.write(self.log)
