"""One program's place at one table: what stays the same while its role changes between seeker, guest and host."""

from collections import deque
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.errors import InputError
from game.core.log import Log
from game.core.table import Announcement, Rewritten
from game.core.text import Text
from game.room.commands import Say
from game.room.decide import STALE
from game.room.room import OPEN
from game.storage.record import RulesFinder
from game.tables.dealer import NUMBER_BYTES, SEED_BYTES, Dealer
from game.tables.lan import Visit
from game.tables.table import Phase
from game.tables.thinking import Thinker
from net.protocol import limits, news, reasons
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.autoplay import Autoplay
from net.protocol.channel import Channel
from net.protocol.environment import Contacts, Network, Observer, Store, Ticket
from net.protocol.history import History
from net.protocol.listener import Listener
from net.protocol.roster import Roster

_LONGEST_TICK = 1.0


class ChosenMove(NamedTuple):
    """A move chosen at this machine. It holds, through any reconnection, for as long as the position does."""

    moves: int
    state: Any
    move: Any


class Role:
    """A peer's role. This one is that of a peer that has left, or has not yet begun."""

    advertises = False

    @property
    def phase(self) -> Phase:
        return Phase.CLOSED

    @property
    def outnumbered(self) -> bool:
        """Whether too many people are out of reach for the game to go on here unless a person says so."""
        return False

    def tick(self) -> None:
        pass

    def describe(self, greeting: m.Greeting) -> m.Greeting:
        return greeting

    def admit(self, channel: Channel, message: m.Hello | m.Unlock) -> None:
        channel.close(flush=False)

    def called(self, address: Address, greeting: m.Greeting) -> None:
        pass

    def request(self, ask: m.Ask) -> None:
        pass

    def answer(self, accept: bool) -> None:
        """A person says whether to go on without those who are missing."""

    def stop(self, leaving: bool) -> None:
        pass


