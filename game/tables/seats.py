"""Who sits where in a new game, at a local table and a LAN table alike."""

import re
from collections.abc import Container, Sequence
from itertools import count
from random import Random

from game.core.cleaning import MAX_NAME, clean
from game.core.errors import InputError
from game.core.header import COLOURS, HUMAN, Aids, Header, Seat, default_name, usual_name
from game.core.log import Log
from game.core.party import timer_of, with_timer
from game.core.players import handovers
from game.core.rules import AnyRules, Options
from game.tables.dealer import Dealer
from game.tables.phones import PHONE
from game.tables.tally import tally_of, with_tally


def seats_from_flags(kinds: Sequence[str], name: str = "") -> list[Seat]:
    """For `--seats`. The first person gets `name`, and the table gives the others their usual ones."""
    own = kinds.index(HUMAN) if HUMAN in kinds else None
    kinds = [HUMAN if kind == PHONE else kind for kind in kinds]
    return [Seat(name if seat == own else "", kind, COLOURS[seat]) for seat, kind in enumerate(kinds)]


def next_seats(log: Log) -> list[tuple[int, Seat]]:
    """For the game after this one, which the next player starts: each seat with its number in this one."""
    seats, changes = list(log.header.seats), handovers(log)
    for number, seat in enumerate(seats):
        lent = seat.is_bot and any(change.before.name == seat.name and not change.before.is_bot for change in changes)
        itself = seat._replace(name=usual_name(seat, 0)) if lent else seat
        if itself.name not in [other.name for other in seats]:
            seats[number] = itself
    return [(number, seats[number]) for number in (*range(1, len(seats)), 0)]


def chosen_in(header: Header) -> Options:
    """The options that were not left to chance. A record that does not say keeps them all."""
    chosen = header.fields.get("chosen")
    return chosen if isinstance(chosen, dict) else header.options


def name_on_taking(log: Log, seat: int, name: str) -> str:
    """With none, that of the last person in the seat. So too for "Ada 2", which Ada is called on a second device."""
    players = [each for change in handovers(log) if change.seat == seat for each in (change.before, change.after)]
    people = [each.name for each in (*players, log.header.seats[seat]) if not each.is_bot]
    last, name = people[-1] if people else default_name(seat), clean(name)
    return last if not name or re.fullmatch(rf"{re.escape(last)} \d+", name) else name


def unique_name(name: str, taken: Container[str]) -> str:
    numbered = (f"{clean(name, MAX_NAME - 3)} {number}" for number in count(2))
    return name if name not in taken else next(each for each in numbered if each not in taken)


def dealt_log(rules: AnyRules, seats: Sequence[Seat], chosen: Options, dealer: Dealer, aids: Aids | None) -> Log:
    """A game at its start, with the options that were not `chosen` left to the dealer. Raises InputError."""
    options = rules.complete_options(len(seats), chosen, Random(dealer.number_for("options")))
    return Log(rules, Header.new(rules.id, seats, options, aids).changed(chosen=dict(chosen)))


def carry_on(evening: Log, log: Log) -> None:
    """Gives a new game the tally and the turn timer of the one before."""
    log.header = with_timer(with_tally(log.header, tally_of(evening)), timer_of(evening.header))


def rematch_of(log: Log, dealer: Dealer) -> Log:
    seats = [seat for _, seat in next_seats(log)]
    try:
        rematch = dealt_log(log.rules, seats, chosen_in(log.header), dealer, log.header.aids)
    except InputError:  # Somebody has edited the record.
        rematch = dealt_log(log.rules, seats, log.header.options, dealer, log.header.aids)
    carry_on(log, rematch)
    return rematch
