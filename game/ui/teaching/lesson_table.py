"""A table that plays a lesson's script, and saves nothing."""

from collections import deque
from typing import Any

from game.core.errors import IllegalMoveError
from game.core.header import Header
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.table import Notice, Rewritten
from game.core.text import tr
from game.registry import rules_for
from game.tables.still_table import StillTable
from game.ui.teaching.lesson import LEARNER, Lesson, LessonStep

NUDGE = tr("Not that one just now. Follow the pointing hand!")


class LessonTable(StillTable):
    def __init__(self, lesson: Lesson, header: Header, number: int) -> None:
        super().__init__(Log(rules_for(header.game), header))
        self.steps = lesson.steps
        self._script: list[Any] = []
        self._spans: list[range] = []  # of each step's moves in the script
        for step in self.steps:
            self._script += self._parsed(step.skipped)
            start = len(self._script)
            self._script += self._parsed(step.moves)
            self._spans.append(range(start, len(self._script)))
        self.open_step(number)

    @property
    def step(self) -> LessonStep:
        return self.steps[self.number]

    @property
    def wanted(self) -> Any | None:
        """The move that the learner is to make now."""
        return self._coming[0] if self._coming and self.log.turn == LEARNER else None

    @property
    def played_out(self) -> bool:
        return not self._coming

    def open_step(self, number: int) -> None:
        span, played = self._spans[number], len(self.log.moves)
        self.number = number
        self._coming = deque(self._script[span.start : span.stop])
        if played != span.start:
            self.log.rewind(min(played, span.start))
            for move in self._script[played : span.start]:
                self.log.play(move)
            self._notices = [Rewritten()]
        self.for_reading = not self._asks_learner()

    def play(self, move: Any, phone: str = "") -> None:
        if move != self.wanted:
            raise IllegalMoveError(NUDGE)
        self._play_next()

    def poll(self, caught_up: bool = True) -> list[Notice]:
        if self._coming and self.wanted is None and caught_up and not self._notices:
            self._play_next()
        return super().poll()

    def _play_next(self) -> None:
        self._show(self._coming.popleft())
        if self._coming and self.log.turn == CHANCE:
            self._play_next()

    def _asks_learner(self) -> bool:
        rules, state = self.log.rules, self.log.state
        for move in self._coming:
            if rules.turn(state) == LEARNER:
                return True
            state = rules.apply(state, move)
        return False

    def _parsed(self, moves: str) -> list[Any]:
        return [self.log.rules.parse(text) for text in moves.split(";") if text.strip()]
