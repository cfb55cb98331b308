"""The host's side of the party: wishes, the turn timer, seats that change hands, and the lobby between games."""

from game.core.header import HUMAN
from game.core.log import Log
from game.core.party import GiveUpSeat, HandToBot, Party, SeatWish, SetTimer, TakeSeat, WantRematch, Wish
from game.core.rules import CHANCE
from game.core.strategy import split_level
from game.core.text import Text, tr
from game.tables.agreements import TurnClock, granted
from game.tables.seats import name_on_taking, next_seats
from game.tables.tally import tally_of
from net.protocol import messages as m
from net.protocol.host import seating
from net.protocol.host.connections import Connection, Connections
from net.protocol.peer import Peer
from net.protocol.roster import Roster


class HostedParty:
    """The `Party` itself is part of the roster, so that every guest has it and a successor inherits it."""

    def __init__(self, peer: Peer, connections: Connections) -> None:
        self._peer = peer
        self._connections = connections
        self._clock = TurnClock()

    @property
    def now(self) -> Party:
        return self._connections.roster.party or Party()

    def set(self, party: Party) -> None:
        before, roster = self.now, self._connections.roster
        if party == before:
            return
        self._connections.update(roster.but(party=party))
        if party.stopped != before.stopped:
            self._tell_outdated(tr("The game is paused") if party.stopped else tr("The game goes on"))

    def tick(self, log: Log) -> None:
        roster, turn = self._connections.roster, log.turn
        absent = tuple(filter(roster.is_unmanned, range(len(roster.chairs))))
        outdated = tuple(seat for guest in self._outdated() for seat in roster.seats_of(guest.who))
        running = turn is not None and turn != CHANCE and turn not in absent and not roster.is_bot(turn)
        party = self._clock.tick(self.now, log, self._peer.now(), running)
        self.set(
            party
            if (party.absent, party.outdated) == (absent, outdated)
            else party.but(absent=absent, outdated=outdated)
        )

    def grant(self, who: str, wish: Wish, log: Log) -> None:
        roster = self._connections.roster
        own = roster.seats_of(who)
        if who != roster.host and (isinstance(wish, SetTimer) or (isinstance(wish, WantRematch) and not own)):
            return
        party = granted(self.now, wish, log, own, roster.is_bot)
        if isinstance(wish, WantRematch):  # As 1.0.0 knows it.
            self._connections.update(roster.with_member(who, rematch=bool(own) and {*own} <= {*(party.rematch or ())}))
        self.set(party)

    def open_lobby(self, log: Log) -> None:
        """Those who have left are dropped, and a 1.0.0 guest, whose table cannot become a lobby, has to join again."""
        connections = self._connections
        connections.tell(m.Over())
        self._tell_outdated(tr("The next game is being set up. Join this table again to play it."))
        for guest in self._outdated():
            guest.channel.close(m.Bye("closed"))
            connections.lose(guest.channel)
        for guest in connections:
            guest.in_step = False
        roster = for_next_game(connections.roster, log).but(stage="lobby", resumed=False, tally=tally_of(log))
        members = tuple(each.but(ready=each.bot or each.id == roster.host) for each in roster.members)
        roster = roster.but(members=members, chairs=tuple(chair.but(stand_in="") for chair in roster.chairs))
        for who in connections.departed:
            roster = seating.depart(roster, who)
        self._peer.leave_game()
        connections.update(roster.but(chairs=tuple(each.but(name="") if each.open else each for each in roster.chairs)))
        connections.tell_seating()

    def _outdated(self) -> list[Connection]:
        return [guest for guest in self._connections if m.Ask.needs not in guest.channel.abilities]

    def _tell_outdated(self, text: Text) -> None:
        """In the chat, which is all that they can show."""
        for guest in self._outdated():
            guest.channel.send(m.Said(self._peer.me, str(text)))


def for_next_game(roster: Roster, log: Log) -> Roster:
    return roster.but(
        chairs=tuple(roster.chairs[old].but(name=seat.name) for old, seat in next_seats(log)),
        members=tuple(member.but(rematch=False) for member in roster.members),
        party=Party((roster.party or Party()).timer),
        seeded=False,
    )


def handed_over(roster: Roster, who: str, wish: SeatWish, log: Log) -> Roster:
    """In mid-game. The host also has the say over bots, and over the seats of those who are away."""
    if log.finished or wish.seat >= len(roster.chairs):
        return roster
    seat, chair = wish.seat, roster.chairs[wish.seat]
    has_say = who == (chair.owner if roster.is_present(chair.owner) else roster.host)
    freed = roster.with_chair(seat, owner=None, kind=HUMAN, rung=0, stand_in="")
    freed = freed.but(party=(roster.party or Party()).but(undo=None, late=None, bot_moves=False))
    match wish:
        case HandToBot(level=level) if has_say:
            kind, rung = split_level(level)
            return freed.with_chair(seat, kind=kind, rung=rung)
        case GiveUpSeat() if has_say and chair.owner:
            return freed
        case TakeSeat(name=name) if chair.owner in (None, who):
            return seating.sit(freed, who, seat, name_on_taking(log, seat, name))
    return roster
