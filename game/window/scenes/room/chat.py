"""Table talk: in the lobby, beside a flat table, and at a player's place on a tabletop."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.core.text import Text, tr, trn
from game.tables import lan
from game.tables.lan import MAX_CHAT, ChatLine, LanTable
from game.tables.phones import Phones
from game.ui import palette
from game.ui.buttons import CARD, draw_button
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.ui.canvas.sketch import Sketch
from game.ui.table import journal
from game.ui.table.journal import spoken
from game.ui.table.prompts import Button, desk_key
from game.window.forms.field import Entry
from game.window.forms.form import GAP, ROW, Form, frame_for
from game.window.forms.scene import FormScene
from game.window.input.inputs import Input, Pointer
from game.window.scenes.table import Extra, TableScene
from game.window.shell.scene import Scene
from game.window.shell.shell import Shell
from game.window.table.log_lines import draw_entries
from game.window.table.sheets import Sheet

LOBBY_PHRASES = tuple(lan.PHRASES[key] for key in ("hello", "wait", "go"))
PHRASES = tuple(lan.PHRASES[key] for key in ("nice", "alas", "thanks", "turn", "wait", "good-game"))
_PHRASE = 62
_ACROSS = 3


def compose_lines(form: Form, box: Box, lines: Sequence[ChatLine]) -> None:
    """The last that fit, as speech bubbles."""
    form.add(Plate(palette.SAND, 22, opacity=0.6), box)
    room = box.inset(12)
    if not lines:
        form.icon("chat", Box.around(room.centre, min(72, room.h / 2)).moved(0, -room.h * 0.1))
        below = Box.around(room.centre, room.w, 44).moved(0, min(36, room.h / 4) + 26 - room.h * 0.1)
        form.text(tr("Say hello to the table"), below, 26, palette.SOFT_INK, align="centre", bold=False)
    for line in reversed(lines):
        height = form.text_height(spoken(line), room.w - 80, 26, bold=False) + 20
        if height > room.h and line is not lines[-1]:
            break
        row, room = room.cut_bottom(min(height, room.h), 8)
        emblem, bubble = row.cut_left(44, 6)
        form.icon(palette.emblem(line.colour) if line.colour else "watch", Box.around((emblem.x + 22, row.y + 27), 40))
        form.add(Plate(palette.lighter(palette.GOLD, 0.6) if line.mine else palette.CREAM, 18), bubble)
        form.text(spoken(line), bubble.inset(14, 8), 26, bold=False)


class ChatBox:
    """Lines, phrases and a field on a form."""

    def __init__(
        self, table: LanTable | Phones, phrases: Sequence[Text], on_phrase: Callable[[], None] | None = None
    ) -> None:
        self._table = table
        self._phrases = phrases
        self._on_phrase = on_phrase
        self._text = ""

    def compose(self, form: Form, box: Box) -> None:
        line, box = box.cut_bottom(ROW, 10)
        send, line = line.cut_right(ROW + 8, 8)
        rows = len(self._phrases) // _ACROSS
        strip, box = box.cut_bottom(rows * (_PHRASE + 8) - 8, 10)
        compose_lines(form, box, self._table.view.chat)
        entry = Entry(tr("Chat"), self._text, self._type, tr("Type a message"), MAX_CHAT, submit=self._send)
        form.field("message", line, entry)
        form.button("send", send, "", self._send, icon="next", style="primary", about=tr("Send"))
        cells = [cell for row in strip.rows(rows, 8) for cell in row.columns(_ACROSS, 8)]
        for index, (phrase, cell) in enumerate(zip(self._phrases, cells, strict=True)):
            form.button(("phrase", index), cell, phrase, partial(self._say, phrase), style="quiet", size=24)

    def _type(self, text: str) -> None:
        self._text = text

    def _send(self) -> None:
        if self._text:
            self._table.say(self._text)
        self._text = ""

    def _say(self, phrase: Text) -> None:
        self._table.say(phrase)
        if self._on_phrase:
            self._on_phrase()


class ChatScene(FormScene):
    """Lies at the edge of a flat table, which plays on behind it."""

    def __init__(self, shell: Shell, behind: Scene, table: LanTable | Phones) -> None:
        super().__init__(shell)
        self._behind = behind
        self._table = table
        self._box = ChatBox(table, PHRASES, self.back)
        self._lines = table.view.chat

    def build(self) -> None:
        self._behind.build()
        super().build()

    def compose(self, form: Form) -> None:
        sheet = self._sheet()
        form.add(CARD._replace(border_width=5), sheet)
        head, room = sheet.inset(20).cut_top(ROW - 8, GAP)
        close, head = head.cut_right(ROW, GAP)
        form.text(tr("Chat"), head, 38)
        self._box.compose(form, room)
        form.button("close", close, "", self.back, icon="close", style="danger", about=tr("Close"))
        form.default = ("phrase", 0) if self.shell.device == "gamepad" else "message"

    def handle(self, event: Input) -> None:
        sheet = frame_for(self.shell.size).rect_of(self._sheet())
        if isinstance(event, Pointer) and event.phase == "down" and not sheet.collidepoint(event.position):
            self.back()
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.dirty |= self._behind.dirty
        if self._table.view.chat != self._lines:
            self._lines = self._table.view.chat
            self.refresh()

    def draw_ground(self, screen: pygame.Surface) -> None:
        self._behind.draw(screen)
        self._behind.dirty = False

    def _sheet(self) -> Box:
        room = frame_for(self.shell.size).box.inset(8)
        return room.cut_bottom(640)[0] if room.h > room.w else room.cut_right(600)[0]


class ChatSheet(Sheet):
    def __init__(self, desk: int, shell: Shell, table: LanTable | Phones, turn: int) -> None:
        super().__init__(desk)
        self._shell = shell
        self._table = table
        self._turn = turn

    def title(self) -> Text:
        return tr("Chat")

    def buttons(self) -> list[Button]:
        return [Button(("type", self.desk), tr("Type a message"), "icons/keyboard", self._type, colour=palette.GREEN)]

    def draw(self, sketch: Sketch, room: Box) -> None:
        strip, room = room.cut_bottom(min(128, room.h * 0.5), 8)
        entries = [journal.Entry(0, spoken(line), line.colour or None) for line in self._table.view.chat]
        draw_entries(sketch, room, entries, 24, self._shell.text_scale)
        cells = [cell for row in strip.rows(2, 6) for cell in row.columns(_ACROSS, 6)]
        for index, (phrase, cell) in enumerate(zip(PHRASES, cells, strict=True)):
            draw_button(sketch, cell, Button(("phrase", index, self.desk), phrase, None, partial(self._say, phrase)))

    def _say(self, text: Text | str) -> None:
        if text:
            self._table.say(text)
        self.close()

    def _type(self) -> None:
        self._shell.go.keyboard(Entry(tr("Chat"), "", self._say, limit=MAX_CHAT), self._turn)


class ChatExtra(Extra):
    def __init__(self, scene: TableScene, table: LanTable | Phones) -> None:
        self._scene, self._viewer, self._table = scene, scene.viewer, table

    def update(self) -> None:
        if any(isinstance(sheet, ChatSheet) for sheet in self._scene.sheets.values()):
            self._viewer.unread = 0

    def update_covered(self, seconds: float) -> None:
        if isinstance(self._scene.shell.stack.top, ChatScene):
            self._scene.update(seconds)
            self._viewer.unread = 0
            self._scene.targets()  # Brings the picture up to date, which otherwise only the top scene does.

    def command(self, name: str, desk: int | None) -> None:
        if name == "chat":
            own = self._viewer.desks()
            self._open(desk if desk in own else own[0])

    def tools(self, desk: int | None) -> list[Button]:
        button = Button(desk_key("chat", desk), tr("Chat"), "icons/chat", partial(self._open, desk))
        unread = self._viewer.unread
        return [button._replace(label=trn("{n} new", "{n} new", unread), colour=palette.GREEN) if unread else button]

    def end_buttons(self, desk: int | None) -> list[Button]:
        return [self.tools(desk)[0]._replace(label="", about=tr("Chat"))]

    def _open(self, desk: int | None) -> None:
        scene, self._viewer.unread = self._scene, 0
        if desk is None:
            scene.shell.stack.push(ChatScene(scene.shell, scene, self._table))
        else:
            scene.open_sheet(ChatSheet(desk, scene.shell, self._table, scene.turn_of(desk)))
