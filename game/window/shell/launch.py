"""Opens the window on what the command line asks for."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from time import sleep

import pygame

from game.bots.worker import Worker
from game.core.errors import InputError
from game.registry import GAMES, rules_for
from game.room.records import room_id_of
from game.storage import paths
from game.storage.home import Home
from game.storage.record import read_record
from game.storage.settings_file import SettingsFile
from game.tables.keeping import party_room, person_from_flags, room_from_flags
from game.tables.lan import Lan, Visit
from game.tables.phones import Phones
from game.window import sdl
from game.window.shell.app import App
from game.window.shell.loop import run_loop
from game.window.shell.window import Placement, Window, remembered_placement, start_display

_OPENING_STEP = 0.01


def run(arguments: Namespace, lan: Callable[[], Lan], phones: Callable[[Home], Phones]) -> int:
    try:
        _play(arguments, lan, phones)
    except (InputError, SystemExit) as error:
        if sys.__stderr__ is None:  # Started from its icon on Windows, it would vanish without a word.
            with suppress(pygame.error):
                pygame.display.message_box("Menagerie", str(error), message_type="error")
        raise
    return 0


def _play(arguments: Namespace, lan: Callable[[], Lan], phones: Callable[[Home], Phones]) -> None:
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
    shell = app.shell
    shell.go.menu()
    if arguments.command == "play":
        shell.go.open_room(room_from_flags(arguments, app.home, shell.settings.aids), arguments.seed)
    elif arguments.command == "open":
        shell.go.record(arguments.file)
    elif arguments.party:
        _open_party(app, arguments)
    elif arguments.command in ("host", "join"):
        from game.window.scenes.lan.entering import open_from_arguments

        open_from_arguments(shell, app.lan(), arguments)
    if arguments.phones:
        saved = arguments.resume or arguments.file
        app.evening.phones.start(room_id_of(read_record(saved, rules_for).log.header) if saved else "")


def _open_party(app: App, arguments: Namespace) -> None:
    """Raises InputError."""
    room, evening = party_room(app.home, GAMES[0], rules_for), app.evening
    table = app.lan().host(room, Visit.from_flags(arguments, person_from_flags(arguments, app.home)))
    while not (table.link.reason or table.started or (table.link.listening and table.room.stage in ("lobby", "saved"))):
        sleep(_OPENING_STEP)
        table.poll()
    if table.link.reason:
        raise InputError(table.link.reason)
    evening.keeper.party = room.id
    evening.be_at(table)
    with suppress(OSError):  # Nobody has to be reading.
        print(f"listening on {table.link.listening}", flush=True)
    evening.phones.start(room.id)
    app.shell.go.table(table) if table.started else app.shell.go.lobby(table)
