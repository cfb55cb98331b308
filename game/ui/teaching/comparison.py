"""How the other line of a comparison ends, in view beside the line that is playing."""

from collections.abc import Mapping, Sequence

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Group, Item, Plate, words
from game.ui.canvas.sketch import Key, Panel, Sketch
from game.ui.table.board import SHARED
from game.ui.table.layout import BESIDE, HEADING, PLAYING, Layout

_MARGIN = 12  # of a board, into which its pictures may reach


def panels_beside(layout: Layout, seat: int, playing: Text, other: Text, boards: Sequence[Panel]) -> list[Panel]:
    """A whole second table where the layout has made room for one. Otherwise it lies over the last rival's board."""
    frames = layout.frames
    names = [panel.name for panel in boards if not isinstance(panel.name, tuple)]
    if PLAYING not in frames:
        rival, turn = (seat - 1) % (len(names) - 1), frames[seat].turn
        frame = layout.stations.get(rival, frames[rival])
        # Turned sideways to face the player, it would have no room for a board.
        frame = frame if (turn - frame.turn) % 2 else frame._replace(turn=turn)
        return [Panel(BESIDE, frame, in_small(frame.size, seat, other, boards))]
    left, places = frames[PLAYING], {}
    for name in names:
        frame = frames[name]
        places[name] = Box.around(left.unpoint(frame.centre), *(side * frame.scale / left.scale for side in frame.size))
    heading = Sketch(left.size)
    _draw_heading(heading, playing, palette.GREEN)
    return [Panel(PLAYING, left, heading), Panel(BESIDE, frames[BESIDE], _card(left.size, other, boards, places, 0.4))]


def in_small(size: Size, seat: int, label: Text, boards: Sequence[Panel]) -> Sketch:
    """Only the player's own board and the shared one, in a row or a column."""
    room = Box(0, 0, *size).cut_top(HEADING)[1].inset(6)
    own, shared = (panel.frame.size for panel in boards if panel.name in (seat, SHARED))
    across = min(room.w / (own[0] + shared[0]), room.h / max(own[1], shared[1]))
    down = min(room.w / max(own[0], shared[0]), room.h / (own[1] + shared[1]))
    if across >= down:
        first, second = room.cut_left(room.w * own[0] / (own[0] + shared[0]), 6)
    else:
        first, second = room.cut_bottom(room.h * own[1] / (own[1] + shared[1]), 6)
    return _card(size, label, boards, {seat: first.fitted(own), SHARED: second.fitted(shared)}, 1)


def _card(size: Size, label: Text, boards: Sequence[Panel], places: Mapping[Key, Box], opacity: float) -> Sketch:
    card = Sketch(size, solid=True)
    card.add(Plate(palette.SAND, 20, palette.DARK_WOOD, opacity=opacity), card.box)
    for name, frame, sketch in boards:
        if box := places.get(name[1] if isinstance(name, tuple) else name):
            items = tuple(Item(item.look, item.box.moved(_MARGIN, _MARGIN), item.opacity) for item in sketch.items)
            card.add(Group(frame.box.inset(-_MARGIN).size, items), box.inset(-_MARGIN * box.w / frame.size[0]))
    _draw_heading(card, label, palette.WOOD)
    return card


def _draw_heading(sketch: Sketch, label: Text, colour: str) -> None:
    box = Box.around((sketch.box.centre[0], HEADING / 2 + 2), 260, HEADING - 10)
    sketch.add(Plate(palette.darker(colour, 0.25), box.h / 2, palette.CREAM), box)
    sketch.add(words(label, 27, palette.CREAM), box.inset(12, 2))
