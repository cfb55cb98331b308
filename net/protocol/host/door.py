"""Whom the host lets in: by their key, by the table's code, or by a yes from the room."""

import hmac
from collections.abc import Callable

from game.core.errors import InputError
from game.room import commands, seating
from game.room.room import Room
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.host.connections import Connections
from net.protocol.limits import ByAddress
from net.protocol.peer import Peer
from net.protocol.roster import member_id
from net.protocol.unlocking import Exchange


class Door:
    def __init__(self, peer: Peer, connections: Connections, enter: Callable[[Channel, m.Hello, Room], None]) -> None:
        """`enter` gets each that is let in, with the room that has them."""
        self._peer, self._connections, self._enter = peer, connections, enter
        self._knocking: dict[Channel, m.Hello] = {}
        self._told_at = peer.now()
        self._wrong_codes = ByAddress(limits.WRONG_CODES)
        self._arrivals, self._knocks = ByAddress(limits.ARRIVALS), ByAddress(limits.KNOCKS)

    def unlock(self, channel: Channel, unlock: m.Unlock) -> None:
        """The answer tells the caller whether its guess was right, so the guess counts as wrong until it is proved."""
        roster, wire, now = self._connections.roster, channel.wire, self._peer.now()
        if not roster.code:
            raise m.NonsenseError("a code for a table that has none")
        if not self._is_members_key(wire.key) and not self._wrong_codes.of(wire.remote.host, now).spend(now):
            channel.close(m.Bye("tries"))
            return
        exchange = Exchange(roster.code, wire.binding, True, self._peer.network.random)
        proofs = exchange.finish(unlock.share)
        channel.awaited_proof = proofs.guest
        channel.send(m.Unlock(exchange.share, proofs.host))

    def greet(self, channel: Channel, hello: m.Hello) -> None:
        who, now, remote = member_id(hello.token), self._peer.now(), channel.wire.remote.host
        has_code = bool(channel.awaited_proof) and hmac.compare_digest(channel.awaited_proof, hello.proof)
        if has_code and not self._is_members_key(channel.wire.key):
            self._wrong_codes.of(remote, now).refund()
        if not self._arrivals.of(remote, now).spend(now):
            channel.close(flush=False)
        elif refusal := self._refusal(who, channel, has_code):
            channel.close(m.Bye(refusal))
        else:
            self._let_in(channel, hello, has_code)

    def tick(self) -> None:
        for channel, hello in list(self._knocking.items()):
            room, who = self._connections.roster.room, member_id(hello.token)
            if not room.knock_of(who):
                del self._knocking[channel]
                self._let_in(channel, hello, False) if room.device(who) else channel.close(m.Bye("refused"))
        if self._peer.now() - self._told_at >= limits.BEAT:
            self._told_at = self._peer.now()
            for channel in self._knocking:
                channel.send(m.Waiting())

    def close(self, last: m.Bye) -> None:
        while self._knocking:
            self._knocking.popitem()[0].close(last)

    def on_message(self, channel: Channel, message: m.Message) -> None:
        channel.lost(Loss.DROPPED)  # One that knocks has nothing to say but goodbye.

    def on_loss(self, channel: Channel, why: Loss) -> None:
        who, room = member_id(self._knocking.pop(channel).token), self._connections.roster.room
        if room.knock_of(who) and not room.device(who):
            self._connections.apply(who, commands.Leave())

    def _is_members_key(self, key: str) -> bool:
        return any(member.key == key for member in self._connections.roster.members)

    def _refusal(self, who: str, channel: Channel, has_code: bool) -> m.Farewell | None:
        roster = self._connections.roster
        if who in roster.room.removed or who == roster.host:
            return "removed"
        if member := roster.member(who):  # One from a release that had no keys is known by its token, this once.
            return None if member.key in ("", channel.wire.key) else "key"
        if roster.code:
            return None if has_code else "code"
        return None if channel.wire.near else "far"

    def _let_in(self, channel: Channel, hello: m.Hello, has_code: bool) -> None:
        roster, who, now = self._connections.roster, member_id(hello.token), self._peer.now()
        room = self._room_with(who, hello, has_code)
        if room is None:
            kept = not hello.watch and any(owner and owner not in roster.present for owner in roster.owners)
            channel.close(m.Bye("kept" if kept else "full"))
        elif room.device(who):
            self._enter(channel, hello, room)
        elif roster.room.knock_of(who) or not self._knocks.of(channel.wire.remote.host, now).spend(now):
            channel.close(m.Bye("busy"))
        else:
            self._knocking[channel], channel.handler = hello, self
            self._connections.update(roster.but(room=room))
            channel.send(m.Waiting())

    def _room_with(self, who: str, hello: m.Hello, has_code: bool) -> Room | None:
        """Or with their knock. None if it has no place for them. Spectators who have gone make room."""
        roster, decided = self._connections.roster, self._connections.decided
        room, spectators = roster.room, [each.id for each in roster.members[1:] if each.id not in roster.owners]
        if not roster.member(who) and (len(roster.members) >= limits.MEMBERS or len(spectators) >= limits.SPECTATORS):
            absent = next((each for each in spectators if each not in roster.present), None)
            room = seating.without_device(room, absent) if absent else room
            if not absent and (hello.watch or len(roster.members) >= limits.MEMBERS):
                return None
        arrive = commands.Arrive(hello.person.name, hello.screen, hello.bot)
        try:
            room = decided(room, who, arrive)
            if not (hello.for_phones or room.people_at(who) or who in roster.owners):
                room = decided(room, who, (commands.Watch if hello.watch else commands.Sit)(hello.person))
            if has_code and not room.removed and not room.device(who):  # The code is as good as a yes.
                room = decided(decided(room, room.host, commands.Answer(who)), who, arrive)
        except InputError:
            return None
        return room
