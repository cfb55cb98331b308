"""Setting the table's turn timer."""

from game.core.text import tr, trc
from game.room.commands import SetTimer
from game.room.room import Timer
from game.tables.host import GRACE_SECONDS
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.room.words import duration
from game.window.forms.form import GAP, ROW, Form
from game.window.scenes.room.scene import RoomScene

_TIMES = {0: trc("turn timer", "None")} | {seconds: duration(seconds) for seconds in (30, 60, 120, 300)}


class TimerScene(RoomScene):
    overlay = True

    def compose(self, form: Form) -> None:
        timer = self.table.room.timer
        room = form.dialog(tr("Turn timer"), 980, 440, "timer")
        done, room = room.cut_bottom(88, 2 * GAP)
        plays, room = room.cut_bottom(ROW, GAP)
        times, room = room.cut_bottom(88, GAP)
        about = tr("Whoever takes longer than this over one decision gets a friendly nudge.")
        form.text(about, room, 30, palette.INK, align="centre", bold=False)
        form.choice("seconds", times, _TIMES, timer.seconds, lambda seconds: self._set(seconds=seconds))
        form.toggle(
            "plays",
            plays,
            tr("A bot finishes the turn {time} after the nudge", time=duration(GRACE_SECONDS)),
            timer.plays,
            lambda on: self._set(plays=on),
            icon="bot",
            why_not=None if timer.seconds else tr("Choose a time first."),
        )
        form.button("done", Box.around(done.centre, 400, done.h), tr("Done"), self.back, icon="check", style="primary")
        form.default = ("seconds", timer.seconds)

    def _set(self, **changes: object) -> None:
        timer = self.table.room.timer.but(**changes)
        self.ask(SetTimer(timer if timer.seconds else Timer()))
