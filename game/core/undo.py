"""How far undo reaches."""

from collections.abc import Callable

from game.core.errors import IllegalMoveError
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.text import tr


def undo_point(log: Log, may_undo: Callable[[int], bool], is_bot: Callable[[int], bool]) -> int:
    """How many moves remain after taking back the last decision of a seat that `may_undo`.

    It passes over bots' moves and forced ones, which were nobody's decision. It stops at a revealed tile and at
    another person's decision, with an IllegalMoveError.
    """
    if log.finished:
        raise IllegalMoveError(tr("the game is over"))
    for number in reversed(range(len(log.moves))):
        state = log.states[number]
        seat = log.rules.turn(state)
        if seat is None or seat == CHANCE:
            raise IllegalMoveError(tr("a tile has been revealed, and that cannot be taken back"))
        if len(log.rules.legal(state)) == 1 or is_bot(seat):
            continue
        if may_undo(seat):
            return number
        earlier = (log.rules.turn(state) for state in log.states[:number])
        if not any(mover is not None and mover != CHANCE and may_undo(mover) for mover in earlier):
            break
        raise IllegalMoveError(tr("{name} has moved since", name=log.header.names[seat]))
    raise IllegalMoveError(tr("there is nothing to undo"))
