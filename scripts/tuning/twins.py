"""Compiles and drives the twins: each game's evaluation and self-play in C++, many times faster than in Python.

A twin asks Python what each part's inputs are called, so that those are written once. Tests hold it to the game's own
evaluation.
"""

import ctypes
import os
import struct
import subprocess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.core.judging.neural_net import SCALE
from game.jungle_rumble.grid import FIRST_LAND
from game.jungle_rumble.strategy import features
from game.jungle_rumble.strategy.layout import Plot, plot_of
from game.jungle_rumble.strategy.sketch import Position
from game.zooloretto.pieces import COIN, FEMALE, MALE, ROLE_OF, SPECIES_OF, STALLS
from game.zooloretto.state import REVEAL, State
from game.zooloretto.strategy import round_features, zoo_features

GAMES_A_GENERATION = 50
MOST_INPUTS = 2400
NUMBERS, FLOATS = ctypes.POINTER(ctypes.c_int), ctypes.POINTER(ctypes.c_float)


def part_kinds(*modules: object) -> tuple:
    """The functions that name a part's inputs. A twin numbers them in the order in which they are written."""
    return tuple(each for module in modules for name, each in vars(module).items() if name.endswith("_inputs"))


class Weights:
    """One network's numbers, in the twin's memory."""

    def __init__(self, memory: FLOATS, wide: int, narrow: int, outputs: int) -> None:
        self.memory, self.wide, self.narrow = memory, wide, narrow
        self.first = (wide + 1 + outputs) * narrow
        self.rows: dict[str, int] = {}

    def row(self, name: str) -> int:
        if len(self.rows) == MOST_INPUTS:
            os.abort()  # An exception would not cross the twin.
        return self.rows.setdefault(name, len(self.rows))

    def scatter(self, rng: Random) -> None:
        for index in range(self.first + MOST_INPUTS * self.wide):
            self.memory[index] = rng.gauss(0, 0.04 if index >= self.first else 0.12)

    def load(self, fitted: dict) -> None:
        rows = [*fitted["second"], fitted["bias"], *fitted["last"]]
        placed = [(index * self.narrow, row) for index, row in enumerate(rows)]
        placed += [(self.first + self.row(name) * self.wide, row) for name, row in fitted["first"].items()]
        for start, row in placed:
            for index, weight in enumerate(row, start):
                self.memory[index] = weight / SCALE

    def fitted(self, outputs: int) -> dict:
        def read(start: int, count: int) -> list[int]:
            return [round(weight * SCALE) for weight in self.memory[start : start + count]]

        rows = [read(index * self.narrow, self.narrow) for index in range(self.wide + 1 + outputs)]
        first = {name: read(self.first + row * self.wide, self.wide) for name, row in sorted(self.rows.items())}
        return {"first": first, "second": rows[: self.wide], "bias": rows[self.wide], "last": rows[self.wide + 1 :]}


class Twin:
    """The compiled trainer. A process can hold one for each game."""

    networks: dict[str, tuple[int, int, int]]  # the shape of each, as in the twin
    kinds: tuple

    def __init__(self, source: str, players: list[int], seed: int) -> None:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            library, code = Path(folder, "twin.so"), Path(__file__).with_name(source)
            flags = "-std=c++17 -O3 -march=native -shared -fPIC -fno-semantic-interposition -fno-gnu-unique"
            # Not -ffast-math, with which loading the library changes how the whole process rounds tiny numbers.
            flags += " -fno-math-errno -fassociative-math -fno-signed-zeros -fno-trapping-math"
            subprocess.run([os.environ.get("CXX", "c++"), *flags.split(), code, "-o", library], check=True)
            self.code = ctypes.CDLL(str(library))
        self.players = players
        self.code.weights.restype = FLOATS
        shapes = enumerate(self.networks.values())
        self.weights = [Weights(self.code.weights(number), *shape) for number, shape in shapes]
        for weights in self.weights:
            weights.scatter(Random(seed))
        self.inputs_of = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, NUMBERS, ctypes.c_int, NUMBERS)(self._inputs_of)

    def _inputs_of(self, network: int, part: NUMBERS, length: int, rows: NUMBERS) -> int:
        names = self.kinds[part[0]](*part[1:length])
        for index, name in enumerate(names):
            rows[index] = self.weights[network].row(name)
        return len(names)

    def generation(self, rate: float) -> list[float]:
        report = (ctypes.c_float * 3)()
        self.code.generation(GAMES_A_GENERATION, ctypes.c_float(rate), report)
        return list(report)

    def load(self, fitted: dict) -> None:
        for name, weights in zip(self.networks, self.weights, strict=True):
            weights.load(fitted[name])


