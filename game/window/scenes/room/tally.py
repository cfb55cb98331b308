"""The tally of the evening: a strip for the lobby, and the whole table behind it."""

from functools import partial

from game.core.text import tr, trc, trn
from game.room.room import Room
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, Plate, words
from game.ui.room.lobby import Standing, standings
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.scenes.room.keepsake import KeepsakeScene
from game.window.shell.shell import Shell

_STRIP = 76
_NARROWEST_CHIP = 235
_ROW = 80
_PER_PAGE = 7
_HEADINGS = (trc("statistics", "Played"), trc("statistics", "Won"), tr("Points"))


def compose_strip(form: Form, room: Box, shell: Shell, evening: Room) -> Box:
    """At the top of the room, once a game has been played. Gives what is left."""
    if not evening.tally.games:
        return room
    tally = standings(evening)
    strip, room = room.cut_top(_STRIP, 10)
    face, about = partial(_strip_face, evening.tally.games, tally), tr("The tally of the evening")
    scene = partial(TallyScene, shell, tally, evening.tally.games)
    form.button("tally", strip, "", lambda: shell.stack.push(scene()), style="quiet", content=face, about=about)
    return room


def _strip_face(count: int, tally: list[Standing], face: Box, ink: str) -> list[Item]:
    label, room = face.inset(12, 6).cut_left(190, 8)
    icon, label = label.cut_left(52, 6)
    games = trn("After {n} game", "After {n} games", count)
    items = [Item(Art("icons/trophy"), icon), Item(words(games, 23, ink, align="left"), label)]
    shown = tally[: max(1, int(room.w / _NARROWEST_CHIP))]
    for total, cell in zip(shown, room._replace(w=min(room.w, 340 * len(shown))).columns(len(shown), 8), strict=True):
        emblem, rest = cell.inset(8, 2).cut_left(44, 8)
        name, figures = rest.cut_top(rest.h * 0.54)
        wins, points = trn("{n} win", "{n} wins", total.wins), trn("{n} point", "{n} points", total.points)
        items += [
            Item(Plate(_fill(tally, total), 16, palette.SAND, 2), cell),
            Item(Art(total.picture), emblem),
            Item(words(total.name, 25, align="left"), name),
            Item(words(tr("{wins}, {points}", wins=wins, points=points), 20, palette.SOFT_INK, align="left"), figures),
        ]
    return items


def _fill(tally: list[Standing], total: Standing) -> str:
    return palette.lighter(palette.GOLD, 0.6) if total.wins == tally[0].wins else palette.CREAM


class TallyScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, tally: list[Standing], games: int) -> None:
        super().__init__(shell)
        self._tally, self._games = tally, games

    def compose(self, form: Form) -> None:
        players = self._tally
        count, paged = min(len(players), _PER_PAGE), len(players) > _PER_PAGE
        room = form.page(tr("The tally of the evening"), "trophy", (1040, 316 + count * (_ROW + 8) + paged * 82))
        bar, room = room.cut_bottom(72, GAP)
        button = Box.around(bar.centre, 560, bar.h)
        form.button("picture", button, tr("The picture of the evening"), self._open_picture, icon="star")
        heading, room = room.cut_top(54)
        pager, room = room.cut_bottom(68 * paged, GAP * paged)
        for title, cell in zip(_HEADINGS, _columns(heading)[1], strict=True):
            form.text(title, cell, 27, palette.SOFT_INK, align="centre")
        for index, row in zip(form.paged("page", pager, len(players), _PER_PAGE), room.rows(count, 8), strict=False):
            total, (name, cells) = players[index], _columns(row)
            form.card(row, _fill(self._tally, total))
            emblem, name = name.cut_left(54, 16)
            form.icon(total.picture, emblem)
            form.text(total.name, name, 32)
            for figure, cell in zip((total.games, total.wins, total.points), cells, strict=True):
                form.text(figure, cell, 34, align="centre")
        form.default = "back"

    def _open_picture(self) -> None:
        self.shell.stack.push(KeepsakeScene(self.shell, self._tally, self._games))


def _columns(row: Box) -> tuple[Box, list[Box]]:
    name, figures = row.inset(20, 6).cut_left(row.w * 0.46)
    return name, figures.columns(len(_HEADINGS))
