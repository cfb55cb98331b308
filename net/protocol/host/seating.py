"""The host's rules for seats. Each gives the roster after a change, or the same one if the change is not allowed."""

from game.core.cleaning import clean
from game.core.header import COLOURS, HUMAN, default_name, usual_name
from game.core.strategy import LEVELS, LEVELS_AND_RUNGS, split_level
from game.core.text import Text, tr
from game.tables.seats import unique_name
from net.protocol import limits
from net.protocol.address import is_loopback
from net.protocol.roster import Chair, Member, Roster


def in_order(roster: Roster) -> Roster:
    """The host, then players before spectators, each by arrival. Those whom no other machine can reach come last."""

    def place(member: Member) -> tuple[bool, bool, bool]:
        hidden = member.address is None or member.reachable is False or is_loopback(member.address.host)
        return member.id != roster.host, hidden, not roster.seats_of(member.id)

    return roster.but(members=tuple(sorted(roster.members, key=place)))


def trimmed(members: tuple[Member, ...], roster: Roster) -> tuple[Member, ...]:
    """Within the limit, at the cost of the last spectators."""
    spectators = [member for member in members[1:] if not roster.seats_of(member.id)]
    surplus = spectators[len(spectators) - max(0, len(members) - limits.MEMBERS) :]
    return tuple(member for member in members if member not in surplus)


def arrive(roster: Roster, member: Member, watch: bool) -> Roster | None:
    """A member comes back, or a newcomer gets a place. None if there is no room."""
    if known := roster.member(member.id):
        ready = member.ready or known.ready or not roster.fresh
        roster = roster.with_member(member.id, address=member.address, present=True, ready=ready, bot=member.bot)
        roster = roster.with_member(member.id, reachable=member.reachable)
        for seat in roster.seats_of(member.id):
            roster = roster.with_chair(seat, stand_in="")
        return roster
    free = [seat for seat, chair in enumerate(roster.chairs) if chair.open]
    spectators = [each for each in roster.members if each.id != roster.host and not roster.seats_of(each.id)]
    if not free and not watch:
        return None
    if len(roster.members) >= limits.MEMBERS or (watch and len(spectators) >= limits.SPECTATORS):
        absent = next((each for each in spectators if not each.present), None)
        if absent is None:
            return None
        roster = roster.without(absent.id)
    names = {roster.name_of(each.id) for each in roster.members} | {chair.name for chair in roster.chairs}
    name = unique_name(member.name or str(tr("Spectator")), names) if watch else member.name
    roster = roster.but(members=(*roster.members, member.but(name=name, ready=member.ready or not roster.fresh)))
    if watch:
        return roster
    seat = next((seat for seat in free if roster.chairs[seat].name == name), free[0])
    # In a saved game a namesake of another seat is most likely its player, and will want to move there.
    namesake = roster.resumed and any(chair.name == name for chair in roster.chairs)
    roster = sit(roster, member.id, seat, "" if namesake else name)
    return roster.with_member(member.id, name=roster.chairs[seat].name)


def depart(roster: Roster, who: str) -> Roster:
    """For good: the member's seats are open again."""
    for seat in roster.seats_of(who):
        roster = _vacate(roster, seat)
    return roster.without(who)


def remove(roster: Roster, who: str) -> Roster:
    if who == roster.host or roster.member(who) is None:
        return roster
    return depart(roster, who).but(removed=(*roster.removed, who)[-limits.REMOVED :])


def sit(roster: Roster, who: str, seat: int, name: str) -> Roster:
    if not 0 <= seat < len(roster.chairs) or not roster.chairs[seat].open:
        return roster
    return _named(roster.with_chair(seat, owner=who, stand_in=""), seat, name)


def stand(roster: Roster, who: str, seat: int) -> Roster:
    return _vacate(roster, seat) if roster.stage == "lobby" and seat in roster.seats_of(who) else roster


