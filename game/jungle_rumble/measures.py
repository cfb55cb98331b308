"""What the stages and badges of Jungle Rumble count."""

from collections.abc import Callable
from typing import Final, TypeAlias

from game.core.goals.measures import Measure, Play
from game.core.text import tr, trn
from game.jungle_rumble.events import CardTaken, Followed, Gained, Hired, LastRoundBegan, RiverPlaced
from game.jungle_rumble.feeding import feeding_bill
from game.jungle_rumble.moves import WAKE
from game.jungle_rumble.pieces import FOOD, GOLD, TIGER
from game.jungle_rumble.state import State, Village

Amount: TypeAlias = Callable[[Play[State]], int]

_BOTH_BANKS: Final = 2


def _rise_in(count: Callable[[Village], int]) -> Amount:
    return lambda play: count(play.last.villages[play.seat]) - count(play.first.villages[play.seat])


def _times(kind: type) -> Amount:
    return lambda play: sum(isinstance(event, kind) for event in play.events)


_hungry: Final = _rise_in(lambda village: village.hunger)


def _if_all_are_fed(amount: Amount) -> Amount:
    """For what anybody could do by letting the kittens starve."""
    return lambda play: 0 if _hungry(play) else amount(play)


def _cards(play: Play[State]) -> list[CardTaken]:
    return [event for event in play.events if isinstance(event, CardTaken)]


def _feast(play: Play[State]) -> int:
    return max((each.amount for each in play.events if isinstance(each, Gained) and each.expert is TIGER), default=0)


MEASURES: Final = {
    "hungry": Measure(_hungry, "jungle/food", lambda n: tr("Let no kitten go hungry"), fewer=True),
    "bill": Measure(
        lambda play: feeding_bill(play.last.villages[play.seat]).to_pay,
        "jungle/lotus",
        lambda n: tr("Finish with fields that feed every kitten"),
        fewer=True,
    ),
    "kittens": Measure(lambda play: play.last.villages[play.seat].kittens),
    "watered": Measure(
        _rise_in(lambda village: village.land.watered),
        "jungle/field-watered",
        lambda n: trn("Water {n} more field", "Water {n} more fields", n),
    ),
    "river points": Measure(
        _rise_in(lambda village: village.land.river_points),
        "jungle/beaver",
        lambda n: trn("Gain {n} point from rivers", "Gain {n} points from rivers", n),
    ),
    "both banks": Measure(
        lambda play: sum(isinstance(event, RiverPlaced) and event.points == _BOTH_BANKS for event in play.events),
        "jungle/river-piece",
        lambda n: trn("Dig {n} river between two fields", "Dig {n} rivers between two fields", n),
    ),
    "food sold": Measure(
        _rise_in(lambda village: village.sold(FOOD)), "jungle/basket", lambda n: tr("Sell {count} food", count=n)
    ),
    "gold sold": Measure(
        _rise_in(lambda village: village.sold(GOLD)), "jungle/gold", lambda n: tr("Sell {count} gold", count=n)
    ),
    "sales": Measure(
        _rise_in(lambda village: village.sold(FOOD) + village.sold(GOLD)),
        "jungle/shop-sign",
        lambda n: trn("Make {n} sale", "Make {n} sales", n),
    ),
    "feast": Measure(_feast, "jungle/tiger", lambda n: tr("Fetch {count} food from the tiger at once", count=n)),
    "hired": Measure(
        _if_all_are_fed(_times(Hired)),
        "jungle/monkey",
        lambda n: trn("Hire {n} kitten, with nobody hungry", "Hire {n} kittens, with nobody hungry", n),
    ),
    "follows": Measure(
        _if_all_are_fed(_times(Followed)),
        "jungle/paw",
        lambda n: trn("Follow {n} time, with nobody hungry", "Follow {n} times, with nobody hungry", n),
    ),
    "wakes": Measure(
        _if_all_are_fed(lambda play: sum(move == WAKE for _, move, _ in play.steps)),
        "jungle/sleep",
        lambda n: trn("Pay to wake {n} helper, with nobody hungry", "Pay to wake {n} helpers, with nobody hungry", n),
    ),
    "crew": Measure(
        lambda play: max((card.helpers for card in _cards(play)), default=0),
        "jungle/kitten-calico-awake",
        lambda n: trn("Send {n} helper at once", "Send {n} helpers at once", n),
    ),
    "card food": Measure(
        _if_all_are_fed(lambda play: sum(card.food for card in _cards(play))),
        "jungle/card-raccoon",
        lambda n: tr("Pick up {count} food from cards, with nobody hungry", count=n),
    ),
    "last piece": Measure(
        lambda play: play.won * _times(LastRoundBegan)(play),
        "jungle/finish",
        lambda n: tr("Bring on the last round yourself, and win"),
    ),
}
