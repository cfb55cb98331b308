"""A table whose people and bots are all on this machine."""

from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic
from typing import Any, Self

from game.core.authority import Authority
from game.core.header import HUMAN, Aids, Seat, check_player_count, with_usual_names
from game.core.log import Log
from game.core.party import HandToBot, Party, TakeSeat, Wish, timer_of, with_timer
from game.core.players import handovers, note_players
from game.core.rules import CHANCE, AnyRules, Options
from game.core.table import Announcement, Moved, Notice, Rewritten, Table
from game.core.text import tr
from game.storage.record import RulesFinder, read_record
from game.storage.savefile import SaveFile
from game.tables.agreements import TurnClock, as_played, granted, rematch_is_agreed
from game.tables.dealer import Dealer
from game.tables.seats import dealt_log, name_on_taking, rematch_of, unique_name
from game.tables.thinking import BotDriver, Thinker


def new_log(rules: AnyRules, seats: Sequence[Seat], chosen: Options, dealer: Dealer, aids: Aids | None = None) -> Log:
    """A game at its start, with the options that were not `chosen` left to the dealer. Raises InputError."""
    check_player_count(rules, len(seats))
    return dealt_log(rules, with_usual_names(seats), chosen, dealer, aids)


class LocalTable(Table):
    party: Party

    def __init__(self, log: Log, dealer: Dealer, thinker: Thinker, save: SaveFile | None) -> None:
        self.now = monotonic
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
        running = caught_up and seat is not None and not self.is_bot(seat)
        self._become(self._clock.tick(self.party, self.log, self.now(), running))
        players = as_played(self.log.header.seats, self.party)
        if seat is not None and players[seat].is_bot and not self.party.stopped:
            move = self._bots.move(self.log, self._authority.revision, players[seat].kind)
            if move is not None and caught_up and not self._notices:
                self._commit(seat, move)
                self._deal()
        notices, self._notices = self._notices, []
        return [*notices, *self._save.poll()] if self._save else notices

    def ask(self, wish: Wish) -> None:
        log, seats = self.log, self.log.header.seats
        match wish:
            case HandToBot(seat, level) if not log.finished:
                self._hand_over(seat, seats[seat]._replace(kind=level))
            case TakeSeat(seat, name) if not log.finished:
                others = [each.name for each in seats if each is not seats[seat]]
                name = unique_name(name_on_taking(log, seat, name), others)
                self._hand_over(seat, Seat(name, HUMAN, seats[seat].colour))
            case _:
                own = list(filter(self.controls, range(len(seats))))
                self._become(granted(self.party, wish, log, own, self.is_bot))
        if (request := self.party.undo) and not request.waiting:
            self._become(self.party.but(undo=None))
            self._undo(request.seat, request.seat.__ne__)
        elif rematch_is_agreed(self.party, log, self.is_bot):
            self.rematch()

    def rematch(self) -> None:
        dealer = Dealer.seeded(None)
        log = rematch_of(self.log, dealer)
        self.close()
        self._notices = [Rewritten(new_game=True)]
        self._begin(log, dealer, SaveFile.new(log.header.game))

    @property
    def order_is_fixed(self) -> bool:
        return bool(self.log.moves or handovers(self.log))

    def reorder(self, order: Sequence[int]) -> None:
        if not self.order_is_fixed and list(order) != sorted(order):
            self._bots.stop()
            self.log.header = self.log.header.seating([self.log.header.seats[seat] for seat in order])
            self._write()
            self._notices.append(Rewritten(new_game=True))

    def rename(self, seat: int, name: str) -> None:
        seats = [each._replace(name=name) if at == seat else each for at, each in enumerate(self.log.header.seats)]
        if any(change.seat == seat for change in handovers(self.log)):
            note_players(self.log, seats)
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
        self._clock = TurnClock()
        self.party = Party(timer_of(log.header))
        note_players(log, log.header.seats)  # A bot may have been standing in when it was saved.
        if save:
            save.keep_seed(dealer.seed)
        self._write()
        self._deal()

    def _become(self, party: Party) -> None:
        before, self.party = self.party, party
        if (party.timer, party.bot_moves) != (before.timer, before.bot_moves):
            note_players(self.log, as_played(self.log.header.seats, party))
            self.log.header = with_timer(self.log.header, party.timer)
            self._write()

    def _hand_over(self, seat: int, player: Seat) -> None:
        seats = [player if at == seat else each for at, each in enumerate(self.log.header.seats)]
        self._bots.stop()
        self._become(self.party.but(undo=None, late=None, bot_moves=False))
        note_players(self.log, seats)
        self.log.header = self.log.header.seating(seats)
        self._write()
        self._notices.append(Rewritten())

    def _take_back(self, seat: int) -> None:
        self._undo(seat, self.is_bot)

    def _undo(self, seat: int, passes_over: Callable[[int], bool]) -> None:
        self._bots.stop()
        self._authority.undo(seat, self._authority.revision, passes_over)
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
