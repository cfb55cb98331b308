"""Sets a puzzle, turns down every move that does not solve it, and then gives the reason."""

from collections.abc import Callable, Sequence
from typing import Any

from game.bots.puzzles import GRADE_NAMES, OWN, Puzzle
from game.core.errors import IllegalMoveError
from game.core.header import Aids
from game.core.log import Log
from game.core.text import tr
from game.tables.still_table import StillTable
from game.ui import palette
from game.ui.canvas.sketch import Key
from game.ui.table.audience import Audience
from game.ui.table.board import Path
from game.ui.table.hinting import marked_spots
from game.ui.table.onlooker import Screen
from game.ui.table.picker import Aim
from game.ui.table.prompts import Button, Card, Prompt, Remark
from game.ui.table.viewer import Viewer

NOT_THE_BEST = tr("There is a better move. Have another look!")
GRADE_FACES = {1: "rungs/3", 2: "rungs/6", 3: "rungs/9", OWN: "icons/review"}


class _PuzzleTable(StillTable):
    def __init__(self, log: Log, answers: Sequence[Any]) -> None:
        super().__init__(log)
        self._answers = answers

    def play(self, move: Any, phone: str = "") -> None:
        if move not in self._answers:
            raise IllegalMoveError(NOT_THE_BEST)
        self._show(move)


class PuzzleViewer(Viewer):
    """`on_solved` is called if the move is found without being shown. Raises InputError for a damaged puzzle."""

    def __init__(self, puzzle: Puzzle, solver: str, screen: Screen, on_solved: Callable[[], None]) -> None:
        log = puzzle.log(solver)
        self._answers = [log.rules.parse(answer) for answer in puzzle.answers]
        self._moves_before, self._on_solved = len(log.moves), on_solved
        self._reason = puzzle.reason(log)
        best = log.rules.describe(log.state, log.rules.parse(puzzle.better[0]), log.header.names)
        self.lesson = tr("The best move is to {move}: {reason}.", move=best, reason=self._reason.text)
        self.shown, self._grade = False, puzzle.grade
        super().__init__(Audience(_PuzzleTable(log, self._answers)), screen)

    def _allowed_aids(self) -> Aids:
        return Aids(hints=False, bag=self.table.log.rules.has_bag)

    @property
    def played(self) -> bool:
        return len(self.table.log.moves) > self._moves_before

    def show_answer(self) -> None:
        self.shown = True
        self.cancel()
        self.remark(None)

    def submit(self, move: Any, path: Path = ()) -> None:
        self.offer()  # Or putting down what was picked would wipe the answer away.
        super().submit(move, path)
        if self.played and not self.shown:
            self.screen.sound("bonus")
            self._on_solved()

    def advance(self, seconds: float) -> None:
        if not self.played:  # Or a last move would bring up the score sheet.
            super().advance(seconds)

    def actor(self) -> int | None:
        return None if self.played else super().actor()

    def guide(self) -> Sequence[Path]:
        return self.picker.paths_of(self._answers[0]) if self.shown else ()

    def pointed_out(self) -> Sequence[Key]:
        return marked_spots(self.view.board, self._reason.shown) if self.shown or self.played else ()

    def card(self) -> Card:
        status = self.view.board.status(self.view.playback.settled)
        if self.played and not self.shown:
            return Card("icons/trophy", tr("Solved!"), self.lesson, status)
        if self.shown:
            text = self.lesson
        elif self._grade == OWN:
            text = tr("There was a better move here than the one played. Can you find it?")
        else:
            text = tr("It is your turn, and one move is clearly the best. Can you find it?")
        return Card(GRADE_FACES[self._grade], GRADE_NAMES[self._grade], text, status)

    def tools(self, desk: int | None = None) -> list[Button]:
        return [] if self.played else [Button("show", tr("Show me"), "icons/hint", self.show_answer, not self.shown)]

    def prompt(self, desk: int | None = None, aim: Aim | None = None) -> Prompt:
        if not self.played:
            # The pointer still rests on a move that was turned down, and its preview must not hide that.
            prompt = super().prompt(desk, aim)
            return prompt._replace(remark=self.remarks.at(None) or prompt.remark)
        title = tr("That is the move.") if self.shown else tr("Well done!")
        return Prompt(title, None, Remark(self.lesson, "icons/hint", palette.DARK_GREEN))
