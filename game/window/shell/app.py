"""What scenes share, and one turn of the loop: input, time, and a frame if anything changed."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.bots.worker import Adviser
from game.core import catalogue
from game.core.text import tr
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.tables.lan import Lan
from game.tables.phones import Phones
from game.ui.canvas.geometry import Frame, Pixels, Point
from game.ui.toasts import Toasts
from game.window.input.controls import GAMEPAD_EVENTS, Controls
from game.window.input.inputs import Command, Input, Other, Pointer, Scroll, device_of
from game.window.input.pointers import FINGER_EVENTS, MOUSE_EVENTS, Pointers
from game.window.render import art, lettering
from game.window.render.sprites import Sprites
from game.window.shell import turning
from game.window.shell.phone_link import PhoneLink
from game.window.shell.projector import Projector
from game.window.shell.sound import Sound
from game.window.shell.stack import SceneStack
from game.window.shell.system_language import system_language
from game.window.shell.toasts import draw_toast
from game.window.shell.window import Window

if TYPE_CHECKING:
    from game.window.shell.navigation import Navigation

# While an edge of the window is dragged, the last picture is stretched, and laid out afresh once it rests.
_RESIZE_REST_SECONDS = 0.12
# Closing the window again within this time answers the question about unsaved moves.
_ASK_SECONDS = 10


class App:
    go: "Navigation"  # It knows every scene, so whoever makes the app adds it.

    def __init__(
        self,
        window: Window,
        store: SettingsFile,
        bots: Adviser,
        lan: Callable[[], Lan],
        phones: Callable[[], Phones] | None = None,
    ) -> None:
        self.window = window
        self.store = store
        self.bots = bots
        self.sound = Sound(store)
        self.controls = Controls()
        self.toasts = Toasts()
        self.sprites = Sprites()
        self.stack = SceneStack(self._changing_scenes, lambda: self.settings.tabletop)
        self.phones = PhoneLink(phones)
        self.time = 0.0
        self.device = "mouse"  # the one last used: mouse, finger, keyboard or gamepad
        self.left_ground: pygame.Surface | None = None  # behind a dialog that has closed since the last frame
        self._make_lan = lan
        self._lan: Lan | None = None
        self._pointers = Pointers()
        self._pixels: Pixels = window.surface.size
        self._resizing: tuple[Pixels, float] | None = None
        self._stale = True
        self._explained_letters = lettering.lacked_a_font = False
        self._quit_asked_at = float("-inf")
        self._projector = Projector(window)
        self._tab_taps = turning.Taps()
        self._backdrop: tuple[str, pygame.Surface] | None = None
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.now

    @property
    def text_scale(self) -> float:
        return self.settings.large_text_scale if self.settings.large_text else 1

    @property
    def size(self) -> Pixels:
        """Of the top scene, in pixels, as its reader sees it."""
        return (self._pixels[1], self._pixels[0]) if self.stack and self.stack.top.turn % 2 else self._pixels

    @property
    def lan(self) -> Lan:
        """Started when first asked for, since that takes time."""
        if self._lan is None:
            self._lan = self._make_lan()
        return self._lan

    @property
    def would_lose_a_game(self) -> bool:
        return any(scene.would_lose_a_game() for scene in self.stack)

    def backdrop(self, name: str) -> pygame.Surface:
        """A picture that fills the scene. Shared: do not draw on it."""
        if self._backdrop is None or (self._backdrop[0], self._backdrop[1].size) != (name, self.size):
            self._backdrop = None  # Frees the old one first.
            self._backdrop = name, art.cover(name, self.size)
        return self._backdrop[1]

    def quit(self) -> None:
        self.stack.reset(None)

    def change_settings(self, **changes: Any) -> None:
        """Remembers them, and puts them into effect at once."""
        before = self.settings
        self.store.change(**changes)
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
        if "language" in changes:
            for scene in self.stack:
                scene.language = None
        if before.tabletop and not self.settings.tabletop:
            for scene in self.stack:
                scene.turn = 0
        if any(getattr(before, name) != getattr(self.settings, name) for name in _AFFECT_EVERY_SCENE):
            self._apply_settings()

    def to_window(self, position: Point) -> Point:
        """From the scene's pixels to the window's."""
        return self._scene_frame().point(position)

    def step(self, seconds: float, events: list[pygame.Event]) -> bool:
        """One turn of the loop. Tells whether it drew a frame."""
        self.time += seconds
        self._follow_window()
        self.window.keep_awake(any(scene.holds_a_game() for scene in self.stack))
        for event in events:
            self._dispatch(self._translate(event))
        self._dispatch(self.controls.repeats(self.time))
        for scene in self.stack:
            if not self.stack.shows(scene):
                scene.update_covered(seconds)
        if self._ready():
            while self.store.problems:
                self.stack.top.tell(self.store.problems.pop(0))
            with self._speaking():
                self.stack.top.update(seconds)
        draws = self._ready() and (self.toasts.update(seconds) or self.stack.top.dirty or self._projector.fading)
        if draws:
            self._draw(seconds)
        self.phones.serve(self.stack)  # Last, so that the phones' share of the work falls between frames.
        return draws

    def close(self) -> None:
        self.quit()
        if self._lan is not None:
            self._lan.close()
        self.phones.close()
        self.bots.close()

    def _apply_settings(self) -> None:
        language = self.settings.language
        catalogue.set_language(system_language() if language == "system" else language)
        self.bots.seconds = self.settings.think_seconds
        self._renew_sprites()

    def _renew_sprites(self) -> None:
        self.sprites = Sprites(max(24_000_000, 16 * self._pixels[0] * self._pixels[1]), self.text_scale)
        self._stale = True

    def _changing_scenes(self) -> None:
        self._pointers.let_go()
        pygame.key.stop_text_input()
        if self.stack and not self.settings.reduced_motion:
            self._projector.fade_from_here()
        self._stale = True

    def _ready(self) -> bool:
        """Whether there is a scene, which is then laid out."""
        while self.stack and self._stale:
            self._stale = False
            self.stack.top.dirty = True
            with self._speaking():
                self.stack.top.build()
        return bool(self.stack)

    def _follow_window(self) -> None:
        size = self.window.surface.size
        if size != (self._resizing[0] if self._resizing else self._pixels):
            self._resizing = size, self.time
            self._dispatch(self._pointers.let_go())
            self._redraw()
        elif self._resizing and self.time - self._resizing[1] >= _RESIZE_REST_SECONDS:
            self._pixels, self._resizing = size, None
            self._projector.stop_fading()
            self._renew_sprites()
        if changes := self.window.changes(self.time):
            self.store.change(**changes)
            self._stale |= "fullscreen" in changes  # The settings show it.

    def _redraw(self) -> None:
        if self.stack:
            self.stack.top.dirty = True

    def _translate(self, event: pygame.Event) -> list[Input]:
        kind = event.type
        if kind in MOUSE_EVENTS:
            return self._pointers.mouse_event(event, self.window.density, self.time)
        if kind in FINGER_EVENTS:
            return self._pointers.finger(event, self._pixels, self.time)
        if kind in GAMEPAD_EVENTS:
            return self.controls.gamepad(event, self.time)
        if kind == pygame.MOUSEWHEEL:
            return [Scroll(event.y)]
        if kind == pygame.KEYDOWN:
            return [self.controls.key_down(event)]
        if kind == pygame.KEYUP:
            self.controls.key_up(event)
        elif kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._asked_to_quit()
        elif kind == pygame.DROPFILE and self.stack:
            # SDL reads the name as UTF-8, whatever the locale.
            self.go.record(Path(os.fsdecode(event.file.encode("utf-8", "surrogateescape"))))
        elif kind == pygame.WINDOWFOCUSLOST:
            self.controls.let_go()
            return self._pointers.let_go()
        elif kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
            self._redraw()
        return [Other(event)]

    def _asked_to_quit(self) -> None:
        """Unsaved moves get one question. SDL reports a single closing twice, in the same turn of the loop."""
        if self._quit_asked_at == self.time:
            return
        if self.would_lose_a_game and self.time - self._quit_asked_at > _ASK_SECONDS:
            self._quit_asked_at = self.time
            self.go.leave_game(self.quit)
        else:
            self.quit()

    def _turn_asked_for(self, pointer: Pointer) -> int | None:
        return (
            self._tab_taps.follow(pointer, self._pixels, self.stack.top.turn, self.time)
            if self.stack.turnable
            else None
        )

    def _dispatch(self, inputs: list[Input]) -> None:
        for event in inputs:
            if not self._ready():
                return
            self.device = device_of(event) or self.device
            match event:
                case Command("fullscreen"):
                    self.change_settings(fullscreen=not self.window.fullscreen)
                case Command("help"):
                    self.go.keys()
                case Pointer() if (turn := self._turn_asked_for(event)) is not None:
                    self.stack.top.turn = turn
                    self.sound.play("click")
                    self._changing_scenes()
                case Pointer():
                    self._hand_on(event._replace(position=self._scene_frame().unpoint(event.position)))
                case _:
                    self._hand_on(event)

    def _hand_on(self, event: Input) -> None:
        with self._speaking():
            self.stack.top.handle(event)

    def _speaking(self) -> AbstractContextManager[None]:
        return catalogue.speaking(own) if (own := self.stack.top.language) else nullcontext()

    def _scene_frame(self) -> Frame:
        return Frame((self._pixels[0] / 2, self._pixels[1] / 2), self.size, 1, self.stack.top.turn)

    def _draw(self, seconds: float) -> None:
        scene = self.stack.top
        canvas = self._projector.canvas(self.size, scene.turn)
        scene.dirty, self.left_ground = False, None
        with self._speaking():
            scene.draw(canvas)
        if self.toasts.waiting:
            draw_toast(canvas, self.sprites, self.toasts.waiting[0], scene.room_for_toasts())
        self._projector.project(scene.turn)
        if self.stack.turnable:
            turning.draw_tabs(self.window.surface, self.sprites, scene.turn)
        self._projector.show(seconds)
        if lettering.lacked_a_font and not self._explained_letters:
            self._explained_letters = True
            scene.tell(tr("This computer has no font for some letters of a name or a message, so they show as �."))


_AFFECT_EVERY_SCENE = ("language", "large_text", "large_text_scale", "tabletop", "reduced_motion", "think_seconds")
