"""Paints the room's seats, those who have none, and what a friend needs in order to join."""

from collections.abc import Sequence

from game.core.options import Gift
from game.core.text import Text, tr
from game.room.commands import Recolour
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate
from game.ui.room import words
from game.ui.room.offers import Offer
from game.ui.room.seats import Row
from game.window.forms.form import GAP, Form
from game.window.forms.parts import COLOUR_NAMES, labelled
from game.window.scenes.room.scene import RoomScene

SEAT = 92  # the most height that a row takes
_WIDE_OFFER = 220
_LEAST_NAME = 250
_GIFT = 60
_LEAST_OFFER = 160
_LEAST_NAME_BY_GIFTS = 170
_TWO_LINES = 60  # the least height for a status below the name


def compose_seats(scene: RoomScene, form: Form, rows: Sequence[Row], boxes: Sequence[Box]) -> None:
    gifts = _GIFT * max((len(row.head_start.gifts) for row in rows if row.head_start), default=0)
    for number, (row, box) in enumerate(zip(rows, boxes, strict=False)):
        assert row.colour is not None
        paint = palette.PLAYERS[row.colour]
        plate = Plate(
            palette.lighter(paint, 0.84), 22, paint, 5 if row.mine and len(scene.table.room.devices) > 1 else 2
        )
        form.add(plate if row.picture else Plate(palette.SAND, 22, opacity=0.6), box)
        room = box.inset(12, 7)
        emblem, room = room.cut_left(room.h, 8)
        recolour = Offer(
            ("colour", number),
            tr("{colour}. Press for another colour.", colour=COLOUR_NAMES[row.colour]),
            palette.emblem(row.colour),
            Recolour(number),
            weight="minor",
        )
        if scene.viewpoint.allowed(recolour):
            scene.offer(form, emblem, recolour, 36, "quiet")
        else:
            form.add(Art(palette.emblem(row.colour)), emblem.inset(6))
        _compose_row(scene, form, room, row, gifts)


def compose_watchers(scene: RoomScene, form: Form, room: Box, rows: Sequence[Row]) -> None:
    """One page of them."""
    head, room = room.cut_top(60, 8)
    pager, head = head.cut_right(440, GAP)
    labelled(form, head, "watch", tr("Without a seat"), 28)
    count = max(1, int((room.h + 8) // (SEAT - 4)))
    boxes = room._replace(h=min(room.h, count * (SEAT - 4) - 8)).rows(count, 8)
    for index, box in zip(form.paged("watchers", pager, len(rows), count), boxes, strict=False):
        form.card(box)
        _compose_row(scene, form, box.inset(12, 7), rows[index])


def _compose_row(scene: RoomScene, form: Form, room: Box, row: Row, gifts: float = 0) -> None:
    """`gifts` is the width that the largest head start would like, so that all rows keep their buttons in line."""
    picture, room = room.cut_left(room.h, 12)
    form.add(Art(row.picture or "icons/seat"), picture if row.picture else picture.inset(10), 1 if row.picture else 0.5)
    minor = sum(offer.weight == "minor" for offer in row.offers)
    spare = room.w - _LEAST_NAME - (room.h + 8) * minor
    wide = min(_WIDE_OFFER * form.text_scale, spare / max(1, len(row.offers) - minor) - 8)
    if gifts:
        wide = min(wide, max(_LEAST_OFFER, (spare - gifts) / max(1, len(row.offers) - minor) - 8))
    cells = []
    for offer in reversed(row.offers):
        cell, room = room.cut_right(room.h if offer.weight == "minor" else wide, 8)
        cells.append(cell)
    for offer, cell in zip(row.offers, reversed(cells), strict=True):
        scene.offer(form, cell, offer, 25)
    if row.head_start:
        fits = room.w - gifts >= _LEAST_NAME_BY_GIFTS
        shown = row.head_start.gifts if fits else [Gift("icons/scales", row.head_start.steps, row.head_start.words)]
        place, room = room.cut_right(_GIFT * len(shown), 6)
        compose_gifts(form, place, shown)
    low = room.h < _TWO_LINES
    name, status = room.cut_left(room.w * 0.55, 8) if low else room.inset(0, -3).cut_top(room.h * 0.62)
    form.text(row.name, name, 32, palette.INK if row.picture else palette.SOFT_INK)
    form.text(row.status.text, status, 22, row.status.ink, bold=False)


def compose_gifts(form: Form, box: Box, gifts: Sequence[Gift]) -> None:
    """Each picture with its amount on its corner, from the right of the box."""
    side = min(box.h, box.w / len(gifts))
    for gift in reversed(gifts):
        cell, box = box.cut_right(side)
        cell = Box.around(cell.centre, side)
        form.add(Art(gift.picture), cell.inset(side * 0.1).moved(-side * 0.05, -side * 0.08))
        tag = Box(cell.x + side * 0.3, cell.y + side * 0.56, side * 0.68, side * 0.44)
        form.add(Plate(palette.DARK_GREEN, tag.h / 2), tag)
        form.text(f"+{gift.amount}", tag, tag.h * 0.8, palette.CREAM, align="centre")


def compose_invitation(scene: RoomScene, form: Form, box: Box) -> None:
    table, link = scene.table, scene.table.link
    form.add(Plate(palette.DARK_WOOD, 22), box)
    room = box.inset(22, 6)
    if link.code:
        place, room = room.cut_right(room.w * 0.3, GAP)
        _compose_fact(form, place, "lock", tr("Table code"), link.code)
    if table.room.host != table.device:
        _compose_fact(form, room, "crown", tr("Hosted by"), words.device_called(table.room, table.room.host))
        return
    if others := link.addresses[1:4]:
        place, room = room.cut_right(room.w * 0.36, GAP)
        for address, line in zip(others, place.rows(3)[3 - len(others) :], strict=True):
            form.text(tr("or {address}", address=address), line, 22, palette.SAND, bold=False)
    if link.addresses:
        _compose_fact(form, room, "lan", tr("This table's address"), link.addresses[0])
    else:
        _compose_fact(form, room, "warning", tr("This table's address"), tr("This computer is on no network"))


def _compose_fact(form: Form, box: Box, icon: str, caption: Text, value: Text | str) -> None:
    place, box = box.cut_left(60, GAP)
    form.icon(icon, Box.around(place.centre, 60))
    top, below = box.cut_top(box.h * 0.4)
    form.text(caption, top, 22, palette.SAND)
    form.text(value, below, 36, palette.CREAM)
