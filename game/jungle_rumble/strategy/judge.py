"""Rates positions, and lists the choices in them from best to worst."""

from collections.abc import Sequence
from math import exp
from operator import itemgetter
from typing import Final

from game.jungle_rumble.strategy.model import Model
from game.jungle_rumble.strategy.plans import plain_plans, variations
from game.jungle_rumble.strategy.sketch import LEADING, Plan, Position, Shops, answers, lead

# Ratings are expected points, so many to a unit of log-odds.
POINTS_PER_UNIT: Final = 2.5

# How good it is for the mover, where it leads, everybody's ratings there, and a leader's plan or a follower's answer.
Choice = tuple[float, Position, list[float], Plan | int]
_WORTH: Final = itemgetter(0)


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
    def __init__(self, model: Model) -> None:
        self._points = model.points

    def ratings(self, position: Position) -> list[float]:
        return [points / POINTS_PER_UNIT for points in self._points(position)]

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
