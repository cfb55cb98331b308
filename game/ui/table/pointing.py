"""What pointing at the table does, by mouse, finger, keyboard or gamepad alike."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from game.core.text import Text
from game.ui.canvas.geometry import Point
from game.ui.canvas.sketch import Key
from game.ui.canvas.spots import Located
from game.ui.table.board import Path
from game.ui.table.hands import Hands
from game.ui.table.picker import Picker
from game.window.input.focus import moved_focus
from game.window.render.stage import Stage


class Aim(NamedTuple):
    picked: Path = ()
    keys: tuple[Key, ...] = ()  # the spots being pointed at, the smallest first
    lingering: bool = False  # long enough to want an explanation


class Player(Protocol):
    """The scene that is pointed at."""

    stage: Stage
    picker: Picker

    def submit(self, move: Any) -> None: ...

    def dropped(self, key: Key, position: Point) -> None:
        """The piece whose move is about to be submitted was dragged to there."""

    def refuse(self, reason: Text) -> None: ...

    def hurry(self) -> bool:
        """Skips what is playing out, and tells whether anything was."""

    def pointed_in_vain(self, at: Located) -> None: ...

    def may_change_pick(self, at: Located) -> bool: ...


class Pointing:
    def __init__(self, scene: Player, sound: Callable[[str], None]) -> None:
        self._scene = scene
        self._sound = sound
        self.hands = Hands(self)
        self.least = 44.0  # pixels that every target counts as, at least
        self.focus: Key | None = None
        self.by_keys = False
        self.inspecting = False

    @property
    def picked(self) -> Path:
        """What is picked or being dragged."""
        drag = self.hands.drag
        return (drag and drag.path) or self._scene.picker.picked

    def aim(self) -> Aim:
        if self.by_keys:
            return Aim(self.picked, () if self.focus is None else (self.focus,), self.inspecting)
        if (pointing := self.hands.pointing) is None:
            return Aim(self.picked)
        return Aim(self.picked, tuple(_keys(self._at(pointing[0]))), pointing[1])

    def tap(self, position: Point, touch: bool) -> None:
        self._press(self._at(position), touch)

    def lift(self, position: Point) -> Path | None:
        picker, pile = self._scene.picker, self._at(position)
        if not pile or pile[0].spot.action:
            return None
        path = picker.follow(picker.picked, _keys(pile))
        if path is None:
            path = picker.restart(_keys(pile)) if self._scene.may_change_pick(pile[0]) else None
        elif len(path) < len(picker.picked):
            path = picker.picked
        return path if path and picker.move_of(path) is None else None

    def drop(self, path: Path, position: Point) -> None:
        picker, keys = self._scene.picker, _keys(self._at(position))
        onward = picker.follow(path, keys)
        if onward is not None:
            if picker.move_of(onward) is not None:
                self._scene.dropped(path[-1], position)
            # Put down where it was lifted, a piece stays picked, as after a click.
            self._go(max(onward, path, key=len))
        elif reason := picker.refusal(path, keys):
            self._scene.refuse(reason)

    def same_target(self, first: Point, second: Point) -> bool:
        return _keys(self._at(first))[:1] == _keys(self._at(second))[:1]

    def cancel(self) -> bool:
        """Puts down what is picked, and tells whether anything was."""
        held = bool(self.picked) or self.inspecting
        self._scene.picker.picked, self.inspecting = (), False
        self.hands.empty()
        return held

    def move_focus(self, command: str) -> None:
        rects = {key: self._scene.stage.spots[key].rect for key in self._focusable()}
        self.focus = moved_focus(rects, self.focus if self.by_keys else None, command)
        self.use_keys()

    def inspect(self) -> None:
        self.inspecting = not self.inspecting
        self.use_keys()

    def confirm(self) -> None:
        """The first press of a key only shows the focus, so that nothing unseen is pressed."""
        at = self._scene.stage.spots.get(self.focus) if self.by_keys else None
        self.use_keys()
        if at is None:
            self._scene.hurry()
        else:
            self._press([at], False)

    def settle_focus(self, preferred: list[Key]) -> None:
        """After the screen has changed. It never drifts onto a button such as undo by itself."""
        focusable = self._focusable()
        if self.focus not in focusable:
            self.focus = next((key for key in preferred + self._lit() if key in focusable), None)

    def use_keys(self) -> None:
        self.by_keys = True
        self.hands.forget_mouse()

    def _lit(self) -> list[Key]:
        return [key for key in self._scene.picker.lit(self.picked) if key in self._scene.stage.spots]

    def _focusable(self) -> list[Key]:
        wanted = (spot.key for spot in self._scene.stage.spots.spots() if spot.action or spot.button or self.inspecting)
        return list(dict.fromkeys([*self._lit(), *wanted]))

    def _at(self, position: Point) -> list[Located]:
        return self._scene.stage.spots.at(position, self.least)

    def _press(self, pile: list[Located], touch: bool) -> None:
        scene, picker, keys = self._scene, self._scene.picker, _keys(pile)
        if pile and pile[0].spot.action:
            self._sound("click")
            pile[0].spot.action()
        elif scene.hurry():
            pass
        elif not pile:
            # A stray touch may be anybody's sleeve, and must not undo what the player on turn has picked.
            if not touch:
                picker.picked = ()
        elif (onward := picker.follow(picker.picked, keys)) is not None:
            self._go(onward)
        elif picker.picked and touch and not scene.may_change_pick(pile[0]):
            pass
        elif reason := picker.refusal(picker.picked, keys):
            scene.refuse(reason)
        elif picker.picked and (other := picker.follow((), keys[:1]) if pile[0].spot.button else picker.restart(keys)):
            self._go(other)
        elif picker.picked and (reason := picker.refusal((), keys)):
            scene.refuse(reason)
        else:
            scene.pointed_in_vain(pile[0])

    def _go(self, path: Path) -> None:
        picker = self._scene.picker
        move = picker.move_of(path)
        picker.picked = path if move is None else ()
        self.focus, self.inspecting = None, False
        if move is None:
            self._sound("select")
        else:
            self._scene.submit(move)


def _keys(pile: list[Located]) -> list[Key]:
    return [at.spot.key for at in pile]
