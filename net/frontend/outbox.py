"""How news gets from the network's thread to the one that polls the table."""

import threading
from collections import deque
from pathlib import Path
from typing import NamedTuple

from game.core.log import Log
from game.core.table import Announcement, Rewritten
from game.room.room import Room
from game.tables.lan import DEFAULT_PORT
from game.tables.table import Link, Phase
from net.protocol import reasons
from net.protocol.address import Address
from net.protocol.environment import Observer
from net.protocol.host.host import Host
from net.protocol.peer import Peer
from net.protocol.seeker import Seeker
from net.system.address import parse_address, typeable
from net.system.store import DiskStore

_ADDRESSES_EVERY = 2.0  # seconds; they change with the network


class Snapshot(NamedTuple):
    link: Link = Link(Phase.CONNECTING, on_lan=True)
    room: Room = Room()
    device: str = ""
    record: Path | None = None
    saved: bool = False


class Change(NamedTuple):
    log: Log
    moved: bool
    notice: Rewritten | None = None


def _link_of(peer: Peer, addresses: tuple[str, ...]) -> Link:
    role, roster = peer.role, peer.roster
    link = Link(
        phase=role.phase if role.phase is not Phase.CLOSED or peer.reason else Phase.CONNECTING,
        on_lan=True,
        reason=peer.reason or (reasons.KNOCKING if peer.knocking else None),
        needs_code=peer.reason in (reasons.NO_CODE, reasons.FAREWELLS["code"]),
        removed=peer.reason == reasons.FAREWELLS["removed"],
    )
    if roster is None:
        return link
    successor = role.successor if isinstance(role, Seeker) else ""
    shut = (each.id for each in roster.members[1:] if each.reachable is False and each.id in roster.present)
    return link._replace(
        successor=roster.room.name_of(roster.host) if roster.gathering else successor,
        outnumbered=role.outnumbered,
        addresses=addresses if isinstance(role, Host) else (),
        listening=str(parse_address(addresses[0])) if addresses and isinstance(role, Host) else "",
        code=roster.code,
        firewalled=tuple(each for each in shut if each in roster.owners),
    )


class Outbox(Observer):
    """Sends it in batches, each of which leaves the log and the room in agreement."""

    def __init__(self, store: DiskStore, paced: bool) -> None:
        self._store = store
        self.paced = paced  # whether bots wait until each batch has been shown
        self.has_news = threading.Event()
        self.batches: deque[list[Snapshot | Change | Announcement]] = deque()
        self.sent = self.shown = 0  # batches; the polling thread writes the second
        self._held: list[Snapshot | Change | Announcement] = []
        self._snapshot: Snapshot | None = None
        self._asked: tuple[Address | None, float] | None = None
        self._addresses: tuple[str, ...] = ()

    def moved(self, log: Log) -> None:
        self._held.append(Change(log.copy(), moved=True))
        if len(self._held) == 1:
            self._send()

    def rewritten(self, log: Log, notice: Rewritten | None) -> None:
        self._held.append(Change(log.copy(), False, notice))

    def announce(self, announcement: Announcement) -> None:
        self._held.append(announcement)

    def has_caught_up(self) -> bool:
        return not self.paced or (self.shown == self.sent and not self._held)

    def ticked(self, peer: Peer) -> None:
        listening = peer.listener.address if isinstance(peer.role, Host) else None
        asked = listening, peer.now() // _ADDRESSES_EVERY
        if listening and asked != self._asked:
            found = typeable(listening)
            self._addresses = tuple(each.host if each.port == DEFAULT_PORT else str(each) for each in found)
        self._asked = asked
        room = peer.roster.room if peer.roster else Room()
        snapshot = Snapshot(_link_of(peer, self._addresses), room, peer.me, self._store.path, self._store.saved)
        if snapshot != self._snapshot:
            self._snapshot = snapshot
            self._held.append(snapshot)
        if self._held:
            self._send()

    def _send(self) -> None:
        self.sent += 1
        self.batches.append(self._held)
        self._held = []
        self.has_news.set()
