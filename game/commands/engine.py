"""`engine`: a bot that plays over standard input and output."""

import gc
import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from random import Random

from game.bots import levels
from game.commands.values import MOST_SECONDS
from game.core.errors import InputError
from game.core.header import Header
from game.core.log import Line, Log
from game.core.rules import CHANCE
from game.core.strategy import Deadline
from game.core.text import tr
from game.registry import rules_for
from game.storage.record import PADDING, add_line, parse_line
from game.storage.textfile import decoder_for
from game.tables.dealer import Dealer

LONGEST_LINE = 100_000
# A search overshoots a little, and the answer has yet to travel.
_USABLE_SHARE = 0.9
_SPARE_SECONDS = 0.015


class Engine:
    def __init__(self, level: str, seed: int | None) -> None:
        self._level = level
        self._dealer = Dealer.seeded(seed)
        self._log: Log | None = None

    def answer(self, text: str) -> Line | None:
        """The reply to a line, if it calls for one. A bad line changes nothing."""
        try:
            if len(text) > LONGEST_LINE:
                raise InputError(tr("the line is longer than the limit of {most} characters", most=LONGEST_LINE))
            return self._obey(parse_line(text)) if (text := text.strip(PADDING)) else None
        except InputError as error:
            return {"error": str(error)}

    def _obey(self, line: Line) -> Line | None:
        is_header = "format" in line or ("game" in line and "players" in line)
        if "go" in line and ("move" in line or is_header):
            raise InputError(tr('"go" needs a line of its own'))
        if "move" in line:
            add_line(self._game(), {"move": line["move"]})
        elif "go" in line:
            return {"move": self._go(line["go"])}
        elif is_header:
            header = Header(line)
            self._log = Log(rules_for(header.game), header)
            # A first choice loads what the bot needs for this game, which should not happen on the clock.
            levels.choose(header.game, self._log.state, self._level, Random(0), Deadline(0))
            gc.freeze()  # Or a full collection walks over all of that in some later search, and makes it late.
        return None

    def _game(self) -> Log:
        if self._log is None:
            raise InputError(tr("no game has started: send a header first"))
        return self._log

    def _go(self, seconds: object) -> str:
        if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds < float("inf"):
            raise InputError(tr('"go" must be a number of seconds'))
        deadline = Deadline(max(0.0, min(seconds, MOST_SECONDS) * _USABLE_SHARE - _SPARE_SECONDS))
        log = self._game()
        if log.turn is None:
            raise InputError(tr("the game is over"))
        if log.turn == CHANCE:
            raise InputError(tr("no seat is on turn: a tile must be revealed first"))
        rng = Random(self._dealer.number_for("bot", len(log.moves)))
        return log.rules.format(levels.choose(log.header.game, log.state, self._level, rng, deadline))


def run(arguments: Namespace) -> int:
    engine = Engine(arguments.level, arguments.seed)
    if sys.stdin:
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source:
            for text in read_lines(lambda: source.read(65536)):
                if (reply := engine.answer(text)) is not None:
                    print(json.dumps(reply), flush=True)
    return 0


def read_lines(read: Callable[[], bytes]) -> Iterator[str]:
    """Each line as soon as it ends, in any encoding of a record. One that is too long is cut, but stays too long."""
    data = read()
    while 0 < len(data) < 4 and b"\n" not in data and (more := read()):  # Four bytes tell the encoding.
        data += more
    decoder, pending = decoder_for(data), ""
    while data:
        *lines, pending = re.split("[\r\n]", pending + decoder.decode(data))
        yield from lines
        pending = pending[: LONGEST_LINE + 1]
        data = read()
    yield pending + decoder.decode(b"", final=True)
