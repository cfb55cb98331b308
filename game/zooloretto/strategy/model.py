"""The fitted numbers. scripts/tune.py writes them."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core.judging.neural_net import Network

_FILES = [Path(__file__).with_name("weights") / name for name in ("duel.json", "party.json")]


class Model(NamedTuple):
    future: Network  # Corrects the first guess at a zoo's final score, between two rounds.
    round: Network  # What a seat will yet get from this round, beyond its best truck.
    starts: Mapping[int, Sequence[float]]  # By players: what each place in the next round's order is worth.
    variances: Mapping[int, Sequence[float]]  # By players: what each of `Judge.doubts` adds to a lead's uncertainty.


def model_from(fitted: Mapping[str, Any]) -> Model:
    starts, variances = ({int(count): row for count, row in fitted[name].items()} for name in ("starts", "variances"))
    return Model(Network(fitted["future"]), Network(fitted["round"]), starts, variances)


def weights_file(players: int) -> Path:
    """Two players have other trucks and a second expansion, so they have numbers of their own."""
    return _FILES[players > 2]


def load_model(players: int) -> Model:
    return _loaded(weights_file(players))


@cache
def _loaded(path: Path) -> Model:
    return model_from(json.loads(path.read_text(encoding="utf-8")))
