"""Turns the mouse, fingers, the keyboard and gamepads into presses on a viewer's spots."""

from pygame import Rect

from game.ui.canvas.geometry import Point
from game.ui.canvas.sketch import Key
from game.ui.canvas.spots import SpotMap
from game.ui.table import pressing
from game.ui.table.board import Path
from game.ui.table.picker import Aim
from game.ui.table.pressing import Pressed
from game.ui.table.viewer import Viewer
from game.window.input.focus import moved_focus
from game.window.table.hands import Hands


class Pointing:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self.hands = Hands(self)
        self.spots = SpotMap(())
        self.least = 44.0  # pixels that every target counts as, at least
        self.focus: Key | None = None
        self.by_keys = False
        self.inspecting = False

    @property
    def picked(self) -> Path:
        """What is picked or being dragged."""
        drag = self.hands.drag
        return (drag and drag.path) or self._viewer.picker.picked

    def aim(self) -> Aim:
        if self.by_keys:
            return Aim(self.picked, () if self.focus is None else (self.focus,), self.inspecting)
        if (pointing := self.hands.pointing) is None:
            return Aim(self.picked)
        return Aim(self.picked, tuple(at.spot.key for at in self._at(pointing[0])), pointing[1])

    def tap(self, position: Point, touch: bool) -> None:
        self._moved_on(pressing.press(self._viewer, self._at(position), touch))

    def lift(self, position: Point) -> Path | None:
        return pressing.lift(self._viewer, self._at(position))

    def drop(self, path: Path, position: Point) -> None:
        self._moved_on(pressing.drop(self._viewer, path, self._at(position), self.spots.get(path[-1]), position))

    def pressable(self, position: Point) -> bool:
        """Whether a lit place or a button lies there."""
        pile, lit = self._at(position), self._lit()
        return any(at.spot.key in lit for at in pile) or bool(pile and pile[0].spot.action)

    def same_target(self, first: Point, second: Point) -> bool:
        return [at.spot.key for at in self._at(first)[:1]] == [at.spot.key for at in self._at(second)[:1]]

    def cancel(self) -> bool:
        """Puts down what is picked, and tells whether anything was."""
        held, self.inspecting = bool(self.picked) or self.inspecting, False
        self._viewer.cancel()
        self.hands.empty()
        return held

    def move_focus(self, command: str) -> None:
        rects = {key: Rect(self.spots[key].rect) for key in self._focusable()}
        self.focus = moved_focus(rects, self.focus if self.by_keys else None, command)
        self.use_keys()

    def inspect(self) -> None:
        self.inspecting = not self.inspecting
        self.use_keys()

    def confirm(self) -> None:
        """The first press of a key only shows the focus, so that nothing unseen is pressed."""
        at = self.spots.get(self.focus) if self.by_keys else None
        self.use_keys()
        if at is None:
            self._viewer.hurry()
        else:
            self._moved_on(pressing.press(self._viewer, [Pressed(at.spot, at.panel.name)]))

    def settle_focus(self, preferred: list[Key]) -> None:
        """After the screen has changed. It never drifts onto a button such as undo by itself."""
        focusable = self._focusable()
        if self.focus not in focusable:
            self.focus = next((key for key in preferred + self._lit() if key in focusable), None)

    def use_keys(self) -> None:
        self.by_keys = True
        self.hands.forget_mouse()

    def _lit(self) -> list[Key]:
        return [key for key in self._viewer.picker.lit(self.picked) if key in self.spots]

    def _focusable(self) -> list[Key]:
        wanted = (spot.key for spot in self.spots.spots() if spot.action or spot.button or self.inspecting)
        return list(dict.fromkeys([*self._lit(), *wanted]))

    def _at(self, position: Point) -> list[Pressed]:
        return [Pressed(at.spot, at.panel.name) for at in self.spots.at(position, self.least)]

    def _moved_on(self, really: bool) -> None:
        if really:
            self.focus, self.inspecting = None, False
