"""What the program remembers between launches."""

from typing import Annotated, Literal

import msgspec

from game.core.header import Aids

SETTINGS_FORMAT = 1
Pixels = Annotated[int, msgspec.Meta(ge=320, le=16_384)]
Offset = Annotated[int, msgspec.Meta(ge=-65_536, le=65_536)]


class Places(msgspec.Struct, frozen=True):
    """Where people last sat at a tabletop."""

    sides: Annotated[int, msgspec.Meta(ge=0)] = 0  # which of the ways to set the chairs
    names: tuple[str, ...] = ()  # people's ids or, as 2.0.0 had it, names: clockwise, from the first chair
    edges: tuple[Annotated[int, msgspec.Meta(ge=0, le=3)], ...] = ()  # of each chair, in place of `sides`


class Own(msgspec.Struct, frozen=True):
    """How one person likes their seat. What is None goes by the table."""

    language: Literal["en", "zh-Hans", "zh-Hant"] | None = None
    text_scale: Annotated[float, msgspec.Meta(ge=1, le=2)] | None = None
    aids: Aids = Aids()


class Settings(msgspec.Struct, frozen=True):
    language: Literal["system", "en", "zh-Hans", "zh-Hant"] = "system"
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70  # of the effects
    music_volume: Annotated[int, msgspec.Meta(ge=0, le=100)] | None = None  # None for the same as `volume`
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
    bots_talk: bool = True
    aids: Aids = Aids()
    places: Places = Places()
    large_board: bool = False  # of whoever is on turn at a tabletop, or of the one player at this screen

    @property
    def music(self) -> int:
        """Its volume. Whoever turned the one volume of an older release down wanted all sound down."""
        return self.volume if self.music_volume is None else self.music_volume
