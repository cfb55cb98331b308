"""The results of a game, and how far its finale has come."""

from functools import cached_property

from game.core.log import Log
from game.core.players import credited
from game.core.text import Text, together, tr
from game.room.room import Room
from game.room.tally import tally_of
from game.solo.deals import code_of
from game.ui.house_rules import note_under_scores
from game.ui.life.faces import face_after
from game.ui.life.feats import Praise, praise_for
from game.ui.life.finale import Moment, finale_of
from game.ui.table.board import AnyBoard
from game.ui.toasts import ems

_WIDEST_NAMES = 12  # in ems, for a headline


class Results:
    def __init__(self, log: Log, board: AnyBoard, room: Room) -> None:
        rules, state = log.rules, log.state
        players, self.tally = credited(log, owners=True), tally_of(log)
        self.seats = [each[0]._replace(name=" & ".join(player.name for player in each)) for each in players]
        self.faces = [face_after(room, log, state, seat) for seat in range(len(self.seats))]
        wins = [total.wins if (total := self.tally.of(each[0])) else 0 for each in players]
        self.wins = wins if self.tally.games > 1 else []  # of the evening, from its second game on
        self.items = [rules.score_items(state, seat) for seat in range(len(self.seats))]
        self.winners = rules.winners(state)
        self.mascots = board.mascots(state, self.winners[0])[0], board.mascots(state, self.winners[-1])[1]
        self.tie_break = note_under_scores(log, [seat.name for seat in self.seats])  # and any house rules
        self.lines = len(self.items[0])
        self._log, self._board = log.copy(), board
        self.moment: Moment | None  # while the score is counted on the boards
        self.moment, *self._finale = finale_of(log, self.headline)
        self._left = self.moment.seconds
        self.open = False  # the score sheet
        self.cheered = self.copied = False

    @property
    def done(self) -> bool:
        return self.moment is None

    @property
    def headline(self) -> Text:
        names = tuple(self.seats[seat].name for seat in self.winners)
        if len(names) == 1:
            return tr("{name} wins!", name=names[0])
        if ems("".join(names)) > _WIDEST_NAMES:
            return tr("A shared win!")
        return tr("{names} share the win!", names=together(names))

    @cached_property
    def praise(self) -> list[Praise]:
        return praise_for(self._log, self._board)

    @cached_property
    def code(self) -> str:
        return code_of(self._log)

    def count(self, seconds: float) -> Moment | None:
        """Gives the moment of the finale that has just begun, if one has."""
        self._left -= seconds
        if self.done or self._left > 0:
            return None
        self.moment = self._finale.pop(0) if self._finale else None
        self._left, self.open = self.moment.seconds if self.moment else 0, self.moment is None
        return self.moment

    def skip(self) -> None:
        self._finale, self.moment, self.open = [], None, True

    def total(self, seat: int) -> int:
        return sum(item.points for item in self.items[seat])

    def ranking(self) -> list[int]:
        return sorted(range(len(self.seats)), key=lambda seat: (-self.total(seat), seat not in self.winners))
