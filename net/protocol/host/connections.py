"""The host's connections: who is still there, and what it tells them all."""

from collections.abc import Iterable, Iterator
from math import inf

from game.room import commands
from game.room.decide import decide
from game.room.room import Room
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.limits import Allowance
from net.protocol.peer import Peer
from net.protocol.roster import Roster, member_id


class Connection:
    def __init__(self, who: str, channel: Channel, now: float) -> None:
        self.who = who
        self.channel = channel
        self.heard = now
        self.echoed = 0
        self.mark = m.Mark()  # as last echoed
        self.in_step = False  # it has been sent the record, and gets every change
        self.fetched_at: float | None = None  # while its own log is awaited
        self.overrules = False  # it comes from a side that had more people than the host's
        self.chat = Allowance(limits.CHAT, now)


class Connections:
    def __init__(self, peer: Peer, roster: Roster, gone: Iterable[str]) -> None:
        self._peer = peer
        self.by_channel: dict[Channel, Connection] = {}
        self.away_since = {each.id: peer.now() for each in roster.room.devices if not each.present}
        self.departed: set[str] = set()  # absent by their own choice
        self.gone = set(gone)  # absent because their programs have ended, so that they are not playing on elsewhere
        self.last_arrival = peer.now()
        self._told: Roster | None = None
        self._told_at = self._beat_at = self._heard_by_most_at = -inf
        self._beats = self._roll_call = 0  # the last beat, and the one whose echoes a move waits for
        self.update(roster)

    def __iter__(self) -> Iterator[Connection]:
        return iter(list(self.by_channel.values()))

    @property
    def people(self) -> int:
        return self.roster.people(self._here())

    @property
    def margin(self) -> int:
        return self.roster.margin(self._here(), self.gone)

    @property
    def outnumbered(self) -> bool:
        """A tie goes to the other side, which cannot tell this host from a dead one."""
        return self.margin <= 0 and self.roster.people() > 0

    def most_answer(self) -> bool:
        """Whether a majority has answered within this tick. If not it is asked: call again until it has."""
        here = {self._peer.me, *(each.who for each in self if each.echoed >= self._roll_call > 0)}
        if self.roster.margin(here, self.gone) > 0 or not self.roster.people():
            self._roll_call, self._heard_by_most_at = 0, self._peer.now()
        if self._peer.now() - self._heard_by_most_at < limits.TICK:
            return True
        self._roll_call = self._roll_call or self.beat()
        return False

    def _here(self) -> set[str]:
        """Without connections that are probably dead, though that has not shown yet."""
        woke_at, since = self._peer.woke_at, self._peer.now() - limits.PROBE
        return {self._peer.me, *(each.who for each in self if each.channel.born >= woke_at and each.heard > since)}

    def update(self, roster: Roster) -> None:
        """Those who are no longer in its room are told that they were removed."""
        self.roster = roster.in_order()
        for guest in self:
            if self.roster.member(guest.who) is None:
                self.dismiss(guest.who, m.Bye("removed"))
        if self.roster != self._peer.roster:
            self._peer.set_roster(self.roster)

    def apply(self, who: str, command: commands.Command) -> None:
        """One that follows from the connections themselves, and so is never refused."""
        self.update(self.roster.but(room=self.decided(self.roster.room, who, command)))

    def add(self, channel: Channel, hello: m.Hello, room: Room) -> Connection:
        who, now = member_id(hello.token), self._peer.now()
        address = Address(channel.wire.remote.host, hello.standby) if hello.standby else None
        roster = self.roster.but(room=room).in_order()
        roster = roster.with_member(who, address=address, reachable=None if address else False, key=channel.wire.key)
        self.dismiss(who)
        self.away_since.pop(who, None)
        self.departed.discard(who)
        self.gone.discard(who)
        self.last_arrival = now
        self.update(roster)
        channel.send(m.Seating(self.roster.but(code="")))
        guest = self.by_channel[channel] = Connection(who, channel, now)
        return guest

    def lose(self, channel: Channel, on_purpose: bool = False) -> None:
        guest = self.by_channel.pop(channel, None)
        if guest is None:
            return
        who = guest.who
        if on_purpose:
            self.departed.add(who)
        if on_purpose or (self._peer.now() - guest.heard < 2 * limits.BEAT and channel.born >= self._peer.woke_at):
            self.gone.add(who)
        self.away_since[who] = self._peer.now()
        self.apply(who, commands.Leave() if on_purpose else commands.Drop())

    def leave_game(self) -> None:
        """For the lobby between games."""
        self.tell(m.Over())
        for guest in self:
            guest.in_step = False

    def dismiss(self, who: str, last: m.Bye | None = None) -> None:
        for guest in self:
            if guest.who == who:
                del self.by_channel[guest.channel]
                guest.channel.close(last, flush=last is not None)

    def away_for(self, who: str | None) -> float:
        if who is None or who in self.roster.present:
            return 0.0
        return self._peer.now() - self.away_since.setdefault(who, self._peer.now())

    def echoed(self, guest: Connection, echo: m.Echo) -> None:
        """Only an answer to a beat counts as life, so a peer that writes and never reads falls silent."""
        if guest.echoed < echo.number <= self._beats:
            guest.echoed, guest.mark, guest.heard = echo.number, echo.mark, self._peer.now()
            if self._roll_call:
                self._peer.network.wake(0)

    def tick(self) -> None:
        now = self._peer.now()
        for member in self.roster.members if self.roster.fresh else ():
            if member.id in self.departed or self.away_for(member.id) > limits.GRACE:
                self.apply(member.id, commands.Leave())
        if now - self._told_at >= limits.TICK:
            self.tell_seating()
        if now - self._beat_at < limits.BEAT:
            return
        self._beat_at = now
        self.beat()
        for guest in self:
            asked = now if guest.fetched_at is None else guest.fetched_at
            if now - min(guest.heard, asked) > limits.SILENCE or guest.channel.born < self._peer.woke_at:
                guest.channel.lost(Loss.DROPPED)

    def beat(self) -> int:
        self._beats += 1
        self.tell(m.Beat(self._beats), everyone=True)
        return self._beats

    def tell_seating(self) -> None:
        if self.roster is not self._told and self.roster != self._told:
            self._told_at = self._peer.now()
            self._write(m.Seating(self.roster.but(code="")), everyone=True)
        self._told = self.roster

    def tell(self, message: m.Message, everyone: bool = False) -> None:
        """To those in step. They check it against the seating, which therefore goes first."""
        self.tell_seating()
        self._write(message, everyone)

    def _write(self, message: m.Message, everyone: bool) -> None:
        frame = m.encode(message)
        for guest in self.by_channel.values():
            if everyone or guest.in_step:
                guest.channel.write(frame, can_wait=guest.who not in self.roster.owners)

    def decided(self, room: Room, who: str, command: commands.Command) -> Room:
        return decide(room, commands.Sender(who, who, room.revision), command, self._peer.rules_for)
