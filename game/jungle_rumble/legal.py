"""What may be played."""

from collections.abc import Callable, Sequence
from typing import Final

from game.jungle_rumble.grid import CELLS, picked
from game.jungle_rumble.moves import (
    FOLLOW_LEADER,
    HIRE_CLERK,
    HIRE_HELPER,
    REST,
    SELL_FOOD,
    SELL_GOLD,
    WAKE,
    Act,
    Move,
    PlaceField,
    PlaceRiver,
)
from game.jungle_rumble.pieces import (
    BEAVER,
    BUFFALO,
    EXPERTS,
    FOOD,
    GOLD,
    MONKEY,
    MOST_HELPERS_SENT,
    NORTH,
    TIGER,
    TIGER_FOOD,
    WEST,
    Expert,
)
from game.jungle_rumble.state import FOLLOW, PREPARE, WORK, State, Supply, Village


class _Placements(dict[int, Move]):
    """The move for each bit of a bitboard, made once."""

    def __init__(self, make: Callable[[int, int], Move]) -> None:
        self._make = make

    def __missing__(self, position: int) -> Move:
        move = self[position] = self._make(*CELLS[position])
        return move


_FIELDS: Final = _Placements(PlaceField)
_NORTH_RIVERS: Final = _Placements(lambda x, y: PlaceRiver(x, y, NORTH))
_WEST_RIVERS: Final = _Placements(lambda x, y: PlaceRiver(x, y, WEST))
_ACTS_UP_TO: Final = {
    expert: [tuple(Act(expert, sent + 1) for sent in range(most)) for most in range(MOST_HELPERS_SENT + 1)]
    for expert in EXPERTS
}


def helpers_bring(expert: Expert, helpers: int) -> int:
    """How much food or gold, or how many fields, rivers or kittens."""
    return TIGER_FOOD[helpers] if expert is TIGER else helpers


def most_helpers(village: Village, supply: Supply, expert: Expert | None) -> int:
    """The largest N that a card allows this village, whether or not the card is still to be had."""
    most = village.awake
    if expert is BUFFALO:
        room = supply.fields
    elif expert is BEAVER:
        room = min(supply.rivers, village.land.free_sides)
    elif expert is MONKEY:
        room = village.gold and min(village.gold, village.family_waiting + supply.shared_kittens)
    else:
        room = most
    if room < most:
        most = room
    return most if most < MOST_HELPERS_SENT else MOST_HELPERS_SENT


def acts(state: State) -> list[Move]:
    """The leader's `act` moves."""
    village, supply = state.villages[state.leader], state.supply
    moves: list[Move] = []
    for expert, _, taken_by in state.cards:
        if taken_by is None:
            moves += _ACTS_UP_TO[expert][most_helpers(village, supply, expert)]
    return moves or [Act(card.expert, 0) for card in state.cards if card.taken_by is None]


def legal_moves(state: State) -> Sequence[Move]:
    phase, village = state.phase, state.villages[state.mover]
    if phase is FOLLOW:
        return (FOLLOW_LEADER, REST) if village.awake and most_helpers(village, state.supply, state.expert) else (REST,)
    if phase is PREPARE:
        moves = acts(state)
        if village.asleep and village.food:
            moves.append(WAKE)
        if village.clerks:
            if village.food and village.clerk_for(FOOD) is not None:
                moves.append(SELL_FOOD)
            if village.gold and village.clerk_for(GOLD) is not None:
                moves.append(SELL_GOLD)
        return moves
    if phase is not WORK:
        return ()
    if state.expert is BUFFALO:
        return picked(village.land.open_cells(), _FIELDS)
    if state.expert is BEAVER:
        north, west = village.land.open_edges()
        return picked(north, _NORTH_RIVERS) + picked(west, _WEST_RIVERS)
    return (HIRE_HELPER, HIRE_CLERK) if state.supply.signs else (HIRE_HELPER,)