def edit(roster: Roster, who: str, seat: int, name: str | None, colour: str | None) -> Roster:
    if not roster.fresh or not 0 <= seat < len(roster.chairs) or (roster.chairs[seat].owner or roster.host) != who:
        return roster
    if name is not None and not roster.chairs[seat].open:
        roster = _named(roster, seat, name)
    if colour in COLOURS:
        holder = next((index for index, chair in enumerate(roster.chairs) if chair.colour == colour), seat)
        if holder == seat or roster.chairs[holder].owner in (None, who):
            roster = roster.with_chair(holder, colour=roster.chairs[seat].colour).with_chair(seat, colour=colour)
    return roster


def set_bot(roster: Roster, seat: int, level: str | None) -> Roster:
    if roster.stage != "lobby" or not 0 <= seat < len(roster.chairs) or roster.chairs[seat].owner:
        return roster
    if level is None:
        return _vacate(roster, seat)
    if level not in LEVELS_AND_RUNGS:
        return roster
    old, (kind, rung) = roster.chairs[seat].seat, split_level(level)
    # A name that came with the old rung goes with it.
    named = old.name and not (roster.fresh and old.is_bot and old.name.startswith(usual_name(old, seat)))
    name = old.name if named else usual_name(old._replace(kind=level), seat)
    return _named(roster.with_chair(seat, kind=kind, rung=rung, stand_in=""), seat, name)


def add_seat(roster: Roster, counts: range) -> Roster:
    if not roster.fresh or len(roster.chairs) + 1 not in counts:
        return roster
    colour = next(colour for colour in COLOURS if all(chair.colour != colour for chair in roster.chairs))
    return roster.but(chairs=(*roster.chairs, Chair("", colour)))


def with_room(roster: Roster, counts: range) -> Roster:
    """Between games a latecomer gets a seat, if the game has one more."""
    return add_seat(roster, counts) if roster.tally.games and not any(each.open for each in roster.chairs) else roster


def set_game(roster: Roster, game: str, counts: range) -> Roster:
    """Open seats and then bots make room. With too many people, nothing changes."""
    chairs = list(roster.chairs)
    spare = sorted((chair for chair in chairs if chair.owner is None), key=lambda chair: chair.open)
    while len(chairs) > counts[-1] and spare:
        chairs.remove(spare.pop())
    return roster.but(game=game, chairs=tuple(chairs)) if roster.fresh and len(chairs) in counts else roster


def drop_seat(roster: Roster, seat: int, counts: range) -> Roster:
    chairs = roster.chairs
    allowed = roster.fresh and len(chairs) - 1 in counts and 0 <= seat < len(chairs)
    if not allowed or chairs[seat].owner not in (None, roster.host):
        return roster
    return roster.but(chairs=chairs[:seat] + chairs[seat + 1 :])


def stand_in(roster: Roster, seat: int, level: str | None) -> Roster:
    if roster.fresh or not 0 <= seat < len(roster.chairs) or not roster.is_unmanned(seat):
        return roster
    return roster.with_chair(seat, stand_in=level if level in LEVELS else "")


def why_no_start(roster: Roster) -> Text | None:
    """A saved game can go on with people missing: the host then waits for them, or lets bots stand in."""
    if not roster.fresh:
        return None
    if any(chair.open for chair in roster.chairs):
        return tr("Every seat needs a player or a bot.")
    owners = [(chair.name, roster.member(chair.owner)) for chair in roster.chairs if chair.owner != roster.host]
    late = tuple(name for name, owner in owners if owner and not (owner.present and owner.ready))
    return tr("Waiting for {names} to be ready.", names=late) if late else None


def _vacate(roster: Roster, seat: int) -> Roster:
    return roster.with_chair(
        seat, owner=None, kind=HUMAN, rung=0, name="" if roster.fresh else roster.chairs[seat].name
    )


def _named(roster: Roster, seat: int, name: str) -> Roster:
    others = {chair.name for index, chair in enumerate(roster.chairs) if index != seat}
    return roster.with_chair(
        seat, name=unique_name(clean(name) or roster.chairs[seat].name or default_name(seat), others)
    )
