"""A host's knocks: at absent members, in case one of them hosts too, and at guests, to learn who can be reached.

When two hosts of a table meet, the lower joins the other as a guest. They compare seated people, then playing before
lobby, then mark, then member id. The winner raises its epoch above the loser's.
"""

from collections.abc import Callable
from math import inf

from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.host.connections import Connections
from net.protocol.peer import Peer
from net.protocol.prober import Prober


class Rivals:
    def __init__(
        self, peer: Peer, connections: Connections, give_way: Callable[[Address], None], stand: Callable[[], None]
    ) -> None:
        """On meeting another host of the table, it calls one of `give_way` and `stand`."""
        self._peer = peer
        self._connections = connections
        self._give_way = give_way
        self._stand = stand
        self._outranked_at = inf
        self.prober = Prober(peer, self._met, self._missed)

    def tick(self) -> None:
        roster = self._connections.roster
        others = [each for each in roster.members if each.id != roster.host]
        absent = [each for each in others if each.id not in roster.present and self._peer.history]
        untried = [each for each in others if each.id in roster.present and not each.reachable]
        addresses = [each.address for each in absent + untried if each.address]
        if absent or (roster.fresh and self._peer.history):  # The lobby between games forgets those who are away.
            hosts = self.prober.hosts()
            addresses += hosts
            addresses += self._peer.network.search(roster.table, near=False) if roster.announce else ()
            self._outranked_at = self._outranked_at if hosts else inf
        self.prober.visit(addresses)

    def rank(self) -> m.Rank:
        return m.Rank(self._connections.people, not self._connections.roster.in_lobby, self._peer.mark)

    def _met(self, address: Address, channel: Channel, greeting: m.Greeting) -> None:
        peer, roster, who = self._peer, self._connections.roster, greeting.member
        if greeting.table != roster.table or who in (peer.me, *roster.room.removed):
            return
        self._connections.gone.discard(who)
        if (member := roster.member(who)) and who in roster.present and member.address == address:
            self._connections.update(roster.with_member(who, reachable=True))
        if greeting.role != "host":
            return
        if (greeting.rank, who) < (self.rank(), peer.me):
            self._outranked_at = inf
            self._stand()
            return
        # As an outage ends, this host's own guests may be a moment behind a minority that has played on.
        self._outranked_at = min(self._outranked_at, peer.now())
        sure = roster.in_lobby or not roster.is_minority(greeting.rank.people)
        if sure or peer.now() - self._outranked_at > limits.REGROUP:
            self._give_way(address)

    def _missed(self, address: Address, channel: Channel, why: Loss) -> None:
        connections = self._connections
        if why is Loss.OFFLINE:  # Some systems reset their own connections when their network goes.
            connections.gone.clear()
        for guest in connections:
            member = connections.roster.member(guest.who)
            answering = guest.channel.born <= channel.born and self._peer.now() - guest.heard < 2 * limits.BEAT
            if member is not None and member.address == address and answering:
                connections.update(connections.roster.with_member(guest.who, reachable=False))
