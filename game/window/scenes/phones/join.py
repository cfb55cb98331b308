"""The code to scan, who has come by phone, and which screen plays which seat."""

from functools import partial
from typing import NamedTuple

from game.core.table import Table
from game.core.text import Text, tr
from game.tables.lan import LanTable
from game.tables.phones import Phone, PhonesView, Setup, to_type
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.scenes.lan.parts import labelled, seat_row
from game.window.scenes.message import Answer, ask, reporting, show_message
from game.window.scenes.phones.code import code_look
from game.window.shell.app import App

_SEAT = 92
_CONTROL = 68
_ACROSS = 2
# A phone that can get through has done so by then.
_PATIENCE = 30
_WHAT_TO_TRY = tr(
    "1. Put the phone on the same Wi-Fi as this computer, and switch off its mobile data and any VPN.\n"
    "2. Let Menagerie through this computer's firewall. "
    "On Windows, answer Allow, and make the Wi-Fi a private network.\n"
    "3. Guest and hotel Wi-Fi keep devices apart. Use one phone's hotspot instead: it needs no mobile data.\n"
    "4. If this computer has several addresses, try another."
)


class _Seat(NamedTuple):
    name: str
    colour: str
    here: bool  # this computer's, to play or to hand to a phone
    note: Text


def invite_phones(app: App, turn: int | None = None, until_seated: bool = False) -> None:
    with reporting(app, tr("Phones cannot join")):
        app.phones.service.start()
        app.phones.serve(app.stack)
        app.stack.push(JoinScene(app, until_seated), turn)


