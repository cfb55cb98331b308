"""What a LAN table says and asks when a player or the connection is missing."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.core.text import Text, tr
from game.tables.lan import LanSeat, LanTable, Phase, View
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.console import Prompt, Remark
from game.ui.table.widgets import Button, desk_key, draw_row, open_sheet
from game.window.scenes.lan.parts import closed, lost_connection
from game.window.shell import navigation

if TYPE_CHECKING:
    from game.window.shell.app import App

# Most drops mend sooner, and hosting during one would only split the table.
_PATIENCE = 25.0
_QUESTION = (940, 420)
_CHECK_NETWORK = tr("Check this computer's network first: the others may be playing on.")


class Question(NamedTuple):
    icon: str
    title: Text
    text: Text | str
    buttons: Sequence[Button]

    def panels(self, desk: int | None, station: Frame) -> list[Panel]:
        panels = open_sheet(("question", desk), station, _QUESTION if desk is None else None)
        sketch = panels[-1].sketch
        bar, room = sketch.box.inset(30, 26).cut_bottom(80, 8)
        head, room = room.cut_top(76, 4)
        icon, head = head.cut_left(76, 16)
        sketch.add(Art(self.icon), icon)
        sketch.add(words(self.title, 42, align="left"), head)
        sketch.add(words(self.text, 30, align="left", bold=False), room)
        draw_row(sketch, bar, self.buttons)
        return panels


class Trouble:
    def __init__(self, app: "App", table: LanTable) -> None:
        self._app = app
        self._table = table
        self._lost_for = 0.0
        self._may_host = False
        self._closing_read = False

    def update(self, seconds: float) -> bool:
        """Whether there is something new to offer."""
        phase, before = self._table.view.phase, self._may_host
        self._lost_for = 0 if phase is Phase.PLAYING else self._lost_for + seconds
        self._may_host = phase is not Phase.PLAYING and (before or self._lost_for > _PATIENCE)
        return self._may_host != before

    def question(self, desk: int | None) -> Question | None:
        view = self._table.view
        if view.phase is Phase.ASKED_TO_HOST:
            text = tr(
                "{name} has gone, and your computer is next in line. If you take over, the others follow "
                "by themselves and the game goes on where it stood.",
                name=view.host,
            )
            decline = Button(desk_key("decline", desk), tr("Not now"), "icons/close", self._decline)
            return Question("icons/crown", tr("Take over as host?"), text, [self._host_button(desk), decline])
        if view.phase is Phase.CLOSED and not (self._closing_read or self._table.log.finished):
            look = Button(desk_key("look", desk), tr("See the table"), "icons/watch", self._dismiss)
            buttons = [self._menu_button(desk), look]
            return Question("icons/warning", closed(view), view.reason or "", buttons)
        return None

    def connection(self, desk: int | None) -> Prompt | None:
        """None while all is well."""
        view = self._table.view
        if view.phase is Phase.PLAYING:
            return None
        if view.phase is Phase.CLOSED:
            buttons = [self._menu_button(desk)] if self._closing_read else []
            return Prompt(view.reason or tr("The table has closed"), buttons=buttons)
        if view.phase is Phase.ASKED_TO_HOST:
            return Prompt(tr("The host has gone"))
        calm = Remark(tr("Nothing is lost: the game is saved, and your seat is kept."), "icons/lan")
        if view.hosting:
            return Prompt(tr("You are the host now. Gathering the players…"), remark=calm)
        if view.phase is Phase.LOBBY:
            return Prompt(tr("Waiting for {name} to start.", name=view.host))
        if not self._may_host:
            return Prompt(lost_connection(view), remark=calm)
        caution = Remark(_CHECK_NETWORK, "icons/lan")
        return Prompt(lost_connection(view), None, calm if view.successor else caution, [self._host_button(desk)])

    def absence(self, number: int, desk: int | None) -> Prompt | None:
        """About the seat on turn, if nobody is there to play it."""
        table, view = self._table, self._table.view
        seat = view.seats[number]
        if not (seat.away or seat.open):
            return None
        buttons = []
        if seat.open:
            sit = partial(table.take_seat, number, "")
            buttons.append(Button(desk_key("sit", desk), tr("Sit here"), "icons/seat", sit, colour=palette.GREEN))
        if seat.stand_in:
            return Prompt(tr("A bot is playing for {name}", name=seat.name), seat.colour)
        title = tr("Nobody is in {name}'s seat", name=seat.name) if seat.open else tr("{name} is away", name=seat.name)
        advice = tr("{name} can wait, or let a bot play meanwhile.", name=view.host)
        if view.hosting:
            advice = tr("Wait, or let a bot play until somebody is back in the seat.")
            if _all_guests_gone(view):
                advice = _CHECK_NETWORK
            stand_in = partial(table.stand_in, number)
            buttons.append(Button(desk_key("stand-in", desk), tr("Let a bot play"), "icons/bot", stand_in))
        return Prompt(title, seat.colour, Remark(advice, "icons/away"), buttons, urgent=view.hosting)

    def _host_button(self, desk: int | None) -> Button:
        accept = self._table.take_over
        return Button(desk_key("take-over", desk), tr("Take over"), "icons/crown", accept, colour=palette.GREEN)

    def _menu_button(self, desk: int | None) -> Button:
        leave = partial(navigation.open_menu, self._app)
        return Button(desk_key("leave", desk), tr("Menu"), "icons/home", leave, colour=palette.GREEN)

    def _decline(self) -> None:
        self._may_host = True
        self._table.take_over(False)

    def _dismiss(self) -> None:
        self._closing_read = True


def _all_guests_gone(view: View) -> bool:
    """Several at once, which points to this end."""
    guests = {seat.member: seat.away for seat in view.seats if seat.member and not seat.mine}
    return len(guests) > 1 and all(guests.values()) and not view.spectators


def absence_tag(number: int, seat: LanSeat, frame: Frame) -> Panel | None:
    """A label on the lower edge of an absent player's board."""
    if not (seat.away or seat.open):
        return None
    icon, text = ("icons/away", tr("Away")) if seat.away else ("icons/seat", tr("Open seat"))
    if seat.stand_in:
        icon, text = "icons/bot", tr("A bot stands in")
    sketch = Sketch(frame.size)
    box = Box.around((frame.size[0] / 2, frame.size[1] - 6), 260 if seat.stand_in else 190, 40)
    sketch.add(Plate(palette.DARK_WOOD if seat.stand_in else palette.RED, 24, palette.CREAM), box)
    place, rest = box.inset(12, 4).cut_left(32, 4)
    sketch.add(Art(icon), place)
    sketch.add(words(text, 23, palette.CREAM), rest)
    return Panel(("absent", number), frame, sketch)
