"""What a LAN table adds to the table's screen: who is there."""

from functools import partial

from game.core.text import tr
from game.tables.lan import LanSeat
from game.ui.canvas.geometry import Frame
from game.ui.canvas.sketch import Panel
from game.ui.table.lan_viewer import LanViewer
from game.ui.table.prompts import Button
from game.window.scenes.lan.chat import ChatScene
from game.window.scenes.lan.people import PeopleScene
from game.window.scenes.pause import Entry
from game.window.scenes.table import Extra, TableScene
from game.window.table.widgets import seat_tag


class LanExtra(Extra):
    def __init__(self, scene: TableScene, viewer: LanViewer) -> None:
        self._scene, self._shell, self._viewer, self._table = scene, scene.shell, viewer, viewer.table

    def update(self) -> None:
        if self._viewer.question():
            self._scene.sheets.clear()
            self._shell.stack.uncover(self._scene)

    def update_covered(self, seconds: float) -> None:
        if not isinstance(self._shell.stack.top, ChatScene):
            self._viewer.update_out_of_sight()

    def tools(self, desk: int | None) -> list[Button]:
        return [Button("people", tr("People"), "icons/human", partial(self._open_people, desk))] if desk is None else []

    def menu_entries(self, desk: int | None) -> list[Entry]:
        return [("people", tr("At this table"), "icons/human", partial(self._open_people, desk))]

    def furniture(self) -> list[Panel]:
        frames, seats = self._viewer.view.layout.frames, self._table.view.seats * self._table.view.started
        return [_absence_tag(n, seat, frames[n]) for n, seat in enumerate(seats) if seat.away or seat.open]

    def _open_people(self, desk: int | None) -> None:
        self._shell.stack.push(PeopleScene(self._shell, self._table), self._scene.turn_of(desk))


def _absence_tag(number: int, seat: LanSeat, frame: Frame) -> Panel:
    """A label on the lower edge of an absent player's board."""
    icon, text = ("icons/away", tr("Away")) if seat.away else ("icons/seat", tr("Open seat"))
    if seat.stand_in:
        icon, text = "icons/bot", tr("A bot stands in")
    return seat_tag(("absent", number), frame, icon, text, alarming=not seat.stand_in)