class JoinScene(FormScene):
    """With `until_seated`, it closes once no seat waits for a phone."""

    overlay = True

    def __init__(self, app: App, until_seated: bool) -> None:
        super().__init__(app)
        self._phones = app.phones.service
        self._until_seated = until_seated
        self._opened_at = app.time
        self._address = 0
        self._shown = self._now()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._shown = self._shown, self._now()
        if self._shown != before:
            self.refresh()
            if len(self._shown[0].phones) > len(before[0].phones):
                self.app.sound.play("join")
        if self._until_seated and not self._shown[0].waiting:
            self.app.stack.pop()

    def compose(self, form: Form) -> None:
        view, seats, doubtful = self._shown = self._now()
        room = form.page(tr("Join by phone"), "phone")
        invitation, room = room.cut_top(room.h * 0.47, GAP) if form.portrait else room.cut_left(room.w * 0.42, 32)
        self._compose_invitation(form, invitation, view, doubtful)
        bar, room = room.cut_bottom(88, GAP)
        help_, renew, done = bar.columns(3, GAP)
        for number, seat in enumerate(seats):
            row, room = room.cut_top(min(_SEAT, room.h / (len(seats) - number + 1.4)), 8)
            self._compose_seat(form, row, number, seat, view)
        self._compose_spectators(form, room, [phone for phone in view.phones if not phone.seats])
        advise = partial(show_message, self.app, tr("If a phone cannot connect"), _WHAT_TO_TRY, icon="help")
        form.button(
            "help", help_, tr("Not working?"), advise, icon="help", size=26, style="gold" if doubtful else "plain"
        )
        about = tr("The old code stops working. Phones that have joined stay.")
        form.button("renew", renew, tr("New code"), self._phones.change_secret, icon="lock", size=26, about=about)
        form.button("done", done, tr("Done"), self.back, icon="check", style="primary")
        form.default = "done"

    def _now(self) -> tuple[PhonesView, list[_Seat], bool]:
        view, places = self._phones.view, [place for scene in self.app.stack if (place := scene.place())]
        doubtful = not view.reached and self.app.time - self._opened_at > _PATIENCE
        return view, _seats_of(places[-1]) if places else [], doubtful

    def _compose_invitation(self, form: Form, box: Box, view: PhonesView, doubtful: bool) -> None:
        form.add(Plate(palette.DARK_WOOD, 26), box)
        head, room = box.inset(22, 16).cut_top(92, 8)
        if not view.urls:
            form.icon("warning", Box.around(room.centre, 160).moved(0, -140))
            words = tr("This computer is on no network. Join a Wi-Fi or a phone's hotspot, and the code appears here.")
            form.text(words, Box.around(room.centre, room.w, 240).moved(0, 90), 32, palette.CREAM, align="centre")
            return
        url = view.urls[self._address % len(view.urls)]
        advice, ink = tr("On the same Wi-Fi, point a phone's camera at the code."), palette.CREAM
        if doubtful:
            advice, ink = tr("No phone has got through yet. Is it on the same Wi-Fi?"), palette.GOLD
        form.text(advice, head, 32, ink, align="centre")
        typed, room = room.cut_bottom(108, 10)
        form.add(code_look(url), Box.around(room.centre, min(room.size)))
        if view.urls[1:]:
            button, typed = typed.cut_right(_CONTROL + 8, 10)
            about = tr("This computer has several addresses. Try the next.")
            form.button(
                "address", Box.around(button.centre, button.w), "", self._next_address, icon="swap", about=about
            )
        caption, typed = typed.cut_top(40)
        form.text(tr("Or type this into its browser:"), caption, 24, palette.SAND, align="centre", bold=False)
        form.text(to_type(url), typed.inset(0, 6), 40, palette.CREAM, align="centre")

    def _compose_seat(self, form: Form, row: Box, number: int, seat: _Seat, view: PhonesView) -> None:
        phone = next((each for each in view.phones if number in each.seats), None)
        room = seat_row(form, row, seat.colour, phone is not None)
        last, room = room.cut_right(_CONTROL, 8) if phone else (room, room)
        moves, room = room.cut_right(440 if phone else 250, GAP) if seat.here else (room, room)
        name, status = room.inset(0, -6).cut_top(room.h * 0.68)
        form.text(seat.name or tr("Open seat"), name, 30)
        if phone:
            note = (tr("On a phone"), palette.DARK_GREEN) if phone.present else (tr("Its phone is away"), palette.RED)
        else:
            note = (
                (tr("Waiting for a phone…"), palette.RED) if number in view.waiting else (seat.note, palette.SOFT_INK)
            )
        form.text(note[0], status, 23, note[1], bold=False)
        offer, take_back = partial(self._phones.offer, number), partial(self._phones.take_back, number)
        if phone:
            other, moves = moves.cut_left(230, 8)
            form.button(("offer", number), other, tr("Other phone"), offer, icon="swap", size=23)
            self._compose_removal(form, last, number, phone)
        if number in view.seats:
            form.button(("seat", number), moves, tr("Play here"), take_back, icon="human", size=23)
        elif seat.here:
            form.button(("seat", number), moves, tr("To a phone"), offer, icon="phone", size=25, style="gold")

    def _compose_spectators(self, form: Form, room: Box, phones: list[Phone]) -> None:
        if not phones:
            return
        head, room = room.cut_top(min(60, room.h / 2), 4)
        pager, head = head.cut_right(420, GAP)
        labelled(form, head, "watch", tr("Watching"), 26)
        cells = room._replace(h=min(room.h, _CONTROL + 12)).columns(_ACROSS, 8)
        for index, cell in zip(form.paged("spectators", pager, len(phones), _ACROSS), cells, strict=False):
            form.card(cell)
            button, place = cell.inset(16, 6).cut_right(_CONTROL, 6)
            form.text(phones[index].name, place, 27, palette.INK if phones[index].present else palette.SOFT_INK)
            self._compose_removal(form, button, phones[index].id, phones[index])

    def _compose_removal(self, form: Form, box: Box, key: int | str, phone: Phone) -> None:
        remove = Answer("remove", tr("Remove"), partial(self._phones.remove, phone.id), "trash", "danger")
        text = tr("That phone leaves the table, and the code changes so that it cannot come back.")
        confirm = partial(ask, self.app, tr("Remove {name}?", name=phone.name), text, remove)
        form.button(("remove", key), box, "", confirm, icon="trash", style="danger", size=26, about=tr("Remove"))

    def _next_address(self) -> None:
        self._address += 1


def _seats_of(place: Table | Setup) -> list[_Seat]:
    here, bot = tr("At this computer"), tr("Bot")
    if isinstance(place, LanTable):
        notes = (
            bot if seat.bot else here if seat.mine else tr("Free") if seat.open else tr("At another computer")
            for seat in place.view.seats
        )
        return [_Seat(s.name, s.colour, note == here, note) for s, note in zip(place.view.seats, notes, strict=True)]
    seats = place.seats if isinstance(place, Setup) else place.log.header.seats
    return [_Seat(seat.name, seat.colour, not seat.is_bot, bot if seat.is_bot else here) for seat in seats]
