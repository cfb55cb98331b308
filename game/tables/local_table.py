"""A table whose people and bots are all on this machine."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, Self

from game.core.authority import Authority
from game.core.header import Aids, Header, Seat, check_player_count, with_usual_names
from game.core.log import Log
from game.core.rules import CHANCE, AnyRules, Options
from game.core.table import Announcement, Moved, Notice, Rewritten, Table
from game.core.text import tr
from game.storage.record import RulesFinder, read_record
from game.storage.savefile import SaveFile
from game.tables.dealer import Dealer
from game.tables.seats import rematch_of
from game.tables.thinking import BotDriver, Thinker


def new_log(rules: AnyRules, seats: Sequence[Seat], chosen: Options, dealer: Dealer, aids: Aids | None = None) -> Log:
    """A game at its start, with the options that were not `chosen` left to the dealer. Raises InputError."""
    check_player_count(rules, len(seats))
    options = rules.complete_options(len(seats), chosen, Random(dealer.number_for("options")))
    return Log(rules, Header.new(rules.id, with_usual_names(seats), options, aids))


class LocalTable(Table):
    def __init__(self, log: Log, dealer: Dealer, thinker: Thinker, save: SaveFile | None) -> None:
        self._thinker = thinker
        self._notices: list[Notice] = []
        self._begin(log, dealer, save)

    @classmethod
    def start(cls, log: Log, dealer: Dealer, thinker: Thinker) -> Self:
        """Plays the log on in a new save."""
        return cls(log, dealer, thinker, SaveFile.new(log.header.game))

    @classmethod
    def resume(cls, path: Path, rules_for: RulesFinder, thinker: Thinker) -> Self:
        """Goes on with the good part of a record, as it is now. Raises InputError, also if it is open elsewhere."""
        reading = read_record(path, rules_for)
        table = cls(reading.log, Dealer.kept_beside(path), thinker, SaveFile.continuing(path, reading))
        if reading.warning is not None:
            table._notices.insert(0, Announcement(reading.warning, warning=True))
        return table

    @property
    def record(self) -> Path | None:
        return self._save.path if self._save else None

    @property
    def saved(self) -> bool:
        return self._save is not None and self._save.error is None

    def controls(self, seat: int) -> bool:
        return not self.is_bot(seat)

    def play(self, move: Any) -> None:
        self._commit(self.check_move(move), move)
        self._deal()

    def poll(self, caught_up: bool = True) -> list[Notice]:
        seat = self.log.turn
        if seat is not None and self.is_bot(seat):
            move = self._bots.move(self.log, self._authority.revision, self.log.header.seats[seat].kind)
            if move is not None and caught_up and not self._notices:
                self._commit(seat, move)
                self._deal()
        notices, self._notices = self._notices, []
        return [*notices, *self._save.poll()] if self._save else notices

    def rematch(self) -> None:
        log, _ = rematch_of(self.log)
        self.close()
        self._notices = [Rewritten(new_game=True)]
        self._begin(log, Dealer.seeded(None), SaveFile.new(log.header.game))

    @property
    def order_is_fixed(self) -> bool:
        return bool(self.log.moves)

    def reorder(self, order: Sequence[int]) -> None:
        if not self.order_is_fixed and list(order) != sorted(order):
            self._bots.stop()
            self.log.header = self.log.header.seating([self.log.header.seats[seat] for seat in order])
            self._write()
            self._notices.append(Rewritten(new_game=True))

    def rename(self, seat: int, name: str) -> None:
        seats = [each._replace(name=name) if at == seat else each for at, each in enumerate(self.log.header.seats)]
        self.log.header = self.log.header.seating(seats)
        self._write()
        self._notices.append(Rewritten())

    def close(self) -> None:
        self._bots.stop()
        if self._save:
            self._save.close()

    def _begin(self, log: Log, dealer: Dealer, save: SaveFile | None) -> None:
        self.log = log
        self._authority = Authority(log)
        self._dealer = dealer
        self._bots = BotDriver(self._thinker, dealer)
        self._save = save
        self._undoing = None
        if save:
            save.keep_seed(dealer.seed)
        self._write()
        self._deal()

    def _take_back(self, seat: int) -> None:
        self._bots.stop()
        self._authority.undo(seat, self._authority.revision, self.is_bot)
        self._write()
        self._notices.append(Rewritten(tr("{name} takes a move back", name=self.log.header.names[seat])))

    def _commit(self, seat: int, move: Any) -> None:
        self._authority.play(seat, self._authority.revision, move)
        self._write()
        self._notices.append(Moved(self.log.step(len(self.log.moves) - 1)))

    def _deal(self) -> None:
        while self.log.turn == CHANCE:
            self._commit(CHANCE, self._dealer.deal(self.log.rules, self.log.state, self.log.draws))

    def _write(self) -> None:
        if self._save:
            self._save.write(self.log)
