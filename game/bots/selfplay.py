"""Whole games between bots, as fast as they can be played."""

from collections.abc import Callable, Sequence
from random import Random
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

from game.bots import levels
from game.core.log import MAX_MOVES
from game.core.rules import CHANCE, AnyRules
from game.core.strategy import Deadline

# From a state and its legal moves, of which there are at least two, to one of them.
Player: TypeAlias = Callable[[Any, Sequence[Any]], Any]


class Playout(NamedTuple):
    moves: list[Any]
    end: Any


def bot(game: str, level: str, rng: Random, seconds: float, clock: Callable[[], float] = perf_counter) -> Player:
    if level == "random":
        chance = rng.random
        return lambda state, legal: legal[int(chance() * len(legal))]
    return lambda state, legal: levels.choose(game, state, level, rng, Deadline(seconds, clock))


def play_out(rules: AnyRules, state: Any, players: Sequence[Player], draws: Random) -> Playout:
    """Plays to the end of the game, or to the most moves that a record may hold."""
    turn, legal_moves, apply = rules.turn, rules.legal, rules.apply
    moves = []
    for _ in range(MAX_MOVES):
        seat = turn(state)
        if seat is None:
            break
        if seat == CHANCE:
            move = draw(rules.chances(state), draws)
        else:
            legal = legal_moves(state)
            move = legal[0] if len(legal) == 1 else players[seat](state, legal)
        moves.append(move)
        state = apply(state, move)
    return Playout(moves, state)


def rotated(count: int, number: int) -> list[int]:
    """Who sits in each seat in game `number`. Everyone moves on by one seat from game to game."""
    return [(seat - number) % count for seat in range(count)]


def draw(outcomes: Sequence[tuple[Any, int]], draws: Random) -> Any:
    moves, weights = zip(*outcomes, strict=True)
    return draws.choices(moves, weights)[0]
