"""A peer and the tables around it, as the screens see them."""

from collections.abc import Iterable

from game.core.cleaning import clean
from game.core.errors import InputError
from game.core.header import COLOURS, HUMAN, name_for_reader
from game.storage.record import RulesFinder
from game.tables.lan import LanSeat, Listing, Phase, Spectator, View
from net.protocol import reasons
from net.protocol.address import Address
from net.protocol.host import seating
from net.protocol.host.host import Host
from net.protocol.messages import Advert, can_play_with
from net.protocol.peer import Peer
from net.protocol.roster import Chair, Roster
from net.protocol.seeker import Seeker


def view_of(peer: Peer, addresses: tuple[str, ...]) -> View:
    role, roster = peer.role, peer.roster
    view = View(
        phase=role.phase if role.phase is not Phase.CLOSED or peer.reason else Phase.CONNECTING,
        reason=peer.reason,
        needs_code=peer.reason in (reasons.NO_CODE, reasons.FAREWELLS["code"]),
        full=peer.reason in (reasons.FAREWELLS["full"], reasons.FAREWELLS["kept"]),
        removed=peer.reason == reasons.FAREWELLS["removed"],
    )
    if roster is None or not peer.admitted:
        return view
    me, hosting = roster.member(peer.me), isinstance(role, Host)
    successor = role.successor if isinstance(role, Seeker) else ""
    return view._replace(
        game=roster.game,
        started=peer.shown,
        hosting=hosting,
        host=roster.name_of(roster.host),
        successor=roster.name_of(roster.host) if roster.stage == "gathering" else successor,
        outnumbered=role.outnumbered,
        addresses=addresses if hosting else (),
        seats=tuple(_seat(roster, chair, peer.me) for chair in roster.chairs),
        spectators=tuple(
            Spectator(member.id, member.name, member.id == peer.me)
            for member in roster.members
            if member.present and member.id != roster.host and not roster.seats_of(member.id)
        ),
        code=roster.code,
        seeded=roster.seeded,
        resumed=roster.resumed,
        aids=roster.aids,
        ready=me is not None and me.ready,
        why_no_start=seating.why_no_start(roster),
        rematch=tuple(roster.name_of(member.id) for member in roster.members if member.rematch),
        chat=tuple(peer.chat),
        watcher="" if roster.seats_of(peer.me) else peer.profile.name,
        party=roster.party,
        tally=roster.tally,
        options=role.options if isinstance(role, Host) else None,
    )


def listings(answers: Iterable[tuple[Advert, Address]], rules_for: RulesFinder, mine: set[str]) -> tuple[Listing, ...]:
    found: dict[str, Listing] = {}
    for advert, address in answers:
        if advert.hostless:
            continue
        try:
            game = rules_for(advert.game).id
        except InputError:
            game = ""
        seats = min(advert.seats, len(COLOURS))
        listing = Listing(
            id=advert.table,
            address=str(address),
            game=game,
            host=clean(advert.host),
            seats=seats,
            free=min(advert.free, seats),
            started=advert.started,
            locked=advert.locked,
            mine=advert.table in mine,
            other_version="" if can_play_with(advert) else clean(advert.release or advert.version) or "?",
        )
        found.setdefault(advert.table, listing)
    return tuple(
        sorted(found.values(), key=lambda listing: (not listing.mine, listing.started, listing.host, listing.id))
    )


def _seat(roster: Roster, chair: Chair, me: str) -> LanSeat:
    owner = roster.member(chair.owner)
    return LanSeat(
        name=name_for_reader(chair.name, chair.kind != HUMAN),
        colour=chair.colour,
        bot="" if chair.kind == HUMAN else chair.seat.kind,
        open=chair.open,
        ready=chair.kind != HUMAN or (owner is not None and owner.present and owner.ready),
        mine=chair.owner == me,
        away=chair.owner is not None and not roster.is_present(chair.owner),
        stand_in=chair.stand_in,
        member=chair.owner or "",
        hosts=chair.owner == roster.host,
        firewalled=owner is not None and owner.present and owner.reachable is False and owner.id != roster.host,
    )
