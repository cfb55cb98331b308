"""What players call the pieces, in lower case and in their language."""

from game.core.text import Text, tr, trc
from game.zooloretto.pieces import BABY, FEMALE, MALE, PARENT, ROLE_OF, SPECIES_OF, Species, Tile

_SPECIES = {
    "camel": (trc("zoo", "camel"), trc("zoo", "camels")),
    "elephant": (trc("zoo", "elephant"), trc("zoo", "elephants")),
    "flamingo": (trc("zoo", "flamingo"), trc("zoo", "flamingos")),
    "kangaroo": (trc("zoo", "kangaroo"), trc("zoo", "kangaroos")),
    "leopard": (trc("zoo", "leopard"), trc("zoo", "leopards")),
    "monkey": (trc("zoo", "monkey"), trc("zoo", "monkeys")),
    "panda": (trc("zoo", "panda"), trc("zoo", "pandas")),
    "zebra": (trc("zoo", "zebra"), trc("zoo", "zebras")),
}
_OTHER_TILES = {
    "balloons": tr("balloon stall"),
    "drinks": tr("drinks stall"),
    "icecream": tr("ice cream stall"),
    "popcorn": tr("popcorn stall"),
    "coin": trc("zoo", "coin"),
}


def species_name(species: Species) -> Text:
    return _SPECIES[species][0]


def species_plural(species: Species) -> Text:
    return _SPECIES[species][1]


def tile_name(tile: Tile) -> Text:
    if tile in _OTHER_TILES:
        return _OTHER_TILES[tile]
    species = species_name(SPECIES_OF[tile])
    return {
        MALE: tr("male {species}", species=species),
        FEMALE: tr("female {species}", species=species),
        PARENT: tr("parent {species}", species=species),
        BABY: tr("baby {species}", species=species),
    }.get(ROLE_OF[tile], species)


def tile_names(tiles: tuple[Tile, ...]) -> tuple[Text, ...]:
    return tuple(map(tile_name, tiles))
