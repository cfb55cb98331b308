"""The turns worth a leader's thought: a plain plan for each card and number of helpers, and variations on it."""

from collections.abc import Iterator

from game.jungle_rumble.grid import build
from game.jungle_rumble.moves import SELL_FOOD, SELL_GOLD, WAKE, Act, Move
from game.jungle_rumble.pieces import EXPERTS, MEAL, MOST_HELPERS_SENT, TIGER_FOOD
from game.jungle_rumble.strategy.sketch import MONKEY, TAKEN, TIGER, Plan, Position, Shops, room


def plain_plans(position: Position, free: Shops) -> list[Plan]:
    """Each wakes no more helpers than it sends, and sells whatever it can spare, gold first."""
    home = position.homes[position.mover]
    food, gold, awake, asleep, shops, plot, _ = home
    food_shops, gold_shops, unfixed = free
    ready = min(MOST_HELPERS_SENT, awake + min(asleep, food))
    bill = max(0, MEAL * (awake + asleep + sum(shops)) - plot.watered) if position.round > 1 else 0
    plans = []
    for card, card_food in enumerate(position.cards):
        if card_food == TAKEN:
            continue
        for sent in range(1, min(ready, room(home, position.stock, card)) + 1):
            woken = sent - awake if sent > awake else 0
            hired = sent if card == MONKEY else 0
            food_sold = gold_sold = 0
            if food_shops or gold_shops or unfixed:
                gold_sold = min(gold - hired, gold_shops + unfixed)
                coming = card_food + (TIGER_FOOD[sent] if card == TIGER else 0) - bill - MEAL * hired
                spare = food - woken + min(0, coming)
                food_sold = max(0, min(spare, food_shops + unfixed - max(0, gold_sold - gold_shops)))
            for clerks in range(min(hired, position.stock[3]) + 1):
                plans.append(build(Plan, (card, sent, clerks, woken, food_sold, gold_sold)))
    return plans or [Plan(card, 0, 0, 0, 0, 0) for card, card_food in enumerate(position.cards) if card_food != TAKEN]


def variations(position: Position, plan: Plan, free: Shops) -> Iterator[Plan]:
    """The same act, with one more helper woken or slightly different sales."""
    card, sent, clerks, woken, food_sold, gold_sold = plan
    home = position.homes[position.mover]
    changes = [(woken + 1, food_sold, gold_sold)]
    if free != (0, 0, 0):
        changes += [
            (woken, food_sold + 1, gold_sold),
            (woken, food_sold - 1, gold_sold),
            (woken, food_sold, gold_sold + 1),
            (woken, food_sold, gold_sold - 1),
            (woken, food_sold + 1, gold_sold - 1),
        ]
    gold_to_spare = home.gold - (sent if card == MONKEY else 0)
    for wakes, foods, golds in changes:
        affordable = wakes <= home.asleep and 0 <= foods <= home.food - wakes and 0 <= golds <= gold_to_spare
        if affordable and max(0, foods - free[0]) + max(0, golds - free[1]) <= free[2]:
            yield build(Plan, (card, sent, clerks, wakes, foods, golds))


def steps(plan: Plan) -> list[Move]:
    """The plan's moves, up to its act."""
    preparation = [SELL_GOLD] * plan.gold_sold + [SELL_FOOD] * plan.food_sold
    return [*preparation, *[WAKE] * plan.woken, Act(EXPERTS[plan.card], plan.sent)]
