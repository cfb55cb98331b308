"""What a host decides by the clock: when to start, when bots stand in, and when the game is over for all."""

from game.room.commands import Lend
from game.room.room import STAND_IN
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.history import History
from net.protocol.host.connections import Connection, Connections
from net.protocol.peer import Peer


class Timers:
    def __init__(self, peer: Peer, connections: Connections, awaited: set[str]) -> None:
        self._peer = peer
        self._connections = connections
        self._awaited = awaited
        self._began = peer.now()
        self.told_to_go_on = False  # by a person, though some who were seen have not come
        self._ended_at: float | None = None
        self._told: set[Connection] = set()

    def should_go_on(self) -> bool:
        """With a game that was saved, or that another peer has hosted."""
        peer, roster = self._peer, self._connections.roster
        finished = peer.history is not None and peer.history.log.finished
        if roster.gathering:
            all_here = self._awaited <= roster.present
            # A tie will not do if some were seen and cannot come: they may take over as well.
            enough = peer.has_screen or self._connections.margin >= (0 if all_here else 1)
            may_be_behind = not all_here and roster.are_most({each.id for each in roster.members} - roster.present)
            waited = all_here or peer.now() - self._began > limits.GATHER
            return waited and (finished or self.told_to_go_on or (enough and not may_be_behind))
        if finished or not roster.in_lobby:
            return True
        if not roster.room.starts_itself or any(map(roster.room.is_open, range(len(roster.owners)))):
            return False
        if not (missing := {owner for owner in roster.owners if owner} - roster.present):
            return True
        quiet = peer.now() - self._connections.last_arrival
        if not self._connections.by_channel:
            return missing <= self._awaited and quiet > limits.GRACE
        return quiet > (limits.SHORT_GRACE if missing <= self._awaited else limits.GRACE)

    def started(self, history: History) -> None:
        if not history.log.finished and self._connections.roster.room.stage == "playing":
            self._stand_in_after(0)

    def expect_rival(self) -> None:
        """Another host is about to give way, and will need the end of the game too."""
        if self._ended_at is not None:
            self._ended_at = max(self._ended_at, min(self._peer.now() - limits.LINGER / 2, self._ended_at + 1))

    def tick(self, history: History) -> None:
        if history.log.finished:
            self._end_game(history)
        elif self._connections.roster.room.stage == "playing":
            self._ended_at = None
            self._told.clear()
            self._stand_in_after(limits.GRACE)

    def _stand_in_after(self, seconds: float) -> None:
        connections = self._connections
        room = connections.roster.room
        for seat, owner in enumerate(() if self._peer.has_screen else connections.roster.owners):
            missing = owner not in connections.roster.present and connections.away_for(owner) >= seconds
            if not room.bot_in(seat) and (room.is_open(seat) or missing):
                connections.apply(self._peer.me, Lend(seat, STAND_IN))

    def _end_game(self, history: History) -> None:
        peer, connections = self._peer, self._connections
        if self._ended_at is None:
            self._ended_at = peer.now()
            connections.beat()
        absent = (
            {member.id for member in connections.roster.members} - connections.roster.present - connections.departed
        )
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
