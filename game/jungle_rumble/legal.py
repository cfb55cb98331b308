"""What may be played."""

from collections.abc import Sequence
from typing import Final

from game.jungle_rumble import moves as m
from game.jungle_rumble import pieces
from game.jungle_rumble.grid import Lister
from game.jungle_rumble.moves import Act, Move, PlaceField, PlaceRiver
from game.jungle_rumble.pieces import BEAVER, BUFFALO, EXPERTS, FOOD, GOLD, NORTH, RACCOON, TIGER, WEST, Expert
from game.jungle_rumble.state import FOLLOW, PREPARE, WORK, Card, State, Supply, Village

_fields_at: Final = Lister[Move](PlaceField).listed
_north_rivers_at: Final = Lister[Move](lambda x, y: PlaceRiver(x, y, NORTH)).listed
_west_rivers_at: Final = Lister[Move](lambda x, y: PlaceRiver(x, y, WEST)).listed
_FOLLOW_OR_REST: Final = (m.FOLLOW_LEADER, m.REST)
_ONLY_REST: Final = (m.REST,)
_INDEX: Final[dict[Expert | None, int]] = {expert: index for index, expert in enumerate(EXPERTS)}
_ACTS_UP_TO: Final = [
    [tuple(Act(expert, sent + 1) for sent in range(most)) for most in range(pieces.MOST_HELPERS_SENT + 1)]
    for expert in EXPERTS
]


def helpers_bring(expert: Expert, helpers: int) -> int:
    """How much food or gold, or how many fields, rivers or kittens."""
    return pieces.TIGER_FOOD[helpers] if expert is TIGER else helpers


def _limits(village: Village, supply: Supply) -> tuple[int, ...]:
    """The largest N of each card, in the order of EXPERTS. Comparisons, because `min` is slow."""
    _, gold, awake, asleep, clerks, land, _, _ = village
    fields, rivers, kittens, _ = supply
    most = awake if awake < pieces.MOST_HELPERS_SENT else pieces.MOST_HELPERS_SENT
    if land.free_sides < rivers:
        rivers = land.free_sides
    if (own_kittens_left := pieces.FAMILY_SIZE - awake - asleep - len(clerks)) > 0:
        kittens += own_kittens_left
    if gold < kittens:
        kittens = gold
    return (
        most,
        fields if fields < most else most,
        rivers if rivers < most else most,
        most,
        kittens if kittens < most else most,
    )


def most_helpers(village: Village, supply: Supply, expert: Expert) -> int:
    """The largest N that a card allows this village, whether or not the card is still to be had."""
    return _limits(village, supply)[_INDEX[expert]]


def _acts(cards: tuple[Card, ...], limits: tuple[int, ...]) -> list[Move]:
    moves: list[Move] = []
    index = 0
    for card in cards:
        if card.taken_by is None:
            moves += _ACTS_UP_TO[index][limits[index]]
        index += 1  # noqa: SIM113
    return moves or [Act(card.expert, 0) for card in cards if card.taken_by is None]


def legal_moves(state: State) -> Sequence[Move]:
    phase, expert, village = state.phase, state.expert, state.villages[state.mover]
    if phase is FOLLOW:
        if village.awake and (expert is TIGER or expert is RACCOON or _limits(village, state.supply)[_INDEX[expert]]):
            return _FOLLOW_OR_REST
        return _ONLY_REST
    if phase is PREPARE:
        moves = _acts(state.cards, _limits(village, state.supply))
        if village.asleep and village.food:
            moves.append(m.WAKE)
        if village.clerks:
            if village.food and village.clerk_for(FOOD) is not None:
                moves.append(m.SELL_FOOD)
            if village.gold and village.clerk_for(GOLD) is not None:
                moves.append(m.SELL_GOLD)
        return moves
    if phase is not WORK:
        return ()
    if expert is BUFFALO:
        return _fields_at(village.land.open_cells())
    if expert is BEAVER:
        north, west = village.land.open_edges()
        return _north_rivers_at(north) + _west_rivers_at(west)
    return (m.HIRE_HELPER, m.HIRE_CLERK) if state.supply.signs else (m.HIRE_HELPER,)
