"""The review's console: its caption, its buttons, and the graph of chances to win, which can be scrubbed."""

from math import log

from game.core.text import tr
from game.ui import palette
from game.ui.buttons import CARD, draw_button, draw_buttons
from game.ui.canvas.geometry import Box, Point, Size
from game.ui.canvas.looks import Art, Drawing, Plate, words
from game.ui.canvas.sketch import Sketch
from game.ui.review.verdicts import FAILED, ICONS
from game.ui.review.viewer import ReviewViewer

# Each line has its own dashes and its emblem, so that colour is not needed to tell them apart.
_DASHES = ("22 6", "14 6", "3 7", "16 6 3 6", "8 8")
_AXIS_WIDTH = 62
_CONTROLS_WIDTH = 400
_MOST_POINTS = 300
_LEAST_CURTAIN = 170  # the width that its words need
_AMONG_EQUALS = tr("Chance to win, had all been equally strong")
_TRANSPORT = 5  # buttons


def draw_console(viewer: ReviewViewer, size: Size) -> Sketch:
    sketch, remark = Sketch(size), viewer.caption()
    caption, controls, graph = _parts(size)
    sketch.add(CARD, sketch.box)
    sketch.add(words(remark.text, 25, remark.colour, align="left"), caption)
    _Graph(viewer, graph).draw(sketch)
    about = tr("Each player's chance to win. Drag along it, or use the left and right keys.")
    sketch.spot("graph", graph, about, action=viewer.toggle_autoplay)
    *tools, close = viewer.tools()
    upper, lower = controls.rows(2, 6)
    above = 1 if viewer.demonstration else _TRANSPORT
    draw_buttons(sketch, upper, tools[:above], icon_only=not viewer.demonstration)
    # The last of the others has the room for its words.
    *brief, worded = tools[above:]
    for button in (close, *brief):
        box, lower = lower.cut_right(upper.columns(_TRANSPORT, 6)[0].w, 6)
        draw_button(sketch, box, button, icon_only=True)
    draw_button(sketch, lower, worded)
    return sketch


def scrub(viewer: ReviewViewer, size: Size, x: float) -> None:
    """Goes to the move that lies at `x` in a console of that size."""
    plot = _Graph(viewer, _parts(size)[2]).plot
    viewer.go_to(round((x - plot.x) / plot.w * len(viewer.log.moves)))


def draw_graph(viewer: ReviewViewer, size: Size) -> tuple[Sketch, Box]:
    """By itself, with the box across which the moves lie."""
    sketch = Sketch(size)
    graph = _Graph(viewer, sketch.box)
    graph.draw(sketch)
    return sketch, graph.plot


def _parts(size: Size) -> tuple[Box, Box, Box]:
    caption, room = Box(0, 0, size[0], size[1] - 4).inset(14, 10).cut_top(58, 4)
    return caption, *room.cut_right(_CONTROLS_WIDTH, 12)


class _Graph:
    def __init__(self, viewer: ReviewViewer, box: Box) -> None:
        self.box, self.plot = box, box.cut_left(_AXIS_WIDTH)[1].inset(16, 14)
        self._viewer, self._seats, self._chances = viewer, viewer.log.header.seats, list(viewer.analysis.chances)
        self._moves = max(1, len(viewer.log.moves))
        self._even = 1 / len(self._seats)
        # An even chance lies halfway up, or the lines of a full table would crowd along the bottom.
        self._bend = log(0.5) / log(self._even)

    def draw(self, sketch: Sketch) -> None:
        viewer, chances, at = self._viewer, self._chances, self._viewer.at
        sketch.add(Plate(palette.CREAM, 12, palette.SAND, 2), self.box)
        for chance in (0, self._even, 1):
            y = self._point(0, chance)[1]
            sketch.add(Plate(palette.SAND, 0), Box(self.plot.x, y - 1, self.plot.w, 2))
            label = words(f"{chance:.0%}", 19, palette.SOFT_INK, align="right")
            sketch.add(label, Box(self.box.x + 4, y - 12, _AXIS_WIDTH, 24))
        if len(chances) <= len(viewer.log.moves):
            self._draw_what_is_to_come(sketch)
        if not chances:
            return
        sketch.add(Drawing(self.box.size, self._lines()), self.box)
        for moment in viewer.report.moments:
            if moment.number < len(chances):
                centre = self._point(moment.number, chances[moment.number][viewer.seat])
                sketch.add(Art(ICONS[moment.kind]), Box.around(centre, 26))
        sketch.add(Plate(palette.INK, 2), Box.around((self._point(at, 0)[0], self.box.centre[1]), 3, self.box.h - 8))
        for seat, chance in zip(self._seats, chances[at] if at < len(chances) else (), strict=False):
            sketch.add(Art(palette.emblem(seat.colour)), Box.around(self._point(at, chance), 26))
        if len(chances) > self._moves and (at == 0 or viewer.analysis.among_equals):
            title = _AMONG_EQUALS if viewer.analysis.among_equals else tr("Chance to win")
            caption = words(title, 20, palette.SOFT_INK, align="left", outline=palette.CREAM)
            sketch.add(caption, self.plot.cut_top(28)[0].inset(18, 2))

    def _draw_what_is_to_come(self, sketch: Sketch) -> None:
        """The lines end against a curtain, which draws back as the analysis goes on."""
        left = self._point(max(0, len(self._chances) - 1), 0)[0]
        curtain = self.plot.inset(-10).cut_right(self.plot.right + 10 - left)[0]
        sketch.add(Plate(palette.SAND, 8, palette.WOOD, 2), curtain)
        if curtain.w > _LEAST_CURTAIN:
            text = FAILED if self._viewer.analysis.failed else tr("Still being analysed…")
            sketch.add(words(text, 24, palette.SOFT_INK), curtain.inset(16, 4))

    def _point(self, move: int, chance: float) -> Point:
        return self.plot.x + self.plot.w * move / self._moves, self.plot.bottom - self.plot.h * chance**self._bend

    def _lines(self) -> str:
        chances, chosen = self._chances, self._viewer.seat
        moves = [*range(0, len(chances), 1 + self._moves // _MOST_POINTS), len(chances) - 1]
        markup = ""
        for number, seat in sorted(enumerate(self._seats), key=lambda entry: entry[0] == chosen):
            points = (self._point(move, chances[move][number]) for move in moves)
            spelled = " ".join(f"{x - self.box.x:.1f},{y - self.box.y:.1f}" for x, y in points)
            colour = palette.darker(palette.PLAYERS[seat.colour], 0.1)
            width, opacity, dashes = (5, 1, "none") if number == chosen else (3, 0.6, _DASHES[number])
            markup += (
                f'<polyline points="{spelled}" fill="none" stroke="{colour}" stroke-width="{width}" '
                f'opacity="{opacity}" '
                f'stroke-linejoin="round" stroke-linecap="round" stroke-dasharray="{dashes}"/>'
            )
        return markup
