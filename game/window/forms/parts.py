"""Groups of controls that several screens share."""

from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from game.core.header import Aids
from game.core.text import Text, tr
from game.registry import GAMES, rules_for
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, words
from game.ui.room.settings import aids_of
from game.window.forms.form import Form
from game.window.forms.widgets import Style
from game.window.shell.shell import Shell

COLOUR_NAMES = {
    "red": tr("Red heart"),
    "blue": tr("Blue drop"),
    "yellow": tr("Yellow sun"),
    "green": tr("Green leaf"),
    "purple": tr("Purple moon"),
}
_TITLE_HEIGHT = 62


def cover(game: str) -> Art:
    return Art(f"scenery/cover-{game}")


def labelled(form: Form, box: Box, icon: str, text: Text | str, size: float = 26, colour: str = palette.INK) -> None:
    side = min(box.h, size * 1.6)
    place, rest = box.cut_left(side, 10)
    form.icon(icon, Box.around(place.centre, side))
    form.text(text, rest, size, colour)


def compose_empty(form: Form, room: Box, text: Text) -> None:
    x, y = room.centre
    form.icon("jungle/kitten-ginger-asleep", Box.around((x, y - 60), 280))
    form.text(text, Box.around((x, y + 140), room.w, 90), 32, palette.SOFT_INK, align="centre")


def game_cards(form: Form, cells: Sequence[Box], current: str | None, change: Callable[[str], object]) -> None:
    """One cell a game, under the key ("game", its id)."""
    for game, cell in zip(GAMES, cells, strict=True):
        face = partial(_game_face, game, game == current)
        form.button(("game", game), cell, "", partial(change, game), selected=game == current, content=face)


def aid_toggles(
    form: Form,
    cells: Sequence[Box],
    aids: Aids,
    change: Callable[[Aids], object],
    why_not: Text | None = None,
    game: str | None = None,
) -> None:
    """Three cells, under the keys ("aid", its name). Those that mean nothing in the `game` are left out."""

    def switch(name: str, on: bool) -> None:
        change(msgspec.structs.replace(aids, **{name: on}))

    for (name, label, icon, about), cell in zip(aids_of(game), cells, strict=False):
        on = getattr(aids, name)
        form.toggle(("aid", name), cell, label, on, partial(switch, name), icon=icon, about=about, why_not=why_not)


def tabletop_toggle(form: Form, box: Box, shell: Shell, style: Style = "quiet") -> None:
    def switch(on: bool) -> None:
        shell.change_settings(tabletop=on, fullscreen=on)

    about = tr("Lay the screen flat and sit around it: every board faces its player.")
    on = shell.settings.tabletop
    form.toggle("tabletop", box, tr("Tabletop"), on, switch, icon="tabletop", style=style, about=about)


def _game_face(game: str, chosen: bool, face: Box, ink: str) -> list[Item]:
    if face.w > 2 * face.h:  # On a low card, the cover is larger beside the title than above it.
        picture, title = face.inset(10).cut_left(face.w * 0.5, 6)
        check = Box(title.right - 38, title.y, 38, 38)
    else:
        title, picture = face.inset(12).cut_bottom(_TITLE_HEIGHT - 12, 4)
        check, title = Box(title.x + 4, title.y + 4, 42, 42), title.inset(48, 0)
    items = [Item(cover(game), picture), Item(words(rules_for(game).title, min(34, title.w / 6), ink), title)]
    return [*items, Item(Art("icons/check"), check)] if chosen else items
