"""A peer that hosts: first the lobby, or the gathering of survivors after a change of host, and then the game."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from math import inf

from msgspec.structs import replace

from game.core.cleaning import clean
from game.core.errors import InputError
from game.core.log import Log
from game.core.party import OpenLobby, Party, SeatWish, TakeSeat, Timer, WantRematch, Wish, timer_of
from game.core.rules import Options
from game.tables.agreements import rematch_is_agreed
from game.tables.chain import ForgedDrawError
from game.tables.dealer import Dealer
from game.tables.lan import MAX_CHAT, Phase
from game.tables.seats import chosen_in, dealt_log, rematch_of
from game.tables.tally import with_tally
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.history import History
from net.protocol.host import seating
from net.protocol.host.connections import Connection, Connections
from net.protocol.host.hosted_game import HostedGame
from net.protocol.host.party import HostedParty, for_next_game, handed_over
from net.protocol.host.rivals import Rivals
from net.protocol.host.timers import Timers
from net.protocol.peer import Peer, Role
from net.protocol.roster import Roster, seated_as


class Host(Role):
    advertises = True

    def __init__(
        self,
        peer: Peer,
        roster: Roster,
        give_way: Callable[[Peer, Address], None],
        awaited: set[str],
        dealer: Dealer | None,
        options: Options | None = None,
        gone: Iterable[str] = (),
    ) -> None:
        """`awaited` are the survivors to gather or, in a lobby, the members who are not worth a long wait."""
        self._peer = peer
        self._dealer = dealer
        self.options = options or {}
        roster = roster.but(party=roster.party or Party(timer_of(peer.history.log.header) if peer.history else Timer()))
        self.connections = Connections(peer, roster, gone)
        self._party = HostedParty(peer, self.connections)
        self.game: HostedGame | None = None
        self._timers = Timers(peer, self.connections, awaited)
        self._rivals = Rivals(peer, self.connections, partial(give_way, peer), self._timers.expect_rival)
        self._highest_epoch = peer.mark.epoch  # of any history heard of
        self._rival_epoch = False
        self._fetches: Counter[str] = Counter()  # Play waits for each, so nobody may cause many.
        self._opened_at = -inf
        self.connections.update(roster)

    @property
    def roster(self) -> Roster:
        return self.connections.roster

    @property
    def phase(self) -> Phase:
        if self.game is not None:
            return Phase.PLAYING
        return Phase.LOBBY if self.roster.stage == "lobby" else Phase.RECONNECTING

    @property
    def outnumbered(self) -> bool:
        return self.game is not None and not self.game.history.log.finished and self.connections.outnumbered

    @property
    def _waits(self) -> bool:
        """In a window the game stops by itself at the first absent player, until a person lets a bot stand in."""
        return self._peer.profile.headless and self.outnumbered

    @property
    def _fetching(self) -> bool:
        return any(each.fetched_at is not None for each in self.connections)

    def describe(self, greeting: m.Greeting) -> m.Greeting:
        people = self.connections.people
        return replace(greeting, role="host", rank=self._rivals.rank(people), people=people)

    def called(self, address: Address, greeting: m.Greeting) -> None:
        self._rivals.prober.called(address, greeting)

    def stop(self, leaving: bool) -> None:
        finished = self._peer.history is not None and self._peer.history.log.finished
        for guest in self.connections:
            if finished:  # The party goes on without its host.
                goes_on = not self._peer.profile.headless and m.Ask.needs in guest.channel.abilities
            else:
                goes_on = self.roster.stage != "lobby" or bool(self.roster.tally.games)
            guest.channel.close(m.Bye("closed" if leaving and not goes_on else "leaving"))
        if leaving and self.roster.fresh:
            self._peer.store.forget()
        self._rivals.prober.close()

    def tick(self) -> None:
        peer = self._peer
        self.connections.tick()
        self._rivals.tick()
        # Another peer may have taken over while this one slept, and a guest's log may be ahead of this one.
        if peer.now() - peer.woke_at < limits.PROBE or self._fetching:
            return
        if self.game is None:
            if self._timers.should_start():
                self.start(force=True)
        elif self._rival_epoch and peer.now() - self._opened_at > limits.RESEND:
            self._open(self.game.history.log).untouched = False
        elif self._waits:
            self.connections.away_since.clear()  # This time is held against nobody.
        else:
            self._timers.tick(self.game.history)
            self._party.tick(self.game.history.log)
            self.game.advance()
            self._act_on_agreement(self.game)

    def change(self, roster: Roster) -> None:
        """Any change of seats. Those who lose their membership by it are told that they were removed."""
        for guest in self.connections:
            if roster.member(guest.who) is None:
                self.connections.dismiss(guest.who, m.Bye("removed"))
        self.connections.update(roster)
        if self.game is not None:
            self.game.reseat()

    def start(self, force: bool = False) -> None:
        if self.game is not None or (not force and seating.why_no_start(self.roster)):
            return
        if self._peer.history is not None and not self.roster.fresh:
            self._open(self._peer.history.log)
            self._timers.started(self._peer.history)
            return
        assert self._dealer is not None
        rules, seats = self._peer.rules_for(self.roster.game), [chair.seat for chair in self.roster.chairs]
        try:
            log = dealt_log(rules, seats, self.options, self._dealer, self.roster.aids)
        except InputError:  # They were chosen for more seats than are left.
            log = dealt_log(rules, seats, {}, self._dealer, self.roster.aids)
        log.header = with_tally(log.header, self.roster.tally)
        self._open_new(log, self._dealer)

    def set_game(self, game: str, options: Options) -> None:
        self.change(seating.set_game(self.roster, game, self._peer.rules_for(game).player_counts))
        if self.roster.fresh and self.roster.game == game:
            self.options = options

    def request(self, request: m.Request) -> None:
        self._grant(self._peer.me, request)

    def admit(self, channel: Channel, hello: m.Hello) -> None:
        known = {member.id for member in self.roster.members}
        overrules = self.outnumbered and hello.people >= self.connections.people
        guest = self.connections.let_in(channel, hello)
        if guest is None:
            return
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
            case m.Say() if not guest.chat.spend(self._peer.now()):
                pass
            case _ if isinstance(message, m.Request):
                if not self._grant(guest.who, message):
                    channel.send(m.TooLate())
            case _:
                raise m.NonsenseError("not a guest's message")

    def _grant(self, who: str, request: m.Request) -> bool:
        roster = self.roster
        match request:
            case m.TakeBack():
                return self.game is not None and not self._waits and self.game.take_back(who, request)
            case m.Say():
                if text := clean(request.text, MAX_CHAT):
                    self._peer.hear(who, text, request.phrase)
                    self.connections.tell(m.Said(who, text, request.phrase), everyone=True)
            case m.Sit():
                self.change(seating.sit(roster, who, request.seat, request.name))
            case m.Stand():
                self.change(seating.stand(roster, who, request.seat))
            case m.Edit():
                self.change(seating.edit(roster, who, request.seat, request.name, request.colour))
            case m.Ready() if roster.fresh:
                self.change(roster.with_member(who, ready=request.ready))
            case m.Rematch():
                self._grant_wish(who, WantRematch(tuple(roster.seats_of(who))))
            case m.Ask():
                self._grant_wish(who, request.wish)
        return True

    def _grant_wish(self, who: str, wish: Wish) -> None:
        game, peer = self.game, self._peer
        if game is None:
            if isinstance(wish, TakeSeat) and wish.seat == len(self.roster.chairs):
                roomy = seating.with_room(self.roster, peer.rules_for(self.roster.game).player_counts)
                self.change(seating.sit(roomy, who, wish.seat, wish.name))
        elif isinstance(wish, SeatWish):
            self.change(handed_over(self.roster, who, wish, game.history.log))
        elif not isinstance(wish, OpenLobby):
            self._party.grant(who, wish, game.history.log)
            self._act_on_agreement(game)
        elif game.history.log.finished and not peer.profile.headless and not self._fetching:
            self.game, self._dealer, self.options = None, peer.new_dealer(), chosen_in(game.history.log.header)
            self._party.open_lobby(game.history.log)

    def _act_on_agreement(self, game: HostedGame) -> None:
        party, log = self._party.now, game.history.log
        if party.undo and not party.undo.waiting:
            game.take_back_as_agreed(party.undo.seat)
            self._party.set(party.but(undo=None))
        elif rematch_is_agreed(party, log, self.roster.is_bot) and not self._peer.profile.headless:
            dealer = self._peer.new_dealer()
            self.connections.update(for_next_game(self.roster, log))
            self._open_new(rematch_of(log, dealer), dealer)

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
            if not same_game:
                roster = seated_as(self.roster, theirs.log.header)
                party = Party(timer_of(theirs.log.header))
                self.connections.update(roster.but(resumed=roster.resumed or roster.fresh, party=party))
            if self.game is None:
                peer.adopt(theirs)
            else:
                self._open(theirs.log, peer.new_dealer() if later else None)
        self._bring_in_step(guest)
        peer.network.wake(0)

    def _open_new(self, log: Log, dealer: Dealer) -> None:
        log.header = log.header.changed(id=self._peer.network.random(16).hex())
        self._open(log, dealer)

    def _open(self, log: Log, dealer: Dealer | None = None) -> HostedGame:
        dealer = dealer or (self.game.collector.dealer if self.game else self._dealer)
        self._highest_epoch = max(self._highest_epoch, self._peer.mark.epoch) + 1
        self._rival_epoch, self._opened_at = False, self._peer.now()
        self.connections.update(self.roster.but(stage="playing"))
        self.game = HostedGame(self._peer, self.connections, log, self._highest_epoch, dealer)
        return self.game
