"""Easy, medium and rungs 1 to 9. Each rung knows better than the one below what a zoo is worth, and overlooks less.

A bot that does not think a move through still goes by sound rules of thumb, so it never throws a move away.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final, NamedTuple

from game.core.strategy import Deadline
from game.zooloretto.moves import Move
from game.zooloretto.state import LOAD, PLACE, State, Zoo
from game.zooloretto.strategy import simple
from game.zooloretto.strategy.delivery import Unloader
from game.zooloretto.strategy.judge import judge_of
from game.zooloretto.strategy.search import Search


class Habits(NamedTuple):
    """`insight` is the share of its opinion of a zoo that is the network's. The rest are shares of its decisions."""

    insight: float
    thinks_it_through: float
    overlooks_rivals: float
    overlooks_end: float
    forgets_money: float
    grabs_early: float
    loads_anywhere: float


EASY: Final = Habits(0, 0, 1, 0, 0.6, 0.25, 0.4)
MEDIUM: Final = Habits(0, 0, 0, 0, 0, 0, 0)
HABITS: Final = (
    Habits(0, 0, 1, 0.9, 0.78, 0.38, 0.6),
    Habits(0, 0, 1, 0.6, 0.6, 0.25, 0.4),
    Habits(0, 0, 0.7, 0.4, 0.35, 0.12, 0.15),
    Habits(0, 0, 0.3, 0.2, 0.1, 0.02, 0),
    Habits(0.35, 0, 0.2, 0.1, 0.05, 0, 0),
    Habits(0.7, 0.1, 0.1, 0, 0, 0, 0),
    Habits(1, 0.35, 0, 0, 0, 0, 0),
    Habits(1, 0.7, 0, 0, 0, 0, 0),
    Habits(1, 0.88, 0, 0, 0, 0, 0),
)


def choose(state: State, rng: Random, habits: Habits) -> Move:
    def happens(share: float) -> bool:
        return rng.random() < share if 0 < share < 1 else bool(share)

    if happens(habits.thinks_it_through):
        return Search(judge_of(state), state, Deadline(0)).best_move(look_ahead=False)
    worth_to = _valuation(state, habits.insight, minds_end=not happens(habits.overlooks_end))
    worth = partial(worth_to, state.seat)
    own = Unloader(state.zoos[state.seat], worth)
    if state.phase is PLACE:
        return own.best(state.waiting).moves(state.waiting)[0]
    if state.phase is LOAD:
        loads = simple.shuffled_loads(state, rng)
        if happens(habits.loads_anywhere):
            return loads[0]
        seats = () if happens(habits.overlooks_rivals) else range(state.players)
        in_round = [seat for seat in seats if seat != state.seat and state.truck_of(seat) is None]
        rivals = [Unloader(state.zoos[seat], partial(worth_to, seat)) for seat in in_round]
        return max(loads, key=lambda load: simple.lead_after(state, load, own, rivals))
    if not happens(habits.forgets_money) and (spending := simple.worthwhile_spending(state, worth, own)):
        return spending
    take, gain = simple.best_truck(state, own)
    return take if take and gain > 0 and happens(habits.grabs_early) else simple.take_or_draw(state, own)


def _valuation(state: State, insight: float, minds_end: bool) -> Callable[[int, Zoo], float]:
    rough = simple.rough_worth_in(state) if minds_end else partial(simple.rough_worth, future=1.0)
    if not insight:
        return lambda seat, zoo: rough(zoo)
    judge = judge_of(state)
    going_on = judge.going_on(state) if minds_end else 1.0
    return lambda seat, zoo: (1 - insight) * rough(zoo) + insight * judge.worth(seat, zoo, going_on)
