"""`replay`: checks a record, and prints its result or its trace."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.commands.console import complain
from game.core.log import Log
from game.core.rules import CHANCE, AnyRules
from game.registry import rules_for
from game.storage.record import read_record
from game.tables.chain import verify_draws


def run(arguments: Namespace) -> int:
    log = checked_log(arguments.file)
    lines = (json.dumps(trace_line(log.rules, state)) for state in log.states) if arguments.trace else _result(log)
    for line in lines:
        print(line)
    return 0


def checked_log(path: Path) -> Log:
    """A whole record with its draws verified. Warns of a torn last line, and raises InputError for anything worse."""
    reading = read_record(path, rules_for)
    log = reading.whole()
    verify_draws(log)
    if reading.warning is not None:
        complain(f"warning: {reading.warning}")
    return log


def trace_line(rules: AnyRules, state: Any) -> dict[str, Any]:
    turn, scores = rules.turn(state), list(rules.scores(state))
    if turn is None:
        return {"turn": None, "legal": [], "scores": scores, "winners": [seat + 1 for seat in rules.winners(state)]}
    legal = sorted(map(rules.format, rules.legal(state)))
    return {"turn": "chance" if turn == CHANCE else turn + 1, "legal": legal, "scores": scores}


def _result(log: Log) -> Iterator[str]:
    rules, names, moves = log.rules, log.header.names, len(log.moves)
    yield f"{rules.title}, {moves} {'move' if moves == 1 else 'moves'}"
    for name, points in zip(names, rules.scores(log.state), strict=True):
        yield f"{points:5}  {name}"
    if (turn := log.turn) is not None:
        yield f"Not finished: {'a tile is being drawn' if turn == CHANCE else f'{names[turn]} is to move'}"
        return
    if rules.turn(log.state) is not None:
        yield "Stopped at the move limit, and scored as it stood"
    winners = [names[seat] for seat in rules.winners(log.state)]
    yield f"{'Winner' if len(winners) == 1 else 'Winners'}: {', '.join(winners)}"
    if (tie_break := rules.tie_break(log.state, names)) is not None:
        yield tie_break.sentence()
