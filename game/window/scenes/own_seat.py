"""One person's language, print, aids and gamepad."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.catalogue import LANGUAGES, speaking
from game.core.header import Seat
from game.core.people import person_in
from game.core.text import tr
from game.storage.home import Home
from game.ui.room.settings import aids_of
from game.ui.table.viewer import Viewer
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.shell.shell import Shell

_SCALES = {scale: f"{scale:.0%}" for scale in (1, 1.2, 1.5, 2)}


def change_own(home: Home, seat: Seat, **changes: Any) -> None:
    home.change_own(home.meet(person_in(seat), seat.name, visitor=False), **changes)


class OwnSeatScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, viewer: Viewer, desk: int | None) -> None:
        super().__init__(shell)
        self._viewer, self._seats = viewer, viewer.table.log.header.seats
        self._offered = viewer.seats
        self._seat = next(seat for seat in (desk, viewer.view.seat_on_turn, *viewer.seats) if seat in viewer.seats)

    def compose(self, form: Form) -> None:
        self._viewer.screen.people = self.home.owns()
        with speaking(self._viewer.own(self._seat).language):
            self._compose(form)

    def _compose(self, form: Form) -> None:
        shell, viewer, seat, like = self.shell, self._viewer, self._seats[self._seat], self._viewer.own(self._seat)
        title = tr("{name}'s seat", name=seat.name)
        room = form.page(title, viewer.still_face(seat).picture, (1240, 6 * (ROW + GAP) + 190))
        rows = iter(room.rows(6, GAP))
        if len(self._offered) > 1:
            names = {number: self._seats[number].name for number in self._offered}
            form.choice("whose", next(rows), names, self._seat, partial(setattr, self, "_seat"))
        label, row = next(rows).cut_left(240, GAP)
        form.text(tr("Language"), label)
        form.choice("language", row, LANGUAGES, like.language, partial(self._choose, "language"))
        label, row = next(rows).cut_left(240, GAP)
        form.text(tr("Text size"), label)
        form.choice("text", row, _SCALES, like.text_scale, partial(self._choose, "text_scale"))
        offered = aids_of(viewer.table.log.rules.id)
        for (name, words, icon, _), cell in zip(offered, next(rows).columns(len(offered), 8), strict=True):
            why_not = None if getattr(viewer.aids, name) else tr("This is switched off for the whole table.")
            on, switch = getattr(like.aids, name), partial(self._switch_aid, name)
            form.toggle(("aid", name), cell, words, on, switch, icon=icon, why_not=why_not)
        large = tr("A larger board for whoever is on turn") if viewer.screen.tabletop else tr("My own board larger")
        alone = None if viewer.screen.tabletop or len(self._offered) == 1 else tr("Several people play at this screen.")
        on = shell.settings.large_board
        form.toggle("large", next(rows), large, on, self._enlarge, icon="fullscreen", why_not=alone)
        if (pad := shell.controls.last_pad) is not None:
            mine = shell.controls.owners.get(pad) == seat.colour
            give = partial(shell.controls.give_pad, None if mine else pad, seat.colour)
            form.toggle(
                "gamepad", next(rows), tr("The gamepad last pressed is mine"), mine, lambda _: give(), icon="hand"
            )

    def _choose(self, key: str, value: object) -> None:
        change_own(self.home, self._seats[self._seat], **{key: value})

    def _switch_aid(self, name: str, on: bool) -> None:
        own = self.home.own(person_in(self._seats[self._seat]))
        self._choose("aids", replace(own.aids, **{name: on}))

    def _enlarge(self, on: bool) -> None:
        self.shell.change_settings(large_board=on)
