"""The lobby as the room's display: a large code, and the faces of those who have come, in print for a sofa."""

from collections.abc import Callable

from game.core.text import clauses, tr, trn
from game.registry import rules_for
from game.room.room import Room
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate
from game.ui.room import words
from game.ui.room.lobby import Lobby
from game.ui.room.seats import Row, Status
from game.window.forms import parts
from game.window.forms.form import GAP, Form
from game.window.scenes.room.phones import Invitation
from game.window.scenes.room.scene import RoomScene
from game.window.scenes.room.seats import compose_gifts

_MARGIN = 24
_ACROSS = 3


def compose_welcome(
    scene: RoomScene, form: Form, invitation: Invitation, lobby: Lobby, note: Status | None, set_up: Callable[[], None]
) -> None:
    room, page = scene.table.room, form.box.inset(_MARGIN)
    code, page = page.cut_top(page.h * 0.36, GAP) if form.portrait else page.cut_left(page.w * 0.4, _MARGIN)
    invitation.compose(form, code)
    form.add(Plate(palette.PAPER, 36, palette.DARK_WOOD, 5, 9), page)
    bar, page = page.inset(_MARGIN).cut_bottom(76, GAP)
    game, page = page.cut_top(page.h * 0.2, GAP)
    news, seats = page.cut_bottom(page.h * 0.15, GAP)
    _compose_game(form, game, room, lobby)
    _compose_faces(form, seats, room, lobby)
    if len(room.devices) == 1:
        note = Status("icons/phone", tr("Scan the code. Everything else is done from the phones."), palette.INK)
    note = note or Status("icons/phone", tr("When everybody is here, press Start on a phone."), palette.DARK_GREEN)
    parts.labelled(form, news, note.icon, note.text, 46, note.ink)

    back, bar = bar.cut_left(96, 10)
    help_, here, start = bar.columns(3, 10)
    form.button("back", back, "", scene.back, icon="back", about=tr("Back"))
    invitation.compose_help(form, help_)
    form.button("set-up", here, tr("Set up here"), set_up, icon="settings", size=26)
    for offer in lobby.starts[-1:]:
        scene.offer(form, start, offer, 30)
        form.default = offer.key


def _compose_game(form: Form, box: Box, room: Room, lobby: Lobby) -> None:
    cover, box = box.cut_left(min(box.h * 1.6, box.w * 0.3), _MARGIN)
    title, details = box.cut_top(box.h * 0.54)
    form.add(parts.cover(room.game), cover)
    form.text(rules_for(room.game).title, title, 84)
    for switch in lobby.switches:
        label, time = switch.offers[switch.on].label, switch.times[switch.on]
        label = tr("{rule} (our house rule)", rule=label) if switch.on else label
        line, details = details.cut_bottom(details.h / 2)
        form.text(tr("{rule}: {time}", rule=label, time=time) if time else label, line, 36, palette.SOFT_INK)
    picked = [thing for option in lobby.options for thing in option.things if thing.chosen]
    for thing in reversed(picked):
        place, details = details.cut_right(min(details.h, box.w / 16))
        form.icon(thing.icon or "dice", place)
    starters = [offer.label for seat, offer in enumerate(lobby.first[1:]) if offer.chosen and not room.is_open(seat)]
    facts = [tr("{name} starts", name=name) for name in starters] if room.first else [tr("A random player starts")]
    if room.timer.seconds:
        facts.append(tr("Turn timer: {time}", time=words.duration(room.timer.seconds)))
    if facts:
        form.text(clauses(facts), details, 36, palette.SOFT_INK)


def _compose_faces(form: Form, box: Box, room: Room, lobby: Lobby) -> None:
    """The seats, and in the cell after them those who have none."""
    count = len(lobby.seats) + bool(lobby.watchers)
    across = count if count <= _ACROSS else 2 if count == 4 else _ACROSS
    height = min(box.h, box.w / across * 1.3)  # of a single row
    cells = Box.around(box.centre, box.w, height).columns(across, GAP) if count <= _ACROSS else box.grid(2, across, GAP)
    for seat, (row, cell) in enumerate(zip(lobby.seats, cells, strict=False)):
        _compose_seat(form, cell, row, _remark(room, seat, row))
    if lobby.watchers:
        form.card(cell := cells[count - 1])
        caption, faces = cell.inset(12).cut_bottom(56)
        form.text(trn("{n} without a seat", "{n} without a seat", len(lobby.watchers)), caption, 36, align="centre")
        shown = lobby.watchers[:_ACROSS]
        for watcher, place in zip(shown, faces.columns(len(shown)), strict=True):
            form.icon(watcher.picture or "watch", place)


def _remark(room: Room, seat: int, row: Row) -> Status:
    """The evening's wins, unless the seat needs somebody's attention."""
    total = room.tally.of(room.players()[seat])
    if total is None or row.picture is None or room.is_away(seat):
        return row.status
    return Status("icons/trophy", trn("{n} win", "{n} wins", total.wins))


def _compose_seat(form: Form, cell: Box, row: Row, remark: Status) -> None:
    assert row.colour is not None
    paint = palette.PLAYERS[row.colour]
    form.add(Plate(palette.lighter(paint, 0.8), 26, paint, 5) if row.picture else Plate(palette.SAND, 26), cell)
    status, room = cell.inset(12).cut_bottom(42)
    name, face = room.cut_bottom(66)
    if row.head_start:
        gifts, face = face.cut_bottom(min(face.h * 0.45, 96))
        width = min(gifts.w, gifts.h * len(row.head_start.gifts))
        compose_gifts(form, Box.around(gifts.centre, width, gifts.h), row.head_start.gifts)
    face = Box.around(face.centre, min(face.size))
    if row.picture:
        form.add(Art(row.picture), face)
    else:
        form.add(Art("icons/seat"), face.inset(face.w / 6), 0.4)
    form.add(Art(palette.emblem(row.colour)), Box(cell.x + 14, cell.y + 14, 56, 56))
    form.text(row.name, name, 54, palette.INK if row.picture else palette.SOFT_INK, align="centre")
    form.text(remark.text, status, 32, remark.ink, align="centre")
