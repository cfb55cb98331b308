"""A room, and how its computers reach each other. The host sends it whole whenever it changes."""

import hashlib
from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any, Self

from msgspec import Meta

from game.core.header import Header
from game.core.log import Log
from game.core.value import Id, Value, Words
from game.room import records
from game.room.room import MOST_PEOPLE, Room
from net.protocol import limits
from net.protocol.address import Address, is_loopback

Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


def member_id(token: str) -> str:
    """Everyone may know it; only the member knows the token."""
    return hashlib.sha256(b"menagerie token" + bytes.fromhex(token)).hexdigest()[:32]


class Member(Value, frozen=True):
    """One of the room's computers, under the same id."""

    id: Id
    address: Address | None = None  # where it listens
    reachable: bool | None = None  # whether the host's knock was answered, once that is known
    key: Words = ""  # empty until it has connected with one


Members = Annotated[tuple[Member, ...], Meta(max_length=MOST_PEOPLE)]


class Roster(Value, frozen=True, dict=True):
    table: Id
    room: Room
    members: Members = ()  # in the order of succession
    gathering: bool = False  # A new host is waiting for the others to find it.
    code: Words = ""  # It never travels. Each peer fills in the one that it has proved.
    locked: bool = False  # whether there is one
    announce: bool = False

    @property
    def host(self) -> str:
        return self.room.host

    @property
    def fresh(self) -> bool:
        """Whether this is the lobby of a new game, where everything can still change."""
        return self.room.stage == "lobby"

    @property
    def in_lobby(self) -> bool:
        return self.room.stage in ("lobby", "saved")

    @cached_property
    def owners(self) -> list[str | None]:
        """The computer that each seat is played through."""
        return [at.computer if at else None for at in map(self.room.device_at, range(len(self.room.seats)))]

    @cached_property
    def present(self) -> set[str]:
        return {each.id for each in self.room.devices if each.present and not each.is_phone}

    def member(self, who: str | None) -> Member | None:
        return next((member for member in self.members if member.id == who), None)

    def seats_of(self, who: str) -> list[int]:
        return [seat for seat, owner in enumerate(self.owners) if owner == who]

    def place_of(self, who: str) -> int:
        return next((place for place, member in enumerate(self.members) if member.id == who), limits.MEMBERS)

    def people(self, among: Collection[str] | None = None) -> int:
        """The seats of those members, or of all."""
        return sum(owner is not None and (among is None or owner in among) for owner in self.owners)

    def is_minority(self, people: int) -> bool:
        return 2 * people < self.people()

    def are_most(self, computers: Collection[str]) -> bool:
        """Whether several of them have most of the seats, and so may have saved moves that nobody else has."""
        return len({*self.owners, self.host} & set(computers)) > 1 and 2 * self.people(computers) > self.people()

    def margin(self, here: Collection[str], gone: Collection[str]) -> int:
        """By how many the people `here` outnumber those who may be playing on elsewhere.

        Those for whom a bot stands in count no longer. A host that has no seat breaks a tie.
        """
        seats = zip(self.room.seats, self.owners, strict=True)
        away = [seat for seat, owner in seats if owner and owner not in here and owner not in gone]
        ours, theirs = self.people(here), sum(seat.colour not in self.room.until_back for seat in away)
        if ours == theirs > 0 and not self.seats_of(self.host) and self.host not in gone:
            return 1 if self.host in here else -1
        return ours - theirs

    def with_member(self, who: str, **changes: Any) -> Self:
        return self.but(members=tuple(each.but(**changes) if each.id == who else each for each in self.members))

    def in_order(self) -> Self:
        """With a member for each computer: the host, then players before spectators, each by arrival.

        Those whom no other computer can reach come last.
        """

        def place(member: Member) -> tuple[bool, bool, bool]:
            hidden = member.address is None or member.reachable is False or is_loopback(member.address.host)
            return member.id != self.host, hidden, member.id not in self.owners

        computers = {each.id: Member(each.id) for each in self.room.devices if not each.is_phone}
        known = [each for each in self.members if computers.pop(each.id, None)]
        return self.but(members=tuple(sorted([*known, *computers.values()], key=place)))


class Lineup(Value, frozen=True):
    """The "lan" key of a record's header."""

    table: Id
    owners: tuple[Id | None, ...]
    seeded: bool = False


def lineup_of(header: Header) -> Lineup | None:
    lineup = header.read("lan", Lineup)
    return lineup if lineup and len(lineup.owners) == len(header.seats) else None


def keys_of(header: Header) -> dict[str, str]:
    """Of the seats' owners, by member."""
    return header.read("keys", dict[Id, Hash]) or {}


def seated_as(room: Room, log: Log) -> Room:
    """The room with the record's seats, each at its owner's computer. They are open if it was never on a LAN."""
    lineup = lineup_of(log.header)
    room = records.seated_as(room, log, lineup.owners if lineup else [None] * len(log.header.seats))
    return room.but(seeded=bool(lineup and lineup.seeded), revision=room.revision + 1)
