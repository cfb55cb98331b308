"""A peer that hosts: first the lobby, or the gathering of survivors after a change of host, and then the game."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from math import inf

from msgspec.structs import replace

from game.core.errors import InputError
from game.core.log import Log
from game.room.commands import NextGame, Say, Sender, Start, Undo, Vote
from game.room.room import Room
from game.tables.chain import ForgedDrawError
from game.tables.dealer import Dealer
from game.tables.host import RoomHost
from game.tables.table import Phase
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.history import History
from net.protocol.host.connections import Connection, Connections
from net.protocol.host.door import Door
from net.protocol.host.hosted_game import HostedGame
from net.protocol.host.rivals import Rivals
from net.protocol.host.timers import Timers
from net.protocol.peer import Peer, Role
from net.protocol.roster import Roster, seated_as


class Host(RoomHost, Role):
    advertises = True

    def __init__(
        self,
        peer: Peer,
        roster: Roster,
        give_way: Callable[[Peer, Address], None],
        awaited: set[str],
        dealer: Dealer | None,
        gone: Iterable[str] = (),
    ) -> None:
        """`awaited` are the survivors to gather or, in a lobby, the members who are not worth a long wait."""
        super().__init__(peer.rules_for)
        self._peer = peer
        self._dealer = dealer
        self.connections = Connections(peer, roster, gone)
        self._door = Door(peer, self.connections, self._enter)
        self.game: HostedGame | None = None
        self._timers = Timers(peer, self.connections, awaited)
        self._rivals = Rivals(peer, self.connections, partial(give_way, peer), self._timers.expect_rival)
        self._highest_epoch = peer.mark.epoch  # of any history heard of
        self._rival_epoch = False
        self._fetches: Counter[str] = Counter()  # Play waits for each, so nobody may cause many.
        self._rewrites = limits.ByAddress(limits.REWRITES)
        self._opened_at = -inf

    @property
    def roster(self) -> Roster:
        return self.connections.roster

    @property
    def phase(self) -> Phase:
        return Phase.RECONNECTING if self.roster.gathering else Phase.CONNECTED

    @property
    def outnumbered(self) -> bool:
        if self.game is None:
            return self.roster.gathering and self.connections.outnumbered
        return not self.game.history.log.finished and self.connections.outnumbered

    @property
    def _waits(self) -> bool:
        """At a screen the game stops by itself at the first absent player, until a person lets a bot stand in."""
        return not self._peer.has_screen and self.game is not None and self.outnumbered

    @property
    def _fetching(self) -> bool:
        return any(each.fetched_at is not None for each in self.connections)

    def describe(self, greeting: m.Greeting) -> m.Greeting:
        return replace(greeting, role="host", rank=self._rivals.rank(), locked=self.roster.locked)

    def called(self, address: Address, greeting: m.Greeting) -> None:
        self._rivals.prober.called(address, greeting)

    def answer(self, accept: bool) -> None:
        self._timers.told_to_go_on = accept

    def stop(self, leaving: bool) -> None:
        room = self.roster.room
        # The evening goes on without its host once a game has been played here, unless that was its last.
        ends = {"lobby": self._peer.history is None, "saved": True, "results": room.last_game}.get(room.stage)
        for guest in self.connections:
            guest.channel.close(m.Bye("closed" if leaving and ends else "leaving"))
        self._door.close(m.Bye("leaving"))
        if leaving and self.roster.fresh and not self._peer.visit.party:
            self._peer.store.forget()
        self._rivals.prober.close()

    def tick(self) -> None:
        peer = self._peer
        self.connections.tick()
        self._door.tick()
        self._rivals.tick()
        # Another peer may have taken over while this one slept, and a guest's log may be ahead of this one.
        if peer.now() - peer.woke_at < limits.PROBE or self._fetching:
            return
        if self.roster.fresh:
            self.keep_time(peer.now())
        elif self.game is None:
            if peer.history is not None and self._timers.should_go_on():
                self._open(peer.history.log)
                self._timers.started(peer.history)
        elif self._rival_epoch and peer.now() - self._opened_at > limits.RESEND:
            self._open(self.game.history.log).untouched = False
        elif self._waits:
            self.connections.away_since.clear()  # This time is held against nobody.
        else:
            self._timers.tick(self.game.history)
            self.game.advance()
            self.keep_time(peer.now())

    def request(self, ask: m.Ask) -> None:
        if not self._grant(self._peer.me, ask):
            self._peer.too_late()

    def admit(self, channel: Channel, message: m.Hello | m.Unlock) -> None:
        self._door.greet(channel, message) if isinstance(message, m.Hello) else self._door.unlock(channel, message)

    def _enter(self, channel: Channel, hello: m.Hello, room: Room) -> None:
        known = {member.id for member in self.roster.members if member.key or member.id in self.roster.owners}
        overrules = self.outnumbered and hello.people >= self.connections.people
        guest = self.connections.add(channel, hello, room)
        channel.handler, guest.overrules = self, overrules
        history = self._peer.history
        if history is not None and guest.who in known:
            if hello.mark.epoch >= history.epoch and hello.epoch_id != history.epoch_id:
                # Whatever becomes of that history, it must never again outrank this one.
                self._highest_epoch, self._rival_epoch = max(self._highest_epoch, min(hello.mark.epoch, 2**50)), True
            if self._is_ahead(guest, hello.mark) and self._fetches[guest.who] < limits.FAULTS:
                self._fetches[guest.who] += 1
                guest.fetched_at, channel.limit = self._peer.now(), limits.LARGE_MESSAGE
                channel.send(m.Fetch())
        if self.game is not None:
            self.game.reseat()
            self._bring_in_step(guest)
        self._peer.network.wake(0)

    def on_loss(self, channel: Channel, why: Loss) -> None:
        self.connections.lose(channel)

    def on_message(self, channel: Channel, message: m.Message) -> None:
        guest, game = self.connections.by_channel[channel], self.game
        match message:
            case m.Propose():
                if game is not None and not self._waits and not self._fetching:
                    game.propose(guest, message)
            case m.Echo():
                self.connections.echoed(guest, message)
            case m.Commit() | m.Salt():
                if game is not None:
                    game.collector.hear(channel, message)
                    self._peer.network.wake(0)
            case m.Lost():
                channel.charge(limits.RECORD_COST)
                guest.in_step = False
                self._bring_in_step(guest)
            case m.Record() if guest.fetched_at is not None:
                self._consider_record(guest, message)
            case m.Bye():
                channel.close()
                self.connections.lose(channel, on_purpose=True)
            case m.Ask(command=Say()) if not guest.chat.spend(self._peer.now()):
                pass
            case m.Ask():
                if not self._grant(guest.who, message):
                    channel.send(m.TooLate())
            case _:
                raise m.NonsenseError("not a guest's message")

    def _grant(self, computer: str, ask: m.Ask) -> bool:
        unsure_of_the_game = self._waits or self._fetching or (self.game is None and not self.roster.in_lobby)
        if unsure_of_the_game and isinstance(ask.command, Undo | Vote | Start | NextGame):
            return False
        # Each rewrite goes to all as a whole record, and guests leave a host that sends too many.
        rewrites, history = self._rewrites.of(computer, self._peer.now()), self._peer.history
        if rewrites.left(self._peer.now()) < 1:
            return False
        try:
            if self.game is not None:
                self._settle(self.roster.room)  # The last move may have been made since the last tick.
            self.obey(Sender(computer, ask.phone or computer, ask.revision), ask.command)
        except InputError:
            return False
        self._peer.network.wake(0)
        return rewrites.spend(self._peer.now(), self._peer.history is not history)

    # As the room's owner

    def current(self) -> tuple[Room, Log | None]:
        return self.roster.room, self.game.history.log if self.game else None

    def _become(self, room: Room) -> None:
        if room.stage == "lobby" and self.game is not None:
            self.game = None
            self.connections.leave_game()
            self._peer.leave_game()
        self.connections.update(self.roster.but(room=room))
        if self.game is not None:
            self.game.reseat()

    def _new_deal(self) -> tuple[Dealer, str]:
        dealer, self._dealer = self._dealer or self._peer.new_dealer(), None
        return dealer, dealer.match if "number" in dealer.origin else self._peer.network.new_id()

    def _begin(self, room: Room, log: Log, dealer: Dealer) -> None:
        self.connections.update(self.roster.but(room=room))
        self._open(log, dealer)

    def _undo(self, seat: int) -> None:
        assert self.game is not None
        self.game.take_back(seat)

    def _bring_in_step(self, guest: Connection) -> None:
        if self.game is not None and not guest.in_step:
            self.game.send_record([guest])

    def _is_ahead(self, guest: Connection, mark: m.Mark) -> bool:
        """Once play has begun, only a larger side's game is taken up, or the earlier host's moves if none was added."""
        if self.game is None or (guest.overrules and mark.epoch > self.game.history.epoch):
            return mark > self._peer.mark
        return self.game.untouched and mark > self.game.base and mark.epoch < self.game.history.epoch

    def _consider_record(self, guest: Connection, record: m.Record) -> None:
        peer = self._peer
        guest.fetched_at, guest.channel.limit = None, limits.SMALL_MESSAGE
        try:
            theirs = History.received(record, self.roster, peer.rules_for, any_game=True)
        except ForgedDrawError as error:
            raise m.NonsenseError(str(error)) from error
        assert peer.history is not None
        same_game = theirs.is_same_game(peer.history)
        later = theirs.mark > peer.mark
        if self._is_ahead(guest, theirs.mark) and (later or not same_game or theirs.covers(peer.history)):
            room = self.roster.room if same_game else seated_as(self.roster.room, theirs.log)
            if not same_game and self.roster.in_lobby:
                room = room.but(stage="saved")
            self.connections.update(self.roster.but(room=room.but(undo=None)))
            if self.game is None:
                peer.adopt(theirs)
            else:
                self._open(theirs.log, peer.new_dealer() if later else None)
        self._bring_in_step(guest)
        peer.network.wake(0)

    def _open(self, log: Log, dealer: Dealer | None = None) -> HostedGame:
        dealer, self._dealer = dealer or (self.game.collector.dealer if self.game else self._dealer), None
        self._highest_epoch = max(self._highest_epoch, self._peer.mark.epoch) + 1
        self._rival_epoch, self._opened_at = False, self._peer.now()
        room = self.roster.room
        room = room.but(stage="playing", revision=room.revision + 1) if room.stage == "saved" else room
        self.connections.update(self.roster.but(room=room.but(starts_itself=False), gathering=False))
        self.game = HostedGame(self._peer, self.connections, log, self._highest_epoch, dealer)
        return self.game
