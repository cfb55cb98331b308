"""The review's sidebar: for one player at a time, their accuracy, their luck and the moments of their game."""

from functools import partial

from game.bots.report import Moment
from game.bots.review import SHOWN
from game.core.text import Text, tr
from game.ui import palette
from game.ui.buttons import RADIUS, blank_card, draw_button
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Sketch
from game.ui.review.viewer import ReviewViewer
from game.ui.table.prompts import Button

ICONS = {"turn": "icons/swap", "best": "icons/star", "mistake": "icons/warning"}
FAILED = tr("The analysis could not be finished.")
_COLOURS = {"turn": palette.INK, "best": palette.DARK_GREEN, "mistake": palette.RED}


def draw_verdicts(viewer: ReviewViewer, size: Size) -> Sketch:
    sketch, room = blank_card(size, 12)
    upright = size[1] > size[0]
    summary, room = room.cut_top(266, 10) if upright else room.cut_left(300, 10)
    tabs, summary = summary.cut_top(64, 4)
    _draw_tabs(viewer, sketch, tabs)
    name, summary = summary.cut_top(44, 2)
    sketch.add(words(viewer.log.header.seats[viewer.seat].name, 32), name)
    _draw_summary(viewer, sketch, summary)

    mistakes = [moment for moment in viewer.report.moments if moment.kind == "mistake"]
    others = [moment for moment in viewer.report.moments if moment.kind != "mistake"]
    height = min(115, room.h * 0.15)
    if not upright and others:
        column, room = room.cut_left(room.w / 4, 8)
    for index, moment in enumerate(others):
        box, room = room.cut_top(height, 8) if upright else (column.rows(2, 8)[index], room)
        _draw_moment(viewer, sketch, box, moment, (moment.kind, 0))
    boxes = room._replace(h=min(room.h, 600)).rows(SHOWN, 8) if upright else room.columns(SHOWN, 8)
    for rank, (moment, box) in enumerate(zip(mistakes, boxes, strict=False)):
        _draw_moment(viewer, sketch, box, moment, ("mistake", rank))
    if not (mistakes or viewer.analysis.failed):
        note = tr("No clear mistake was found. Well played!") if viewer.analysis.done else tr("Looking for mistakes…")
        sketch.add(words(note, 24, palette.SOFT_INK), boxes[0])
    return sketch


def _draw_tabs(viewer: ReviewViewer, sketch: Sketch, room: Box) -> None:
    seats = viewer.log.header.seats
    for number, (seat, box) in enumerate(zip(seats, room.columns(len(seats), 5), strict=True)):
        chosen = number == viewer.seat
        sketch.add(Plate(palette.CREAM, RADIUS, palette.INK, 4) if chosen else Plate(palette.SAND, RADIUS), box)
        sketch.items.append(viewer.still_face(seat).at(box.inset(5)))
        about = tr("{name}'s game", name=seat.name)
        sketch.spot(("player", number), box, about, action=partial(viewer.choose_seat, number), button=True)


def _draw_summary(viewer: ReviewViewer, sketch: Sketch, room: Box) -> None:
    analysis, at, (accuracy, luck, _) = viewer.analysis, viewer.at, viewer.report
    first, second, third = room.rows(3, 4)
    if analysis.failed:
        sketch.add(words(FAILED, 22, palette.RED), first)
    elif not analysis.done:
        sketch.add(Plate(palette.DARK_WOOD), first)
        sketch.add(Plate(palette.GREEN), first._replace(w=max(28, room.w * round(analysis.progress, 2))))
        label = tr("Analysing… {percent}%", percent=round(analysis.progress * 100))
        sketch.add(words(label, 24, palette.CREAM), first.inset(8, 2))
    elif accuracy is not None:
        about = tr("How near this player's moves came to the best ones, whatever the luck.")
        _draw_figure(sketch, first, "icons/hint", tr("Accuracy"), f"{accuracy}%", about)
    if at < len(analysis.chances):
        about = tr("This player's chance to win from the position on show, among these players.")
        about = tr("Their chance to win from here, had all been equally strong.") if analysis.among_equals else about
        chance = f"{analysis.chances[at][viewer.seat]:.0%}"
        _draw_figure(sketch, second, "icons/trophy", tr("Chance to win"), chance, about)
    if luck:
        about = tr("Whether the tiles that were drawn helped this player more than the others.")
        _draw_figure(sketch, third, "icons/dice", luck, "", about)


def _draw_moment(viewer: ReviewViewer, sketch: Sketch, box: Box, moment: Moment, key: tuple[str, int]) -> None:
    current = moment == viewer.moment()
    sketch.add(Plate(palette.CREAM, RADIUS, palette.INK if current else palette.SAND, 4 if current else 2), box)
    if moment.kind == "mistake" and moment.decision:
        button, box = box.cut_bottom(64)
        again = partial(viewer.retry, moment.decision)
        retry = Button(("retry", key[1]), tr("Try it again"), "icons/rematch", again, colour=palette.GREEN)
        draw_button(sketch, button.inset(10, 0)._replace(h=56), retry)
    head, body = box.inset(12, 6).cut_top(36)
    icon, head = head.cut_left(30, 6)
    sketch.add(Art(ICONS[moment.kind]), Box.around(icon.centre, 30))
    sketch.add(words(moment.title, 24, _COLOURS[moment.kind], align="left"), head)
    brief = tr("Move {number}: {move}", number=moment.number + 1, move=moment.brief)
    sketch.add(words(brief, 21, align="left", bold=False), body)
    sketch.spot(key, box, action=partial(viewer.show_moment, moment), button=True)


def _draw_figure(sketch: Sketch, box: Box, icon: str, label: Text, figure: str, about: Text) -> None:
    sketch.add(Plate(palette.SAND, opacity=0.6), box)
    place, rest = box.inset(8, 4).cut_left(36, 6)
    sketch.add(Art(icon), Box.around(place.centre, 36))
    if figure:
        right, rest = rest.cut_right(80)
        sketch.add(words(figure, 26, align="right"), right)
    sketch.add(words(label, 22, align="left"), rest)
    sketch.spot(("figure", icon), box, about)