class JungleTwin(Twin):
    networks = {"network": (128, 32, 4)}  # noqa: RUF012
    kinds = part_kinds(features)
    reported = "mean score {:.1f}, {:.1f} rounds, squared error {:.3f}"

    def __init__(self, players: list[int], seed: int) -> None:
        super().__init__("jungle_rumble.cpp", players, seed)
        self.plots, self.numbers = [], {}
        self.grow = ctypes.CFUNCTYPE(None, *[ctypes.c_int] * 3, NUMBERS)(self._grow)
        first = (ctypes.c_int * 10)(*self._measures(plot_of(FIRST_LAND)))
        self.code.begin(*players, seed, self.inputs_of, self.grow, first)

    def _measures(self, plot: Plot) -> tuple[int, ...]:
        if plot.land not in self.numbers:
            self.numbers[plot.land] = len(self.plots)
            self.plots.append(plot)
        measures = plot.watered, plot.points, plot.free_sides, plot.fields, plot.shores, plot.seams
        return self.numbers[plot.land], *measures, *plot.prospects

    def _grow(self, number: int, river: int, aim: int, grown: NUMBERS) -> None:
        for index, measure in enumerate(self._measures(self.plots[number].grown(bool(river), aim)[1])):
            grown[index] = measure

    def fitted(self) -> dict:
        return {"network": self.weights[0].fitted(*self.players)}

    def points(self, position: Position) -> list[float]:
        packed, plots = b"", []
        for seat, (*counts, shops, plot, banked) in enumerate(position.homes):
            packed += struct.pack("9hi", *counts, *shops, banked, 0, seat)
            plots += self._measures(plot)
        packed = packed.ljust(4 * 24, b"\0") + struct.pack("14b2x", *position.cards, *position.stock, *position[3:])
        points = (ctypes.c_float * 5)()
        self.code.evaluate(packed, (ctypes.c_int * len(plots))(*plots), points)
        return points[: len(position.homes)]


class ZooTwin(Twin):
    networks = {"future": (128, 16, 1), "round": (128, 16, 1)}  # noqa: RUF012
    kinds = part_kinds(zoo_features, round_features)
    reported = "mean score {:.1f}, squared errors: future {:.3f}, round {:.3f}"

    def __init__(self, players: list[int], seed: int) -> None:
        super().__init__("zooloretto.cpp", players, seed)
        self.code.begin(min(players), max(players), seed, self.inputs_of)
        self.code.starts.restype = self.code.variances.restype = FLOATS

    def load(self, fitted: dict) -> None:
        super().load(fitted)
        for name in ("starts", "variances"):
            for players, row in fitted[name].items():
                for index, value in enumerate(row):
                    getattr(self.code, name)(int(players))[index] = value

    def fitted(self) -> dict:
        return {
            "starts": {count: [round(x, 3) for x in self.code.starts(count)[:count]] for count in self.players},
            "variances": {count: [round(x, 3) for x in self.code.variances(count)[:4]] for count in self.players},
            **{name: weights.fitted(1) for name, weights in zip(self.networks, self.weights, strict=True)},
        }

    def points(self, state: State) -> list[float]:
        """No tile may be in hand, here and below."""
        points = (ctypes.c_float * 5)()
        self.code.evaluate(_packed(state), points)
        return points[: state.players]

    def rollouts(self, state: State, count: int, seed: int) -> list[float]:
        """Each seat's mean final score, less its luck, when all play on without a search. A seed fixes the tiles."""
        points = (ctypes.c_float * 5)()
        self.code.rollouts(_packed(state), count, seed, points)
        return points[: state.players]


def _packed(state: State) -> bytes:
    """As `State` of zoo_rules.hpp lies in memory."""
    kinds = {kind: number for number, kind in (*enumerate(state.species), *enumerate((*STALLS, COIN), 8))}

    def code(tile: str) -> int:
        return 3 * kinds[SPECIES_OF.get(tile, tile)] + {MALE: 1, FEMALE: 2}.get(ROLE_OF.get(tile), 0)

    def herd(animals: tuple[str, ...]) -> list[int]:
        return [len(animals), *(sum(ROLE_OF[tile] == sex for tile in animals) for sex in (MALE, FEMALE))]

    def padded(numbers: list[int], length: int) -> list[int]:
        return numbers + [0] * (length - len(numbers))

    numbers = []
    for zoo in state.zoos:
        pens = [[*herd(pen.animals), kinds.get(pen.species, 0), *map(kinds.get, pen.stalls)] for pen in zoo.enclosures]
        numbers += padded([number for pen in pens for number in padded(pen, 6)], 30)
        numbers += padded([number for species in state.species for number in herd(zoo.herd_in_barn(species))], 24)
        numbers += padded([*map(zoo.barn.count, STALLS), zoo.coins, len(pens)], 10)
    numbers = padded(numbers, 320)
    for size, tiles, holder in state.trucks:
        numbers += padded([size, len(tiles), holder is not None, *map(code, tiles)], 6)
    bag = {code(tile): count for tile, count in state.bag_counts.items()}
    out = sum(1 << truck.holder for truck in state.trucks if truck.holder is not None)
    numbers = padded(numbers, 350) + [bag.get(tile, 0) for tile in range(39)]
    numbers += [state.players, len(state.trucks), state.seat, out, state.phase is REVEAL, False]
    return struct.pack("395bi", *numbers, state.tiles_left)
