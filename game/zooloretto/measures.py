"""What the stages and badges of Zooloretto count."""

from collections.abc import Callable
from typing import Final

from game.core.goals.measures import Measure, Play
from game.core.text import tr, trn
from game.zooloretto.events import Area, BabyBorn, CoinTileCashed, EnclosureFilled, TileMoved
from game.zooloretto.moves import Buy, Relocate, Swap, SwapBarn, Take
from game.zooloretto.pieces import FULL_LOAD
from game.zooloretto.scoring import zoo_points
from game.zooloretto.state import State, Zoo


def _zoo(play: Play[State]) -> Zoo:
    return play.last.zoos[play.seat]


def _times(kind: type) -> Callable[[Play[State]], int]:
    return lambda play: sum(isinstance(event, kind) for event in play.events)


def _gained_by(*kinds: type) -> Callable[[Play[State]], int]:
    return lambda play: sum(
        zoo_points(after.zoos[play.seat]) - zoo_points(before.zoos[play.seat])
        for before, move, after in play.steps
        if isinstance(move, kinds)
    )


def _bonus(play: Play[State]) -> int:
    return sum(event.bonus for event in play.events if isinstance(event, EnclosureFilled))


def _sent_to_barn(play: Play[State]) -> int:
    return sum(isinstance(event, TileMoved) and event.to.area is Area.BARN for event in play.events)


def _in_new_enclosures(play: Play[State]) -> int:
    return sum(len(each.animals) for each in _zoo(play).enclosures[len(play.first.zoos[play.seat].enclosures) :])


def _full_trucks(play: Play[State]) -> int:
    loads = (before.trucks[move.truck].tiles for before, move, _ in play.steps if isinstance(move, Take))
    return sum(len(tiles) == FULL_LOAD for tiles in loads)


def _in_rivals_barns(play: Play[State]) -> int:
    return sum(len(zoo.barn) for seat, zoo in enumerate(play.last.zoos) if seat != play.seat)


MEASURES: Final = {
    "babies": Measure(_times(BabyBorn), "zoo/panda-baby", lambda n: trn("Breed {n} baby", "Breed {n} babies", n)),
    "filled": Measure(
        _times(EnclosureFilled), "zoo/tree", lambda n: trn("Fill {n} more enclosure", "Fill {n} more enclosures", n)
    ),
    "full": Measure(
        lambda play: sum(not each.room for each in _zoo(play).enclosures),
        "zoo/tree",
        lambda n: trn("Finish with {n} full enclosure", "Finish with {n} full enclosures", n),
    ),
    "nearly full": Measure(
        lambda play: sum(each.room <= 1 for each in _zoo(play).enclosures),
        "zoo/flowers",
        lambda n: trn("Have {n} enclosure full or one short", "Have {n} enclosures full or one short", n),
    ),
    "animals": Measure(
        lambda play: sum(len(each.animals) for each in _zoo(play).enclosures),
        "zoo/zebra-figure",
        lambda n: trn("Have {n} animal on show", "Have {n} animals on show", n),
    ),
    "species": Measure(lambda play: len({each.species for each in _zoo(play).enclosures if each.animals})),
    "expansion": Measure(
        _in_new_enclosures,
        "zoo/build",
        lambda n: trn("House {n} animal in a new expansion", "House {n} animals in a new expansion", n),
    ),
    "stalls": Measure(
        lambda play: len(_zoo(play).stall_kinds),
        "zoo/balloons",
        lambda n: trn("Have {n} kind of stall", "Have {n} kinds of stall", n),
    ),
    "barn": Measure(lambda play: len(_zoo(play).barn), "zoo/barn", lambda n: tr("Finish with an empty barn"), True),
    "sent to barn": Measure(_sent_to_barn, "zoo/barn", lambda n: tr("Put nothing in the barn"), fewer=True),
    "rivals' barns": Measure(
        _in_rivals_barns,
        "zoo/barn",
        lambda n: trn("Leave {n} tile in your rival's barn", "Leave {n} tiles in your rival's barn", n),
    ),
    "coins": Measure(
        lambda play: _times(CoinTileCashed)(play) + _bonus(play),
        "zoo/coin-tile",
        lambda n: trn("Earn {n} coin", "Earn {n} coins", n),
    ),
    "bonus": Measure(_bonus, "zoo/bank", lambda n: trn("Earn {n} bonus coin", "Earn {n} bonus coins", n)),
    "full trucks": Measure(
        _full_trucks, "zoo/truck-3", lambda n: trn("Take {n} truck with 3 tiles", "Take {n} trucks with 3 tiles", n)
    ),
    "moving": Measure(
        _gained_by(Relocate),
        "icons/move",
        lambda n: trn("Gain {n} point by moving tiles", "Gain {n} points by moving tiles", n),
    ),
    "swapping": Measure(
        _gained_by(Swap, SwapBarn),
        "icons/swap",
        lambda n: trn("Gain {n} point by swapping", "Gain {n} points by swapping", n),
    ),
    "buying": Measure(
        _gained_by(Buy), "zoo/coin", lambda n: trn("Gain {n} point by buying", "Gain {n} points by buying", n)
    ),
}
