"""Keeps bots from putting off the end, which the rules would allow for ever.

In a late round, the start player sends every awake helper to the buffalo, the others follow, and nobody follows
anything else. So the start player rests after leading, and follows in the next round: from the second late round on,
two fields go in each, however poor the villages are.
"""

from typing import Final

from game.jungle_rumble.legal import most_helpers
from game.jungle_rumble.moves import FOLLOW_LEADER, REST, Act, Move, Sell, Wake
from game.jungle_rumble.pieces import BUFFALO
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import FOLLOW, PREPARE, State
from game.jungle_rumble.strategy.advice import outlook
from game.jungle_rumble.strategy.judge import Judge
from game.jungle_rumble.strategy.lookahead import settled

LATEST_ROUND: Final = 25
_FIELDS_A_ROUND: Final = 2
_LOST_FROM_ROUND: Final = 11
_HOPELESS: Final = -3.5  # In log-odds: about one chance in thirty.


def is_lost(state: State, judge: Judge) -> bool:
    """Whether the mover is so far behind, so late, that it should help to end the game. Waiting would only bore."""
    if state.round < _LOST_FROM_ROUND or state.supply.exhausted or state.mover in RULES.winners(state):
        return False
    return outlook(state, judge).worth < _HOPELESS


def is_late(state: State) -> bool:
    """Whether the game is only sure to end in time if everybody makes for the fields now."""
    rounds_to_spare = LATEST_ROUND - 1 - state.round
    return not state.supply.exhausted and state.supply.fields > _FIELDS_A_ROUND * rounds_to_spare


def paced(state: State, wish: Move) -> Move:
    """The move that a bot wishes for, unless it holds up a late game."""
    if not is_late(state) or isinstance(wish, Wake | Sell) or settled(RULES.apply(state, wish))[0].supply.exhausted:
        return wish
    village = state.villages[state.mover]
    if state.phase is FOLLOW:
        return FOLLOW_LEADER if state.expert is BUFFALO and village.awake else REST
    if state.phase is PREPARE and state.card(BUFFALO).taken_by is None:
        return Act(BUFFALO, most_helpers(village, state.supply, BUFFALO))
    return wish
