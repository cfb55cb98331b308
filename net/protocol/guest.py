"""A peer that follows a host, and takes nothing on trust: it plays each move itself and checks each draw."""

import hmac
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from game.core.errors import InputError
from game.core.text import Text, tr
from game.tables.chain import ForgedDrawError
from game.tables.dealer import Dealer
from game.tables.table import Phase
from net.protocol import limits, reasons
from net.protocol import messages as m
from net.protocol.address import is_loopback, reachable
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.history import History
from net.protocol.peer import Peer, Role
from net.protocol.roster import Roster
from net.protocol.salting import SaltGiver
from net.protocol.unlocking import Exchange

_TRUSTED_AFTER = 60.0


class Parting(NamedTuple):
    """How a guest lost its host."""

    heard: float  # when the host last spoke
    hung_up: bool = False  # just after that. Its program may have ended, or only the connection.
    closed: bool = False  # by the host's own computer. A reset could have come from the network.
    level: bool = False  # The guest had every move.


class Guest(Role):
    def __init__(self, peer: Peer, channel: Channel, seek: Callable[[Parting], None]) -> None:
        """`seek` is called when the host is lost."""
        self._peer = peer
        self._channel = channel
        self._seek = seek
        self._heard = peer.now()
        self._said_goodbye = False
        self._roster: Roster | None = None  # once this host has let the peer in
        self._history: History | None = None  # while it is level with this host's
        self._latecomer = True  # until the first change: a chain may have been under way already
        self._mendings = 0
        self._salt = SaltGiver(peer.network.random)
        self._proposal: m.Propose | None = None
        self._proposed_at = -inf
        channel.handler = self
        channel.allow(limits.LARGE_MESSAGE, limits.FROM_HOST)
        known = peer.contacts
        self._code = peer.visit.code or (known.code if known else "")
        self._exchange: Exchange | None = None
        self._known_host = False  # by its key, so that it need not prove the code

    def begin(self, host: m.Greeting) -> None:
        """Nothing is said to a host that is new, until it has shown that it knows the code that the person gave."""
        peer, wire = self._peer, self._channel.wire
        self._known_host = peer.contacts is not None and peer.knows(host, wire.key)
        if host.locked and self._code:
            self._exchange = Exchange(self._code, wire.binding, False, peer.network.random)
            self._channel.send(m.Unlock(self._exchange.share))
        elif self._known_host or not (host.locked or peer.visit.code):
            self._say_hello("")
        else:
            self._give_up(reasons.NO_CODE if host.locked else reasons.NO_LOCK)

    @property
    def phase(self) -> Phase:
        peer, roster = self._peer, self._roster
        if (
            self._history is not None
            or (self._mendings and peer.shown)
            or (roster and roster.in_lobby and not peer.shown)
        ):
            return Phase.CONNECTED
        return Phase.RECONNECTING if peer.shown or (peer.roster and not roster) else Phase.CONNECTING

    def describe(self, greeting: m.Greeting) -> m.Greeting:
        wire = self._channel.wire
        return replace(greeting, role="guest", host=wire.remote, host_key=wire.key if self._roster else "")

    def request(self, ask: m.Ask) -> None:
        if self._roster is not None:
            self._channel.send(ask)

    def stop(self, leaving: bool) -> None:
        self._channel.close(m.Bye("leaving") if leaving else None, flush=leaving)
        if leaving and self._roster is not None and self._roster.fresh and self._peer.reason is reasons.LEFT:
            self._peer.store.forget()

    def tick(self) -> None:
        now = self._peer.now()
        if now - self._heard > limits.SILENCE:
            self._channel.lost(Loss.DROPPED)
        elif self._history is not None and (move := self._peer.own_move()) is not None:
            log = self._history.log
            assert log.turn is not None
            proposal = m.Propose(self._history.mark, log.turn, log.rules.format(move))
            if proposal != self._proposal or now - self._proposed_at > limits.RESEND:
                self._proposal, self._proposed_at = proposal, now
                self._channel.send(proposal)

    def on_loss(self, channel: Channel, why: Loss) -> None:
        peer = self._peer
        if peer.blame_host(why is Loss.NONSENSE or not peer.roster, peer.now() - channel.born > _TRUSTED_AFTER):
            peer.close(reasons.BAD_HOST if why is Loss.NONSENSE else reasons.nobody_there(channel.wire.remote))
        else:
            lively = peer.now() - self._heard < 2 * limits.BEAT and channel.born >= peer.woke_at
            hung_up = why is Loss.DROPPED and lively and self._roster is not None
            closed = self._said_goodbye or channel.wire.closed_by_them
            self._seek(Parting(self._heard, hung_up, closed, self._history is not None))

    def on_message(self, channel: Channel, message: m.Message) -> None:
        expected = m.Unlock | m.Bye if self._exchange else m.Seating | m.Waiting | m.Bye
        if self._roster is None and not isinstance(message, expected):
            raise m.NonsenseError("no seating")
        try:
            self._handle(message)
        except ForgedDrawError as error:
            assert self._roster is not None
            self._peer.close(reasons.forged(self._roster.room.name_of(self._roster.host), error.reason))
        self._heard = self._peer.now()

    def _handle(self, message: m.Message) -> None:
        peer, channel = self._peer, self._channel
        match message:
            case m.Played() | m.Chained():
                self._follow(message)
            case m.Beat():
                channel.send(m.Echo(message.number, self._history.mark if self._history else m.Mark()))
            case m.Unlock() if self._exchange:
                self._unlock(self._exchange, message)
            case m.Waiting() if self._roster is None:
                peer.knock()
            case m.Seating():
                self._be_seated(message.roster)
            case m.Record():
                channel.charge(limits.RECORD_COST)
                self._catch_up(message)
            case m.Fetch() if peer.history is not None:
                channel.charge(limits.RECORD_COST)
                channel.send(peer.history.record())
            case m.SaltCall():
                channel.send(self._salt.commit(message))
            case m.Commitments():
                channel.send(self._salt.reveal(message))
            case m.TooLate():
                peer.too_late()
            case m.Over():
                if self._history is not None:
                    peer.finish()
            case m.Bye():
                self._on_bye(message.why)
            case _:
                raise m.NonsenseError("not a host's message")

    def _unlock(self, exchange: Exchange, answer: m.Unlock) -> None:
        proofs, self._exchange = exchange.finish(answer.share), None
        if hmac.compare_digest(proofs.host, answer.proof):
            self._say_hello(proofs.guest)
        elif self._known_host:  # The table has a new code, which a member does not need.
            self._code = ""
            self._say_hello("")
        else:
            self._give_up(reasons.FAREWELLS["code"])

    def _give_up(self, reason: Text) -> None:
        if self._peer.history is None and not self._peer.roster:
            self._peer.store.forget()
        self._peer.close(reason)

    def _say_hello(self, proof: str) -> None:
        peer, local = self._peer, self._channel.wire.local
        assert peer.ticket is not None
        if peer.listener.address is None or peer.listener.address.host not in (local, "", "0.0.0.0"):
            # On every address, since this one may change.
            with suppress(InputError):  # It can still play. It just cannot take over.
                peer.listener.open(local if is_loopback(local) else "", peer.ticket.port, 0)
        visit, known = peer.visit, peer.contacts
        hello = m.Hello(
            token=peer.ticket.token,
            person=visit.person,
            screen=peer.has_screen,
            proof=proof,
            watch=visit.watch or (known is not None and not known.is_seated(peer.me)),
            bot=bool(visit.bot),
            standby=peer.listener.port,
            mark=peer.mark,
            epoch_id=peer.history.epoch_id if peer.history else "",
            people=known.people if known else 0,
            for_phones=known is not None and known.for_phones,
        )
        self._channel.send(hello)

    def _be_seated(self, roster: Roster) -> None:
        peer, host = self._peer, self._channel.wire.remote
        try:
            room = roster.room.checked()
            counts = peer.rules_for(room.game).player_counts
        except ValueError as error:
            raise m.NonsenseError(str(error)) from error
        except InputError:
            peer.close(reasons.unknown_game(roster.room.game))
            return
        computers = {each.id for each in room.devices if not each.is_phone}
        if roster.table != peer.table or not {peer.me, room.host} <= computers == {each.id for each in roster.members}:
            raise m.NonsenseError("another table's seating")
        if roster.fresh and peer.shown:
            if peer.over and peer.ends_with_game:
                return
            self._history = None
            peer.leave_game()
        if len(room.seats) not in counts or (self._history and len(room.seats) != len(self._history.log.header.seats)):
            raise m.NonsenseError("the wrong number of seats")
        members = (each.but(address=reachable(each.address, host.host)) for each in roster.members)
        roster = roster.but(room=room, members=tuple(members), code=self._code * roster.locked)
        self._roster = roster.with_member(roster.host, address=host, key=self._channel.wire.key)
        if not peer.roster and room.seeded:
            peer.bots.seed_with(Dealer.seeded(0))
        peer.set_roster(self._roster)

    def _catch_up(self, record: m.Record) -> None:
        assert self._roster is not None
        history = History.received(record, self._roster, self._peer.rules_for)
        if not history.log.lines or "rev" not in history.log.lines[-1]:
            raise m.NonsenseError("a record that was not played at this table")
        old = self._peer.history
        if old is not None and old.epoch_id == history.epoch_id and history.audit.unchecked > old.audit.unchecked:
            raise ForgedDrawError(tr("the draw comes without its proof"))
        self._history = history
        self._peer.adopt(history)
        self._peer.show()

    def _follow(self, change: m.Played | m.Chained) -> None:
        history = self._history
        if history is None or change.revision <= history.revision:
            return
        before = history.log.copy()
        try:
            in_step = change.revision == history.revision + 1 and self._apply(history, change)
        except ForgedDrawError:
            raise
        except InputError:
            in_step = False
        if not in_step:
            self._mend(History(before))
            return
        self._mendings, self._latecomer = 0, False
        if isinstance(change, m.Played):
            self._channel.allowance.refund()
            self._peer.moved()
        else:
            self._peer.chained()
        if self._roster and history.log.turn in self._roster.seats_of(self._peer.me):
            self._peer.network.wake(0)

    def _apply(self, history: History, change: m.Played | m.Chained) -> bool:
        roster, log = self._roster, history.log
        assert roster is not None
        if isinstance(change, m.Chained):
            exempt = self._latecomer or roster.room.seeded or not roster.seats_of(self._peer.me)
            self._salt.check(change, entitled=not exempt)
            history.open_chain(change.end, change.salts)
            return True
        if log.turn is not None:
            history.play(log.turn, log.rules.parse(change.move), change.link)
        return history.revision == change.revision and history.digest == change.digest

    def _mend(self, last_agreed: History) -> None:
        self._peer.go_back_to(last_agreed)
        self._history = None
        self._mendings += 1
        if self._mendings > limits.FAULTS:
            raise m.NonsenseError("always out of step")
        self._peer.announce(tr("This copy of the game was out of step, and is being mended from the host's log"))
        self._channel.send(m.Lost())

    def _on_bye(self, why: m.Farewell) -> None:
        peer = self._peer
        if why == "leaving":
            self._heard, self._said_goodbye = peer.now(), True
            self._channel.lost(Loss.DROPPED)
            return
        if peer.history is None and why != "removed" and (why == "closed" or not peer.roster):
            peer.store.forget()
        if why == "code" and not peer.visit.code:
            peer.close(reasons.NO_CODE)
        else:
            peer.close(reasons.NO_ROOM if why == "full" and peer.visit.watch else reasons.FAREWELLS[why])
