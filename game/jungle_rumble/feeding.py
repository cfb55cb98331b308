"""What a village's kittens eat."""

from typing import NamedTuple

from game.jungle_rumble.pieces import MEAL
from game.jungle_rumble.state import State, Village


class Bill(NamedTuple):
    """The kittens `eat` so much, and `watered` fields give some of it, which leaves `to_pay`.

    With the food now in store, `paid` would be spent and so many kittens would go `hungry`.
    """

    kittens: int
    eat: int
    watered: int
    to_pay: int
    paid: int
    hungry: int


def meal(kittens: int, food: int, watered: int) -> tuple[int, int]:
    """The food paid, and the kittens that go hungry. One that cannot eat its fill eats nothing."""
    fed = (food + watered) // MEAL
    if fed > kittens:
        fed = kittens
    paid = MEAL * fed - watered
    return paid if paid > 0 else 0, kittens - fed


def feeding_bill(village: Village) -> Bill:
    kittens, watered = village.kittens, village.land.watered
    eat = MEAL * kittens
    return Bill(kittens, eat, watered, max(0, eat - watered), *meal(kittens, village.food, watered))


def next_feeding(state: State, seat: int) -> int | None:
    """The round in which the seat feeds next, or None if the game ends before that."""
    if state.round > 1 and not state.has_led(seat):
        return state.round
    return None if state.supply.exhausted else state.round + 1
