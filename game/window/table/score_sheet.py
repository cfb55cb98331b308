"""Draws the results."""

from collections.abc import Sequence
from contextlib import suppress

import pygame

from game.core.text import Text, tr
from game.solo.codes import READ_ALOUD
from game.ui import palette
from game.ui.canvas.effects import Burst, Place
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.life.finale import CONFETTI
from game.ui.table.layout import Layout
from game.ui.table.prompts import Button, desk_key
from game.ui.table.results import Results
from game.window.table.widgets import draw_row, open_sheet

_ROW = 48
_PRAISE = 132
_CODE = 40
_OWN_SHARE = 0.54  # of a tabletop's sheet, beside the ranking
_STRIPE = Plate(palette.SAND, 10, opacity=0.5)
_WINNING = Plate(palette.GOLD, 20, opacity=0.45)


def confetti(results: Results, layout: Layout) -> list[Burst]:
    bursts = []
    for desk in results.winners if layout.tabletop else [None]:
        width = layout.stations[desk].size[0] if layout.tabletop else _flat_size(results)[0]
        for index, share in enumerate((0.5, 0.15, 0.85, 0.3, 0.7)):
            place = Place(("results", desk), Box.around((width * share, 70), 10))
            bursts.append(Burst(place, CONFETTI, index * 0.3, 1.4, 18, 260))
    return bursts


def score_sheet(results: Results, desk: int | None, station: Frame, buttons: Sequence[Button]) -> list[Panel]:
    panels = open_sheet(("results", desk), station, _flat_size(results) if desk is None else None)
    sketch = panels[-1].sketch
    roomy = desk is None
    bar, room = sketch.box.inset(28 if roomy else 16, 22 if roomy else 12).cut_bottom(78 if roomy else 58, 8)
    draw_row(sketch, bar, buttons)
    head, room = room.cut_top(96 if roomy else 50, 16 if roomy else 4)
    if desk is not None:
        owner, head = head.cut_left(head.w * _OWN_SHARE, 14)
        _draw_owner(results, sketch, owner, desk)
    draw_headline(results, sketch, head, roomy)
    if results.code:
        line, room = room.cut_bottom(_CODE if roomy else 28)
        _draw_code(results, sketch, line, desk)
    if results.tie_break:
        note, room = room.cut_bottom(44 if roomy else 28, 2)
        sketch.add(words(results.tie_break, 26, palette.SOFT_INK), note)
    if desk is None:
        _draw_table(results, sketch, room)
    else:
        own, ranking = room.cut_left(room.w * _OWN_SHARE, 14)
        praise, ranking = ranking.cut_bottom(48, 2)
        sketch.add(words(results.praise[desk].text, 22, palette.DARK_GREEN), praise)
        _draw_items(results, sketch, own, [desk], 56)
        _draw_ranking(results, sketch, ranking, desk)
    return panels


def code_line(code: str) -> Text:
    """One that is too long to read aloud is shown whole only in the list of games."""
    return tr("Deal code: {code}", code=code) if len(code) <= READ_ALOUD else tr("Copy this deal's code")


def copy_code(code: str) -> bool:
    with suppress(pygame.error):  # There may be no clipboard.
        pygame.scrap.put_text(code)
        return True
    return False


def _draw_code(results: Results, sketch: Sketch, box: Box, desk: int | None) -> None:
    def copy() -> None:
        results.copied = copy_code(results.code)

    line = tr("The code is copied") if results.copied else code_line(results.code)
    sketch.add(words(line, 24, palette.SOFT_INK), box)
    about = tr("Whoever types it under Journeys gets this deal. Press to copy it.")
    sketch.spot(desk_key("code", desk), box, about, action=copy)


def _flat_size(results: Results) -> tuple[float, float]:
    height = 452 + _PRAISE + _ROW * (results.lines + bool(results.wins)) + 46 * bool(results.tie_break)
    return max(1120, 470 + 180 * len(results.seats)), height + _CODE * bool(results.code)


def draw_headline(results: Results, sketch: Sketch, box: Box, roomy: bool) -> None:
    colour = palette.PLAYERS[results.seats[results.winners[0]].colour] if len(results.winners) == 1 else palette.WOOD
    dark, side = palette.darker(colour, 0.55), box.h * (1.9 if roomy else 1)
    sketch.add(Plate(palette.darker(colour, 0.1), box.h / 3, dark, lip=box.h / 16), box)
    text = box.inset(side + 8, 4).moved(0, -box.h / 24)
    sketch.add(words(results.headline, box.h * 0.58, palette.CREAM, outline=dark), text)
    for mascot, x in zip(results.mascots, (box.x + 6, box.right - side - 6), strict=True):
        sketch.add(Art(mascot), Box(x, box.bottom - side, side, side))


