"""Setting each seat's head start."""

from game.core.text import tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate
from game.ui.house_rules import ABOUT_HEAD_STARTS
from game.ui.room.house_rules import balancing
from game.ui.room.offers import Offer
from game.ui.room.seats import Row, seat_rows
from game.window.forms.form import GAP, Form
from game.window.scenes.room.scene import RoomScene
from game.window.scenes.room.seats import compose_gifts

_ROW = 128


class HeadStartsScene(RoomScene):
    overlay = True

    def compose(self, form: Form) -> None:
        offers, seats = balancing(self.viewpoint, self.even_steps), seat_rows(self.viewpoint)
        room = form.dialog(tr("Head starts"), 1300, 180 + len(seats) * (_ROW + 8), "scales")
        bar, room = room.cut_bottom(88, GAP)
        about, room = room.cut_top(64, GAP)
        even, none, done = bar.columns(3, GAP)
        if offers:  # Somebody else may have chosen a game that has none.
            form.text(ABOUT_HEAD_STARTS, about, 28, palette.SOFT_INK, align="centre", bold=False)
            for row, steps, box in zip(seats, offers.steps, room.rows(len(seats), 8), strict=True):
                self._compose_seat(form, box, row, steps)
            self.offer(form, even, offers.even, 30, "gold")
            self.offer(form, none, offers.none, 30)
        form.button("done", done, tr("Done"), self.back, icon="check", style="primary")
        form.default = "done"

    def _compose_seat(self, form: Form, box: Box, row: Row, steps: list[Offer]) -> None:
        assert row.colour is not None
        paint = palette.PLAYERS[row.colour]
        form.add(Plate(palette.lighter(paint, 0.84), 22, paint, 2), box)
        face, room = box.inset(12, 8).cut_left(96, 12)
        form.add(Art(row.picture or "icons/seat"), Box.around(face.centre, face.w))
        buttons, room = room.cut_right(min(500, room.w * 0.5), GAP)
        for offer, cell in zip(steps, Box.around(buttons.centre, buttons.w, 76).columns(len(steps), 6), strict=True):
            self.offer(form, cell, offer, 32)
        top, words = room.cut_top(room.h * 0.54)
        gifts, name = top.cut_right(top.w * 0.58 if row.head_start else 0)
        form.text(row.name, name, 32)
        if row.head_start:
            compose_gifts(form, gifts, row.head_start.gifts)
        text = row.head_start.words if row.head_start else tr("No head start")
        form.text(text, words, 22, palette.SOFT_INK, bold=False)
