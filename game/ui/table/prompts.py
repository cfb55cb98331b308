"""What a viewer is told and offered beside the board, as plain values.

A desk is a seat's place at a tabletop, or None for the one console of any other screen.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.text import Text
from game.room.commands import Command
from game.ui import palette
from game.ui.canvas.sketch import Key
from game.ui.life.faces import Face
from game.ui.table.board import Tag
from game.ui.toasts import reading_seconds


class Button(NamedTuple):
    """With no `action` it is a step of a gesture. Its label is left out where only the icon fits."""

    key: Key
    label: Text | str
    icon: str | None = None
    action: Callable[[], None] | None = None
    enabled: bool = True
    about: Text | None = None
    detail: Text | str | None = None
    colour: str = palette.WOOD
    tags: tuple[Tag, ...] = ()
    command: Command | None = None  # what the action asks of the room, for a front end that sends it by itself


def desk_key(name: str, desk: int | None) -> Key:
    """Each desk of a tabletop has its own copy of a button."""
    return name if desk is None else (name, desk)


class Remark(NamedTuple):
    """The line under the prompt: what a move would cause, why it cannot be made, a hint or some news."""

    text: Text
    icon: str | None = None
    colour: str = palette.SOFT_INK


def objection(text: Text) -> Remark:
    return Remark(text, "icons/warning", palette.RED)


class Prompt(NamedTuple):
    title: Text
    colour: str | None = None  # of the player whom it is about
    remark: Remark | None = None
    buttons: Sequence[Button] = ()
    urgent: bool = False  # somebody at this console has to act
    face: Face | None = None  # `Viewer.prompt` adds the one that goes with the colour


class Card(NamedTuple):
    """What a lesson or a puzzle says beside the board."""

    picture: str
    title: Text
    text: Text
    status: Text
    progress: float | None = None  # from 0 to 1
    won: bool = False


class Question(NamedTuple):
    """It stops play at a desk until it is answered."""

    icon: str
    title: Text
    text: Text | str
    buttons: Sequence[Button]


class Remarks:
    """One for the player on turn, under None, and at a tabletop one for each other desk."""

    def __init__(self) -> None:
        self._said: dict[int | None, tuple[Remark, float]] = {}

    def at(self, desk: int | None) -> Remark | None:
        return self._said[desk][0] if desk in self._said else None

    def say(self, remark: Remark | None, now: float, desk: int | None = None) -> None:
        if remark is None:
            self._said.pop(desk, None)
        else:
            self._said[desk] = remark, now + reading_seconds(remark.text)

    def expire(self, now: float) -> bool:
        """Whether any has gone."""
        before, self._said = self._said, {desk: said for desk, said in self._said.items() if now <= said[1]}
        return len(before) != len(self._said)
