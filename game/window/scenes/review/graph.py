"""The graph of each player's chance to win, which is also the bar for scrubbing through the game."""

from collections.abc import Sequence
from math import log

from game.bots.report import Moment
from game.core.header import Seat
from game.core.text import tr
from game.ui import palette
from game.ui.canvas.geometry import Box, Point
from game.ui.canvas.looks import Art, Drawing, Plate, words
from game.ui.canvas.sketch import Sketch
from game.window.scenes.review.verdicts import ICONS

# Each line has its own dashes and its emblem, so that colour is not needed to tell them apart.
_DASHES = ("22 6", "14 6", "3 7", "16 6 3 6", "8 8")
_AXIS_WIDTH = 62
_MOST_POINTS = 300


class Graph:
    def __init__(self, box: Box, moves: int, players: int) -> None:
        self.box = box
        self.plot = box.cut_left(_AXIS_WIDTH)[1].inset(16, 14)
        self._moves = max(1, moves)
        self._even = 1 / players
        # An even chance lies halfway up, or the lines of a full table would crowd along the bottom.
        self._bend = log(0.5) / log(self._even)

    def move_at(self, x: float) -> int:
        return round((x - self.plot.x) / self.plot.w * self._moves)

    def draw(
        self,
        sketch: Sketch,
        seats: Sequence[Seat],
        chances: Sequence[Sequence[float]],
        moments: Sequence[Moment],
        chosen: int,
        at: int,
    ) -> None:
        sketch.add(Plate(palette.CREAM, 12, palette.SAND, 2), self.box)
        for chance in (0, self._even, 1):
            y = self._point(0, chance)[1]
            sketch.add(Plate(palette.SAND, 0), Box(self.plot.x, y - 1, self.plot.w, 2))
            label = words(f"{chance:.0%}", 19, palette.SOFT_INK, align="right")
            sketch.add(label, Box(self.box.x + 4, y - 12, _AXIS_WIDTH, 24))
        if not chances:
            return
        sketch.add(Drawing(self.box.size, self._lines(seats, chances, chosen)), self.box)
        for moment in moments:
            if moment.number < len(chances):
                centre = self._point(moment.number, chances[moment.number][chosen])
                sketch.add(Art(ICONS[moment.kind]), Box.around(centre, 26))
        sketch.add(Plate(palette.INK, 2), Box.around((self._point(at, 0)[0], self.box.centre[1]), 3, self.box.h - 8))
        for seat, chance in zip(seats, chances[at] if at < len(chances) else (), strict=False):
            sketch.add(Art(palette.emblem(seat.colour)), Box.around(self._point(at, chance), 26))
        if at == 0:
            caption = words(tr("Chance to win"), 20, palette.SOFT_INK, align="left", outline=palette.CREAM)
            sketch.add(caption, self.plot.cut_top(28)[0].inset(18, 2))

    def _point(self, move: int, chance: float) -> Point:
        return self.plot.x + self.plot.w * move / self._moves, self.plot.bottom - self.plot.h * chance**self._bend

    def _lines(self, seats: Sequence[Seat], chances: Sequence[Sequence[float]], chosen: int) -> str:
        moves = [*range(0, len(chances), 1 + self._moves // _MOST_POINTS), len(chances) - 1]
        markup = ""
        for number, seat in sorted(enumerate(seats), key=lambda entry: entry[0] == chosen):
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
