"""A peer with no host: it looks for one, and decides whether its turn has come to take over."""

from collections.abc import Callable

from msgspec.structs import replace

from game.core.text import Text
from game.tables.lan import Phase
from net.protocol import limits, reasons
from net.protocol.address import Address, reachable
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.guest import Guest
from net.protocol.messages import Greeting, Stranger
from net.protocol.peer import Peer, Role
from net.protocol.prober import Prober

_PAUSE = 0.1  # before knocking again, so that a host that keeps hanging up is not hammered
_SEARCH = 1.5  # for discovery to answer


class Seeker(Role):
    def __init__(
        self,
        peer: Peer,
        take_over: Callable[[Peer, set[str]], None],
        first: Address | None = None,
        heard: float | None = None,
    ) -> None:
        """`take_over` is given the members who were seen waiting. `first` is an address typed or last followed."""
        self._peer = peer
        self._take_over = take_over
        self._first = first
        self._leads = [first] if first else []
        self._prober = Prober(peer.network, peer.now, self._met)
        self._began = self._life_seen = peer.now()
        self._heard = self._began if heard is None else heard
        self._pause = 0 if heard is None else _PAUSE
        self._asked_at: float | None = None
        self._declined = False
        self._tried_tickets = False
        self.successor = ""

    @property
    def phase(self) -> Phase:
        if self._asked_at is not None and not self._declined:
            return Phase.ASKED_TO_HOST
        return Phase.RECONNECTING if self._peer.admitted else Phase.CONNECTING

    def describe(self, greeting: Greeting) -> Greeting:
        return replace(greeting, role="heir") if self._willing else greeting

    def stop(self, leaving: bool) -> None:
        self._prober.close()

    def answer(self, accept: bool) -> None:
        self._declined = not accept
        if accept and self._can_host:
            self._take_over(self._peer, {greeting.member for greeting in self._others()})

    def tick(self) -> None:
        if self._peer.now() - self._began < self._pause:
            return
        addresses = self._addresses()
        self._prober.visit(addresses)
        all_tried = all(address in self._prober.outcomes for address in addresses)
        if self._can_host:
            self._consider_hosting(all_tried)
        elif not self._peer.shown and (reason := self._why_give_up(all_tried)):
            if not self._peer.admitted and self._peer.roster is None and self._first:
                self._peer.store.forget()
            self._peer.close(reason)

    @property
    def _can_host(self) -> bool:
        return self._peer.admitted and self._peer.history is not None and self._peer.listener.address is not None

    @property
    def _searches(self) -> bool:
        """With neither a seating nor an address, only discovery can find the table."""
        return self._peer.roster.announce if self._peer.roster else self._first is None

    @property
    def _willing(self) -> bool:
        unanswered = self._asked_at is not None and self._peer.now() - self._asked_at > limits.CONFIRM
        return self._can_host and not self._declined and not unanswered

    def _addresses(self) -> list[Address]:
        peer, known = self._peer, list(self._leads)
        if peer.roster is not None:
            known += [each.address for each in peer.roster.members if each.address and each.id != peer.me]
        if self._searches:
            known += peer.network.search(peer.table, peer.roster is not None and peer.roster.on_one_machine)
        return list(dict.fromkeys(known))

    def _others(self) -> list[Greeting]:
        return [each for each in self._prober.greetings(self._peer.table) if each.member != self._peer.me]

    def _met(self, address: Address, channel: Channel, greeting: Greeting) -> None:
        peer = self._peer
        if peer.ticket is None and not peer.load_ticket(greeting.table):
            peer.make_ticket(greeting.table)
        if greeting.table != peer.table or greeting.member == peer.me:
            return
        if greeting.role == "host":
            remote, take_over = channel.wire.remote, self._take_over
            peer.become(Guest(peer, channel, lambda heard: peer.become(Seeker(peer, take_over, remote, heard))))
            return
        if greeting.role != "seeker":
            self._life_seen = peer.now()
        lead = reachable(greeting.host, channel.wire.remote.host)
        if lead and lead not in self._leads and len(self._leads) < limits.MEMBERS:
            self._leads.append(lead)

    def _consider_hosting(self, all_tried: bool) -> None:
        peer, now, others = self._peer, self._peer.now(), self._others()
        assert peer.roster is not None and peer.history is not None
        mine = peer.greeting()
        heirs = sorted((each.place, each.member) for each in (*others, mine) if each.role == "heir")
        awaits_another = heirs and heirs[0][1] != peer.me
        self.successor = peer.roster.name_of(heirs[0][1]) if awaits_another else ""
        if not self._willing:
            return
        if heirs[0][1] != peer.me or any(each.role == "guest" for each in others):
            self._asked_at = None
            return
        if now - self._began < limits.ELECTION or not (all_tried or now - self._began > limits.ELECTION + limits.PROBE):
            return
        if not others and not self._host_is_gone() and now - self._heard < self._patience_alone():
            return
        if peer.profile.headless or peer.history.log.finished:
            self.answer(accept=True)
        elif self._asked_at is None:
            self._asked_at = now

    def _patience_alone(self) -> float:
        """A guest that reaches nobody may itself be the one cut off. If several machines fell silent, it surely is."""
        assert self._peer.roster is not None
        outcomes = self._prober.outcomes
        were_there = [each.address for each in self._peer.roster.members if each.present and each.id != self._peer.me]
        silent = {address.host for address in were_there if address and outcomes.get(address) is not Loss.REFUSED}
        offline = self._first is not None and outcomes.get(self._first) is Loss.OFFLINE
        return limits.CUT_OFF if offline or len(silent) > 1 else limits.ALONE

    def _host_is_gone(self) -> bool:
        outcome = self._prober.outcomes.get(self._first) if self._first else None
        return outcome is Loss.REFUSED or isinstance(outcome, Greeting | Stranger)

    def _why_give_up(self, all_tried: bool) -> Text | None:
        peer, now, first = self._peer, self._peer.now(), self._first
        outcome = self._prober.outcomes.get(first) if first else None
        if isinstance(outcome, Stranger):
            return reasons.other_version(outcome)
        if first and outcome is not None and peer.ticket is None and not self._tried_tickets:
            # The table may have a new host since this player was last at that address.
            self._tried_tickets = True
            if (table := peer.store.table_at(first)) and peer.load_ticket(table):
                return None
        quiet = now - self._life_seen
        patience = limits.GRACE if peer.admitted and not self._host_is_gone() else limits.FIND
        settled = all_tried and not any(each is Loss.DROPPED for each in self._prober.outcomes.values())
        if settled and not peer.admitted and not self._others():
            patience = _SEARCH if self._searches else 0
        if quiet < patience and now - self._began < limits.FIND_AT_MOST:
            return None
        if peer.admitted:
            return reasons.HOST_GONE
        if first is None:
            strangers = [each for each in self._prober.outcomes.values() if isinstance(each, Stranger)]
            return reasons.other_version(strangers[0]) if strangers else reasons.NOT_HOSTED
        if outcome is Loss.UNKNOWN_NAME:
            return reasons.unknown_name(first)
        return reasons.not_a_table(first) if outcome is Loss.NONSENSE else reasons.nobody_there(first)
