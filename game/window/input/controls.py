"""Keys and gamepads as named commands."""

import sys
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.window.input.inputs import DIRECTIONS, Command, Input

KEYS = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_TAB: "next",
    pygame.K_RETURN: "confirm",
    pygame.K_KP_ENTER: "confirm",
    pygame.K_SPACE: "confirm",
    pygame.K_ESCAPE: "back",
    pygame.K_p: "pause",
    pygame.K_u: "undo",
    pygame.K_h: "hint",
    pygame.K_l: "log",
    pygame.K_b: "bag",
    pygame.K_i: "inspect",
    pygame.K_c: "chat",
    pygame.K_r: "rules",
    pygame.K_PAGEUP: "page-up",
    pygame.K_PAGEDOWN: "page-down",
    pygame.K_HOME: "first",
    pygame.K_END: "last",
    pygame.K_F1: "help",
    pygame.K_F11: "fullscreen",
}
_KEYPAD = {
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "undo",
    pygame.CONTROLLER_BUTTON_Y: "inspect",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "previous",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "next",
    pygame.CONTROLLER_BUTTON_START: "pause",
    pygame.CONTROLLER_BUTTON_BACK: "help",
}
GAMEPAD_EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
_AXES = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
# Two thresholds, so that a stick held near one does not flutter.
_PUSHED, _RELEASED = 20_000, 12_000
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.11
_REPEATING = {*DIRECTIONS, "next", "previous", "page-up", "page-down"}


def _meant(event: pygame.Event) -> int:
    """The key that a press stands for. Latin letters keep their own meaning wherever a layout puts them."""
    key: int = event.key
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z and not 0 < key < 128:
        return pygame.K_a + int(event.scancode) - pygame.KSCAN_A
    # A Mac has no Num Lock, and its keypad always types digits.
    return key if event.mod & pygame.KMOD_NUM or sys.platform == "darwin" else _KEYPAD.get(key, key)


class Controls:
    def __init__(self) -> None:
        self._keys_down: set[int] = set()
        self._pads: list[controller.Controller] = []
        self._tilts: dict[tuple[int, int], str] = {}
        self.owners: dict[int, str] = {}  # the colour of the seat that a gamepad belongs to
        self.last_pad: int | None = None
        self._used: set[int] = set()
        self._held: tuple[Command, float] | None = None
        pygame.key.set_repeat(round(_REPEAT_DELAY * 1000), 50)

    def find_gamepads(self) -> None:
        with suppress(pygame.error):
            controller.init()
            found = filter(controller.is_controller, range(controller.get_count()))
            self._pads = [controller.Controller(index) for index in found]

    def key_down(self, event: pygame.Event) -> Command:
        pressed, event = event.key, pygame.Event(event.type, event.dict | {"key": _meant(event)})
        name = KEYS.get(event.key, "")
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            name = "undo" if event.key == pygame.K_z else ""
        elif event.mod & pygame.KMOD_ALT:
            name = "fullscreen" if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) else ""
        elif event.mod & pygame.KMOD_SHIFT and name == "next":
            name = "previous"
        # A held Enter must not play move after move.
        if pressed in self._keys_down and name not in _REPEATING:
            name = ""
        self._keys_down.add(pressed)
        return Command(name, event)

    def key_up(self, event: pygame.Event) -> None:
        self._keys_down.discard(event.key)

    def gamepad(self, event: pygame.Event, now: float) -> list[Input]:
        name, pad = "", getattr(event, "instance_id", 0)
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            name = BUTTONS.get(event.button, "")
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._held = None
        elif event.type == pygame.CONTROLLERAXISMOTION:
            name = self._tilt(pad, event.axis, event.value)
        else:
            self.let_go()
            self.find_gamepads()
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._used.discard(pad)
                self.owners.pop(pad, None)
        if not name:
            return []
        command, self.last_pad = Command(name, None, pad), pad
        self._used.add(pad)
        if name in _REPEATING:
            self._held = command, now + _REPEAT_DELAY
        return [command]

    @property
    def one_pad_for_all(self) -> bool:
        """A lone gamepad that nobody has claimed is passed round, like the mouse."""
        return max(len(self._pads), len(self._used)) < 2 and not self.owners

    def give_pad(self, pad: int | None, colour: str) -> None:
        """With None, the seat lets go of the one that it has."""
        self.owners = {other: owner for other, owner in self.owners.items() if owner != colour}
        if pad is not None:
            self.owners[pad] = colour

    def repeats(self, now: float) -> list[Input]:
        if self._held is None or now < self._held[1]:
            return []
        self._held = self._held[0], now + _REPEAT_INTERVAL
        return [self._held[0]]

    def let_go(self) -> None:
        self._keys_down.clear()
        self._tilts.clear()
        self._held = None

    def _tilt(self, pad: int, axis: int, value: int) -> str:
        if axis not in _AXES:
            return ""
        name = _AXES[axis][value > 0]
        if abs(value) < _RELEASED and self._tilts.pop((pad, axis), ""):
            self._held = None
        if abs(value) < _PUSHED or self._tilts.get((pad, axis)) == name:
            return ""
        self._tilts[pad, axis] = name
        return name
