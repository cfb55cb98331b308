"""What people at a table settle among themselves, beside the game: pauses, the turn timer, undos and who plays."""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta

from game.core.header import COLOURS, Header
from game.core.strategy import LEVELS_AND_RUNGS
from game.core.value import Value as Value

SeatNumber = Annotated[int, Meta(ge=0, lt=len(COLOURS))]
Seats = Annotated[tuple[SeatNumber, ...], Meta(max_length=len(COLOURS))]
Name = Annotated[str, Meta(max_length=200)]


class Timer(Value, frozen=True):
    seconds: Annotated[int, Meta(ge=0, le=3600)] = 0  # for one decision; 0 for no timer
    plays: bool = False  # whether a bot then finishes the turn


class UndoRequest(Value, frozen=True):
    seat: SeatNumber
    keep: Annotated[int, Meta(ge=0)]  # the moves that would remain
    waiting: Seats  # those whose decisions would go too, and who have yet to agree


class Party(Value, frozen=True):
    timer: Timer = Timer()
    paused_by: Name | None = None
    late: SeatNumber | None = None  # the seat whose time is up
    bot_moves: bool = False  # for that seat
    undo: UndoRequest | None = None
    rematch: Seats | None = None  # those who have agreed, once anybody has asked
    no_hints: Annotated[tuple[Name, ...], Meta(max_length=len(COLOURS))] = ()  # colours that do without
    absent: Seats = ()
    outdated: Seats = ()  # played from a release that knows nothing of all this

    @property
    def stopped(self) -> bool:
        return self.paused_by is not None or self.undo is not None


class _Wish(Value, frozen=True, tag_field="do", tag=str.lower):
    pass


class Pause(_Wish, frozen=True):
    name: Name = ""


class Resume(_Wish, frozen=True):
    pass


class SetTimer(_Wish, frozen=True):
    timer: Timer


class AskUndo(_Wish, frozen=True):
    seat: SeatNumber
    moves: int  # as the asker saw the game


class AnswerUndo(_Wish, frozen=True):
    """The asker's own no withdraws the request."""

    seats: Seats
    agree: bool


class WantRematch(_Wish, frozen=True):
    seats: Seats
    wanted: bool = True


class NoHints(_Wish, frozen=True):
    seat: SeatNumber
    on: bool = True


class HandToBot(_Wish, frozen=True):
    seat: SeatNumber
    level: Name = "medium"

    def __post_init__(self) -> None:
        if self.level not in LEVELS_AND_RUNGS:
            raise ValueError("unknown level")


class TakeSeat(_Wish, frozen=True):
    """A bot's, an open one, or this machine's for another person. Between games, the one after the last is new."""

    seat: SeatNumber
    name: Name = ""


class GiveUpSeat(_Wish, frozen=True):
    """At a LAN table: it is open to any other device."""

    seat: SeatNumber


class OpenLobby(_Wish, frozen=True):
    """At a LAN table, after the game."""


SeatWish: TypeAlias = HandToBot | TakeSeat | GiveUpSeat
Wish: TypeAlias = Pause | Resume | SetTimer | AskUndo | AnswerUndo | WantRematch | NoHints | SeatWish | OpenLobby


def timer_of(header: Header) -> Timer:
    return header.read("timer", Timer) or Timer()


def with_timer(header: Header, timer: Timer) -> Header:
    return header if timer == timer_of(header) else header.changed(timer=msgspec.to_builtins(timer))
