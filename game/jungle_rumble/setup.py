"""The start position, with our two house rules: the short game and head starts.

Records hold only the options, so a released number here can never change. benchmarks/head_starts.py measures them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from game.core.options import Gift, HeadStarts, short_game
from game.core.text import tr, trn
from game.jungle_rumble import pieces
from game.jungle_rumble.grid import FIRST_LAND
from game.jungle_rumble.pieces import EXPERTS, FOOD, GOLD, NORTH, WEST
from game.jungle_rumble.state import PREPARE, Card, State, Supply, Village
from game.jungle_rumble.transitions import begin_turn

_FIELD: Final = "field with a river"

SHORT_GAME: Final = short_game(tr("the game starts in round 6, with larger villages and about half the supply."))
_SHORT_ROUND: Final = 6
_SHORT_EXTRAS: Final = Counter({FOOD: 2, GOLD: 1, _FIELD: 2})
_SHORT_SUPPLY: Final = {2: (9, 11), 3: (11, 12), 4: (12, 14)}  # fields and rivers, by players
# More food by seat, in place of the first seat's 1. With a small supply, it is better to lead early.
_SHORT_FOOD: Final = {2: (0, 0), 3: (0, 2, 1), 4: (0, 2, 2, 1)}

# What 1 to 5 steps give, by players: food, gold, and fields with their rivers. The supply does not miss them.
# Fields come last, because one is worth more than a whole step at a large table.
_FULL_STEPS: Final = {
    2: ((2, 3, 0), (2, 6, 0), (6, 8, 0), (6, 10, 0), (6, 11, 1)),
    3: ((3, 0, 0), (3, 2, 0), (4, 3, 0), (4, 4, 1), (6, 6, 1)),
    4: ((2, 0, 0), (2, 1, 0), (2, 2, 0), (2, 2, 1), (4, 4, 1)),
}
_SHORT_STEPS: Final = {
    2: ((1, 1, 0), (2, 2, 0), (2, 3, 0), (2, 5, 0), (2, 5, 1)),
    3: ((2, 0, 0), (2, 1, 0), (2, 2, 0), (4, 3, 0), (4, 3, 1)),
    4: ((1, 0, 0), (2, 0, 0), (2, 1, 0), (3, 2, 0), (3, 2, 1)),
}
# The lowest rungs lie far apart, and so do the highest at a large table.
_WORTH: Final = {2: (0.5, 1, 1), 3: (0.5, 1, 0.75), 4: (0.5, 1, 0.75)}

# Where further fields go, each with a river that waters it and meets the others.
_GROWTH: Final = (((0, 1), (0, 1, NORTH)), ((1, 1), (1, 1, NORTH)), ((2, 0), (2, 0, WEST)))


def start(short: bool, steps: Sequence[int]) -> State:
    players, in_box = len(steps), pieces.FIELDS_IN_BOX[len(steps)]
    if short:
        round_, (fields, rivers) = _SHORT_ROUND, _SHORT_SUPPLY[players]
        extras = [_SHORT_EXTRAS + Counter({FOOD: food}) for food in _SHORT_FOOD[players]]
    else:
        round_, fields, rivers = 1, in_box - 2 * players, in_box - players
        extras = [Counter({FOOD: int(seat == 0)}) for seat in range(players)]
    first, *others = (_village(extras[seat] + _given(players, short, each)) for seat, each in enumerate(steps))
    return State(
        villages=(begin_turn(first, 0, round_, None), *others),
        cards=tuple(Card(expert, 0, None) for expert in EXPERTS),
        supply=Supply(fields, rivers, players, pieces.SHOP_SIGNS),
        round=round_,
        start_player=0,
        leader=0,
        mover=0,
        phase=PREPARE,
        expert=None,
        owed=0,
    )


def _village(extras: Counter[str]) -> Village:
    food, gold, land = 4 + extras[FOOD], 1 + extras[GOLD], FIRST_LAND
    for field, river in _GROWTH[: extras[_FIELD]]:
        land = land.with_field(*field).with_river(*river)
    return Village(food, gold, awake=2, asleep=0, clerks=(), land=land, hunger=0, shared_helpers=0)


def _given(players: int, short: bool, steps: int) -> Counter[str]:
    food, gold, fields = ((0, 0, 0), *(_SHORT_STEPS if short else _FULL_STEPS)[players])[steps]
    return Counter({FOOD: food, GOLD: gold, _FIELD: fields})


def _gifts(players: int, options: Mapping[str, object], steps: int) -> list[Gift]:
    given = _given(players, SHORT_GAME.is_on(options), steps)
    kinds = {
        FOOD: ("jungle/food", trn("{n} food", "{n} food", given[FOOD])),
        GOLD: ("jungle/gold", trn("{n} gold", "{n} gold", given[GOLD])),
        _FIELD: ("jungle/field-watered", trn("{n} field with a river", "{n} fields with rivers", given[_FIELD])),
    }
    return [Gift(picture, given[kind], words) for kind, (picture, words) in kinds.items() if given[kind]]


HEAD_STARTS: Final = HeadStarts(_gifts, _WORTH)
