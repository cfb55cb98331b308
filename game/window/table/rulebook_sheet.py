"""The rulebook at one edge of a tabletop, a rule at a time, while the others play on."""

from functools import partial

from game.core.text import Text, tr
from game.ui import palette
from game.ui.buttons import draw_button
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate, words
from game.ui.canvas.sketch import Sketch
from game.ui.table.prompts import Button
from game.ui.teaching.rulebook import rulebook_for
from game.window.table.sheets import Sheet


class RulebookSheet(Sheet):
    _at: int  # the number of the rule on show

    def __init__(self, desk: int, game: str, page: int) -> None:
        super().__init__(desk)
        self._book = rulebook_for(game)
        self._rules = [(page, entry) for page in self._book for entry in page.entries]
        self._open_page(page)

    def title(self) -> Text:
        return self._rules[self._at][0].title

    def buttons(self) -> list[Button]:
        earlier, later = self._at > 0, self._at + 1 < len(self._rules)
        return [
            Button(("earlier", self.desk), tr("Earlier"), "icons/back", partial(self.scroll, 1), earlier),
            Button(("later", self.desk), tr("Later"), "icons/next", partial(self.scroll, -1), later),
        ]

    def scroll(self, amount: float) -> None:
        self._at = max(0, min(len(self._rules) - 1, self._at + (-1 if amount > 0 else 1)))

    def draw(self, sketch: Sketch, room: Box) -> None:
        shown, entry = self._rules[self._at]
        tabs, room = room.cut_bottom(60, 10)
        for number, (page, box) in enumerate(zip(self._book, tabs.columns(len(self._book), 6), strict=True)):
            tab = Button(("tab", self.desk, number), page.title, page.icon, partial(self._open_page, number))
            draw_button(sketch, box, tab._replace(colour=palette.GREEN) if page is shown else tab, icon_only=True)
        ground, room = room.cut_left(room.w * 0.4, 16) if room.w > 1.7 * room.h else room.cut_top(room.h * 0.4, 8)
        sketch.add(Plate("#dcefc0", 16), ground)
        sketch.add(entry.figure, ground.inset(10, 7).fitted(entry.figure.size, 1.5))
        heading, text = room.cut_top(48, 2)
        sketch.add(words(entry.heading, 31, palette.DARK_GREEN, align="left"), heading)
        sketch.add(words(entry.text, 28, align="left", bold=False, top=True), text)

    def _open_page(self, number: int) -> None:
        self._at = sum(len(earlier.entries) for earlier in self._book[:number])
