"""What a host decides by the clock: when to start, when bots stand in, and when the game is over for all."""

from net.protocol import limits
from net.protocol import messages as m
from net.protocol.history import History
from net.protocol.host import seating
from net.protocol.host.connections import Connection, Connections
from net.protocol.peer import Peer

STAND_IN = "medium"


class Timers:
    def __init__(self, peer: Peer, connections: Connections, awaited: set[str]) -> None:
        self._peer = peer
        self._connections = connections
        self._awaited = awaited
        self._began = peer.now()
        self._ended_at: float | None = None
        self._told: set[Connection] = set()

    def should_start(self) -> bool:
        peer, roster = self._peer, self._connections.roster
        finished = peer.history is not None and peer.history.log.finished
        if roster.stage == "gathering":
            all_here = all(map(roster.is_present, self._awaited))
            # A tie will not do if some were seen and cannot come: they may take over as well.
            enough = finished or not peer.profile.headless or self._connections.margin >= (0 if all_here else 1)
            return enough and (all_here or peer.now() - self._began > limits.GATHER)
        if finished and not roster.fresh:
            return True
        if not peer.profile.headless or any(chair.open for chair in roster.chairs):
            return False
        if roster.fresh and not roster.members[0].ready:  # The host waits for its phones.
            return False
        missing = {chair.owner for chair in roster.chairs if chair.owner and not roster.is_present(chair.owner)}
        if not missing or roster.fresh:
            return not missing
        quiet = peer.now() - self._connections.last_arrival
        if not self._connections.by_channel:
            return missing <= self._awaited and quiet > limits.GRACE
        return quiet > (limits.SHORT_GRACE if missing <= self._awaited else limits.GRACE)

    def started(self, history: History) -> None:
        if not history.log.finished:
            self._stand_in_after(0)

    def expect_rival(self) -> None:
        """Another host is about to give way, and will need the end of the game too."""
        if self._ended_at is not None:
            self._ended_at = max(self._ended_at, min(self._peer.now() - limits.LINGER / 2, self._ended_at + 1))

    def tick(self, history: History) -> None:
        if history.log.finished:
            self._end_game(history)
        else:
            self._ended_at = None
            self._told.clear()
            self._stand_in_after(limits.GRACE)

    def _stand_in_after(self, seconds: float) -> None:
        connections = self._connections
        for seat, chair in enumerate(connections.roster.chairs if self._peer.profile.headless else ()):
            waits = not chair.stand_in and connections.roster.is_unmanned(seat)
            if waits and (chair.open or connections.away_for(chair.owner) >= seconds):
                connections.update(seating.stand_in(connections.roster, seat, STAND_IN))

    def _end_game(self, history: History) -> None:
        peer, connections = self._peer, self._connections
        if self._ended_at is None:
            self._ended_at = peer.now()
            connections.beat()
        absent = {member.id for member in connections.roster.members if not member.present} - connections.departed
        behind = any(guest.mark != history.mark for guest in connections)
        waited = peer.now() - self._ended_at
        if (absent and waited < limits.LINGER) or (behind and waited < limits.LINGER + limits.SILENCE):
            return
        for guest in connections:
            if guest.in_step and guest not in self._told:
                self._told.add(guest)
                guest.channel.send(m.Over())
        if not peer.over:
            peer.finish()
