"""The sheets on which the players at a tabletop choose where they sit."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.core.header import Seat
from game.core.text import tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, shown, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.layout import Layout
from game.ui.table.prompts import Button
from game.ui.table.seating import Seating
from game.ui.table.tabletop import PATTERNS
from game.window.render import wrapping
from game.window.table.widgets import draw_button, draw_row, open_sheet


def seating_sheets(
    seating: Seating, layout: Layout, seats: Sequence[Seat], order_is_fixed: bool, done: Callable[[], None]
) -> list[Panel]:
    panels = []
    out_of_order = order_is_fixed and seating.clockwise(seats) != list(range(len(seats)))
    for desk, sitter in enumerate(seats):
        panels += open_sheet(("seating", desk), layout.stations[desk], None)
        sketch = panels[-1].sketch
        sketch.modal = desk == 0
        head, room = sketch.box.inset(24, 20).cut_top(76, 4)
        title = tr("{name} sits here", name=sitter.name)
        if sitter.colour in seating.elsewhere:
            title = tr("{name} plays on the LAN", name=sitter.name)
        width = min(head.w, wrapping.width_of(shown(title), 44) + 100)
        emblem, head = Box.around(head.centre, width, head.h).cut_left(76, 12)
        sketch.add(Art(palette.emblem(sitter.colour)), emblem)
        sketch.add(words(title, 44, align="left"), head)
        bar, room = room.cut_bottom(72, 12)
        buttons = [Button(("seating-done", desk), tr("All seated"), "icons/check", done, colour=palette.GREEN)]
        if len(PATTERNS[len(seats)]) > 1:
            buttons.append(Button(("other-sides", desk), tr("Use other sides"), "icons/tabletop", seating.next_pattern))
        draw_row(sketch, bar, buttons)
        ask, room = room.cut_top(40, 4)
        others = [seat for seat in seats if seat != sitter and seat.colour not in seating.elsewhere]
        if others:
            advice = tr("Not {name}? Tap your name.", name=sitter.name)
            if out_of_order:
                advice = tr("The order of play stays: {names}", names=tuple(seat.name for seat in seats))
            sketch.add(words(advice, 26, palette.SOFT_INK), ask)
            _draw_names(seating, sketch, room, desk, sitter, others)
    return panels


def _draw_names(seating: Seating, sketch: Sketch, room: Box, desk: int, sitter: Seat, others: Sequence[Seat]) -> None:
    across = min(len(others), 4 if room.w > 700 else 2)
    lines = ceil(len(others) / across)
    room = Box.around(room.centre, min(room.w, 280 * across), min(room.h, 92 * lines))
    for other, box in zip(
        others, (box for row in room.rows(lines, 8) for box in row.columns(across, 10)), strict=False
    ):
        swap, colour = partial(seating.swap, sitter.colour, other.colour), palette.PLAYERS[other.colour]
        button = Button(("sit", desk, other.colour), other.name, palette.emblem(other.colour), swap)
        draw_button(sketch, box, button._replace(colour=palette.darker(colour, 0.2)))
