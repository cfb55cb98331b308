"""Small things that several LAN screens show."""

from collections.abc import Iterator, Sequence

from game.bots.levels import LEVEL_NAMES, face_of
from game.core.table import Table
from game.core.text import Text, tr
from game.tables.lan import LanSeat, LanTable, View
from game.tables.phones import Setup
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate
from game.window.forms.form import GAP, Form

_DOTS = ("red", "blue", "yellow", "green")
_DOT_SECONDS = 0.35


class Dots:
    """A row of emblems that hop in turn while something is awaited."""

    def __init__(self) -> None:
        self._age = 0.0

    @property
    def _lit(self) -> int:
        return int(self._age / _DOT_SECONDS) % len(_DOTS)

    def update(self, seconds: float) -> bool:
        """Whether they look different."""
        before = self._lit
        self._age += seconds
        return self._lit != before

    def compose(self, form: Form, box: Box) -> None:
        side = box.h * 0.8
        row = Box.around(box.centre, len(_DOTS) * side * 1.3, box.h)
        for index, (colour, cell) in enumerate(zip(_DOTS, row.columns(len(_DOTS)), strict=True)):
            lit = index == self._lit
            place = Box.around(cell.centre, side).moved(0, box.h * (-0.1 if lit else 0.1))
            form.add(Art(palette.emblem(colour)), place, 1 if lit else 0.45)


def labelled(form: Form, box: Box, icon: str, text: Text | str, size: float = 26, colour: str = palette.INK) -> None:
    side = min(box.h, size * 1.6)
    place, rest = box.cut_left(side, 10)
    form.icon(icon, Box.around(place.centre, side))
    form.text(text, rest, size, colour)


def seats_at(place: Table | Setup) -> tuple[LanSeat, ...]:
    """Off the LAN, every person's seat is this computer's."""
    if isinstance(place, LanTable):
        return place.view.seats
    seats = place.seats if isinstance(place, Setup) else place.log.header.seats
    return tuple(LanSeat(each.name, each.colour, each.kind * each.is_bot, mine=not each.is_bot) for each in seats)


def seat_row(form: Form, row: Box, colour: str, marked: bool = False) -> Box:
    """A row in a player's colour, with their emblem. Gives the rest of it."""
    paint, side = palette.PLAYERS[colour], min(68, row.h - 12)
    form.add(Plate(palette.lighter(paint, 0.84), 22, paint, 5 if marked else 2), row)
    emblem, room = Box.around(row.centre, row.w - 24, side).cut_left(68, GAP)
    form.icon(palette.emblem(colour), emblem)
    return room


def watcher_cards(form: Form, room: Box, names: Sequence[str], across: int) -> Iterator[tuple[int, Box]]:
    """One page of those who watch. Gives each one's number, and the room on their card for a button."""
    head, room = room.cut_top(min(60, room.h / 2), 8)
    pager, head = head.cut_right(440, GAP)
    labelled(form, head, "watch", tr("Watching"), 28)
    cells = room._replace(h=min(room.h, 84)).columns(across, 8)
    for index, cell in zip(form.paged("spectators", pager, len(names), across), cells, strict=False):
        form.card(cell)
        button, place = cell.inset(16, 7).cut_right(68, 6)
        form.text(names[index], place, 27)
        yield index, button


def seat_name(seat: LanSeat) -> Text | str:
    return seat.name or tr("Open seat")


def seat_status(seat: LanSeat, view: View) -> tuple[str, Text, str]:
    """An icon, a few words and their colour."""
    if seat.bot:
        return face_of(seat.bot), tr("Bot: {level}", level=LEVEL_NAMES[seat.bot]), palette.SOFT_INK
    if seat.stand_in:
        return "bot", tr("A bot stands in"), palette.RED
    if seat.open:
        return "seat", tr("Free"), palette.SOFT_INK
    if seat.away:
        return "away", tr("Away"), palette.RED
    if seat.hosts:
        return "crown", tr("Host"), palette.INK
    check, human = ("warning", "warning") if seat.firewalled else ("check", "human")
    if view.started or view.resumed:
        return (human, tr("You"), palette.INK) if seat.mine else (check, tr("Connected"), palette.DARK_GREEN)
    return (check, tr("Ready"), palette.DARK_GREEN) if seat.ready else (human, tr("Not ready"), palette.SOFT_INK)


def compose_invitation(form: Form, box: Box, view: View) -> None:
    """What a friend needs in order to join."""
    form.add(Plate(palette.DARK_WOOD, 22), box)
    room = box.inset(22, 8)
    if view.code:
        place, room = room.cut_right(room.w * 0.3, GAP)
        _compose_fact(form, place, "lock", tr("Table code"), view.code)
    if not view.hosting:
        _compose_fact(form, room, "crown", tr("Hosted by"), view.host)
        return
    if others := view.addresses[1:4]:
        place, room = room.cut_right(room.w * 0.36, GAP)
        for address, line in zip(others, place.rows(3)[3 - len(others) :], strict=True):
            form.text(tr("or {address}", address=address), line, 22, palette.SAND, bold=False)
    if view.addresses:
        _compose_fact(form, room, "lan", tr("This table's address"), view.addresses[0])
    else:
        _compose_fact(form, room, "warning", tr("This table's address"), tr("This computer is on no network"))


def _compose_fact(form: Form, box: Box, icon: str, caption: Text, value: Text | str) -> None:
    place, box = box.cut_left(60, GAP)
    form.icon(icon, Box.around(place.centre, 60))
    top, below = box.cut_top(box.h * 0.4)
    form.text(caption, top, 22, palette.SAND)
    form.text(value, below, 38, palette.CREAM)
