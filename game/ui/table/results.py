"""The score sheet at the end of a game, which counts up item by item."""

from collections.abc import Callable, Sequence

from game.core.log import Log
from game.core.text import Text, together, tr
from game.ui import palette
from game.ui.canvas import easing
from game.ui.canvas.effects import Burst, Place
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.board import AnyBoard
from game.ui.table.layout import Layout
from game.ui.table.widgets import Button, draw_row, open_sheet
from game.window.render import wrapping

_ITEM_SECONDS = 0.5
_ROW = 54
_WIDEST_NAMES = 12  # in ems, for a headline
_OWN_SHARE = 0.54  # of a tabletop's sheet, beside the ranking
_STRIPE = Plate(palette.SAND, 10, opacity=0.5)
_WINNING = Plate(palette.GOLD, 20, opacity=0.45)
_CONFETTI = ("icons/star", "icons/sparkle", "icons/heart")


class Results:
    def __init__(self, log: Log, board: AnyBoard) -> None:
        rules, state = log.rules, log.state
        self._seats = log.header.seats
        self._items = [rules.score_items(state, seat) for seat in range(len(self._seats))]
        self._winners = rules.winners(state)
        self._mascots = board.mascots(state, self._winners[0])[0], board.mascots(state, self._winners[-1])[1]
        self._tie_break = rules.tie_break(state, log.header.names)
        self._lines = len(self._items[0])
        self.counted = 0.0  # items so far, with the share of the one being counted
        self.open = True

    @property
    def done(self) -> bool:
        return self.counted >= self._lines

    @property
    def headline(self) -> Text:
        names = tuple(self._seats[seat].name for seat in self._winners)
        if len(names) == 1:
            return tr("{name} wins!", name=names[0])
        if wrapping.width_of("".join(names), 1) > _WIDEST_NAMES:
            return tr("A shared win!")
        return tr("{names} share the win!", names=together(names))

    def count(self, seconds: float) -> None:
        self.counted = min(self._lines, self.counted + seconds / _ITEM_SECONDS)

    def confetti(self, layout: Layout) -> list[Burst]:
        bursts = []
        for desk in self._winners if layout.tabletop else [None]:
            width = layout.stations[desk].size[0] if layout.tabletop else self._flat_size()[0]
            for index, share in enumerate((0.5, 0.15, 0.85, 0.3, 0.7)):
                place = Place(("results", desk), Box.around((width * share, 70), 10))
                bursts.append(Burst(place, _CONFETTI, index * 0.3, 1.4, 18, 260))
        return bursts

    def panels(self, layout: Layout, buttons: Callable[[int | None], Sequence[Button]]) -> list[Panel]:
        panels = []
        for desk, station in layout.stations.items():
            panels += open_sheet(("results", desk), station, self._flat_size() if desk is None else None)
            sketch = panels[-1].sketch
            roomy = desk is None
            bar, room = sketch.box.inset(28 if roomy else 16, 22 if roomy else 12).cut_bottom(78 if roomy else 58, 8)
            if self.done:
                draw_row(sketch, bar, buttons(desk))
            head, room = room.cut_top(96 if roomy else 50, 16 if roomy else 4)
            if desk is not None:
                owner, head = head.cut_left(head.w * _OWN_SHARE, 14)
                self._draw_owner(sketch, owner, desk)
            self._draw_headline(sketch, head, roomy)
            if self._tie_break:
                note, room = room.cut_bottom(44 if roomy else 28, 2)
                if self.done:
                    sketch.add(words(self._tie_break, 26, palette.SOFT_INK), note)
            if desk is None:
                self._draw_table(sketch, room)
            else:
                own, ranking = room.cut_left(room.w * _OWN_SHARE, 14)
                self._draw_items(sketch, own, [desk], 56)
                self._draw_ranking(sketch, ranking, desk)
        return panels

    def _flat_size(self) -> tuple[float, float]:
        return max(980, 470 + 180 * len(self._seats)), 452 + _ROW * self._lines + 46 * bool(self._tie_break)

    def _points(self, seat: int, line: int) -> int:
        return round(self._items[seat][line].points * easing.clamp((self.counted - line) * 1.5))

    def _total(self, seat: int) -> int:
        return sum(self._points(seat, line) for line in range(self._lines))

    def _draw_headline(self, sketch: Sketch, box: Box, roomy: bool) -> None:
        if not self.done:
            sketch.add(words(tr("Counting the points…"), box.h * 0.6), box.inset(box.h + 8, 0))
            return
        colour = palette.PLAYERS[self._seats[self._winners[0]].colour] if len(self._winners) == 1 else palette.WOOD
        dark, side = palette.darker(colour, 0.55), box.h * (1.9 if roomy else 1)
        sketch.add(Plate(palette.darker(colour, 0.1), box.h / 3, dark, lip=box.h / 16), box)
        text = box.inset(side + 8, 4).moved(0, -box.h / 24)
        sketch.add(words(self.headline, box.h * 0.58, palette.CREAM, outline=dark), text)
        for mascot, x in zip(self._mascots, (box.x + 6, box.right - side - 6), strict=True):
            sketch.add(Art(mascot), Box(x, box.bottom - side, side, side))

    def _draw_owner(self, sketch: Sketch, box: Box, number: int) -> None:
        seat = self._seats[number]
        sketch.add(Plate(palette.darker(palette.PLAYERS[seat.colour], 0.35), box.h / 2), box)
        emblem, rest = box.cut_left(box.h, 6)
        total, name = rest.cut_right(64)
        sketch.add(Art(palette.emblem(seat.colour)), emblem)
        sketch.add(words(tr("{name}'s points", name=seat.name), 26, palette.CREAM, align="left"), name.inset(0, 3))
        sketch.add(words(self._total(number), 32, palette.CREAM), total)

    def _draw_table(self, sketch: Sketch, room: Box) -> None:
        count, width = len(self._seats), min(220, (room.w - 400) / len(self._seats))
        head, room = room.cut_top(108, 4)
        foot, room = room.cut_bottom(80, 6)
        columns = Box(head.x, head.y - 4, head.w, foot.bottom - head.y + 4).cut_right(width * count)[0].columns(count)
        for number in self._winners if self.done else ():
            sketch.add(_WINNING, columns[number].inset(6, 0))
        self._draw_items(sketch, room, range(count), width)
        sketch.add(Plate(palette.DARK_WOOD), foot)
        sketch.add(words(tr("Total"), 34, palette.CREAM, align="left"), foot.cut_left(300)[0].inset(22, 0))
        heads, feet = (box.cut_right(width * count)[0].columns(count) for box in (head, foot))
        for number, (seat, top, bottom) in enumerate(zip(self._seats, heads, feet, strict=True)):
            emblem, name = top.cut_top(64)
            won = self.done and number in self._winners
            sketch.add(Art(palette.emblem(seat.colour)), emblem)
            sketch.add(words(seat.name, 28), name.inset(4, 0))
            sketch.add(words(self._total(number), 46, palette.GOLD if won else palette.CREAM), bottom)
            if won:
                sketch.add(Art("icons/crown", 20), Box.around((emblem.centre[0] + 30, emblem.y + 6), 50))

    def _draw_items(self, sketch: Sketch, room: Box, seats: Sequence[int], width: float) -> None:
        for line, row in enumerate(room.rows(self._lines)):
            if line % 2 == 0:
                sketch.add(_STRIPE, row)
            item = self._items[0][line]
            cells, label = row.cut_right(width * len(seats))
            icon, label = label.inset(6, 1).cut_left(min(row.h, 48), 8)
            sketch.add(Art(item.icon), icon)
            sketch.add(words(item.label, 26, align="left", bold=False), label)
            for seat, cell in zip(seats, cells.columns(len(seats)), strict=True):
                if self.counted > line:
                    points = self._points(seat, line)
                    sketch.add(words(points, 30, palette.RED if points < 0 else palette.INK), cell)

    def _draw_ranking(self, sketch: Sketch, room: Box, reader: int) -> None:
        order = sorted(range(len(self._seats)), key=lambda s: (-self._total(s), self.done and s not in self._winners))
        rows = room._replace(h=min(room.h, 62 * len(order))).rows(len(order), 4)
        for number, row in zip(order, rows, strict=True):
            seat, won = self._seats[number], self.done and number in self._winners
            fill = palette.darker(palette.PLAYERS[seat.colour], 0.35) if number == reader else palette.DARK_WOOD
            sketch.add(Plate(fill, row.h / 2, palette.GOLD if number == reader else None), row)
            emblem, rest = row.cut_left(row.h, 6)
            total, name = rest.cut_right(64)
            sketch.add(Art("icons/crown" if won else palette.emblem(seat.colour)), emblem)
            sketch.add(words(seat.name, 24, palette.CREAM, align="left"), name.inset(0, 3))
            sketch.add(words(self._total(number), 30, palette.GOLD if won else palette.CREAM), total)
