"""A player's emblem, name and score on their panel."""

from functools import lru_cache
from typing import NamedTuple

from game.core.cleaning import characters
from game.core.header import Seat
from game.core.text import tr
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, Plate, words
from game.ui.canvas.sketch import Sketch
from game.ui.life.faces import Face
from game.ui.toasts import ems

_LEAST_SIZE = 19  # A name is shortened rather than written smaller than this.


class Nameplate(NamedTuple):
    language: str  # of the board that it is on
    shows_score: bool
    badge: str | None
    hints: bool
    face: Face


def draw_nameplate(
    sketch: Sketch,
    box: Box,
    number: int,
    seat: Seat,
    score: int | None,
    badge: str | None,
    on_turn: bool,
    hints: bool = False,
    face: Face | None = None,
) -> None:
    colour = palette.PLAYERS[seat.colour]
    plate = Plate(palette.CREAM, box.h / 2, colour, 4) if on_turn else Plate(palette.darker(colour, 0.42), box.h / 2)
    ink = palette.INK if on_turn else palette.CREAM
    sketch.add(plate, box)
    emblem, rest = box.cut_left(box.h, 4)
    sketch.items.append(
        face.at(emblem.inset(-4).moved(-2, 0)) if face else Item(Art(palette.emblem(seat.colour)), emblem)
    )
    rest = rest.cut_right(8)[1]
    if score is not None:
        points, rest = rest.cut_right(62, 2)
        star, figure = points.cut_left(26)
        sketch.add(Art("icons/star"), Box.around(star.centre, 26))
        sketch.add(words(score, 27, ink), figure.inset(0, 4))
        about = tr("What {name} would score if the game ended now.", name=seat.name)
        sketch.spot(("score", number), points, about)
    if badge and not (face and badge == face.picture):
        side = box.h if badge.startswith("rungs/") else 30
        if rest.w - side >= _width(seat.name) * 1.15:
            place, rest = rest.cut_right(side, 2)
            sketch.add(Art(badge), Box.around(place.centre, side))
        else:
            sketch.add(Art(badge), Box(emblem.right - 24, emblem.bottom - 21, 28, 28))
    if hints:  # On the emblem's shoulder, where it takes no room from the name.
        sketch.add(Art("icons/hint"), Box(emblem.right - 13, emblem.y - 10, 23, 23))
    sketch.add(words(shortened(seat.name, rest.w), 26, ink, align="left"), rest.inset(0, 4))


@lru_cache(maxsize=64)
def shortened(name: str, room: float) -> str:
    """The first that fits of "Marion Wood", "Marion W.", "Marion" and "Mar…". A number at its end stays."""
    first, *others = name.split() or [""]
    number = f" {others.pop()}" if others and others[-1].isdigit() else ""
    initials = [f"{first} {characters(others[-1])[0]}."] if others else []
    letters = characters(first)
    stumps = ["".join(letters[:count]) + "…" for count in range(len(letters) - 1, 0, -1)]
    ways = [name, *(way + number for way in (*initials, first, first.partition("-")[0] or first, *stumps))]
    return next((way for way in ways if _width(way) <= room), ways[-1])


@lru_cache(maxsize=64)
def _width(name: str) -> float:
    """Roughly, in bold. Capitals and a few small letters are wider than the rest."""
    broad = sum(letter.isupper() + (letter in "mwMW") - (letter in "fijlrtI. ") for letter in name)
    return (1.12 * ems("".join(each[0] for each in characters(name))) + 0.19 * broad) * _LEAST_SIZE
