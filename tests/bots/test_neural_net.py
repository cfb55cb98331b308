import shutil
from json import loads
from operator import mul
from random import Random

import pytest

from game.core.judging.neural_net import SCALE, Network
from game.jungle_rumble.state import WORK
from game.jungle_rumble.strategy import judge as jungle
from game.jungle_rumble.strategy.sketch import sketch
from game.zooloretto.state import ACT, REVEAL
from game.zooloretto.strategy import STRATEGY
from game.zooloretto.strategy import judge as zoo
from scripts.tuning.twins import JungleTwin, ZooTwin
from tests.jungle_rumble.tables import random_steps
from tests.missing import skip_outside_ci
from tests.zooloretto.positions import walk


def test_the_packed_network_agrees_with_plain_arithmetic():
    rng = Random(1)

    def rows(count, length):
        return [[rng.randint(-3000, 3000) for _ in range(length)] for _ in range(count)]

    first, second, (bias,), last = dict(zip("abc", rows(3, 24), strict=True)), rows(24, 8), rows(1, 8), rows(2, 8)
    network = Network({"first": first, "second": second, "bias": bias, "last": last})
    for amount in (-7.5, 0, 0.25, 12):
        wide = [max(0, a + b + amount * c) / SCALE for a, b, c in zip(*first.values(), strict=True)]
        narrow = [max(0, own + sum(map(mul, wide, column))) / SCALE for own, *column in zip(bias, *second, strict=True)]
        expected = [sum(map(mul, narrow, row)) / SCALE for row in last]
        assert network.outputs(network.layer([(list, "ab?")]), [((list, "c"), amount)]) == pytest.approx(
            expected, abs=0.05
        )


def trained_on(kind, path, players):
    """The twin after a little more training, and its weights as the game would load them."""
    if not shutil.which("c++"):
        skip_outside_ci("the trainer needs a C++ compiler")
    twin, shipped = kind(players, 1), loads(path.read_text(encoding="utf-8"))
    twin.load(shipped)
    twin.generation(0.01)
    fitted = twin.fitted()
    assert all(fitted[name]["first"] != shipped[name]["first"] for name in twin.networks)
    twin.load(fitted)
    return twin, fitted


def test_the_jungle_trainer_rates_positions_as_the_game_does():
    twin, fitted = trained_on(JungleTwin, jungle.weights_file(3), [3])
    judge = jungle.Judge(Network(fitted["network"]))
    for position in [sketch(state) for state, _ in random_steps(3, 1) if state.phase is not WORK]:
        assert twin.points(position) == pytest.approx(judge.points(position), abs=0.05)


def test_the_zoo_trainer_rates_positions_as_the_game_does():
    twin, fitted = trained_on(ZooTwin, zoo.weights_file(2), [2])
    model, gaps = zoo.model_from(fitted), []
    for seed in range(3):
        for state, _ in walk(2, seed, STRATEGY.medium):
            if state.phase in (ACT, REVEAL):
                points = zoo.Judge(model, state).points(state)
                gaps += [abs(a - b) for a, b in zip(twin.points(state), points, strict=True)]
    # The two may break a tie between equally good trucks differently.
    assert sum(gap < 0.05 for gap in gaps) > 0.97 * len(gaps)
