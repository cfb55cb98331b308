"""The command line: every command's flags, and the checks that need no file or network."""

import os
import sys
from argparse import SUPPRESS, Action, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NoReturn

from game import __version__
from game.commands import values
from game.commands.console import PROGRAM
from game.core.catalogue import LANGUAGES, speaking
from game.core.errors import InputError
from game.core.header import HUMAN, check_player_count
from game.core.log import MAX_MOVES
from game.core.options import HEAD_START, MOST_STEPS, HeadStarts, Option, Pick, Switch
from game.core.rules import AnyRules
from game.core.strategy import LEVELS_AND_RUNGS
from game.core.text import Text
from game.registry import GAMES, rules_for
from game.room.room import OPEN, PHONE

MOST_GAMES = 10_000_000

# Every command's Namespace has all of these.
_DEFAULTS: dict[str, Any] = {
    **dict.fromkeys(["game", "seats", "seed", "think", "level", "games", "records"]),
    **dict.fromkeys(["file", "out", "at", "size", "lang"]),
    **dict.fromkeys(["port", "bind", "code", "resume", "address", "name", "bot", "record", "pace"]),
    **dict.fromkeys(["tabletop", "fullscreen", "headless", "watch", "reopen", "trace", "json"], False),
    "phones": False,
    "phone_port": None,
    "announce": True,
    "jobs": 1,
}


class _Parser(ArgumentParser):
    def __init__(self, add_flags: Callable[[ArgumentParser], None] = lambda _: None, **settings: Any) -> None:
        # With no defaults of its own, a command keeps the flags that came before its name.
        super().__init__(allow_abbrev=False, argument_default=SUPPRESS, **settings)
        self._add_flags = add_flags

    def parse_known_args(self, *words: Any, **settings: Any) -> Any:
        self._add_flags(self)  # Only the command that was given makes its flags, since some load the games.
        return super().parse_known_args(*words, **settings)

    def _print_message(self, message: str, file: Any = None) -> None:
        (file or sys.stdout).write(message)  # argparse would pass over a full disk.

    def error(self, message: str) -> NoReturn:
        _refuse(f"{message.removeprefix('argument ')} (see {self.prog} --help)")


def parse(words: Sequence[str]) -> Namespace:
    """Raises InputError."""
    first = words[0] if words else "-"
    if not first.startswith("-") and first not in _COMMANDS and ("." in first or os.path.lexists(first)):
        words = ["open", *words]  # Such as a record that was dropped on the program's icon.
    arguments = _parser().parse_args(words, Namespace(command=None, options={}, **_DEFAULTS))
    arguments.party = arguments.command == "party"
    arguments.phones |= arguments.party or PHONE in (arguments.seats or ())
    if arguments.command == "host":
        _check_host(arguments)
    if arguments.command == "join" and arguments.headless and not (arguments.bot or arguments.watch):
        _refuse("a headless guest needs --bot LEVEL or --watch")
    if arguments.game:
        _check_game(arguments)
    return arguments


def _refuse(message: str) -> NoReturn:
    """Like --help, complaints about flags are in English only."""
    raise InputError(Text("{message}", (("message", message),)))


def _check_host(arguments: Namespace) -> None:
    if arguments.resume:
        if arguments.game or arguments.seats or arguments.options:
            picks = [key for key, ((_, option), *_) in _declared().items() if isinstance(option, Pick)]
            keys = dict.fromkeys(["seats", *picks, *arguments.options])
            things, flags = " and ".join(keys), " and --".join(keys)
            _refuse(f"--resume takes the game, {things} from the file: leave out GAME, --{flags}")
    elif arguments.reopen:
        _refuse("--reopen is for a saved game: give --resume FILE")
    elif not (arguments.game and arguments.seats):
        _refuse("host needs GAME and --seats, or else --resume FILE")
    elif arguments.headless and HUMAN in arguments.seats:
        _refuse("a headless host cannot have a human seat: use open, phone or a bot's level")


