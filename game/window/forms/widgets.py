"""The controls: pygame_gui elements whose faces are the canvas's looks, so that users' text never meets its markup."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple, TypeAlias

import pygame
from pygame_gui.core import UIElement

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame, Point
from game.ui.canvas.looks import Group, Item, Label, Plate
from game.window.forms.manager import Manager
from game.window.render.sprites import Sprite, Sprites

Style: TypeAlias = Literal["plain", "primary", "gold", "danger", "quiet", "bare"]  # A bare one is only its content.
Action: TypeAlias = Callable[[], object]
# What lies on a button, given its face and its text's colour.
Content: TypeAlias = Callable[[Box, str], Sequence[Item]]
RADIUS = 22


class Site(NamedTuple):
    """Where a form's widgets are made."""

    manager: Manager
    frame: Frame
    sprites: Sprites
    text_scale: float


class Widget(UIElement):
    def __init__(self, site: Site, key: Hashable, box: Box, style: Style = "plain") -> None:
        self.area = pygame.Rect(site.frame.rect_of(box))
        super().__init__(
            self.area,
            site.manager,
            None,
            starting_height=1,
            layer_thickness=1,
            object_id=f"#{style}",
            element_id=["button"],
        )
        self.blendmode = 0  # The looks are not premultiplied.
        self.site = site
        self.key = key
        self.box = box
        self.held = False
        self.about: Text | None = None
        self.why_not: Text | None = None
        self._face: Group | None = None

    def items(self, box: Box) -> Sequence[Item]:
        raise NotImplementedError

    def colour(self, name: str) -> str:
        return "#" + bytes(self.ui_theme.get_colour(name, self.combined_element_ids))[:3].hex()

    def update(self, time_delta: float) -> None:
        face = Group(self.box.size, tuple(self.items(Box(0, 0, *self.box.size))))
        if face != self._face:
            self._face = face
            self.image = self.painted(face)

    def painted(self, face: Group) -> pygame.Surface:
        return self.site.sprites.get(Sprite(face, self.area.size))


class Button(Widget):
    def __init__(self, site: Site, key: Hashable, box: Box, style: Style, content: Content, action: Action) -> None:
        super().__init__(site, key, box, style)
        self.action = action
        self.selected = False
        self.sound = "click"
        self._content, self._bare = content, style == "bare"
        self._lip = 3 if style == "quiet" else min(8, box.h / 12)

    def items(self, box: Box) -> Sequence[Item]:
        if self._bare:
            return self._content(box if self.hovered and not (self.held or self.why_not) else box.inset(5), palette.INK)
        state = "disabled" if self.why_not else "selected" if self.selected else "normal"
        fill = self.colour("hovered_bg" if state == "normal" and (self.hovered or self.held) else f"{state}_bg")
        # A chosen button stays down, so that colour is not the only sign.
        sunk = self._lip * 0.8 if self.selected or (self.held and not self.why_not) else 0
        body = box.cut_top(sunk)[1]
        face = body.cut_bottom(self._lip - sunk)[1]
        radius = min(RADIUS, box.h / 3.4)
        plate = Plate(fill, radius, self.colour(f"{state}_border"), 5 if self.selected else 3.5, self._lip - sunk)
        shine = Plate(palette.lighter(fill, 0.16), radius - 6)
        return [
            Item(plate, body),
            Item(shine, face.inset(8).cut_top(min(face.h * 0.4, 46))[0]),
            *(
                item._replace(opacity=0.4) if self.why_not and not isinstance(item.look, Label) else item
                for item in self._content(face, self.colour(f"{state}_text"))
            ),
        ]


class Slider(Widget):
    """From 0 to 100."""

    STEP = 5

    def __init__(self, site: Site, key: Hashable, box: Box, value: int, change: Callable[[int], object]) -> None:
        super().__init__(site, key, box)
        self.value = value
        self._change = change
        self._knob = min(56, box.h - 8)

    def slide_to(self, position: Point) -> None:
        track = self.box.inset(self._knob / 2, 0)
        self._set((self.site.frame.unpoint(position)[0] - track.x) / track.w * 100)

    def nudge(self, steps: int) -> None:
        self._set(self.value + steps * self.STEP)

    def items(self, box: Box) -> Sequence[Item]:
        x = self._knob / 2 + (box.w - self._knob) * self.value / 100
        track = Box(6, box.h / 2 - 12, box.w - 12, 24)
        fill = self.colour("selected_bg" if self.hovered or self.held else "normal_bg")
        return [
            Item(Plate(palette.SAND, 12, palette.DARK_WOOD), track),
            Item(Plate(palette.GREEN, 12, palette.DARK_WOOD), track._replace(w=x)),
            Item(Plate(fill, self._knob, palette.DARK_WOOD, 4, 4), Box.around((x, box.h / 2), self._knob)),
        ]

    def _set(self, wanted: float) -> None:
        value = max(0, min(100, round(wanted / self.STEP) * self.STEP))
        if value != self.value:
            self.value = value
            self._change(value)
