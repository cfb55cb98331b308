"""The code to scan, who has come by phone, and which screen plays which seat."""

from functools import partial

from game.core.header import is_unnamed
from game.core.text import tr
from game.room.commands import Sit, Stand
from game.room.room import PHONE
from game.tables.phones import NO_NETWORK
from game.tables.table import RoomTable
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.ui.room.seats import seat_rows, watcher_rows
from game.window.forms.form import GAP, Form
from game.window.forms.widgets import Style
from game.window.scenes.message import show_message
from game.window.scenes.room.qr_code import code_look
from game.window.scenes.room.scene import RoomScene
from game.window.scenes.room.seats import SEAT, compose_seats, compose_watchers
from game.window.shell.evening import Evening
from game.window.shell.shell import Shell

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


class JoinScene(RoomScene):
    """With `until_seated`, it closes once no seat waits for a phone."""

    overlay = True

    def __init__(self, shell: Shell, evening: Evening, table: RoomTable, until_seated: bool) -> None:
        self._invitation, self._until_seated = Invitation(shell, evening), until_seated
        super().__init__(shell, evening, table)
        # In the lobby, those at the computer who have not even given a name make way for the first phones.
        room = table.room
        first = room.stage == "lobby" and not (until_seated or any(each.is_phone for each in room.devices))
        self._made_way = [each for each in room.people_at(table.device) if first and is_unnamed(each.name)]
        self._to_stand = list(self._made_way)

    def facts(self) -> object:
        return super().facts(), self.evening.phones_view, self._invitation.doubtful

    def update(self, seconds: float) -> None:
        super().update(seconds)
        room = self.table.room
        if self._to_stand and (seat := room.seat_of(self._to_stand.pop().id)) is not None:
            self.ask(Stand(seat))
        if self._until_seated and all(seat.kind != PHONE for seat in room.seats):
            self.shell.stack.pop()

    def back(self) -> None:
        room = self.table.room
        for person in self._made_way[: sum(map(room.is_open, range(len(room.seats))))]:
            self.ask(Sit(person.person))
        super().back()

    def compose(self, form: Form) -> None:
        seats, watchers = seat_rows(self.viewpoint), watcher_rows(self.viewpoint)
        room = form.page(tr("Join by phone"), "phone")
        invitation, room = room.cut_top(room.h * 0.44, GAP) if form.portrait else room.cut_left(room.w * 0.38, 28)
        self._invitation.compose(form, invitation)
        bar, room = room.cut_bottom(88, GAP)
        help_, renew, done = bar.columns(3, GAP)
        rows, room = room.cut_top(min(len(seats) * (SEAT + 8) - 8, room.h - 160 * bool(watchers)), 8)
        compose_seats(self, form, seats, rows.rows(len(seats), 8))
        if watchers:
            compose_watchers(self, form, room, watchers)
        self._invitation.compose_help(form, help_)
        about = tr("The old code stops working. Phones that have joined stay.")
        form.button(
            "renew", renew, tr("New code"), self.evening.phones.change_secret, icon="lock", size=26, about=about
        )
        form.button("done", done, tr("Done"), self.back, icon="check", style="primary")
        form.default = "done"


class Invitation:
    """The code and its address, with advice once no phone has got through for a while."""

    def __init__(self, shell: Shell, evening: Evening) -> None:
        self._shell, self._evening = shell, evening
        self._opened_at, self._address = shell.time, 0

    @property
    def doubtful(self) -> bool:
        return not self._evening.phones_view.reached and self._shell.time - self._opened_at > _PATIENCE

    def compose_help(self, form: Form, box: Box) -> None:
        advise = partial(show_message, self._shell, tr("If a phone cannot connect"), _WHAT_TO_TRY, icon="help")
        style: Style = "gold" if self.doubtful else "plain"
        form.button("help", box, tr("Not working?"), advise, icon="help", size=26, style=style)

    def compose(self, form: Form, box: Box) -> None:
        view = self._evening.phones_view
        form.add(Plate(palette.DARK_WOOD, 26), box)
        head, room = box.inset(22, 16).cut_top(108, 8)
        if not view.urls:
            form.icon("warning", Box.around(room.centre, 160).moved(0, -140))
            form.text(NO_NETWORK, Box.around(room.centre, room.w, 240).moved(0, 90), 32, palette.CREAM, align="centre")
            return
        url = view.urls[self._address % len(view.urls)]
        advice, ink = tr("On the same Wi-Fi, point a phone's camera at the code."), palette.CREAM
        if self.doubtful:
            advice, ink = tr("No phone has got through yet. Is it on the same Wi-Fi?"), palette.GOLD
        form.text(advice, head, 38, ink, align="centre")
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
        form.text(url.removeprefix("http://"), typed.inset(0, 2), 48, palette.CREAM, align="centre")

    def _next_address(self) -> None:
        self._address += 1
