"""Who is at a table, and who sits where. The host sends it whole whenever it changes."""

import hashlib
from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from msgspec import Meta

from game.core.cleaning import clean
from game.core.header import COLOURS, HUMAN, Aids, Header, Seat
from game.core.party import Party, Value, with_timer
from game.core.strategy import LEVELS, joined_level, split_level
from game.tables.lan import MAX_CODE
from game.tables.tally import Tally
from net.protocol import limits
from net.protocol.address import Address, is_loopback

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Words = Annotated[str, Meta(max_length=200)]
Stage = Literal["lobby", "gathering", "playing"]


def member_id(token: str) -> str:
    """Everyone may know it; only the member knows the token."""
    return hashlib.sha256(b"menagerie token" + bytes.fromhex(token)).hexdigest()[:32]


class Member(Value, frozen=True):
    """One running program: the host, a guest or a spectator."""

    id: Id
    name: Words
    address: Address | None = None  # where it listens
    present: bool = False
    ready: bool = False
    bot: bool = False
    rematch: bool = False
    reachable: bool | None = None  # whether the host's knock was answered; a 1.0.0 host does not say


class Chair(Value, frozen=True):
    name: Words
    colour: Words
    kind: Words = HUMAN  # or a bot's level
    owner: Id | None = None
    stand_in: Words = ""
    rung: int = 0  # of the ladder. 1.0.0 skips it, and goes by `kind`, the nearest level that it knows.

    def __post_init__(self) -> None:
        if self.colour not in COLOURS or self.kind not in (HUMAN, *LEVELS) or self.stand_in not in ("", *LEVELS):
            raise ValueError("unknown colour or level")

    @property
    def seat(self) -> Seat:
        return Seat(self.name, joined_level(self.kind, self.rung), self.colour)

    @property
    def open(self) -> bool:
        return self.kind == HUMAN and self.owner is None


class Roster(Value, frozen=True):
    table: Id
    game: Words
    host: Id
    members: Annotated[tuple[Member, ...], Meta(max_length=limits.MEMBERS)]  # in the order of succession
    chairs: Annotated[tuple[Chair, ...], Meta(max_length=len(COLOURS))]
    stage: Stage = "lobby"
    removed: Annotated[tuple[Id, ...], Meta(max_length=limits.REMOVED)] = ()
    aids: Aids = Aids()
    code: Words = ""
    announce: bool = False
    seeded: bool = False
    resumed: bool = False
    party: Party | None = None  # A 1.0.0 host sends none.
    tally: Tally = Tally()  # in the lobby between games

    @property
    def fresh(self) -> bool:
        """Whether this is the lobby of a new game, where everything can still change."""
        return self.stage == "lobby" and not self.resumed

    @property
    def on_one_machine(self) -> bool:
        hosts = [member.address.host for member in self.members if member.address]
        return bool(hosts) and all(map(is_loopback, hosts))

    @property
    def present(self) -> set[str]:
        return {member.id for member in self.members if member.present}

    def member(self, who: str | None) -> Member | None:
        return next((member for member in self.members if member.id == who), None)

    def seats_of(self, who: str) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.owner == who]

    def name_of(self, who: str) -> str:
        member = self.member(who)
        return next((chair.name for chair in self.chairs if chair.owner == who), member.name if member else "")

    def place_of(self, who: str) -> int:
        return next((place for place, member in enumerate(self.members) if member.id == who), limits.MEMBERS)

    def people(self, among: Collection[str] | None = None) -> int:
        """The seats of those members, or of all."""
        return sum(chair.owner is not None and (among is None or chair.owner in among) for chair in self.chairs)

    def is_minority(self, people: int) -> bool:
        return 2 * people < self.people()

    def margin(self, here: Collection[str], gone: Collection[str]) -> int:
        """By how many the people `here` outnumber those who may be playing on elsewhere.

        Those for whom a bot stands in count no longer. A host that has no seat breaks a tie.
        """
        away = [chair for chair in self.chairs if chair.owner and chair.owner not in here and chair.owner not in gone]
        ours, theirs = self.people(here), sum(not chair.stand_in for chair in away)
        if ours == theirs > 0 and not self.seats_of(self.host) and self.host not in gone:
            return 1 if self.host in here else -1
        return ours - theirs

    def is_present(self, who: str | None) -> bool:
        member = self.member(who)
        return member is not None and member.present

    def is_unmanned(self, seat: int) -> bool:
        return self.chairs[seat].kind == HUMAN and not self.is_present(self.chairs[seat].owner)

    def is_bot(self, seat: int) -> bool:
        """Whether no person decides for the seat just now."""
        chair = self.chairs[seat]
        owner = self.member(chair.owner)
        return chair.kind != HUMAN or bool(chair.stand_in) or (owner is not None and owner.bot)

    def with_chair(self, seat: int, **changes: Any) -> Self:
        return self.but(chairs=(*self.chairs[:seat], self.chairs[seat].but(**changes), *self.chairs[seat + 1 :]))

    def with_member(self, who: str, **changes: Any) -> Self:
        return self.but(members=tuple(each.but(**changes) if each.id == who else each for each in self.members))

    def without(self, who: str) -> Self:
        return self.but(members=tuple(each for each in self.members if each.id != who))

    def cleaned(self) -> Self:
        party = self.party
        return self.but(
            members=tuple(member.but(name=clean(member.name)) for member in self.members),
            chairs=tuple(chair.but(name=clean(chair.name)) for chair in self.chairs),
            code=clean(self.code, MAX_CODE),
            party=party.but(paused_by=clean(party.paused_by)) if party and party.paused_by else party,
            tally=self.tally.cleaned(),
        )


class Lineup(Value, frozen=True):
    """The "lan" key of a record's header."""

    table: Id
    owners: tuple[Id | None, ...]
    seeded: bool = False


def lineup_of(header: Header) -> Lineup | None:
    lineup = header.read("lan", Lineup)
    return lineup if lineup and len(lineup.owners) == len(header.seats) else None


def described_by(header: Header, roster: Roster) -> Header:
    """The header with the roster's seats."""
    header = with_timer(header, roster.party.timer) if roster.party else header
    lan = {"table": roster.table, "owners": [chair.owner for chair in roster.chairs], "seeded": roster.seeded}
    return header.seating([chair.seat for chair in roster.chairs]).changed(lan=lan)


def seated_as(roster: Roster, header: Header) -> Roster:
    """The roster with the header's seats, and a member for each of their owners."""
    lineup = lineup_of(header)
    owners = lineup.owners if lineup else (None,) * len(header.seats)
    chairs = tuple(
        Chair(seat.name, seat.colour, kind, None if seat.is_bot or owner in roster.removed else owner, rung=rung)
        for seat, owner in zip(header.seats, owners, strict=True)
        for kind, rung in [split_level(seat.kind)]
    )
    missing = {
        each.owner: Member(each.owner, each.name) for each in chairs if each.owner and not roster.member(each.owner)
    }
    return roster.but(
        game=header.game,
        members=(*roster.members[: limits.MEMBERS - len(missing)], *missing.values()),
        chairs=chairs,
        aids=header.aids,
        seeded=bool(lineup and lineup.seeded),
    )
