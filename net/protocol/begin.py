"""The ways in which a peer comes to host a table or to look for one."""

from contextlib import suppress

from game.core.errors import InputError
from game.core.header import is_unnamed
from game.core.text import tr
from game.room import opening, records, seating, stages
from game.room.commands import Sender, Sit
from game.room.decide import decide
from game.room.room import Device, Room
from game.tables.dealer import Dealer
from game.tables.lan import DEFAULT_PORT
from net.protocol.address import Address
from net.protocol.environment import Contacts, Ticket
from net.protocol.history import History
from net.protocol.host.host import Host
from net.protocol.peer import Peer
from net.protocol.roster import Member, Roster, keys_of, lineup_of, seated_as
from net.protocol.seeker import Seeker


def host(peer: Peer, room: Room, seed: int | None) -> None:
    """Raises InputError if the port cannot be had."""
    _listen(peer)
    peer.make_ticket(peer.network.new_id())
    room = opening.with_host_known_as(room, peer.me).but(seeded=seed is not None)
    roster = _alone(peer, Roster(peer.table, room, code=peer.visit.code, announce=peer.visit.announce))
    peer.become(Host(peer, roster, join, set(), None if seed is None else Dealer.seeded(seed)))


def resume(peer: Peer, history: History, former: Ticket | None = None, playing: Room | None = None) -> None:
    """Raises InputError if the port cannot be had. `playing` is a room that was at this game just now.

    A headless host has nobody to sit in the seats of its `former` ticket, so it leaves that free for a guest to use.
    """
    _listen(peer)
    log, visit = history.log, peer.visit
    lineup = lineup_of(log.header)
    table = lineup.table if lineup else peer.network.new_id()
    peer.go_back_to(history)
    if not (peer.has_screen or visit.phones) or not lineup or not peer.load_ticket(table):
        peer.make_ticket(table)
    if lineup is None:
        log.header = log.header.changed(id=log.header.fields.get("id") or table)
    known = peer.contacts or (former.roster if former else None) or Contacts()
    peer.keep_code(known.code)
    members = tuple(each for each in known.members if not (former and each.id == former.member))
    if playing:
        room = opening.with_host_known_as(playing, peer.me).but(match=records.match_of(log.header))
    else:
        devices = tuple(Device(id, id) for id in dict.fromkeys([peer.me, *(each.id for each in members)]))
        room = Room(records.room_id_of(log.header), peer.me, devices=devices, removed=known.removed)
        room = seated_as(room, log).but(stage="saved")
    for computer in room.devices if visit.reopen else ():
        room = room if computer.id == peer.me else seating.without_device(room, computer.id)
    if not (lineup or playing) and peer.has_screen:
        with suppress(InputError):
            room = decide(room, Sender(peer.me, peer.me), Sit(visit.person), peer.rules_for)
    code = visit.code or (known.code if peer.has_screen else "")  # The menu does not ask for it again.
    listed = {each.id for each in members}
    members += tuple(Member(id, key=key) for id, key in keys_of(log.header).items() if id not in listed)
    roster = _alone(peer, Roster(table, room, members, code=code, announce=visit.announce))
    dealer = peer.store.kept_dealer() if lineup else None
    peer.become(Host(peer, roster, join, {former.member} if former else set(), dealer))


def party(peer: Peer, room: Room) -> None:
    """Its table has the room's id, so its ticket gives back the port, the other computers and the last game."""
    if not peer.load_ticket(room.id):
        peer.make_ticket(room.id)
    assert peer.ticket is not None
    _listen(peer, peer.ticket.port)
    room = opening.restarted(opening.with_host_known_as(room, peer.me)).but(starts_itself=False)
    log, dealer = peer.history.log if peer.history else None, None
    # A game is saved before its room is, so the room may be a step behind.
    if log and (room.stage != "lobby" or room.match != records.match_of(log.header)):
        room, dealer = seated_as(room, log), peer.store.kept_dealer()
    elif room.stage != "lobby":  # Its record is gone.
        room = stages.between_games(room)
    members = (peer.contacts or Contacts()).members
    roster = _alone(peer, Roster(room.id, room, members, code=peer.visit.code, announce=peer.visit.announce))
    if room.stage == "playing" and set(roster.owners) - {peer.me, None}:
        # Players at other computers get time to come back before a bot stands in.
        roster = roster.but(room=roster.room.but(stage="saved", starts_itself=True))
    peer.become(Host(peer, roster, join, set(), dealer))


def join(peer: Peer, address: Address) -> None:
    peer.become(Seeker(peer, _take_over, address))


def rejoin(peer: Peer, table: str) -> None:
    if not peer.load_ticket(table):
        peer.make_ticket(table)
    peer.become(Seeker(peer, _take_over))


def _take_over(peer: Peer, survivors: set[str], gone: set[str]) -> None:
    assert peer.roster is not None and peer.history is not None
    roster = _alone(peer, peer.roster)
    if not roster.fresh:  # The lobby between games has no game to take up.
        room, stays_a_lobby = seated_as(roster.room, peer.history.log), roster.in_lobby and not peer.shown
        roster = roster.but(room=room.but(stage="saved") if stays_a_lobby else room, gathering=not stays_a_lobby)
    # A dealer kept from an earlier time as host may have shown more links than this history holds.
    peer.become(Host(peer, roster, join, survivors, None, gone))


def _alone(peer: Peer, roster: Roster) -> Roster:
    """With this peer as host, and everyone else still to come."""
    owner = peer.visit.person.name
    name = peer.visit.name or (owner if peer.has_screen and not is_unnamed(owner) else str(tr("Host")))
    me = Device(peer.me, peer.me, True, name, peer.has_screen, bool(peer.visit.bot))
    own = Member(peer.me, peer.listener.address, key=peer.network.key)
    members = (own, *(each for each in roster.members if each.id != peer.me))
    # A member that came by its key may never have been told the code. The table stays locked, with a new one.
    code = roster.code or (peer.network.random(3).hex() if roster.locked else "")
    room = opening.hosted_by(roster.room, me, peer.ends_with_game)
    return roster.but(room=room, members=members, code=code, locked=bool(code))


def _listen(peer: Peer, last_port: int = 0) -> None:
    visit = peer.visit
    usual = last_port or (DEFAULT_PORT if visit.port is None else 0)
    peer.listener.open(visit.bind or "", *((visit.port,) if visit.port else (usual, 0)))
