"""The easy and medium bots: each move is tried, and the player's own village valued by rules of thumb."""

from math import sqrt
from random import Random
from typing import Final, NamedTuple

from game.jungle_rumble.feeding import meal, next_feeding
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import HIRE_CLERK, HIRE_HELPER, Move
from game.jungle_rumble.pieces import BEAVER, BUFFALO, HUNGER_POINTS, MEAL, MONKEY
from game.jungle_rumble.state import WORK, State
from game.jungle_rumble.strategy.layout import BOTH, aim_for, plot_of
from game.jungle_rumble.strategy.sketch import Home, Position, home_of, points
from game.jungle_rumble.transitions import apply


class Habits(NamedTuple):
    whim: float  # In points: by how much it misjudges a turn.
    foresight: float  # In rounds.
    forgets_feeding: float
    untidy: float  # How often it lays a piece wherever it likes.


EASY: Final = Habits(whim=1.0, foresight=3, forgets_feeding=0.25, untidy=0.35)
MEDIUM: Final = Habits(whim=0.15, foresight=8, forgets_feeding=0, untidy=0)

# Rules of thumb, in points. First what a thing is worth beyond its score, then what it brings in each round to come.
_FOOD: Final = 0.3
_AWAKE: Final = 0.4
_GOLD: Final = 0.3
_SEAM: Final = 1.0
_DRY_FIELD: Final = 0.45
_FOOD_SAVED: Final = 0.7
_HELPER: Final = 0.3
_FOOD_SHOP: Final = 1.3
_GOLD_SHOP: Final = 1.5
# Bots expect a game to last so long, and cash in as that time nears.
_USUAL_ROUNDS: Final = 13
# From this round on, using up the scarcer of fields and rivers is worth more and more.
_RESTLESS_FROM: Final = 11
_IMPATIENCE: Final = 0.25


def choose(state: State, rng: Random, habits: Habits) -> Move:
    moves = legal_moves(state)
    if state.phase is WORK and state.expert is not MONKEY:
        return rng.choice(moves) if rng.random() < habits.untidy else tidy_placement(state, plain=True)
    minds_food = rng.random() >= habits.forgets_feeding
    rounds = min(habits.foresight, rounds_left(state))
    impatience = _IMPATIENCE * max(0, state.round - _RESTLESS_FROM) if rounds else 0

    def appeal(move: Move) -> float:
        outcomes = settled(apply(state, move), plain=True)
        worth = max(_worth(after, state.mover, rounds, minds_food) for after in outcomes)
        return worth - impatience * _pieces_left(outcomes[0]) + rng.gauss(0, habits.whim)

    return max(moves, key=appeal)


def tidy_placement(state: State, plain: bool = False) -> Move:
    """A `plain` one takes no account of how long the game has to go."""
    aim = BOTH if plain else aim_for(*state.supply[:3])
    return plot_of(state.villages[state.mover].land).grown(state.expert is BEAVER, aim)[0]


def settled(state: State, plain: bool = False) -> list[State]:
    """What comes of the work that is owed: pieces on their best spots, and each number of clerks among the hired."""
    while state.phase is WORK and state.expert in (BUFFALO, BEAVER):
        move = tidy_placement(state, plain)
        state = apply(state, move)
    if state.phase is not WORK:
        return [state]
    with_clerk = settled(apply(state, HIRE_CLERK)) if state.supply.signs else []
    while state.phase is WORK:
        state = apply(state, HIRE_HELPER)
    return [state, *with_clerk]


def _pieces_left(state: State) -> int:
    return min(state.supply.fields, state.supply.rivers)


def rounds_left(state: State) -> float:
    """A guess at how many more rounds will follow this one."""
    if state.supply.exhausted:
        return 0
    pieces_a_round = 1.6 * sqrt(len(state.villages))
    return max(1, min(_pieces_left(state) / pieces_a_round, _USUAL_ROUNDS - state.round))


def _worth(state: State, seat: int, rounds: float, minds_food: bool) -> float:
    village, home = state.villages[seat], home_of(state.villages[seat])
    worth, paid, hungry = _points(home), 0, 0
    if minds_food and next_feeding(state, seat) == state.round:
        paid, hungry = meal(village.kittens, home.food, home.plot.watered)
    # A follower still has a turn in which to find food.
    worth += HUNGER_POINTS * hungry * (1 if seat == state.leader else 0.5) - paid / 2
    return worth + _to_come(home._replace(food=home.food - paid), state.supply.rivers, rounds)


def home_worth(position: Position, seat: int, rounds: float) -> float:
    """The same rules of thumb, for a village at the end of a whole turn."""
    home, (fields, rivers, _, _) = position.homes[seat], position.stock
    impatience = _IMPATIENCE * max(0, position.round - _RESTLESS_FROM) if rounds else 0
    return _points(home) + _to_come(home, rivers, rounds) - impatience * min(fields, rivers)


def _points(home: Home) -> float:
    return points(home) + (home.food + home.awake) % 2 / 2


def _to_come(home: Home, rivers: int, rounds: float) -> float:
    """What a village's pieces should add to its points in so many more rounds."""
    food, gold, awake, asleep, (food_shops, gold_shops, new_shops), plot, _ = home
    income = _FOOD_SAVED * (plot.watered - MEAL * (awake + asleep + sum(home.shops))) + _HELPER * min(awake + asleep, 5)
    income += _FOOD_SHOP * food_shops + _GOLD_SHOP * (gold_shops + new_shops)
    stores = _FOOD * min(food, 10) + _AWAKE * awake + _GOLD * min(gold, 4)
    land = _SEAM * min(plot.seams, rivers, 2 * rounds)
    land += _DRY_FIELD * min(rounds, 4) * min(plot.fields - plot.watered, 2)
    return rounds and rounds * income + stores + land
