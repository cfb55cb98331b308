"""What each rung is fond of. A whole turn is weighed from its first state, so none looks at more than the cards."""

from functools import partial
from typing import Final

from game.core.strategy import Taste
from game.core.text import tr
from game.jungle_rumble.moves import FOLLOW_LEADER, HIRE_HELPER, REST, SELL_FOOD, Act, Move
from game.jungle_rumble.pieces import BEAVER, BUFFALO, RACCOON, TIGER, Expert
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import State


def _sent_to(expert: Expert, state: State, move: Move) -> int:
    if isinstance(move, Act):
        return move.helpers if move.expert is expert else 0
    return move == FOLLOW_LEADER and state.expert is expert


def _is(liked: Move, state: State, move: Move) -> int:
    return move == liked


def _food_on_card(state: State, move: Move) -> int:
    return state.card(move.expert).food if isinstance(move, Act) else 0


def _ends_it_ahead(state: State, move: Move) -> int:
    after = RULES.apply(state, move)
    return after.supply.exhausted and not state.supply.exhausted and state.mover in RULES.winners(after)


TASTES: Final = (
    Taste(tr("Keeps asking the tiger for food"), partial(_sent_to, TIGER), 0.8),
    Taste(tr("Follows you wherever you go"), partial(_is, FOLLOW_LEADER), 1.5),
    Taste(tr("Loves digging rivers"), partial(_sent_to, BEAVER), 1.2),
    Taste(tr("Cannot get enough gold"), partial(_sent_to, RACCOON), 1.0),
    Taste(tr("Lays field after field"), partial(_sent_to, BUFFALO), 1.0),
    Taste(tr("Would rather rest than follow"), partial(_is, REST), 0.8),
    Taste(tr("Hires a crowd of helpers"), partial(_is, HIRE_HELPER), 1.5),
    Taste(tr("Snaps up cards with food on them"), _food_on_card, 0.5),
    Taste(tr("Sells all the food it can"), partial(_is, SELL_FOOD), 1.0),
    Taste(tr("Ends the game once it is ahead"), _ends_it_ahead, 0),
)
