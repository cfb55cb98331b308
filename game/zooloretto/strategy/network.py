"""A small neural network that is fast in pure Python.

It has one hidden layer. All the hidden units live side by side in one long integer, a lane of bits each, so that adding
an input to the whole layer is one addition. The output is the first half of the rectified units minus the second half.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, TypeAlias

HIDDEN: Final = 32
WEIGHT_SCALE: Final = 512

# A part is a short description of one thing on the table. Its first item is a function that, given the other items,
# names the inputs that the part turns on.
Part: TypeAlias = tuple[Any, ...]
Weights: TypeAlias = Mapping[str, Sequence[int]]

_AMOUNT_SCALE = 32
_LANE = 29
_SIGN = _LANE - 1
_ONES = sum(1 << _LANE * unit for unit in range(HIDDEN))
_ZERO = _ONES << _SIGN
_HALF = _LANE * HIDDEN // 2
_FIRST_HALF = (1 << _HALF) - 1
_LANE_SUM = (1 << _LANE) - 1  # Modulo this, a number is the sum of its lanes, as modulo 9 it is the sum of its digits.


def inputs_of(part: Part) -> list[str]:
    inputs: Callable[..., list[str]] = part[0]
    return inputs(*part[1:])


class Network:
    def __init__(self, weights: Weights) -> None:
        rows = {name: sum(weight << _LANE * unit for unit, weight in enumerate(row)) for name, row in weights.items()}
        self._row_of = lru_cache(1 << 16)(lambda part: sum(rows.get(name, 0) for name in inputs_of(part)))

    def layer(self, parts: Iterable[Part]) -> int:
        """The hidden layer for parts that are simply present."""
        return sum(map(self._row_of, parts)) * _AMOUNT_SCALE

    def output(self, layer: int, amounts: Iterable[tuple[Part, float]] = ()) -> float:
        """The output for that layer, with more parts that are each present to some amount."""
        row_of = self._row_of
        for part, amount in amounts:
            layer += row_of(part) * round(amount * _AMOUNT_SCALE)
        layer += _ZERO
        positive = layer & _ZERO
        rectified = layer & (positive - (positive >> _SIGN))
        total = (rectified & _FIRST_HALF) % _LANE_SUM - (rectified >> _HALF) % _LANE_SUM
        return total / (WEIGHT_SCALE * _AMOUNT_SCALE)
