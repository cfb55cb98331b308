"""Runs the app in real time, and keeps an unexpected error from ending the evening."""

import gc
import time

import pygame

from game.core.text import tr
from game.window.scenes.message import show_message
from game.window.shell.app import App
from game.window.shell.crash_log import write_crash_log

FRAME_SECONDS = 1 / 60
IDLE_SECONDS = 1 / 30
# After a freeze, animations go on from where they were.
_LONGEST_STEP = 0.1
# Errors this close together mean that even the menu fails.
_HOPELESS_SECONDS = 1.0


def pending_events() -> list[pygame.Event]:
    # While Windows drags the window, `get` would hold the interpreter's lock and stall the network thread.
    try:
        first = pygame.event.wait(1)
        return [] if first.type == pygame.NOEVENT else [first, *pygame.event.get(pump=False)]
    except (SystemError, UnicodeDecodeError) as error:
        # pygame fails on a dropped file whose name is not UTF-8, and only its error still has the name.
        if not isinstance(name := error.__cause__ or error, UnicodeDecodeError):
            raise
        return [pygame.Event(pygame.DROPFILE, file=name.object.decode("utf-8", "surrogateescape"))]


def run_loop(app: App) -> None:
    """Returns when the last scene has closed."""
    last, last_error, started = time.perf_counter(), -_HOPELESS_SECONDS, False
    while app.stack:
        now = time.perf_counter()
        try:
            drew = app.step(min(now - last, _LONGEST_STEP), pending_events())
            app.evening.serve_until(now + (FRAME_SECONDS if drew else IDLE_SECONDS) - 0.001)
        except Exception as error:
            news = write_crash_log(error)
            if app.shell.time - last_error < _HOPELESS_SECONDS:
                raise SystemExit(f"menagerie: {news}") from error
            last_error = app.shell.time
            app.shell.go.menu()
            show_message(app.shell, tr("Something went wrong"), news)
        if not started:
            # Looking for gamepads can be slow, so it waits for the first frame.
            app.shell.controls.find_gamepads()
            gc.enable()
            started = True
        last = now
