"""The room's dialogs: who plays, the turn timer, and each seat's head start."""

from game.core.text import tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate
from game.ui.house_rules import ABOUT_HEAD_STARTS
from game.ui.room.house_rules import balancing
from game.ui.room.offers import Offer
from game.ui.room.seats import Row, seat_rows, watcher_rows
from game.ui.room.settings import timer_switch, times
from game.ui.room.trouble import firewall_warning
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.parts import labelled
from game.window.scenes.room.scene import RoomScene
from game.window.scenes.room.seats import SEAT, compose_gifts, compose_invitation, compose_seats, compose_watchers

_ROW = 128


class WhoPlaysScene(RoomScene):
    overlay = True

    def compose(self, form: Form) -> None:
        table = self.table
        seats, watchers = seat_rows(self.viewpoint), watcher_rows(self.viewpoint)
        warning = firewall_warning(table.room, table.link, table.device)
        height = 172 + 106 * table.link.on_lan + len(seats) * (SEAT + 8) + 68 * bool(warning)
        room = form.page(
            tr("Who plays"), "human", (1360, height + (68 + min(3, len(watchers)) * SEAT) * bool(watchers))
        )
        if table.link.on_lan:
            invitation, room = room.cut_top(92, GAP)
            compose_invitation(self, form, invitation)
        rows, room = room.cut_top(len(seats) * (SEAT + 8) - 8, 8)
        compose_seats(self, form, seats, rows.rows(len(seats), 8))
        if warning:
            line, room = room.cut_top(60, 8)
            labelled(form, line, "warning", warning, 24, palette.RED)
        if watchers:
            compose_watchers(self, form, room, watchers)
        form.default = "back"


class TimerScene(RoomScene):
    overlay = True

    def compose(self, form: Form) -> None:
        offers, switch = times(self.viewpoint), timer_switch(self.viewpoint)
        room = form.dialog(tr("Turn timer"), 980, 440, "timer")
        done, room = room.cut_bottom(88, 2 * GAP)
        plays, room = room.cut_bottom(ROW, GAP)
        row, room = room.cut_bottom(88, GAP)
        about = tr("Whoever takes longer than this over one decision gets a friendly nudge.")
        form.text(about, room, 30, palette.INK, align="centre", bold=False)
        for offer, cell in zip(offers, row.columns(len(offers), 8), strict=True):
            self.offer(form, cell, offer, 27)
        key, icon, why_not = switch.key, switch.icon, switch.why_not
        form.toggle(key, plays, switch.label, switch.chosen, lambda _: self.take_up(switch), icon=icon, why_not=why_not)
        form.button("done", Box.around(done.centre, 400, done.h), tr("Done"), self.back, icon="check", style="primary")
        form.default = ("seconds", self.table.room.timer.seconds)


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
