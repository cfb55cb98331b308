"""The ways in which a peer comes to host a table or to look for one."""

from collections.abc import Sequence

from game.core.header import COLOURS, HUMAN, Aids, Seat
from game.core.rules import Options
from game.core.text import tr
from game.tables.dealer import Dealer
from game.tables.lan import DEFAULT_PORT, OPEN, Hosting
from game.tables.tally import Tally
from net.protocol.address import Address
from net.protocol.environment import Ticket
from net.protocol.history import History
from net.protocol.host import seating
from net.protocol.host.host import Host
from net.protocol.peer import Peer
from net.protocol.roster import Chair, Member, Roster, lineup_of, seated_as
from net.protocol.seeker import Seeker


def host(
    peer: Peer, game: str, seats: Sequence[Seat], options: Options, hosting: Hosting, aids: Aids, seed: int | None
) -> None:
    """Raises InputError if the port cannot be had."""
    _listen(peer, hosting)
    table = peer.network.random(16).hex()
    peer.make_ticket(table)
    colours = [seat.colour for seat in seats]
    if len(set(colours) & set(COLOURS)) < len(seats):
        colours = list(COLOURS[: len(seats)])
    roster = _alone(peer, Roster(table, game, peer.me, (), tuple(Chair("", colour) for colour in colours)))
    for number, seat in enumerate(seats):
        if seat.kind == HUMAN:
            roster = seating.sit(roster, peer.me, number, seat.name)
        elif seat.kind != OPEN:
            roster = seating.edit(seating.set_bot(roster, number, seat.kind), peer.me, number, seat.name, None)
    roster = roster.with_member(peer.me, ready=not hosting.phones).but(code=hosting.code, announce=hosting.announce)
    dealer = peer.new_dealer() if seed is None else Dealer.seeded(seed)
    peer.become(Host(peer, roster.but(aids=aids, seeded=seed is not None), join, set(), dealer, options))


def resume(peer: Peer, history: History, hosting: Hosting, former: Ticket | None = None) -> None:
    """Raises InputError if the port cannot be had.

    A headless host has nobody to sit in the seats of its `former` ticket, so it leaves that free for a guest to use.
    """
    _listen(peer, hosting)
    header = history.log.header
    lineup = lineup_of(header)
    table = lineup.table if lineup else peer.network.random(16).hex()
    peer.go_back_to(history)
    if (peer.profile.headless and not hosting.phones) or not lineup or not peer.load_ticket(table):
        peer.make_ticket(table)
    if lineup is None:
        history.log.header = header.changed(id=header.fields.get("id") or table)
    known = peer.roster or (former.roster if former else None) or Roster(table, header.game, peer.me, (), ())
    peer.keep_code(known.code)
    code = hosting.code or ("" if peer.profile.headless else known.code)  # The menu does not ask for it again.
    roster = _alone(peer, seated_as(known.without(former.member) if former else known, header))
    roster = roster.but(stage="lobby", resumed=True, code=code, announce=hosting.announce, party=None, tally=Tally())
    if hosting.reopen:
        for member in roster.without(peer.me).members:
            roster = seating.depart(roster, member.id)
    if lineup is None and not peer.profile.headless:
        free = [seat for seat, chair in enumerate(roster.chairs) if chair.open]
        seat = next((seat for seat in free if roster.chairs[seat].name == hosting.name), free[0] if free else -1)
        roster = seating.sit(roster, peer.me, seat, "")
    awaited = {former.member} if former else set()
    dealer = peer.store.kept_dealer() if lineup else None
    peer.become(Host(peer, roster, join, awaited, dealer))


def join(peer: Peer, address: Address) -> None:
    peer.become(Seeker(peer, _take_over, address))


def rejoin(peer: Peer, table: str) -> None:
    if not peer.load_ticket(table):
        peer.make_ticket(table)
    peer.become(Seeker(peer, _take_over))


def _take_over(peer: Peer, survivors: set[str], gone: set[str]) -> None:
    assert peer.roster is not None and peer.history is not None
    if peer.roster.fresh:  # between games
        peer.become(Host(peer, _alone(peer, peer.roster), join, survivors, peer.new_dealer(), gone=gone))
        return
    stage = "lobby" if peer.roster.stage == "lobby" and not peer.shown else "gathering"
    roster = _alone(peer, seated_as(peer.roster, peer.history.log.header)).but(stage=stage)
    stand_ins = {chair.owner: chair.stand_in for chair in peer.roster.chairs}
    for seat, chair in enumerate(roster.chairs):
        roster = seating.stand_in(roster, seat, stand_ins.get(chair.owner))
    # A dealer kept from an earlier time as host may have shown more links than this history holds.
    peer.become(Host(peer, roster, join, survivors, dealer=None, gone=gone))


def _alone(peer: Peer, roster: Roster) -> Roster:
    """With this peer as host, and everyone else still to come."""
    known = roster.member(peer.me)
    name = (known.name if known else "") or peer.profile.name or str(tr("Host"))
    me = Member(peer.me, name, peer.listener.address, present=True, ready=True, bot=bool(peer.profile.bot))
    others = tuple(member.but(present=False) for member in roster.without(peer.me).members)
    return roster.but(
        party=roster.party and roster.party.but(undo=None), host=peer.me, members=seating.trimmed((me, *others), roster)
    )


def _listen(peer: Peer, hosting: Hosting) -> None:
    peer.listener.open(hosting.bind or "", *((DEFAULT_PORT, 0) if hosting.port is None else (hosting.port,)))
