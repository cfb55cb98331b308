"""What a page may send."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta

from game.room.commands import Command
from game.room.room import SeatNumber
from game.solo.codes import LONGEST

Word = Annotated[str, Meta(max_length=100)]
StageOrCode = Annotated[str, Meta(max_length=LONGEST)]
Index = Annotated[int, Meta(ge=0, le=2**31)]


class _Message(msgspec.Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    secret: Word
    token: Word = ""
    language: Word = "en"


class Ping(_Message, frozen=True):
    hidden: bool = False  # Its tab is not on show.


class Speak(_Message, frozen=True):
    language: Word


class Shapes(_Message, frozen=True):
    """Which of a game's shapes of panel suit this screen."""

    game: Index
    seat: Index
    shared: Index


class Seen(_Message, frozen=True):
    """The page has played out everything up to this revision of the game."""

    revision: Index


class Enter(_Message, frozen=True):
    """Somebody says who they are, by a face or a name, and takes that seat or any."""

    name: Annotated[str, Meta(max_length=400)] = ""
    person: Word = ""
    answer: Literal["", "same", "other"] = ""  # to whether they are the one of that name at another screen
    watch: bool = False
    more: bool = False  # They share the phone with those who are at it already.
    seat: SeatNumber | None = None
    revision: Index = 0  # of the room, as the page has it


class Ask(_Message, frozen=True):
    """A command that the page was offered."""

    command: Command
    revision: Index = 0


class Tap(_Message, frozen=True):
    """`keys` lie under the finger, the likeliest first. `view` numbers what the page was showing."""

    view: Index
    keys: Annotated[tuple[Index, ...], Meta(max_length=8)]


class Press(_Message, frozen=True):
    """One of the usual tools, or the key of a button of the viewer's own. `to` is the move meant on the graph."""

    view: Index
    tool: Literal["cancel", "hint", "undo"] | Index
    to: Index = 0


class Read(_Message, frozen=True):
    sheet: Literal["rulebook", "log", "bag", "learn", "puzzles", "statistics", "journeys", "map", "stage", "deal"]
    game: Word = ""  # if not that on show
    key: StageOrCode = ""


class Open(_Message, frozen=True):
    """Something for this phone alone, in place of the room. "back" closes it."""

    what: Literal["lesson", "puzzle", "review", "play", "again", "back"]
    game: Word = ""
    puzzle: Word = ""
    key: StageOrCode = ""


Message: TypeAlias = Hello | Ping | Speak | Shapes | Seen | Tap | Press | Read | Open | Enter | Ask
DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
