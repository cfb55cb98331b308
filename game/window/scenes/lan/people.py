"""Who is at the table and who watches, with the host's say over them."""

from functools import partial

from game.core.text import tr
from game.tables.lan import LanSeat, LanTable, Phase
from game.tables.seats import name_on_taking
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.scenes.lan.parts import compose_invitation, labelled, seat_row, seat_status, watcher_cards
from game.window.scenes.lan.questions import ask_to_remove
from game.window.shell.shell import Shell

_SEAT = 88
_CONTROL = 68


class PeopleScene(FormScene):
    """The scene below keeps the table polled. Before the start, the lobby shows the seats itself."""

    overlay = True

    def __init__(self, shell: Shell, table: LanTable) -> None:
        super().__init__(shell)
        self._table = table
        self._view = table.view

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._table.view != self._view:
            self._view = self._table.view
            self.refresh()

    def compose(self, form: Form) -> None:
        view = self._view
        seats = view.seats if view.started else ()
        warning = view.firewall_warning if seats else None
        height = 172 + (68 if warning else 0) + 108 + GAP + len(seats) * (_SEAT + 8) + (170 if view.spectators else 0)
        room = form.page(tr("At this table"), "human", (1240, height))
        invitation, room = room.cut_top(108, GAP)
        compose_invitation(form, invitation, view)
        for number, seat in enumerate(seats):
            row, room = room.cut_top(_SEAT, 8)
            self._compose_seat(form, row, number, seat)
        if warning:
            line, room = room.cut_top(60, 8)
            labelled(form, line, "warning", warning, 24, palette.RED)
        names = [spectator.name for spectator in view.spectators]
        for index, button in watcher_cards(form, room, names, 3) if names else ():
            member, name, _ = view.spectators[index]
            self._compose_removal(form, button, member, member, name)
        form.default = "back"

    def _compose_seat(self, form: Form, row: Box, number: int, seat: LanSeat) -> None:
        table, view, room = self._table, self._view, seat_row(form, row, seat.colour, seat.mine)
        last, room = room.cut_right(_CONTROL + 4, 10)
        offer, room = room.cut_right(room.w * 0.28, 10)
        name, place = room.cut_left(room.w * 0.48, 10)
        form.text(seat.name, name, 32)
        icon, status, ink = seat_status(seat, view)
        labelled(form, place, icon, status, 27, ink)
        if view.phase is not Phase.PLAYING:
            return
        if view.hosting and seat.stand_in:
            wait = partial(table.stand_in, number, None)
            form.button(("wait", number), offer, tr("Wait instead"), wait, icon="pause", size=26)
        elif view.hosting and (seat.away or seat.open):
            stand_in = partial(table.stand_in, number)
            form.button(("stand-in", number), offer, tr("Let a bot play"), stand_in, icon="bot", size=26)
        if seat.open:
            sit = partial(table.take_seat, number, name_on_taking(table.log, number, view.watcher))
            box, label = (last, "") if view.hosting else (offer, tr("Sit here"))
            form.button(("sit", number), box, label, sit, icon="seat", style="primary", size=26, about=tr("Sit here"))
        elif seat.member and not seat.mine:
            self._compose_removal(form, last, number, seat.member, seat.name)

    def _compose_removal(self, form: Form, box: Box, key: int | str, member: str, name: str) -> None:
        if self._view.hosting:
            remove, about = partial(ask_to_remove, self.shell, self._table, member, name), tr("Remove this guest")
            form.button(("remove", key), box, "", remove, icon="trash", style="danger", size=26, about=about)
