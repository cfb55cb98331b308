"""Knocks at other peers' ports, and remembers what came of it."""

from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address, ip_of, reachable
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.peer import Peer


class Sighting(NamedTuple):
    greeting: m.Greeting
    address: Address
    at: float


class Prober:
    def __init__(
        self,
        peer: Peer,
        met: Callable[[Address, Channel, m.Greeting], None],
        missed: Callable[[Address, Channel, Loss], None],
        typed: Address | None = None,
    ) -> None:
        """`met` may keep the channel, by giving it another handler."""
        self.outcomes: dict[Address, m.Greeting | m.Stranger | Loss] = {}
        self._peer = peer
        self._met = met
        self._typed = typed
        self._missed = missed
        self._probes: dict[Channel, Address] = {}
        self._knocked: dict[Address, float] = {}
        self._greeted: dict[Address, float] = {}
        self._sightings: dict[str, Sighting] = {}

    def visit(self, addresses: Iterable[Address], every: float = limits.PROBE_EVERY) -> None:
        """Call it on every tick. Probes overlap, so that a link that comes back is noticed within a second."""
        now = self._peer.now()
        for channel, address in list(self._probes.items()):
            # Looking up a name takes as long as it takes, and the network says when it has failed.
            if now - channel.born > limits.PROBE and (channel.is_open or ip_of(address.host)):
                channel.lost(Loss.DROPPED)
        for address in addresses:
            due = now - self._knocked.get(address, -inf) >= every
            if due and (ip_of(address.host) or address not in self._probes.values()):
                self._knocked[address] = now
                channel = Channel(self, self._peer.now, m.Knock(m.PROTOCOL, m.RELEASE))
                self._probes[channel] = address
                self._peer.network.dial(address, channel)

    def called(self, address: Address, greeting: m.Greeting) -> None:
        """A host that was not known of is called back at once."""
        known = address in self.hosts()
        self._note(address, greeting)
        if address in self.hosts() and not known:
            self._knocked.pop(address, None)
            self._peer.network.wake(0)

    def _note(self, address: Address, greeting: m.Greeting) -> None:
        if greeting.table == self._peer.table and greeting.member != self._peer.me:
            self._sightings.pop(greeting.member, None)
            self._sightings[greeting.member] = Sighting(greeting, address, self._peer.now())
            if len(self._sightings) > limits.MEMBERS:
                del self._sightings[next(iter(self._sightings))]

    def seen(self) -> list[Sighting]:
        """The others of this table that were heard from just now."""
        since = self._peer.now() - limits.PROBE
        return [each for each in self._sightings.values() if each.at > since]

    def hosts(self) -> dict[Address, m.Greeting]:
        return {each.address: each.greeting for each in self.seen() if each.greeting.role == "host"}

    def leads(self) -> list[Address]:
        """Where they are, and where they say that their host is."""
        seen = self.seen()
        hosts = (reachable(each.greeting.host, each.address.host) for each in seen)
        return [*(each.address for each in seen if each.address.port), *filter(None, hosts)]

    def close(self) -> None:
        while self._probes:
            self._probes.popitem()[0].close(flush=False)

    def on_message(self, channel: Channel, message: m.Message) -> None:
        if not (isinstance(message, m.Stranger) or (isinstance(message, m.Greeting) and channel.wire.key)):
            raise m.NonsenseError("no greeting")
        peer, address = self._peer, self._probes.pop(channel)
        self.outcomes[address], self._greeted[address] = message, peer.now()
        if isinstance(message, m.Greeting):
            self._greet(address, channel, message)
        if channel.handler is self:
            channel.close()
        peer.network.wake(0)

    def _greet(self, address: Address, channel: Channel, greeting: m.Greeting) -> None:
        peer, key = self._peer, channel.wire.key
        if peer.ticket is None and not peer.load_ticket(greeting.table):
            peer.make_ticket(greeting.table)
        # A person who names an address, or a code, may mean a computer that is new to the table.
        meant = peer.roster is None and (address == self._typed or greeting.locked)
        if greeting.table == peer.table and not peer.knows(greeting, key):
            if not meant or peer.is_impostor(greeting, key):
                self.outcomes[address] = Loss.IMPOSTOR
                return
        else:
            self._note(channel.wire.remote, greeting)
        self._met(address, channel, greeting)
        if channel.handler is self and greeting.table == peer.table and not channel.closed:
            channel.send(m.Caller(peer.greeting(), peer.listener.port))

    def on_loss(self, channel: Channel, why: Loss) -> None:
        address = self._probes.pop(channel, None)
        if address is not None and self._greeted.get(address, -inf) < channel.born:
            self.outcomes[address] = why
            self._missed(address, channel, why)
            self._peer.network.wake(0)
