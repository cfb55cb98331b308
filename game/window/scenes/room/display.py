"""The room's display: whose turn it is, what has just happened and the standings, in print for a sofa."""

from game.bots.levels import face_of
from game.core.text import Text, tr, trn
from game.room.room import Room
from game.room.stages import yet_to_agree
from game.solo.codes import READ_ALOUD
from game.ui import palette
from game.ui.buttons import CARD, blank_card, draw_buttons
from game.ui.canvas.geometry import Box, Frame, Size
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.room.words import names_of, of_post
from game.ui.table.layout import SIDEBAR, Furnishing, console
from game.ui.table.prompts import Prompt
from game.ui.table.results import Results
from game.ui.table.viewer import Viewer
from game.window.scenes.room.qr_code import code_look
from game.window.scenes.table import TableScene
from game.window.table.console import draw_console
from game.window.table.score_sheet import code_line, draw_headline
from game.window.table.widgets import draw_row, open_sheet, row_width

FOR_THE_ROOM = Furnishing(sidebar_width=300, strip_height=250, console_height=136, narrow_console_height=170)
_TWO_LINES = 90  # the least height of a row of the standings
_RESULTS_WIDTH = 1400
_RANK = 116
_BUTTON = 78


def display_panels(scene: TableScene, urls: tuple[str, ...]) -> list[Panel]:
    bar, side = (scene.view.layout.frames[name] for name in (console(None), SIDEBAR))
    prompt = scene.prompt(None)
    over = scene.view.seat_on_turn is None
    banner = draw_console(bar.size, prompt) if over else _banner(bar.size, scene.viewer, prompt)
    return [Panel(console(None), bar, banner), Panel(SIDEBAR, side, _sidebar(side.size, scene, urls))]


def _banner(size: Size, viewer: Viewer, prompt: Prompt) -> Sketch:
    view = viewer.view
    seat = view.log.header.seats[view.seat_on_turn or 0]
    colour = palette.PLAYERS[seat.colour]
    sketch, room = blank_card(size, 10, plate=CARD._replace(fill=palette.CREAM))
    turn, room = room.cut_left(size[0] * 0.36, 22)
    sketch.add(Plate(palette.darker(colour, 0.3), 18, palette.darker(colour, 0.6)), turn)
    emblem, name = turn.inset(12).cut_left(88, 12)
    sketch.items.append(viewer.face(view.seat_on_turn or 0).at(emblem))
    sketch.add(words(tr("{name}'s turn", name=seat.name), 54, palette.CREAM, align="left"), name)
    # Whatever holds the game up, such as a lost connection, matters more than the last move.
    if prompt.buttons or not prompt.colour or viewer.stopped:
        buttons, room = room.cut_right(min(row_width(prompt.buttons, _BUTTON), room.w * 0.45), 12)
        draw_row(sketch, Box.around(buttons.centre, buttons.w, _BUTTON), prompt.buttons)
        sketch.add(words(prompt.title, 46, palette.RED, align="left"), room)
        return sketch
    deed = view.journal.last_deed or view.journal.entries[0]
    news = viewer.news[0] if viewer.news else viewer.bulletin[0].text if viewer.bulletin else None
    latest, evening = view.journal.entries[-1], viewer.table.room
    if not view.log.moves and evening.posts and evening.posts[-1].topic == "started":
        news = news or of_post(evening, evening.posts[-1])
    if sequel := news or (None if latest is deed or latest.news else latest.text):
        below, room = room.cut_bottom(room.h * 0.42)
        sketch.add(words(sequel, 38, palette.RED if viewer.news else palette.DARK_GREEN, align="left"), below)
    sketch.add(words(deed.text, 50, align="left"), room)
    return sketch


def _sidebar(size: Size, scene: TableScene, urls: tuple[str, ...]) -> Sketch:
    view, (sketch, room) = scene.view, blank_card(size, 11)
    if room.h > room.w:
        bar, room = room.cut_bottom(76, 8)
        invitation, room = room.cut_bottom(room.w * 0.8 + 44, 8)
    else:
        bar, room = room.cut_right(330, 12)
        bar = Box.around(bar.centre, bar.w, 84)
        invitation, room = room.cut_right(room.h - 44, 12)
    draw_buttons(sketch, bar, [tool for tool in scene.tools(None) if tool.key not in ("undo", "hint", "bag", "people")])
    if urls:
        caption, code = invitation.cut_top(40, 4)
        sketch.add(words(tr("Scan to join"), 28), caption)
        sketch.add(code_look(urls[0]), Box.around(code.centre, min(code.size)))
        sketch.spot("phones", invitation, tr("Join by phone"), action=scene.shell.go.phones)
    head, room = room.cut_top(min(76, room.h / 4), 10)
    last, unsaved = view.in_last_round, scene.table.failing_to_save
    status = tr("Not saved!") if unsaved else tr("Last round!") if last else view.board.status(view.playback.settled)
    sketch.add(Plate(palette.RED if last or unsaved else palette.DARK_WOOD), head)
    sketch.add(words(status, 40, palette.CREAM), head.inset(10, 4))
    _draw_standings(sketch, room, scene.viewer)
    return sketch


