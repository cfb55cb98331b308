"""The ideas that puzzles teach. Where several fit a puzzle, the first names it."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Final

from game.core.strategy import Theme, first_turns, wins
from game.core.text import tr
from game.jungle_rumble.feeding import feeding_bill
from game.jungle_rumble.moves import Act, Move
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import FOLLOW, PREPARE, State, Village


def _village_after(state: State, moves: Sequence[Move]) -> Village:
    return reduce(RULES.apply, moves, state).villages[state.mover]


def _all_fed(state: State, moves: Sequence[Move]) -> int:
    """Whether a leader who lacks the food for two kittens or more finds it in time."""
    village = state.villages[state.mover]
    lacks_food = state.phase is PREPARE and state.round > 1 and feeding_bill(village).hungry > 1
    return lacks_food and _village_after(state, moves).hunger == village.hunger


def _follows_or_rests(state: State, moves: Sequence[Move]) -> int:
    """The choice between the two is itself the idea, so it shows in whichever is right."""
    return state.phase is FOLLOW


def _fields_watered(state: State, moves: Sequence[Move]) -> int:
    return _village_after(state, moves).land.watered - state.villages[state.mover].land.watered


def _trade(state: State, moves: Sequence[Move]) -> int:
    """Shops opened and goods sold."""
    before, after = state.villages[state.mover].clerks, _village_after(state, moves).clerks
    return sum(1 + clerk.sold for clerk in after) - sum(1 + clerk.sold for clerk in before)


def _food_on_card(state: State, moves: Sequence[Move]) -> int:
    """In pairs, since a single one seldom decides."""
    act = next((move for move in first_turns(RULES, state, moves, 1) if isinstance(move, Act)), None)
    return state.card(act.expert).food // 2 if act and state.expert is None else 0


THEMES: Final = (
    Theme(
        "feed",
        tr("Supper time"),
        tr("Each hungry kitten costs 3 points. Count the food before you spend it."),
        "jungle/hunger",
        _all_fed,
        compared=False,
    ),
    Theme(
        "finish",
        tr("Finish in front"),
        tr("The game ends with the round in which a pile runs out. Be ahead when it does."),
        "jungle/finish",
        partial(wins, RULES),
    ),
    Theme(
        "follow",
        tr("Follow or rest?"),
        tr("Following puts a helper to sleep. Is this work worth more than your own next turn?"),
        "jungle/sleep",
        _follows_or_rests,
        compared=False,
    ),
    Theme(
        "water",
        tr("Water the fields"),
        tr("A field beside a river gives 1 food at every meal."),
        "jungle/field-watered",
        _fields_watered,
    ),
    Theme(
        "cards",
        tr("A free lunch"),
        tr("Food piles up on the cards that nobody takes, and it comes with the card."),
        "jungle/basket",
        _food_on_card,
    ),
    Theme(
        "shops",
        tr("Open for business"),
        tr("Each clerk can sell once a turn: food for 2 points, or gold for 3."),
        "jungle/shop",
        _trade,
    ),
)
