"""What the network is told. Villages are counted from the leader's."""

from bisect import bisect
from typing import Final

from game.core.judging.neural_net import Part
from game.jungle_rumble.pieces import MEAL
from game.jungle_rumble.strategy.sketch import Home, Stock

# Each measure of a village, with the values at which it enters a new band.
_MEASURES: Final = {
    "food": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 25),
    "gold": (1, 2, 3, 4, 5, 6, 8, 11),
    "awake": (1, 2, 3, 4, 5, 6),
    "asleep": (1, 2, 3, 4, 5, 6),
    "food shops": (1, 2, 3, 4),
    "gold shops": (1, 2, 3, 4),
    "new shops": (1, 2, 3),
    "helpers": (3, 4, 5, 6, 7),
    "kittens": (3, 4, 5, 6, 7, 8),
    "bill": (-5, -2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12),
    "food to spare": (-11, -8, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 9, 13),
    "dry fields": (1, 2, 3, 4, 5, 7),
    "seams": (1, 2, 3, 4, 5, 6, 8, 10, 13),
    "shores": (1, 2, 3, 5, 8),
    "fields": (3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17),
    "wet spots": (1, 2, 3, 4),
    "within reach": (1, 2, 3, 4, 5),
    "two at once": (1,),
    "odd": (1,),
}
_NAMES: Final = tuple(_MEASURES)
_CARD_EDGES: Final = (0, 1, 2, 3, 4, 6, 8)
_PILE_EDGES: Final = (1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 20, 23)


def home_measures(home: Home) -> tuple[int, ...]:
    food, gold, awake, asleep, shops, plot, _ = home
    kittens = awake + asleep + sum(shops)
    bill = MEAL * kittens - plot.watered
    land = plot.fields - plot.watered, plot.seams, plot.shores, plot.fields, *plot.prospects
    return food, gold, awake, asleep, *shops, awake + asleep, kittens, bill, food - bill, *land, (food + awake) % 2


def home_parts(place: int, home: Home) -> list[Part]:
    return [(_home_inputs, place, index, value) for index, value in enumerate(home_measures(home))]


def card_parts(cards: tuple[int, ...]) -> list[Part]:
    return [(_card_inputs, card, food) for card, food in enumerate(cards)]


def stock_parts(stock: Stock) -> list[Part]:
    return [(_stock_inputs, pile, left) for pile, left in enumerate(stock)]


def turn_part(progress: int, place: int, card: int, opening: bool, last: bool) -> Part:
    """`progress` counts the turns of this round that are over, and `place` is the mover's."""
    return _turn_inputs, progress, place, card, opening, last


def _bands(name: str, edges: tuple[int, ...], value: int) -> list[str]:
    """The band itself, and some coarser steps, by which rare bands learn from their neighbours."""
    band = bisect(edges, value)
    return [f"{name} band {band}", *(f"{name} from {edge}" for edge in edges[1:band:3])]


def _home_inputs(place: int, index: int, value: int) -> list[str]:
    return _bands(f"{place} {_NAMES[index]}", _MEASURES[_NAMES[index]], value)


def _card_inputs(card: int, food: int) -> list[str]:
    return _bands(f"card {card}", _CARD_EDGES, food)


def _stock_inputs(pile: int, left: int) -> list[str]:
    return _bands(f"pile {pile}", _PILE_EDGES, left)


def _turn_inputs(progress: int, place: int, card: int, opening: bool, last: bool) -> list[str]:
    era = "first" if opening else "last" if last else "middle"
    return [f"{era} round", f"{era} turn {progress} mover {place}", f"card {card} mover {place}", f"{era} card {card}"]
