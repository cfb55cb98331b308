"""The text field."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import pygame

from game.core.cleaning import MAX_NAME, boundaries
from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box, Point
from game.ui.canvas.looks import Group, Item, Plate, words
from game.window.forms.draft import Draft
from game.window.forms.widgets import Site, Widget
from game.window.render import fonts, lettering
from game.window.render.runs import reads_backwards, runs_of

_SIZE = 32
_SMALLEST_SHARE = 0.4
_PADDING = 20
_SELECTION = palette.lighter(palette.SKY, 0.5)


class Entry(NamedTuple):
    """What a field edits. `change` gets the cleaned text after each edit, and `submit` follows Enter or Done."""

    title: Text  # above the on-screen keyboard
    value: str
    change: Callable[[str], object]
    placeholder: Text | str = ""
    limit: int = MAX_NAME
    suggestions: Callable[[], Sequence[str]] = tuple  # offered with the on-screen keyboard
    submit: Callable[[], object] | None = None
    capital: bool = True  # whether the on-screen keyboard starts with one


class Field(Widget):
    def __init__(self, site: Site, key: Hashable, box: Box, entry: Entry) -> None:
        super().__init__(site, key, box)
        self.entry = entry
        self.draft: Draft | None = None
        self._largest = max(1, round(min(_SIZE * site.text_scale, box.h * 0.6) * site.frame.scale))
        self._inner = self.area.inflate(-2 * round(_PADDING * site.frame.scale), 0)

    def items(self, box: Box) -> Sequence[Item]:
        lit = self.draft or self.hovered
        items = [Item(Plate("#ffffff", 16, palette.DARK_WOOD if lit else palette.WOOD, 4 if lit else 3), box)]
        text = self._line() if self.draft else self.entry.value
        if not (text and self.draft):
            ink = palette.INK if text else palette.SOFT_INK
            label = words(text or self.entry.placeholder, _SIZE, ink, align="left", bold=bool(text))
            items.append(Item(label, box.inset(_PADDING, 6)))
        return items

    def update(self, time_delta: float) -> None:
        self._face = None  # The draft is no part of the look, and may have changed.
        super().update(time_delta)

    def painted(self, face: Group) -> pygame.Surface:
        surface = super().painted(face)
        if self.draft is None:
            return surface
        surface, draft = surface.copy(), self.draft
        corner = -self.area.x, -self.area.y
        surface.set_clip(self._inner.inflate(8, 0).move(corner))
        surface.fill(_SELECTION, self._span(*draft.selection).move(corner))
        line, pixels = self._line(), self._pixels()
        drawn, baseline = lettering.draw_line(line, pixels, True, palette.INK, fonts.chinese_face(line))
        top = round(self.area.h / 2 + pixels * lettering.BASELINE) - baseline
        surface.blit(drawn, (self._span(0, len(line)).x - self.area.x, top))
        composed, stroke = self.composition_rect().move(corner), max(2, pixels // 14)
        surface.fill(palette.INK, (composed.x, composed.bottom - stroke, composed.w, stroke))
        surface.fill(palette.INK, (composed.right, composed.y, stroke, composed.h))
        surface.set_clip(None)
        return surface

    def composition_rect(self) -> pygame.Rect:
        """Around what the input method is composing, or else at the caret."""
        assert self.draft is not None
        return self._span(self.draft.caret, self.draft.caret + len(self.draft.composing))

    def index_at(self, position: Point) -> int:
        assert self.draft is not None
        return min(boundaries(self.draft.text), key=lambda index: abs(self._x_of(index) - position[0]))

    def _line(self) -> str:
        draft = self.draft
        return draft.text[: draft.caret] + draft.composing + draft.text[draft.caret :] if draft else ""

    def _pixels(self) -> int:
        """The text shrinks, up to a point, to show all that an input method is composing."""
        if not (self.draft and self.draft.composing):
            return self._largest
        share = self._inner.w / max(1, self._width(len(self._line()), self._largest))
        return max(1, int(self._largest * min(1, max(_SMALLEST_SHARE, share))))

    def _width(self, count: int, pixels: int) -> int:
        line = self._line()
        return sum(run.width(pixels, True) for run in runs_of(line[:count], fonts.chinese_face(line)))

    def _x_of(self, index: int) -> int:
        """A long line scrolls to keep the caret in view."""
        caret, pixels = self.draft.caret + len(self.draft.composing) if self.draft else 0, self._pixels()
        along = self._width(index, pixels) - max(0, self._width(caret, pixels) - self._inner.w)
        return self._inner.right - along if reads_backwards(self._line()) else self._inner.x + along

    def _span(self, start: int, end: int) -> pygame.Rect:
        (left, right), height = sorted(map(self._x_of, (start, end))), round(self._pixels() * 1.3)
        return pygame.Rect(left, self.area.centery - height // 2, right - left, height)
