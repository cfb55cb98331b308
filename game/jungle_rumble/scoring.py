"""What a village is worth."""

from game.core.rules import ScoreItem
from game.core.text import tr
from game.jungle_rumble.pieces import FOOD, GOLD, HUNGER_POINTS, KITTEN_POINTS, SALE_POINTS
from game.jungle_rumble.state import State, Village

_LINES = (
    (tr("Helpers and clerks"), "jungle/kitten-ginger-awake"),
    (tr("Food sold"), "jungle/food"),
    (tr("Gold sold"), "jungle/gold"),
    (tr("Rivers beside fields"), "jungle/river-piece"),
    (tr("Food left and awake helpers"), "jungle/hut"),
    (tr("Gold left"), "jungle/raccoon"),
    (tr("Hunger markers"), "jungle/hunger"),
)


def _points(village: Village) -> tuple[int, ...]:
    return (
        KITTEN_POINTS * village.kittens,
        SALE_POINTS[FOOD] * village.sold(FOOD),
        SALE_POINTS[GOLD] * village.sold(GOLD),
        village.land.river_points,
        (village.food + village.awake) // 2,
        village.gold,
        HUNGER_POINTS * village.hunger,
    )


def score(village: Village) -> int:
    return sum(_points(village))


def score_items(state: State, seat: int) -> list[ScoreItem]:
    village = state.villages[seat]
    return [ScoreItem(label, points, icon) for (label, icon), points in zip(_LINES, _points(village), strict=True)]
