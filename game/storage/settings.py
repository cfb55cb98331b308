"""What the program remembers between launches."""

from typing import Annotated, Literal

import msgspec

from game.core.header import Aids

SETTINGS_FORMAT = 1
Pixels = Annotated[int, msgspec.Meta(ge=320, le=16_384)]
Offset = Annotated[int, msgspec.Meta(ge=-65_536, le=65_536)]


class SeatChoice(msgspec.Struct, frozen=True):
    name: str = ""  # empty for the usual name in the language in force
    kind: Literal["human", "random", "easy", "medium", "hard", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"] = (
        "human"
    )
    colour: Literal["red", "blue", "yellow", "green", "purple"] = "red"


class Setup(msgspec.Struct, frozen=True):
    """The last game set up."""

    game: str = "zooloretto"
    seats: Annotated[tuple[SeatChoice, ...], msgspec.Meta(min_length=2, max_length=5)] = (
        SeatChoice(),
        SeatChoice(kind="2", colour="blue"),
    )
    start_player: Annotated[int, msgspec.Meta(ge=0, le=4)] | None = None  # None for random
    species: tuple[str, ...] = ()  # empty for random


class Places(msgspec.Struct, frozen=True):
    """Where people last sat at a tabletop."""

    sides: Annotated[int, msgspec.Meta(ge=0)] = 0  # which of the ways to set the chairs
    names: tuple[str, ...] = ()  # clockwise, from the first chair
    edges: tuple[Annotated[int, msgspec.Meta(ge=0, le=3)], ...] = ()  # of each chair, in place of `sides`


class Own(msgspec.Struct, frozen=True):
    """How one person likes their seat. What is None goes by the table."""

    language: Literal["en", "zh-Hans", "zh-Hant"] | None = None
    text_scale: Annotated[float, msgspec.Meta(ge=1, le=2)] | None = None
    aids: Aids = Aids()


class Settings(msgspec.Struct, frozen=True):
    language: Literal["system", "en", "zh-Hans", "zh-Hant"] = "system"
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    fullscreen: bool = False
    window_size: tuple[Pixels, Pixels] | None = None  # None to suit the desktop
    window_position: tuple[Offset, Offset] | None = None
    maximised: bool = False
    tabletop: bool = False
    animation_speed: Annotated[float, msgspec.Meta(ge=0.25, le=8)] = 1.0
    reduced_motion: bool = False
    large_text: bool = False
    large_text_scale: Annotated[float, msgspec.Meta(ge=1, le=2)] = 1.2
    think_seconds: Annotated[float, msgspec.Meta(ge=0.05, le=30)] = 1.0
    aids: Aids = Aids()
    setup: Setup = Setup()
    places: Places = Places()
    large_board: bool = False  # of whoever is on turn at a tabletop, or of the one player at this screen