def _check_game(arguments: Namespace) -> None:
    rules, players = rules_for(arguments.game), len(arguments.seats)
    check_player_count(rules, players)
    for key in arguments.options:
        if not rules.option(key):
            _refuse(f"--{key} does not apply to {rules.title}")
    if (given := len(arguments.options.get(HEAD_START, arguments.seats))) != players:
        _refuse(f"--{HEAD_START} needs {players} numbers, one for each of --seats, not {given}")
    if arguments.options:
        completed = rules.complete_options(players, arguments.options, Random(0))
        rules.start(players, completed | arguments.options)
        # Those that were not given are drawn afresh for each game.
        arguments.options = {key: value for key, value in completed.items() if key in arguments.options}


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog=PROGRAM,
        description="Zooloretto and Jungle Rumble for one screen, a tabletop or a LAN. No command opens the menu.",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    _add_window(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, (add_flags, summary) in _COMMANDS.items():
        commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", add_flags=add_flags)
    return parser


def _add_play(parser: ArgumentParser) -> None:
    _add_game(parser, (HUMAN, PHONE, *LEVELS_AND_RUNGS))
    _add_window(parser)


def _add_open(parser: ArgumentParser) -> None:
    _add_file(parser)
    _add_window(parser)


def _add_host(parser: ArgumentParser) -> None:
    _add_game(parser, (HUMAN, PHONE, OPEN, *LEVELS_AND_RUNGS), required=False)
    parser.add_argument("--resume", type=values.path, metavar="FILE", help="host this saved game instead of a new one")
    parser.add_argument("--reopen", action="store_true", help="with --resume: anyone may take the other players' seats")
    _add_hosting(parser)


def _add_hosting(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=values.whole_number(0, 65535), metavar="P", help="0 picks a free port")
    parser.add_argument("--no-announce", dest="announce", action="store_false", help="keep out of the list of tables")
    _add_lan(parser)


def _add_join(parser: ArgumentParser) -> None:
    parser.add_argument("address", metavar="ADDR[:PORT]", help="the host's address or name")
    role = parser.add_mutually_exclusive_group()
    role.add_argument("--watch", action="store_true", help="take no seat")
    role.add_argument("--bot", type=values.one_of(LEVELS_AND_RUNGS), metavar="LEVEL", help="let a bot play your seat")
    _add_lan(parser)


def _add_replay(parser: ArgumentParser) -> None:
    _add_file(parser)
    parser.add_argument("--trace", action="store_true", help="print a JSON line for every position")


def _add_review(parser: ArgumentParser) -> None:
    _add_file(parser)
    parser.add_argument("--json", action="store_true", help="print it as one JSON list")
    parser.add_argument(
        "--think", type=values.seconds(0.001), metavar="SECONDS", help="for the whole game (default: 20)"
    )


def _add_simulate(parser: ArgumentParser) -> None:
    _add_game(parser, LEVELS_AND_RUNGS)
    parser.add_argument("--games", type=values.whole_number(1, MOST_GAMES), required=True, metavar="N", help="how many")
    _add_think(parser)
    parser.add_argument("--jobs", type=values.jobs, metavar="N", help='processes to play in, or "all" (default: 1)')
    parser.add_argument("--records", type=values.path, metavar="DIR", help="write each game's record here")
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")


def _add_engine(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=values.one_of(LEVELS_AND_RUNGS),
        required=True,
        help="random, easy, medium, hard, or a rung from 1 to 10",
    )
    parser.add_argument("--seed", type=values.seed, metavar="N", help="fixes the levels below hard")


def _add_picture(parser: ArgumentParser) -> None:
    _add_file(parser)
    parser.add_argument("--out", type=values.path, required=True, metavar="X.png", help="a .png or .jpg file")
    at = values.whole_number(0, MAX_MOVES)
    parser.add_argument("--at", type=at, metavar="MOVES", help="after this many moves (default: all)")
    _add_drawing(parser)


def _add_people(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as one JSON list")


def _add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=values.path, metavar="FILE", help="a game's record")


def _add_game(parser: ArgumentParser, kinds: Sequence[str], required: bool = True) -> None:
    optional: dict[str, Any] = {} if required else {"nargs": "?", "default": None}
    parser.add_argument("game", type=values.one_of(GAMES), metavar="GAME", help=" or ".join(GAMES), **optional)
    seats, each = values.list_of(values.one_of(kinds)), f"one for each player: {', '.join(kinds)}"
    parser.add_argument("--seats", type=seats, required=required, metavar="KIND,KIND", help=each)
    parser.add_argument("--seed", type=values.seed, metavar="N", help="fixes the draws and the bots below hard")
    _add_options(parser)


class _Choose(Action):
    def __call__(self, parser: ArgumentParser, namespace: Namespace, given: Any, flag: str | None = None) -> None:
        namespace.options = getattr(namespace, "options", {}) | {self.dest: self.const or given}


def _add_options(parser: ArgumentParser) -> None:
    """A flag for each option that a game declares. What is given goes into `options`, by its key."""
    for key, declarers in _declared().items():
        settings: dict[str, Any]
        match declarers[0][1]:
            case Pick():
                meanings = (_meaning_of(rules, pick) for rules, pick in declarers if isinstance(pick, Pick))
                meaning = f"{'; '.join(meanings)} (default: at random)"
                settings = {"type": values.list_of(str.strip), "metavar": "A,B,..."}
            case Switch(on=title):
                with speaking("en"):
                    meaning = f"{str(title).lower()}, a house rule"
                settings = {"nargs": 0, "const": True}
            case HeadStarts():
                meaning = f"steps from 0 to {MOST_STEPS}, one for each of --seats; a step is worth about a rung"
                settings = {"type": values.list_of(values.whole_number(0, MOST_STEPS)), "metavar": "A,B,..."}
        parser.add_argument(f"--{key}", dest=key, action=_Choose, help=meaning.replace("%", "%%"), **settings)


def _meaning_of(rules: AnyRules, pick: Pick) -> str:
    return f"{rules.title}'s {pick.key}, {pick.how_many}".removesuffix(", ")


def _declared() -> dict[str, list[tuple[AnyRules, Option]]]:
    """Each option's key, and the games that have it."""
    declared: dict[str, list[tuple[AnyRules, Option]]] = {}
    for rules in map(rules_for, GAMES):
        for option in rules.options:
            declared.setdefault(option.key, []).append((rules, option))
    return declared


def _add_think(parser: ArgumentParser) -> None:
    parser.add_argument("--think", type=values.seconds(0.001), metavar="SECONDS", help="a hard bot's time for a move")


def _add_lan(parser: ArgumentParser) -> None:
    parser.add_argument("--name", type=values.name, metavar="TEXT", help="your name at the table")
    parser.add_argument("--code", type=values.typed, metavar="TEXT", help="the code that guests must give")
    parser.add_argument("--headless", action="store_true", help="open no window")
    parser.add_argument("--record", type=values.path, metavar="FILE", help="keep the game's record here")
    parser.add_argument("--pace", type=values.seconds(0), metavar="SECONDS", help="pause before each move of a bot")
    _add_think(parser)
    _add_window(parser)


def _add_drawing(parser: ArgumentParser) -> None:
    parser.add_argument("--size", type=values.size, metavar="WxH", help="in pixels, such as 1920x1080")
    parser.add_argument("--lang", type=values.one_of(LANGUAGES), metavar="|".join(LANGUAGES), help="the language")
    parser.add_argument("--tabletop", action="store_true", help="turn each board to face its player")


def _add_window(parser: ArgumentParser) -> None:
    _add_drawing(parser)
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--phones", action="store_true", help="let phones join, to play or to watch")
    parser.add_argument("--phone-port", type=values.whole_number(0, 65535), metavar="P", help="0 picks a free port")
    parser.add_argument("--bind", type=values.local_address, metavar="ADDR", help="listen on this address only")


_COMMANDS = {
    "play": (_add_play, "start a game on this machine"),
    "open": (_add_open, "continue a saved game, or review a finished one"),
    "party": (_add_hosting, "open a room for a whole evening, which phones and computers join and run"),
    "host": (_add_host, "host a LAN table"),
    "join": (_add_join, "join a LAN table"),
    "people": (_add_people, "list this home's people, with their results and ratings"),
    "replay": (_add_replay, "check a record and print its result"),
    "review": (_add_review, "print the coach's review of a finished game"),
    "simulate": (_add_simulate, "let bots play each other, seats rotating"),
    "engine": (_add_engine, "play over standard input and output"),
    "picture": (_add_picture, "draw a record's table as a PNG or JPEG picture"),
}
