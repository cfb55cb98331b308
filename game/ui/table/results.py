"""The results of a game, which count up item by item."""

from game.core.log import Log
from game.core.players import credited
from game.core.text import Text, together, tr
from game.room.room import Room
from game.room.tally import tally_of
from game.ui.canvas import easing
from game.ui.life.faces import face_after
from game.ui.table.board import AnyBoard
from game.ui.toasts import ems

_ITEM_SECONDS = 0.5
_WIDEST_NAMES = 12  # in ems, for a headline


class Results:
    def __init__(self, log: Log, board: AnyBoard, room: Room) -> None:
        rules, state = log.rules, log.state
        players, self.tally = credited(log, owners=True), tally_of(log)
        self.seats = [each[0]._replace(name=" & ".join(player.name for player in each)) for each in players]
        self.faces = [face_after(room, log, state, seat) for seat in range(len(self.seats))]
        # Of the evening, from its second game on.
        self.wins = [total.wins if (total := self.tally.of(each[0])) else 0 for each in players] * (
            self.tally.games > 1
        )
        self.items = [rules.score_items(state, seat) for seat in range(len(self.seats))]
        self.winners = rules.winners(state)
        self.mascots = board.mascots(state, self.winners[0])[0], board.mascots(state, self.winners[-1])[1]
        self.tie_break = rules.tie_break(state, [seat.name for seat in self.seats])
        self.lines = len(self.items[0])
        self.counted = 0.0  # items so far, with the share of the one being counted
        self.open = True
        self.cheered = False

    @property
    def done(self) -> bool:
        return self.counted >= self.lines

    @property
    def headline(self) -> Text:
        names = tuple(self.seats[seat].name for seat in self.winners)
        if len(names) == 1:
            return tr("{name} wins!", name=names[0])
        if ems("".join(names)) > _WIDEST_NAMES:
            return tr("A shared win!")
        return tr("{names} share the win!", names=together(names))

    def count(self, seconds: float) -> None:
        self.counted = min(self.lines, self.counted + seconds / _ITEM_SECONDS)

    def points(self, seat: int, line: int) -> int:
        """As far as they are counted."""
        return round(self.items[seat][line].points * easing.clamp((self.counted - line) * 1.5))

    def total(self, seat: int) -> int:
        return sum(self.points(seat, line) for line in range(self.lines))

    def ranking(self) -> list[int]:
        return sorted(range(len(self.seats)), key=lambda s: (-self.total(s), self.done and s not in self.winners))
