"""The host's connections: whom it lets in, who is still there, and what it tells them all."""

import hmac
import re
import unicodedata
from collections.abc import Iterable, Iterator
from math import inf

from game.core.cleaning import clean
from game.tables.lan import MAX_CODE
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.host import seating
from net.protocol.limits import Allowance, ByAddress
from net.protocol.peer import Peer
from net.protocol.roster import Member, Roster, member_id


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
        self.roster = roster
        self.away_since = {member.id: peer.now() for member in roster.members if not member.present}
        self.departed: set[str] = set()  # absent by their own choice
        self.gone = set(gone)  # absent because their programs have ended, so that they are not playing on elsewhere
        self.last_arrival = peer.now()
        self._told: Roster | None = None
        self._told_at = self._beat_at = self._heard_by_most_at = -inf
        self._beats = self._roll_call = 0  # the last beat, and the one whose echoes a move waits for
        self._wrong_codes = ByAddress(limits.WRONG_CODES)
        self._arrivals = ByAddress(limits.ARRIVALS)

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
        self.roster = seating.in_order(roster)
        if self.roster != self._peer.roster or not self._peer.admitted:
            self._peer.set_roster(self.roster)

    def let_in(self, channel: Channel, hello: m.Hello) -> Connection | None:
        who, now, remote = member_id(hello.token), self._peer.now(), channel.wire.remote.host
        if not self._arrivals.of(remote, now).spend(now):
            channel.close(flush=False)
            return None
        address = Address(remote, hello.standby) if hello.standby else None
        member = Member(who, clean(hello.name), address, present=True, ready=hello.bot, bot=hello.bot)
        member = member.but(reachable=None if address else False)
        refusal = self._refusal(who, clean(hello.code, MAX_CODE), remote)
        roomy = self.roster
        if roomy.tally.games and not (hello.watch or roomy.member(who)):
            roomy = seating.with_room(roomy, self._peer.rules_for(roomy.game).player_counts)
        roster = None if refusal else seating.arrive(roomy, member, hello.watch)
        if roster is None:
            kept = not hello.watch and any(map(self.roster.is_unmanned, range(len(self.roster.chairs))))
            channel.close(m.Bye(refusal or ("kept" if kept else "full")))
            return None
        self.dismiss(who)
        self.away_since.pop(who, None)
        self.departed.discard(who)
        self.gone.discard(who)
        self.last_arrival = now
        self.update(roster)
        channel.send(m.Seating(self.roster))
        guest = self.by_channel[channel] = Connection(who, channel, now)
        self.by_channel = {each.channel: each for each in sorted(self, key=lambda each: not roster.seats_of(each.who))}
        return guest

    def lose(self, channel: Channel, on_purpose: bool = False) -> None:
        guest = self.by_channel.pop(channel, None)
        if guest is None:
            return
        who, roster = guest.who, self.roster
        if on_purpose and (roster.fresh or not roster.seats_of(who)):
            self.update(seating.depart(roster, who))
            return
        if on_purpose:
            self.departed.add(who)
        if on_purpose or (self._peer.now() - guest.heard < 2 * limits.BEAT and channel.born >= self._peer.woke_at):
            self.gone.add(who)
        self.away_since[who] = self._peer.now()
        self.update(roster.with_member(who, present=False))

    def dismiss(self, who: str, last: m.Bye | None = None) -> None:
        for guest in self:
            if guest.who == who:
                del self.by_channel[guest.channel]
                guest.channel.close(last, flush=last is not None)

    def away_for(self, who: str | None) -> float:
        if who is None or self.roster.is_present(who):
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
        if self.roster.fresh:
            for member in self.roster.members:
                if self.away_for(member.id) > limits.GRACE:
                    self.update(seating.depart(self.roster, member.id))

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
                guest.channel.write(frame, message.needs)

    def _refusal(self, who: str, code: str, remote: str) -> m.Farewell | None:
        if who in self.roster.removed or who == self.roster.host:
            return "removed"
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
    # 1.0.0 sends no joiners, and nobody can see one on the host's screen.
    return re.sub("(?<=i)\u0307|(?<=[α-ω])[\u0300-\u036f]+|[\u200b-\u200d\ufe0e\ufe0f]", "", folded).encode()
