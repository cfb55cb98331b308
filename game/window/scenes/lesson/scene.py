"""Takes a learner through any game's lesson on the real board."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.core.header import Header, Seat
from game.core.text import Text, tr, trc
from game.storage.settings import Setup
from game.tables.dealer import Dealer
from game.tables.local_table import LocalTable, new_log
from game.ui import palette
from game.ui.canvas.sketch import Key, Panel
from game.ui.canvas.spots import Located
from game.ui.table.board import Path
from game.ui.table.console import Prompt, Remark, draw_console
from game.ui.table.layout import SIDEBAR, Furnishing, console
from game.ui.table.play_scene import LAST_ROUND, PlayScene
from game.ui.table.widgets import Button
from game.ui.teaching.lesson import LEARNER, lesson_for
from game.window.input.inputs import Input, Pointer
from game.window.scenes import lineup
from game.window.scenes.lesson.card import draw_card
from game.window.scenes.lesson.picker import LessonPicker
from game.window.scenes.lesson.table import LessonTable
from game.window.scenes.pause import PauseScene
from game.window.shell import navigation

if TYPE_CHECKING:
    from game.window.shell.app import App

# After the learner's last move of a step, so that its result is seen before the text changes.
_STEP_PAUSE = 0.6
# The next step's button appears where "Next step" was, and half of a double click must not press it unread.
_DOUBLE_CLICK_SECONDS = 0.4
_LOOK_AROUND = Remark(tr("Hover over any piece, or hold it, to see what it does."), "icons/help")


class LessonScene(PlayScene):
    """It is always laid out flat, since one person learns at a time."""

    table: LessonTable
    furnishing = Furnishing(sidebar_width=400, strip_height=250)

    def __init__(self, app: "App", game: str) -> None:
        lesson, done = lesson_for(game), app.settings.lessons.get(game, 0)
        header = Header.new(game, _learner_and_easy_bot(app), lesson.options)
        super().__init__(app, LessonTable(lesson, header, done if done < len(lesson.steps) else 0), seated=True)
        self.game = game
        self._settled_for = 0.0
        self._deaf_until = 0.0
        self._aim_focus()

    # Going through the steps

    def open_step(self, number: int) -> None:
        self.table.open_step(number)
        self.take(self.table.poll(caught_up=False))
        self.pointing.cancel()
        self.remark(None)
        self._aim_focus()
        self._keep_progress(number)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        table = self.table
        done = table.played_out and not table.for_reading and not self.view.playback.busy
        self._settled_for = self._settled_for + seconds if done else 0
        if table.log.finished:
            self._keep_progress(len(table.steps))
        elif self._settled_for >= _STEP_PAUSE:
            self.app.sound.play("hint")
            self.open_step(table.number + 1)

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Pointer) and event.phase == "down" and self.app.time < self._deaf_until):
            super().handle(event)

    def command(self, name: str) -> None:
        if name in ("back", "pause"):
            self._pause()
        elif name == "undo" and self.table.number:
            self._step_back()
        elif name == "rules":
            self._open_rulebook()

    def _aim_focus(self) -> None:
        self.pointing.focus = "next" if self.table.for_reading else None

    def _keep_progress(self, done: int) -> None:
        lessons = self.app.settings.lessons
        if lessons.get(self.game) != done:
            self.app.change_settings(lessons=lessons | {self.game: done})

    def _step_on(self) -> None:
        self._deaf_until = self.app.time + _DOUBLE_CLICK_SECONDS
        self.open_step(self.table.number + 1)

    def _step_back(self) -> None:
        self.open_step(self.table.number - 1)

    def _open_rulebook(self) -> None:
        navigation.open_rulebook(self.app, self.game)

    def _pause(self) -> None:
        restart = ("restart", tr("Start the lesson again"), "icons/rematch", partial(self.open_step, 0))
        self.app.push(PauseScene(self.app, self.game, [restart], saved=False))

    def _play_for_real(self) -> None:
        app, dealer = self.app, Dealer.seeded(None)
        log = new_log(self.table.log.rules, _learner_and_easy_bot(app), {}, dealer, app.settings.aids)
        navigation.open_table(app, LocalTable.start(log, dealer, app.bots))

    # What may be pointed at

    def build(self) -> None:
        super().build()
        self.picker = LessonPicker(self.view.board, self.table)

    def seating(self) -> None:
        return None

    def forced(self) -> bool:
        """The learner makes even a move that has no alternative."""
        return False

    def actor(self) -> int | None:
        return None if self.table.wanted is None else super().actor()

    def guide(self) -> Sequence[Path]:
        return sorted(self.picker.paths_of(self.table.wanted), key=len)

    def pointed_out(self) -> Sequence[Key]:
        return () if self.view.playback.busy else self.table.step.points_at

    def tell(self, text: Text) -> None:
        if text != LAST_ROUND:  # The lesson has just explained it.
            super().tell(text)

    def refuse(self, reason: Text, desk: int | None = None) -> None:
        self.app.sound.play("select")
        self.remark(Remark(reason, "icons/hand", palette.RED))

    def pointed_in_vain(self, at: Located) -> None:
        if at.spot.about:
            super().pointed_in_vain(at)

    # The screen

    def furniture(self) -> list[Panel]:
        table, frames = self.table, self.view.layout.frames
        first = None if table.number else tr("This is the first step.")
        tools = [
            Button(
                "previous",
                trc("a step of a lesson", "Back"),
                "icons/back",
                self._step_back if table.number else None,
                not first,
                first,
            ),
            Button("rulebook", tr("Rulebook"), "icons/book", self._open_rulebook),
            Button("pause", tr("Pause"), "icons/pause", self._pause),
        ]
        bar, side = frames[console(None)], frames[SIDEBAR]
        return [
            Panel(console(None), bar, draw_console(bar.size, self.prompt())),
            Panel(SIDEBAR, side, draw_card(side.size, table.step, table.number, len(table.steps), tools)),
        ]

    def overlays(self) -> list[Panel]:
        return self.results.panels(self.view.layout, self._end_buttons) if self.results else []

    def prompt(self) -> Prompt:
        table, view = self.table, self.view
        log, remark = table.log, self.current_remark()
        colour = log.header.seats[LEARNER].colour
        if table.for_reading:
            button = Button("next", tr("Next step"), "icons/next", self._step_on, colour=palette.GREEN)
            return Prompt(tr("Have a look, then go on when you are ready"), colour, remark or _LOOK_AROUND, [button])
        if self.actor() is not None:
            task = log.rules.describe(log.state, table.wanted, log.header.names)
            buttons = [button for button in self.choice_buttons() if button.enabled]
            return Prompt(task, colour, remark or self._how_to_point(), buttons, urgent=True)
        if log.finished and not view.playback.busy:
            return Prompt(tr("Well done! You know how to play."), colour)
        deed = view.journal.last_deed
        return Prompt(deed.text, deed.colour) if deed else Prompt(table.step.title, colour)

    def _how_to_point(self) -> Remark | None:
        if self.pointing.picked:
            return Remark(tr("Good! Now go where the hand points."), "icons/hand")
        if all(len(path) > 1 for path in self.guide()):
            return Remark(tr("This takes two presses. Begin where the hand points."), "icons/hand")
        return None

    def _end_buttons(self, _desk: int | None) -> list[Button]:
        rival = tr("against the easy bot")
        return [
            Button(
                "play", tr("Play a real game"), "icons/play", self._play_for_real, detail=rival, colour=palette.GREEN
            ),
            Button("again", tr("Lesson again"), "icons/rematch", partial(self.open_step, 0)),
            Button("menu", tr("Menu"), "icons/home", partial(navigation.open_menu, self.app)),
        ]


def _learner_and_easy_bot(app: "App") -> list[Seat]:
    return lineup.seats_of(Setup(), app.settings.name)
