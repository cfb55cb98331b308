"""What the screens need of the LAN. Everything here is used from the window's thread alone, and never blocks."""

from abc import ABC, abstractmethod
from argparse import Namespace
from pathlib import Path
from typing import NamedTuple, Self

from game.core.people import Person
from game.room.room import Room
from game.tables.table import RoomTable

DEFAULT_PORT = 47800
MAX_CODE = 40


class Listing(NamedTuple):
    """A table seen on the network."""

    id: str
    address: str  # for `Lan.join`
    game: str  # empty if this copy does not have it
    host: str
    seats: int
    free: int
    started: bool
    locked: bool  # newcomers need the table's code
    mine: bool  # this machine has been at the table: joining gives its seats back, with no code
    other_version: str  # empty if it can play with this release


class Visit(NamedTuple):
    """How this computer comes to a LAN table, as its host or as a guest."""

    person: Person  # who is at it
    name: str = ""  # as given on the command line, which tells apart the tickets of programs that share a home
    code: str = ""
    record: Path | None = None  # kept current, as well as the autosave
    pace: float | None = None
    # A guest's
    watch: bool = False
    bot: str | None = None  # the level that plays this computer's seats
    # A host's
    port: int | None = None  # None for the usual one, or any free one if that is taken
    bind: str | None = None
    announce: bool = True
    reopen: bool = False  # a saved game's seats are for whoever comes, not only for their owners
    phones: bool = False  # whether phones may have seats here, though nobody is at the computer
    party: bool = False  # The room outlasts its games, and this program too.

    @classmethod
    def from_flags(cls, flags: Namespace, person: Person) -> Self:
        given = {name: getattr(flags, name) for name in cls._fields[1:]}
        return cls(person, **{name: value for name, value in given.items() if value is not None})


class Lan(ABC):
    """Tables come back at once, CONNECTING. What fails on the network closes them with a reason.

    Closing a table leaves it, and in mid-game its seats stay this computer's.
    """

    @abstractmethod
    def tables(self) -> tuple[Listing, ...]:
        """The tables seen just now. Call it every frame: the search runs only while it is being called."""

    @abstractmethod
    def host(self, room: Room, visit: Visit, seed: int | None = None) -> RoomTable:
        """Opens a lobby to other computers, or a party's room where it stood. Raises InputError."""

    @abstractmethod
    def resume(self, record: Path, visit: Visit, room: Room | None = None) -> RoomTable:
        """Hosts a saved game from its lobby, or joins it if it turns out to be going on. Raises InputError.

        With the `room` that was playing it just now, it simply goes on.
        """

    @abstractmethod
    def join(self, address: str, visit: Visit) -> RoomTable:
        """`address` is as typed, or a listing's. Raises InputError if it is no address."""

    @abstractmethod
    def rejoin(self, record: Path, visit: Visit) -> RoomTable:
        """Looks for whoever hosts a saved LAN game now, for a few seconds at most. Raises InputError."""

    @abstractmethod
    def close(self) -> None:
        """At exit: closes every table, and waits a moment for the goodbyes to go out."""
