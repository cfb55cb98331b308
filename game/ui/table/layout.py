"""Where the panels lie on a screen that everybody sees from the same side."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import atan2, sqrt
from typing import Final, NamedTuple

from game.core.header import COLOURS
from game.ui.canvas.geometry import Frame, Pixels, Point, Size, turned
from game.ui.canvas.sketch import Key
from game.ui.table.board import SHARED, AnyBoard

SIDEBAR: Final = "sidebar"
# The two halves of a comparison, each of which has a heading above its boards.
PLAYING: Final = "playing"
BESIDE: Final = "beside"
HEADING = 52
# Units between panels, and between them and the screen's edge.
GAP = 12
# From this width on, a console's prompt and buttons stand side by side.
WIDE_CONSOLE = 1150
# One board may be this much larger than the others, so long as they keep that share of their usual size.
_ZOOMS, _SMALLEST_RIVALS = (1.25, 1.45, 1.7), 0.7


class Furnishing(NamedTuple):
    """The room that a scene takes beside the board. Where the screen is not wide, its sidebar is a strip below."""

    sidebar_width: float = 316
    strip_height: float = 132
    console_height: float = 112
    narrow_console_height: float = 190


FOR_PLAY = Furnishing()


def console(desk: int | None) -> Key:
    """The name of a panel with a prompt and buttons. A desk is a seat on a tabletop, and None on a flat screen."""
    return "console", desk


class Layout(NamedTuple):
    frames: dict[Key, Frame]
    # Each desk's room for a sheet that faces it: on a tabletop a seat's panel and console together.
    stations: dict[int | None, Frame]
    screen: Frame

    @property
    def tabletop(self) -> bool:
        return None not in self.stations


def screen_frame(size: Pixels) -> Frame:
    """The whole screen, in units that are pixels at 1920x1080."""
    scale = min(sqrt(size[0] * size[1] / (1920 * 1080)), min(size) / 1000)
    return Frame((size[0] / 2, size[1] / 2), (size[0] / scale, size[1] / scale), scale)


def arrange_flat(
    board: AnyBoard,
    size: Pixels,
    text_scale: float = 1,
    furnishing: Furnishing = FOR_PLAY,
    margin: float = GAP,
    large: int | None = None,
    halved: bool = False,
) -> Layout:
    screen = screen_frame(size)
    room = screen.box.inset(margin)
    if size[0] >= 1.5 * size[1]:
        side, room = room.cut_right(furnishing.sidebar_width * sqrt(text_scale), GAP)
    else:
        side, room = room.cut_bottom(furnishing.strip_height, GAP)
    height = furnishing.console_height if room.w >= WIDE_CONSOLE else furnishing.narrow_console_height
    bar, room = room.cut_bottom(height + min(height, 120) * (text_scale - 1), GAP)
    frames = {SIDEBAR: screen.part(side), console(None): screen.part(bar)}
    if halved:
        room, other = room.columns(2, GAP) if room.w > room.h else room.rows(2, GAP)
        frames |= {PLAYING: screen.part(room), BESIDE: screen.part(other)}
        room = room.cut_top(HEADING)[1].inset(8)
    return Layout(frames | arrange_boards(board, screen.part(room), large), {None: screen}, screen)


def arrange_boards(board: AnyBoard, room: Frame, large: int | None = None) -> dict[Key, Frame]:
    """Tries rows and columns of every shape on offer, and keeps what gives the largest pieces."""
    plans = product(board.seat_shapes(), board.shared_shapes(), _line_ups(board.players), (0, 1))
    best = max((_Grid(*plan, room.size) for plan in plans), key=lambda grid: round(grid.scale, 2))
    if large is not None:
        plans = product(board.seat_shapes(), board.shared_shapes(), _line_ups_around(large, board.players), (0, 1))
        grids = [_Grid(*plan, room.size, large, zoom) for plan in plans for zoom in _ZOOMS]
        legible = (grid for grid in grids if grid.scale >= best.scale * _SMALLEST_RIVALS)
        best = max([best, *legible], key=lambda grid: round(grid.scale * grid.zoom, 2))
    board.seat_shape, board.shared_shape = best.seat, best.shared
    if best.large is not None:
        return {name: best.frame(name, centre, room) for name, centre in best.centres()}
    centres = dict(best.centres())
    shared = centres.pop(SHARED)
    # Play goes round clockwise, as at a real table. Seats in a single line go in reading order.
    xs, ys = ({round(centre[axis]) for centre in centres.values()} for axis in (0, 1))
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    places = sorted(centres.values())
    if len(xs) > 1 and len(ys) > 1:
        places.sort(key=lambda place: atan2(place[1] - middle_y - 1, place[0] - middle_x))
    # A rematch moves everybody on by a seat, and leaves their boards where they were.
    first = min(range(board.players), key=lambda seat: COLOURS.index(board.header.seats[seat].colour))
    named: list[tuple[Key, Point]] = [(SHARED, shared)]
    named += [((first + step) % board.players, place) for step, place in enumerate(places)]
    return {name: best.frame(name, centre, room) for name, centre in named}


class _Grid(NamedTuple):
    """Panels in lines, which are rows or, if `upright`, columns. It reckons as for rows."""

    seat: Size
    shared: Size
    lines: Sequence[Sequence[Key]]
    upright: int
    room: Size
    large: int | None = None
    zoom: float = 1

    def _zoom(self, name: Key) -> float:
        return self.zoom if name == self.large else sqrt(self.zoom) if name == SHARED else 1

    def frame(self, name: Key, centre: Point, room: Frame) -> Frame:
        return Frame(room.point(centre), self.shape(name), room.scale * self.scale * self._zoom(name))

    def _extent(self, name: Key) -> Size:
        (w, h), zoom = self.shape(name), self._zoom(name)
        return turned((w * zoom, h * zoom), self.upright)

    def shape(self, name: Key) -> Size:
        return self.shared if name == SHARED else self.seat

    def _extents(self) -> list[list[Size]]:
        return [[self._extent(name) for name in line] for line in self.lines]

    @property
    def scale(self) -> float:
        width, height = turned(self.room, self.upright)
        lines = self._extents()
        across = min((width - GAP * (len(line) - 1)) / sum(w for w, _ in line) for line in lines)
        return min(across, (height - GAP * (len(lines) - 1)) / sum(max(h for _, h in line) for line in lines))

    def centres(self) -> Iterator[tuple[Key, Point]]:
        width, height = turned(self.room, self.upright)
        lines, scale = self._extents(), self.scale
        heights = [max(h for _, h in line) * scale for line in lines]
        for names, line, y in zip(self.lines, lines, _spread(heights, height), strict=True):
            for name, x in zip(names, _spread([w * scale for w, _ in line], width), strict=True):
                yield name, turned((x, y), self.upright)


def _spread(lengths: list[float], room: float) -> list[float]:
    """The middles of things laid along `room`, centred, with gaps that grow a little if there is room to spare."""
    gap = GAP + min(2 * GAP, (room - sum(lengths) - GAP * (len(lengths) - 1)) / (len(lengths) + 1))
    start = (room - sum(lengths) - gap * (len(lengths) - 1)) / 2
    return [start + sum(lengths[:index]) + gap * index + length / 2 for index, length in enumerate(lengths)]


def _line_ups(players: int) -> Iterator[list[list[Key]]]:
    seats: list[Key] = list(range(players))
    for length in range(players, 0, -1):
        lines = _chunks(seats, length)
        middle = len(lines) // 2
        yield [*lines[:middle], [SHARED], *lines[middle:]]
    for beside, length in product(range(1, players + 1), repeat=2):
        middle = beside // 2
        yield [[*seats[:middle], SHARED, *seats[middle:beside]], *_chunks(seats[beside:], length)]


def _line_ups_around(large: int, players: int) -> Iterator[list[list[Key]]]:
    rivals: list[Key] = [(large + step) % players for step in range(1, players)]
    for length in range(len(rivals), 0, -1):
        lines = _chunks(rivals, length)
        yield [*lines, [SHARED], [large]]
        yield [*lines, [large, SHARED]]
        yield [*lines[:-1], [*lines[-1], SHARED], [large]]


def _chunks(seats: list[Key], length: int) -> list[list[Key]]:
    return [seats[start : start + length] for start in range(0, len(seats), length)]
