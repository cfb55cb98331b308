"""Seats changing hands in mid-game."""

from functools import partial

from game.bots.levels import LEVEL_NAMES, face_of
from game.core.party import GiveUpSeat, HandToBot, TakeSeat
from game.core.table import Table
from game.core.text import tr
from game.tables.lan import LanSeat, LanTable
from game.tables.seats import name_on_taking
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.window.forms.form import GAP, Form
from game.window.forms.names import name_entry
from game.window.forms.scene import FormScene
from game.window.scenes.lan.parts import labelled, seat_row, seat_status, seats_at
from game.window.shell.shell import Shell

_ROW = 96


class WhoPlaysScene(FormScene):
    """The scene below keeps a LAN table polled."""

    overlay = True

    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell)
        self._table = table
        self._seats = seats_at(self._table)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._table.party is None or self._table.log.finished:
            self.back()
        elif self._seats != seats_at(self._table):
            self.refresh()

    def compose(self, form: Form) -> None:
        self._seats = seats_at(self._table)
        room = form.page(tr("Who plays"), "swap", (1360, 270 + len(self._seats) * (_ROW + 8)))
        note, room = room.cut_bottom(90, 4)
        advice = tr("A result counts for whoever played a third of the seat's moves or more.")
        if isinstance(self._table, LanTable):
            advice = tr("To move to another device, give up your seat here and take it there. {more}", more=advice)
        form.text(advice, note, 25, palette.SOFT_INK, align="centre", bold=False)
        for number, (seat, row) in enumerate(zip(self._seats, room.rows(len(self._seats), 8), strict=True)):
            self._compose_seat(form, row, number, seat)
        form.default = "back"

    def _compose_seat(self, form: Form, row: Box, number: int, seat: LanSeat) -> None:
        table, room = self._table, seat_row(form, row, seat.colour)
        lan = table.view if isinstance(table, LanTable) else None
        in_charge = lan is None or lan.hosting
        controls, name = room.cut_right(room.w * 0.68, GAP)
        left, right = controls.columns(2, 10)
        form.text(seat.name, name, 32)
        has_say = seat.mine or (in_charge and (seat.away or seat.open))
        if seat.bot and in_charge:
            form.stepper(
                ("level", number), left, LEVEL_NAMES, seat.bot, partial(self._to_bot, number), face_of(seat.bot)
            )
        elif has_say:
            to_bot = partial(self._to_bot, number, HandToBot(number).level)
            form.button(("bot", number), left, tr("Let a bot play"), to_bot, icon="bot", size=27)
        elif lan:
            icon, status, ink = seat_status(seat, lan)
            labelled(form, left.inset(GAP, 0), icon, status, 27, ink)
        if seat.bot or seat.open:
            take = partial(self._ask_for_name, number)
            form.button(("take", number), right, tr("Take the seat"), take, icon="seat", style="primary", size=27)
        elif has_say and lan:
            label = tr("Give up the seat") if seat.mine else tr("Open this seat")
            form.button(("give-up", number), right, label, partial(self._give_up, number), icon="lan", size=27)

    def _to_bot(self, seat: int, level: str) -> None:
        if not self._seats[seat].bot:
            self.focus_on("back")  # A second Enter must not press what takes the button's place.
        self._table.ask(HandToBot(seat, level))

    def _give_up(self, seat: int) -> None:
        self.focus_on("back")
        self._table.ask(GiveUpSeat(seat))

    def _ask_for_name(self, seat: int) -> None:
        self.focus_on("back")
        self.shell.stack.push(_NameScene(self.shell, self._table, seat))


class _NameScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, table: Table, seat: int) -> None:
        super().__init__(shell)
        self._table, self._seat = table, seat
        self._usual = name_on_taking(table.log, seat, table.view.watcher if isinstance(table, LanTable) else "")
        self._name = ""

    def compose(self, form: Form) -> None:
        room = form.dialog(tr("Who takes the seat?"), 820, 88 + 88 + 2 * GAP, "seat")
        buttons, line = room.cut_bottom(88, 2 * GAP)
        entry = name_entry(self._name, self._type, self._usual)
        form.field("name", line, entry._replace(submit=self._sit))
        cancel, sit = buttons.columns(2, GAP)
        form.button("cancel", cancel, tr("Cancel"), self.back, icon="close")
        form.button("sit", sit, tr("Sit here"), self._sit, icon="seat", style="primary")

    def _type(self, name: str) -> None:
        self._name = name

    def _sit(self) -> None:
        self.shell.stack.pop()
        self._table.ask(TakeSeat(self._seat, self._name or self._usual))
