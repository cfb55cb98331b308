"""Rules of thumb that look one move ahead."""

from collections.abc import Callable
from functools import lru_cache

from game.zooloretto.moves import DRAW, Move, Take
from game.zooloretto.pieces import STALL_POINTS
from game.zooloretto.rules import RULES
from game.zooloretto.scoring import barn_points, enclosure_points
from game.zooloretto.state import Enclosure, State, Tiles, Zoo
from game.zooloretto.strategy.delivery import Unloader

_ANIMAL_PROMISE = 1.6
_EMPTY_ENCLOSURE = 2.5
_COIN = 0.7
_BARN_HOPE = 0.6
_FREE_SPACE = 1.0  # What a truck's empty space is worth to somebody who waits for it to fill.

Lure = Callable[[Move], float]  # By how many points a bot overrates a move.
_barn_points = lru_cache(4096)(barn_points)


def rough_worth(zoo: Zoo, future: float) -> float:
    """Points now, plus hopes that fade as `future` goes from 1 to 0."""
    enclosures, barn, coins = zoo
    points, hopes = _barn_points(barn), _COIN * coins + _BARN_HOPE * len(barn)
    stalls: Tiles = ()
    for enclosure in enclosures:
        earned, hoped = _points_and_hopes(enclosure)
        points += earned
        hopes += hoped
        stalls += enclosure.stalls
    return points + STALL_POINTS * len(set(stalls)) + future * hopes + coins / 100


@lru_cache(4096)
def _points_and_hopes(enclosure: Enclosure) -> tuple[int, float]:
    if not enclosure.animals:
        return 0, _EMPTY_ENCLOSURE
    points, fit = enclosure_points(enclosure), enclosure.plan.points_full / enclosure.plan.spaces / 10
    return points, max(0.0, (_ANIMAL_PROMISE + fit) * len(enclosure.animals) + 1 - points)


def lead_after(state: State, load: Move, own: Unloader, rivals: list[Unloader]) -> float:
    """How much better the best truck is for the seat than for its rivals, after loading."""
    loads = [truck.tiles for truck in RULES.apply(state, load).trucks if truck.tiles]
    theirs = [max(map(rival.gain, loads)) for rival in rivals]
    return max(map(own.gain, loads)) - sum(theirs) / max(1, len(theirs))


def worthwhile_spending(
    state: State, moves: list[Move], worth: Callable[[Zoo], float], own: Unloader, lure: Lure
) -> Move | None:
    best, best_worth = None, own.worth + 0.05
    for move in moves:
        after = worth(RULES.apply(state, move).zoos[state.seat]) + lure(move)
        if after > best_worth:
            best, best_worth = move, after
    return best


def truck_gains(state: State, own: Unloader, lure: Lure) -> dict[int, float]:
    """What each truck in the middle would bring."""
    return {
        index: own.gain(truck.tiles) + (lure(Take(index)) if truck.tiles else 0)
        for index, truck in enumerate(state.trucks)
        if truck.holder is None
    }


def take_or_draw(state: State, gains: dict[int, float], best: int) -> Move:
    spaces = {index: state.trucks[index].size - len(state.trucks[index].tiles) for index in gains}
    hopes = [gains[index] + _FREE_SPACE * free for index, free in spaces.items() if free]
    has_rivals = sum(truck.holder is not None for truck in state.trucks) < state.players - 1
    # A good truck will not wait while others can take it.
    takes = not hopes or gains[best] >= max(hopes) or (has_rivals and gains[best] >= 3 * _FREE_SPACE)
    return Take(best) if takes else DRAW
