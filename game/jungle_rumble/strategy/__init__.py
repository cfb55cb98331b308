"""Jungle Rumble's bots."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Final

from game.core.judging.chances import Forecast, Handicapper, chances_from, win_shares
from game.core.rules import AnyRules
from game.core.strategy import Deadline, Line, Reason, Strategy, lead
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import FOLLOW_LEADER, HIRE_CLERK, HIRE_HELPER, REST, Move
from game.jungle_rumble.pieces import BEAVER, BUFFALO, FIELDS_IN_BOX, MONKEY
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import OVER, WORK, State
from game.jungle_rumble.strategy import advice, ladder, lookahead, reasons, wording
from game.jungle_rumble.strategy.judge import POINTS_PER_UNIT, Judge, judge_of
from game.jungle_rumble.strategy.pace import is_lost, paced
from game.jungle_rumble.strategy.plans import steps
from game.jungle_rumble.strategy.search import Node
from game.jungle_rumble.strategy.sketch import Plan, sketch
from game.jungle_rumble.strategy.tastes import TASTES
from game.jungle_rumble.strategy.themes import THEMES

_HANDICAPPER: Final = Handicapper(Path(__file__).with_name("weights") / "chances.json")
_FOLLOWED: Final = 3  # How many of the best moves get their whole line.
_USUAL_LEVEL: Final = "7"


class JungleStrategy(Strategy[State, Move]):
    slip = 2.0
    tastes = TASTES
    themes = THEMES
    instead = staticmethod(wording.instead)

    def easy(self, state: State, rng: Random) -> Move:
        return paced(state, lookahead.choose(state, rng, lookahead.EASY))

    def medium(self, state: State, rng: Random) -> Move:
        return paced(state, lookahead.choose(state, rng, lookahead.MEDIUM))

    def rung(self, rules: AnyRules, state: State, rng: Random, number: int) -> Move:
        return paced(state, ladder.choose(state, judge_of(state), rng, number))

    def hard(self, state: State, rng: Random, deadline: Deadline) -> Move:
        moves = legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        if is_lost(state, judge_of(state)):
            return self.rung(RULES, state, rng, len(ladder.HABITS))
        return _tidy_placement(state) or paced(state, advice.best_move(state, judge_of(state), rng, deadline))

    def rate(self, state: State, rng: Random, deadline: Deadline) -> Sequence[tuple[Move, float]]:
        return [(verdict.move, _chance(verdict.node)) for verdict in _ranked(state, deadline, ())]

    def lines(self, state: State, rng: Random, deadline: Deadline, also: Sequence[Move] = ()) -> Sequence[Line]:
        return [
            Line(
                _spelled_out(state, verdict, judge_of(state), followed=rank < _FOLLOWED or verdict.move in also),
                _chance(verdict.node),
                lead(verdict.node.points, state.mover, POINTS_PER_UNIT),
            )
            for rank, verdict in enumerate(_ranked(state, deadline, also))
        ]

    def reason(self, state: State, better: Line, worse: Line, names: Sequence[str]) -> Reason | None:
        if not (claims := reasons.claims(judge_of(state), state, better.moves, worse.moves, self.gap(better, worse))):
            return None
        return Reason(wording.reason(better.moves, claims, names), (), claims)

    def win_chances(self, state: State) -> Sequence[float]:
        return self.chances_among(state, [_USUAL_LEVEL] * len(state.villages))

    def chances_among(self, state: State, levels: Sequence[str]) -> Sequence[float]:
        if state.phase is OVER:
            return win_shares(RULES, state)
        return _HANDICAPPER.chances(self.forecast(state), levels)

    def forecast(self, state: State) -> Forecast:
        supply, players = state.supply, len(state.villages)
        # Of the scarcer pile, and a round's worth for the round that is under way.
        left = 0 if supply.exhausted else min(supply.fields, supply.rivers) / (FIELDS_IN_BOX[players] - 2 * players)
        turns = sum(not state.has_led(seat) for seat in range(players))
        expected = advice.outlook(state, judge_of(state)).points
        return Forecast(expected, RULES.scores(state), 1, left + 0.08 * turns / players)


def _chance(node: Node) -> float:
    if node.solved:
        return (node.ratings[node.chooser] == max(node.ratings)) / node.ratings.count(max(node.ratings))
    return chances_from(node.ratings)[node.chooser]


def _ranked(state: State, deadline: Deadline, also: Sequence[Move]) -> list[advice.Verdict]:
    verdicts, tidy = advice.verdicts(state, judge_of(state), deadline, also), _tidy_placement(state)
    if tidy:  # The hint goes by the rule of thumb, and a search's noise must not call that a mistake.
        ceiling = next(verdict.node for verdict in verdicts if verdict.move == tidy)
        verdicts = [each._replace(node=min(each.node, ceiling, key=_merit)) for each in verdicts]
    return sorted(verdicts, key=lambda verdict: (*_merit(verdict.node), verdict.move == tidy), reverse=True)


def _merit(node: Node) -> tuple[float, float]:
    return _chance(node), node.worth


def _tidy_placement(state: State) -> Move | None:
    return lookahead.tidy_placement(state) if state.phase is WORK and state.expert in (BUFFALO, BEAVER) else None


def _spelled_out(state: State, verdict: advice.Verdict, judge: Judge, followed: bool) -> tuple[Move, ...]:
    """The player's turn and, if `followed`, play to the end of the next round. Beyond the search, the judge chooses."""
    last_round, play = state.round + 1, iter(verdict.play)
    moves: list[Move] = []

    def step(opening: list[Move], clerks: int) -> None:
        nonlocal state
        while opening or state.phase is WORK:
            if opening:
                move = opening.pop(0)
            elif state.expert is MONKEY:
                move, clerks = HIRE_CLERK if clerks > 0 else HIRE_HELPER, clerks - 1
            else:
                move = lookahead.tidy_placement(state)
            moves.append(move)
            state = RULES.apply(state, move)

    how = verdict.how
    step([verdict.move, *steps(how)], how.clerks) if isinstance(how, Plan) else step([verdict.move], how)
    while followed and state.phase is not OVER and state.round <= last_round:
        choices = [choice[3] for choice in judge.choices(sketch(state), varied=1)]
        # A node that several moves share may have seen another land, in which other turns are possible.
        how = expected if (expected := next(play, None)) is not None and expected in choices else choices[0]
        step(steps(how), how.clerks) if isinstance(how, Plan) else step([FOLLOW_LEADER if how else REST], how - 1)
    return tuple(moves)


STRATEGY: Final = JungleStrategy()
