"""What crosses between the table's thread and the network's, as values that neither changes."""

from typing import Any, NamedTuple, TypeAlias

from game.core.log import Log
from game.core.people import Person
from game.core.text import Text
from game.room.room import Room
from net.phones import messages as m


class Gathering(NamedTuple):
    """All that the phones are shown."""

    secret: str
    members: frozenset[str] = frozenset()  # the phones that have joined
    room: Room = Room()  # an empty one while the computer is at no table
    computer: str = ""
    log: Log | None = None
    faces: tuple[Person, ...] = ()  # whom a phone's holder may say that they are
    names: dict[str, str] = {}  # noqa: RUF012  # of each phone's first person, in the room or not
    trouble: Text | None = None  # why no move can be made just now
    unsaved: bool = False
    even_steps: tuple[int, ...] | None = None  # the head starts that the ratings call for, in the lobby


class MoveRequest(NamedTuple):
    """It holds only in the position in which it was meant."""

    move: Any
    moves: int
    state: Any


class Claim(NamedTuple):
    """A phone has shown that member's token from another address, and so asks to be whoever is there."""

    member: str


Wish: TypeAlias = m.Enter | m.Ask | MoveRequest | Claim


class Wished(NamedTuple):
    member: str
    wish: Wish
    secret: str = ""  # with which its page got in
