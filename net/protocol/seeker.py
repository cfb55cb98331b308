"""A peer with no host: it looks for one, until it finds one, gives up, or takes over."""

from collections.abc import Callable
from math import inf

from msgspec.structs import replace

from game.core.text import Text
from game.tables.table import Phase
from net.protocol import limits, reasons
from net.protocol.address import Address, ip_of, is_loopback
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.guest import Guest, Parting
from net.protocol.messages import Greeting, Stranger
from net.protocol.peer import Peer, Role
from net.protocol.prober import Prober
from net.protocol.succession import Findings, Succession

_PAUSE = 0.1  # before knocking again, so that a host that keeps hanging up is not hammered
_SEARCH = 1.5  # for discovery to answer


class Seeker(Role):
    def __init__(
        self,
        peer: Peer,
        take_over: Callable[[Peer, set[str], set[str]], None],
        first: Address | None = None,
        parting: Parting | None = None,
    ) -> None:
        """`take_over` is given the members seen waiting, and those gone. `first` was typed, or is the last host's."""
        self._peer = peer
        self._take_over = take_over
        self._first = first
        self._parting = parting or Parting(peer.now())
        self._hung_up = self._parting.hung_up  # It counts as ended, since its firewall may not let its port refuse.
        self._prober = Prober(peer, self._met, self._missed, first)
        self._began = self._life_seen = self._hope_at = peer.now()
        self._pause = _PAUSE if parting else 0
        self._silent: set[Address] = set()
        self._accepted_at = self._stray_host_at = inf
        self._tried_tickets = False
        self._succession: Succession | None = None  # if it can host
        if peer.roster and peer.history and peer.listener.address:
            self._succession = Succession(peer.roster, peer.me, self._parting.heard, self._began)
            self.advertises = True  # so that it can be found at a new address

    @property
    def phase(self) -> Phase:
        if self._succession and self._peer.now() >= self._succession.due and self._asks and self._accepted_at == inf:
            return Phase.ASKED_TO_HOST
        return Phase.RECONNECTING if self._peer.roster else Phase.CONNECTING

    @property
    def successor(self) -> str:
        return self._succession.successor if self._succession else ""

    @property
    def outnumbered(self) -> bool:
        return self._succession is not None and self._succession.outnumbered

    def describe(self, greeting: Greeting) -> Greeting:
        line = self._succession
        return replace(greeting, role="heir", place=line.place) if line and line.willing else greeting

    def called(self, address: Address, greeting: Greeting) -> None:
        self._prober.called(address, greeting)

    def stop(self, leaving: bool) -> None:
        self._prober.close()

    def answer(self, accept: bool) -> None:
        """Accepting works whether or not it was asked. A last few knocks go first, in case a host is back."""
        if self._succession is not None:
            self._succession.willing, self._succession.due = accept, inf
            self._accepted_at = min(self._accepted_at, self._peer.now()) if accept else inf

    def tick(self) -> None:
        peer, line, now = self._peer, self._succession, self._peer.now()
        if now - self._began < self._pause:
            return
        due = min(self._accepted_at + limits.LAST_CALL, line.due if line and not self._asks else inf)
        addresses = self._addresses()
        self._prober.visit(addresses, limits.LAST_CALL / 3 if due - now < limits.SETTLE else limits.PROBE_EVERY)
        all_tried = all(address in self._prober.outcomes for address in addresses)
        if line is None:
            if not peer.shown and (reason := self._why_give_up(all_tried)):
                if peer.contacts is None and self._first:
                    peer.store.forget()
                peer.close(reason)
            return
        found = self._findings(all_tried or now - self._began > limits.ELECTION + limits.PROBE)
        line.consider(found, now, self._asks, self._finished)
        if any(self._prober.outcomes.get(address) is not Loss.REFUSED for address in addresses):
            self._hope_at = now
        if now >= self._accepted_at + limits.LAST_CALL or (now >= line.due and not self._asks):
            self._take_over(peer, {each.member for each in found.others}, set(found.gone))
        elif peer.ends_with_game and now - self._hope_at > limits.DESERTED:
            peer.close(reasons.NOT_HOSTED)

    @property
    def _finished(self) -> bool:
        """Also if the players have ended it early."""
        history, roster = self._peer.history, self._peer.roster
        return history is not None and (history.log.finished or bool(roster and roster.fresh))

    @property
    def _asks(self) -> bool:
        return self._peer.has_screen and not self._finished

    @property
    def _searches(self) -> bool:
        """With neither a seating nor an address, only discovery can find the table."""
        return self._peer.contacts.announce if self._peer.contacts else self._first is None

    def _addresses(self) -> list[Address]:
        peer, known = self._peer, [self._first] if self._first else []
        members = peer.contacts.members if peer.contacts else ()
        known += [each.address for each in members if each.address and each.id != peer.me]
        if self._searches:
            hosts = [each.address.host for each in members if each.address]
            known += peer.network.search(peer.table, near=bool(hosts) and all(map(is_loopback, hosts)))
        return list(dict.fromkeys(known + self._prober.leads()))

    def _met(self, address: Address, channel: Channel, greeting: Greeting) -> None:
        peer = self._peer
        if greeting.table != peer.table or greeting.member == peer.me:
            return
        self._silent.discard(address)
        if greeting.role != "seeker":
            self._life_seen = peer.now()
        if greeting.role == "host" and not self._waits_for_own_host(greeting):
            remote, take_over = channel.wire.remote, self._take_over

            def seek(parting: Parting) -> None:
                peer.become(Seeker(peer, take_over, remote, parting))

            peer.become(guest := Guest(peer, channel, seek))
            guest.begin(greeting)

    def _missed(self, address: Address, channel: Channel, why: Loss) -> None:
        if why is not Loss.REFUSED:
            self._silent.add(address)
        if why is Loss.OFFLINE:  # Some systems reset their own connections when their network goes.
            self._hung_up = False

    def _waits_for_own_host(self, host: Greeting) -> bool:
        """As an outage ends, a minority that has played on must not grow just by answering first."""
        peer, roster = self._peer, self._peer.roster
        if self._succession is None or roster is None or roster.host in (host.member, peer.me) or self._host_ended():
            return False
        if host.rank.mark.epoch <= peer.mark.epoch or not roster.is_minority(host.rank.people):
            return False
        self._stray_host_at = min(self._stray_host_at, peer.now())
        return peer.now() - self._stray_host_at < limits.SETTLE

    def _findings(self, complete: bool) -> Findings:
        roster, outcomes = self._peer.roster, self._prober.outcomes
        assert roster is not None
        # A port that refuses only after a silence may be another computer's by now, and a shut firewall may refuse.
        refusing = {address for address, outcome in outcomes.items() if outcome is Loss.REFUSED} - self._silent
        gone = {each.id for each in roster.members if each.address in refusing and each.reachable is not False}
        gone |= {roster.host} if self._hung_up else set()
        seen = self._prober.seen()
        # A host that can call but cannot be called is no use.
        others = [each.greeting for each in seen if each.greeting.role != "host" or each.address not in self._silent]
        offline = self._first is not None and outcomes.get(self._first) is Loss.OFFLINE
        gone -= {each.greeting.member for each in seen}
        return Findings(others, gone, self._host_ended(), self._maybe_ahead(refusing), offline, complete)

    def _maybe_ahead(self, refusing: set[Address]) -> set[str]:
        """The members who may have saved moves that this one lacks."""
        roster = self._peer.roster
        assert roster is not None
        if not (self._hung_up and self._parting.level):
            return {each.id for each in roster.members}
        # A connection that was reset just before an outage looks like the host's end, though its guests play on.
        return set() if self._parting.closed or self._first in refusing else roster.present

    def _host_ended(self) -> bool:
        outcome = self._prober.outcomes.get(self._first) if self._first else None
        if isinstance(outcome, Greeting):
            return outcome.table != self._peer.table or outcome.role != "host"
        return self._hung_up or outcome is Loss.REFUSED or isinstance(outcome, Stranger)

    def _why_give_up(self, all_tried: bool) -> Text | None:
        peer, now, first = self._peer, self._peer.now(), self._first
        outcome = self._prober.outcomes.get(first) if first else None
        if isinstance(outcome, Stranger):
            return reasons.other_version(outcome)
        if outcome is Loss.IMPOSTOR and peer.roster is None:
            return reasons.IMPOSTOR
        if first and outcome is None and not ip_of(first.host):
            return reasons.unknown_name(first) if now - self._began > limits.FIND_AT_MOST else None
        if first and outcome is not None and peer.ticket is None and not self._tried_tickets:
            # The table may have a new host since this player was last at that address.
            self._tried_tickets = True
            if (table := peer.store.table_at(first)) and peer.load_ticket(table):
                return None
        quiet = now - self._life_seen
        patience = limits.GRACE if peer.roster and not self._host_ended() else limits.FIND
        settled = all_tried and not any(each is Loss.DROPPED for each in self._prober.outcomes.values())
        if settled and not peer.roster and not self._prober.seen():
            patience = _SEARCH if self._searches else 0
        if quiet < patience and now - self._began < limits.FIND_AT_MOST:
            return None
        if peer.roster:
            return reasons.HOST_GONE
        if first is None:
            strangers = [each for each in self._prober.outcomes.values() if isinstance(each, Stranger)]
            return reasons.other_version(strangers[0]) if strangers else reasons.NOT_HOSTED
        if outcome is Loss.UNKNOWN_NAME:
            return reasons.unknown_name(first)
        return reasons.not_a_table(first) if outcome is Loss.NONSENSE else reasons.nobody_there(first)
