"""What the network is told. Each input is a whole number, read along a line that bends at its knots."""

from itertools import pairwise
from typing import Final

from game.jungle_rumble.pieces import MEAL
from game.jungle_rumble.strategy.sketch import LEADING, TAKEN, Home, Position, Stock

Knots = tuple[int, ...]
Turn = tuple[int, int, int, int, bool]
_FLAG: Final = (0, 1)

HOME_KNOTS: Final[tuple[Knots, ...]] = (
    (0, 1, 2, 3, 5, 8, 12, 18, 30),
    (0, 1, 2, 3, 4, 6, 10),
    (0, 1, 2, 3, 4, 6),
    (0, 1, 2, 3, 4, 7),
    (0, 1, 2, 4),
    (0, 1, 2, 4),
    (0, 1, 3),
    (2, 3, 4, 5, 7),
    (2, 3, 4, 5, 6, 7, 9),
    (-6, 0, 3, 6, 9, 16),
    (-14, -8, -4, -2, 0, 2, 5, 12),
    (0, 1, 2, 4, 8),
    (0, 1, 2, 4, 6, 10, 16),
    (0, 1, 2, 4, 8),
    (2, 4, 8, 18),
    _FLAG,
)


def home_inputs(home: Home) -> tuple[int, ...]:
    food, gold, awake, asleep, shops, plot, _ = home
    kittens = awake + asleep + sum(shops)
    bill = MEAL * kittens - plot.watered
    dry = plot.fields - plot.watered
    land = dry, plot.seams, plot.shores, plot.fields
    return food, gold, awake, asleep, *shops, awake + asleep, kittens, bill, food - bill, *land, (food + awake) % 2


CARD_KNOTS: Final[tuple[Knots, ...]] = ((TAKEN, 0, 2, 8),) * 5

STOCK_KNOTS: Final[tuple[Knots, ...]] = (
    (0, 1, 2, 3, 5, 8, 14, 24),
    (0, 1, 2, 3, 5, 8, 14, 28),
    (0, 1, 2, 3, 4),
    (0, 2, 9),
    (0, 2, 4, 7, 12, 24),
)


def stock_inputs(stock: Stock) -> tuple[int, ...]:
    return *stock, min(stock[0], stock[1])


TURN_KNOTS: Final[tuple[Knots, ...]] = (*[(0, 1, 2, 3)] * 3, *[_FLAG] * 15)


def turn_of(position: Position) -> Turn:
    return position.first, position.leader, position.mover, position.card, position.round == 1


def turn_inputs(turn: Turn, players: int, seat: int) -> tuple[int, ...]:
    """Where the round stands, as one seat sees it."""
    first, leader, mover, card, opening = turn
    order, place, progress = (seat - first) % players, (seat - leader) % players, (leader - first) % players
    has_led = order < progress or (order == progress and card != LEADING)
    may_follow = card != LEADING and place >= (mover - leader) % players
    rival_may_follow = card != LEADING and (mover != seat or place < players - 1)
    return (
        order,
        place,
        progress,
        opening,
        has_led,
        card == LEADING,
        card == LEADING and seat == leader,
        has_led and order == 0,
        *(may_follow and card == index for index in range(5)),
        *(rival_may_follow and card == index for index in range(5)),
    )


# A seat's points, less those of its best rival.
LEAD_KNOTS: Final[tuple[Knots, ...]] = ((-30, -15, -8, -4, 0, 4, 8, 15, 30),)

# The network's weights come in this order: a row for each stretch between two knots.
GROUPS: Final = {
    "own": HOME_KNOTS,
    "rival": HOME_KNOTS,
    "cards": CARD_KNOTS,
    "stock": STOCK_KNOTS,
    "turn": TURN_KNOTS,
    "lead": LEAD_KNOTS,
}


def stretches(knots: tuple[Knots, ...]) -> list[tuple[int, int, int]]:
    """For each row of weights: the input that it reads, and the values between which that input counts."""
    return [(index, low, high) for index, bends in enumerate(knots) for low, high in pairwise(bends)]
