"""Choosing an opponent from the ladder."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.bots.levels import LEVEL_NAMES, face_of
from game.core.header import RUNG_NAMES
from game.core.strategy import LEVELS, RUNGS
from game.core.text import tr
from game.registry import strategy_for
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, Plate, words
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.shell.shell import Shell

# For a room that has yet to choose its game, and a game whose rungs have no tastes.
_CHARACTERS = {
    "1": tr("Has only just hatched"),
    "2": tr("Too excited to plan"),
    "3": tr("Knows the rules well"),
    "4": tr("Sensible and steady"),
    "5": tr("Starts to look ahead"),
    "6": tr("Calm, and misses little"),
    "7": tr("Keeps an eye on you"),
    "8": tr("Full of cunning"),
    "9": tr("Has studied it all"),
    "10": tr("Thinks hard, and plays to win"),
}


class OpponentsScene(FormScene):
    def __init__(self, shell: Shell, game: str, current: str, even: str, choose: Callable[[str], None]) -> None:
        super().__init__(shell)
        tastes = strategy_for(game).tastes if game else ()
        self._tastes = {rung: taste.words for rung, taste in zip(RUNGS, tastes, strict=False)}
        self._current, self._even, self._choose = current, even, choose

    def compose(self, form: Form) -> None:
        room = form.page(tr("Choose an opponent"), "bot", (1100, 1400) if form.portrait else (1500, 1000))
        plain, room = room.cut_bottom(ROW, 22)
        across = 3 if form.portrait else 5
        cells = room.grid(ceil(len(RUNGS) / across), across, GAP)
        if form.portrait:  # The top rung stands alone.
            cells[len(RUNGS) - 1] = cells[len(RUNGS)]
        for rung, cell in zip(RUNGS, cells, strict=False):
            pick, face = partial(self._pick, rung), partial(self._card, rung)
            form.button(("level", rung), cell, "", pick, style="quiet", selected=rung == self._current, content=face)
        label, plain = plain.cut_left(260, GAP)
        form.text(tr("Or a plain bot:"), label, 27, palette.SOFT_INK)
        form.choice("level", plain, {level: LEVEL_NAMES[level] for level in LEVELS}, self._current, self._pick)
        form.default = ("level", self._current if self._current in LEVEL_NAMES else self._even)

    def _card(self, rung: str, face: Box, ink: str) -> list[Item]:
        taste = self._tastes.get(rung)
        character, room = face.inset(10).cut_bottom(face.h * 0.2)
        name, picture = room.cut_bottom(50)
        number = Box(face.x + 10, face.y + 10, 52, 52)
        items = [
            Item(Art(face_of(rung)), Box.around(picture.centre, min(picture.w, picture.h))),
            Item(Plate(palette.DARK_WOOD, 26), number),
            Item(words(rung, 28, palette.CREAM), number.inset(4)),
            Item(words(RUNG_NAMES[rung], 34, ink), name),
            Item(words(taste or _CHARACTERS[rung], 24, ink, bold=False), character),
        ]
        if rung == self._even:
            ribbon = picture.cut_bottom(40)[0].inset(8, 0)
            items.append(Item(Plate(palette.GREEN, 20), ribbon))
            items.append(Item(words(tr("An even match"), 24, palette.CREAM), ribbon.inset(8, 2)))
        return items

    def _pick(self, level: str) -> None:
        self._choose(level)
        self.shell.stack.pop()
