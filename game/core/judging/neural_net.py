"""A small neural network that is fast in pure Python, and gives the same answers on every machine.

It has two layers of rectified units. A layer's units lie side by side in one long integer, a lane of bits each, so that
one addition feeds an input to all of them. scripts/tune.py fits the weights.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import compress
from operator import mul
from struct import Struct
from typing import Any, Final, TypeAlias

# Weights are whole numbers, so many to 1.
SCALE: Final = 1024

# A part is a short description of one thing on the table. Its first item is a function that, given the other items,
# names the inputs that the part turns on.
Part: TypeAlias = tuple[Any, ...]
Amounts: TypeAlias = list[tuple[Part, float]]

_AMOUNT_BITS = 5
_AMOUNT_SCALE = 1 << _AMOUNT_BITS
_REMEMBERED_PARTS = 1 << 15


def inputs_of(part: Part) -> list[str]:
    inputs: Callable[..., list[str]] = part[0]
    return inputs(*part[1:])


class _Lanes:
    """Signed lanes of 32 bits. Rectifying them also drops their lowest `spare` bits."""

    def __init__(self, count: int, spare: int) -> None:
        self._struct, self._spare = Struct(f"<{count}i"), spare
        self._signs = sum(1 << 32 * lane + 31 for lane in range(count))

    def packed(self, values: Sequence[int]) -> int:
        return (int.from_bytes(self._struct.pack(*values), "little") ^ self._signs) - self._signs

    def rectified(self, packed: int) -> tuple[int, ...]:
        packed += self._signs  # Now a lane's top bit says that it is not negative.
        positive = packed & self._signs
        kept = packed & positive - (positive >> 31 - self._spare)
        return self._struct.unpack((kept >> self._spare).to_bytes(self._struct.size, "little"))


class Network:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        wide, narrow = _Lanes(len(weights["second"]), _AMOUNT_BITS), _Lanes(len(weights["bias"]), 0)
        first = {name: wide.packed(row) for name, row in weights["first"].items()}
        self._row_of = lru_cache(_REMEMBERED_PARTS)(lambda part: sum(first.get(name, 0) for name in inputs_of(part)))
        self._wide, self._narrow = wide.rectified, narrow.rectified
        self._second = [narrow.packed(row) for row in weights["second"]]
        self._bias = narrow.packed(weights["bias"]) * SCALE
        self._last = [[weight / SCALE**3 for weight in row] for row in weights["last"]]

    def layer(self, parts: Iterable[Part]) -> int:
        """What parts that are simply present add to the first layer. Layers can be kept, and added up."""
        return sum(map(self._row_of, parts)) * _AMOUNT_SCALE

    def outputs(self, layer: int, amounts: Iterable[tuple[Part, float]] = ()) -> list[float]:
        """For that layer, with more parts that are each present to some amount."""
        row_of = self._row_of
        for part, amount in amounts:
            layer += row_of(part) * round(amount * _AMOUNT_SCALE)
        wide = self._wide(layer)
        narrow = self._narrow(sum(map(mul, filter(None, wide), compress(self._second, wide)), self._bias))
        return [sum(map(mul, narrow, row)) for row in self._last]
