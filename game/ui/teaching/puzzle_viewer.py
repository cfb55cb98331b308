"""Sets a puzzle, plays the rivals' replies, shows what a wrong try would have cost, and at the end gives the reason."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.bots.hints import NO_REASON
from game.bots.puzzles import GRADE_NAMES, Progress, Puzzle
from game.bots.solving import Refutation, Solving
from game.core.header import Aids, is_unnamed
from game.core.people import person_in
from game.core.table import Notice
from game.core.text import Text, tr, trn
from game.tables.still_table import StillTable
from game.ui import palette
from game.ui.table.audience import Audience
from game.ui.table.board import Path
from game.ui.table.picker import Aim
from game.ui.table.prompts import Button, Card, Prompt, Remark
from game.ui.table.screen import Screen
from game.ui.table.viewer import Viewer
from game.ui.teaching.line import BETTER, OTHER, Variation

YOUR_TRY = tr("Your try")


class _PuzzleTable(StillTable):
    def __init__(self, solving: Solving) -> None:
        super().__init__(solving.log)
        self._solving = solving

    def play(self, move: Any, phone: str = "") -> None:
        """The viewer has had it judged, so it is the next of the solution."""
        self._show(self._solving.to_come.pop(0))

    def poll(self, caught_up: bool = True) -> list[Notice]:
        solving = self._solving
        if solving.to_come and self.log.turn != solving.seat and caught_up and not self._notices:
            self.play(solving.to_come[0])
        return super().poll()


class PuzzleViewer(Viewer):
    """`go_on` opens another puzzle, if this is one of a series. Raises InputError for a damaged puzzle."""

    def __init__(
        self, puzzle: Puzzle, progress: Progress, screen: Screen, go_on: Callable[[Puzzle], None] | None = None
    ) -> None:
        log = puzzle.log("" if is_unnamed(progress.person.name) else progress.person.name)
        self.puzzle, self.solving, self.shown = puzzle, Solving(puzzle, log), False
        self._progress, self._go_on = progress, go_on
        self._next: Puzzle | None = None
        self._verdict: Text | None = None  # on the last try, if that was wrong
        # What the answer is compared with, and after how many moves.
        self._worse = Variation(OTHER, [log.rules.parse(move) for move in puzzle.worse]), len(log.moves)
        best, reason = log.rules.describe(log.state, self.solving.to_come[0], log.header.names), puzzle.reason(log)
        if reason == NO_REASON:
            self.lesson = tr("The best move is to {move}.", move=best)
        else:
            self.lesson = tr("The best move is to {move}: {reason}.", move=best, reason=reason.text)
        solver = {person_in(log.header.seats[self.solving.seat or 0]): progress.person}
        super().__init__(Audience(_PuzzleTable(self.solving).with_faces(solver.get)), screen)

    def _allowed_aids(self) -> Aids:
        return Aids(hints=False, bag=self.table.log.rules.has_bag)

    def _count_up(self, seconds: float) -> None:
        """A puzzle that ends the game has no score sheet."""

    @property
    def played(self) -> bool:
        return not self.solving.to_come

    @property
    def _begun(self) -> bool:
        return len(self.table.log.moves) > self.solving.start

    def controls(self, seat: int) -> bool:
        return seat == self.solving.seat

    def actor(self) -> int | None:
        return None if self.played else super().actor()

    def show_answer(self) -> None:
        """Plays the rest of the solution on the board. Afterwards a pointer leads through it."""
        self.end_demonstration()
        self.hurry()
        if self.solving.found:
            return
        self.shown, self._verdict = True, None
        self._progress.mark_missed(self.puzzle)
        self.remark(None)
        other = [self._worse[0]] if self._worse[1] == len(self.table.log.moves) else []
        self.demonstrate([Variation(BETTER, tuple(self.solving.to_come)), *other])

    def submit(self, move: Any, path: Path = ()) -> None:
        if wrong := self.solving.judge(move):
            self._verdict = _cost_of(wrong)
            self._progress.mark_missed(self.puzzle)
            self.screen.sound("refuse")
            self._worse = Variation(YOUR_TRY, wrong.moves), len(self.table.log.moves)
            self.demonstrate([self._worse[0]])
            return
        was_open, self._verdict = not self.solving.found, None
        super().submit(move, path)
        if was_open and self.solving.found:
            if not self.shown:
                self.screen.sound("bonus")
                self._progress.mark_solved(self.puzzle)
            self._next = self._progress.next_for(self.puzzle.game, self.puzzle)

    def guide(self) -> Sequence[Path]:
        return self.picker.paths_of(self.solving.to_come[0]) if self.shown and self.actor() is not None else ()

    def card(self) -> Card:
        status, theme = self.view.board.status(self.view.playback.settled), self.puzzle.topic
        if self.played and not self.shown:
            return Card("icons/trophy", tr("Solved!"), self.lesson, status, won=True)
        if self.puzzle.theme:
            status = tr("{grade} · {status}", grade=GRADE_NAMES[self.puzzle.grade], status=status)
        if self._verdict:
            return Card(theme.picture, tr("Not quite"), self._verdict, status)
        if self.shown:
            return Card(theme.picture, theme.name, self.lesson, status)
        going_on = tr("Right so far. Now see what comes of it.") if self.solving.found else tr("Right so far. Go on!")
        return Card(theme.picture, theme.name, going_on if self._begun else theme.idea, status)

    def tools(self, desk: int | None = None) -> list[Button]:
        return [] if self.solving.found else [Button("show", tr("Show me"), "icons/hint", self.show_answer)]

    def onward(self) -> list[Button]:
        if not (self.played and self._go_on and self._next):
            return []
        go_on = partial(self._go_on, self._next)
        return [Button("next-puzzle", tr("Next puzzle"), "icons/next", go_on, colour=palette.GREEN)]

    def prompt(self, desk: int | None = None, aim: Aim | None = None) -> Prompt:
        if self.demonstration and self._verdict:
            again = Button("seen", tr("Try again"), "icons/rematch", self.end_demonstration, colour=palette.GREEN)
            return super().prompt(desk, aim)._replace(buttons=[again])
        if not self.played:
            return super().prompt(desk, aim)
        title = tr("That is the way.") if self.shown else tr("Well done!")
        return Prompt(title, None, Remark(self.lesson, "icons/hint", palette.DARK_GREEN))


def _cost_of(wrong: Refutation) -> Text:
    if wrong.reason == NO_REASON:
        better = tr("There is a better move. Have another look!")
    else:
        better = tr("There is a better move: {reason}.", reason=wrong.reason.text)
    if not wrong.points:
        return better
    cost = trn("That would cost about {n} point.", "That would cost about {n} points.", wrong.points)
    return tr("{cost} {better}", cost=cost, better=better)
