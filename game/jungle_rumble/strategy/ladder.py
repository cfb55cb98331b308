"""Rungs 1 to 9. Each weighs whole turns, partly by rules of thumb about its own village and partly as `hard` does.

The rules of thumb know nothing of rivals. Low rungs also look only a little way ahead, forget the feeding, and do not
notice that the game is about to end.
"""

from math import log
from random import Random
from typing import Final, NamedTuple

from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import Move
from game.jungle_rumble.pieces import FOOD, GOLD, MONKEY, SALE_POINTS
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import PREPARE, WORK, State
from game.jungle_rumble.strategy import lookahead
from game.jungle_rumble.strategy.judge import POINTS_PER_UNIT, Judge, odds_of
from game.jungle_rumble.strategy.layout import promise
from game.jungle_rumble.strategy.lookahead import Habits
from game.jungle_rumble.strategy.plans import steps
from game.jungle_rumble.strategy.sketch import Plan, Position, shops_of, sketch

HABITS: Final = (
    Habits(0, 2.0, 1, 0.6, 1, 0.8),
    Habits(0, 1.6, 2, 0.4, 0.85, 0.55),
    Habits(0, 1.0, 3, 0.2, 0.6, 0.3),
    Habits(0.05, 0.7, 5, 0.1, 0.4, 0.15),
    Habits(0.15, 0.63, 7, 0.07, 0.3, 0.08),
    Habits(0.26, 0.57, 8, 0.03, 0.2, 0.03),
    Habits(0.37, 0.52, 8, 0, 0.12, 0),
    Habits(0.52, 0.45, 8, 0, 0.05, 0),
    Habits(0.7, 0.35, 8, 0, 0, 0),
)
_SPOTS_GLANCED_AT: Final = 2
_ROUNDS_ASSUMED: Final = 2


class _Option(NamedTuple):
    move: Move
    after: Position
    odds: float
    hunger_points: int


def choose(state: State, judge: Judge, rng: Random, habits: Habits) -> Move:
    if state.phase is WORK and state.expert is not MONKEY:
        return _hasty_placement(state, rng) if rng.random() < habits.untidy else lookahead.tidy_placement(state)
    minds_food = rng.random() >= habits.forgets_feeding
    rounds = lookahead.rounds_left(state)
    rounds = min(habits.foresight, max(rounds, _ROUNDS_ASSUMED) if rng.random() < habits.overlooks_end else rounds)

    def appeal(option: _Option) -> float:
        rough = lookahead.home_worth(option.after, state.mover, rounds)
        worth = rough + habits.insight * (POINTS_PER_UNIT * log(option.odds) - rough)
        return worth - (0 if minds_food else option.hunger_points) + rng.gauss(0, habits.whim)

    return max(_options(state, judge, varied=round(2 * habits.insight)), key=appeal).move


def _hasty_placement(state: State, rng: Random) -> Move:
    glanced = rng.choices(legal_moves(state), k=_SPOTS_GLANCED_AT)
    return max(glanced, key=lambda move: promise(RULES.apply(state, move).villages[state.mover].land))


def _options(state: State, judge: Judge, varied: int) -> list[_Option]:
    seat = state.mover
    if state.phase is not PREPARE:
        ways = [
            (move, sketch(end)) for move in legal_moves(state) for end in lookahead.settled(RULES.apply(state, move))
        ]
        return [_Option(move, after, odds_of(judge.ratings(after), seat), 0) for move, after in ways]
    position, options = sketch(state), []
    for odds, after, _, plan in judge.choices(position, varied, shops_of(state.villages[seat], only_free=True)):
        assert isinstance(plan, Plan)
        sales = SALE_POINTS[FOOD] * plan.food_sold + SALE_POINTS[GOLD] * plan.gold_sold
        options.append(
            _Option(steps(plan)[0], after, odds, after.homes[seat].banked - position.homes[seat].banked - sales)
        )
    return options
