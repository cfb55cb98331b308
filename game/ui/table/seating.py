"""Lets the players at a tabletop choose where they sit."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.core.header import Seat
from game.core.text import tr
from game.storage.settings import Places
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, shown, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.layout import Layout
from game.ui.table.tabletop import PATTERNS
from game.ui.table.widgets import Button, draw_button, draw_row, open_sheet
from game.window.render import wrapping


class Seating:
    """Chairs go with colours, so that people stay where they are when a rematch changes the order of play."""

    def __init__(self, on_change: Callable[[], None], on_seated: Callable[[], None]) -> None:
        self.open = False
        self.pattern = 0
        self.nearest = 0  # the seat that is first given the chair at the lower edge
        self.elsewhere: set[str] = set()  # the colours of those who play at other computers
        self._chairs: dict[str, int] = {}
        self._on_change = on_change
        self._on_seated = on_seated

    def chairs(self, seats: Sequence[Seat]) -> list[int]:
        if set(self._chairs) != {seat.colour for seat in seats}:
            self._chairs = {seat.colour: (number - self.nearest) % len(seats) for number, seat in enumerate(seats)}
        return [self._chairs[seat.colour] for seat in seats]

    def places(self, seats: Sequence[Seat]) -> Places:
        chairs = sorted(zip(self.chairs(seats), seats, strict=True))
        return Places(self.pattern, tuple(seat.name for _, seat in chairs))

    def recall(self, places: Places, seats: Sequence[Seat]) -> None:
        """If they are the same people, and their names tell them apart."""
        names = {seat.name for seat in seats}
        if len(names) == len(seats) and sorted(names) == sorted(places.names):
            self.pattern = places.sides
            self._chairs = {seat.colour: places.names.index(seat.name) for seat in seats}

    def clockwise(self, seats: Sequence[Seat]) -> list[int]:
        """The seats as they sit, from the first."""
        chairs = self.chairs(seats)
        return sorted(range(len(seats)), key=lambda seat: (chairs[seat] - chairs[0]) % len(seats))

    def show(self) -> None:
        self.open = True
        self._on_change()

    def panels(self, layout: Layout, seats: Sequence[Seat], order_is_fixed: bool) -> list[Panel]:
        panels = []
        out_of_order = order_is_fixed and self.clockwise(seats) != list(range(len(seats)))
        for desk, sitter in enumerate(seats):
            panels += open_sheet(("seating", desk), layout.stations[desk], None)
            sketch = panels[-1].sketch
            sketch.modal = desk == 0
            head, room = sketch.box.inset(24, 20).cut_top(76, 4)
            title = tr("{name} sits here", name=sitter.name)
            if sitter.colour in self.elsewhere:
                title = tr("{name} plays on the LAN", name=sitter.name)
            width = min(head.w, wrapping.width_of(shown(title), 44) + 100)
            emblem, head = Box.around(head.centre, width, head.h).cut_left(76, 12)
            sketch.add(Art(palette.emblem(sitter.colour)), emblem)
            sketch.add(words(title, 44, align="left"), head)
            bar, room = room.cut_bottom(72, 12)
            done = self._close
            buttons = [Button(("seating-done", desk), tr("All seated"), "icons/check", done, colour=palette.GREEN)]
            if len(PATTERNS[len(seats)]) > 1:
                buttons.append(Button(("other-sides", desk), tr("Use other sides"), "icons/tabletop", self._next))
            draw_row(sketch, bar, buttons)
            ask, room = room.cut_top(40, 4)
            others = [seat for seat in seats if seat != sitter and seat.colour not in self.elsewhere]
            if others:
                advice = tr("Not {name}? Tap your name.", name=sitter.name)
                if out_of_order:
                    advice = tr("The order of play stays: {names}", names=tuple(seat.name for seat in seats))
                sketch.add(words(advice, 26, palette.SOFT_INK), ask)
                self._draw_names(sketch, room, desk, sitter, others)
        return panels

    def _draw_names(self, sketch: Sketch, room: Box, desk: int, sitter: Seat, others: Sequence[Seat]) -> None:
        across = min(len(others), 4 if room.w > 700 else 2)
        lines = ceil(len(others) / across)
        room = Box.around(room.centre, min(room.w, 280 * across), min(room.h, 92 * lines))
        for other, box in zip(
            others, (box for row in room.rows(lines, 8) for box in row.columns(across, 10)), strict=False
        ):
            swap, colour = partial(self._swap, sitter.colour, other.colour), palette.PLAYERS[other.colour]
            button = Button(("sit", desk, other.colour), other.name, palette.emblem(other.colour), swap)
            draw_button(sketch, box, button._replace(colour=palette.darker(colour, 0.2)))

    def _close(self) -> None:
        self.open = False
        self._on_seated()
        self._on_change()

    def _swap(self, first: str, second: str) -> None:
        self._chairs[first], self._chairs[second] = self._chairs[second], self._chairs[first]
        self._on_change()

    def _next(self) -> None:
        self.pattern += 1
        self._on_change()
