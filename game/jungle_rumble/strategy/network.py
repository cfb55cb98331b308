"""A small neural network that rates every seat of a position at once, in a few microseconds of plain Python.

It has one layer of rectified units a seat. Half of them count for the seat and half against it. All the units lie side
by side as lanes of one long integer, so that a single addition feeds an input to all of them.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from game.jungle_rumble.strategy import features
from game.jungle_rumble.strategy.sketch import Home, Position, Stock, points

# Weights are whole numbers: so many make one unit of rating, which is one unit of log-odds.
SCALE: Final = 2048
POINTS_PER_UNIT: Final = 2.5
_LANE: Final = 24
_FULL_LANE: Final = (1 << _LANE) - 1
_HALF_LANE: Final = 1 << (_LANE - 1)
_REMEMBERED: Final = 8192

Weights = Mapping[str, Any]


def _packed(row: Sequence[int]) -> int:
    total = 0
    for weight in reversed(row):
        total = (total << _LANE) + weight
    return total


def _reader(knots: tuple[features.Knots, ...], rows: Sequence[int]) -> Callable[[Sequence[int]], int]:
    """The function from a group's inputs to what they add to the units. A row is the gain for a step of 1."""
    tables = [[0] for _ in knots]
    for (index, low, high), row in zip(features.stretches(knots), rows, strict=True):
        table = tables[index]
        for _ in range(low, high):
            table.append(table[-1] + row)
    ranges = [(bends[0], bends[-1], table) for bends, table in zip(knots, tables, strict=True)]

    def read(inputs: Sequence[int]) -> int:
        total = 0
        for value, (low, high, table) in zip(inputs, ranges, strict=True):
            if value > low:
                total += table[value - low] if value < high else table[-1]
        return total

    return read


class Network:
    def __init__(self, players: int, weights: Weights) -> None:
        units = len(weights["bias"])
        rows = {group: [_packed(row) for row in weights[group]] for group in features.GROUPS}
        self._players = players
        self._shifts = [seat * units * _LANE for seat in range(players)]
        self._one_seat = (1 << units * _LANE) - 1
        every_seat = sum(1 << shift for shift in self._shifts)
        # Lanes start half full, so that a lane's top bit tells whether its sum is positive.
        self._top_bits = _packed([_HALF_LANE] * units) * every_seat
        self._bias = _packed(weights["bias"]) * every_seat + self._top_bits
        self._against = _packed([0] * (units // 2) + [_FULL_LANE] * (units // 2)) * every_seat
        self._read_turn = _reader(features.TURN_KNOTS, rows["turn"])
        self._read_stock = _reader(features.STOCK_KNOTS, [row * every_seat for row in rows["stock"]])
        self._cards = lru_cache(_REMEMBERED)(_reader(features.CARD_KNOTS, [row * every_seat for row in rows["cards"]]))
        self._stock = lru_cache(_REMEMBERED)(self._stock_units)
        self._turn = lru_cache(_REMEMBERED)(self._turn_units)
        as_rival = [row * every_seat for row in rows["rival"]]
        difference = [own - rival for own, rival in zip(rows["own"], rows["rival"], strict=True)]
        self._homes = [
            _home_reader([rival + (more << shift) for rival, more in zip(as_rival, difference, strict=True)])
            for shift in self._shifts
        ]
        read_lead = _reader(features.LEAD_KNOTS, rows["lead"])
        self._leads = [
            lru_cache(_REMEMBERED)(lambda lead, by=shift: read_lead((lead,)) << by) for shift in self._shifts
        ]

    def _stock_units(self, stock: Stock) -> int:
        return self._read_stock(features.stock_inputs(stock))

    def _turn_units(self, turn: features.Turn) -> int:
        seats = enumerate(self._shifts)
        return self._bias + sum(self._read_turn(features.turn_inputs(turn, self._players, s)) << by for s, by in seats)

    def ratings(self, position: Position) -> list[float]:
        """For each seat. A softmax makes them chances to win."""
        homes, cards, stock, round_, first, leader, mover, card = position
        units = self._turn((first, leader, mover, card, round_ == 1)) + self._cards(cards) + self._stock(stock)
        scores = []
        for read, home in zip(self._homes, homes):  # noqa: B905 (`strict` is slow)
            added, score = read(home)
            units += added
            scores.append(score)
        second, best = sorted(scores)[-2:]
        for read_lead, score in zip(self._leads, scores):  # noqa: B905
            units += read_lead(score - (second if score == best else best))
        positive = units & self._top_bits
        units = units & (positive - (positive >> (_LANE - 1))) ^ self._against
        # Modulo a full lane, a number is the sum of its lanes, and an inverted lane is its own negative.
        ratings = []
        for score in scores:
            total = ((units & self._one_seat) % _FULL_LANE + _HALF_LANE) % _FULL_LANE - _HALF_LANE
            ratings.append(total / SCALE + score / POINTS_PER_UNIT)
            units >>= self._shifts[1]
        return ratings


def _home_reader(rows: Sequence[int]) -> Callable[[Home], tuple[int, int]]:
    read = _reader(features.HOME_KNOTS, rows)
    return lru_cache(_REMEMBERED)(lambda home: (read(features.home_inputs(home)), points(home)))
