"""All that anybody can ask of a room. `decide` says who may ask what, and when."""

from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta

from game.core.header import COLOURS, Aids
from game.core.options import MOST_STEPS
from game.core.people import Person
from game.core.value import Value, Words
from game.room.room import Count, SeatNumber, Timer

SeatNumbers = Annotated[tuple[SeatNumber, ...], Meta(max_length=len(COLOURS))]


class Sender(NamedTuple):
    """Whoever carries a command vouches for its `computer`. `revision` is that of the room as the sender saw it."""

    computer: str
    device: str
    revision: int = 0


class _Command(Value, frozen=True, tag_field="do", tag=str.lower):
    pass


# Coming and going


class Arrive(_Command, frozen=True):
    name: Words = ""
    screen: bool = True
    bot: bool = False


class Drop(_Command, frozen=True):
    """The device is out of touch. Its people keep their seats."""


class Leave(_Command, frozen=True):
    """On purpose. In mid-game its people still keep their seats."""


class Remove(_Command, frozen=True):
    device: Words


class Answer(_Command, frozen=True):
    """To that device's knock. A stranger who is refused stays out."""

    device: Words
    yes: bool = True


# People


class Sit(_Command, frozen=True):
    """Somebody at this device takes that seat, or else keeps their own, takes a free one, or waits for one."""

    person: Person
    seat: SeatNumber | None = None
    knock: bool = False  # Its computer doubts it, so somebody must let it in whatever the stage.


class Watch(_Command, frozen=True):
    person: Person
    knock: bool = False


class Rename(_Command, frozen=True):
    """To the name and face given."""

    person: Person


class SetHints(_Command, frozen=True):
    seat: SeatNumber
    on: bool


class Say(_Command, frozen=True):
    text: Annotated[str, Meta(max_length=1000)] = ""
    phrase: Words = ""  # in place of the text, the key of a ready-made one


# Seats


class Stand(_Command, frozen=True):
    """The seat is open to anybody."""

    seat: SeatNumber


class Lend(_Command, frozen=True):
    """A bot plays, and the seat stays its owner's. With None, the bot stops."""

    seat: SeatNumber
    level: Words | None


class SetBot(_Command, frozen=True):
    seat: SeatNumber
    level: Words
    name: Words | None = None  # in the lobby; empty for its level's usual one


class MatchBots(_Command, frozen=True):
    """Every bot plays at that level, with no head start. If there is none, one joins."""

    level: Words


class AddSeat(_Command, frozen=True):
    level: Words | None = None  # of its bot; None leaves it open


class DropSeat(_Command, frozen=True):
    seat: SeatNumber


class Recolour(_Command, frozen=True):
    seat: SeatNumber


class Reorder(_Command, frozen=True):
    order: SeatNumbers


# The game


class ChooseGame(_Command, frozen=True):
    game: Words


class ChooseOption(_Command, frozen=True):
    key: Words
    picked: Annotated[tuple[Words, ...], Meta(max_length=50)]


class SetSwitch(_Command, frozen=True):
    key: Words
    on: bool


class SetHeadStarts(_Command, frozen=True):
    """For every seat. A head start then stays with its seat, whoever sits there and whatever the game."""

    steps: Annotated[tuple[Annotated[int, Meta(ge=0, le=MOST_STEPS)], ...], Meta(max_length=len(COLOURS))]


class ChooseFirst(_Command, frozen=True):
    seat: SeatNumber | None  # None to draw lots


class SetAids(_Command, frozen=True):
    aids: Aids


class SetTimer(_Command, frozen=True):
    timer: Timer


class Start(_Command, frozen=True):
    pass


class Pause(_Command, frozen=True):
    seat: SeatNumber | None = None  # who asks, where several share the device


class Resume(_Command, frozen=True):
    pass


class Undo(_Command, frozen=True):
    """Takes back the seat's last decision, once all who have decided since agree."""

    seat: SeatNumber
    moves: Count  # as the asker saw the game


class Vote(_Command, frozen=True):
    """On being ready in the lobby, an undo in play, ending a paused game, or a rematch. An asker's no withdraws."""

    seats: SeatNumbers
    yes: bool = True


class NextGame(_Command, frozen=True):
    pass


Command: TypeAlias = (
    (Arrive | Drop | Leave | Remove | Answer | Sit | Watch | Rename | SetHints | Say)
    | (Stand | Lend | SetBot | MatchBots | AddSeat | DropSeat | Recolour | Reorder)
    | (ChooseGame | ChooseOption | SetSwitch | SetHeadStarts | ChooseFirst | SetAids | SetTimer)
    | (Start | Pause | Resume | Undo | Vote | NextGame)
)
