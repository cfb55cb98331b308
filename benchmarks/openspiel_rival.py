"""OpenSpiel's MCTS bot with random playouts, on this project's rules wrapped as a Python OpenSpiel game."""

import sys
from random import Random
from time import process_time

import numpy
import pyspiel
from open_spiel.python.algorithms import mcts

from game.bots.selfplay import Player
from game.core.judging.chances import win_shares
from game.core.log import MAX_MOVES
from game.core.rules import CHANCE, AnyRules
from game.core.strategy import Deadline

UCT_C = 2.0  # as in OpenSpiel's own examples, for returns from -1 to 1
_MOST_MOVES_AT_ONCE = 4096


class WrappedGame(pyspiel.Game):
    def __init__(self, rules: AnyRules, players: int) -> None:
        kind = pyspiel.GameType
        super().__init__(
            kind(
                short_name=rules.id,
                long_name=str(rules.title),
                dynamics=kind.Dynamics.SEQUENTIAL,
                chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
                information=kind.Information.PERFECT_INFORMATION,
                utility=kind.Utility.CONSTANT_SUM,
                reward_model=kind.RewardModel.TERMINAL,
                max_num_players=players,
                min_num_players=players,
                provides_information_state_string=False,
                provides_information_state_tensor=False,
                provides_observation_string=False,
                provides_observation_tensor=False,
                parameter_specification={},
            ),
            pyspiel.GameInfo(
                num_distinct_actions=_MOST_MOVES_AT_ONCE,
                max_chance_outcomes=_MOST_MOVES_AT_ONCE,
                num_players=players,
                min_utility=-1.0,
                max_utility=1.0,
                utility_sum=2.0 - players,
                max_game_length=MAX_MOVES,
            ),
            {},
        )
        self.rules = rules


class WrappedState(pyspiel.State):
    """An action is a place in the list of legal moves.

    The methods that the bot calls are answered in Python, without the trip through C++ that would slow it down.
    """

    def __init__(self, game: WrappedGame, state) -> None:
        super().__init__(game)
        self._game, self._rules = game, game.rules
        self._enter(state)

    def _enter(self, state) -> None:
        self._state, self._turn = state, self._rules.turn(state)
        self._moves = None

    def clone(self) -> "WrappedState":
        return WrappedState(self._game, self._state)

    def current_player(self) -> int:
        if self._turn is None:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self._turn == CHANCE else self._turn

    def is_terminal(self) -> bool:
        return self._turn is None

    def is_chance_node(self) -> bool:
        return self._turn == CHANCE

    def legal_actions(self, player=None) -> list[int]:
        self._moves = self._rules.legal(self._state)
        return list(range(len(self._moves)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        self._moves, weights = zip(*self._rules.chances(self._state), strict=True)
        total = sum(weights)
        return [(action, weight / total) for action, weight in enumerate(weights)]

    def apply_action(self, action: int) -> None:
        if self._moves is None:
            self.chance_outcomes() if self.is_chance_node() else self.legal_actions()
        self._enter(self._rules.apply(self._state, self._moves[action]))

    def returns(self) -> list[float]:
        return [2 * share - 1 for share in win_shares(self._rules, self._state)]


class _TimeUpError(Exception):
    pass


class TimedBot(mcts.MCTSBot):
    """OpenSpiel's bot counts simulations; this stops it by the clock instead, and changes nothing else."""

    def choose(self, state: WrappedState, deadline: Deadline) -> int:
        self._deadline = deadline
        try:
            root = self.mcts_search(state)
        except _TimeUpError as stop:
            root = stop.args[0]
        return root.best_child().action

    def _apply_tree_policy(self, root, state):
        if root.children and self._deadline.passed():
            raise _TimeUpError(root)
        return super()._apply_tree_policy(root, state)


def mcts_player(rules: AnyRules, players: int, rng: Random, seconds: float) -> Player:
    game, chance = WrappedGame(rules, players), numpy.random.RandomState(rng.getrandbits(32))
    bot = TimedBot(game, UCT_C, sys.maxsize, mcts.RandomRolloutEvaluator(1, chance), random_state=chance)
    return lambda state, legal: legal[bot.choose(WrappedState(game, state), Deadline(seconds, process_time))]
