"""Where things lie in a village and in the middle, for each shape of panel."""

from functools import cache
from typing import Final, NamedTuple

from game.jungle_rumble.pieces import HELPER, Role
from game.jungle_rumble.state import Village
from game.ui.canvas.geometry import Box, Size

KITTEN: Final = 80
_BASKET: Final = 54


class VillagePlan(NamedTuple):
    size: Size
    nameplate: Box
    start_player: Box
    leader: Box
    card: Box
    stores: tuple[Box, ...]  # food, gold, hunger
    yard: Box
    bill: Box
    land: Box

    def _place(self, column: int, row: int) -> Box:
        x, y, w, h = self.yard
        return Box.around((x + w / 5 * (column + 0.5), y + h / 2 * (row + 0.5)), KITTEN)

    @property
    def hut(self) -> Box:
        return self._place(4, 1)

    @property
    def waiting(self) -> Box:
        return self.hut.inset(8)

    def helper(self, index: int) -> Box:
        """Nine places wind through the yard. Helpers fill them from one end and shops from the other."""
        return self._place(index, 0) if index < 5 else self._place(8 - index, 1)

    def shop(self, index: int) -> Box:
        return self.helper(8 - index)

    def basket(self, index: int) -> Box:
        return Box(self.hut.x - _BASKET - 3 - 49 * index, self.hut.bottom - _BASKET, _BASKET, _BASKET)

    def vacancy(self, village: Village, role: Role) -> Box:
        helper, shop = self.helper(village.awake + village.asleep), self.shop(len(village.clerks))
        if helper == shop:
            return helper.columns(2)[role is not HELPER].inset(0, 16)
        return helper if role is HELPER else shop


def _home(size: Size, land: Box) -> VillagePlan:
    return VillagePlan(
        size,
        nameplate=Box(14, 12, 256, 46),
        start_player=Box(270, 14, 40, 42),
        leader=Box(304, 12, 44, 44),
        card=Box(350, 12, 70, 98),
        stores=tuple(Box(14, 63, 328, 52).columns(3, 5)),
        yard=Box(18, 122, 400, 168),
        bill=Box(14, 297, 406, 52),
        land=land,
    )


def _low(width: float) -> VillagePlan:
    return VillagePlan(
        (width, 300),
        nameplate=Box(14, 12, 290, 46),
        start_player=Box(316, 12, 44, 46),
        leader=Box(364, 10, 48, 48),
        card=Box(428, 16, 92, 92),
        stores=tuple(Box(422, 120, 106, 166).rows(3, 5)),
        yard=Box(16, 64, 400, 164),
        bill=Box(14, 234, 402, 52),
        land=Box(534, 12, width - 546, 272),
    )


def _upright(height: float) -> VillagePlan:
    """As wide as a phone, with room above it for the middle."""
    return _low(540)._replace(size=(540, height), land=Box(12, 292, 516, height - 308))


@cache
def village_plans(players: int, tabletop: bool, handheld: bool = False) -> dict[Size, VillagePlan]:
    """Two players have the room for the larger lands that they grow."""
    width = 880 if players == 2 else 780
    wide, tall = _home((width, 365), Box(428, 12, width - 440, 337)), _home((434, 660), Box(12, 356, 410, 288))
    plans = (_low(1240), _low(1060), _low(900), wide, tall) if tabletop else (wide, _low(width + 120), tall)
    upright = [_upright(height) for height in (540, 600, 680)] if handheld else []
    return {plan.size: plan for plan in (*plans, *upright)}


class MiddlePlan(NamedTuple):
    size: Size
    cards: tuple[Box, ...]
    tray: Box  # of the three piles that end the game
    piles: tuple[Box, ...]  # fields, rivers, shared kittens
    flag: Box
    caption: Box | None
    signs: Box


def _row(x: float, y: float, size: Size, count: int, gap: float) -> tuple[Box, ...]:
    return tuple(Box(x + index * (size[0] + gap), y, *size) for index in range(count))


_CARD: Final = (120, 168)
_TILE: Final = (132, 132)
_FLAT: Final = (
    MiddlePlan(
        (1560, 200),
        _row(48, 14, _CARD, 5, 44),
        Box(876, 16, 500, 164),
        _row(920, 26, (100, 100), 3, 52),
        Box(904, 132, 40, 40),
        Box(944, 132, 420, 40),
        Box(1416, 44, 100, 100),
    ),
    MiddlePlan(
        (1326, 200),
        _row(24, 14, _CARD, 5, 20),
        Box(724, 16, 460, 164),
        _row(756, 26, (100, 100), 3, 44),
        Box(742, 132, 40, 40),
        Box(784, 132, 390, 40),
        Box(1204, 46, 96, 96),
    ),
    MiddlePlan(
        (300, 745),
        (*_row(20, 18, _CARD, 2, 20), *_row(20, 200, _CARD, 2, 20), Box(20, 382, *_CARD)),
        Box(12, 564, 276, 164),
        _row(21, 576, (76, 76), 3, 12),
        Box(20, 672, 40, 40),
        Box(66, 664, 210, 58),
        Box(174, 420, 88, 88),
    ),
    MiddlePlan(
        (780, 365),
        _row(30, 18, _CARD, 5, 30),
        Box(20, 204, 612, 140),
        _row(36, 224, (96, 96), 3, 20),
        Box(384, 250, 46, 46),
        Box(436, 214, 184, 120),
        Box(652, 224, 96, 96),
    ),
)
_TABLETOP: Final = (
    MiddlePlan(
        (1060, 210),
        _row(22, 36, _TILE, 5, 16),
        Box(762, 14, 188, 178),
        (*_row(772, 21, (76, 76), 2, 12), Box(772, 107, 76, 76)),
        Box(868, 115, 62, 62),
        None,
        Box(960, 64, 76, 76),
    ),
    MiddlePlan(
        (770, 290),
        _row(22, 20, _TILE, 5, 16),
        Box(130, 168, 400, 102),
        _row(146, 177, (80, 80), 3, 20),
        Box(450, 186, 64, 64),
        None,
        Box(556, 177, 80, 80),
    ),
    MiddlePlan(
        (474, 440),
        (*_row(22, 20, _TILE, 3, 16), *_row(96, 168, _TILE, 2, 16)),
        Box(16, 318, 346, 102),
        _row(26, 329, (76, 76), 3, 14),
        Box(296, 340, 58, 58),
        None,
        Box(374, 329, 76, 76),
    ),
)
_HANDHELD: Final = MiddlePlan(
    (910, 202),
    _row(16, 14, _CARD, 5, 8),
    Box(656, 12, 168, 174),
    (*_row(661, 17, (70, 70), 2, 10), Box(661, 101, 70, 70)),
    Box(754, 114, 54, 54),
    None,
    Box(830, 62, 64, 64),
)


@cache
def middle_plans(tabletop: bool, handheld: bool = False) -> dict[Size, MiddlePlan]:
    plans = _TABLETOP if tabletop else (*_FLAT, _HANDHELD) if handheld else _FLAT
    return {plan.size: plan for plan in plans}
