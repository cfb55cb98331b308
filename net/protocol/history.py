"""A log with the numbering by which peers compare it: every line made at a LAN table carries its revision."""

import hashlib
from typing import Any, Self

import msgspec

from game.core.authority import Authority
from game.core.errors import IllegalMoveError, InputError
from game.core.log import Line, Log
from game.core.rules import CHANCE
from game.core.text import tr
from game.storage.record import RulesFinder, encode_record, parse_record
from game.tables.chain import audit
from net.protocol import limits
from net.protocol.messages import Mark, NonsenseError, Record
from net.protocol.roster import Roster, lineup_of

_encode_state = msgspec.json.Encoder(order="deterministic").encode


class History:
    """Methods that raise InputError leave it as it was."""

    def __init__(self, log: Log) -> None:
        """Raises ForgedDrawError."""
        self.log = log
        self.audit = audit(log)
        self.epoch, self.epoch_id, revision = 0, "", 0
        for line in log.lines:
            revision = _number(line, "rev") or revision + ("move" in line)
            if _number(line, "epoch"):
                self.epoch, self.epoch_id = line["epoch"], str(line.get("id"))[:32]
        self._authority = Authority(log, revision)

    @classmethod
    def received(cls, record: Record, roster: Roster, rules_for: RulesFinder, any_game: bool = False) -> Self:
        """Replays a peer's log from its start. Raises NonsenseError or ForgedDrawError."""
        try:
            log = parse_record(record.text.encode(), rules_for).whole()
        except InputError as error:
            raise NonsenseError(str(error)) from error
        lineup = lineup_of(log.header)
        if lineup is None or lineup.table != roster.table:
            raise NonsenseError("the record of another table")
        if not any_game and (log.header.game, len(log.header.seats)) != (roster.room.game, len(roster.room.seats)):
            raise NonsenseError("the record of another game")
        history = cls(log)
        if history.digest != record.digest:
            raise NonsenseError("the record does not lead to its digest")
        return history

    @property
    def revision(self) -> int:
        return self._authority.revision

    @property
    def mark(self) -> Mark:
        return Mark(self.epoch, self.revision)

    @property
    def digest(self) -> str:
        return hashlib.sha256(_encode_state((len(self.log.moves), self.log.state))).hexdigest()[:16]

    def record(self) -> Record:
        return Record(encode_record(self.log).decode(), self.digest)

    def play(self, seat: int, move: Any, link: str | None = None, revision: int | None = None) -> None:
        """`revision` is the one at which a guest chose the move."""
        line: Line = {"rev": self.revision + 1}
        if self.log.turn == CHANCE == seat:
            line |= {"link": link} if link else {}
            self.audit.draw(self.log.rules, self.log.state, move, line)
        self._authority.play(seat, self.revision if revision is None else revision, move, line)

    def undo(self, seat: int) -> None:
        if self.log.turn == CHANCE:
            raise IllegalMoveError(tr("a tile is being drawn"))
        if len(self.log.lines) - len(self.log.moves) >= limits.NOTES:
            raise IllegalMoveError(tr("too many moves have been taken back in this game"))
        self._authority.undo(seat, self.revision, seat.__ne__)
        self.log.note({"undo": seat, "keep": len(self.log.moves), "rev": self.revision})

    def open_epoch(self, number: int, epoch_id: str, host: str) -> None:
        self._note({"epoch": number, "id": epoch_id, "host": host})
        self.epoch, self.epoch_id = number, epoch_id

    def open_chain(self, end: str, salts: tuple[str, ...]) -> None:
        self._note({"chain": end, "salts": list(salts)})

    def is_same_game(self, other: "History") -> bool:
        ours, theirs = (
            (each.fields.get("id"), each.game, len(each.seats)) for each in (self.log.header, other.log.header)
        )
        return ours == theirs

    def covers(self, older: "History") -> bool:
        """Whether each move of `older` is here too, or has since been taken back by an undo."""
        kept = len(older.log.moves)
        if self._descends_from(older):
            later = (line for line in self.log.lines if "undo" in line and _number(line, "rev") > older.revision)
            kept = min([kept, *(_number(line, "keep") for line in later)])
        return self.log.states[0] == older.log.states[0] and self.log.moves[:kept] == older.log.moves[:kept]

    def _descends_from(self, older: "History") -> bool:
        epochs = [line for line in self.log.lines if "epoch" in line]
        ends = [_number(line, "rev") - 1 for line in epochs[1:]] + [self.revision]
        return any(
            line.get("id") == older.epoch_id and end >= older.revision for line, end in zip(epochs, ends, strict=False)
        )

    def _note(self, line: Line) -> None:
        line["rev"] = self.revision + 1
        self.audit.note(line)
        self.log.note(line)
        self._authority.revision += 1


def _number(line: Line, key: str) -> int:
    value = line.get(key)
    return value if type(value) is int and 0 <= value < 2**53 else 0
