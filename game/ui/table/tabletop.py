"""Where the panels lie on a screen that people sit around."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.ui.canvas.geometry import Box, Frame, Pixels, Point, Size
from game.ui.canvas.sketch import Key
from game.ui.table.board import SHARED, AnyBoard
from game.ui.table.layout import GAP, Layout, console, screen_frame

# The ways to sit, for each number of players: each chair's side, clockwise. Sides 0 and 2 are the long ones.
PATTERNS = {
    2: ((0, 2), (1, 3)),
    3: ((0, 1, 2), (0, 2, 3), (0, 1, 3), (1, 2, 3)),
    4: ((0, 1, 2, 3),),
    5: ((0, 0, 1, 2, 3), (0, 1, 2, 2, 3)),
}
_MOST_CONSOLE_GROWTH = 1.4  # Beyond this, large text would cost the boards more than it gives.
_CONSOLE_HEIGHT = 114
_CONSOLE_GAP = 4
# The middle may be drawn this much larger than the seats, where there is room.
_SHARED_ZOOM = 1.3


class _Plan(NamedTuple):
    """For a screen wider than high. A side in `cornered` has the screen's whole width, and the short sides give way."""

    seat: Size
    shared: Size
    cornered: tuple[bool, bool]
    sides: Sequence[int]
    console_height: float
    room: Size

    @property
    def station(self) -> Size:
        """With half a gap all round."""
        return self.seat[0] + GAP, self.seat[1] + _CONSOLE_GAP + self.console_height + GAP

    def depth(self, side: int) -> float:
        return self.station[1] * (side in self.sides)

    def margins(self, side: int) -> tuple[float, float]:
        """What a side gives up to its neighbours: at its left and right end, or at its top and bottom."""
        if side % 2:
            return self.depth(2) * self.cornered[1], self.depth(0) * self.cornered[0]
        return (0, 0) if self.cornered[side // 2] else (self.depth(1), self.depth(3))

    @property
    def scale(self) -> float:
        limits = [
            self.room[0] / (self.depth(1) + self.depth(3) + self.shared[0] + GAP),
            self.room[1] / (self.depth(0) + self.depth(2) + self.shared[1] + GAP),
        ]
        for side in self.sides:
            limits.append(self.room[side % 2] / (sum(self.margins(side)) + self.sides.count(side) * self.station[0]))
        return min(limits)

    def centre(self, chair: int) -> Point:
        side, scale = self.sides[chair], self.scale
        first, last = (margin * scale for margin in self.margins(side))
        count, index = self.sides.count(side), chair - self.sides.index(side)
        length, room = self.station[0] * scale, self.room[side % 2]
        # Clockwise runs leftwards along the bottom, and rightwards along the top.
        along = first + (room - first - last) * ((index if side else count - 1 - index) + 0.5) / count
        if count == 1:
            along = max(first + length / 2, min(room - last - length / 2, self.middle.centre[side % 2]))
        inward = self.station[1] * scale / 2
        return ((along, self.room[1] - inward), (inward, along), (along, inward), (self.room[0] - inward, along))[side]

    @property
    def middle(self) -> Box:
        bottom, left, top, right = (self.depth(side) * self.scale for side in range(4))
        return Box(left, top, self.room[0] - left - right, self.room[1] - top - bottom).inset(GAP * self.scale / 2)

    @property
    def shared_scale(self) -> float:
        return min(self.middle.w / self.shared[0], self.middle.h / self.shared[1], self.scale * _SHARED_ZOOM)


def arrange_tabletop(
    board: AnyBoard, size: Pixels, pattern: int = 0, chairs: Sequence[int] | None = None, text_scale: float = 1
) -> Layout:
    """`chairs` gives each seat's chair in the pattern. A portrait screen is a wide one on its side."""
    screen = screen_frame(size)
    portrait = int(size[1] > size[0])
    room = Frame(screen.centre, (max(size) - GAP * screen.scale, min(size) - GAP * screen.scale), 1, portrait)
    patterns = PATTERNS[board.players]
    sides, height = patterns[pattern % len(patterns)], _CONSOLE_HEIGHT * min(text_scale, _MOST_CONSOLE_GROWTH)
    corners = ((False, False), (True, False), (False, True), (True, True))
    options = product(board.seat_shapes(), board.shared_shapes(), corners)
    plans = [_Plan(*option, sides, height, room.size) for option in options]
    plan = max(plans, key=lambda plan: (round(plan.scale, 3), plan.shared_scale))
    board.seat_shape, board.shared_shape = plan.seat, plan.shared

    frames: dict[Key, Frame] = {SHARED: Frame(room.point(plan.middle.centre), plan.shared, plan.shared_scale, portrait)}
    stations: dict[int | None, Frame] = {}
    for seat, chair in enumerate(chairs or range(board.players)):
        extent = plan.station[0] - GAP, plan.station[1] - GAP
        station = stations[seat] = Frame(
            room.point(plan.centre(chair)), extent, plan.scale, (sides[chair] + portrait) % 4
        )
        frames[seat] = station.part(Box(0, 0, *plan.seat))
        frames[console(seat)] = station.part(station.box.cut_bottom(height)[0])
    return Layout(frames, stations, screen)
