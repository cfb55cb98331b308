"""How each species passes the time, and the visitors who come to see them."""

from functools import cache

from game.ui.boards.zooloretto.layout import ZooPlan
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item
from game.ui.life import habits as h
from game.ui.life.habits import Move, Nature, at_once, bob, hold, lean, rising, swing
from game.zooloretto.pieces import BABY, ROLE_OF, SPECIES_OF, Tile

_POINTS_A_VISITOR = 4
_VISITOR_WIDTH = 28

_SPRAY = "".join(
    f'<g transform="rotate({turn}) translate(0 -20) scale(0.6 -0.6)">{h.TEAR}</g>' for turn in (-55, 0, 55)
)
_WAG = swing(Move("tail", turn=14), 3)
_TWITCH = bob(Move("ears", tall=-0.25, wide=0.08), 2, 4)

# The first of each is also its answer to a poke.
_HABITS = {
    "camel": (
        at_once(swing(Move("prop", x=9, y=3), 4), lean(Move("head", turn=-7), 32), hold(h.DOWNCAST, 32)),  # chews
        at_once(lean(Move("head", y=16, turn=14), 36), hold(h.SHUT, 36), rising(h.SNORE, 170, 70, 36)),
    ),
    "elephant": (
        at_once(lean(Move("tail", turn=-75), 22), hold(h.GLAD, 22), hold((), 4) + rising(_SPRAY, 205, 92, 16, 40)),
        swing(Move("ears", wide=-0.13), 3),
        at_once(bob(Move("prop", y=-60, turn=90), 3, 8), bob(Move("tail", turn=-18), 3, 8)),  # plays ball
    ),
    "flamingo": (
        at_once(bob(Move("prop", turn=-42), 4, 4), hold(h.GLAD, 16)),  # flaps
        at_once(lean(Move("head", x=-8, y=46, turn=-38), 28), lean(Move("body", turn=-9), 28)),  # dabbles
        swing(Move("tail", turn=30), 2, 12),
    ),
    "kangaroo": (
        at_once(bob(Move("body", y=-24, tall=-0.08), 3), bob(Move("tail", turn=20), 3)),
        bob(Move("prop", x=-6, y=-85, turn=360), 1, 18),  # throws the boomerang
        _TWITCH,
    ),
    "leopard": (
        at_once(bob(Move("prop", x=8, y=-105, turn=-30), 1, 30), lean(Move("head", turn=13), 30), _WAG),
        at_once(lean(Move("body", wide=0.1, tall=-0.16), 26), hold(h.SHUT, 26)),  # stretches
    ),
    "monkey": (
        at_once(swing(Move("body", turn=11), 3), hold(h.GLAD, 24), rising(h.NOTE, 212, 62, 24)),  # dances
        at_once(lean(Move("prop", x=-22, turn=-38), 24), bob(Move("head", y=6), 4)),  # eats the banana
        _WAG,
    ),
    "panda": (
        at_once(swing(Move("body", turn=15), 2, 16), hold(h.GLAD, 32)),  # rolls
        at_once(lean(Move("prop", x=-14, turn=-30), 30), bob(Move("head", y=6), 5), hold(h.GLAD, 30)),  # munches
    ),
    "zebra": (
        at_once(swing(Move("head", turn=12), 3, 6), hold(h.SHUT, 18), _WAG),  # shakes its mane
        at_once(lean(Move("head", x=10, y=8, turn=20), 26), swing(Move("prop", turn=8), 3)),  # sniffs the flower
        at_once(_TWITCH, _WAG),
    ),
}
_DOZE = at_once(lean(Move("body", turn=-8, tall=-0.06), 40), hold(h.SHUT, 40), rising(h.SNORE, 204, 66, 20) * 2)
_WRIGGLE = at_once(swing(h.ROCK, 3, 6), hold(h.GLAD, 18))
_BORN = at_once(h.JOY + _WRIGGLE, rising(h.HEART, 52, 84, 17) + rising(h.HEART, 204, 84, 17))
_WAVE = at_once(lean(Move("prop", turn=-105), 24), swing(Move("body", turn=4), 3), hold(h.GLAD, 24))

NATURES = {"visitor": Nature((_WAVE, h.JOY, swing(h.ROCK, 2, 12)), 6, h.JOY + _WAVE, poked=_WAVE)}
for _species, _own in _HABITS.items():
    _voice = f"voice-{_species}"
    NATURES[_species] = Nature((*_own, h.BLINK, h.BLINK), 6, h.JOY, h.LOVE, _own[0], voice=_voice)
    NATURES[f"{_species}-baby"] = Nature((_WRIGGLE, h.JOY, _DOZE, h.BLINK), 4, _BORN, h.JOY, _WRIGGLE, 2.4, _voice)
    NATURES[f"{_species}-barn"] = Nature((h.SIGH, _DOZE), 5, h.SIGH, poked=h.LOVE, voice=_voice)


def nature_of(tile: Tile, in_barn: bool = False) -> str:
    if tile not in SPECIES_OF:
        return ""
    return SPECIES_OF[tile] + ("-barn" if in_barn else "-baby" if ROLE_OF[tile] == BABY else "")


@cache
def visitors(plan: ZooPlan, points: int) -> tuple[Item, ...]:
    """They stand where no piece ever lies: in the garden, or else at the gate."""
    ground = plan.gardens[0].inset(6, 0) if plan.gardens else plan.gate.moved(0, 12)
    places = ground.columns(round(ground.w / _VISITOR_WIDTH))
    places = places[1::2] + places[::2]  # The first few spread out.
    return tuple(
        Item(
            Art(f"zoo/visitor-{(index + index // 4 * 2) % 4 + 1}"),
            Box(place.centre[0] - 21, place.bottom - 44, 42, 45),
            life="visitor",
        )
        for index, place in enumerate(places[: max(0, points // _POINTS_A_VISITOR)])
    )
