"""Takes a learner through a lesson, and offers only the move that is being taught."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from game.core.header import Header, Seat, with_usual_names
from game.core.people import Person
from game.core.text import Text, tr, trc
from game.storage.home import Home
from game.ui import palette
from game.ui.canvas.sketch import Key
from game.ui.table.audience import Audience
from game.ui.table.board import Gesture, Path
from game.ui.table.onlooker import LAST_ROUND
from game.ui.table.picker import Aim, Picker
from game.ui.table.prompting import answer, choice_buttons
from game.ui.table.prompts import Button, Card, Prompt, Remark
from game.ui.table.screen import Screen
from game.ui.table.viewer import Viewer
from game.ui.teaching.lesson import LEARNER, lesson_for
from game.ui.teaching.lesson_table import NUDGE, LessonTable

# After the learner's last move of a step, so that its result is seen before the text changes.
_STEP_PAUSE = 0.6
_MOVE_PAUSE = 0.7  # A learner is shown each move by itself.
LOOK_AROUND = Remark(tr("Hover over any piece, or hold it, to see what it does."), "icons/help")


class LessonPicker(Picker):
    def __init__(self, table: LessonTable) -> None:
        super().__init__()
        self._table = table

    def gestures(self, state: Any) -> Iterable[Gesture]:
        return (gesture for gesture in super().gestures(state) if gesture.move == self._table.wanted)

    def refusal(self, picked: Path, keys: Sequence[Key]) -> Text | None:
        """The rules' own reasons would speak of things not taught yet."""
        return NUDGE if self.lit(()) and not self.restart(keys) else None


class LessonViewer(Viewer):
    """Goes on from where the learner left off, and keeps their progress in the home."""

    table: LessonTable

    def __init__(self, home: Home, learner: Person, game: str, screen: Screen) -> None:
        lesson, done = lesson_for(game), home.lessons(learner.id).get(game, 0)
        seats = with_usual_names([Seat(learner.name, person=learner.id), Seat("", "easy", "blue")])
        header = Header.new(game, seats, lesson.options).changed(stage="lesson")  # Like a stage, it has no deal code.
        table = LessonTable(lesson, header, done if done < len(lesson.steps) else 0)
        super().__init__(Audience(table.with_faces({learner.id: learner}.get)), screen)
        self._keep_progress = partial(home.set_lesson, learner.id, game)
        self._finished = False
        self.stepped_on_at = float("-inf")
        self._settled_for = 0.0

    @property
    def pause(self) -> float:
        return _MOVE_PAUSE

    def open_step(self, number: int) -> None:
        self.table.open_step(number)
        self._keep_progress(number)
        self.audience.poll(bots_may_move=False)
        self.cancel()
        self.remark(None)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        table = self.table
        done = table.played_out and not table.for_reading and not self.view.playback.busy
        self._settled_for = self._settled_for + seconds if done else 0
        if self._settled_for >= _STEP_PAUSE and not table.log.finished:
            self.screen.sound("hint")
            self.open_step(table.number + 1)
        if table.log.finished and not self._finished:
            self._keep_progress(len(table.steps))
        self._finished = table.log.finished

    def new_picker(self) -> Picker:
        return LessonPicker(self.table)

    def forced(self) -> bool:
        """The learner makes even a move that has no alternative."""
        return False

    def actor(self) -> int | None:
        return None if self.table.wanted is None else super().actor()

    def guide(self) -> Sequence[Path]:
        return sorted(self.picker.paths_of(self.table.wanted), key=len)

    def pointed_out(self) -> Sequence[Key]:
        return () if self.view.playback.busy else self.table.step.points_at

    def warn(self, text: Text) -> None:
        if text != LAST_ROUND:  # The lesson has just explained it.
            super().warn(text)

    def refuse(self, reason: Text, desk: int | None = None) -> None:
        self.screen.sound("select")
        self.remark(Remark(reason, "icons/hand", palette.RED))

    def card(self) -> Card:
        step, number, count = self.table.step, self.table.number + 1, len(self.table.steps)
        status = tr("Step {number} of {count}", number=number, count=count)
        return Card(step.picture, step.title, step.text, status, number / count)

    def tools(self, desk: int | None = None) -> list[Button]:
        label, number = trc("a step of a lesson", "Back"), self.table.number
        if number == 0:
            return [Button("previous", label, "icons/back", enabled=False, about=tr("This is the first step."))]
        return [Button("previous", label, "icons/back", partial(self.open_step, number - 1))]

    def _prompt_in_play(self, desk: int | None, aim: Aim) -> Prompt:
        table, view = self.table, self.view
        log, remark = table.log, answer(self, aim)
        colour = log.header.seats[LEARNER].colour
        if table.for_reading:
            button = Button("next", tr("Next step"), "icons/next", self._step_on, colour=palette.GREEN)
            return Prompt(tr("Have a look, then go on when you are ready"), colour, remark or LOOK_AROUND, [button])
        if self.actor() is not None:
            task = log.rules.describe(log.state, table.wanted, log.header.names)
            buttons = [button for button in choice_buttons(self, aim) if button.enabled]
            return Prompt(task, colour, remark or self._how_to_point(aim), buttons, urgent=True)
        if log.finished and not view.playback.busy:
            return Prompt(tr("Well done! You know how to play."), colour)
        deed = view.journal.last_deed
        return Prompt(deed.text, deed.colour) if deed else Prompt(table.step.title, colour)

    def _how_to_point(self, aim: Aim) -> Remark | None:
        if aim.picked:
            return Remark(tr("Good! Now press what is marked."), "icons/hand")
        if all(len(path) > 1 for path in self.guide()):
            return Remark(tr("This takes two presses. Begin with what is marked."), "icons/hand")
        return None

    def _step_on(self) -> None:
        self.stepped_on_at = self.time
        self.open_step(self.table.number + 1)


def lesson_captions(home: Home, learner: Person, game: str) -> tuple[Text, Text]:
    """For the button that opens it."""
    done, count = home.lessons(learner.id).get(game, 0), len(lesson_for(game).steps)
    if done == count:
        return tr("Start the lesson again"), tr("You have finished this lesson")
    if 0 < done < count:
        return tr("Continue the lesson"), tr("Step {number} of {count}", number=done + 1, count=count)
    return tr("Start the lesson"), tr("Learn by playing, in five minutes")
