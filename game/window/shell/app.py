"""One turn of the loop: input, time, and a frame if anything changed."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path

import pygame

from game.bots.worker import Adviser
from game.core import catalogue
from game.core.text import tr
from game.storage.home import Home
from game.storage.settings_file import SettingsFile
from game.tables.lan import Lan
from game.tables.phones import Phones
from game.ui.canvas.geometry import Pixels
from game.window.input.controls import GAMEPAD_EVENTS
from game.window.input.inputs import Command, Input, Other, Pointer, Scroll, device_of
from game.window.input.pointers import FINGER_EVENTS, MOUSE_EVENTS, Pointers
from game.window.render import lettering
from game.window.render.sprites import Sprites
from game.window.shell import allocator, turning
from game.window.shell.evening import Evening
from game.window.shell.music import Music
from game.window.shell.navigation import Navigation
from game.window.shell.projector import Projector
from game.window.shell.shell import Shell
from game.window.shell.system_language import system_language
from game.window.shell.toasts import draw_toast
from game.window.shell.window import Window

# While an edge of the window is dragged, the last picture is stretched, and laid out afresh once it rests.
_RESIZE_REST_SECONDS = 0.12
# Closing the window again within this time answers the question about unsaved moves.
_ASK_SECONDS = 10
_ANOTHER_SCENE = object()


class App:
    def __init__(
        self,
        window: Window,
        store: SettingsFile,
        home: Home,
        bots: Adviser,
        lan: Callable[[], Lan],
        phones: Callable[[Home], Phones] | None = None,
    ) -> None:
        self.window, self.store, self.home, self.bots = window, store, home, bots
        self.lan = cache(lan)  # It is started when first asked for, since that takes time.
        self.shell = Shell(window, store, home, self._changing_scenes, self._apply_settings)
        self.evening = Evening(home, phones, self.shell.toasts.add)
        self.shell.go = Navigation(self.shell, self.evening, bots, self.lan)
        self.stack = self.shell.stack
        self.music = Music(store, self.shell.sound)
        self._pointers = Pointers()
        self._pressed: object = _ANOTHER_SCENE  # the control of the last press
        self._resizing: tuple[Pixels, float] | None = None
        self._stale = True
        self._intact = False  # The window holds the top scene's last frame, and nothing else.
        self._explained_letters = lettering.lacked_a_font = False
        self._quit_asked_at = float("-inf")
        self._projector = Projector(window)
        self._tab_taps = turning.Taps()
        self._apply_settings()

    def step(self, seconds: float, events: list[pygame.Event]) -> bool:
        """One turn of the loop. Tells whether it drew a frame, other than for idle life."""
        allocator.collect_young()
        self.shell.time += seconds
        self._follow_window()
        self.window.keep_awake(self.evening.serves_the_room or any(scene.holds_a_game() for scene in self.stack))
        for event in events:
            self._dispatch(self._translate(event))
        self._dispatch(self.shell.controls.repeats(self.shell.time))
        for scene in self.stack:
            if not self.stack.shows(scene):
                scene.update_covered(seconds)
        if self._ready():
            while problems := self.store.problems or self.home.problems:
                self.stack.top.tell(problems.pop(0))
            with self._speaking():
                self.stack.top.update(seconds)
        draws = self._ready() and (self.shell.toasts.update(seconds) or self.stack.top.dirty or self._projector.fading)
        if draws or (self.stack and self.stack.top.stirred):
            self._draw(seconds)
        if not draws:
            allocator.collect_old()
        piece = next(filter(None, (scene.music() for scene in reversed(list(self.stack)))), "menu")
        self.music.update(seconds, piece, self.evening.table, self.window.hidden)
        self.evening.serve()  # Last, so that the phones' share of the work falls between frames.
        return draws

    def close(self) -> None:
        self.shell.quit()
        self.music.stop()
        self.evening.close()
        if self.lan.cache_info().currsize:
            self.lan().close()
        self.bots.close()
        self.home.close()

    def _apply_settings(self) -> None:
        language = self.shell.settings.language
        catalogue.set_language(system_language() if language == "system" else language)
        self.bots.seconds = self.shell.settings.think_seconds
        self._renew_sprites()

    def _renew_sprites(self) -> None:
        width, height = self.shell.pixels
        self.shell.sprites = Sprites(max(24_000_000, 16 * width * height), self.shell.text_scale)
        self._stale = True

    def _changing_scenes(self) -> None:
        self._pointers.let_go()
        self._pressed = _ANOTHER_SCENE
        pygame.key.stop_text_input()
        if self.stack and not self.shell.settings.reduced_motion:
            self._projector.fade_from_here()
        self._stale = True

    def _ready(self) -> bool:
        """Whether there is a scene, which is then laid out."""
        while self.stack and self._stale:
            self._stale = False
            self.evening.be_at(next(filter(None, (scene.place() for scene in reversed(list(self.stack)))), None))
            self._redraw()
            with self._speaking():
                self.stack.top.build()
        return bool(self.stack)

    def _follow_window(self) -> None:
        size = self.window.surface.size
        if size != (self._resizing[0] if self._resizing else self.shell.pixels):
            self._resizing = size, self.shell.time
            self._dispatch(self._pointers.let_go())
            self._redraw()
        elif self._resizing and self.shell.time - self._resizing[1] >= _RESIZE_REST_SECONDS:
            self.shell.pixels, self._resizing = size, None
            self._projector.stop_fading()
            self._renew_sprites()
        if changes := self.window.changes(self.shell.time):
            self.store.change(**changes)
            self._stale |= "fullscreen" in changes  # The settings show it.

    def _redraw(self) -> None:
        self._intact = False
        if self.stack:
            self.stack.top.dirty = True

    def _translate(self, event: pygame.Event) -> list[Input]:
        kind = event.type
        if kind in MOUSE_EVENTS:
            return self._pointers.mouse_event(event, self.window.density, self.shell.time)
        if kind in FINGER_EVENTS:
            return self._pointers.finger(event, self.shell.pixels, self.shell.time)
        if kind in GAMEPAD_EVENTS:
            return self.shell.controls.gamepad(event, self.shell.time)
        if kind == pygame.MOUSEWHEEL:
            return [Scroll(event.y)]
        if kind == pygame.KEYDOWN:
            return [self.shell.controls.key_down(event)]
        if kind == pygame.KEYUP:
            self.shell.controls.key_up(event)
        elif kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._asked_to_quit()
        elif kind == pygame.DROPFILE and self.stack:
            # SDL reads the name as UTF-8, whatever the locale.
            self.shell.go.record(Path(os.fsdecode(event.file.encode("utf-8", "surrogateescape"))))
        elif kind == pygame.WINDOWFOCUSLOST:
            self.shell.controls.let_go()
            return self._pointers.let_go()
        elif kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
            self._redraw()
        return [Other(event)]

    def _asked_to_quit(self) -> None:
        """Unsaved moves get one question. SDL reports a single closing twice, in the same turn of the loop."""
        if self._quit_asked_at == self.shell.time:
            return
        if self.shell.would_lose_a_game and self.shell.time - self._quit_asked_at > _ASK_SECONDS:
            self._quit_asked_at = self.shell.time
            self.shell.go.leave_game(self.shell.quit)
        else:
            self.shell.quit()

    def _turn_asked_for(self, pointer: Pointer) -> int | None:
        if not self.stack.turnable:
            return None
        return self._tab_taps.follow(pointer, self.shell.pixels, self.stack.top.turn, self.shell.time)

    def _dispatch(self, inputs: list[Input]) -> None:
        for event in inputs:
            if not self._ready():
                return
            self.shell.device = device_of(event) or self.shell.device
            if not isinstance(event, Other):
                self.music.wake()
            match event:
                case Command("fullscreen"):
                    self.shell.change_settings(fullscreen=not self.window.fullscreen)
                case Command("help"):
                    self.shell.go.keys()
                case Pointer() if (turn := self._turn_asked_for(event)) is not None:
                    self.stack.top.turn = turn
                    self.shell.sound.play("click")
                    self._changing_scenes()
                case Pointer():
                    self._point(event._replace(position=self.shell.scene_frame().unpoint(event.position)))
                case _:
                    self._hand_on(event)

    def _point(self, pointer: Pointer) -> None:
        """The second half of a double click or tap never presses what the first has put in that place."""
        if pointer.phase == "down":
            with self._speaking():
                before, self._pressed = self._pressed, self.stack.top.control_at(pointer.position)
            if pointer.doubled and before != self._pressed:
                return
        self._hand_on(pointer)

    def _hand_on(self, event: Input) -> None:
        with self._speaking():
            self.stack.top.handle(event)

    def _speaking(self) -> AbstractContextManager[None]:
        return catalogue.speaking(own) if (own := self.stack.top.language) else nullcontext()

    def _draw(self, seconds: float) -> None:
        scene, screen, toasts = self.stack.top, self.window.surface, self.shell.toasts.waiting
        scene.dirty, scene.stirred, self.shell.left_ground = False, False, None
        more = scene.turn or self.stack.turnable or toasts or self._projector.fading or screen.size != self.shell.size
        intact, self._intact = self._intact and not more, not more
        if intact:
            with self._speaking():
                self.window.show(scene.retouch(screen))
        else:
            canvas = self._projector.canvas(self.shell.size, scene.turn)
            with self._speaking():
                scene.draw(canvas)
            if toasts:
                draw_toast(canvas, self.shell.sprites, toasts[0], scene.room_for_toasts())
            self._projector.project(scene.turn)
            if self.stack.turnable:
                turning.draw_tabs(screen, self.shell.sprites, scene.turn)
            self._projector.show(seconds)
        if lettering.lacked_a_font and not self._explained_letters:
            self._explained_letters = True
            scene.tell(tr("This computer has no font for some letters of a name or a message, so they show as �."))
