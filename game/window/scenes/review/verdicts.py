"""The review's sidebar: for one player at a time, their luck and their costliest decisions."""

from collections.abc import Callable
from functools import partial

from game.bots.review import SHOWN, Analysis, Decision
from game.core.log import Log
from game.core.text import Text, clauses, tr
from game.ui import palette
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Sketch
from game.window.table.widgets import CARD, RADIUS

_MOST_EFFECTS = 2


def percent(share: float) -> str:
    """With its sign."""
    points = round(share * 100)
    return f"{points:+}%".replace("-", "−") if points else "0%"


def _described(log: Log, decision: Decision) -> tuple[Text, Text]:
    state, names = log.states[decision.number], log.header.names
    return log.rules.describe(state, decision.played, names), log.rules.describe(state, decision.better, names)


def differ_in_place_only(log: Log, decision: Decision) -> bool:
    played, better = _described(log, decision)
    return played == better


def lesson_of(log: Log, decision: Decision) -> Text:
    """What was played, what was better, and what that would have done."""
    name, cost, (played, better) = log.header.names[decision.seat], percent(-decision.cost), _described(log, decision)
    if played == better:
        better = tr("use the place under the hand")
        choice = tr("{name} chose the place with the cross ({cost}).", name=name, cost=cost)
    else:
        choice = tr("{name} chose to {played} ({cost}).", name=name, played=played, cost=cost)
    if effects := tuple(log.rules.consequences(log.states[decision.number], decision.better)[:_MOST_EFFECTS]):
        better = tr("{move}: {effects}", move=better, effects=clauses(effects))
    return tr("{choice} It was better to {better}.", choice=choice, better=better)


class Verdicts:
    def __init__(self, log: Log, analysis: Analysis, on_choice: Callable[[Decision], None]) -> None:
        self._log = log
        self._analysis = analysis
        self._on_choice = on_choice
        self.seat = next((number for number, seat in enumerate(log.header.seats) if not seat.is_bot), 0)

    def draw(self, size: Size, at: int) -> Sketch:
        sketch = Sketch(size)
        sketch.add(CARD, sketch.box)
        room = sketch.box._replace(h=size[1] - 4).inset(12)
        upright = size[1] > size[0]
        summary, room = room.cut_top(260, 6) if upright else room.cut_left(330, 12)
        tabs, summary = summary.cut_top(64, 6)
        self._draw_tabs(sketch, tabs)
        name, summary = summary.cut_top(44, 2)
        sketch.add(words(self._log.header.names[self.seat], 32), name)
        self._draw_summary(sketch, summary, at)
        head, room = room.cut_top(38, 6)
        sketch.add(words(tr("Costliest decisions"), 25), head)
        decisions = self._analysis.costliest(self.seat)
        boxes = room._replace(h=min(room.h, 680)).rows(SHOWN, 8) if upright else room.columns(SHOWN, 8)
        for rank, (decision, box) in enumerate(zip(decisions, boxes, strict=False)):
            self._draw_decision(sketch, box, rank, decision, decision.number == at)
        if self._analysis.done and not decisions and not self._analysis.failed:
            sketch.add(words(tr("No better move was found. Well played!"), 24, palette.SOFT_INK), boxes[0])
        return sketch

    def _choose_seat(self, seat: int) -> None:
        self.seat = seat

    def _draw_tabs(self, sketch: Sketch, room: Box) -> None:
        seats = self._log.header.seats
        for number, (seat, box) in enumerate(zip(seats, room.columns(len(seats), 5), strict=True)):
            chosen = number == self.seat
            sketch.add(Plate(palette.CREAM, RADIUS, palette.INK, 4) if chosen else Plate(palette.SAND, RADIUS), box)
            sketch.add(Art(palette.emblem(seat.colour)), Box.around(box.centre, 46))
            about = tr("{name}'s game", name=seat.name)
            sketch.spot(("player", number), box, about, action=partial(self._choose_seat, number), button=True)

    def _draw_summary(self, sketch: Sketch, room: Box, at: int) -> None:
        analysis, seat = self._analysis, self.seat
        rows = room.rows(3, 4)
        if at < len(analysis.chances):
            # A costly decision has had a longer look than the graph, and its cost must fit the chance beside it.
            searched = (decision.better_chance for decision in analysis.costliest(seat) if decision.number == at)
            chance = f"{next(searched, analysis.chances[at][seat]):.0%}"
            about = tr("This player's chance to win from the position on show.")
            _draw_figure(sketch, rows[0], "icons/trophy", tr("Chance to win"), chance, about)
        if analysis.luck is not None:
            about = tr("How much all the tiles drawn changed this player's chance to win.")
            _draw_figure(sketch, rows[1], "icons/dice", tr("Luck of the draw"), percent(analysis.luck[seat]), about)
        if analysis.failed:
            sketch.add(words(tr("The analysis could not be finished."), 22, palette.RED), rows[2])
        elif not analysis.done:
            sketch.add(Plate(palette.DARK_WOOD), rows[2])
            sketch.add(Plate(palette.GREEN), rows[2]._replace(w=max(28, room.w * round(analysis.progress, 2))))
            label = tr("Analysing… {percent}%", percent=round(analysis.progress * 100))
            sketch.add(words(label, 24, palette.CREAM), rows[2].inset(8, 2))
        elif analysis.luck is not None:
            played = analysis.chances[-1][seat] - analysis.chances[0][seat] - analysis.luck[seat]
            about = tr("How much everybody's decisions changed this player's chance to win, luck aside.")
            _draw_figure(sketch, rows[2], "icons/hint", tr("Decisions"), percent(played), about)

    def _draw_decision(self, sketch: Sketch, box: Box, rank: int, decision: Decision, current: bool) -> None:
        log = self._log
        sketch.add(Plate(palette.CREAM, RADIUS, palette.INK if current else palette.SAND, 4 if current else 2), box)
        head, body = box.inset(14, 8).cut_top(36)
        sketch.add(words(tr("Move {number}", number=decision.number + 1), 24, align="left"), head.cut_right(90)[1])
        sketch.add(words(percent(-decision.cost), 26, palette.RED, align="right"), head.cut_right(90)[0])
        played, better = _described(log, decision)
        if played == better:
            played, better = tr("the place with the cross"), tr("another place, shown on the board")
        upper, lower = body.rows(2)
        sketch.add(words(tr("Played: {move}", move=played), 21, align="left", bold=False), upper)
        sketch.add(words(tr("Better: {move}", move=better), 21, palette.DARK_GREEN, align="left"), lower)
        sketch.spot(("decision", rank), box, action=partial(self._on_choice, decision), button=True)


def _draw_figure(sketch: Sketch, box: Box, icon: str, label: Text, figure: str, about: Text) -> None:
    sketch.add(Plate(palette.SAND, opacity=0.6), box)
    place, rest = box.inset(8, 4).cut_left(36, 6)
    right, rest = rest.cut_right(80)
    sketch.add(Art(icon), Box.around(place.centre, 36))
    sketch.add(words(label, 22, align="left"), rest)
    sketch.add(words(figure, 26, align="right"), right)
    sketch.spot(("figure", icon), box, about)
