"""A lesson as data: one whole game between the learner and a partner, cut into steps."""

from importlib import import_module
from typing import Final, NamedTuple

from game.core.rules import Options
from game.core.text import Text, trc
from game.registry import PACKAGES
from game.ui.canvas.sketch import Key

LEARNER: Final = 0
PARTNER: Final = trc("a bot's name", "Bubbles")


class LessonStep(NamedTuple):
    """Moves are in the game's notation, with semicolons between them.

    The learner makes their own `moves`, and the others play by themselves. A step with none of theirs is for reading.
    """

    title: Text
    picture: str
    text: Text
    moves: str = ""
    points_at: tuple[Key, ...] = ()
    skipped: str = ""  # played unseen before the step begins


class Lesson(NamedTuple):
    options: Options
    steps: tuple[LessonStep, ...]


def lesson_for(game: str) -> Lesson:
    lesson: Lesson = import_module(f"game.ui.boards.{PACKAGES[game]}.lesson").LESSON
    return lesson
