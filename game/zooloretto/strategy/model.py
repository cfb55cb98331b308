"""The fitted numbers. scripts/tune_zooloretto.py writes them."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.zooloretto.strategy.network import Network

WEIGHTS_FOLDER = Path(__file__).with_name("weights")


class Model(NamedTuple):
    future: Network  # Corrects the first guess at a zoo's final score, between two rounds.
    round: Network  # What a seat will yet get from this round, beyond its best truck.
    variances: Mapping[int, Sequence[float]]  # By players: what each of `Judge.doubts` adds to a lead's uncertainty.


def model_from(fitted: Mapping[str, Any]) -> Model:
    variances = {int(players): row for players, row in fitted["variances"].items()}
    return Model(Network(fitted["future"]), Network(fitted["round"]), variances)


def weights_file(players: int) -> Path:
    """Two players have other trucks and a second expansion, so they have numbers of their own."""
    return WEIGHTS_FOLDER / ("duel.json" if players == 2 else "party.json")


def load_model(players: int) -> Model:
    return model_from(json.loads(weights_file(players).read_text(encoding="utf-8")))
