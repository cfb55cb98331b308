"""The ideas that puzzles teach. Where several fit a puzzle, the first names it."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Final

from game.core.strategy import Theme, wins
from game.core.text import tr
from game.zooloretto.moves import Buy, Move, Swap, SwapBarn
from game.zooloretto.pieces import BABY, ROLE_OF
from game.zooloretto.rules import RULES
from game.zooloretto.scoring import barn_points, zoo_points
from game.zooloretto.state import State, Zoo
from game.zooloretto.strategy.tastes import spoils_truck


def _begins_with(kinds: tuple[type, ...], state: State, moves: Sequence[Move]) -> int:
    """Only if the line gains points too."""
    return isinstance(moves[0], kinds) and _gain(zoo_points, state, moves) > 0


def _spoils(state: State, moves: Sequence[Move]) -> int:
    return spoils_truck(state, moves[0])


def _gain(measure: Callable[[Zoo], int], state: State, moves: Sequence[Move]) -> int:
    return measure(reduce(RULES.apply, moves, state).zoos[state.seat]) - measure(state.zoos[state.seat])


def _babies(zoo: Zoo) -> int:
    return sum(ROLE_OF[tile] == BABY for enclosure in zoo.enclosures for tile in enclosure.animals)


def _full_enclosures(zoo: Zoo) -> int:
    return sum(not enclosure.room for enclosure in zoo.enclosures)


def _spares_barn(state: State, moves: Sequence[Move]) -> int:
    return _gain(lambda zoo: barn_points(zoo.barn), state, moves) >= 0


THEMES: Final = (
    Theme(
        "buy",
        tr("Go shopping"),
        tr("What lies in a rival's barn can be yours for 2 coins."),
        "zoo/coin",
        partial(_begins_with, (Buy,)),
    ),
    Theme(
        "spoil",
        tr("Spoil the truck"),
        tr("A tile that a rival has no room for spoils a truck for them."),
        "zoo/truck-3",
        _spoils,
    ),
    Theme(
        "babies",
        tr("Make a baby"),
        tr("A male and a female in one enclosure have a baby: an animal for free."),
        "zoo/panda-baby",
        partial(_gain, _babies),
    ),
    Theme(
        "swap",
        tr("Change places"),
        tr("For 1 coin two herds change places, and each can get a home that suits it."),
        "icons/swap",
        partial(_begins_with, (Swap, SwapBarn)),
    ),
    Theme(
        "fill",
        tr("Full house"),
        tr("An enclosure scores most when it is full. Fill one while you can."),
        "zoo/tree",
        partial(_gain, _full_enclosures),
    ),
    Theme(
        "last-word",
        tr("The last word"),
        tr("In the last round only points count. Find the way to win."),
        "zoo/end-flag",
        partial(wins, RULES),
    ),
    Theme(
        "barn",
        tr("Mind the barn"),
        tr("Each kind of tile in your barn costs 2 points. Keep them out."),
        "zoo/barn",
        _spares_barn,
    ),
)
