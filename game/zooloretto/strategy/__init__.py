"""Zooloretto's bots."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from random import Random

from game.core.judging.chances import Forecast, Handicapper
from game.core.rules import AnyRules
from game.core.strategy import Deadline, Line, Reason, Strategy, own_moves, uninterrupted
from game.zooloretto.moves import Move
from game.zooloretto.pieces import BAG_TILES, END_STACK
from game.zooloretto.rules import RULES
from game.zooloretto.state import LOAD, OVER, PLACE, REVEAL, State
from game.zooloretto.strategy import ladder, wording
from game.zooloretto.strategy.judge import Judge, judge_of
from game.zooloretto.strategy.reasons import Comparison
from game.zooloretto.strategy.search import Search
from game.zooloretto.strategy.tastes import TASTES
from game.zooloretto.strategy.themes import THEMES

_HANDICAPPER = Handicapper(Path(__file__).with_name("weights") / "chances.json")
_kept_judge = lru_cache(1)(judge_of)


class ZoolorettoStrategy(Strategy[State, Move]):
    slip = 1.0
    tastes = TASTES
    themes = THEMES
    instead = staticmethod(wording.instead)

    def easy(self, state: State, rng: Random) -> Move:
        return ladder.choose(state, rng, ladder.EASY)

    def medium(self, state: State, rng: Random) -> Move:
        return ladder.choose(state, rng, ladder.MEDIUM)

    def rung(self, rules: AnyRules, state: State, rng: Random, number: int) -> Move:
        return ladder.choose(state, rng, ladder.HABITS[number - 1], TASTES[number - 1])

    @uninterrupted()
    def hard(self, state: State, rng: Random, deadline: Deadline) -> Move:
        moves = RULES.legal(state)
        if len(moves) == 1:
            return moves[0]
        # Where a tile goes hardly depends on the rest of the round, and nobody likes to wait for it.
        return Search(judge_of(state), state, deadline).best_move(look_ahead=state.phase is not PLACE)

    def rate(self, state: State, rng: Random, deadline: Deadline) -> Sequence[tuple[Move, float]]:
        return [(line.moves[0], line.chance) for line in self.lines(state, rng, deadline)]

    @uninterrupted()
    def lines(self, state: State, rng: Random, deadline: Deadline, also: Sequence[Move] = ()) -> Sequence[Line]:
        return Search(judge_of(state), state, deadline).lines(also)

    def reason(self, state: State, better: Line, worse: Line, names: Sequence[str]) -> Reason | None:
        turn, other = (own_moves(RULES, state, line.moves) for line in (better, worse))
        if not (claims := Comparison(judge_of(state), state, turn, other).claims(self.gap(better, worse))):
            return None
        shown = tuple(mark for claim in claims for mark in wording.marks(state, claim))
        return Reason(wording.reason(state, turn, claims, names), shown, claims)

    def win_chances(self, state: State) -> Sequence[float]:
        return judge_of(state).chances(state)

    def chances_among(self, state: State, levels: Sequence[str]) -> Sequence[float]:
        judge = _judge_before_the_draw(state)
        state = judge.settled(state)
        if state.phase is OVER:
            return judge.chances(state)
        return _HANDICAPPER.chances(self._forecast(judge, state), levels)

    def forecast(self, state: State) -> Forecast:
        judge = _judge_before_the_draw(state)
        return self._forecast(judge, judge.settled(state))

    def _forecast(self, judge: Judge, state: State) -> Forecast:
        left = max(0, state.tiles_left - END_STACK + state.players) / (11 * len(state.species) + 9)
        return Forecast(judge.points(state), RULES.scores(state), judge.spread(state), left)


def _judge_before_the_draw(state: State) -> Judge:
    """The review weighs every tile that might have come, and they can all share one judge's work."""
    if state.phase is LOAD:
        bag = tuple(count + (tile == state.drawn) for tile, count in zip(BAG_TILES, state.bag, strict=True))
        state = state._replace(phase=REVEAL, drawn=None, bag=bag)
    return _kept_judge(state)


STRATEGY = ZoolorettoStrategy()
