"""The lobby's seats, each with what this machine may do about it."""

from collections.abc import Callable, Hashable
from functools import partial

from game.bots.levels import LEVEL_NAMES, face_of
from game.core.header import COLOURS
from game.core.party import TakeSeat
from game.core.text import tr
from game.registry import rules_for
from game.tables.lan import LanSeat, LanTable
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate
from game.window.forms.form import GAP, Form
from game.window.forms.names import name_entry
from game.window.forms.parts import cover
from game.window.scenes.game_options import OPTIONS
from game.window.scenes.lan.parts import labelled, seat_name, seat_status
from game.window.scenes.lan.questions import ask_to_remove
from game.window.shell.shell import Shell

_ROW = 104
_CONTROL = 72
_LEAST_COVER = 140
_FIRST_LEVEL = "4"


class LobbySeats:
    def __init__(self, shell: Shell, table: LanTable, step_aside: Callable[[Hashable], None]) -> None:
        """`step_aside` takes the focus off a control that is about to go, and is told where it could go next."""
        self._step_aside = step_aside
        self._shell = shell
        self._table = table

    def compose(self, form: Form, box: Box) -> None:
        view = self._table.view
        latecomer = bool(view.tally.games) and not any(seat.mine or seat.open for seat in view.seats)
        roomy = not view.resumed and len(view.seats) + 1 in rules_for(view.game).player_counts
        grows = roomy and (view.hosting or latecomer)
        count = len(view.seats) + grows
        rows = box._replace(h=min(box.h, count * (_ROW + 8) - 8)).rows(count, 8)
        for number, (seat, row) in enumerate(zip(view.seats, rows, strict=False)):
            self._compose_seat(form, row, number, seat)
        if grows:
            place = Box.around(rows[-1].centre, 340, _CONTROL)
            sit = partial(self._table.ask, TakeSeat(len(view.seats), view.watcher))
            label, add = (tr("Add a seat"), self._table.add_seat) if view.hosting else (tr("Take a seat"), sit)
            form.button("add", place, label, add, icon="plus", size=28)
        spare = box.cut_top(count * (_ROW + 8))[1].inset(0, 10)
        if spare.h >= _LEAST_COVER:
            picture, pitch = spare.inset(40, 0).cut_left(min(spare.h * 1.6, spare.w / 2), 30)
            form.add(cover(view.game), picture)
            form.text(OPTIONS[view.game].pitch, pitch, 28, palette.SOFT_INK, bold=False)

    def _compose_seat(self, form: Form, row: Box, number: int, seat: LanSeat) -> None:
        table, view, colour = self._table, self._table.view, palette.PLAYERS[seat.colour]
        if seat.open:
            form.add(Plate(palette.SAND, 22, opacity=0.6), row)
        else:
            form.add(Plate(palette.lighter(colour, 0.84), 22, colour, 5 if seat.mine else 2), row)
        emblem, room = Box.around(row.centre, row.w - 24, min(_CONTROL, row.h - 12)).cut_left(_CONTROL, GAP)
        controls, name = room.cut_right(min(470, room.w * 0.56), GAP)
        last, middle = controls.cut_right(_CONTROL, 10)
        if not view.resumed and (seat.mine or (view.hosting and seat.bot)):
            recolour, icon = partial(self._recolour, number), palette.emblem(seat.colour)
            form.button(("colour", number), emblem, "", recolour, icon=icon, style="quiet", about=tr("Change colour"))
            entry = name_entry(seat.name, partial(self._rename, number))
            # Enter would otherwise go on to the next control, which gives up the seat.
            form.field(("name", number), name, entry._replace(submit=lambda: None))
        else:
            form.add(Art(palette.emblem(seat.colour)), emblem.inset(6), 0.5 if seat.open else 1)
            form.text(seat_name(seat), name, 32, palette.SOFT_INK if seat.open else palette.INK)
        if seat.open:
            self._compose_offers(form, middle, number)
        elif seat.bot and view.hosting:
            form.stepper(
                ("level", number), middle, LEVEL_NAMES, seat.bot, partial(table.set_bot, number), face_of(seat.bot)
            )
        else:
            icon, status, ink = seat_status(seat, view)
            labelled(form, middle.inset(GAP, 0), icon, status, 28, ink)
        self._compose_dismissal(form, last, number, seat)

    def _compose_offers(self, form: Form, box: Box, number: int) -> None:
        table = self._table
        left, right = box.columns(2, 10)
        seated = any(seat.mine for seat in table.view.seats)
        about = tr("For one more player at this computer.") if seated else None
        name = "" if seated or table.view.resumed else self._shell.go.own_name()
        sit = partial(self._change, number, table.take_seat, name)
        place = left if table.view.hosting else box
        form.button(("sit", number), place, tr("Sit here"), sit, icon="seat", size=26, about=about)
        if table.view.hosting:
            add = partial(self._change, number, table.set_bot, _FIRST_LEVEL)
            form.button(("bot", number), right, tr("Bot"), add, icon="bot", size=26)

    def _compose_dismissal(self, form: Form, box: Box, number: int, seat: LanSeat) -> None:
        table, view = self._table, self._table.view
        if seat.mine:
            leave = partial(self._change, number, table.leave_seat)
            form.button(("stand", number), box, "", leave, icon="close", size=24, about=tr("Leave this seat"))
        elif not view.hosting:
            return
        elif seat.member:
            remove, about = partial(ask_to_remove, self._shell, table, seat.member, seat.name), tr("Remove this guest")
            form.button(("remove", number), box, "", remove, icon="trash", style="danger", size=26, about=about)
        elif seat.bot:
            reopen = partial(self._change, number, table.set_bot, None)
            form.button(("reopen", number), box, "", reopen, icon="close", size=24, about=tr("Open this seat"))
        elif not view.resumed and len(view.seats) - 1 in rules_for(view.game).player_counts:
            drop = partial(self._change, number, table.drop_seat)
            form.button(("drop", number), box, "", drop, icon="minus", size=24, about=tr("Take this seat away"))

    def _change(self, number: int, change: Callable[..., None], *arguments: object) -> None:
        change(number, *arguments)
        self._step_aside(("name", number))

    def _rename(self, number: int, name: str) -> None:
        self._table.edit_seat(number, name=name)

    def _recolour(self, number: int) -> None:
        seats = self._table.view.seats
        taken = {seat.colour for seat in seats if seat.member and not seat.mine}
        start = COLOURS.index(seats[number].colour) + 1
        colour = next(colour for colour in COLOURS[start:] + COLOURS[:start] if colour not in taken)
        self._table.edit_seat(number, colour=colour)
