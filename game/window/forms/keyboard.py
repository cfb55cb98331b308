"""The on-screen keyboard, for fingers and gamepads."""

from functools import partial

import pygame

from game.core.cleaning import clean
from game.core.text import tr
from game.ui.canvas.geometry import Box
from game.window.forms.draft import TEXT_EVENTS, Draft
from game.window.forms.field import Entry, Field
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.input.inputs import Command, Input, Other
from game.window.shell.shell import Shell

_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.:-")
_SIGNS = ("!?,;@&()[]", "+=_/%#*ßçñ", "áàâäãåéèêë", "íîïóôöøúùü")
_KEY_HEIGHT = 84
_KEY_GAP = 8
_SUGGESTIONS_A_ROW = 5


class KeyboardScene(FormScene):
    """Changes the entry only on Done."""

    overlay = True

    def __init__(self, shell: Shell, entry: Entry) -> None:
        super().__init__(shell)
        self._entry = entry
        self._suggestions = list(entry.suggestions())
        self._typed = Draft(entry.value, entry.limit)
        self._capital = entry.capital
        self._signs = False

    def compose(self, form: Form) -> None:
        offered = 2 * ROW + _KEY_GAP + 2 * GAP if self._suggestions else 0
        keys = 5 * _KEY_HEIGHT + 4 * _KEY_GAP
        room = form.dialog(self._entry.title, 1160, 88 + 2 * GAP + offered + keys, "keyboard")
        top, room = room.cut_top(88, 2 * GAP)
        close, top = top.cut_left(96, GAP)
        erase, line = top.cut_right(140, GAP)
        form.button("cancel", close, "", self.back, icon="close", about=tr("Cancel"))
        form.field("text", line, self._entry._replace(value=self._typed.text))
        form.button("erase", erase, "", partial(self._typed.erase, -1), icon="backspace")
        if offered:
            strip, room = room.cut_top(offered - 2 * GAP, 2 * GAP)
            self._compose_suggestions(form, strip)
        self._compose_keys(form, room)

    def handle(self, event: Input) -> None:
        """A real keyboard and the system's input method type here too, wherever the focus is."""
        match event:
            case Other(typed) if typed.type in TEXT_EVENTS:
                self._typed.take(typed)
            case Command(name, key) if key is not None and name != "back":
                if not (self._typed.composing or self._typed.press(key)) and key.key == pygame.K_RETURN:
                    self._done()
            case _:
                return super().handle(event)
        return self.refresh()

    def command(self, name: str) -> None:
        if name == "undo":
            self._typed.erase(-1)
        elif name == "inspect":
            self._type(" ")
        elif name == "pause":
            self._done()
        self.refresh()

    def open_keyboard(self, field: Field) -> None:
        self._typed.place(len(self._typed.text))

    def typing_field(self, form: Form) -> Field | None:
        field = form.widgets["text"]
        assert isinstance(field, Field)
        self.draft = self._typed
        return field

    def _compose_suggestions(self, form: Form, strip: Box) -> None:
        cells = strip.grid(2, _SUGGESTIONS_A_ROW, _KEY_GAP)
        if len(self._suggestions) > len(cells):
            more = partial(self._rotate_suggestions, len(cells) - 1)
            form.button("more", cells.pop(), tr("More"), more, icon="dice", size=27)
        for text, cell in zip(self._suggestions, cells, strict=False):
            form.button(("suggestion", text), cell, text, partial(self._take, text), style="gold", size=27)

    def _compose_keys(self, form: Form, room: Box) -> None:
        *rows, bottom = room.rows(5, _KEY_GAP)
        for letters, row in zip(_SIGNS if self._signs else _LETTERS, rows, strict=True):
            for letter, cell in zip(letters, row.columns(len(letters), _KEY_GAP), strict=True):
                cased = letter.upper() if self._capital and len(letter.upper()) == 1 else letter
                form.button(("key", letter), cell, cased, partial(self._type, cased), size=36)
        shift, bottom = bottom.cut_left(room.w * 0.13, _KEY_GAP)
        signs, bottom = bottom.cut_left(room.w * 0.13, _KEY_GAP)
        done, space = bottom.cut_right(room.w * 0.26, _KEY_GAP)
        form.button("shift", shift, "", self._shift, icon="shift", selected=self._capital)
        form.button("signs", signs, "abc" if self._signs else "é?!", self._other_keys)
        form.button("space", space, tr("Space"), partial(self._type, " "), size=27)
        form.button("done", done, tr("Done"), self._done, icon="check", style="primary")
        form.default = ("key", "g")

    def _rotate_suggestions(self, count: int) -> None:
        self._suggestions = self._suggestions[count:] + self._suggestions[:count]

    def _shift(self) -> None:
        self._capital = not self._capital

    def _other_keys(self) -> None:
        self._signs = not self._signs

    def _type(self, text: str) -> None:
        self._typed.insert(text)
        self._capital = False

    def _take(self, text: str) -> None:
        self._typed.text = text
        self._done()

    def _done(self) -> None:
        self.shell.stack.pop()
        self._entry.change(clean(self._typed.text, self._entry.limit))
        if self._entry.submit:
            self._entry.submit()
