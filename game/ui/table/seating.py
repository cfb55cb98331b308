"""Lets the players at a tabletop choose where they sit."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.header import Seat
from game.core.text import tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, words
from game.ui.canvas.sketch import Panel
from game.ui.table.layout import Layout
from game.ui.table.tabletop import PATTERNS
from game.ui.table.widgets import Button, draw_button, draw_row, open_sheet


class Seating:
    """Chairs go with colours, so that people stay where they are when a rematch changes the order of play."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.open = False
        self.pattern = 0
        self.nearest = 0  # the seat that is first given the chair at the lower edge
        self.elsewhere: set[str] = set()  # the colours of those who play at other computers
        self._chairs: dict[str, int] = {}
        self._on_change = on_change

    def chairs(self, seats: Sequence[Seat]) -> list[int]:
        if set(self._chairs) != {seat.colour for seat in seats}:
            self._chairs = {seat.colour: (number - self.nearest) % len(seats) for number, seat in enumerate(seats)}
        return [self._chairs[seat.colour] for seat in seats]

    def show(self, shown: bool = True) -> None:
        self.open = shown
        self._on_change()

    def panels(self, layout: Layout, seats: Sequence[Seat]) -> list[Panel]:
        panels = []
        for desk, sitter in enumerate(seats):
            panels += open_sheet(("seating", desk), layout.stations[desk], None)
            sketch = panels[-1].sketch
            sketch.modal = desk == 0
            head, room = sketch.box.inset(24, 20).cut_top(76, 4)
            emblem, head = head.cut_left(76, 12)
            sketch.add(Art(palette.emblem(sitter.colour)), emblem)
            title = tr("{name} sits here", name=sitter.name)
            if sitter.colour in self.elsewhere:
                title = tr("{name} plays on the LAN", name=sitter.name)
            sketch.add(words(title, 38, align="left"), head)
            bar, room = room.cut_bottom(72, 12)
            done = partial(self.show, False)
            buttons = [Button(("seating-done", desk), tr("All seated"), "icons/check", done, colour=palette.GREEN)]
            if len(PATTERNS[len(seats)]) > 1:
                buttons.append(Button(("other-sides", desk), tr("Use other sides"), "icons/tabletop", self._next))
            draw_row(sketch, bar, buttons)
            ask, room = room.cut_top(40, 4)
            others = [seat for seat in seats if seat != sitter and seat.colour not in self.elsewhere]
            if others:
                sketch.add(words(tr("Is this your place? Tap your name."), 24, palette.SOFT_INK, align="left"), ask)
            rows = Box(room.x, room.y, room.w, min(room.h, 148)).rows(2, 8)
            for other, box in zip(others, [box for row in rows for box in row.columns(2, 8)], strict=False):
                swap = partial(self._swap, sitter.colour, other.colour)
                draw_button(sketch, box, Button(("sit", desk, other.colour), other.name, _emblem(other), swap))
        return panels

    def _swap(self, first: str, second: str) -> None:
        self._chairs[first], self._chairs[second] = self._chairs[second], self._chairs[first]
        self._on_change()

    def _next(self) -> None:
        self.pattern += 1
        self._on_change()


def _emblem(seat: Seat) -> str:
    return palette.emblem(seat.colour)
