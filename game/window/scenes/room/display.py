"""The room's display: whose turn it is, what has just happened and the standings, in print for a sofa."""

from game.core.text import tr
from game.ui import palette
from game.ui.buttons import CARD, draw_button
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.layout import SIDEBAR, Furnishing, console
from game.ui.table.viewer import Viewer
from game.window.scenes.room.qr_code import code_look
from game.window.scenes.table import TableScene
from game.window.table.console import draw_console

FOR_THE_ROOM = Furnishing(sidebar_width=300, strip_height=250, console_height=136, narrow_console_height=170)


def display_panels(scene: TableScene, urls: tuple[str, ...]) -> list[Panel]:
    bar, side = (scene.view.layout.frames[name] for name in (console(None), SIDEBAR))
    prompt, banner, sidebar = scene.prompt(None), Sketch(bar.size), Sketch(side.size)
    # Whatever else the prompt has to say, such as a lost connection, matters more.
    if prompt.buttons or not prompt.colour or scene.viewer.stopped:
        banner = draw_console(bar.size, prompt)
    else:
        _draw_banner(banner, scene.viewer)
    _draw_sidebar(sidebar, scene, urls)
    return [Panel(console(None), bar, banner), Panel(SIDEBAR, side, sidebar)]


def _draw_banner(sketch: Sketch, viewer: Viewer) -> None:
    view = viewer.view
    seat = view.log.header.seats[view.seat_on_turn or 0]
    colour = palette.PLAYERS[seat.colour]
    sketch.add(CARD._replace(fill=palette.CREAM), sketch.box)
    turn, room = sketch.box._replace(h=sketch.box.h - 4).inset(10).cut_left(sketch.box.w * 0.36, 22)
    sketch.add(Plate(palette.darker(colour, 0.3), 18, palette.darker(colour, 0.6)), turn)
    emblem, name = turn.inset(12).cut_left(88, 12)
    sketch.add(Art(palette.emblem(seat.colour)), emblem)
    sketch.add(words(tr("{name}'s turn", name=seat.name), 54, palette.CREAM, align="left"), name)
    deed = view.journal.last_deed or view.journal.entries[0]
    news = viewer.news[0] if viewer.news else viewer.bulletin[0].text if viewer.bulletin else None
    latest = view.journal.entries[-1]
    if sequel := news or (None if latest is deed or latest.news else latest.text):
        below, room = room.cut_bottom(room.h * 0.42)
        sketch.add(words(sequel, 34, palette.RED if viewer.news else palette.DARK_GREEN, align="left"), below)
    sketch.add(words(deed.text, 44, align="left"), room)


def _draw_sidebar(sketch: Sketch, scene: TableScene, urls: tuple[str, ...]) -> None:
    view = scene.view
    sketch.add(CARD, sketch.box)
    room = sketch.box._replace(h=sketch.box.h - 4).inset(11)
    if room.h > room.w:
        bar, room = room.cut_bottom(76, 8)
        invitation, room = room.cut_bottom(room.w * 0.8 + 44, 8)
    else:
        bar, room = room.cut_right(330, 12)
        bar = Box.around(bar.centre, bar.w, 84)
        invitation, room = room.cut_right(room.h - 44, 12)
    tools = [tool for tool in scene.tools(None) if tool.key not in ("undo", "hint", "bag", "people")]
    for tool, box in zip(tools, bar.columns(len(tools), 6), strict=True):
        draw_button(sketch, box, tool)
    if urls:
        caption, code = invitation.cut_top(40, 4)
        sketch.add(words(tr("Scan to join"), 28), caption)
        sketch.add(code_look(urls[0]), Box.around(code.centre, min(code.size)))
        sketch.spot("phones", invitation, tr("Join by phone"), action=scene.shell.go.phones)
    head, room = room.cut_top(min(76, room.h / 4), 10)
    state = view.playback.settled
    last, unsaved = view.board.last_round(state) and view.seat_on_turn is not None, scene.table.failing_to_save
    status = tr("Not saved!") if unsaved else tr("Last round!") if last else view.board.status(state)
    sketch.add(Plate(palette.RED if last or unsaved else palette.DARK_WOOD), head)
    sketch.add(words(status, 40, palette.CREAM), head.inset(10, 4))
    _draw_standings(sketch, room, scene.viewer)


def _draw_standings(sketch: Sketch, room: Box, viewer: Viewer) -> None:
    view = viewer.view
    seats, scores = view.log.header.seats, view.log.rules.scores(view.playback.settled)
    order = sorted(range(len(seats)), key=lambda seat: -scores[seat] * viewer.aids.live_scores)
    for number, row in zip(order, room._replace(h=min(room.h, 104 * len(seats))).rows(len(seats), 6), strict=True):
        colour = palette.PLAYERS[seats[number].colour]
        sketch.add(Plate(palette.lighter(colour, 0.8), 18, colour, 6 if number == view.seat_on_turn else 2), row)
        emblem, name = row.inset(10, 4).cut_left(min(44, row.h), 6)
        sketch.add(Art(palette.emblem(seats[number].colour)), emblem)
        if viewer.aids.live_scores:
            points, name = name.cut_right(72, 2)
            sketch.add(words(scores[number], 52, align="right"), points)
        sketch.add(words(seats[number].name, 34, align="left"), name)
