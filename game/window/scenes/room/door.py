"""Somebody knocks. The question lies over whatever is on show, until anybody in the room has answered it."""

from contextlib import suppress

from game.core.errors import InputError
from game.tables.table import RoomTable
from game.ui.room.door import Caller, at_the_door
from game.ui.room.offers import Offer, Viewpoint
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.shell.shell import Shell

# A press that was meant for the board must not let a stranger in.
_DEAF_SECONDS = 0.6


def ask_at_the_door(shell: Shell, table: RoomTable) -> None:
    """Call it on every frame."""
    if table.room.knocks and not any(isinstance(scene, DoorScene) for scene in shell.stack):
        caller = at_the_door(Viewpoint.at(table))
        if caller:
            shell.sound.play("join")
            shell.stack.push(DoorScene(shell, table, caller), shell.stack.top.reader())


class DoorScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, table: RoomTable, caller: Caller) -> None:
        super().__init__(shell)
        self._table, self._caller, self._opened_at = table, caller, shell.time

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if at_the_door(Viewpoint.at(self._table)) != self._caller:
            self.shell.stack.pop()

    def compose(self, form: Form) -> None:
        caller = self._caller
        buttons, room = form.dialog(caller.title, 1000, 330, "lock").cut_bottom(96, 2 * GAP)
        picture, room = room.cut_left(room.h, 2 * GAP)
        form.icon(caller.picture, picture)
        form.text(caller.text, room, 36, bold=False)
        no, yes = caller.offers
        left, right = buttons.columns(2, GAP)
        form.button(no.key, left, no.label, lambda: self._answer(no), icon=no.icon)
        form.button(yes.key, right, yes.label, lambda: self._answer(yes), icon=yes.icon, style="primary")

    def back(self) -> None:
        self._answer(self._caller.offers[0])

    def _answer(self, offer: Offer) -> None:
        if self.shell.time - self._opened_at > _DEAF_SECONDS:
            with suppress(InputError):  # Somebody else has just answered.
                self._table.ask(offer.command)
