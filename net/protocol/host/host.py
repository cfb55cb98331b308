"""A peer that hosts: first the lobby, or the gathering of survivors after a change of host, and then the game."""

from collections import Counter
from collections.abc import Callable
from math import inf
from random import Random

from msgspec.structs import replace

from game.core.cleaning import clean
from game.core.errors import InputError
from game.core.header import Header, Seat
from game.core.log import Log
from game.core.rules import Options
from game.tables.chain import ForgedDrawError
from game.tables.dealer import SEED_BYTES, Dealer
from game.tables.lan import MAX_CHAT, Phase
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.channel import Channel
from net.protocol.history import History
from net.protocol.host import seating
from net.protocol.host.company import Company, Visitor
from net.protocol.host.referee import Referee
from net.protocol.host.steward import Steward
from net.protocol.messages import NonsenseError
from net.protocol.peer import Part, Peer
from net.protocol.roster import Roster, seated_as
from net.protocol.scout import Scout
from net.protocol.world import Loss
from net.system.address import Address


class Host(Part):
    def __init__(
        self,
        peer: Peer,
        roster: Roster,
        give_way: Callable[[Peer, Address], None],
        awaited: set[str],
        dealer: Dealer | None,
        options: Options | None = None,
    ) -> None:
        """`awaited` are the survivors to gather or, in a lobby, the members who are not worth a long wait."""
        self._peer = peer
        self._give_way = give_way
        self._dealer = dealer
        self._options = options or {}
        self.company = Company(peer, roster)
        self.referee: Referee | None = None
        self._steward = Steward(peer, self.company, awaited)
        self._scout = Scout(peer.network, peer.now, self._met)
        self._highest_epoch = peer.mark.epoch  # of any history heard of
        self._rival_epoch = False
        self._fetches: Counter[str] = Counter()  # Play waits for each, so nobody may cause many.
        self._opened_at = -inf
        self.company.update(roster)
        if roster.announce:
            peer.network.advertise(self._advert)

    @property
    def roster(self) -> Roster:
        return self.company.roster

    @property
    def phase(self) -> Phase:
        if self.referee is not None:
            return Phase.PLAYING
        return Phase.LOBBY if self.roster.stage == "lobby" else Phase.RECONNECTING

    def describe(self, greeting: m.Greeting) -> m.Greeting:
        return replace(greeting, role="host", rank=self._rank())

    def stop(self, leaving: bool) -> None:
        goes_on = self.roster.stage != "lobby" and not (self._peer.history and self._peer.history.log.finished)
        for visitor in self.company:
            visitor.channel.close(m.Bye("closed" if leaving and not goes_on else "leaving"))
        if leaving and self.roster.fresh:
            self._peer.store.forget()
        self._scout.close()
        self._peer.network.advertise(None)

    def tick(self) -> None:
        peer = self._peer
        self.company.tick()
        self._look_for_rivals()
        # Another peer may have taken over while this one slept, and a guest's log may be ahead of this one.
        if peer.now() - peer.woke_at < limits.PROBE or any(each.fetched_at is not None for each in self.company):
            return
        if self.referee is None:
            if self._steward.should_start():
                self.start(force=True)
        elif self._rival_epoch and peer.now() - self._opened_at > limits.RESEND:
            self._open(self.referee.history.log).untouched = False
        else:
            self._steward.tick(self.referee.history)
            self.referee.advance()

    def change(self, roster: Roster) -> None:
        """Any change of seats. Those who lose their membership by it are told that they were removed."""
        for visitor in self.company:
            if roster.member(visitor.who) is None:
                self.company.dismiss(visitor.who, m.Bye("removed"))
        self.company.update(roster)
        if self.referee is not None:
            self.referee.reseat()

    def start(self, force: bool = False) -> None:
        if self.referee is not None or (not force and seating.why_no_start(self.roster)):
            return
        if self._peer.history is not None:
            self._open(self._peer.history.log)
            self._steward.started(self._peer.history)
            return
        assert self._dealer is not None
        rules, count = self._peer.rules_for(self.roster.game), len(self.roster.chairs)
        seed = self._dealer.number_for("options")
        try:
            options = rules.complete_options(count, self._options, Random(seed))
        except InputError:  # They were chosen for more seats than are left.
            options = rules.complete_options(count, {}, Random(seed))
        self._open(self._new_log(options))

    def rematch(self) -> None:
        """The next player starts."""
        if self.referee is not None and self.referee.history.log.finished:
            roster = self.roster
            members = tuple(member.but(rematch=False) for member in roster.members)
            self.company.update(roster.but(chairs=roster.chairs[1:] + roster.chairs[:1], members=members, seeded=False))
            log = self._new_log(self.referee.history.log.header.options)
            self._open(log, Dealer(self._peer.network.random(SEED_BYTES)))

    def request(self, request: m.Request) -> None:
        if isinstance(request, m.Rematch):
            self.rematch()
        else:
            self._grant(self._peer.me, request)

    def admit(self, channel: Channel, hello: m.Hello) -> None:
        known = {member.id for member in self.roster.members}
        visitor = self.company.let_in(channel, hello)
        if visitor is None:
            return
        channel.handler = self
        history = self._peer.history
        if history is not None and visitor.who in known:
            if hello.mark.epoch >= history.epoch and hello.epoch_id != history.epoch_id:
                # Whatever becomes of that history, it must never again outrank this one.
                self._highest_epoch, self._rival_epoch = max(self._highest_epoch, min(hello.mark.epoch, 2**50)), True
            if self._is_ahead(hello.mark) and self._fetches[visitor.who] < limits.FAULTS:
                self._fetches[visitor.who] += 1
                visitor.fetched_at, channel.limit = self._peer.now(), limits.LARGE_MESSAGE
                channel.send(m.Fetch())
        if self.referee is not None:
            self.referee.reseat()
            self._bring_in_step(visitor)
        self._peer.network.wake(0)

    def on_loss(self, channel: Channel, why: Loss) -> None:
        self.company.lose(channel)

    def on_message(self, channel: Channel, message: m.Message) -> None:
        visitor, referee = self.company.visitors[channel], self.referee
        match message:
            case m.Propose():
                if referee is not None:
                    referee.propose(visitor, message)
            case m.Echo():
                self.company.echoed(visitor, message)
            case m.Commit() | m.Salt():
                if referee is not None:
                    referee.croupier.hear(channel, message)
                    self._peer.network.wake(0)
            case m.Lost():
                channel.charge(limits.RECORD_COST)
                visitor.in_step = False
                self._bring_in_step(visitor)
            case m.Record() if visitor.fetched_at is not None:
                self._weigh(visitor, message)
            case m.Bye():
                channel.close()
                self.company.lose(channel, on_purpose=True)
            case m.Say() if not visitor.chat.spend(self._peer.now()):
                pass
            case _ if isinstance(message, m.Request):
                if not self._grant(visitor.who, message):
                    channel.send(m.TooLate())
            case _:
                raise NonsenseError("not a guest's message")

    def _grant(self, who: str, request: m.Request) -> bool:
        roster = self.roster
        match request:
            case m.TakeBack():
                return self.referee is not None and self.referee.take_back(who, request)
            case m.Say():
                if text := clean(request.text, MAX_CHAT):
                    self._peer.hear(who, text)
                    self.company.tell(m.Said(who, text), everyone=True)
            case m.Sit():
                self.change(seating.sit(roster, who, request.seat, request.name))
            case m.Stand():
                self.change(seating.stand(roster, who, request.seat))
            case m.Edit():
                self.change(seating.edit(roster, who, request.seat, request.name, request.colour))
            case m.Ready() if roster.fresh:
                self.change(roster.with_member(who, ready=request.ready))
            case m.Rematch() if self.referee is not None and self.referee.history.log.finished:
                self.change(roster.with_member(who, rematch=True))
        return True

    def _bring_in_step(self, visitor: Visitor) -> None:
        if self.referee is not None and not visitor.in_step and visitor.fetched_at is None:
            self.referee.send_record(visitor)

    def _is_ahead(self, mark: m.Mark) -> bool:
        """Once play has begun again, only moves of the earlier host are still taken up, and only if none was added."""
        if self.referee is None:
            return mark > self._peer.mark
        return self.referee.untouched and mark > self.referee.base and mark.epoch < self.referee.history.epoch

    def _weigh(self, visitor: Visitor, record: m.Record) -> None:
        peer = self._peer
        visitor.fetched_at, visitor.channel.limit = None, limits.SMALL_MESSAGE
        try:
            theirs = History.received(record, self.roster.table, peer.rules_for)
        except ForgedDrawError as error:
            raise NonsenseError(str(error)) from error
        header = theirs.log.header
        if (header.game, len(header.seats)) != (self.roster.game, len(self.roster.chairs)):
            raise NonsenseError("the record of another game")
        assert peer.history is not None
        same_game = theirs.is_same_game(peer.history)
        if self._is_ahead(theirs.mark) and (self.referee is None or not same_game or theirs.covers(peer.history)):
            if not same_game:
                self.company.update(seated_as(self.roster, header))
            if self.referee is None:
                peer.adopt(theirs)
            else:
                self._open(theirs.log)
        self._bring_in_step(visitor)
        peer.network.wake(0)

    def _new_log(self, options: Options) -> Log:
        roster = self.roster
        seats = [Seat(chair.name, chair.kind, chair.colour) for chair in roster.chairs]
        header = Header.new(roster.game, seats, options, roster.aids).changed(id=self._peer.network.random(16).hex())
        return Log(self._peer.rules_for(roster.game), header)

    def _open(self, log: Log, dealer: Dealer | None = None) -> Referee:
        dealer = dealer or (self.referee.croupier.dealer if self.referee else self._dealer)
        self._highest_epoch = max(self._highest_epoch, self._peer.mark.epoch) + 1
        self._rival_epoch, self._opened_at = False, self._peer.now()
        self.company.update(self.roster.but(stage="playing"))
        self.referee = Referee(self._peer, self.company, log, self._highest_epoch, dealer)
        return self.referee

    def _rank(self) -> m.Rank:
        roster = self.roster
        players = sum(bool(roster.seats_of(each.who)) and self.company.is_lively(each) for each in self.company)
        return m.Rank(1 + players, roster.stage != "lobby", self._peer.mark)

    def _look_for_rivals(self) -> None:
        roster = self.roster
        absent = [] if roster.fresh else [member for member in roster.members if not member.present]
        addresses = [member.address for member in absent if member.address]
        if absent and roster.announce:
            addresses += self._peer.network.search(roster.table, near=False)
        self._scout.visit(addresses)

    def _met(self, address: Address, channel: Channel, greeting: m.Greeting) -> None:
        rival = greeting.table == self.roster.table and greeting.role == "host"
        if rival and greeting.member not in (self._peer.me, *self.roster.removed):
            if (greeting.rank, greeting.member) > (self._rank(), self._peer.me):
                self._give_way(self._peer, address)
            else:
                self._steward.expect_rival()

    def _advert(self) -> m.Advert:
        roster, door = self.roster, self._peer.door.address
        assert door is not None
        return m.Advert(
            protocol=m.PROTOCOL,
            version=m.VERSION,
            table=roster.table,
            game=roster.game,
            host=roster.name_of(roster.host),
            seats=len(roster.chairs),
            free=sum(chair.open for chair in roster.chairs),
            started=not roster.fresh,
            locked=bool(roster.code),
            port=door.port,
            bound=door.host,
            release=m.RELEASE,
        )
