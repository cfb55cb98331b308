"""The levels of play, behind the strategy interface."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Final

from game.core.strategy import Deadline, Strategy
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import Move
from game.jungle_rumble.pieces import MONKEY
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import OVER, PREPARE, WORK, State
from game.jungle_rumble.strategy import lookahead
from game.jungle_rumble.strategy.judge import Judge, softmax
from game.jungle_rumble.strategy.pace import hurried_move
from game.jungle_rumble.strategy.plans import steps
from game.jungle_rumble.strategy.search import WIDTH, Node, most_promising
from game.jungle_rumble.strategy.sketch import Plan, shops_of, sketch

WEIGHTS: Final = Path(__file__).with_name("weights")


class JungleStrategy(Strategy[State, Move]):
    def __init__(self, judges: Mapping[int, Judge]) -> None:
        self._judges = judges

    def easy(self, state: State, rng: Random) -> Move:
        return hurried_move(state) or lookahead.choose(state, rng, lookahead.EASY)

    def medium(self, state: State, rng: Random) -> Move:
        return hurried_move(state) or lookahead.choose(state, rng, lookahead.MEDIUM)

    def hard(self, state: State, rng: Random, deadline: Deadline) -> Move:
        moves = legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        if state.phase is WORK and state.expert is not MONKEY:
            return lookahead.tidy_placement(state)
        if hurried := hurried_move(state):
            return hurried
        judge = self._judges[len(state.villages)]
        options = _options(state, judge)
        if len({move for move, _ in options}) > 1:
            _search([node for _, node in options], judge, deadline)
        return max(options, key=lambda option: option[1].worth)[0]

    def rate(self, state: State, rng: Random, deadline: Deadline) -> Sequence[tuple[Move, float]]:
        rated = [(move, self.win_chances(RULES.apply(state, move))[state.mover]) for move in legal_moves(state)]
        return sorted(rated, key=lambda pair: -pair[1])

    def win_chances(self, state: State) -> Sequence[float]:
        if state.phase is OVER:
            winners = RULES.winners(state)
            return [(seat in winners) / len(winners) for seat in range(len(state.villages))]
        nodes = _outcomes(state, state.mover, self._judges[len(state.villages)])
        return softmax(max(nodes, key=lambda node: node.worth).ratings)


def _options(state: State, judge: Judge) -> list[tuple[Move, Node]]:
    """The best ways for the mover to go on until somebody else's turn, each with its first move."""
    seat = state.mover
    if state.phase is not PREPARE:
        moves = legal_moves(state)
        return [(move, node) for move in moves for node in _outcomes(RULES.apply(state, move), seat, judge)]
    choices = judge.choices(sketch(state), varied=5, free=shops_of(state.villages[seat], only_free=True))
    return [
        (steps(plan)[0], Node(after, ratings, seat))
        for _, after, ratings, plan in choices[: 2 * WIDTH]
        if isinstance(plan, Plan)
    ]


def _outcomes(state: State, seat: int, judge: Judge) -> list[Node]:
    positions = [sketch(after) for after in lookahead.settled(state)]
    return [Node(position, judge.ratings(position), seat) for position in positions]


def _search(nodes: list[Node], judge: Judge, deadline: Deadline) -> None:
    visits = 2
    while not deadline.passed() and not (node := most_promising(nodes, visits)).solved:
        node.grow(judge)
        visits += 1


def shipped_judge(players: int) -> Judge:
    return Judge(players, json.loads((WEIGHTS / f"{players}-players.json").read_text(encoding="utf-8")))


STRATEGY: Final = JungleStrategy({players: shipped_judge(players) for players in RULES.player_counts})
