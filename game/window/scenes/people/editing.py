"""A person's name and face."""

from collections.abc import Callable
from functools import partial

from game.core.header import is_unnamed
from game.core.people import FACES, Person
from game.core.text import tr
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.names import name_entry
from game.window.forms.scene import FormScene
from game.window.scenes.people.choosing import name_of
from game.window.shell.shell import Shell


class EditPersonScene(FormScene):
    """It closes before it calls `done` with the name and the face. An empty field keeps the old name."""

    overlay = True

    def __init__(self, shell: Shell, person: Person, done: Callable[[str, str], None]) -> None:
        super().__init__(shell)
        self._person, self._done = person, done
        self._name = "" if is_unnamed(person.name) else person.name
        self._face = next(face for face, picture in FACES.items() if picture == person.picture)

    def compose(self, form: Form) -> None:
        room = form.dialog(tr("Name and face"), 960, 560, FACES[self._face])
        field, room = room.cut_top(ROW, 2 * GAP)
        buttons, room = room.cut_bottom(88, 2 * GAP)
        entry = name_entry(self._name, partial(setattr, self, "_name"), name_of(self._person))
        form.field("name", field, entry)
        cells = room.grid(2, len(FACES) // 2, GAP)
        for (face, picture), cell in zip(FACES.items(), cells, strict=True):
            wear, worn = partial(setattr, self, "_face", face), face == self._face
            form.button(("face", face), cell, "", wear, icon=picture, size=80, style="quiet", selected=worn)
        cancel, done = buttons.columns(2, GAP)
        form.button("cancel", cancel, tr("Cancel"), self.back, icon="close", size=30)
        form.button("done", done, tr("Done"), self._finish, icon="check", style="primary", size=30)

    def _finish(self) -> None:
        self.shell.stack.pop()
        self._done(self._name or self._person.name, self._face)
