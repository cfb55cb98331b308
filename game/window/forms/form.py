"""What a scene lays itself out with. Lengths are in units: the screen is at least 1440 by 1080, or 1080 by 1440."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from math import ceil
from typing import TypeVar

import pygame

from game.core.text import Text, tr
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame, Pixels
from game.ui.canvas.looks import Align, Item, Look, Plate, shown, words
from game.window.forms import faces
from game.window.forms.field import Entry, Field
from game.window.forms.widgets import Action, Button, Content, Site, Slider, Style, Widget
from game.window.render import wrapping

V = TypeVar("V", bound=Hashable)
W = TypeVar("W", bound=Widget)
ROW = 76  # a comfortable height for a control
GAP = 14
_MARGIN = 20
_PADDING = 32
_HEADER = 108


def frame_for(size: Pixels) -> Frame:
    scale = min(max(size) / 1440, min(size) / 1080)
    return Frame((size[0] / 2, size[1] / 2), (size[0] / scale, size[1] / scale), scale)


class Form:
    """Tab visits the controls in the order in which they are added."""

    def __init__(self, site: Site, pages: dict[Hashable, int], back: Action) -> None:
        self.box = site.frame.box
        self.portrait = self.box.h > self.box.w
        self.text_scale = site.text_scale
        self.items: list[Item] = []
        self.pictures: list[tuple[pygame.Surface, pygame.Rect]] = []
        self.widgets: dict[Hashable, Widget] = {}
        self.default: Hashable | None = None  # where the focus starts
        self.pager: Hashable | None = None  # the list that the wheel and the page keys turn
        self._site = site
        self._pages = pages
        self._back = back
        self._faces: dict[Pixels, list[Content]] = {}
        self._label_sizes: dict[Pixels, dict[float, float]] = {}

    def page(self, title: Text | str, icon: str | None = None, size: tuple[float, float] | None = None) -> Box:
        """A large sheet with a heading and a "back" button. Gives the room on it."""
        width, height = size or ((1100, 1640) if self.portrait else (1480 + 200 * self.text_scale, 1040))
        room = self.box.inset(_MARGIN)
        sheet = Box.around(room.centre, min(room.w, width), min(room.h, height))
        header, body = self._sheet(sheet, title, icon)
        back = Box(header.x + 22, header.y + 15, 96, ROW)
        self.button("back", back, "", self._back, icon="back", about=tr("Back"))
        return body

    def dialog(self, title: Text | str, width: float, height: float, icon: str | None = None) -> Box:
        """A sheet with that much room on it, if the screen allows. Gives the room."""
        room = self.box.inset(_MARGIN)
        size = min(room.w, width + 2 * _PADDING), min(room.h, height + _HEADER + 2 * _PADDING)
        return self._sheet(Box.around(room.centre, *size), title, icon)[1]

    def add(self, look: Look, box: Box, opacity: float = 1) -> None:
        """Something that only shows. It lies under every control."""
        self.items.append(Item(look, box, opacity))

    def pixels(self, box: Box) -> Pixels:
        return self._site.frame.rect_of(box).size

    def picture(self, surface: pygame.Surface, box: Box) -> None:
        """One made at `pixels(box)`. It lies over what `add` shows."""
        self.pictures.append((surface, pygame.Rect(self._site.frame.rect_of(box))))

    def card(self, box: Box, fill: str = palette.CREAM) -> None:
        self.add(Plate(fill, 22, palette.SAND), box)

    def icon(self, icon: str, box: Box) -> None:
        self.add(faces.icon_art(icon), box)

    def text(
        self,
        text: Text | str | int,
        box: Box,
        size: float = 30,
        colour: str = palette.INK,
        *,
        align: Align = "left",
        bold: bool = True,
        top: bool = False,
    ) -> None:
        self.add(words(text, size, colour, align=align, bold=bold, top=top), box)

    def text_height(self, text: Text | str, width: float, size: float = 30, bold: bool = True) -> float:
        return wrapping.height_of(shown(text), size * self.text_scale, width * 0.98, bold)

    def button(
        self,
        key: Hashable,
        box: Box,
        label: Text | str,
        action: Action,
        *,
        icon: str | None = None,
        style: Style = "plain",
        detail: Text | str | None = None,
        size: float = 32,
        selected: bool = False,
        why_not: Text | None = None,
        about: Text | None = None,
        content: Content | None = None,
    ) -> Button:
        """`why_not` disables it, and `about` shows on hover or long press. `content` draws a face of your own."""

        def usual(face: Box, ink: str) -> list[Item]:
            return faces.captioned(face, ink, label, icon, detail, size, self.text_scale)

        face = content or usual
        if self.text_scale > 1:
            face = self._like_its_fellows(face, (round(box.w), round(box.h)))
        button = self._placed(Button(self._site, key, box, style, face, action))
        button.selected, button.why_not, button.about = selected, why_not, about
        return button

    def toggle(
        self,
        key: Hashable,
        box: Box,
        label: Text | str,
        on: bool,
        change: Callable[[bool], object],
        *,
        icon: str | None = None,
        style: Style = "quiet",
        why_not: Text | None = None,
        about: Text | None = None,
    ) -> None:
        content = partial(faces.switched, label=label, icon=icon, on=on, size=28)
        flip = partial(change, not on)
        self.button(key, box, label, flip, style=style, why_not=why_not, about=about, content=content).sound = "select"

    def choice(
        self, key: Hashable, box: Box, options: Mapping[V, Text | str], current: V | None, change: Callable[[V], object]
    ) -> None:
        """Side by side, each under the key (key, option)."""
        for (option, label), cell in zip(options.items(), box.columns(len(options), 8), strict=True):
            pick = partial(change, option)
            self.button((key, option), cell, label, pick, size=27, selected=option == current).sound = "select"

    def slider(self, key: Hashable, box: Box, value: int, change: Callable[[int], object]) -> None:
        """From 0 to 100."""
        self._placed(Slider(self._site, key, box, value, change))

    def field(self, key: Hashable, box: Box, entry: Entry) -> None:
        self._placed(Field(self._site, key, box, entry))

    def paged(self, key: Hashable, box: Box, count: int, per_page: int) -> range:
        """Which of `count` things to show. If there are more, the keys (key, "previous") and so on lie in `box`."""
        last = max(0, ceil(count / per_page) - 1)
        page = self._pages[key] = min(last, self._pages.get(key, 0))
        if last:
            self.pager = key
            turns = [("previous", "back", page - 1), ("next", "next", page + 1)]
            if last > 3:
                turns = [("first", "first", 0), *turns, ("last", "last", last)]
            half = len(turns) // 2
            for index, (name, icon, to) in enumerate(turns):
                x = box.x + index * 88 if index < half else box.right - (len(turns) - index) * 88 + 8
                why_not = None
                if to == page or not 0 <= to <= last:
                    why_not = tr("This is the first page.") if index < half else tr("This is the last page.")
                turn = partial(self._pages.__setitem__, key, to)
                self.button((key, name), Box(x, box.y, 80, box.h), "", turn, icon=icon, size=26, why_not=why_not)
            self.text(f"{page + 1} / {last + 1}", box.inset(half * 88, 0), 28, align="centre")
        return range(page * per_page, min(count, (page + 1) * per_page))

    def _like_its_fellows(self, content: Content, shape: Pixels) -> Content:
        """Larger text grows alike on all buttons of one shape, or a row of them would look ragged."""
        fellows = self._faces.setdefault(shape, [])
        fellows.append(content)

        def evened(face: Box, ink: str) -> list[Item]:
            if shape not in self._label_sizes:
                items = (item for fellow in fellows for item in fellow(face, ink))
                self._label_sizes[shape] = faces.shared_sizes(items, self.text_scale)
            return [faces.resized(item, self._label_sizes[shape]) for item in content(face, ink)]

        return evened

    def _placed(self, widget: W) -> W:
        assert widget.key not in self.widgets, f"two controls have the key {widget.key}"
        self.widgets[widget.key] = widget
        return widget

    def _sheet(self, sheet: Box, title: Text | str, icon: str | None) -> tuple[Box, Box]:
        header, body = sheet.cut_top(_HEADER)
        self.add(Plate(palette.PAPER, 36, palette.DARK_WOOD, 5, 9), sheet)
        self.add(Plate(palette.darker(palette.WOOD, 0.12), 36, palette.DARK_WOOD, 5), header)
        self.add(Plate(palette.WOOD, 22), Box(header.x + 14, header.y + 11, header.w - 28, 44))
        room = header.inset(124 if sheet.w > 900 else 20, 8)
        *emblem, caption = faces.captioned(room, palette.CREAM, title, icon, None, 44, self.text_scale)
        self.items += emblem
        self.add(words(title, 44, palette.CREAM, outline=palette.DARK_WOOD), caption.box.inset(-6, 0))
        return header, Box(body.x + _PADDING, body.y + _PADDING - 8, body.w - 2 * _PADDING, body.h - 2 * _PADDING)
