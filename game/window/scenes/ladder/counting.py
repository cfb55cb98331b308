"""The wait for records that are not yet counted, before a screen that needs every result."""

from collections.abc import Callable

from game.core.text import tr
from game.registry import rules_for
from game.storage.library import Library
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.shell.shell import Shell

# For reading records, in each frame.
READING_SECONDS = 0.008
_UNNOTICED_SECONDS = 0.1


def once_counted(shell: Shell, go_on: Callable[[], None]) -> None:
    """Usually at once. `ratings_of` then has no record left to read."""
    library = Library(shell.home, rules_for)
    library.scan()
    library.read(_UNNOTICED_SECONDS)
    if library.unread:
        shell.stack.push(CountingScene(shell, library, go_on), shell.stack.top.reader())
    else:
        go_on()


class CountingScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, library: Library, go_on: Callable[[], None]) -> None:
        super().__init__(shell)
        self._library, self._go_on, self._all = library, go_on, library.unread

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._library.read(_UNNOTICED_SECONDS / 2)
        self.refresh()
        if not self._library.unread:
            self.shell.stack.pop()
            self._go_on()

    def compose(self, form: Form) -> None:
        button, room = form.dialog(tr("Your games"), 800, 180, "folder").cut_bottom(ROW, 2 * GAP)
        compose_progress(form, room, 1 - self._library.unread / self._all)
        form.button("cancel", Box.around(button.centre, 360, ROW), tr("Cancel"), self.back, icon="close")


def compose_progress(form: Form, box: Box, share: float) -> None:
    label, bar = box.cut_top(box.h - 22, 4)
    form.text(tr("Reading games…"), label, 24, palette.SOFT_INK)
    form.add(Plate(palette.SAND, 9), bar)
    form.add(Plate(palette.GREEN, 9), bar._replace(w=max(bar.h, bar.w * share)))