def _draw_standings(sketch: Sketch, room: Box, viewer: Viewer) -> None:
    view = viewer.view
    seats, scores = view.log.header.seats, view.log.rules.scores(view.playback.settled)
    scores = viewer.counting.totals if viewer.counting else scores
    order = sorted(range(len(seats)), key=lambda seat: -scores[seat] * viewer.aids.live_scores)
    for number, row in zip(order, room._replace(h=min(room.h, 136 * len(seats))).rows(len(seats), 6), strict=True):
        colour = palette.PLAYERS[seats[number].colour]
        sketch.add(Plate(palette.lighter(colour, 0.8), 18, colour, 8 if number == view.seat_on_turn else 2), row)
        rest = row.inset(12, 5)
        # In a tall row the name has a line to itself, since a long one would be tiny beside the score.
        name, rest = rest.cut_top(rest.h * 0.44) if row.h > _TWO_LINES else rest.cut_left(rest.w * 0.55)
        emblem, points = rest.cut_left(rest.h, 6)
        sketch.add(words(seats[number].name, 40, align="left"), name)
        sketch.items.append(viewer.face(number).at(emblem))
        if viewer.aids.live_scores:
            sketch.add(words(scores[number], 64, align="right"), points.inset(0, -8))


def display_results(scene: TableScene, results: Results, station: Frame) -> list[Panel]:
    """The ranking alone. Each phone has the score sheet, which is too fine for a sofa."""
    viewer, evening = scene.viewer, scene.table.seating
    panels = open_sheet(("results", None), station, (_RESULTS_WIDTH, 490 + _RANK * len(results.seats)))
    sketch = panels[-1].sketch
    bar, room = sketch.box.inset(28, 22).cut_bottom(78, 6)
    code, room = room.cut_bottom(50)
    news, room = room.cut_bottom(76, 6)
    head, room = room.cut_top(170, 16)
    draw_headline(results, sketch, head, roomy=False)
    for seat, row in zip(results.ranking(), room.rows(len(results.seats), 8), strict=True):
        _draw_rank(sketch, row, results, seat, evening)
    draw_row(sketch, bar, scene.end_buttons(None))
    sketch.add(words(_what_next(viewer, results), 46, palette.DARK_GREEN), news)
    if 0 < len(results.code) <= READ_ALOUD:  # The phones show any other.
        sketch.add(words(code_line(results.code), 32, palette.SOFT_INK), code)
    return panels


def _what_next(viewer: Viewer, results: Results) -> Text:
    room = viewer.table.room
    if viewer.bulletin:
        return viewer.bulletin[0].text
    if room.stage == "results" and room.agreed and (awaited := yet_to_agree(room)):
        return tr("A rematch waits for {names}", names=names_of(room, awaited))
    return results.tie_break or tr("On a phone, press Rematch or Next game.")


def _draw_rank(sketch: Sketch, row: Box, results: Results, seat: int, room: Room) -> None:
    player, won, sitter = results.seats[seat], seat in results.winners, room.sitter(seat)
    colour = palette.PLAYERS[player.colour]
    sketch.add(Plate(palette.lighter(palette.GOLD, 0.4) if won else palette.lighter(colour, 0.8), 24, colour, 4), row)
    emblem, rest = row.inset(16, 6).cut_left(70, 12)
    face, rest = rest.cut_left(rest.h, 20)
    total, rest = rest.cut_right(190, 24)
    sketch.add(Art("icons/crown" if won else palette.emblem(player.colour)), emblem)
    sketch.add(Art(sitter.picture if sitter else face_of(player.kind)), face)
    sketch.add(words(results.total(seat), 80, align="right"), total.inset(8, -6))
    if results.wins:
        wins, rest = rest.cut_right(240, 12)
        sketch.add(words(trn("{n} win", "{n} wins", results.wins[seat]), 44, palette.SOFT_INK, align="right"), wins)
    praise, name = rest.cut_bottom(rest.h * 0.38)
    sketch.add(words(player.name, 52, align="left"), name.inset(0, -4))
    sketch.add(words(results.praise[seat].text, 34, palette.DARK_GREEN, align="left"), praise.inset(0, -3))
