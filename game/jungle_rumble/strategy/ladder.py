"""Rungs 1 to 9. Each weighs whole turns, partly by rules of thumb about its own village and partly as `hard` does.

The rules of thumb know nothing of rivals. Low rungs also look only a little way ahead, overlook cards, and
do not notice that the game is about to end. Every rung minds its kittens' next meal.
"""

from math import log
from random import Random
from typing import Final, NamedTuple

from game.jungle_rumble.feeding import feeding_bill
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import HIRE_HELPER, REST, Act, Move
from game.jungle_rumble.pieces import EXPERTS, FOOD, GOLD, HUNGER_POINTS, MEAL, MONKEY, SALE_POINTS, TIGER
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import FOLLOW, PREPARE, WORK, State
from game.jungle_rumble.strategy import lookahead
from game.jungle_rumble.strategy.judge import POINTS_PER_UNIT, Judge, is_last_round, odds_of
from game.jungle_rumble.strategy.layout import promise
from game.jungle_rumble.strategy.pace import is_lost
from game.jungle_rumble.strategy.plans import steps
from game.jungle_rumble.strategy.sketch import Plan, Position, Shops, shops_of, sketch
from game.jungle_rumble.strategy.tastes import TASTES


class Habits(NamedTuple):
    insight: float  # The share of its opinion that is the network's.
    whim: float  # In points: by how much it misjudges a turn.
    foresight: float  # In rounds.
    overlooks_cards: float  # How often it does not think of a card.
    overlooks_end: float
    untidy: float  # How often it lays a piece on one of the first spots that it sees.


HABITS: Final = (
    Habits(0, 2.5, 1, 0.6, 1, 0.9),
    Habits(0, 1.6, 2, 0.2, 0.85, 0.6),
    Habits(0, 1.0, 3, 0.15, 0.6, 0.3),
    Habits(0.04, 0.8, 5, 0, 0.4, 0.15),
    Habits(0.19, 0.63, 7, 0, 0.3, 0.08),
    Habits(0.3, 0.57, 8, 0, 0.2, 0.03),
    Habits(0.42, 0.52, 8, 0, 0.12, 0),
    Habits(0.55, 0.45, 8, 0, 0.05, 0),
    Habits(0.68, 0.35, 8, 0, 0, 0),
)
_SPOTS_GLANCED_AT: Final = 2
_ROUNDS_ASSUMED: Final = 2
_LONG_GAME: Final = 13  # rounds
_EASY_BILL: Final = 4  # The food that a village can find in every round.
# In points: for a hungry kitten beyond its marker, for each food that the next meal lacks, and for each piece that a
# long game still has to go. A lost game counts double.
_PITY: Final = 6.0
_WORRY: Final = 1.5
_HURRY: Final = 1.5
_RISKED: Final = 5.0  # The most trouble, in those points, that a beginner walks into, until a kitten has gone hungry.


class _Option(NamedTuple):
    moves: list[Move]
    after: Position
    odds: float
    hungry: int


def choose(state: State, judge: Judge, rng: Random, rung: int) -> Move:
    habits, taste = HABITS[rung - 1], TASTES[rung - 1]
    if state.phase is WORK and state.expert is not MONKEY:
        return _hasty_placement(state, rng) if rng.random() < habits.untidy else lookahead.tidy_placement(state)
    rounds = lookahead.rounds_left(state)
    rounds = min(habits.foresight, max(rounds, _ROUNDS_ASSUMED) if rng.random() < habits.overlooks_end else rounds)
    # Whoever overlooks whole cards needs simple rules for staying out of trouble, and for getting on with the game.
    is_beginner = habits.overlooks_cards > 0
    hurry = 2 * _HURRY if is_lost(state, judge) else _HURRY if is_beginner and state.round > _LONG_GAME else 0

    def trouble(option: _Option) -> float:
        return _PITY * option.hungry + (_WORRY * _food_lacking(option.after, state.mover) if is_beginner else 0)

    def appeal(option: _Option) -> float:
        rough = lookahead.home_worth(option.after, state.mover, rounds)
        worth = rough + habits.insight * (POINTS_PER_UNIT * log(option.odds) - rough)
        worth -= trouble(option) + hurry * min(option.after.stock[:2])
        return worth + sum(taste.lure(state, move) for move in option.moves) + rng.gauss(0, habits.whim)

    village = state.villages[state.mover]
    bill = feeding_bill(village)
    if is_beginner and state.phase is FOLLOW and village.hunger and bill.hungry and state.expert is not TIGER:
        return REST
    shops = shops_of(village, only_free=True)
    if is_beginner and village.food <= bill.to_pay:
        shops = 0, shops[1], 0  # It does not sell its kittens' supper.
    options = _options(state, judge, shops, varied=round(2 * habits.insight))
    if is_beginner:
        fewest = min(option.hungry for option in options)
        options = [option for option in options if option.hungry == fewest]
        bearable = min(map(trouble, options)) + (0 if village.hunger else _RISKED)
        options = [option for option in options if trouble(option) <= bearable]
        options = options if hurry else _noticed(state, options, habits.overlooks_cards)
    return max(options, key=appeal).moves[0]


def _food_lacking(position: Position, seat: int) -> int:
    """For the next meal, and for the two after it."""
    if is_last_round(position):
        return 0
    food, _, awake, asleep, shops, plot, _ = position.homes[seat]
    bill = MEAL * (awake + asleep + sum(shops)) - plot.watered
    return max(0, bill - food) + 2 * max(0, bill - _EASY_BILL)


def _noticed(state: State, options: list[_Option], share: float) -> list[_Option]:
    # The same cards slip its mind for the whole turn, or it would wake helpers for a card and then forget why.
    rng = Random(f"{state.round} {state.supply} {[card.food for card in state.cards]}")
    unseen = {expert for expert in EXPERTS if rng.random() < share}
    seen = [each for each in options if not any(isinstance(move, Act) and move.expert in unseen for move in each.moves)]
    return seen or options


def _hasty_placement(state: State, rng: Random) -> Move:
    glanced = rng.choices(legal_moves(state), k=_SPOTS_GLANCED_AT)
    return max(glanced, key=lambda move: promise(RULES.apply(state, move).villages[state.mover].land))


def _options(state: State, judge: Judge, shops: Shops, varied: int) -> list[_Option]:
    seat = state.mover
    if state.phase is not PREPARE:
        ways = [
            (move, sketch(end)) for move in legal_moves(state) for end in lookahead.settled(RULES.apply(state, move))
        ]
        return [_Option([move], after, odds_of(judge.ratings(after), seat), 0) for move, after in ways]
    position, options = sketch(state), []
    for odds, after, _, plan in judge.choices(position, varied, shops):
        assert isinstance(plan, Plan)
        sales = SALE_POINTS[FOOD] * plan.food_sold + SALE_POINTS[GOLD] * plan.gold_sold
        hungry = (after.homes[seat].banked - position.homes[seat].banked - sales) // HUNGER_POINTS
        hired = [HIRE_HELPER] * (plan.sent - plan.clerks) if EXPERTS[plan.card] is MONKEY else []
        options.append(_Option([*steps(plan), *hired], after, odds, hungry))
    return options
