"""Values the positions of one round without searching: as points, and as chances to win."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from math import sqrt
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple
from weakref import proxy

from game.core.judging.chances import chances_from, win_shares
from game.core.judging.neural_net import Network
from game.zooloretto.legal import money_moves
from game.zooloretto.moves import DRAW, EXPAND, Load, Move, Place, Take
from game.zooloretto.pieces import END_STACK
from game.zooloretto.rules import RULES
from game.zooloretto.scoring import zoo_points
from game.zooloretto.state import ACT, LOAD, OVER, PLACE, REVEAL, State, Tiles, Zoo
from game.zooloretto.strategy.delivery import Unloader
from game.zooloretto.strategy.round_features import round_views, spending_amounts
from game.zooloretto.strategy.zoo_features import Outlook, rounds_to_come

_SPACES_FILLED = 0.75  # The share of the trucks' free spaces that a round goes on to fill.
_COIN_TIE_BREAK = 0.05
_FILES = [Path(__file__).with_name("weights") / name for name in ("duel.json", "party.json")]


class Model(NamedTuple):
    """The fitted numbers. scripts/tune.py writes them."""

    future: Network  # Corrects the first guess at a zoo's final score, between two rounds.
    round: Network  # What a seat will yet get from this round, beyond its best truck.
    starts: Mapping[int, Sequence[float]]  # By players: what each place in the next round's order is worth.
    variances: Mapping[int, Sequence[float]]  # By players: what each of `Judge.doubts` adds to a lead's uncertainty.


class Judge:
    """The bag and the rivals' wants are taken from the first position and held fixed, so each zoo is valued once."""

    def __init__(self, model: Model, state: State) -> None:
        self._model = model
        self._round = state.round
        self._variances = model.variances[state.players]
        self._rounds = rounds_to_come(state.players, state.tiles_left - _SPACES_FILLED * _free_spaces(state))
        self.outlooks = [Outlook(state, seat, self._rounds) for seat in range(state.players)]
        self._futures: dict[tuple[int, Zoo], float] = {}
        self._layers: dict[tuple[int, Zoo], int] = {}
        self._unloaders: dict[tuple[int, float, Zoo], Unloader] = {}
        self._spendings: dict[tuple[int, float, Zoo, tuple[Tiles, ...]], list[tuple[float, Move]]] = {}

    def is_final(self, state: State) -> bool:
        """Whether the round is over."""
        return state.round != self._round or state.phase is OVER

    def going_on(self, state: State) -> float:
        """The chance, in quarters, that another round follows this one."""
        draws_to_end = sum(state.bag) - END_STACK + 1
        if draws_to_end <= 0:
            return 0.0
        if draws_to_end > END_STACK or self.is_final(state):
            return 1.0
        spaces = _free_spaces(state)
        if state.phase is REVEAL and draws_to_end == 1:
            return 0.0
        if draws_to_end > spaces:
            return 1.0
        surplus = _SPACES_FILLED * spaces - draws_to_end + 0.5 + (0.3 if state.phase is REVEAL else 0)
        return 0.75 if surplus < -0.5 else 0.5 if surplus < 0.5 else 0.25 if surplus < 3 else 0.0

    def options(self, state: State, spendings: int) -> list[tuple[Move, State]]:
        """The moves worth a look, with at most that many ways to spend besides expanding, and where each leads."""
        if state.phase is PLACE:
            return [(move, self.after(state, move)) for move in RULES.legal(state)]
        # Of trucks that are alike, as the empty ones are, the first stands for all.
        trucks = [(index, truck) for index, truck in enumerate(state.trucks) if state.trucks.index(truck) == index]
        if state.phase is LOAD:
            loads = (Load(index) for index, truck in trucks if truck.holder is None and len(truck.tiles) < truck.size)
            return [(move, RULES.apply(state, move)) for move in loads]
        moves: list[Move] = [Take(index) for index, truck in trucks if truck.tiles]
        if _free_spaces(state):
            moves.append(DRAW)
        ranked = self._ranked_spendings(state, state.seat, self.going_on(state))
        moves += [move for rank, (_, move) in enumerate(ranked) if rank < spendings or move is EXPAND]
        return [(move, self.after(state, move)) for move in moves]

    def after(self, state: State, move: Move) -> State:
        """The position after a move, with a truck's tiles all placed."""
        after = RULES.apply(state, move)
        return reduce(RULES.apply, self.placings(state, move, after), after) if after.phase is PLACE else after

    def placings(self, before: State, move: Move, after: State) -> list[Place]:
        """Where the tiles should go that the move leaves waiting."""
        if isinstance(move, Take):
            zoo, tiles = before.zoos[after.seat], before.trucks[move.truck].tiles
        else:
            zoo, tiles = after.zoos[after.seat], after.waiting
        return self.unloader(after.seat, zoo, self.going_on(after)).best(tiles).moves(tiles)

    def points(self, state: State) -> list[float]:
        """Each seat's expected final score, give or take the same amount for all. No tile may be in hand."""
        going_on, zoos = self.going_on(state), state.zoos
        unloaders = [self.unloader(seat, zoo, going_on) for seat, zoo in enumerate(zoos)]
        points = [unloader.worth + extra for unloader, extra in zip(unloaders, state.extra_points, strict=True)]
        if self.is_final(state):
            starts = self._model.starts[state.players]
            return [own + going_on * starts[seat - state.seat] for seat, own in enumerate(points)]
        seats = _seats_in_round(state)
        trucks = [truck for truck in state.trucks if truck.holder is None]
        loads = [truck.tiles for truck in trucks]
        gains = [list(map(unloaders[seat].gain, loads)) for seat in seats]
        views = round_views(trucks, gains, state.phase is REVEAL, going_on, sum(state.bag) - END_STACK + 1)
        for seat, (best, amounts) in zip(seats, views, strict=True):
            if going_on < 1 and (ranked := self._ranked_spendings(state, seat, going_on)):
                amounts += spending_amounts(max(0.0, ranked[0][0] - unloaders[seat].worth))
            points[seat] += best + self._model.round.outputs(self._layer(seat, zoos[seat]), amounts)[0]
        return points

    def doubts(self, state: State) -> tuple[float, ...]:
        """The things that keep the result open."""
        going_on = self.going_on(state)
        seats = 0 if self.is_final(state) else len(_seats_in_round(state))
        spaces = _free_spaces(state) if seats else 0
        return going_on, going_on * self._rounds, (1 - going_on) * seats, (1 - going_on) * spaces

    def spread(self, state: State) -> float:
        """The lead in points that multiplies a seat's odds by e."""
        return sqrt(0.01 + sum(map(mul, self._variances, self.doubts(state))))

    def chances(self, state: State) -> list[float]:
        """Each seat's chance to win, for any position."""
        if state.phase is OVER:
            return win_shares(RULES, state)
        state = self.settled(state)
        return self.chances(state) if state.phase is OVER else chances_from(self.points(state), self.spread(state))

    def settled(self, state: State) -> State:
        """With any tile in hand put where it serves its holder best."""
        if state.phase is not LOAD and state.phase is not PLACE:
            return state
        return max((after for _, after in self.options(state, 0)), key=lambda after: self.chances(after)[state.seat])

    def worth(self, seat: int, zoo: Zoo, going_on: float) -> float:
        if not going_on:
            return zoo_points(zoo) + _COIN_TIE_BREAK * zoo.coins
        worth = self._futures.get((seat, zoo))
        if worth is None:
            network, outlook = self._model.future, self.outlooks[seat]
            worth = outlook.first_guess(zoo) + network.outputs(network.layer(outlook.parts(zoo)))[0]
            self._futures[seat, zoo] = worth
        return worth if going_on == 1 else going_on * worth + (1 - going_on) * zoo_points(zoo)

    def _layer(self, seat: int, zoo: Zoo) -> int:
        layer = self._layers.get((seat, zoo))
        if layer is None:
            layer = self._layers[seat, zoo] = self._model.round.layer(self.outlooks[seat].parts(zoo))
        return layer

    def unloader(self, seat: int, zoo: Zoo, going_on: float) -> Unloader:
        key = seat, going_on, zoo
        unloader = self._unloaders.get(key)
        if unloader is None:
            judge = proxy(self)  # A cycle would leave each search's memory for the collector.
            unloader = self._unloaders[key] = Unloader(zoo, lambda changed: judge.worth(seat, changed, going_on))
        return unloader

    def _ranked_spendings(self, state: State, seat: int, going_on: float) -> list[tuple[float, Move]]:
        """A seat's money moves, each with its zoo's worth afterwards, best first."""
        key = seat, going_on, state.zoos[seat], tuple([zoo.barn for zoo in state.zoos])
        ranked = self._spendings.get(key)
        if ranked is None:
            on_turn = state._replace(phase=ACT, seat=seat)
            ranked = self._spendings[key] = [
                (self.worth(seat, RULES.apply(on_turn, move).zoos[seat], going_on), move)
                for move in money_moves(on_turn)
            ]
            ranked.sort(key=lambda entry: -entry[0])
        return ranked


def judge_of(state: State) -> Judge:
    return Judge(_loaded(weights_file(state.players)), state)


def model_from(fitted: Mapping[str, Any]) -> Model:
    starts, variances = ({int(count): row for count, row in fitted[name].items()} for name in ("starts", "variances"))
    return Model(Network(fitted["future"]), Network(fitted["round"]), starts, variances)


def weights_file(players: int) -> Path:
    """Two players have other trucks and a second expansion, so they have numbers of their own."""
    return _FILES[players > 2]


@cache
def _loaded(path: Path) -> Model:
    return model_from(json.loads(path.read_text(encoding="utf-8")))


def _free_spaces(state: State) -> int:
    """On the trucks that somebody can still load."""
    holders = spaces = 0
    for truck in state.trucks:
        if truck.holder is None:
            spaces += truck.size - len(truck.tiles)
        else:
            holders += 1
    return spaces if holders < len(state.zoos) else 0


def _seats_in_round(state: State) -> list[int]:
    """In turn order."""
    holders = [truck.holder for truck in state.trucks]
    return [seat for seat in (*range(state.seat, len(state.zoos)), *range(state.seat)) if seat not in holders]
