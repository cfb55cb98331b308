"""How each piece looks."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from game.core.header import Seat
from game.jungle_rumble.pieces import BEAVER, BUFFALO, FOOD, GOLD, MONKEY, RACCOON, TIGER, Expert
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Drawing, Group, Item, Look, Plate, words

SHARED_FAMILY: Final = "shared"
_FAMILIES: Final = {"red": "ginger", "blue": "tuxedo", "yellow": "siamese", "green": "calico"}

GOODS: Final = {FOOD: "jungle/food", GOLD: "jungle/gold"}
HUNGER: Final = "jungle/hunger"
HAULS: Final = {
    TIGER: GOODS[FOOD],
    BUFFALO: "jungle/field",
    BEAVER: "jungle/river-piece",
    RACCOON: GOODS[GOLD],
    MONKEY: "jungle/kitten-shared-awake",
}
_CARD_COLOURS: Final = {TIGER: "#ec7f6c", BUFFALO: "#7fbf62", BEAVER: "#62b0e8", RACCOON: "#f0c04a", MONKEY: "#a982dc"}
DRY_FIELD: Final = Art("jungle/field")
WATERED_FIELD: Final = Art("jungle/field-watered")

# A river is a rim with water over it. All rims are drawn before any water, so rivers run into each other.
_COURSE: Final = '<path d="M14 14C30 14 34 11.5 48 13S76 17 92 15S104 14 114 14" fill="none" stroke-linecap="round" '
_RIM: Final = _COURSE + 'stroke="#1f5f94" stroke-width="24"/>'
_WATER: Final = (
    _COURSE + 'stroke="#62c8f6" stroke-width="18"/>'
    '<g class="ripple"><path d="M30 13q6 -5 12 0t12 0M72 17q6 -5 12 0t12 0" fill="none" stroke="#fff" stroke-width="3" '
    'stroke-linecap="round" opacity="0.9"/></g>'
)


def families(seats: Sequence[Seat]) -> tuple[str, ...]:
    """Each colour has its family, and a colour with none takes one that is free."""
    colours = {seat.colour for seat in seats}
    free = (family for colour, family in _FAMILIES.items() if colour not in colours)
    return tuple(_FAMILIES.get(seat.colour) or next(free) for seat in seats)


def kitten(family: str, pose: str = "awake") -> str:
    return f"jungle/kitten-{family}-{pose}"


@cache
def shop(family: str) -> Group:
    return Group(
        (256, 256),
        (
            Item(Plate("#fbe9c4", 4), Box(30, 50, 196, 160)),
            Item(Art(kitten(family, "clerk")), Box(36, 50, 184, 184)),
            Item(Art("jungle/shop"), Box(0, 0, 256, 256)),
        ),
    )


@cache
def basket(family: str) -> Group:
    return Group(
        (100, 100), (Item(Art(kitten(family)), Box(6, 0, 88, 88)), Item(Art("jungle/basket"), Box(0, 0, 100, 100)))
    )


@cache
def card(expert: Expert, square: bool) -> Look:
    """A square one can turn where it lies."""
    if not square:
        return Art(f"jungle/card-{expert}")
    colour = _CARD_COLOURS[expert]
    return Group(
        (132, 132),
        (
            Item(Plate(colour, 16, palette.darker(colour, 0.5), 3, 4), Box(0, 0, 132, 132)),
            Item(Plate(palette.lighter(colour, 0.7), 11), Box(8, 8, 116, 112)),
            Item(Art(f"jungle/{expert}"), Box(17, 5, 98, 98)),
            Item(Plate(palette.CREAM, 10, palette.darker(colour, 0.5), 2), Box(16, 92, 100, 30)),
            *(Item(Art(HAULS[expert]), Box(24 + 30 * index, 95, 24, 24)) for index in range(3)),
        ),
    )


def number(count: int, fill: str = palette.CREAM, ink: str = palette.INK, *, turns: bool = False) -> Group:
    """On a disc that `turns`, and so is seen upside down by somebody, 6 and 9 are underlined."""
    disc = Box(0, 0, 40, 40)
    items = [Item(Plate(fill, 20, palette.INK, 2.5), disc), Item(words(count, 25, ink), disc.inset(3))]
    if turns and count in (6, 9):
        items.append(Item(Plate(ink, 1), Box(14, 31, 12, 2.5)))
    return Group((40, 40), tuple(items))


def card_food(count: int, turns: bool) -> Group:
    if not turns:
        pill = Box(0, 0, 68, 38)
        bowl, amount = pill.inset(4, 2).cut_left(34)
        plate = Plate(palette.CREAM, 19, palette.INK, 2.5)
        return Group(pill.size, (Item(plate, pill), Item(Art(GOODS[FOOD]), bowl), Item(words(count, 27), amount)))
    return Group(
        (64, 64),
        (
            Item(Plate(palette.CREAM, 26, palette.INK, 2.5), Box(0, 0, 52, 52)),
            Item(Art(GOODS[FOOD]), Box(5, 4, 42, 42)),
            Item(number(count, palette.GOLD, turns=turns), Box(28, 28, 36, 36)),
        ),
    )


@cache
def river(across: bool) -> tuple[Drawing, Drawing]:
    """The rim and the water."""
    if across:
        return Drawing((128, 28), _RIM), Drawing((128, 28), _WATER)
    rim, water = (Drawing((28, 128), f'<g transform="matrix(0 1 1 0 0 0)">{shapes}</g>') for shapes in (_RIM, _WATER))
    return rim, water
