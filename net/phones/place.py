"""What the phones are shown, as plain values that can cross to the network's thread."""

from typing import NamedTuple

from game.core.header import Header
from game.core.log import Log
from game.core.party import Party
from game.core.table import Table
from game.core.text import Text, tr
from game.tables.lan import ChatLine, LanTable, Phase
from game.tables.phones import Setup
from game.tables.tally import Tally

_OUT_OF_TOUCH = tr("The computer is looking for the other computers…")


class Chair(NamedTuple):
    name: str
    colour: str
    here: bool  # a person at this computer plays it, or a phone
    bot: bool = False
    open: bool = False  # at a LAN table, to whoever comes
    away: bool = False  # its computer is
    bots_own: bool = False  # so that no person would come back to it


class Place(NamedTuple):
    """Nothing, a game that is being set up, or with a `log` one in play. Nobody changes this log."""

    game: str = ""
    chairs: tuple[Chair, ...] = ()
    log: Log | None = None
    trouble: Text | None = None  # why no move can be made just now
    unsaved: bool = False
    party: Party | None = None
    tally: Tally = Tally()  # between games

    @property
    def game_id(self) -> str:
        return game_id(self.log.header) if self.log else ""


class Holder(NamedTuple):
    """Who has a seat that the computer has given up. With no `member` it waits for a phone."""

    member: str = ""
    former: str = ""  # who lost it while away, and may take it back


class Gathering(NamedTuple):
    """All that the table's thread tells the network's."""

    secret: str
    place: Place
    members: dict[str, str]  # names by id
    holders: dict[int, Holder]  # by seat
    spare: frozenset[int] = frozenset()  # seats to take over: a bot's, or one whose phone is long gone
    chat: tuple[ChatLine, ...] = ()

    def seats_of(self, member: str) -> tuple[int, ...]:
        return tuple(sorted(seat for seat, holder in self.holders.items() if holder.member == member))


def game_id(header: Header) -> str:
    return str(header.fields.get("id", header.game))


def place_of(source: Table | Setup | None, before: Place) -> Place:
    """It shares the log of `before` if the game has not changed."""
    if source is None:
        return Place()
    if isinstance(source, Setup):
        chairs = tuple(Chair(s.name, s.colour, not s.is_bot, s.is_bot) for s in source.seats)
        return Place(source.game, chairs, tally=source.tally)
    if not isinstance(source, LanTable):
        seats = enumerate(source.log.header.seats)
        chairs = tuple(Chair(s.name, s.colour, source.controls(n), s.is_bot, bots_own=s.is_bot) for n, s in seats)
        game = source.log.header.game
        return Place(game, chairs, _copy(source.log, before.log), None, source.failing_to_save, source.party)
    view = source.view
    if view.phase is Phase.CLOSED and not (view.started and source.log.finished):
        return Place()
    chairs = tuple(
        Chair(seat.name, seat.colour, source.controls(n), source.is_bot(n), seat.open, seat.away, bool(seat.bot))
        for n, seat in enumerate(view.seats)
    )
    if not chairs:
        return Place()
    log = _copy(source.log, before.log) if view.started and view.phase is not Phase.LOBBY else None
    in_touch = view.phase in (Phase.LOBBY, Phase.PLAYING, Phase.CLOSED)
    trouble = None if in_touch else _OUT_OF_TOUCH
    return Place(view.game, chairs, log, trouble, source.failing_to_save, source.party, view.tally)


def _copy(log: Log, kept: Log | None) -> Log:
    return kept if kept and kept.state is log.state and kept.header is log.header else log.copy()
