"""Who sits where in a new game, at a local table and a LAN table alike."""

from collections.abc import Sequence

from game.core.header import COLOURS, HUMAN, Header, Seat
from game.core.log import Log
from game.tables.phones import PHONE


def seats_from_flags(kinds: Sequence[str], name: str = "") -> list[Seat]:
    """For `--seats`. The first person gets `name`, and the table gives the others their usual ones."""
    own = kinds.index(HUMAN) if HUMAN in kinds else None
    kinds = [HUMAN if kind == PHONE else kind for kind in kinds]
    return [Seat(name if seat == own else "", kind, COLOURS[seat]) for seat, kind in enumerate(kinds)]


def rematch_of(log: Log) -> tuple[Log, list[int]]:
    """The same game afresh, which the next player starts, and each new seat's number in the old one."""
    header = log.header
    order = [*range(1, len(header.seats)), 0]
    seats = [header.seats[seat] for seat in order]
    return Log(log.rules, Header.new(header.game, seats, header.options, header.aids)), order
