"""Everything that travels, as typed JSON. No message carries a sentence: each peer speaks its own language.

Step       A guest sends                            The host sends
Meeting    knock; then caller, if it will not stay  greeting, or stranger to another protocol
The code   unlock                                   unlock
Entering   hello                                    waiting while the room is asked; seating and record; or bye
The room   ask                                      seating, or toolate
Moves      propose, until it sees the move          played
Draws      commit, salt                             saltcall, commitments, chained
Mending    lost; record when fetched                record; fetch
Life       echo                                     beat, at least every second
End        bye                                      over, once every guest has echoed the last mark; bye
"""

from typing import Annotated, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta

from game import __version__
from game.core.header import COLOURS
from game.core.people import Person
from game.core.value import Id, Words
from game.room.commands import Command
from game.room.room import SeatNumber
from net.protocol.address import Address, Port
from net.protocol.roster import Hash, Roster

PROTOCOL = 2
RELEASE = __version__

Count = Annotated[int, Meta(ge=0)]
MoveText = Annotated[str, Meta(max_length=500)]
Hashes = Annotated[tuple[Hash, ...], Meta(max_length=len(COLOURS))]
Proof = Annotated[str, Meta(pattern=r"\A([0-9a-f]{64})?\Z")]
RoleName = Literal["host", "guest", "heir", "seeker"]  # an heir has lost its host, and is willing to take over
Farewell = Literal["full", "kept", "code", "tries", "far", "key", "busy", "refused", "removed", "closed", "leaving"]


class Mark(NamedTuple):
    """How far a history has come. The higher one is the later."""

    epoch: Count = 0
    revision: Count = 0


class Rank(NamedTuple):
    """Of two hosts of one table, the lower gives way."""

    people: Count = 0  # seated with it
    playing: bool = False
    mark: Mark = Mark()


class Message(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="is", tag=str.lower):
    """Its class name is its tag. A new field needs a default; a peer that does not know the field ignores it."""


# Meeting.


class Knock(Message, frozen=True):
    """It and its refusal never change their shape, so that any two releases can tell each other which they are."""

    protocol: Count
    version: Words


class Stranger(Message, frozen=True):
    """The answer to a Knock from a release that cannot play with this one."""

    protocol: Count
    version: Words
    release: Words = ""  # where 2.0.0 gives its version


class Greeting(Message, frozen=True):
    table: Id
    member: Id
    role: RoleName
    place: Count = 0  # in the order of succession
    rank: Rank = Rank()
    host: Address | None = None  # a guest's
    host_key: Words = ""  # with which a guest vouches for its host
    locked: bool = False  # whether a host's table has a code


class Caller(Message, frozen=True):
    """Who has knocked, for a peer that cannot knock back or does not know where."""

    greeting: Greeting
    port: Port


class Unlock(Message, frozen=True):
    """A side's share in showing that both know the code. The host's answer has its proof too."""

    share: Annotated[str, Meta(pattern=r"\A[0-9a-f]{66}\Z")]
    proof: Proof = ""


class Waiting(Message, frozen=True):
    """The room has been asked whether to let the caller in."""


class Hello(Message, frozen=True):
    token: Hash
    person: Person
    screen: bool = True
    proof: Proof = ""  # of the code
    watch: bool = False
    bot: bool = False
    standby: Port = 0
    mark: Mark = Mark()
    epoch_id: Words = ""
    people: Count = 0  # seated with it when it last had a host
    for_phones: bool = False  # It comes only to serve them, so its person stays out.


class Bye(Message, frozen=True):
    why: Farewell


class Record(Message, frozen=True):
    """A whole log: from the host, or from a guest that was sent Fetch."""

    text: str
    digest: Words


# From the host.


class Seating(Message, frozen=True):
    roster: Roster


class Beat(Message, frozen=True):
    number: Count


class Fetch(Message, frozen=True):
    pass


class Played(Message, frozen=True):
    revision: Count
    move: MoveText
    digest: Words
    link: Hash | None = None


class TooLate(Message, frozen=True):
    """A command was refused, though it looked allowed where it was given."""


class SaltCall(Message, frozen=True):
    round: Count
    end: Hash


class Commitments(Message, frozen=True):
    round: Count
    commitments: Hashes


class Chained(Message, frozen=True):
    revision: Count
    end: Hash
    salts: Hashes


class Over(Message, frozen=True):
    """Everyone who can be reached has the last move."""


# From a guest.


class Echo(Message, frozen=True):
    number: Count
    mark: Mark


class Propose(Message, frozen=True):
    mark: Mark
    seat: SeatNumber
    move: MoveText


class Lost(Message, frozen=True):
    """The guest is out of step, and asks for the Record."""


class Commit(Message, frozen=True):
    round: Count
    commitment: Hash


class Salt(Message, frozen=True):
    round: Count
    salt: Hash


class Ask(Message, frozen=True):
    command: Command
    revision: Count = 0  # of the room, as the asker saw it
    phone: Words = ""  # that asks, through this computer


Meeting: TypeAlias = Knock | Stranger | Greeting | Caller | Unlock | Waiting | Hello
FromGuest: TypeAlias = Ask | Echo | Propose | Lost | Commit | Salt
FromHost: TypeAlias = Seating | Beat | Fetch | Played | TooLate | SaltCall | Commitments | Chained | Over

# Discovery, over UDP.


class Query(Message, frozen=True):
    menagerie: str  # padding, so that an answer is never longer than its question


class Advert(Message, frozen=True):
    protocol: Count
    version: Words
    table: Id
    game: Words
    host: Words
    seats: Count
    free: Count
    started: bool
    locked: bool
    port: Port
    bound: Words = ""  # the one address that the table listens on, if it is only one
    release: Words = ""  # as in Stranger
    hostless: bool = False  # from a guest that is looking for the others


class NonsenseError(Exception):
    """The other side has sent what no honest peer would."""


encode = msgspec.json.Encoder().encode
_decoder = msgspec.json.Decoder(Meeting | Bye | Record | FromGuest | FromHost | Query | Advert)


def decode(data: bytes) -> Message:
    """Raises NonsenseError, and nothing else, whatever the bytes."""
    try:
        message: Message = _decoder.decode(data)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise NonsenseError(str(error)) from error
    return message
