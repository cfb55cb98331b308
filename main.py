"""Menagerie: reads the command line and wires the parts together.

Everything is imported late: the bots' process loads this file too, and most commands need neither pygame nor Twisted.
"""

import gc
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.bots.worker import Worker
    from game.storage.home import Home
    from game.tables.phones import Phones
    from net.frontend.service import LanService


def main() -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    # Installed, `game` and `net` sit beside this file inside one package, and must still be found by those names.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from game.commands.console import restart_if_misread, run_guarded

    restart_if_misread()
    from game.commands.arguments import parse

    return run_guarded(lambda: _run(parse(sys.argv[1:])))


def _run(arguments: Namespace) -> int:
    from game.core.catalogue import set_language

    if arguments.lang:
        set_language(arguments.lang)
    if arguments.command == "replay":
        from game.commands import replay

        return replay.run(arguments)
    if arguments.command == "review":
        from game.commands import review

        return review.run(arguments)
    if arguments.command == "people":
        from game.commands import people

        return people.run(arguments)
    if arguments.command == "simulate":
        from game.commands import simulate

        return simulate.run(arguments)
    if arguments.command == "engine":
        from game.commands import engine

        return engine.run(arguments)
    if arguments.command == "picture":
        from game.window import picture

        return picture.run(arguments)
    if arguments.headless:
        from game.storage.home import Home
        from net.frontend import headless

        gc.freeze()  # Each move makes many small objects, and looking for garbage among them keeps phones waiting.
        gc.set_threshold(20_000)
        with closing(Home()) as home, closing(_lan(arguments)) as lan, closing(_phones(arguments, home)) as phones:
            return headless.run(arguments, home, lan, phones)
    gc.disable()  # Until the first frame: starting up makes many objects, and no garbage worth looking for.
    from game.window.shell import launch

    return launch.run(arguments, lambda: _lan(arguments), lambda home: _phones(arguments, home))


def _lan(arguments: Namespace) -> "LanService":
    from game.registry import rules_for
    from net.frontend.service import LanService

    return LanService(rules_for, lambda: _thinker(arguments), has_screen=not arguments.headless)


def _phones(arguments: Namespace, home: "Home") -> "Phones":
    from net.phones.service import PhoneService

    return PhoneService(_thinker(arguments), home, arguments.bind, arguments.phone_port)


def _thinker(arguments: Namespace) -> "Worker":
    from game.bots.worker import Worker
    from game.storage.paths import settings_file
    from game.storage.settings_file import SettingsFile

    return Worker(arguments.think or SettingsFile(settings_file()).now.think_seconds)


if __name__ == "__main__":
    sys.exit(main())
