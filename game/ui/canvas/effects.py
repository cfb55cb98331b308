"""Things in motion above the still picture, as plain values. Times are in seconds at normal speed."""

from typing import Literal, NamedTuple, TypeAlias

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Look
from game.ui.canvas.sketch import Key


class Place(NamedTuple):
    """A box in a panel. It follows the panel if the window changes in mid-flight."""

    panel: Key
    box: Box
    faces: bool = False


class Fly(NamedTuple):
    """Moves, resizes and turns from one place to another, and then lies there until the beat ends."""

    look: Look
    source: Place
    target: Place
    delay: float = 0
    seconds: float = 0.5
    lift: float = 1  # 0 slides or drives along the table
    flips_to: Look | None = None
    waits: bool = True  # lies at the source during the delay
    fades: bool = False  # melts into the target instead of lying there


class Appear(NamedTuple):
    """`pop` springs up, `drop` falls and bounces, `flow` runs along its longer side, `ebb` from the other end."""

    look: Look
    place: Place
    how: Literal["pop", "drop", "flow", "ebb", "fade"] = "pop"
    delay: float = 0
    seconds: float = 0.45


class Vanish(NamedTuple):
    look: Look
    place: Place
    delay: float = 0
    seconds: float = 0.35


class Burst(NamedTuple):
    """Particles of the named pictures. It holds nothing up."""

    place: Place
    pictures: tuple[str, ...] = ("icons/sparkle",)
    delay: float = 0
    seconds: float = 0.9
    particles: int = 12
    reach: float = 110


class Floater(NamedTuple):
    """A word or number that rises and fades. It holds nothing up."""

    text: Text | str
    place: Place
    colour: str = palette.GOLD
    delay: float = 0
    seconds: float = 1.2


Effect: TypeAlias = Fly | Appear | Vanish | Burst | Floater


def lingers(effect: Effect) -> bool:
    """Whether it goes on beside the next beats. So do coins and goods that only pass over the table."""
    return isinstance(effect, Burst | Floater) or (isinstance(effect, Fly) and effect.fades and not effect.waits)
