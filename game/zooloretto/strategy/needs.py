"""What one tile would mean to one zoo, in the terms in which people think of it."""

from enum import IntEnum
from typing import NamedTuple

from game.zooloretto.legal import homes
from game.zooloretto.moves import BARN
from game.zooloretto.pieces import COIN, MATE_OF, SPECIES_OF, Tile
from game.zooloretto.state import Zoo


class Use(IntEnum):
    """From the worst to the best."""

    NO_ROOM = 0
    SPARE = 1  # a second stall of its kind, or one more of a kind that is in the barn already
    NEW_HERD = 2
    MONEY = 3
    NEW_STALL = 4
    JOINS = 5
    BREEDS = 6
    FILLS = 7


class Need(NamedTuple):
    use: Use
    tile: Tile
    enclosure: int = BARN


def is_welcome(zoo: Zoo, tile: Tile) -> bool:
    return tile == COIN or bool(homes(zoo.enclosures, tile))


def need(zoo: Zoo, tile: Tile) -> Need:
    if tile == COIN:
        return Need(Use.MONEY, tile)
    places, kind = homes(zoo.enclosures, tile), SPECIES_OF.get(tile, tile)
    if not places:
        stored = any(SPECIES_OF.get(other, other) == kind for other in zoo.barn)
        return Need(Use.SPARE if stored else Use.NO_ROOM, tile)
    if tile not in SPECIES_OF:
        return Need(Use.SPARE if tile in zoo.stall_kinds else Use.NEW_STALL, tile, places[0])

    def use(place: int) -> Use:
        enclosure = zoo.enclosures[place]
        if enclosure.room == 1:
            return Use.FILLS
        return (
            Use.BREEDS if MATE_OF.get(tile) in enclosure.animals else Use.JOINS if enclosure.animals else Use.NEW_HERD
        )

    return max(Need(use(place), tile, place) for place in places)
