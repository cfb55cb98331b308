"""The host's connections: whom it lets in, who is still there, and what it tells them all."""

import hmac
import re
import unicodedata
from collections.abc import Iterable, Iterator
from math import inf

from game.core.cleaning import clean
from game.core.errors import InputError
from game.room import commands, seating
from game.room.decide import decide
from game.room.room import Room
from game.tables.lan import MAX_CODE
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.limits import Allowance, ByAddress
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
        self._wrong_codes = ByAddress(limits.WRONG_CODES)
        self._arrivals, self._knocks = ByAddress(limits.ARRIVALS), ByAddress(limits.KNOCKS)
        self._knocked_at: dict[str, float] = {}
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
        self.update(self.roster.but(room=self._decided(self.roster.room, who, command)))

    def let_in(self, channel: Channel, hello: m.Hello) -> Connection | None:
        who, now, remote = member_id(hello.token), self._peer.now(), channel.wire.remote.host
        if not self._arrivals.of(remote, now).spend(now):
            channel.close(flush=False)
            return None
        refusal = self._refusal(who, clean(hello.code, MAX_CODE), remote)
        room = None if refusal else self._room_with(who, hello)
        if room is None:
            kept = not hello.watch and any(owner and owner not in self.roster.present for owner in self.roster.owners)
            channel.close(m.Bye(refusal or ("kept" if kept else "full")))
            return None
        if room.device(who) is None:
            channel.close(m.Bye(self._knock(who, remote, room)))
            return None
        address = Address(remote, hello.standby) if hello.standby else None
        roster = self.roster.but(room=room).in_order()
        roster = roster.with_member(who, address=address, reachable=None if address else False)
        self.dismiss(who)
        self._knocked_at.pop(who, None)
        self.away_since.pop(who, None)
        self.departed.discard(who)
        self.gone.discard(who)
        self.last_arrival = now
        self.update(roster)
        channel.send(m.Seating(self.roster))
        guest = self.by_channel[channel] = Connection(who, channel, now)
        self.by_channel = {each.channel: each for each in sorted(self, key=lambda each: not roster.seats_of(each.who))}
        return guest

    def _knock(self, who: str, remote: str, room: Room) -> m.Farewell:
        now = self._peer.now()
        if who not in self._knocked_at and not self._knocks.of(remote, now).spend(now):
            return "refused"
        self._knocked_at[who] = now
        self.update(self.roster.but(room=room))
        return "knock"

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
        for who in [who for who, at in self._knocked_at.items() if now - at > limits.SILENCE]:
            del self._knocked_at[who]
            if self.roster.room.knock_of(who) and not self.roster.member(who):
                self.apply(who, commands.Leave())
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
            self._write(m.Seating(self.roster), everyone=True)
        self._told = self.roster

    def tell(self, message: m.Message, everyone: bool = False) -> None:
        """To those in step. They check it against the seating, which therefore goes first."""
        self.tell_seating()
        self._write(message, everyone)

    def _write(self, message: m.Message, everyone: bool) -> None:
        frame = m.encode(message)
        for guest in self.by_channel.values():
            if everyone or guest.in_step:
                guest.channel.write(frame)

    def _decided(self, room: Room, who: str, command: commands.Command) -> Room:
        return decide(room, commands.Sender(who, who, room.revision), command, self._peer.rules_for)

    def _room_with(self, who: str, hello: m.Hello) -> Room | None:
        """None if it has no place for them. Spectators who have gone make room."""
        roster, room = self.roster, self.roster.room
        spectators = [each.id for each in roster.members[1:] if each.id not in roster.owners]
        if not roster.member(who) and (len(roster.members) >= limits.MEMBERS or len(spectators) >= limits.SPECTATORS):
            absent = next((each for each in spectators if each not in roster.present), None)
            room = seating.without_device(room, absent) if absent else room
            if not absent and (hello.watch or len(roster.members) >= limits.MEMBERS):
                return None
        arrive = commands.Arrive(hello.person.name, hello.screen, hello.bot)
        try:
            room = self._decided(room, who, arrive)
            if not room.people_at(who) and who not in roster.owners:
                room = self._decided(room, who, (commands.Watch if hello.watch else commands.Sit)(hello.person))
            if roster.code and not room.removed and not room.device(who):  # The code is as good as a yes.
                room = self._decided(self._decided(room, room.host, commands.Answer(who)), who, arrive)
        except InputError:
            return None
        return room

    def _refusal(self, who: str, code: str, remote: str) -> m.Farewell | None:
        if who in self.roster.room.removed or who == self.roster.host:
            return "refused" if who in self._knocked_at else "removed"
        if not self.roster.code or self.roster.member(who):
            return None
        now = self._peer.now()
        tries = self._wrong_codes.of(remote, now)
        if tries.left(now) < 1:
            return "tries"
        if hmac.compare_digest(_folded(code), _folded(self.roster.code)):
            return None
        if code:
            tries.spend(now)
        return "code"


def _folded(code: str) -> bytes:
    """The same in any case or width. Turkish has an i with a dot and one without, and Greek capitals drop accents."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", code).upper().casefold())
    # Nobody can see a joiner on the host's screen.
    return re.sub("(?<=i)\u0307|(?<=[α-ω])[\u0300-\u036f]+|[\u200b-\u200d\ufe0e\ufe0f]", "", folded).encode()
