"""Who is in the room, and seats changing hands."""

from game.core.text import tr
from game.ui import palette
from game.ui.room.seats import seat_rows, watcher_rows
from game.ui.room.trouble import firewall_warning
from game.window.forms.form import GAP, Form
from game.window.forms.parts import labelled
from game.window.scenes.room.scene import RoomScene
from game.window.scenes.room.seats import SEAT, compose_invitation, compose_seats, compose_watchers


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
