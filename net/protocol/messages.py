"""Everything that travels, as typed JSON. No message carries a sentence: each peer speaks its own language."""

from typing import Annotated, ClassVar, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta

from game import __version__
from game.core.header import COLOURS
from game.core.party import SeatNumber, Wish
from net.protocol.address import Address, Port
from net.protocol.roster import Hash, Id, Roster, Words

# 1.0.0 turns away any peer that sends other values, so they stay for as long as the two can play together.
PROTOCOL = 1
VERSION = "1.0.0"
RELEASE = __version__
ABILITIES = ("caller", "party")  # what this release understands and 1.0.0 does not

Count = Annotated[int, Meta(ge=0)]
MoveText = Annotated[str, Meta(max_length=500)]
Hashes = Annotated[tuple[Hash, ...], Meta(max_length=len(COLOURS))]
Abilities = Annotated[tuple[Words, ...], Meta(max_length=64)]
RoleName = Literal["host", "guest", "heir", "seeker"]  # an heir has lost its host, and is willing to take over
Farewell = Literal["full", "kept", "code", "tries", "removed", "closed", "leaving"]


class Mark(NamedTuple):
    """How far a history has come. The higher one is the later."""

    epoch: Count = 0
    revision: Count = 0


class Rank(NamedTuple):
    """Of two hosts of one table with as many people, the lower gives way."""

    size: Count = 0  # for 1.0.0, one for the host and one for each playing guest
    playing: bool = False
    mark: Mark = Mark()


class Message(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="is", tag=str.lower):
    """Its class name is its tag. A new field needs a default; a peer that does not know the field ignores it."""

    needs: ClassVar[str] = ""  # the ability without which a peer would hang up on it


# Meeting.


class Knock(Message, frozen=True):
    protocol: Count
    version: Words
    release: Words = ""
    abilities: Abilities = ()


class Stranger(Message, frozen=True):
    """The answer to a Knock from a release that cannot play with this one."""

    protocol: Count
    version: Words
    release: Words = ""


class Greeting(Message, frozen=True):
    table: Id
    member: Id
    role: RoleName
    place: Count = 0  # in the order of succession
    rank: Rank = Rank()
    host: Address | None = None  # a guest's
    release: Words = ""
    abilities: Abilities = ()
    people: Count | None = None  # seated with a host

    def people_in(self, roster: Roster) -> int:
        """For a 1.0.0 host, the fewest that it can have."""
        return len(roster.seats_of(self.member)) + self.rank.size - 1 if self.people is None else self.people


class Caller(Message, frozen=True):
    """Who has knocked, for a peer that cannot knock back or does not know where."""

    needs: ClassVar[str] = "caller"
    greeting: Greeting
    port: Port


class Hello(Message, frozen=True):
    token: Hash
    name: Words = ""
    code: Words = ""
    watch: bool = False
    bot: bool = False
    standby: Port = 0
    mark: Mark = Mark()
    epoch_id: Words = ""
    people: Count = 0  # seated with it when it last had a host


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


class Undone(Message, frozen=True):
    revision: Count
    seat: SeatNumber
    digest: Words


class TooLate(Message, frozen=True):
    """An undo was refused."""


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


class Said(Message, frozen=True):
    member: Id
    text: Words
    phrase: Words = ""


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


class TakeBack(Message, frozen=True):
    mark: Mark
    seat: SeatNumber


class Lost(Message, frozen=True):
    """The guest is out of step, and asks for the Record."""


class Commit(Message, frozen=True):
    round: Count
    commitment: Hash


class Salt(Message, frozen=True):
    round: Count
    salt: Hash


class Say(Message, frozen=True):
    text: Words
    phrase: Words = ""  # a key of PHRASES; a peer that does not know it shows the text


class Sit(Message, frozen=True):
    seat: SeatNumber
    name: Words


class Stand(Message, frozen=True):
    seat: SeatNumber


class Edit(Message, frozen=True):
    seat: SeatNumber
    name: Words | None = None
    colour: Words | None = None


class Ready(Message, frozen=True):
    ready: bool


class Rematch(Message, frozen=True):
    pass


class Ask(Message, frozen=True):
    needs: ClassVar[str] = "party"
    wish: Wish


Request: TypeAlias = Say | Sit | Stand | Edit | Ready | Rematch | TakeBack | Ask
FromGuest: TypeAlias = Request | Echo | Propose | Lost | Commit | Salt
FromHost: TypeAlias = (
    Seating | Beat | Fetch | Played | Undone | TooLate | SaltCall | Commitments | Chained | Said | Over
)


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
    release: Words = ""
    hostless: bool = False  # from a guest that is looking for the others


def can_play_with(other: Knock | Advert) -> bool:
    return (other.protocol, other.version) == (PROTOCOL, VERSION)


class NonsenseError(Exception):
    """The other side has sent what no honest peer would."""


encode = msgspec.json.Encoder().encode
_decoder = msgspec.json.Decoder(
    Knock | Stranger | Greeting | Caller | Hello | Bye | Record | FromGuest | FromHost | Query | Advert
)


def decode(data: bytes) -> Message:
    """Raises NonsenseError, and nothing else, whatever the bytes."""
    try:
        message: Message = _decoder.decode(data)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise NonsenseError(str(error)) from error
    return message
