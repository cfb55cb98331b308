"""Tells taps, drags, long presses and hovering apart, for the mouse and for each finger by itself."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import dist
from typing import Protocol

from game.ui.canvas.geometry import Point
from game.ui.table.board import Path
from game.window.input.inputs import Pointer

LONG_PRESS_SECONDS = 0.55
HOVER_SECONDS = 0.6
# A finger that has lain still this long is a resting hand: it explains nothing and holds nobody up.
RESTING_SECONDS = 7
_STALLED_DRAG_SECONDS = 1.5
_SLOP_UNITS = 14
# So many contacts, landing this close together in time and place, are a palm.
_PALM_CONTACTS, _PALM_SECONDS, _PALM_UNITS = 3, 0.25, 130


@dataclass
class Grip:
    start: Point
    position: Point
    touch: bool
    liftable: Path | None
    meant: bool  # It came down on something to press, so it counts however long it stays.
    age: float = 0
    still: float = 0
    strayed: bool = False
    idle: bool = False  # It will do nothing, whatever it goes on to touch.

    @property
    def path(self) -> Path | None:
        """Of the piece that it drags."""
        return self.liftable if self.strayed else None

    @property
    def held(self) -> bool:
        return self.touch and self.age >= LONG_PRESS_SECONDS


class Surface(Protocol):
    def lift(self, position: Point) -> Path | None: ...
    def drop(self, path: Path, position: Point) -> None: ...
    def tap(self, position: Point, touch: bool) -> None: ...
    def pressable(self, position: Point) -> bool: ...
    def same_target(self, first: Point, second: Point) -> bool: ...


class Hands:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._grips: dict[Hashable, Grip] = {}
        self._mouse: Point | None = None
        self._mouse_still = 0.0

    @property
    def drag(self) -> Grip | None:
        """The drag on show: the first one begun, unless it has stalled."""
        drags = [grip for grip in self._grips.values() if grip.path]
        return min(drags, key=lambda grip: grip.still >= _STALLED_DRAG_SECONDS, default=None)

    @property
    def pointing(self) -> tuple[Point, bool] | None:
        """Where somebody points, and whether they have lingered there for an explanation."""
        if drag := self.drag:
            return drag.position, False
        for grip in reversed(self._grips.values()):
            if grip.touch and not (grip.strayed or grip.idle) and grip.age < RESTING_SECONDS:
                return grip.position, grip.held
        return None if self._mouse is None else (self._mouse, self._mouse_still >= HOVER_SECONDS)

    def update(self, seconds: float) -> None:
        self._mouse_still += seconds
        for grip in self._grips.values():
            grip.age += seconds
            grip.still += seconds

    def forget_mouse(self) -> None:
        self._mouse = None

    def let_go(self) -> None:
        self._grips.clear()
        self._mouse = None

    def empty(self) -> None:
        """The position has changed, so nothing that was lifted may be put down."""
        for grip in self._grips.values():
            grip.liftable, grip.meant = None, False

    def handle(self, pointer: Pointer, scale: float) -> None:
        self._mouse = None if pointer.touch else pointer.position
        # After a click the mouse must move before it explains again, or a tip would cover each move's result.
        self._mouse_still = 0 if pointer.phase == "move" else float("-inf")
        if pointer.phase == "down":
            position = pointer.position
            liftable, meant = self._surface.lift(position), self._surface.pressable(position)
            self._grips[pointer.id] = Grip(position, position, pointer.touch, liftable, meant)
            self._ignore_a_palm(position, scale)
            return
        grip = self._grips.get(pointer.id)
        if grip is None:
            return
        if dist(grip.position, pointer.position) > 1:
            grip.position, grip.still = pointer.position, 0
        # A hand that has settled may shift a little without dragging anything.
        grip.strayed |= dist(grip.start, grip.position) > _SLOP_UNITS * scale * (4 if grip.held else 1)
        if pointer.phase != "move":
            leader = self.drag
            del self._grips[pointer.id]
            interrupts = leader is not None and leader is not grip and leader.still < _STALLED_DRAG_SECONDS
            if pointer.phase == "up" and not (interrupts or grip.idle):
                self._release(grip)

    def _ignore_a_palm(self, position: Point, scale: float) -> None:
        fresh = (grip for grip in self._grips.values() if grip.touch and grip.age < _PALM_SECONDS)
        near = [grip for grip in fresh if dist(grip.position, position) < _PALM_UNITS * scale]
        if len(near) >= _PALM_CONTACTS:
            for grip in near:
                grip.idle, grip.liftable = True, None

    def _release(self, grip: Grip) -> None:
        if grip.path:
            self._surface.drop(grip.path, grip.position)
        elif grip.held and not (grip.meant and grip.age < RESTING_SECONDS):
            pass  # It only wanted to read the tip.
        elif not grip.strayed or self._surface.same_target(grip.start, grip.position):
            for other in self._grips.values():  # Two fingers on one thing are one tap.
                other.idle |= not other.strayed and self._surface.same_target(grip.start, other.start)
            self._surface.tap(grip.start, grip.touch)
