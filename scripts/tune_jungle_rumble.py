"""Fits the Jungle Rumble bots' networks by self-play. Needs numpy, which the game itself does not.

    python scripts/tune_jungle_rumble.py --players 2 --seconds 600
    python scripts/tune_jungle_rumble.py --players 2 --calibrate 600

It goes on from the shipped weights unless told `--afresh`, and writes them back. Every position of a game is taught
the chances to win that followed from it, by TD(lambda), leaving out what an exploring move gave away.
`--calibrate GAMES` leaves the networks alone, and fits how far the chances shown to players trust them.
"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from functools import lru_cache
from math import log
from pathlib import Path
from random import Random
from time import process_time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np

from game.bots.selfplay import Player, bot, play_out, win_shares
from game.core.strategy import LEVELS
from game.jungle_rumble import transitions
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.strategy import advice, features, sketch
from game.jungle_rumble.strategy.chances import blend, standing
from game.jungle_rumble.strategy.judge import STAGES, Judge, is_last_round, softmax
from game.jungle_rumble.strategy.levels import weights_file
from game.jungle_rumble.strategy.network import POINTS_PER_UNIT, SCALE

UNITS = {2: 64, 3: 40, 4: 32}
LAMBDA = 0.7
DAMPING = 0.05
DECAY = 0.003
LAST_ROUND = 20
GAMES_A_BATCH = 60
POSITIONS_A_STEP = 192
TIMES_TAUGHT = 5
REMEMBERED = {"open": 120_000, "last": 40_000}


class Ramps:
    """Turns a group's inputs into the network's: for each stretch between knots, how much of it has been passed."""

    def __init__(self, knots: tuple[features.Knots, ...]) -> None:
        self.index, low, high = np.array(features.stretches(knots)).T
        self.low, self.width = low.astype(np.float32), (high - low).astype(np.float32)

    def __call__(self, inputs: np.ndarray) -> np.ndarray:
        """Centred on 0, which makes learning quicker."""
        return np.clip((inputs[..., self.index] - self.low) / self.width, 0, 1) - np.float32(0.5)


RAMPS = {group: Ramps(knots) for group, knots in features.GROUPS.items()}


class Learner:
    """One network in floating point, with its store of examples and Adam's moments."""

    def __init__(self, players: int, weights: dict | None, capacity: int, rng: np.random.Generator) -> None:
        self.players, self.capacity, self.rng = players, capacity, rng
        self.width = np.concatenate([ramps.width for ramps in RAMPS.values()])[:, None]
        if weights:
            self.rows = np.array([row for group in RAMPS for row in weights[group]]) * self.width / SCALE
            self.rows = np.vstack([self.rows, np.array(weights["bias"]) / SCALE + self.rows.sum(0) / 2])
        else:
            self.rows = rng.normal(0, 0.02, (len(self.width) + 1, UNITS[players]))
        self.rows = self.rows.astype(np.float32)
        self.signs = np.repeat(np.float32([1, -1]), self.rows.shape[1] // 2)
        self.mean, self.square, self.average = np.zeros_like(self.rows), np.zeros_like(self.rows), self.rows.copy()
        self.steps = self.batches = 0
        self.examples: list[np.ndarray] = []

    def weights(self) -> dict:
        """Of a running average, which is steadier than the latest step."""
        slopes = np.rint(self.average[:-1] / self.width * SCALE)
        bias = np.rint(self.average[-1] * SCALE - (slopes * self.width).sum(0) / 2)
        parts = np.split(slopes.astype(int), np.cumsum([len(ramps.index) for ramps in RAMPS.values()])[:-1])
        return {"bias": bias.astype(int).tolist(), **{g: part.tolist() for g, part in zip(RAMPS, parts, strict=True)}}

    def learn(self, positions: list[sketch.Position], targets: list[list[float]], rate: float) -> None:
        if not positions:
            return
        fresh = [*described(positions, self.players), np.float32(targets)]
        if self.examples:
            fresh = [np.concatenate(pair)[: self.capacity] for pair in zip(fresh, self.examples, strict=True)]
        self.examples = fresh
        self.batches += 1
        if self.batches.bit_count() == 1:
            self.whitening = whitening(self._inputs(*(column[:10_000] for column in fresh[:-1])))
        for _ in range(2 + TIMES_TAUGHT * len(positions) // POSITIONS_A_STEP):
            # Squaring favours recent games, whose targets are the best.
            chosen = (self.rng.random(POSITIONS_A_STEP) ** 2 * len(fresh[0])).astype(int)
            self._step([column[chosen] for column in fresh], rate)

    def _inputs(self, homes, cards, stock, turns, scores) -> np.ndarray:
        """A row for each seat of each example."""
        own = RAMPS["own"](homes)
        ranked = np.sort(scores)
        leads = scores - np.where(scores == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])
        shared = [np.repeat(RAMPS[g](x)[:, None], self.players, 1) for g, x in (("cards", cards), ("stock", stock))]
        seated = [RAMPS["turn"](turns), RAMPS["lead"](leads[..., None]), np.ones_like(own[..., :1])]
        # The rivals' inputs add up, but are centred only once, like all others.
        rivals = own.sum(1, keepdims=True) - own + np.float32((self.players - 2) / 2)
        return np.concatenate([own, rivals, *shared, *seated], -1).reshape(-1, len(self.rows))

    def _step(self, examples: list[np.ndarray], rate: float) -> None:
        inputs, (scores, targets) = self._inputs(*examples[:-1]), examples[-2:]
        units = inputs @ self.rows
        ratings = (np.maximum(units, 0) @ self.signs).reshape(scores.shape) + scores / np.float32(POINTS_PER_UNIT)
        odds = np.exp(ratings - ratings.max(1, keepdims=True))
        error = (odds / odds.sum(1, keepdims=True) - targets).reshape(-1, 1)
        gradient = self.whitening @ (inputs.T @ (error * self.signs * (units > 0)))
        self.steps += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += max(0.002, 1 / self.steps) * (gradient**2 - self.square)
        self.rows -= rate * (self.whitening @ (self.mean / (np.sqrt(self.square) + 1e-4)) + DECAY * self.rows)
        self.average += 0.02 * (self.rows - self.average)


def whitening(inputs: np.ndarray) -> np.ndarray:
    """Undoes the inputs' correlations. Without it, a step along all that go together switches most units off."""
    spreads, axes = np.linalg.eigh(inputs.T @ inputs / len(inputs))
    return (axes / np.sqrt(spreads + DAMPING)) @ axes.T


def described(positions: list[sketch.Position], players: int) -> list[np.ndarray]:
    """The inputs of homes, cards, stock and turns, and the scores."""
    home_inputs = lru_cache(None)(lambda home: (*features.home_inputs(home), sketch.points(home)))
    homes = np.array([home_inputs(home) for position in positions for home in position.homes], np.int16)
    homes = homes.reshape(len(positions), players, -1)
    return [
        homes[..., :-1],
        np.int16([position.cards for position in positions]),
        np.int16([features.stock_inputs(position.stock) for position in positions]),
        np.array([turn_inputs(features.turn_of(position), players) for position in positions]),
        homes[..., -1],
    ]


@lru_cache(None)
def turn_inputs(turn: features.Turn, players: int) -> np.ndarray:
    return np.int8([features.turn_inputs(turn, players, seat) for seat in range(players)])


def self_play(judge: Judge, players: int, rng: Random, teach: Callable) -> sketch.Position:
    """Seats differ in care, so that the network also meets lopsided games."""
    noise = [rng.choice((0.05, 0.1, 0.1, 0.2, 0.2, 0.4)) for _ in range(players)]
    position, steps = sketch.sketch(transitions.start(players)), []
    while position.card != sketch.ENDED and position.round <= LAST_ROUND:
        choices = judge.choices(position)
        if rng.random() < noise[position.mover] / 8:
            chosen = rng.choice(choices)
        else:
            chosen = max(choices[:6], key=lambda c: log(c[0]) - noise[position.mover] * log(rng.expovariate(1)))
        steps.append((position, softmax(choices[0][2]), softmax(chosen[2])))
        position = chosen[1]
    target = softmax([sketch.points(home) / POINTS_PER_UNIT for home in position.homes])
    for before, best, chosen in reversed(steps):
        # A step that is one of many in a turn should not cut the trace as short as a whole turn does.
        keep = LAMBDA ** (2 / players)
        target = [b + keep * (t - c) for b, c, t in zip(best, chosen, target, strict=True)]
        teach(before, target)
    return position


def tune(players: int, seconds: float, rates: list[float], weights: dict, seed: int) -> dict:
    rng = Random(seed)
    learners = {s: Learner(players, weights.get(s), REMEMBERED[s], np.random.default_rng(seed)) for s in STAGES}
    began, games, reported, ends = process_time(), 0, 0, []
    while (done := (process_time() - began) / seconds) < 1:
        judge = Judge(players, {stage: learner.weights() for stage, learner in learners.items()})
        lessons: dict[str, tuple[list, list]] = {stage: ([], []) for stage in STAGES}

        def teach(position: sketch.Position, target: list[float], lessons: dict = lessons) -> None:
            positions, targets = lessons[STAGES[is_last_round(position)]]
            positions.append(position)
            targets.append(target)

        ends += [self_play(judge, players, rng, teach) for _ in range(GAMES_A_BATCH)]
        games += GAMES_A_BATCH
        for stage, learner in learners.items():
            learner.learn(*lessons[stage], rate=rates[0] * (rates[1] / rates[0]) ** done)
        if done * 10 >= reported + 1:
            reported += 1
            score = np.mean([sketch.points(home) for end in ends for home in end.homes])
            print(f"{games} games: {score:.1f} points in {np.mean([end.round for end in ends]):.1f} rounds", flush=True)
            ends = []
    print(f"{games} games in all")
    return {stage: learner.weights() for stage, learner in learners.items()}


def calibrate(players: int, games: int, weights: dict, seed: int) -> list[list[float]]:
    """The weights of ratings and points with the least squared error, on tables of equals and on mixed ones."""
    rng, judge = Random(seed), Judge(players, weights)
    seen = []
    for number in range(games):
        levels = [*[[level] * players for level in ("medium", "medium", "hard")], rng.choices(LEVELS[1:], k=players)]
        state = transitions.start(players)
        moves, end = play_out(RULES, state, [varied(level, rng) for level in levels[number % 4]], rng)
        for move in moves:
            if rng.random() < 0.1:
                seen.append(
                    (blend(state), advice.outlook(state, judge).ratings, standing(state), win_shares(RULES, end))
                )
            state = RULES.apply(state, move)

    blends, ratings, points, won = map(np.array, zip(*seen, strict=True))

    def error(fitted: list[float]) -> float:
        mixed = ratings * (blends @ fitted[:3])[:, None] + points * (blends @ fitted[3:])[:, None]
        odds = np.exp(mixed - mixed.max(1, keepdims=True))
        return ((odds / odds.sum(1, keepdims=True) - won) ** 2).mean()

    # The ratings must always count for something, since they alone tell one move from another.
    tried = [[step / 20 for step in range(3, 61)]] * 3 + [[step / 20 for step in range(21)]] * 3
    fitted = [1.0, 1.0, 1.0, 0.0, 0.0, 0.0]
    for index in list(range(6)) * 5:
        fitted = min(([*fitted[:index], value, *fitted[index + 1 :]] for value in tried[index]), key=error)
    return [fitted[:3], fitted[3:]]


def varied(level: str, rng: Random) -> Player:
    """Hard with no time to think plays too few different games to learn from, so it opens as medium."""
    opening, later = (bot(RULES.id, name, rng, 0) for name in ("medium" if level == "hard" else level, level))
    return lambda state, legal: (opening if state.round <= 3 else later)(state, legal)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, choices=UNITS, required=True)
    parser.add_argument("--seconds", type=float, default=600, help="of CPU time")
    parser.add_argument("--rates", type=float, nargs=2, default=[0.0004, 0.00005], help="of learning, first and last")
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    parser.add_argument("--start", type=Path, help="the weights to go on from")
    parser.add_argument("--out", type=Path, help="where to write the weights")
    parser.add_argument("--calibrate", type=int, metavar="GAMES", help="fit the chances to win on so many games")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    shipped = weights_file(args.players)
    weights = {} if args.afresh else json.loads((args.start or shipped).read_text(encoding="utf-8"))
    weights.setdefault("trust", [[1.0] * 3, [0.0] * 3])
    if args.calibrate:
        weights["trust"] = calibrate(args.players, args.calibrate, weights, args.seed)
        print("trust:", weights["trust"])
    else:
        weights |= tune(args.players, args.seconds, args.rates, weights, args.seed)
    (args.out or shipped).write_text(json.dumps(weights, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
