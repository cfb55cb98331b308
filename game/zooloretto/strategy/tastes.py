"""What each rung is fond of."""

from collections.abc import Container
from functools import partial
from typing import Final

from game.core.strategy import Taste
from game.core.text import tr
from game.zooloretto.moves import Buy, Load, Move, Swap, SwapBarn, Take
from game.zooloretto.pieces import COIN, FULL_LOAD, MATE_OF, SPECIES_OF, STALLS, Species, Tile
from game.zooloretto.state import State
from game.zooloretto.strategy.needs import is_welcome


def _animals(*liked: Species) -> set[Tile]:
    return {tile for tile, species in SPECIES_OF.items() if species in liked}


def _taken(liked: Container[Tile], state: State, move: Move) -> int:
    """Only those count for which the zoo has a place."""
    if not isinstance(move, Take):
        return 0
    return sum(tile in liked and is_welcome(state.zoos[state.seat], tile) for tile in state.trucks[move.truck].tiles)


def _is(kinds: tuple[type, ...], state: State, move: Move) -> int:
    return isinstance(move, kinds)


def _full_truck(state: State, move: Move) -> int:
    return isinstance(move, Take) and len(state.trucks[move.truck].tiles) == FULL_LOAD


def _first_truck(state: State, move: Move) -> int:
    return isinstance(move, Take) and all(truck.holder is None for truck in state.trucks)


def spoils_truck(state: State, move: Move) -> int:
    """Whether a tile that a rival cannot house joins a load that was all welcome there."""
    if not isinstance(move, Load) or not (tiles := state.trucks[move.truck].tiles):
        return 0
    assert state.drawn is not None
    rivals = [zoo for seat, zoo in enumerate(state.zoos) if seat != state.seat and state.truck_of(seat) is None]
    return any(not is_welcome(zoo, state.drawn) and all(is_welcome(zoo, tile) for tile in tiles) for zoo in rivals)


TASTES: Final = (
    Taste(tr("Adores flamingos and monkeys"), partial(_taken, _animals("flamingo", "monkey")), 4.0),
    Taste(tr("Loves mums and dads, for their babies"), partial(_taken, MATE_OF), 3.0),
    Taste(tr("Snaps up every coin"), partial(_taken, (COIN,)), 2.0),
    Taste(tr("Has a soft spot for stalls"), partial(_taken, STALLS), 1.2),
    Taste(tr("Grabs a truck before anyone else"), _first_truck, 0.8),
    Taste(tr("Collects pandas and zebras"), partial(_taken, _animals("panda", "zebra")), 0.8),
    Taste(tr("Goes shopping in your barn"), partial(_is, (Buy,)), 2.0),
    Taste(tr("Keeps swapping its herds"), partial(_is, (Swap, SwapBarn)), 0.4),
    Taste(tr("Likes its trucks full"), _full_truck, 0.8),
    Taste(tr("Spoils the truck that you want"), spoils_truck, 0),
)
