"""The colours that every screen shares."""

from functools import cache

INK = "#4a3226"
SOFT_INK = "#7d6352"
CREAM = "#fffaf0"
PAPER = "#fdf0d5"
SAND = "#ecd5a8"
WOOD = "#b9824f"
DARK_WOOD = "#6b4529"
NIGHT = "#24160f"
GREEN = "#3f9b57"
DARK_GREEN = "#2a6e3d"
GOLD = "#ffd24d"
AMBER = "#f2a531"
RED = "#c93c32"
SKY = "#54c4f5"
GREY = "#cfc4b4"

PLAYERS = {"red": "#e2574c", "blue": "#3f8fd9", "yellow": "#f2b632", "green": "#4caf6a", "purple": "#9668d0"}


def emblem(colour: str) -> str:
    """The picture that goes with a player's colour, so that no meaning rests on colour alone."""
    return f"icons/player-{colour}"


@cache
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other` in it."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(first + (second - first) * share) for first, second in channels).hex()


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, NIGHT, share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, CREAM, share)
