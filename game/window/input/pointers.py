"""Mouse and finger events as one stream, in which one tap counts once however the system reports it."""

from collections.abc import Hashable
from math import dist
from typing import Literal

import pygame

from game.ui.canvas.geometry import Point
from game.window.input.inputs import MOUSE, Command, Input, Pointer

MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
FINGER_EVENTS: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
# SDL's device number for fingers that it made up from a mouse or a trackpad.
_NO_TOUCHSCREEN = -1
_ECHO_PIXELS = 24
_DOUBLE_CLICK_POINTS = 6  # SDL allows 32, which is enough to reach the next button on purpose.
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.35, 24
# A system may report a tap as a click once the finger has lifted, or just before it reports the finger.
_LATE_ECHO_SECONDS = 0.35
_EARLY_ECHO_SECONDS = 0.08


class Pointers:
    def __init__(self) -> None:
        self._down: dict[Hashable, Point] = {}
        self._echoes: set[Hashable] = set()
        self._touched: list[tuple[float, Point]] = []
        self._clicked: tuple[float, Point] = (-1, (-1, -1))
        self._tapped: tuple[float, Point] = self._clicked

    def finger(self, event: pygame.Event, size: tuple[int, int], now: float) -> list[Input]:
        if event.touch_id == _NO_TOUCHSCREEN:
            return []
        phase, finger = FINGER_EVENTS[event.type], (event.touch_id, event.finger_id)
        position = event.x * size[0], event.y * size[1]
        doubled = False
        if phase == "down":
            self._echoes.discard(finger)
            if _is_close(self._clicked, (now, position), _EARLY_ECHO_SECONDS, _ECHO_PIXELS):
                self._echoes.add(finger)
            doubled = _is_close(self._tapped, (now, position), DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS)
            self._tapped = now, position
        if finger not in self._echoes:
            self._touched = [*self._touched[-31:], (now, position)]
        return self._pass_on(Pointer(phase, finger, position, doubled))

    def mouse_event(self, event: pygame.Event, density: float, now: float) -> list[Input]:
        if getattr(event, "touch", False):
            return []
        position = event.pos[0] * density, event.pos[1] * density
        echo = self._follows_a_finger(position, now)
        if event.type == pygame.MOUSEMOTION:
            ignored = MOUSE in self._echoes or (echo and MOUSE not in self._down)
            return [] if ignored else self._pass_on(Pointer("move", MOUSE, position))
        if event.button != pygame.BUTTON_LEFT:
            cancels = event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN and not echo
            return [Command("cancel")] if cancels else []
        if event.type == pygame.MOUSEBUTTONUP:
            return self._pass_on(Pointer("up", MOUSE, position))
        doubled = getattr(event, "clicks", 1) == 2 and dist(self._clicked[1], position) < _DOUBLE_CLICK_POINTS * density
        if echo:
            self._echoes.add(MOUSE)
        else:
            self._echoes.discard(MOUSE)
            self._clicked = now, position
        return self._pass_on(Pointer("down", MOUSE, position, doubled))

    def let_go(self) -> list[Input]:
        """Ends every press with no effect, for when the scene or the window changes under it."""
        lost: list[Input] = [Pointer("lost", pointer, position) for pointer, position in self._down.items()]
        self._down.clear()
        return lost

    def _follows_a_finger(self, position: Point, now: float) -> bool:
        recent = [where for when, where in self._touched if now - when < _LATE_ECHO_SECONDS]
        resting = [where for pointer, where in self._down.items() if pointer != MOUSE]
        return any(dist(where, position) < _ECHO_PIXELS for where in recent + resting)

    def _pass_on(self, pointer: Pointer) -> list[Input]:
        if pointer.id in self._echoes:
            if pointer.phase == "up":
                self._echoes.discard(pointer.id)
            return []
        if pointer.phase != "down" and pointer.id not in self._down:
            return [pointer] if pointer.phase == "move" and not pointer.touch else []
        if pointer.phase == "up":
            del self._down[pointer.id]
        else:
            self._down[pointer.id] = pointer.position
        return [pointer]


def _is_close(first: tuple[float, Point], second: tuple[float, Point], seconds: float, pixels: float) -> bool:
    return second[0] - first[0] < seconds and dist(first[1], second[1]) < pixels
