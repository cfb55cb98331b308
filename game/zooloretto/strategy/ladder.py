"""Easy, medium and rungs 1 to 9. Each rung knows better than the one below what a zoo is worth, and overlooks less.

A bot that does not think a move through still goes by sound rules of thumb, so it never throws a move away.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final, NamedTuple

from game.core.strategy import Deadline, Taste
from game.zooloretto.legal import legal_moves, money_moves
from game.zooloretto.moves import DRAW, EXPAND, Move, Relocate, Take
from game.zooloretto.pieces import END_STACK, SPECIES_OF
from game.zooloretto.state import LOAD, PLACE, State, Zoo
from game.zooloretto.strategy import simple
from game.zooloretto.strategy.delivery import Unloader
from game.zooloretto.strategy.judge import judge_of
from game.zooloretto.strategy.search import Search


class Habits(NamedTuple):
    """`insight` is the share of its opinion of a zoo that is the network's. Most others are shares of its decisions."""

    insight: float
    thinks_it_through: float
    overlooks_rivals: float
    overlooks_end: float
    forgets_money: float
    loads_anywhere: float
    whim: float = 0  # In points: by how much it misjudges a truck.
    greed: float = 0  # In points: how much it overrates a truck with several tiles.
    draws_on: float = 0  # It draws rather than take a lone tile. If it ever does, it always does while there is room.
    grabs_early: float = 0
    makes_room: bool = True  # Even when it forgets its coins, it pays to get an animal out of the barn.


_FADE_TILES: Final = 20  # Hopes fade over about so many before the end stack.
EASY: Final = Habits(0, 0, 1, 0, 0.6, 0.4, grabs_early=0.25, makes_room=False)
MEDIUM: Final = Habits(0, 0, 0, 0, 0, 0)
HABITS: Final = (
    Habits(0, 0, 1, 0.9, 0.9, 1, whim=3.5, greed=2, draws_on=0.5, grabs_early=1),
    Habits(0, 0, 1, 0.6, 0.68, 0.7, whim=1.5, greed=1, draws_on=0.35, grabs_early=0.65),
    Habits(0, 0, 0.7, 0.4, 0.5, 0.4, draws_on=0.1, grabs_early=0.2),
    Habits(0, 0, 0.1, 0.1, 0.05, 0, draws_on=0.3),
    Habits(0.45, 0, 0.15, 0.1, 0.05, 0, draws_on=0.1),
    Habits(0.7, 0.2, 0.1, 0, 0, 0),
    Habits(1, 0.5, 0, 0, 0, 0),
    Habits(1, 0.79, 0, 0, 0, 0),
    Habits(1, 0.93, 0, 0, 0, 0),
)


def choose(state: State, rng: Random, habits: Habits, taste: Taste | None = None) -> Move:
    def happens(share: float) -> bool:
        return rng.random() < share if 0 < share < 1 else bool(share)

    def lure(move: Move) -> float:
        # In the last round coins are worth nothing, and a taste for spending them would only hold up the end.
        liking = taste.lure(state, move) if taste and not state.last_round else 0
        if habits.greed and isinstance(move, Take):
            liking += habits.greed * (len(state.trucks[move.truck].tiles) > 1) + rng.gauss(0, habits.whim)
        return liking

    if happens(habits.thinks_it_through):
        return Search(judge_of(state), state, Deadline(0)).best_move(lure)
    worth_to = _valuation(state, habits.insight, minds_end=not happens(habits.overlooks_end))
    worth = partial(worth_to, state.seat)
    own = Unloader(state.zoos[state.seat], worth)
    if state.phase is PLACE:
        return own.best(state.waiting).moves(state.waiting)[0]
    if state.phase is LOAD:
        # In a random order, which settles ties.
        loads = sorted(legal_moves(state), key=lambda _: rng.random())
        if happens(habits.loads_anywhere):
            return loads[0]
        seats = () if happens(habits.overlooks_rivals) else range(state.players)
        in_round = [seat for seat in seats if seat != state.seat and state.truck_of(seat) is None]
        rivals = [Unloader(state.zoos[seat], partial(worth_to, seat)) for seat in in_round]
        return max(loads, key=lambda load: simple.lead_after(state, load, own, rivals))
    spendings = money_moves(state)
    if happens(habits.forgets_money):
        spendings = [move for move in spendings if habits.makes_room and _makes_room(state, move)]
    if spending := simple.worthwhile_spending(state, spendings, worth, own, lure):
        return spending
    gains = simple.truck_gains(state, own, lure)
    best = max((index for index in gains if state.trucks[index].tiles), key=gains.__getitem__, default=None)
    if best is None:
        return DRAW
    size, tiles, _ = state.trucks[best]
    if habits.draws_on and len(tiles) == 1 and (size > 1 or happens(habits.draws_on)) and DRAW in legal_moves(state):
        return DRAW
    if gains[best] > 0 and happens(habits.grabs_early):
        return Take(best)
    return simple.take_or_draw(state, gains, best)


def _makes_room(state: State, move: Move) -> bool:
    """Whether it is what anybody would think of who sees an animal in the barn."""
    in_barn = any(tile in SPECIES_OF for tile in state.zoos[state.seat].barn)
    return in_barn and (move == EXPAND or (isinstance(move, Relocate) and move.tile in SPECIES_OF))


def _valuation(state: State, insight: float, minds_end: bool) -> Callable[[int, Zoo], float]:
    future = 0.0 if state.last_round else min(1.0, 0.3 + (state.tiles_left - END_STACK) / _FADE_TILES)
    rough = partial(simple.rough_worth, future=future if minds_end else 1.0)
    if not insight:
        return lambda seat, zoo: rough(zoo)
    judge = judge_of(state)
    going_on = judge.going_on(state) if minds_end else 1.0
    return lambda seat, zoo: (1 - insight) * rough(zoo) + insight * judge.worth(seat, zoo, going_on)
