"""A journey's map. Its picture marks the place of each stage with an ellipse of the class "stop"."""

import re
from functools import cache
from typing import NamedTuple

from game.core.assets import ASSETS
from game.core.goals.journeys import Stage, is_open, journey, next_stage
from game.core.people import Person
from game.core.text import Text, tr, trn
from game.solo.playing import LOCKED
from game.storage.earnings import stars_of
from game.storage.home import Home
from game.ui import palette
from game.ui.canvas.geometry import Box, Point
from game.ui.canvas.looks import Art, Group, Item, Plate, words
from game.ui.solo.briefs import STARS, Way

_WIDE = 1920, 1080
_STOP = 176  # the side of the square that can be pressed
_DISC = 108


class Stop(NamedTuple):
    way: Way
    box: Box
    look: Group
    name: Text
    why_not: Text | None
    current: bool


class Map(NamedTuple):
    """The stops lie over the ground, and the person's pin over both."""

    ground: Item
    stops: list[Stop]
    pin: Item


def map_of(home: Home, person: Person, game: str, upright: bool) -> Map:
    picture, stars = f"maps/{game}-{'upright' if upright else 'wide'}", stars_of(home, person.id, game)
    here, places, stops = next_stage(game, stars), _places(picture), []
    for stage, place in zip(journey(game), places, strict=False):
        earned, reached = stars.get(stage.id, 0), is_open(stage, stars)
        count = trn("{n} star", "{n} stars", earned)
        name = tr("Stage {number}: {title}, {stars}", number=stage.number, title=stage.title, stars=count)
        look, why_not = _look_of(stage, earned, reached), None if reached else LOCKED
        stops.append(Stop(Way("stage", game, stage.id), Box.around(place, _STOP), look, name, why_not, stage is here))
    x, y = places[here.number - 1]
    pin = Group(
        (128, 160), (Item(Art("maps/pin"), Box(0, 0, 128, 160)), Item(Art(person.picture), Box(17, 13, 94, 94)))
    )
    size = _WIDE[::-1] if upright else _WIDE
    return Map(Item(Art(picture), Box(0, 0, *size)), stops, Item(pin, Box(x - 64, y - 190, 128, 160)))


def star_items(box: Box, earned: int) -> list[Item]:
    """In an arch, the middle one highest."""
    side, (x, y) = box.h * 0.88, box.centre
    return [
        Item(
            Art("icons/star" if index < earned else "icons/no-star", 14 * (index - 1)),
            Box.around((x + (index - 1) * side * 0.92, y + box.h * (-0.06 if index == 1 else 0.06)), side),
        )
        for index in range(STARS)
    ]


@cache
def _places(picture: str) -> list[Point]:
    source = (ASSETS / "art" / f"{picture}.svg").read_text("utf-8")
    return [(int(x), int(y)) for x, y in re.findall(r'class="stop" cx="(\d+)" cy="(\d+)"', source)]


def _look_of(stage: Stage, earned: int, reached: bool) -> Group:
    fill = palette.GREEN if earned else palette.AMBER if reached else palette.GREY
    disc, dark = Box.around((_STOP / 2, _STOP / 2 - 2), _DISC), palette.darker(fill, 0.55)
    items = [
        Item(Plate(fill, _DISC / 2, dark, 5, 8), disc),
        Item(Plate(palette.lighter(fill, 0.22), _DISC / 2), disc.inset(15).moved(0, -4)),
        Item(words(stage.number, 52, palette.CREAM, outline=dark), disc.inset(12).moved(0, -5)),
    ]
    if reached:
        items += star_items(Box(0, _STOP - 60, _STOP, 58), earned)
    else:
        items.append(Item(Art("icons/lock"), Box(disc.right - 38, disc.bottom - 42, 46, 46)))
    return Group((_STOP, _STOP), tuple(items))
