"""The table as one phone has it on the network's thread: a copy of the game, and requests back to the real one."""

import time
from collections.abc import Callable
from typing import Any

from game.core.log import Log
from game.core.table import Moved, Notice, Rewritten
from game.core.text import tr
from game.room.commands import Command
from game.tables.table import RoomTable
from game.ui.room.words import name_of
from net.phones import messages as m
from net.phones.gathering import Gathering, MoveRequest, Wish, Wished

_MOST_STEPS = 40
_ANSWER_SECONDS = 3.0


def notices_between(old: Log, log: Log) -> list[Notice]:
    had, has = len(old.moves), len(log.moves)
    in_line = log.states[min(had, has)] == old.states[min(had, has)]
    if in_line and has < had and log.turn is not None and log.turn >= 0:
        return [Rewritten(tr("{name} takes a move back", name=name_of(log.header.seats[log.turn])))]
    if not in_line or not had <= has <= had + _MOST_STEPS or old.header.seats != log.header.seats:
        return [Rewritten()]
    return [Moved(log.step(number)) for number in range(had, has)]


class Relay(RoomTable):
    record = None
    undoing = None  # A phone is not passed round as a mouse is.

    def __init__(self, gathering: Gathering, log: Log, device: str, tell: Callable[[Wished], None]) -> None:
        self.log, self.device, self._tell = log, device, tell
        self._asked_at: float | None = None
        self.follow(gathering, [])

    @property
    def asking(self) -> bool:
        """Whether a request is on its way, so that the game is about to change."""
        return self._asked_at is not None and time.monotonic() - self._asked_at < _ANSWER_SECONDS

    def follow(self, gathering: Gathering, notices: list[Notice]) -> None:
        if notices or gathering.room.stopped or gathering.room.stage == "results":
            self.answered()
        self.room, self._in_touch, self._notices = gathering.room, gathering.trouble is None, notices

    def answered(self) -> None:
        self._asked_at = None

    def poll(self, caught_up: bool = True) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def controls(self, seat: int) -> bool:
        return self._in_touch and super().controls(seat)

    def play(self, move: Any, phone: str = "") -> None:
        self._request(MoveRequest(move, len(self.log.moves), self.log.state))

    def ask(self, command: Command, phone: str = "", revision: int | None = None) -> None:
        self._request(m.Ask(command, self.room.revision))

    def close(self) -> None:
        pass

    def _request(self, wish: Wish) -> None:
        if not self.asking:
            self._asked_at = time.monotonic()
            self._tell(Wished(self.device, wish))
