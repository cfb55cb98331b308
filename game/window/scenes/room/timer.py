"""Setting the table's turn timer."""

from game.core.text import tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.room.settings import timer_switch, times
from game.window.forms.form import GAP, ROW, Form
from game.window.scenes.room.scene import RoomScene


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
