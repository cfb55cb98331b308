"""Shows one page at a time, beside a tab for each."""

from functools import partial

from game.core.text import tr
from game.registry import rules_for
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, Plate, words
from game.ui.teaching.rulebook import Entry, Page, rulebook_for
from game.window.forms.form import ROW, Form
from game.window.forms.scene import FormScene
from game.window.shell.shell import Shell

_GAP = 12
_MOST_ROWS = 5  # on a wide screen, before the entries go into two columns
_PAGED_FROM = 1.3  # Text this large needs several leaves for each tab.
_ENTRY_HEIGHT = 190
_MOST_ZOOM = 1.25
_WIDEST_FIGURE = 2.6  # times its height
_GROUND = Plate("#dcefc0", 16)


class RulebookScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, game: str, page: int = 0) -> None:
        super().__init__(shell)
        self.book = rulebook_for(game)
        self._title = tr("{game}: rulebook", game=rules_for(game).title)
        self.page_number = page

    def compose(self, form: Form) -> None:
        room = form.page(self._title, "book", (1300, 1880) if form.portrait else (1880, 1040))
        if form.portrait:
            tabs, room = room.cut_top(ROW + 8, _GAP)
            heading, room = room.cut_top(ROW - 10, _GAP)
            form.text(self.book[self.page_number].title, heading, 40, align="centre")
            self._compose_tabs(form, tabs.columns(len(self.book), 8))
        else:
            tabs, room = room.cut_left(room.w * 0.2, 22)
            self._compose_tabs(form, tabs.rows(len(self.book), 10))
        entries = self.book[self.page_number].entries
        if form.text_scale >= _PAGED_FROM:
            footer, room = room.cut_bottom(68, _GAP)
            cells = room.rows(max(1, round(room.h / (_ENTRY_HEIGHT * form.text_scale))), _GAP)
            leaf = form.paged(("leaf", self.page_number), Box.around(footer.centre, 540, 68), len(entries), len(cells))
            entries = entries[leaf.start : leaf.stop]
        else:
            columns = room.columns(1 if form.portrait or len(entries) <= _MOST_ROWS else 2, _GAP)
            cells = [cell for column in columns for cell in column.rows(-(-len(entries) // len(columns)), _GAP)]
        for entry, cell in zip(entries, cells, strict=False):
            _compose_entry(form, cell, entry)

    def command(self, name: str) -> None:
        if name == "rules":
            self.back()
        elif name in ("page-up", "page-down"):
            self._turn_to(self.page_number + (1 if name == "page-down" else -1))
        elif name in ("first", "last"):
            self._turn_to(0 if name == "first" else len(self.book) - 1)

    def _turn_to(self, number: int) -> None:
        if 0 <= number < len(self.book):
            self.page_number = number
            self.refresh()
            self.focus_on(("tab", number))

    def _compose_tabs(self, form: Form, boxes: list[Box]) -> None:
        form.default = ("tab", self.page_number)
        for number, (page, box) in enumerate(zip(self.book, boxes, strict=True)):
            form.button(
                ("tab", number),
                box,
                "",
                partial(self._turn_to, number),
                icon=page.icon,
                size=36,
                content=None if form.portrait else partial(_tab_face, page),
                selected=number == self.page_number,
                about=page.title if form.portrait else None,
            )


def _tab_face(page: Page, face: Box, ink: str) -> list[Item]:
    icon, title = face.inset(14, 8).cut_left(58, 12)
    return [Item(Art(page.icon), icon), Item(words(page.title, 29, ink, align="left"), title)]


def _compose_entry(form: Form, cell: Box, entry: Entry) -> None:
    form.card(cell)
    widest = min(cell.w * (0.25 if form.text_scale >= _PAGED_FROM else 0.36), cell.h * _WIDEST_FIGURE)
    ground, room = cell.inset(10, min(10, cell.h * 0.04)).cut_left(widest, 18)
    room = room._replace(w=room.w - 8)
    form.add(_GROUND, ground)
    form.add(entry.figure, ground.inset(10, 7).fitted(entry.figure.size, _MOST_ZOOM))

    heading_height = min(form.text_height(entry.heading, room.w, 31), room.h * 0.4, 80)
    text_height = min(form.text_height(entry.text, room.w, 28, bold=False), room.h - heading_height)
    heading, text = Box.around(room.centre, room.w, heading_height + text_height).cut_top(heading_height)
    form.text(entry.heading, heading, 31, palette.DARK_GREEN)
    form.text(entry.text, text, 28, bold=False, top=True)
