"""`review`: what the coach says of a finished game."""

import json
from argparse import Namespace
from typing import Any

from game.bots.report import Moment, report
from game.bots.review import REVIEW_SECONDS
from game.bots.worker import InlineThinker
from game.commands.replay import checked_log
from game.core.errors import InputError
from game.core.log import Log
from game.core.text import tr


def run(arguments: Namespace) -> int:
    log = checked_log(arguments.file)
    if not log.finished:
        raise InputError(tr("only a finished game can be reviewed"))
    analysis = InlineThinker(review_seconds=arguments.think or REVIEW_SECONDS).analyse(log)
    seats: list[dict[str, Any]] = []
    for seat, name in enumerate(log.header.names):
        accuracy, _, moments = report(analysis, seat)
        seats.append({"name": name, "accuracy": accuracy, "moments": [_entry(log, moment) for moment in moments]})
    if arguments.json:
        print(json.dumps(seats, ensure_ascii=False))
    else:
        print("\n\n".join(map(_paragraph, seats)))
    return 0


def _entry(log: Log, moment: Moment) -> dict[str, Any]:
    entry = {"kind": moment.kind, "at": moment.number, "text": str(moment.story)}
    return entry | ({"line": list(map(log.rules.format, moment.better))} if moment.better else {})


def _paragraph(seat: dict[str, Any]) -> str:
    lines = [seat["name"] if seat["accuracy"] is None else f"{seat['name']}: accuracy {seat['accuracy']}%"]
    for moment in seat["moments"]:
        lines.append(f"  Move {moment['at'] + 1}: {moment['text']}")
        if "line" in moment:
            lines.append(f"    Better: {', '.join(moment['line'])}")
    return "\n".join(lines)
