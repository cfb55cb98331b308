"""On a flat screen: how far the game is, the move log, and the table's own buttons."""

from collections.abc import Callable, Sequence

from game.core.text import tr
from game.ui import palette
from game.ui.buttons import blank_card, draw_buttons
from game.ui.canvas.geometry import Box, Frame, Size
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Sketch
from game.ui.table.prompts import Button
from game.ui.table.view import GameView
from game.ui.table.viewer import Viewer
from game.window.table.log_lines import draw_entries

_TOOL_HEIGHT = 76


def draw_sidebar(size: Size, viewer: Viewer, tools: Sequence[Button], open_log: Callable[[], None]) -> Sketch:
    sketch, room = blank_card(size, 11)
    if size[1] > size[0]:
        head, room = room.cut_top(56, 8)
        rows = [tools] if len(tools) <= 4 else [tools[: len(tools) // 2], tools[len(tools) // 2 :]]
        bar, room = room.cut_bottom(len(rows) * (_TOOL_HEIGHT + 6) - 6, 8)
    else:
        rows = [tools]
        bar, room = room.cut_right(len(tools) * 86, 12)
        bar = Box.around(bar.centre, bar.w, _TOOL_HEIGHT + 8)
        head, room = room.cut_left(190, 12)
    for row, line in zip(rows, bar.rows(len(rows), 6), strict=True):
        draw_buttons(sketch, line, row)
    _draw_status(sketch, head, viewer.view)
    if viewer.table.failing_to_save:
        badge, room = room.cut_top(48, 6) if size[1] > size[0] else room.cut_left(190, 12)
        sketch.add(Plate(palette.CREAM, border=palette.RED), badge)
        place, badge = badge.inset(10, 4).cut_left(36, 4)
        sketch.add(Art("icons/warning"), Box.around(place.centre, 36))
        sketch.add(words(tr("Not saved!"), 24, palette.RED), badge)
    draw_entries(sketch, room, viewer.view.journal.entries, 20, viewer.screen.text_scale)
    sketch.spot("log", room, tr("The move log. Press to read all of it."), action=open_log)
    return sketch


def room_over_log(sidebar: Frame | None) -> Frame | None:
    """The oldest lines of an upright one."""
    if sidebar is None or sidebar.size[0] > sidebar.size[1]:
        return None
    return sidebar.part(sidebar.box.inset(6).cut_top(66)[1])


def _draw_status(sketch: Sketch, box: Box, view: GameView) -> None:
    last_round, status = view.in_last_round, view.board.status(view.playback.settled)
    sketch.add(Plate(palette.RED if last_round else palette.DARK_WOOD), box)
    box = box.inset(10, 4)
    if last_round:
        place, box = box.cut_left(42, 4)
        sketch.add(Art("zoo/end-flag"), Box.around(place.centre, 42))
    sketch.add(words(tr("Last round!") if last_round else status, 26, palette.CREAM), box)
