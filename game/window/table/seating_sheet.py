"""The sheets on which the players at a tabletop choose where they sit."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.core.catalogue import LANGUAGES
from game.core.header import Seat
from game.core.text import tr
from game.ui import palette
from game.ui.buttons import draw_button
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.room.viewer import GameViewer
from game.ui.table.prompts import Button
from game.window.table.widgets import draw_row, open_sheet

_MOVES = (
    (1, tr("Left edge"), "icons/back"),
    (2, tr("Far edge"), "icons/swap"),
    (3, tr("Right edge"), "icons/next"),
)


def seating_sheet(
    viewer: GameViewer, desk: int, done: Callable[[], None], next_language: Callable[[], None]
) -> list[Panel]:
    seating, seats, fixed = viewer.seating, viewer.table.log.header.seats, viewer.table.order_is_fixed
    sitter, panels = seats[desk], open_sheet(("seating", desk), viewer.view.layout.stations[desk], None)
    sketch = panels[-1].sketch
    sketch.modal = desk == 0
    head, room = sketch.box.inset(24, 18).cut_top(68, 4)
    if viewer.controls(desk):
        place, head = head.cut_right(min(210, head.w * 0.36), 10)
        spoken = LANGUAGES[viewer.own(desk).language]
        draw_button(sketch, place.inset(0, 3), Button(("language", desk), spoken, "icons/language", next_language))
    title = tr("{name} sits here", name=sitter.name)
    if sitter.colour in seating.elsewhere:
        title = tr("{name} plays on the LAN", name=sitter.name)
    emblem, head = head.cut_left(68, 12)
    sketch.items.append(viewer.still_face(sitter).at(emblem))
    sketch.add(words(title, 42, align="left"), head)
    bar, room = room.cut_bottom(68, 10)
    buttons = [Button(("seating-done", desk), tr("All seated"), "icons/check", done, colour=palette.GREEN)]
    if not fixed:
        start = Button(("starts", desk), tr("Start here"), "icons/first", partial(seating.let_start, sitter.colour))
        first = seating.clockwise(seats)[0] == desk
        buttons.append(start._replace(label=tr("Starts"), icon="icons/crown", colour=palette.AMBER) if first else start)
    draw_row(sketch, bar, buttons)
    bar, room = room.cut_bottom(62, 8)
    for (quarters, label, icon), box in zip(_MOVES, bar.columns(len(_MOVES), 8), strict=True):
        move = partial(seating.move, sitter.colour, quarters) if seating.can_move(sitter.colour, quarters) else None
        full = None if move else tr("That edge is full.")
        draw_button(sketch, box, Button(("edge", desk, quarters), label, icon, move, move is not None, full))
    ask, room = room.cut_top(38, 2)
    if others := [seat for seat in seats if seat != sitter and seat.colour not in seating.elsewhere]:
        advice = tr("Not {name}? Tap your name.", name=sitter.name)
        if fixed and seating.clockwise(seats) != list(range(len(seats))):
            advice = tr("The order of play stays: {names}", names=tuple(seat.name for seat in seats))
        sketch.add(words(advice, 26, palette.SOFT_INK), ask)
        _draw_names(viewer, sketch, room, desk, sitter, others)
    return panels


def _draw_names(viewer: GameViewer, sketch: Sketch, room: Box, desk: int, sitter: Seat, others: Sequence[Seat]) -> None:
    across = min(len(others), 4 if room.w > 700 else 2)
    lines = ceil(len(others) / across)
    room = Box.around(room.centre, min(room.w, 280 * across), min(room.h, 92 * lines))
    cells = [cell for row in room.rows(lines, 8) for cell in row.columns(across, 10)]
    for other, box in zip(others, cells, strict=False):
        swap, colour = partial(viewer.seating.swap, sitter.colour, other.colour), palette.PLAYERS[other.colour]
        button = Button(("sit", desk, other.colour), other.name, viewer.still_face(other).picture, swap)
        draw_button(sketch, box, button._replace(colour=palette.darker(colour, 0.2)))
