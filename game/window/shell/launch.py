"""Opens the window on what the command line asks for."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.bots.worker import Worker
from game.core.errors import InputError
from game.registry import rules_for
from game.storage import paths
from game.storage.home import Home
from game.storage.record import read_record
from game.storage.settings_file import SettingsFile
from game.tables.dealer import Dealer
from game.tables.lan import Lan
from game.tables.local_table import new_log
from game.tables.phones import PHONE, Phones
from game.tables.seats import seats_from_flags
from game.window import sdl
from game.window.shell.app import App
from game.window.shell.loop import run_loop
from game.window.shell.window import Placement, Window, remembered_placement, start_display


def run(arguments: Namespace, lan: Callable[[], Lan], phones: Callable[[], Phones]) -> int:
    try:
        _play(arguments, lan, phones)
    except (InputError, SystemExit) as error:
        if sys.__stderr__ is None:  # Started from its icon on Windows, it would vanish without a word.
            with suppress(pygame.error):
                pygame.display.message_box("Menagerie", str(error), message_type="error")
        raise
    return 0


def _play(arguments: Namespace, lan: Callable[[], Lan], phones: Callable[[], Phones]) -> None:
    if arguments.command == "open":
        read_record(arguments.file, rules_for)  # A file that is no record is refused before a window opens.
    store, home = SettingsFile(paths.settings_file()), Home()
    flags = {"language": arguments.lang, "tabletop": arguments.tabletop, "think_seconds": arguments.think}
    store.override(**{name: value for name, value in flags.items() if value})
    # A tabletop fills the screen, unless a size is asked for.
    fullscreen = arguments.fullscreen or (not arguments.size and (store.now.fullscreen or store.now.tabletop))
    store.override(fullscreen=fullscreen)
    start_display()
    placement = Placement(arguments.size) if arguments.size else remembered_placement(store.now, sdl.displays())
    app = App(Window(*placement._replace(fullscreen=fullscreen)), store, home, Worker(), lan, phones)
    try:
        open_first_scene(app, arguments)
        run_loop(app)
    finally:
        app.close()
        if changes := app.window.last_changes():
            store.change(**changes)
        pygame.quit()


def open_first_scene(app: App, arguments: Namespace) -> None:
    _open_command(app, arguments)
    if arguments.phones:
        app.phones.service.start()
        app.phones.serve(app.stack)
        for seat, kind in enumerate(arguments.seats or ()):
            if kind == PHONE:
                app.phones.service.offer(seat)
        if app.phones.view.waiting:
            app.shell.go.phones(until_seated=True)


def _open_command(app: App, arguments: Namespace) -> None:
    if arguments.command == "play":
        seats = seats_from_flags(arguments.seats)
        dealer = Dealer.seeded(arguments.seed)
        log = new_log(rules_for(arguments.game), seats, arguments.options, dealer, app.shell.settings.aids)
        app.shell.go.new_game(log, dealer)
        return
    app.shell.go.menu()
    if arguments.command == "open":
        app.shell.go.record(arguments.file)
    elif arguments.command in ("host", "join"):
        from game.window.scenes.lan.entering import open_from_arguments

        open_from_arguments(app.shell, app.lan(), arguments)
