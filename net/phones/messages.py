"""What a page may send. Seats go by colour, which a rematch does not move."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta

Word = Annotated[str, Meta(max_length=100)]
Index = Annotated[int, Meta(ge=0, le=2**31)]


class _Message(msgspec.Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    secret: Word
    token: Word = ""
    language: Word = "en"


class Ping(_Message, frozen=True):
    pass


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


class Sit(_Message, frozen=True):
    """With no colour, in the next free seat if there is one."""

    name: Word
    colour: Word = ""


class Watch(_Message, frozen=True):
    name: Word


class Stand(_Message, frozen=True):
    colour: Word


class Say(_Message, frozen=True):
    text: Annotated[str, Meta(max_length=1000)]
    phrase: Word = ""  # for a quick one, which each reads in their own language


class Act(_Message, frozen=True):
    """Presses one of the turn's actions or offers."""

    key: Word


class Tap(_Message, frozen=True):
    """`keys` lie under the finger, the likeliest first. `view` numbers what the page was showing."""

    view: Index
    keys: Annotated[tuple[Index, ...], Meta(max_length=8)]


class Press(_Message, frozen=True):
    view: Index
    tool: Literal["cancel", "hint", "undo"]


class Read(_Message, frozen=True):
    sheet: Literal["rulebook", "log", "bag", "review"]


Wish: TypeAlias = Sit | Watch | Stand | Say
Message: TypeAlias = Hello | Ping | Speak | Shapes | Seen | Tap | Press | Act | Read | Wish
DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
