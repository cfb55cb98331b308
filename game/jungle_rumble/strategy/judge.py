"""Rates positions, and lists the choices in them from best to worst."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp
from operator import itemgetter
from pathlib import Path
from typing import Final

from game.core.judging.neural_net import Network
from game.jungle_rumble.state import State
from game.jungle_rumble.strategy import features
from game.jungle_rumble.strategy.plans import plain_plans, variations
from game.jungle_rumble.strategy.sketch import ENDED, LEADING, Plan, Position, Shops, answers, lead, points

# Ratings are expected points, so many to a unit of log-odds.
POINTS_PER_UNIT: Final = 2.5

# How good it is for the mover, where it leads, everybody's ratings there, and a leader's plan or a follower's answer.
Choice = tuple[float, Position, list[float], Plan | int]
_WORTH: Final = itemgetter(0)
_REMEMBERED: Final = 4096


def is_last_round(position: Position) -> bool:
    fields, rivers, kittens, _ = position.stock
    return not (fields and rivers and kittens)


def odds_of(ratings: Sequence[float], seat: int) -> float:
    """The seat's odds of winning. Unlike a chance, they still tell good from better when a win is all but certain."""
    own, against = ratings[seat], 0.0
    for rival, rating in enumerate(ratings):
        if rival != seat:
            gap = rating - own
            against += exp(gap if -200 < gap < 200 else 200 if gap > 0 else -200)
    return 1 / against


class Judge:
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

    def ratings(self, position: Position) -> list[float]:
        return [each / POINTS_PER_UNIT for each in self.points(position)]

    def choices(self, position: Position, varied: int = 2, free: Shops | None = None) -> list[Choice]:
        """Best first. So many of a leader's best plans are `varied`, for as long as that improves them."""
        if position.card != LEADING:
            found = [self.choice(after, position.mover, index) for index, after in enumerate(answers(position))]
            found.sort(key=_WORTH, reverse=True)
            return found
        seat = position.mover
        free = free or position.homes[seat].shops
        plans = plain_plans(position, free)
        found = [self.choice(lead(position, plan, free), seat, plan) for plan in plans]
        found.sort(key=_WORTH, reverse=True)
        seen = set(plans)
        for best in found[:varied]:
            while True:
                start = best
                assert isinstance(start[3], Plan)
                for plan in variations(position, start[3], free):
                    if plan not in seen:
                        seen.add(plan)
                        found.append(choice := self.choice(lead(position, plan, free), seat, plan))
                        if choice[0] > best[0]:
                            best = choice
                if best is start:
                    break
        found.sort(key=_WORTH, reverse=True)
        return found

    def choice(self, after: Position, seat: int, how: Plan | int) -> Choice:
        ratings = self.ratings(after)
        return odds_of(ratings, seat), after, ratings, how


def judge_of(state: State) -> Judge:
    return _loaded(len(state.villages))


def weights_file(players: int) -> Path:
    """scripts/tune.py writes it."""
    return Path(__file__).with_name("weights") / f"{players}-players.json"


@cache
def _loaded(players: int) -> Judge:
    return Judge(Network(json.loads(weights_file(players).read_text(encoding="utf-8"))["network"]))