def _draw_owner(results: Results, sketch: Sketch, box: Box, number: int) -> None:
    seat = results.seats[number]
    sketch.add(Plate(palette.darker(palette.PLAYERS[seat.colour], 0.35), box.h / 2), box)
    emblem, rest = box.cut_left(box.h, 6)
    total, name = rest.cut_right(64)
    sketch.items.append(results.faces[number].at(emblem))
    sketch.add(words(tr("{name}'s points", name=seat.name), 26, palette.CREAM, align="left"), name.inset(0, 3))
    sketch.add(words(results.total(number), 32, palette.CREAM), total)


def _draw_table(results: Results, sketch: Sketch, room: Box) -> None:
    count, width = len(results.seats), min(220, (room.w - 400) / len(results.seats))
    praise, room = room.cut_bottom(_PRAISE - 6, 6)
    cells, label = praise.cut_right(width * count)
    sketch.add(_STRIPE, praise)
    sketch.add(words(tr("Highlights"), 26, align="left"), label.inset(22, 0))
    for (text, icon, _), cell in zip(results.praise, cells.columns(count), strict=True):
        picture, caption = cell.inset(4, 4).cut_top(38)
        sketch.add(Art(icon), picture)
        sketch.add(words(text, 22, palette.DARK_GREEN), caption)
    if results.wins:
        evening, room = room.cut_bottom(_ROW - 4, 4)
        cells, label = evening.cut_right(width * count)
        sketch.add(words(tr("Wins this evening"), 26, align="left"), label.inset(22, 0))
        for wins, cell in zip(results.wins, cells.columns(count), strict=True):
            _draw_wins(sketch, Box.around(cell.centre, 84, 42), wins, palette.INK)
    head, room = room.cut_top(108, 4)
    foot, room = room.cut_bottom(80, 6)
    columns = Box(head.x, head.y - 4, head.w, foot.bottom - head.y + 4).cut_right(width * count)[0].columns(count)
    for number in results.winners:
        sketch.add(_WINNING, columns[number].inset(6, 0))
    _draw_items(results, sketch, room, range(count), width)
    sketch.add(Plate(palette.DARK_WOOD), foot)
    sketch.add(words(tr("Total"), 34, palette.CREAM, align="left"), foot.cut_left(300)[0].inset(22, 0))
    heads, feet = (box.cut_right(width * count)[0].columns(count) for box in (head, foot))
    for number, (seat, top, bottom) in enumerate(zip(results.seats, heads, feet, strict=True)):
        emblem, name = top.cut_top(64)
        won = number in results.winners
        sketch.items.append(results.faces[number].at(emblem.inset(-6)))
        sketch.add(words(seat.name, 28), name.inset(4, 0))
        sketch.add(words(results.total(number), 46, palette.GOLD if won else palette.CREAM), bottom)
        if won:
            sketch.add(Art("icons/crown", 20), Box.around((emblem.centre[0] + 30, emblem.y + 6), 50))


def _draw_wins(sketch: Sketch, box: Box, wins: int, ink: str) -> None:
    trophy, figure = box.columns(2)
    sketch.add(Art("icons/trophy"), trophy, 1 if wins else 0.35)
    sketch.add(words(wins, box.h * 0.7, ink), figure)


def _draw_items(results: Results, sketch: Sketch, room: Box, seats: Sequence[int], width: float) -> None:
    for line, row in enumerate(room.rows(results.lines)):
        if line % 2 == 0:
            sketch.add(_STRIPE, row)
        item = results.items[0][line]
        cells, label = row.cut_right(width * len(seats))
        icon, label = label.inset(6, 1).cut_left(min(row.h, 48), 8)
        sketch.add(Art(item.icon), icon)
        sketch.add(words(item.label, 26, align="left", bold=False), label)
        for seat, cell in zip(seats, cells.columns(len(seats)), strict=True):
            points = results.items[seat][line].points
            sketch.add(words(points, 30, palette.RED if points < 0 else palette.INK), cell)


def _draw_ranking(results: Results, sketch: Sketch, room: Box, reader: int) -> None:
    order = results.ranking()
    rows = room._replace(h=min(room.h, 62 * len(order))).rows(len(order), 4)
    for number, row in zip(order, rows, strict=True):
        seat, won = results.seats[number], number in results.winners
        fill = palette.darker(palette.PLAYERS[seat.colour], 0.35) if number == reader else palette.DARK_WOOD
        sketch.add(Plate(fill, row.h / 2, palette.GOLD if number == reader else None), row)
        emblem, rest = row.cut_left(row.h, 6)
        total, name = rest.cut_right(64)
        if results.wins:
            wins, name = name.cut_right(52)
            _draw_wins(sketch, Box.around(wins.centre, wins.w, min(30, row.h)), results.wins[number], palette.CREAM)
        sketch.items.append(results.faces[number].at(emblem))
        if won:
            sketch.add(Art("icons/crown", 20), Box.around((emblem.right - 6, emblem.y + 6), row.h * 0.6))
        sketch.add(words(seat.name, 24, palette.CREAM, align="left"), name.inset(0, 3))
        sketch.add(words(results.total(number), 30, palette.GOLD if won else palette.CREAM), total)
