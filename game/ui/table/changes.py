"""Marks what has changed since the person on turn last had a choice."""

from collections.abc import Collection

from game.core.log import Log
from game.core.rules import CHANCE
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Plate, stacked
from game.ui.canvas.sketch import Key, Sketch
from game.ui.table.board import AnyBoard

MARK = stacked(Plate("#2f6fd0", 50, palette.CREAM, 9), Art("icons/sparkle"))
_SIDE = 26


def since_last_turn(board: AnyBoard, log: Log) -> Collection[Key]:
    """Nothing while a bot is on turn, or once the person has begun their turn."""
    seat, rules = log.turn, log.rules
    if seat is None or seat == CHANCE or log.header.seats[seat].is_bot:
        return ()
    since, others_moved = len(log.moves), False
    while since:
        state = log.states[since - 1]
        if rules.turn(state) == seat and len(rules.legal(state)) > 1:
            break
        others_moved |= rules.turn(state) not in (seat, CHANCE)
        since -= 1
    return set(board.changed(log.states[since], log.state)) if others_moved else ()


def marked(sketch: Sketch, keys: Collection[Key]) -> Sketch:
    """With a mark on a corner of each of those spots."""
    boxes = [spot.box for key, spot in sketch.spots.items() if key in keys] if keys else []
    if not boxes:
        return sketch
    twin = Sketch(sketch.box.size)
    twin.include(sketch)
    for box in boxes:
        twin.add(MARK, Box.around((box.x + 7, box.y + 7), _SIDE))
    return twin
