"""Any game's lesson, on the real board."""

from functools import partial
from uuid import uuid4

from game.core.header import Seat
from game.core.text import tr
from game.room import opening
from game.ui import palette
from game.ui.canvas.sketch import Panel
from game.ui.solo.briefs import after_the_lesson
from game.ui.table.prompts import Button
from game.ui.teaching.lesson_viewer import LessonViewer
from game.window.input.inputs import Input, Pointer
from game.window.scenes.pause import PauseScene
from game.window.shell.shell import Shell
from game.window.table.lesson_card import FOR_STUDY, study_panels
from game.window.table.scene import BoardScene, screen_of
from game.window.table.score_sheet import score_sheet

# The next step's button appears where "Next step" was, and half of a double click must not press it unread.
_DOUBLE_CLICK_SECONDS = 0.4


class LessonScene(BoardScene):
    """It is always laid out flat, since one person learns at a time."""

    viewer: LessonViewer
    furnishing = FOR_STUDY

    def __init__(self, shell: Shell, game: str) -> None:
        self._learner = shell.home.learner()
        self._onward = after_the_lesson(shell.home, self._learner, game)
        super().__init__(shell, LessonViewer(shell.home, self._learner, game, screen_of(shell)))
        self.table, self.game = self.viewer.table, game
        self._step = self.table.number
        self._aim_focus()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.table.number != self._step:
            self._step = self.table.number
            self.pointing.cancel()
            self._aim_focus()

    def handle(self, event: Input) -> None:
        deaf = self.viewer.time < self.viewer.stepped_on_at + _DOUBLE_CLICK_SECONDS
        if not (isinstance(event, Pointer) and event.phase == "down" and deaf):
            super().handle(event)

    def holds_a_game(self) -> bool:
        return not self.table.log.finished

    def command(self, name: str) -> None:
        if name in ("back", "pause"):
            self._pause()
        elif name == "undo" and self.table.number:
            self.viewer.open_step(self.table.number - 1)
        elif name == "rules":
            self._open_rulebook()

    def _aim_focus(self) -> None:
        self.pointing.focus = "next" if self.table.for_reading else None

    def _open_rulebook(self) -> None:
        self.shell.go.rulebook(self.game, page=self.viewer.rulebook_page())

    def _pause(self) -> None:
        restart = ("restart", tr("Start the lesson again"), "icons/rematch", partial(self.viewer.open_step, 0))
        page = self.viewer.rulebook_page()
        self.shell.stack.push(PauseScene(self.shell, self.game, [restart], saved=False, page=page))

    def _play_for_real(self) -> None:
        room = opening.new_room(uuid4().hex, self.game, [self._learner, Seat("", "easy")])
        self.shell.go.open_room(room.but(aids=self.shell.settings.aids, starts_itself=True))

    def furniture(self) -> list[Panel]:
        rulebook = Button("rulebook", tr("Rulebook"), "icons/book", self._open_rulebook)
        pause = Button("pause", tr("Pause"), "icons/pause", self._pause)
        return study_panels(self.viewer, self.aim, [*self.viewer.tools(), rulebook, pause])

    def overlays(self) -> list[Panel]:
        results = self.viewer.results
        return score_sheet(results, None, self.view.layout.screen, self._end_buttons()) if results else []

    def _end_buttons(self) -> list[Button]:
        rival, go = tr("against the easy bot"), partial(self.shell.go.solo, afresh=True)
        buttons = [
            *(Button("journey", *link[:2], partial(go, *link.way), detail=link.detail) for link in self._onward),
            Button("play", tr("Play a real game"), "icons/play", self._play_for_real, detail=rival),
            Button("again", tr("Lesson again"), "icons/rematch", partial(self.viewer.open_step, 0)),
            Button("menu", tr("Menu"), "icons/home", self.shell.go.menu),
        ]
        return [buttons[0]._replace(colour=palette.GREEN), *buttons[1:]]
