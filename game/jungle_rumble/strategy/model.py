"""The fitted networks, one for each number of players. scripts/tune.py writes them."""

import json
from functools import cache, lru_cache
from pathlib import Path

from game.core.judging.neural_net import Network
from game.jungle_rumble.strategy import features
from game.jungle_rumble.strategy.sketch import ENDED, Position, points

_REMEMBERED = 4096


class Model:
    def __init__(self, network: Network) -> None:
        layer, remembered = network.layer, lru_cache(_REMEMBERED)
        self._outputs = network.outputs
        self._home = lru_cache(4 * _REMEMBERED)(lambda *home: (layer(features.home_parts(*home)), points(home[1])))
        self._cards = remembered(lambda cards: layer(features.card_parts(cards)))
        self._stock = remembered(lambda stock: layer(features.stock_parts(stock)))
        self._turn = remembered(lambda *turn: layer([features.turn_part(*turn)]))

    def points(self, position: Position) -> list[float]:
        """Each seat's expected final score, give or take the same amount for all."""
        homes, cards, stock, round_, first, leader, mover, card = position
        if card == ENDED:
            return [points(home) for home in homes]
        players, last = len(homes), not (stock[0] and stock[1] and stock[2])
        layer = self._turn((leader - first) % players, (mover - leader) % players, card, round_ == 1, last)
        layer += self._cards(cards) + self._stock(stock)
        scores = []
        for seat, home in enumerate(homes):
            added, score = self._home((seat - leader) % players, home)
            layer += added
            scores.append(score)
        more = self._outputs(layer)
        return [score + more[seat - leader] for seat, score in enumerate(scores)]


def weights_file(players: int) -> Path:
    return Path(__file__).with_name("weights") / f"{players}-players.json"


@cache
def load_model(players: int) -> Model:
    return Model(Network(json.loads(weights_file(players).read_text(encoding="utf-8"))["network"]))
