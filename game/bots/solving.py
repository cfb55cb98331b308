"""Going through a puzzle move by move: which tries are right, and what the others would have cost."""

from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import Any, NamedTuple

from game.bots.hints import why
from game.bots.puzzles import Puzzle
from game.bots.review import slips
from game.core.log import Log
from game.core.strategy import Deadline, Line, Reason, first_turns, turn_starts, wins
from game.registry import strategy_for

# In steps of the search, so that a try gets the same answer on any machine. It takes about a tenth of a second.
_LOOK = 80


class Refutation(NamedTuple):
    """How play would go on after a wrong try. `points` is what it loses by the coach's reckoning, or else 0."""

    moves: Sequence[Any]
    points: int
    reason: Reason


class Solving:
    """`to_come` is the rest of the solution, with the rivals' replies. Whoever plays its moves in `log` removes them.

    The first move must be one of the puzzle's answers. After that any will do that the review would not call a mistake.
    """

    def __init__(self, puzzle: Puzzle, log: Log) -> None:
        self.log, self.start, self.seat = log, len(log.moves), log.turn
        self.to_come = list(puzzle.solution(log))
        self._answers = [log.rules.parse(answer) for answer in puzzle.answers]
        self._strategy = strategy_for(puzzle.game)

    @property
    def found(self) -> bool:
        """Whether the solver has nothing more to find."""
        state, rules = self.log.state, self.log.rules
        for move in self.to_come:
            if rules.turn(state) == self.seat and len(rules.legal(state)) > 1:
                return False
            state = rules.apply(state, move)
        return True

    def judge(self, move: Any) -> Refutation | None:
        """None for a right move, which `to_come` then begins with."""
        if move == self.to_come[0] or self._bring_forward(move):
            return None
        rules, state, strategy = self.log.rules, self.log.state, self._strategy
        lines = strategy.lines(state, Random(0), Deadline.counted(_LOOK), (self.to_come[0], move))
        line_of = {line.moves[0]: line for line in lines}
        right, tried = line_of[self.to_come[0]], line_of[move]
        turns = len(turn_starts(rules, state, self.to_come))
        wins_too = wins(rules, state, self.to_come) and wins(rules, state, tried.moves)
        moves = tried.moves if wins_too else first_turns(rules, state, tried.moves, turns)
        if self._is_right(right, tried, moves):
            self.to_come = list(moves)
            return None
        points = 0 if right.lead is None or tried.lead is None else max(0, round(right.lead - tried.lead))
        better = right._replace(moves=tuple(self.to_come))
        return Refutation(moves, points, why(rules, strategy, state, better, [tried], self.log.header.names))

    def _is_right(self, right: Line, tried: Line, moves: Sequence[Any]) -> bool:
        if len(self.log.moves) == self.start:
            return moves[0] in self._answers
        rules, state = self.log.rules, self.log.state
        # However few points it loses, a move that throws away the solution's win is wrong.
        if wins(rules, state, self.to_come):
            return wins(rules, state, moves)
        return slips(self._strategy, right, tried) < 1

    def _bring_forward(self, move: Any) -> bool:
        """Tells whether the solution makes the move later, and comes to the same scores if it is made now."""
        if move not in self.to_come:
            return False
        rules, state, rest = self.log.rules, self.log.state, list(self.to_come)
        scores = rules.scores(reduce(rules.apply, rest, state))
        at = rest.index(move)
        moves = [rest.pop(at), *rest]
        for index, each in enumerate(moves):
            if each not in rules.legal(state) or (index <= at and rules.turn(state) != self.seat):
                return False
            state = rules.apply(state, each)
        if rules.scores(state) == scores:
            self.to_come = moves
        return self.to_come is moves
