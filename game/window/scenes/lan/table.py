"""What a LAN table adds to the table's screen: chat, and who is there."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.core.table import Announcement
from game.core.text import tr, trn
from game.tables.lan import LanSeat, LanTable
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.audience import Audience
from game.ui.table.lan_viewer import LanViewer
from game.ui.table.prompts import Button, desk_key
from game.window.scenes.lan.chat import ChatScene, ChatSheet
from game.window.scenes.lan.people import PeopleScene
from game.window.scenes.pause import Entry
from game.window.scenes.table import Extra, TableScene
from game.window.table.scene import screen_of

if TYPE_CHECKING:
    from game.window.shell.app import App


def lan_table_scene(app: "App", table: LanTable, news: Sequence[Announcement] = ()) -> TableScene:
    viewer = LanViewer(Audience(table), screen_of(app), app.go.menu)
    viewer.take(news)
    scene = TableScene(app, viewer)
    scene.extras.append(_LanExtra(scene, viewer))
    return scene


class _LanExtra(Extra):
    def __init__(self, scene: TableScene, viewer: LanViewer) -> None:
        self._scene, self._app, self._viewer, self._table = scene, scene.app, viewer, viewer.table

    def update(self) -> None:
        scene = self._scene
        if any(isinstance(sheet, ChatSheet) for sheet in scene.sheets.values()):
            self._viewer.unread = 0
        if self._viewer.question():
            scene.sheets.clear()
            self._app.stack.uncover(scene)

    def update_covered(self, seconds: float) -> None:
        if isinstance(self._app.stack.top, ChatScene):
            self._scene.update(seconds)
            self._viewer.unread = 0
            self._scene.targets()  # Brings the picture up to date, which otherwise only the top scene does.
        else:
            self._viewer.update_out_of_sight()

    def command(self, name: str, desk: int | None) -> None:
        if name == "chat":
            own = self._viewer.desks()
            self._open_chat(desk if desk in own else own[0])

    def tools(self, desk: int | None) -> list[Button]:
        people = Button("people", tr("People"), "icons/human", partial(self._open_people, desk))
        return [self._chat_button(desk), people] if desk is None else [self._chat_button(desk)]

    def end_buttons(self, desk: int | None) -> list[Button]:
        return [self._chat_button(desk)._replace(label="", about=tr("Chat"))]

    def menu_entries(self, desk: int | None) -> list[Entry]:
        return [("people", tr("At this table"), "icons/human", partial(self._open_people, desk))]

    def furniture(self) -> list[Panel]:
        frames, seats = self._viewer.view.layout.frames, self._table.view.seats
        return [_absence_tag(n, seat, frames[n]) for n, seat in enumerate(seats) if seat.away or seat.open]

    def _chat_button(self, desk: int | None) -> Button:
        button = Button(desk_key("chat", desk), tr("Chat"), "icons/chat", partial(self._open_chat, desk))
        unread = self._viewer.unread
        return button._replace(label=trn("{n} new", "{n} new", unread), colour=palette.GREEN) if unread else button

    def _open_chat(self, desk: int | None) -> None:
        scene, self._viewer.unread = self._scene, 0
        if desk is None:
            self._app.stack.push(ChatScene(self._app, scene, self._table))
        else:
            scene.open_sheet(ChatSheet(desk, scene.closer(desk), self._app, self._table, scene.turn_of(desk)))

    def _open_people(self, desk: int | None) -> None:
        self._app.stack.push(PeopleScene(self._app, self._table), self._scene.turn_of(desk))


def _absence_tag(number: int, seat: LanSeat, frame: Frame) -> Panel:
    """A label on the lower edge of an absent player's board."""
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
