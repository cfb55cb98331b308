"""The levels of play, behind the strategy interface."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Final

from game.core.strategy import Deadline, Strategy
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import Move
from game.jungle_rumble.pieces import BEAVER, BUFFALO
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import OVER, WORK, State
from game.jungle_rumble.strategy import advice, lookahead
from game.jungle_rumble.strategy.chances import chances
from game.jungle_rumble.strategy.judge import Judge
from game.jungle_rumble.strategy.network import Weights
from game.jungle_rumble.strategy.pace import paced


class JungleStrategy(Strategy[State, Move]):
    def __init__(self, weights: Mapping[int, Weights]) -> None:
        """`weights` goes by the number of players."""
        self._judges = {players: Judge(players, fitted) for players, fitted in weights.items()}
        self._trust = {players: fitted["trust"] for players, fitted in weights.items()}

    def easy(self, state: State, rng: Random) -> Move:
        return paced(state, lookahead.choose(state, rng, lookahead.EASY))

    def medium(self, state: State, rng: Random) -> Move:
        return paced(state, lookahead.choose(state, rng, lookahead.MEDIUM))

    def hard(self, state: State, rng: Random, deadline: Deadline) -> Move:
        moves = legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        judge = self._judges[len(state.villages)]
        return _tidy_placement(state) or paced(state, advice.best_move(state, judge, rng, deadline))

    def rate(self, state: State, rng: Random, deadline: Deadline) -> Sequence[tuple[Move, float]]:
        players, tidy = len(state.villages), _tidy_placement(state)
        rated = [
            (move, chances(state, node, self._trust[players])[state.mover], node.worth)
            for move, node in advice.verdicts(state, self._judges[players], deadline)
        ]
        if tidy:  # The hint goes by the rule of thumb, and a search's noise must not call that a mistake.
            _, most, worthiest = next(verdict for verdict in rated if verdict[0] == tidy)
            rated = [(move, min(chance, most), min(worth, worthiest)) for move, chance, worth in rated]
        rated.sort(key=lambda verdict: (verdict[1], verdict[2], verdict[0] == tidy), reverse=True)
        return [(move, chance) for move, chance, _ in rated]

    def win_chances(self, state: State) -> Sequence[float]:
        players = len(state.villages)
        if state.phase is OVER:
            winners = RULES.winners(state)
            return [(seat in winners) / len(winners) for seat in range(players)]
        return chances(state, advice.outlook(state, self._judges[players]), self._trust[players])


def _tidy_placement(state: State) -> Move | None:
    return lookahead.tidy_placement(state) if state.phase is WORK and state.expert in (BUFFALO, BEAVER) else None


def weights_file(players: int) -> Path:
    return Path(__file__).with_name("weights") / f"{players}-players.json"


STRATEGY: Final = JungleStrategy(
    {players: json.loads(weights_file(players).read_text(encoding="utf-8")) for players in RULES.player_counts}
)
