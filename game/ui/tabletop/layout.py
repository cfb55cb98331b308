"""Where the panels lie on a screen that people sit around."""

from collections.abc import Sequence
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from game.ui.canvas.geometry import Box, Frame, Pixels, Point, Size
from game.ui.canvas.sketch import Key
from game.ui.table.board import SHARED, AnyBoard
from game.ui.table.layout import GAP, Layout, console, screen_frame

_MOST_CONSOLE_GROWTH = 1.4  # Beyond this, large text would cost the boards more than it gives.
_CONSOLE_HEIGHT = 114
_CONSOLE_GAP = 4
# The middle may be drawn this much larger than the seats, where there is room.
_SHARED_ZOOM = 1.3
_LARGE, _WORTH_IT = 1.45, 1.08
_CORNERS = ((False, False), (True, False), (False, True), (True, True))


class _Plan(NamedTuple):
    """For a screen wider than high, whose long sides are 0 and 2.

    A side in `cornered` has the screen's whole width, and the short sides give way. The shared panel lies in the
    middle, or `aside` at a short side where nobody sits.
    """

    seat: Size
    shared: Size
    aside: int | None
    cornered: tuple[bool, bool]
    sides: Sequence[int]  # of each chair, clockwise
    large: int | None  # a chair
    console_height: float
    room: Size

    def zoom(self, chair: int) -> float:
        return _LARGE if chair == self.large else 1

    def station(self, chair: int) -> Size:
        """With half a gap all round."""
        zoom = self.zoom(chair)
        return self.seat[0] * zoom + GAP, (self.seat[1] + _CONSOLE_GAP + self.console_height) * zoom + GAP

    def stations(self, side: int) -> list[Size]:
        return [self.station(chair) for chair, at in enumerate(self.sides) if at == side]

    def depth(self, side: int) -> float:
        return self.shared[0] + GAP if side == self.aside else max((h for _, h in self.stations(side)), default=0)

    def margins(self, side: int) -> tuple[float, float]:
        """What a side gives up to its neighbours: at its left and right end, or at its top and bottom."""
        if side % 2:
            return self.depth(2) * self.cornered[1], self.depth(0) * self.cornered[0]
        left, right = (self.depth(end) * (end == self.aside or not self.cornered[side // 2]) for end in (1, 3))
        return left, right

    @property
    def scale(self) -> float:
        width, height = (0, 0) if self.aside else (self.shared[0] + GAP, self.shared[1] + GAP)
        limits = [
            self.room[0] / (self.depth(1) + self.depth(3) + width),
            self.room[1] / max(self.depth(0) + self.depth(2) + height, self.shared[1] + GAP),
        ]
        for side in set(self.sides):
            limits.append(self.room[side % 2] / (sum(self.margins(side)) + sum(w for w, _ in self.stations(side))))
        return min(limits)

    @property
    def merit(self) -> tuple[float, float]:
        """Large pieces above all, then roomy boards. The shared panel leaves the middle only for a clear gain."""
        scale, area = self.scale, self.seat[0] * self.seat[1]
        return round(scale * area**0.2 * (0.95 if self.aside else 1), 2), self.shared_scale(scale)

    def centre(self, chair: int, scale: float) -> Point:
        side = self.sides[chair]
        first, last = (margin * scale for margin in self.margins(side))
        lengths, index = [w * scale for w, _ in self.stations(side)], chair - self.sides.index(side)
        room, half = self.room[side % 2], lengths[index] / 2
        # Clockwise runs leftwards along the bottom, up the left, rightwards along the top and down the right.
        before = lengths[index + 1 :] if side < 2 else lengths[:index]
        spare = (room - first - last - sum(lengths)) / len(lengths)
        along = first + sum(before) + spare * (len(before) + 0.5) + half
        if len(lengths) == 1 and not self.aside:
            along = max(first + half, min(room - last - half, self.middle(scale).centre[side % 2]))
        inward = self.station(chair)[1] * scale / 2
        return ((along, self.room[1] - inward), (inward, along), (along, inward), (self.room[0] - inward, along))[side]

    def middle(self, scale: float) -> Box:
        bottom, left, top, right = (self.depth(side) * scale for side in range(4))
        if self.aside:
            room = Box(0, 0, *self.room)
            box = room.cut_left(left)[0] if self.aside == 1 else room.cut_right(right)[0]
        else:
            box = Box(left, top, self.room[0] - left - right, self.room[1] - top - bottom)
        return box.inset(GAP * scale / 2)

    def shared_scale(self, scale: float) -> float:
        middle = self.middle(scale)
        return min(middle.w / self.shared[0], middle.h / self.shared[1], scale * _SHARED_ZOOM)


def arrange_tabletop(
    board: AnyBoard,
    size: Pixels,
    sides: Sequence[int],
    chairs: Sequence[int],
    text_scale: float = 1,
    large: int | None = None,
) -> Layout:
    """`chairs` gives each seat's place in `sides`. The `large` seat gets more room, where that is to be had.

    A portrait screen is a wide one on its side.
    """
    screen = screen_frame(size)
    portrait = int(size[1] > size[0])
    room = Frame(screen.centre, (max(size) - GAP * screen.scale, min(size) - GAP * screen.scale), 1, portrait)
    height = _CONSOLE_HEIGHT * min(text_scale, _MOST_CONSOLE_GROWTH)
    asides = [None, *(side for side in (3, 1) if side not in sides)]
    options = product(board.seat_shapes(), board.shared_shapes(), asides, _CORNERS)
    plan = max((_Plan(*option, sides, None, height, room.size) for option in options), key=attrgetter("merit"))
    if large is not None:  # The shapes stay, so that no piece changes its place on a board.
        larger = max((plan._replace(large=chairs[large], cornered=each) for each in _CORNERS), key=attrgetter("scale"))
        plan = larger if larger.scale * _LARGE > plan.scale * _WORTH_IT else plan
    board.seat_shape, board.shared_shape, scale = plan.seat, plan.shared, plan.scale

    middle = Frame(room.point(plan.middle(scale).centre), plan.shared, plan.shared_scale(scale), portrait)
    frames: dict[Key, Frame] = {SHARED: middle}
    stations: dict[int | None, Frame] = {}
    extent = plan.seat[0], plan.seat[1] + _CONSOLE_GAP + height
    for seat, chair in enumerate(chairs):
        centre, turn = room.point(plan.centre(chair, scale)), (sides[chair] + portrait) % 4
        station = stations[seat] = Frame(centre, extent, scale * plan.zoom(chair), turn)
        frames[seat] = station.part(Box(0, 0, *plan.seat))
        frames[console(seat)] = station.part(station.box.cut_bottom(height)[0])
    return Layout(frames, stations, screen)
