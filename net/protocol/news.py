"""Lines for the move log about the table itself. Each peer works them out from what has changed."""

from collections.abc import Collection, Iterator

from game.core.header import name_in_words
from game.core.log import Line, Log
from game.core.text import Text, tr, trn
from net.protocol.history import History
from net.protocol.roster import Roster


def of_host(roster: Roster) -> Text:
    return tr("{name} is now the host", name=name_in_words(roster.room.name_of(roster.host), False))


def of_undo(log: Log) -> Text | None:
    """If that is what happened last."""
    last = log.lines[-1] if log.lines else {}
    names = (name for seat, name in enumerate(log.header.names) if last.get("undo") == seat)
    return next((tr("{name} takes a move back", name=name) for name in names), None)


def of_absence(old: Log, new: Log, seats: Collection[int]) -> Iterator[Text]:
    """The first move that was missed may be this player's own, sent just as the connection broke."""
    if any(new.rules.turn(state) in seats for state in new.states[len(old.moves) + 1 : -1]):
        yield tr("A bot played for you while you were away")


def of_roster(before: Roster, after: Roster, me: str) -> Iterator[Text]:
    """Phones come and go too often to be worth a line."""
    for seat, owner in zip(after.room.players(), after.owners, strict=True):
        name = name_in_words(seat.name, False)
        if owner and owner != me and before.member(owner) and (owner in after.present) != (owner in before.present):
            yield tr("{name} is back", name=name) if owner in after.present else tr("{name} is away", name=name)
        if seat.colour in after.room.until_back and seat.colour not in before.room.until_back:
            yield tr("A bot stands in for {name}", name=name)


def of_chain(log: Log, line: Line) -> Text:
    guests = len(line["salts"])
    if line == _chains(log)[0]:
        together = trn(
            "The host and {n} guest have shuffled the bag", "The host and {n} guests have shuffled the bag", guests
        )
        return together if guests else tr("The host has shuffled the bag")
    if not guests:
        return tr("The bag is shuffled afresh by the host alone")
    return trn(
        "The bag is shuffled afresh by the host and {n} guest",
        "The bag is shuffled afresh by the host and {n} guests",
        guests,
    )


def of_history(old: History | None, new: History) -> Iterator[Text]:
    known = [line["chain"] for line in _chains(old.log)] if old else []
    chains = [line for line in _chains(new.log) if line["chain"] not in known]
    if old is None and chains and new.log.draws:  # Old shuffles must not read as if they had just happened.
        yield trn(
            "The bag has been shuffled {n} time so far", "The bag has been shuffled {n} times so far", len(chains)
        )
    else:
        yield from (of_chain(new.log, line) for line in chains[-10:])
    if (unchecked := new.audit.unchecked - (old.audit.unchecked if old else 0)) > 0:
        yield trn(
            "{n} tile was drawn away from this table, and cannot be checked",
            "{n} tiles were drawn away from this table, and cannot be checked",
            unchecked,
        )


def _chains(log: Log) -> list[Line]:
    return [line for line in log.lines if "chain" in line and "salts" in line]
