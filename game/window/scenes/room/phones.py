"""The code to scan, who has come by phone, and which screen plays which seat."""

from functools import partial

from game.core.text import Text, tr
from game.tables.lan import LanSeat
from game.tables.phones import Phone, PhonesView
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.scenes.lan.parts import seat_row, seats_at, watcher_cards
from game.window.scenes.message import Answer, ask, reporting, show_message
from game.window.scenes.phones.code import code_look
from game.window.shell.phone_link import PhoneLink
from game.window.shell.shell import Shell

_SEAT = 92
_CONTROL = 68
# A phone that can get through has done so by then.
_PATIENCE = 30
_WHAT_TO_TRY = tr(
    "1. Put the phone on the same Wi-Fi as this computer, and switch off its mobile data and any VPN.\n"
    "2. Let Menagerie through this computer's firewall. "
    "On Windows, answer Allow, and make the Wi-Fi a private network.\n"
    "3. Guest and hotel Wi-Fi keep devices apart. Use one phone's hotspot instead: it needs no mobile data.\n"
    "4. If this computer has several addresses, try another."
)


def invite_phones(shell: Shell, phones: PhoneLink, turn: int | None = None, until_seated: bool = False) -> None:
    with reporting(shell, tr("Phones cannot join")):
        phones.service.start()
        phones.serve(shell.stack)
        shell.stack.push(JoinScene(shell, phones, until_seated), turn)


class JoinScene(FormScene):
    """With `until_seated`, it closes once no seat waits for a phone."""

    overlay = True

    def __init__(self, shell: Shell, phones: PhoneLink, until_seated: bool) -> None:
        super().__init__(shell)
        self._phones = phones.service
        self._until_seated = until_seated
        self._opened_at = shell.time
        self._address = 0
        self._shown = self._now()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._shown = self._shown, self._now()
        if self._shown != before:
            self.refresh()
            if len(self._shown[0].phones) > len(before[0].phones):
                self.shell.sound.play("join")
        if self._until_seated and not self._shown[0].waiting:
            self.shell.stack.pop()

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
        watching = [phone for phone in view.phones if not phone.seats]
        for index, button in watcher_cards(form, room, [phone.name for phone in watching], 2) if watching else ():
            self._compose_removal(form, button, watching[index].id, watching[index])
        advise = partial(show_message, self.shell, tr("If a phone cannot connect"), _WHAT_TO_TRY, icon="help")
        form.button(
            "help", help_, tr("Not working?"), advise, icon="help", size=26, style="gold" if doubtful else "plain"
        )
        about = tr("The old code stops working. Phones that have joined stay.")
        form.button("renew", renew, tr("New code"), self._phones.change_secret, icon="lock", size=26, about=about)
        form.button("done", done, tr("Done"), self.back, icon="check", style="primary")
        form.default = "done"

    def _now(self) -> tuple[PhonesView, tuple[LanSeat, ...], bool]:
        view, places = self._phones.view, [place for scene in self.shell.stack if (place := scene.place())]
        doubtful = not view.reached and self.shell.time - self._opened_at > _PATIENCE
        return view, seats_at(places[-1]) if places else (), doubtful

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
        form.text(url.removeprefix("http://"), typed.inset(0, 6), 40, palette.CREAM, align="centre")

    def _compose_seat(self, form: Form, row: Box, number: int, seat: LanSeat, view: PhonesView) -> None:
        phone = next((each for each in view.phones if number in each.seats), None)
        room = seat_row(form, row, seat.colour, phone is not None)
        last, room = room.cut_right(_CONTROL, 8) if phone else (room, room)
        moves, room = room.cut_right(440 if phone else 250, GAP) if seat.mine else (room, room)
        name, status = room.inset(0, -6).cut_top(room.h * 0.68)
        form.text(seat.name or tr("Open seat"), name, 30)
        note, ink = _whereabouts(seat), palette.SOFT_INK
        if phone and phone.present:
            note, ink = tr("On a phone"), palette.DARK_GREEN
        elif number in view.seats:
            note, ink = tr("Its phone is away") if phone else tr("Waiting for a phone…"), palette.RED
        form.text(note, status, 23, ink, bold=False)
        offer, take_back = partial(self._phones.offer, number), partial(self._phones.take_back, number)
        if phone:
            other, moves = moves.cut_left(230, 8)
            form.button(("offer", number), other, tr("Other phone"), offer, icon="swap", size=23)
            self._compose_removal(form, last, number, phone)
        if number in view.seats:
            form.button(("seat", number), moves, tr("Play here"), take_back, icon="human", size=23)
        elif seat.mine:
            form.button(("seat", number), moves, tr("To a phone"), offer, icon="phone", size=25, style="gold")

    def _compose_removal(self, form: Form, box: Box, key: int | str, phone: Phone) -> None:
        remove = Answer("remove", tr("Remove"), partial(self._phones.remove, phone.id), "trash", "danger")
        text = tr("That phone leaves the table, and the code changes so that it cannot come back.")
        confirm = partial(ask, self.shell, tr("Remove {name}?", name=phone.name), text, remove)
        form.button(("remove", key), box, "", confirm, icon="trash", style="danger", size=26, about=tr("Remove"))

    def _next_address(self) -> None:
        self._address += 1


def _whereabouts(seat: LanSeat) -> Text:
    if seat.bot or seat.open:
        return tr("Bot") if seat.bot else tr("Free")
    return tr("At this computer") if seat.mine else tr("At another computer")
