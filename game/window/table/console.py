"""The bar that says whose turn it is and what they must do, with the buttons for doing it."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.catalogue import language
from game.ui import palette
from game.ui.buttons import CARD, blank_card, draw_button
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Art, Item, shown, words
from game.ui.canvas.sketch import Sketch
from game.ui.table.layout import WIDE_CONSOLE
from game.ui.table.prompts import Button, Prompt, Remark
from game.window.render import wrapping
from game.window.table.widgets import draw_row, row_width

_REMARK_SIZE = 23
_TWO_ROWS = 200  # Only the largest text makes a wide console this tall.


def draw_console(size: Size, prompt: Prompt, tools: Sequence[Button] = ()) -> Sketch:
    """Most consoles look the same from one move to the next, so only their buttons' actions are made anew."""
    actions = {button.key: button.action for button in (*prompt.buttons, *tools)}
    drawn = _drawn(size, prompt._replace(buttons=_idle(prompt.buttons)), _idle(tools), language())
    sketch = Sketch(size)
    sketch.items = list(drawn.items)
    sketch.spots = {key: spot._replace(action=actions[key]) for key, spot in drawn.spots.items()}
    return sketch


def _idle(buttons: Sequence[Button]) -> tuple[Button, ...]:
    return tuple(button._replace(action=None) for button in buttons)


@lru_cache(maxsize=64)
def _drawn(size: Size, prompt: Prompt, tools: Sequence[Button], _language: str) -> Sketch:
    border = palette.darker(palette.PLAYERS[prompt.colour], 0.15) if prompt.colour and prompt.urgent else None
    plate = CARD._replace(fill=palette.CREAM, border=border, border_width=5) if border else CARD
    sketch, room = blank_card(size, 10, 7, plate)
    if size[0] >= WIDE_CONSOLE and size[1] >= _TWO_ROWS and len(prompt.buttons) > 2:
        bar, above = room.cut_bottom(room.h * 0.5, 2)
        _draw_words(sketch, above, prompt)
        draw_row(sketch, _draw_tools(sketch, bar, tools), prompt.buttons, stretch=1.6)
        return sketch
    if size[0] >= WIDE_CONSOLE:
        bar = Box.around(room.centre, room.w, min(room.h - 6, 84))
        bar = _draw_tools(sketch, bar, tools)
        buttons, text = bar.cut_right(min(row_width(prompt.buttons, bar.h), bar.w * 0.64), 10)
        _draw_words(sketch, Box(text.x, room.y, text.w, room.h), prompt)
    else:
        bar, above = room.cut_bottom(min(80, room.h * 0.58), 2)
        buttons = _draw_tools(sketch, bar, tools)
        if prompt.buttons or not prompt.remark:
            _draw_words(sketch, above, prompt)
        else:
            _draw_words(sketch, above, prompt._replace(remark=None))
            _draw_remark(sketch, buttons.cut_left(6 if prompt.remark.icon else above.h + 12)[1], prompt.remark)
    draw_row(sketch, buttons, prompt.buttons, 1 if size[0] >= WIDE_CONSOLE else 0)
    return sketch


def _draw_tools(sketch: Sketch, bar: Box, tools: Sequence[Button]) -> Box:
    """Gives the room that is left."""
    for tool in reversed(tools):
        box, bar = bar.cut_right(min(bar.h, 64), 6)
        draw_button(sketch, box, tool, icon_only=True)
    return bar


def _draw_words(sketch: Sketch, box: Box, prompt: Prompt) -> None:
    if prompt.colour:
        side = min(box.h, 68)
        place, box = box.cut_left(side + 4, 8)
        place = Box.around(place.centre, side)
        sketch.items.append(prompt.face.at(place) if prompt.face else Item(Art(palette.emblem(prompt.colour)), place))
    if prompt.remark:
        width = wrapping.width_of(shown(prompt.remark.text), _REMARK_SIZE) + 42
        if box.h >= 70 and width < 2 * box.w:
            place, box = box.cut_bottom(box.h * (0.63 if width > box.w else 0.5))
        elif width < max(box.w / 3, box.w - wrapping.width_of(shown(prompt.title), 25)):
            place, box = box.cut_right(width, 8)
        else:  # There is room for only one of them, and the remark is the newer.
            _draw_remark(sketch, box, prompt.remark)
            return
        _draw_remark(sketch, place, prompt.remark)
    sketch.add(words(prompt.title, 30 if box.w > 700 else 25, align="left"), box)


def _draw_remark(sketch: Sketch, box: Box, remark: Remark) -> None:
    if remark.icon:
        place, box = box.cut_left(32, 6)
        sketch.add(Art(remark.icon), Box.around(place.centre, 32))
    sketch.add(words(remark.text, _REMARK_SIZE, remark.colour, align="left"), box)
