from game.core.text import tr
from game.ui.teaching.lesson import Lesson, LessonStep

_FIND = "draw; reveal acorn; "

LESSON = Lesson(
    {},
    (
        LessonStep(tr("The bag"), "icons/bag", tr("It holds acorns and wasps."), points_at=("bag",)),
        LessonStep(tr("Draw"), "icons/hand", tr("Draw an acorn, and keep it."), f"{_FIND}keep; draw; reveal wasp"),
        LessonStep(tr("Win"), "icons/trophy", tr("The bag has no acorn left."), f"{_FIND}keep", skipped=_FIND * 7),
    ),
)