class Peer:
    """Anyone may read its attributes. Only its own methods change them."""

    def __init__(
        self,
        network: Network,
        store: Store,
        observer: Observer,
        rules_for: RulesFinder,
        thinker: Thinker,
        visit: Visit,
        has_screen: bool = True,
    ) -> None:
        self.network = network
        self.store = store
        self.observer = observer
        self.rules_for = rules_for
        self.visit = visit
        self.has_screen = has_screen  # Without one nobody can be asked, so the peer decides for itself.
        self.ends_with_game = not (has_screen or visit.party)
        self.role = Role()
        self.listener = Listener(network, self.now, self.greeting, self._hand_over)
        self.bots = Autoplay(thinker, network, observer, visit.pace or 0)
        self.ticket: Ticket | None = None
        self.table = self.me = ""  # the ticket's
        self.roster: Roster | None = None  # once it has been at the table since the program started
        self.history: History | None = None
        self.chosen: ChosenMove | None = None
        self.shown = False  # whether the observer has been given the history
        self.knocking = False
        self._vouched_for: deque[str] = deque(maxlen=limits.MEMBERS)  # keys of the hosts that known guests follow
        self._faults = 0
        self._advertised = False
        self.over = False  # the game has ended, and nobody needs this peer any more
        self.reason: Text | None = None  # why it has closed
        self._woke_at = -limits.SILENCE
        self._unsaid: deque[m.Ask] = deque(maxlen=int(limits.CHAT.burst))
        self._clock, self._ticked = 0.0, network.now()

    def now(self) -> float:
        """Stands still while the program is suspended, so that waking up does not look like everyone else's silence."""
        return self._clock + min(max(self.network.now() - self._ticked, 0), _LONGEST_TICK)

    @property
    def contacts(self) -> Contacts | None:
        return self.ticket.roster if self.ticket else None

    @property
    def mark(self) -> m.Mark:
        return self.history.mark if self.history else m.Mark()

    @property
    def woke_at(self) -> float:
        """When the program last came back from being suspended for so long that its guests have given up on it."""
        return self.now() if self.network.now() - self._ticked > limits.SILENCE else self._woke_at

    def tick(self) -> None:
        self._woke_at, self._clock, self._ticked = self.woke_at, self.now(), self.network.now()
        self.listener.tick()
        self.role.tick()
        if self._advertised != (wanted := self.role.advertises and self.roster is not None and self.roster.announce):
            self._advertised = wanted
            self.network.advertise(self._advert if wanted else None)
        for news_of_disk in self.store.poll():
            self.observer.announce(news_of_disk)
        while self._unsaid and self.role.phase is Phase.CONNECTED:
            self.role.request(self._unsaid.popleft())
        if self.over and self.ends_with_game:
            self.close()

    def become(self, role: Role) -> None:
        self.role.stop(leaving=False)
        self.bots.stop()
        self.role = role
        self.network.wake(0)

    def close(self, reason: Text = reasons.LEFT) -> None:
        if self.reason is not None:
            return
        self.reason = reason
        self.role.stop(leaving=True)
        self.role = Role()
        self.bots.stop()
        self.listener.close()
        self.store.close()
        self.network.wake(0)

    def load_ticket(self, table: str) -> bool:
        """Picks up this player's ticket and saved game, if there are any."""
        if (recalled := self.store.recall(table)) is None:
            return False
        ticket, log = recalled
        if ticket.key not in ("", self.network.key):  # It was copied here, or the key was lost.
            return False
        self._hold(ticket)
        try:
            self.history = self.history or (History(log) if log else None)
        except InputError:
            assert log is not None
            self.announce(self.store.set_aside(log), warning=True)
        return True

    def make_ticket(self, table: str) -> None:
        """The token is on disk before anyone hears of it, so that no crash leaves a seat without its owner."""
        ticket = Ticket(table, self.network.random(32).hex(), self.visit.name, self.visit.watch, key=self.network.key)
        self._hold(ticket)
        self.store.remember(ticket)

    def _hold(self, ticket: Ticket) -> None:
        self.ticket, self.table, self.me = ticket, ticket.table, ticket.member

    def knows(self, greeting: m.Greeting, key: str) -> bool:
        """Whether that computer has been at this table, or a guest that has follows it. With no keys yet, any has."""
        known = self.contacts.keys if self.contacts else ()
        if key in known and greeting.host_key and greeting.host_key not in self._vouched_for:
            self._vouched_for.append(greeting.host_key)
        return not self.is_impostor(greeting, key) and (not known or key in known or key in self._vouched_for)

    def is_impostor(self, greeting: m.Greeting, key: str) -> bool:
        members = self.contacts.members if self.contacts else ()
        return any(each.id == greeting.member and each.key not in ("", key) for each in members)

    def go_back_to(self, history: History) -> None:
        """One that is on disk already."""
        self.history = history

    def new_dealer(self) -> Dealer:
        """With no other computer at the table, it has a number, and so its game gets a short code."""
        if self.roster and {*self.roster.present, *self.roster.owners} <= {self.me, None}:
            return Dealer.numbered(int.from_bytes(self.network.random(NUMBER_BYTES)))
        return Dealer(self.network.random(SEED_BYTES))

    def keep_code(self, code: str) -> None:
        """For joining the table, should it turn out to have a host already."""
        self.visit = self.visit._replace(code=code or self.visit.code)

    def blame_host(self, at_fault: bool, forgive: bool) -> bool:
        """Whether hosts have now been at fault too often."""
        self._faults = (0 if forgive else self._faults) + at_fault
        return self._faults >= limits.FAULTS

    def knock(self) -> None:
        if not self.knocking and not self.has_screen:
            self.announce(reasons.KNOCKING)
        self.knocking = True

    def finish(self) -> None:
        self.over = self.history is not None and self.history.log.finished
        self.network.wake(0)

    def set_roster(self, roster: Roster) -> None:
        assert self.ticket is not None
        if self.roster and self.roster.host != roster.host and (self.shown or roster.host != self.me):
            self.announce(news.of_host(roster))
        before, self.roster, self.knocking = self.roster, roster, False
        chairs = tuple({"owner": owner} for owner in roster.owners)
        people = roster.people(roster.present)
        old, removed = self.contacts or Contacts(), roster.room.removed
        barred = {each.key for each in old.members if each.id in removed}
        keys = dict.fromkeys([*(key for key in old.keys if key not in barred), *(each.key for each in roster.members)])
        known = tuple(filter(None, keys))[-limits.KEYS :]
        for_phones = roster.room.is_for_phones(self.me)
        contacts = Contacts(roster.members, chairs, removed, roster.code, roster.announce, known, people, for_phones)
        if (ticket := self.ticket.but(roster=contacts, port=self.listener.port, key=self.network.key)) != self.ticket:
            self.ticket = ticket
            self.store.remember(ticket)
        for text in news.of_roster(before, roster, self.me) if before and self.shown else ():
            self.announce(text)
        self.network.wake(0)

    def adopt(self, history: History) -> None:
        """Puts another history in this one's place. Moves that it lacks are kept in a save of their own."""
        old, self.history = self.history, history
        same_game = old is not None and history.is_same_game(old)
        aside = self.store.set_aside(old.log) if old and same_game and not history.covers(old) else None
        self._save()
        if self.shown and old is not None:
            in_place = same_game and old.log.moves == history.log.moves
            self.chosen = self.chosen if in_place else None
            notice = Rewritten(news.of_undo(history.log) if same_game and not in_place else None, not same_game)
            alike = in_place and old.log.header.seats == history.log.header.seats
            self.observer.rewritten(history.log, None if alike else notice)
            for text in news.of_history(old if same_game else None, history):
                self.announce(text)
        if aside is not None:
            self.announce(aside, warning=True)
        elif old and same_game and self.roster and not self.visit.bot:
            for text in news.of_absence(old.log, history.log, self.roster.seats_of(self.me)):
                self.announce(text)
        self.over = self.over and history.log.finished
        self.network.wake(0)

    def show(self) -> None:
        """Gives the observer the game, the first time that it is played here."""
        if not self.shown and self.history is not None:
            self.shown = True
            self.observer.rewritten(self.history.log, Rewritten(new_game=True))
            for text in news.of_history(None, self.history):
                self.announce(text)

    def leave_game(self) -> None:
        """For the lobby between games. The history stays, since its mark tells who has come furthest."""
        self.shown, self.chosen = False, None

    def moved(self) -> None:
        self.chosen = None
        self.observer.moved(self._save())

    def chained(self) -> None:
        log = self._save()
        self.observer.rewritten(log, None)
        self.announce(news.of_chain(log, log.lines[-1]))

    def announce(self, text: Text, warning: bool = False) -> None:
        self.observer.announce(Announcement(text, warning))
        self.network.wake(0)

    def ask(self, ask: m.Ask) -> None:
        """Chat waits until the table is connected. Anything else might no longer be meant by then."""
        if isinstance(ask.command, Say):
            self._unsaid.append(ask)
        else:
            self.role.request(ask)

    def too_late(self) -> None:
        self.announce(STALE, warning=True)

    def choose(self, chosen: ChosenMove | None) -> None:
        if chosen is None or self._stands_at(chosen.moves, chosen.state):
            self.chosen = chosen

    def own_move(self) -> Any | None:
        """The move that this machine wants to play for its own seat on turn, once it has one."""
        assert self.history is not None and self.roster is not None
        log = self.history.log
        if self.chosen and not self._stands_at(self.chosen.moves, self.chosen.state):
            self.chosen = None
        if log.turn not in self.roster.seats_of(self.me):
            return None
        if self.chosen is None and self.visit.bot:
            move = self.bots.move(log, self.visit.bot, self.now())
            self.chosen = None if move is None else ChosenMove(len(log.moves), log.state, move)
        return self.chosen.move if self.chosen else None

    def _stands_at(self, moves: int, state: Any) -> bool:
        return self.history is not None and (len(self.history.log.moves), self.history.log.state) == (moves, state)

    def _save(self) -> Log:
        assert self.history is not None
        self.store.save(self.history.log)
        return self.history.log

    def greeting(self) -> m.Greeting:
        place = self.roster.place_of(self.me) if self.roster else limits.MEMBERS
        return self.role.describe(m.Greeting(self.table, self.me, "seeker", place))

    def _hand_over(self, channel: Channel, message: m.Hello | m.Unlock | m.Caller) -> None:
        if not isinstance(message, m.Caller):
            self.role.admit(channel, message)
            return
        channel.close()
        if self.knows(message.greeting, channel.wire.key):
            self.role.called(Address(channel.wire.remote.host, message.port), message.greeting)

    def _advert(self) -> m.Advert:
        roster, address = self.roster, self.listener.address
        assert roster is not None and address is not None
        blank = m.Advert(m.PROTOCOL, m.RELEASE, roster.table, "", "", 0, 0, True, False, address.port, address.host)
        if self.greeting().role != "host":  # It is not listed, so it tells only where its own table can find it.
            return replace(blank, hostless=True)
        room = roster.room
        seats, free = len(room.seats), sum(seat.kind == OPEN for seat in room.seats)
        if roster.fresh and not room.starts_itself:  # Seats are added, and bots make room.
            seats = self.rules_for(room.game).player_counts[-1]
            free = seats - roster.people()
        about = replace(blank, game=room.game, host=room.name_of(roster.host), locked=roster.locked)
        return replace(about, seats=seats, free=free, started=not roster.fresh)
