"""The card of a stage or a deal."""

from functools import partial

from game.core.text import tr
from game.solo.codes import READ_ALOUD
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, Plate, words
from game.ui.solo.briefs import Brief, Row
from game.ui.solo.maps import star_items
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.forms.widgets import Style
from game.window.shell.shell import Shell
from game.window.table.score_sheet import copy_code

_WIDTH, _BUTTON = 820, 104
_HEAD, _STARS, _TEXT, _RIVALS, _CAPTION, _ROW = 132, 126, 118, 124, 52, 72


def height_of(brief: Brief) -> float:
    parts = {_STARS: brief.stars is not None, _TEXT: brief.text, _RIVALS: brief.rivals, _CAPTION: brief.caption}
    return _HEAD + sum(height for height, there in parts.items() if there) + _ROW * len(brief.rows)


def brief_items(box: Box, brief: Brief) -> list[Item]:
    """All but its code and its buttons. If the box is too low, the rows make room."""
    head, room = box.cut_top(_HEAD - 12, 12)
    picture, rest = head.inset(10).cut_left(head.h - 20, 16)
    title, status = rest.cut_right(head.h * 0.6)[1].cut_top(rest.h * 0.6)
    items = [
        Item(Plate(palette.GREEN, 28, palette.darker(palette.GREEN, 0.5), 3, 6), head),
        Item(Plate(palette.CREAM, 22), picture.moved(0, -3)),
        Item(Art(brief.picture), picture.inset(8).moved(0, -3)),
        Item(words(brief.title, 44, palette.CREAM, align="left", outline=palette.DARK_GREEN), title),
        Item(words(brief.status, 27, palette.CREAM, align="left"), status.moved(0, -6)),
    ]
    if brief.stars is not None:
        arch, room = room.cut_top(_STARS)
        items += star_items(arch, brief.stars)
    if brief.text:
        text, room = room.cut_top(_TEXT - 8, 8)
        items.append(Item(words(brief.text, 30, bold=False), text.inset(12, 0)))
    if brief.rivals:
        row, room = room.cut_top(_RIVALS - 8, 8)
        for rival in brief.rivals:
            face, row = row.cut_left(row.h, -8)
            items.append(Item(Art(rival), face))
        bubble = row.cut_left(20)[1].inset(0, 6)
        items.append(Item(Plate(palette.CREAM, 26, palette.WOOD), bubble))
        items.append(Item(words(brief.greeting, 27, align="left"), bubble.inset(22, 8)))
    if brief.caption:
        caption, room = room.cut_top(_CAPTION)
        items.append(Item(words(brief.caption, 26, palette.SOFT_INK), caption))
    for line, place in zip(brief.rows, room.rows(len(brief.rows)), strict=True):
        items += row_items(place.inset(0, 3), line, 28)
    return items


def row_items(box: Box, row: Row, size: float) -> list[Item]:
    fill, border = (palette.lighter(palette.GOLD, 0.55), palette.AMBER) if row.lit else (palette.CREAM, palette.SAND)
    side = min(box.h - 8, size * 2)
    picture, rest = box.inset(8, 4).cut_left(side, 8)
    items = [Item(Plate(fill, 18, border), box), Item(Art(row.picture), picture)]
    if row.star:
        star, rest = rest.cut_right(side * 0.85, 4)
        items.append(Item(Art("icons/star" if row.lit else "icons/no-star"), star))
    if row.figure:
        figure, rest = rest.cut_right(size * 3.2 if row.star else rest.w / 2, 4)
        items.append(Item(words(row.figure, size, palette.DARK_GREEN, align="right"), figure.inset(4, 0)))
    return [*items, Item(words(row.text, size, align="left"), rest)]


def compose_card(scene: FormScene, form: Form, brief: Brief) -> None:
    code_height = (150 if len(brief.code) > READ_ALOUD else 100) * bool(brief.code)
    height = min(form.box.h - 30, height_of(brief) + code_height + _BUTTON + 3 * GAP + 44)
    sheet = Box.around(form.box.centre, _WIDTH, height)
    form.add(Plate(palette.PAPER, 36, palette.DARK_WOOD, 5, 9), sheet)
    bar, room = sheet.inset(24).cut_bottom(_BUTTON + 6, GAP)
    for link, cell in zip(brief.links, bar.moved(0, -6).columns(len(brief.links), GAP), strict=True):
        go, main = partial(scene.shell.go.solo, *link.way), link is brief.links[0]
        style: Style = "primary" if main else "plain"
        form.button(link.way.to, cell, link.label, go, icon=link.icon, style=style, detail=link.detail, size=38)
    if brief.code:
        code, room = room.cut_bottom(code_height, GAP)
        copy = partial(_copy, scene, brief.code)
        form.button("code", code, brief.code, copy, style="quiet", content=partial(_code_face, brief.code))
    form.items += brief_items(room, brief)
    close = Box(sheet.right - 112, sheet.y + 44, 72, 72)
    form.button("back", close, "", scene.back, icon="close", about=tr("Close"))
    form.default = "play"


def _code_face(code: str, face: Box, ink: str) -> list[Item]:
    advice, letters = face.inset(16, 6).cut_bottom(30)
    return [
        Item(words(code, 40, ink), letters),
        Item(words(tr("Its code. Press to copy it."), 23, palette.SOFT_INK), advice),
    ]


def _copy(scene: FormScene, code: str) -> None:
    if copy_code(code):
        scene.tell(tr("The code is copied"))


class CardScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, brief: Brief) -> None:
        super().__init__(shell)
        self.brief = brief

    def compose(self, form: Form) -> None:
        compose_card(self, form, self.brief)
