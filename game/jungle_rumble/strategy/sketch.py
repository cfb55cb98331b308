"""The game as a search sees it: a whole turn is one step, and a land grows only on its best spots.

The leader feeds as they act, since no follower can change the bill. Tests hold the sketch to the rules.
"""

from typing import Final, NamedTuple

from game.jungle_rumble import pieces
from game.jungle_rumble.feeding import meal
from game.jungle_rumble.grid import build
from game.jungle_rumble.pieces import EXPERTS, FAMILY_SIZE, FOOD, GOLD, HUNGER_POINTS, KITTEN_POINTS, TIGER_FOOD
from game.jungle_rumble.state import FOLLOW, OVER, PREPARE, State, Village
from game.jungle_rumble.strategy.layout import Plot, aim_for, plot_of

TIGER, BUFFALO, BEAVER, RACCOON, MONKEY = range(len(EXPERTS))
# What `Position.card` holds when no card is being followed, and `Position.cards` for a card that is gone.
LEADING: Final = -1
ENDED: Final = -2
TAKEN: Final = -1
_FOOD_SALE: Final = pieces.SALE_POINTS[FOOD]
_GOLD_SALE: Final = pieces.SALE_POINTS[GOLD]

Stock = tuple[int, int, int, int]
Shops = tuple[int, int, int]


class Home(NamedTuple):
    """`shops` counts the clerks for food, for gold and not yet fixed. `banked` is the points of sales and hunger."""

    food: int
    gold: int
    awake: int
    asleep: int
    shops: Shops
    plot: Plot
    banked: int


class Position(NamedTuple):
    """`cards` holds the food on each, and `stock` is the supply."""

    homes: tuple[Home, ...]
    cards: tuple[int, ...]
    stock: Stock
    round: int
    first: int
    leader: int
    mover: int
    card: int


class Plan(NamedTuple):
    """A leader's whole turn. Of the kittens that the monkey brings, so many are `clerks`."""

    card: int
    sent: int
    clerks: int
    woken: int
    food_sold: int
    gold_sold: int


def points(home: Home) -> int:
    food, gold, awake, asleep, shops, plot, banked = home
    return KITTEN_POINTS * (awake + asleep + sum(shops)) + banked + plot.points + (food + awake) // 2 + gold


def shops_of(village: Village, only_free: bool = False) -> Shops:
    goods = [clerk.good for clerk in village.clerks if clerk.free or not only_free]
    return goods.count(FOOD), goods.count(GOLD), goods.count(None)


def sketch(state: State) -> Position:
    """Of a state in which nothing is owed."""
    homes = [home_of(village) for village in state.villages]
    if state.phase is FOLLOW and state.round > 1:
        homes[state.leader] = _fed(homes[state.leader])
    card = LEADING if state.phase is PREPARE else ENDED if state.phase is OVER else EXPERTS.index(state.expert)
    cards = tuple(card.food if card.taken_by is None else TAKEN for card in state.cards)
    return Position(tuple(homes), cards, state.supply, state.round, state.start_player, state.leader, state.mover, card)


def home_of(village: Village) -> Home:
    banked = _FOOD_SALE * village.sold(FOOD) + _GOLD_SALE * village.sold(GOLD) + HUNGER_POINTS * village.hunger
    plot = plot_of(village.land)
    return Home(village.food, village.gold, village.awake, village.asleep, shops_of(village), plot, banked)


def room(home: Home, stock: Stock, card: int) -> int:
    """The most helpers for whom a card has work."""
    if card == BUFFALO:
        return stock[0]
    if card == BEAVER:
        return min(stock[1], home.plot.free_sides)
    if card == MONKEY:
        return home.gold and min(home.gold, max(0, FAMILY_SIZE - home.awake - home.asleep - sum(home.shops)) + stock[2])
    return pieces.MOST_HELPERS_SENT


