"""Zooloretto's bots."""

from collections.abc import Sequence
from random import Random

from game.core.strategy import Deadline, Strategy, uninterrupted
from game.zooloretto.moves import Move
from game.zooloretto.rules import RULES
from game.zooloretto.state import PLACE, State
from game.zooloretto.strategy.judge import Judge
from game.zooloretto.strategy.model import Model, load_model
from game.zooloretto.strategy.search import Search
from game.zooloretto.strategy.simple import easy_move, medium_move


class ZoolorettoStrategy(Strategy[State, Move]):
    def __init__(self, duel: Model, party: Model) -> None:
        self._duel = duel
        self._party = party

    def easy(self, state: State, rng: Random) -> Move:
        return easy_move(state, rng)

    def medium(self, state: State, rng: Random) -> Move:
        return medium_move(state, rng)

    @uninterrupted()
    def hard(self, state: State, rng: Random, deadline: Deadline) -> Move:
        moves = RULES.legal(state)
        if len(moves) == 1:
            return moves[0]
        # Where a tile goes hardly depends on the rest of the round, and nobody likes to wait for it.
        return Search(self._judge(state), state, deadline).best_move(look_ahead=state.phase is not PLACE)

    @uninterrupted()
    def rate(self, state: State, rng: Random, deadline: Deadline) -> Sequence[tuple[Move, float]]:
        return Search(self._judge(state), state, deadline).ratings()

    def win_chances(self, state: State) -> Sequence[float]:
        return self._judge(state).chances(state)

    def _judge(self, state: State) -> Judge:
        return Judge(self._duel if state.players == 2 else self._party, state)


STRATEGY = ZoolorettoStrategy(load_model(2), load_model(3))
