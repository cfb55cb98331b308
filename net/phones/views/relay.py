"""The table as the network's thread sees it: a copy of the game, and requests back to the real one."""

import time
from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple, TypeAlias

from game.core.log import Log
from game.core.party import Wish
from game.core.table import Moved, Notice, Rewritten
from game.core.text import tr
from game.tables.still_table import StillTable
from net.phones.party import Asked
from net.phones.place import Place

_MOST_STEPS = 40
_ANSWER_SECONDS = 3.0


class MoveRequest(NamedTuple):
    """A move, or with None an undo. It holds only in the position in which it was meant."""

    seat: int
    move: Any
    moves: int
    state: Any


Request: TypeAlias = MoveRequest | Asked


class Relay(StillTable):
    def __init__(self, place: Place, log: Log, ask: Callable[[Request], None]) -> None:
        super().__init__(copy(log))
        self.place, self.party = place, place.party
        self._ask = ask
        self._asked_at: float | None = None

    @property
    def asking(self) -> bool:
        """Whether a request is on its way, so that the game is about to change."""
        return self._asked_at is not None and time.monotonic() - self._asked_at < _ANSWER_SECONDS

    def follow(self, place: Place, log: Log) -> list[Notice]:
        """Gives what the next `poll` will."""
        old, self.place, self.party = copy(self.log), place, place.party
        vars(self.log).update(vars(log))  # Viewers hold on to it for the whole game.
        had, has = len(old.moves), len(log.moves)
        in_line = log.states[min(had, has)] == old.states[min(had, has)]
        if in_line and has == had:
            return []
        self._asked_at = None
        if in_line and had < has <= had + _MOST_STEPS:
            self._notices = [Moved(log.step(number)) for number in range(had, has)]
        elif in_line and has < had and log.turn is not None and log.turn >= 0:
            self._notices = [Rewritten(tr("{name} takes a move back", name=log.header.names[log.turn]))]
        else:
            self._notices = [Rewritten()]
        return self._notices

    def controls(self, seat: int) -> bool:
        return self.place.chairs[seat].here and self.place.trouble is None

    def is_bot(self, seat: int) -> bool:
        return self.place.chairs[seat].bot

    def play(self, move: Any) -> None:
        assert self.log.turn is not None
        self._request(self.log.turn, move)

    def ask(self, wish: Wish) -> None:
        self._ask(Asked(self.place.game_id, wish))

    def _take_back(self, seat: int) -> None:
        self._request(seat, None)

    def _request(self, seat: int, move: Any) -> None:
        if not self.asking:
            self._asked_at = time.monotonic()
            self._ask(MoveRequest(seat, move, len(self.log.moves), self.log.state))