def lead(position: Position, plan: Plan, free: Shops) -> Position:
    """`free` counts the leader's clerks that have yet to sell."""
    card, sent, clerks, woken, food_sold, gold_sold = plan
    food, gold, awake, asleep, shops, plot, banked = position.homes[position.mover]
    if free[2] and (food_sold > free[0] or gold_sold > free[1]):
        to_food, to_gold = max(0, food_sold - free[0]), max(0, gold_sold - free[1])
        shops = shops[0] + to_food, shops[1] + to_gold, shops[2] - to_food - to_gold
    cards = list(position.cards)
    food += cards[card] - woken - food_sold
    cards[card] = TAKEN
    banked += _FOOD_SALE * food_sold + _GOLD_SALE * gold_sold
    ready = food, gold - gold_sold, awake + woken, asleep - woken, shops, plot, banked
    home, stock = _worked(ready, position.stock, card, sent, clerks)
    return _passed_on(position, _fed(home) if position.round > 1 else home, tuple(cards), stock, card)


def answers(position: Position) -> list[Position]:
    """What a follower can bring about: by resting, by following, and by following to hire a clerk."""
    home, cards, card = position.homes[position.mover], position.cards, position.card
    found = [_passed_on(position, _rested(home), cards, position.stock, card)]
    if home.awake and room(home, position.stock, card):
        for clerks in (0, 1) if card == MONKEY and position.stock[3] else (0,):
            after, stock = _worked(home, position.stock, card, 1, clerks)
            found.append(_passed_on(position, after, cards, stock, card))
    return found


def _worked(
    home: tuple[int, int, int, int, Shops, Plot, int], stock: Stock, card: int, sent: int, clerks: int
) -> tuple[Home, Stock]:
    food, gold, awake, asleep, shops, plot, banked = home
    if card == TIGER:
        food += TIGER_FOOD[sent]
    elif card == RACCOON:
        gold += sent
    elif card != MONKEY:
        (fields, rivers, kittens, signs), river = stock, card == BEAVER
        for _ in range(sent):
            plot = plot.grown(river, aim_for(fields, rivers, kittens))[1]
            fields, rivers = fields - (not river), rivers - river
        stock = fields, rivers, kittens, signs
    else:
        shared = max(0, sent - max(0, FAMILY_SIZE - awake - asleep - sum(shops)))
        stock = stock[0], stock[1], stock[2] - shared, stock[3] - clerks
        shops = shops[0], shops[1], shops[2] + clerks
        gold -= sent
        awake += sent - clerks
    return build(Home, (food, gold, awake - sent, asleep + sent, shops, plot, banked)), stock


def _rested(home: Home) -> Home:
    food, gold, awake, asleep, shops, plot, banked = home
    if asleep:
        return build(Home, (food, gold, awake + 1, asleep - 1, shops, plot, banked))
    return build(Home, (food + 1, gold, awake, asleep, shops, plot, banked))


def _fed(home: Home) -> Home:
    food, gold, awake, asleep, shops, plot, banked = home
    paid, hungry = meal(awake + asleep + shops[0] + shops[1] + shops[2], food, plot.watered)
    return build(Home, (food - paid, gold, awake, asleep, shops, plot, banked + HUNGER_POINTS * hungry))


def _passed_on(position: Position, home: Home, cards: tuple[int, ...], stock: Stock, card: int) -> Position:
    before, _, _, round_, first, leader, mover, _ = position
    homes = list(before)
    homes[mover] = home
    players = len(homes)
    mover = (mover + 1) % players
    if mover == leader:
        card = LEADING
        leader = (leader + 1) % players
        if leader == first:
            if not (stock[0] and stock[1] and stock[2]):
                return build(Position, (tuple(homes), cards, stock, round_, first, mover, mover, ENDED))
            round_ += 1
            leader = first = (first + 1) % players
            # A card that was TAKEN comes back with no food.
            cards = tuple([food + 1 for food in cards])
        mover = leader
        homes[leader] = _rested(homes[leader])
    return build(Position, (tuple(homes), cards, stock, round_, first, leader, mover, card))
