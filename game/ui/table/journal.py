"""The move log in words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.header import Seat
from game.core.log import Log
from game.core.players import Handover, handovers, players_at
from game.core.rules import CHANCE
from game.core.text import Text, tr
from game.ui.life.faces import Face
from game.ui.room.words import of_handover

_MOST_MOVES = 1500


class Entry(NamedTuple):
    """`moves` counts the moves made by then. Only a move's first line has the mover's `face`."""

    moves: int
    text: Text
    face: Face | None = None
    news: bool = False
    warning: bool = False

    @property
    def colour(self) -> str | None:
        return self.face.colour if self.face else None


def last_mover(log: Log, count: int) -> int | None:
    """Who made the last of the first `count` moves. A revealed tile counts as the move of who drew it."""
    turns = (log.rules.turn(log.states[number]) for number in reversed(range(count)))
    return next((seat for seat in turns if seat != CHANCE), None)


class Journal:
    def __init__(self, face_of: Callable[[Seat], Face]) -> None:
        self.face_of = face_of
        self.entries: list[Entry] = []

    @property
    def last_deed(self) -> Entry | None:
        """What a player last did, without what came of it."""
        return next((entry for entry in reversed(self.entries) if entry.face and not entry.news), None)

    def rewrite(self, log: Log, count: int | None = None) -> None:
        """For the log's first `count` moves. News that is no move stays."""
        count = len(log.moves) if count is None else count
        news = [entry._replace(moves=min(entry.moves, count)) for entry in self.entries if entry.news]
        self.entries = [Entry(0, tr("The game begins. {name} starts.", name=log.header.names[0]))]
        changes = handovers(log)
        for number in range(max(0, count - _MOST_MOVES), count):
            self.add_move(log, number, changes)
        self.entries = sorted(self.entries + news, key=lambda entry: entry.moves)

    def add_move(self, log: Log, number: int, changes: Sequence[Handover] | None = None) -> None:
        state, changes = log.states[number], handovers(log) if changes is None else changes
        players = players_at(log.header.seats, changes, number)
        self.entries += [Entry(number + 1, of_handover(change)) for change in changes if change.moves == number]
        seat = last_mover(log, number + 1)
        face = None if seat is None else self.face_of(players[seat]._replace(colour=log.header.seats[seat].colour))
        for index, text in enumerate(log.rules.narrate(state, log.moves[number], [player.name for player in players])):
            self.entries.append(Entry(number + 1, text, None if index else face))

    def add_news(self, text: Text, face: Face | None = None, warning: bool = False) -> None:
        """The same news twice running is told once, unless somebody said it."""
        entry = Entry(self.entries[-1].moves if self.entries else 0, text, face, True, warning)
        if face or self.entries[-1:] != [entry]:
            self.entries.append(entry)
