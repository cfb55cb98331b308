"""Table talk: in the lobby, beside a flat table, and at a player's place on a tabletop."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import pygame

from game.core.errors import InputError
from game.core.text import Text, tr
from game.room.commands import Say
from game.room.room import MAX_CHAT
from game.tables.table import RoomTable
from game.ui import palette
from game.ui.buttons import CARD, draw_button
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.ui.canvas.sketch import Sketch
from game.ui.life.faces import face_of_speaker
from game.ui.room import words
from game.ui.table import journal
from game.ui.table.prompts import Button
from game.window.forms.field import Entry
from game.window.forms.form import GAP, ROW, Form, frame_for
from game.window.forms.scene import FormScene
from game.window.input.inputs import Input, Pointer
from game.window.shell.scene import Scene
from game.window.shell.shell import Shell
from game.window.table.log_lines import draw_entries
from game.window.table.sheets import Sheet

LOBBY_PHRASES = ("hello", "wait", "go")
PHRASES = ("nice", "alas", "thanks", "turn", "wait", "good-game")
_PHRASE = 62
_ACROSS = 3


def _say(table: RoomTable, say: Say) -> None:
    with suppress(InputError):  # There is nothing in the line, or the table has closed and says so itself.
        table.ask(say)


def _compose_lines(form: Form, box: Box, table: RoomTable) -> None:
    """The last that fit, as speech bubbles."""
    form.add(Plate(palette.SAND, 22, opacity=0.6), box)
    room, lines = box.inset(12), [post for post in table.room.posts if post.is_chat]
    if not lines:
        form.icon("chat", Box.around(room.centre, min(72, room.h / 2)).moved(0, -room.h * 0.1))
        below = Box.around(room.centre, room.w, 44).moved(0, min(36, room.h / 4) + 26 - room.h * 0.1)
        form.text(tr("Say hello to the table"), below, 26, palette.SOFT_INK, align="centre", bold=False)
    for line in reversed(lines):
        spoken, person = words.of_post(table.room, line), table.room.person(line.person)
        height = form.text_height(spoken, room.w - 80, 26, bold=False) + 20
        if height > room.h and line is not lines[-1]:
            break
        row, room = room.cut_bottom(min(height, room.h), 8)
        emblem, bubble = row.cut_left(44, 6)
        form.icon(person.picture if person else "lan", Box.around((emblem.x + 22, row.y + 27), 40))
        mine = person and person.device == table.device
        form.add(Plate(palette.lighter(palette.GOLD, 0.6) if mine else palette.CREAM, 18), bubble)
        form.text(spoken, bubble.inset(14, 8), 26, bold=False)


class ChatScene(FormScene):
    """Lies at the edge of the lobby or of a flat table, which go on behind it."""

    def __init__(self, shell: Shell, behind: Scene, table: RoomTable, phrases: Sequence[str]) -> None:
        super().__init__(shell)
        self.behind, self._table, self._phrases = behind, table, phrases
        self._text = ""

    def facts(self) -> object:
        return self._table.room.posts

    def build(self) -> None:
        self.behind.build()
        super().build()

    def compose(self, form: Form) -> None:
        sheet = self._sheet()
        form.add(CARD._replace(border_width=5), sheet)
        head, room = sheet.inset(20).cut_top(ROW - 8, GAP)
        close, head = head.cut_right(ROW, GAP)
        form.text(tr("Chat"), head, 38)
        line, room = room.cut_bottom(ROW, 10)
        send, line = line.cut_right(ROW + 8, 8)
        rows = len(self._phrases) // _ACROSS
        strip, room = room.cut_bottom(rows * (_PHRASE + 8) - 8, 10)
        _compose_lines(form, room, self._table)
        entry = Entry(tr("Chat"), self._text, partial(setattr, self, "_text"), tr("Type a message"), MAX_CHAT)
        form.field("message", line, entry._replace(submit=self._send))
        form.button("send", send, "", self._send, icon="next", style="primary", about=tr("Send"))
        cells = strip.grid(rows, _ACROSS, 8)
        for index, (phrase, cell) in enumerate(zip(self._phrases, cells, strict=True)):
            say = partial(self._say_phrase, phrase)
            form.button(("phrase", index), cell, words.PHRASES[phrase], say, style="quiet", size=24)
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
        self.dirty |= self.behind.dirty

    def draw_ground(self, screen: pygame.Surface) -> None:
        self.behind.draw(screen)
        self.behind.dirty = False

    def _send(self) -> None:
        _say(self._table, Say(self._text))
        self._text = ""

    def _say_phrase(self, phrase: str) -> None:
        _say(self._table, Say(phrase=phrase))
        self.back()

    def _sheet(self) -> Box:
        room = frame_for(self.shell.size).box.inset(8)
        return room.cut_bottom(640)[0] if room.h > room.w else room.cut_right(600)[0]


class ChatSheet(Sheet):
    def __init__(self, desk: int, shell: Shell, table: RoomTable, turn: int) -> None:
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
        table = self._table.room
        said = (post for post in table.posts if post.is_chat)
        entries = [journal.Entry(0, words.of_post(table, post), face_of_speaker(table, post.person)) for post in said]
        draw_entries(sketch, room, entries, 24, self._shell.text_scale)
        cells = strip.grid(2, _ACROSS, 6)
        for index, (phrase, cell) in enumerate(zip(PHRASES, cells, strict=True)):
            say = partial(self._say, Say(phrase=phrase))
            draw_button(sketch, cell, Button(("phrase", index, self.desk), words.PHRASES[phrase], None, say))

    def _say(self, say: Say) -> None:
        _say(self._table, say)
        self.close()

    def _type(self) -> None:
        self._shell.go.keyboard(Entry(tr("Chat"), "", lambda text: self._say(Say(text)), limit=MAX_CHAT), self._turn)
