"""Fits the numbers behind Zooloretto's hard bot by self-play. Needs numpy; docs/bots-zooloretto.md has the method.

python scripts/tune_zooloretto.py duel
python scripts/tune_zooloretto.py party
"""

import argparse
import gc
import json
import os
import pickle
import sys
from collections import deque
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import numpy as np

from game.zooloretto.moves import Reveal
from game.zooloretto.pieces import SPECIES_OF, Tile
from game.zooloretto.rules import RULES
from game.zooloretto.state import LOAD, OVER, PLACE, REVEAL, State
from game.zooloretto.strategy.judge import Judge, odds
from game.zooloretto.strategy.model import Model, model_from, weights_file
from game.zooloretto.strategy.network import HIDDEN, WEIGHT_SCALE, Part, inputs_of
from game.zooloretto.strategy.simple import medium_move
from game.zooloretto.strategy.zoo_features import Outlook, rounds_to_come

PLAYERS = {"duel": (2,), "party": (3, 4, 4, 5)}
SEATS = 5
MOST_INPUTS = 1200
FUTURE_LAMBDA = 0.6
# The share of a tile's worth that a seat ends up with: alone in the round, with one rival, with more.
LUCK_KEPT = (0.6, 0.42, 0.3)
ROUND_LAMBDA = 0.5
NOISE = 0.15  # In points, on every choice.
BLUNDERS = 0.02
ROUND_SAMPLES = 0.5
FUTURE_WINDOW = 12  # In generations.
ROUND_WINDOW = 4
FUTURE_DECAY = 1000.0
ROUND_DECAY = 60.0
BATCH = 256

Inputs = list[tuple[Part, float]]


class Sample(NamedTuple):
    """One position. The network should make `known` plus its output for each seat's row equal to `target`."""

    seats: list[int]
    rows: list[tuple[np.ndarray, np.ndarray]]
    known: list[float]
    target: list[float]


class Learner:
    """The network in floating point. Only differences between seats are fitted: nothing else decides a game."""

    def __init__(self, decay: float, seed: int) -> None:
        self.names: dict[str, int] = {}
        self.decay = decay
        self.rng = np.random.default_rng(seed)
        self.weights = self.rng.normal(0, 0.01, (MOST_INPUTS, HIDDEN)).astype(np.float32)
        self.signs = np.repeat(np.float32([1, -1]), HIDDEN // 2)
        self.momentum, self.power = np.zeros_like(self.weights), np.full_like(self.weights, 1e-2)

    @cache  # noqa: B019
    def columns(self, part: Part) -> list[int]:
        return [self.names.setdefault(name, len(self.names)) for name in inputs_of(part)]

    def row(self, inputs: Inputs) -> tuple[np.ndarray, np.ndarray]:
        columns, amounts = [], []
        for part, amount in inputs:
            more = self.columns(part)
            columns += more
            amounts += [amount] * len(more)
        return np.array(columns, np.int16), np.array(amounts, np.float16)

    def forward(self, samples: list[Sample]) -> tuple[np.ndarray, np.ndarray, tuple[np.ndarray, ...], np.ndarray]:
        """The inputs, the hidden layer, each row's sample and seat, and each sample's outputs by seat."""
        rows, width = [row for sample in samples for row in sample.rows], len(self.names)
        cells = np.repeat(np.arange(len(rows)) * width, [len(columns) for columns, _ in rows])
        cells += np.concatenate([columns for columns, _ in rows])
        inputs = np.bincount(cells, np.concatenate([amounts for _, amounts in rows]), len(rows) * width)
        inputs = inputs.astype(np.float32).reshape(len(rows), width)
        hidden = np.maximum(inputs @ self.weights[:width], 0)
        where = (
            np.repeat(np.arange(len(samples)), [len(sample.seats) for sample in samples]),
            np.array([seat for sample in samples for seat in sample.seats]),
        )
        outputs = np.zeros((len(samples), SEATS), np.float32)
        outputs[where] = hidden @ self.signs
        return inputs, hidden, where, outputs

    def errors(self, samples: list[Sample], outputs: np.ndarray) -> np.ndarray:
        seated = np.arange(SEATS) < np.array([len(sample.known) for sample in samples])[:, None]
        outputs[seated] += [known for sample in samples for known in sample.known]
        outputs[seated] -= [target for sample in samples for target in sample.target]
        return (outputs - outputs.sum(1, keepdims=True) / seated.sum(1, keepdims=True)) * seated

    def error(self, samples: list[Sample]) -> float:
        errors = self.errors(samples, self.forward(samples)[-1])
        return float(np.sqrt((errors**2).sum() / sum(len(sample.known) for sample in samples)))

    def fit(self, samples: list[Sample], steps: int, rate: float) -> None:
        """Adam, with a rate that falls to nothing."""
        width = len(self.names)
        for step in range(steps):
            batch = [samples[index] for index in self.rng.integers(len(samples), size=BATCH)]
            inputs, hidden, where, outputs = self.forward(batch)
            slopes = self.errors(batch, outputs)[where].astype(np.float32)[:, None] * self.signs * (hidden > 0)
            gradient = self.weights * np.float32(self.decay / len(samples))
            gradient[:width] += inputs.T @ slopes / BATCH
            self.momentum += 0.1 * (gradient - self.momentum)
            self.power += 0.01 * (gradient**2 - self.power)
            self.weights[:width] -= (rate * (1 - step / steps) * self.momentum / (np.sqrt(self.power) + 1e-3))[:width]

    def fitted(self) -> dict[str, list[int]]:
        rounded = np.rint(self.weights * WEIGHT_SCALE).astype(int)
        return {name: rounded[column].tolist() for name, column in sorted(self.names.items())}


class Step(NamedTuple):
    """One choice: the luck of the draw before it, the best option's points, and all about the chosen one."""

    luck: np.ndarray
    best: np.ndarray
    state: State
    points: np.ndarray
    inputs: list[Any]


class RoundEnd(NamedTuple):
    """`fortune` is what luck and wilful errors gave each seat in the round."""

    sample: Sample
    fortune: np.ndarray


class Tuner:
    def __init__(self, players: tuple[int, ...], seed: int) -> None:
        self.players = players
        self.rng = Random(seed)
        self.future, self.round = Learner(FUTURE_DECAY, seed), Learner(ROUND_DECAY, seed + 1)
        self.variances = {count: [3.0, 1.0, 0.5, 0.2] for count in players}
        self.games: deque[list[list[RoundEnd]]] = deque(maxlen=FUTURE_WINDOW)
        self.steps: deque[list[Sample]] = deque(maxlen=ROUND_WINDOW)
        self.results: deque[list[tuple[Any, ...]]] = deque(maxlen=ROUND_WINDOW)

    def fitted(self) -> dict[str, Any]:
        return {"variances": self.variances, "future": self.future.fitted(), "round": self.round.fitted()}

    def generation(self, games: int, rate: float) -> str:
        model = model_from(self.fitted())
        gc.collect()
        gc.freeze()  # Or the collector spends its time walking through the samples.
        for window in (self.games, self.steps, self.results):
            window.append([])
        scores = [np.mean(self.play_game(model, self.players[game % len(self.players)])) for game in range(games)]
        unseen = self.future.error(self.future_samples(self.games[-1])), self.round.error(self.steps[-1][:5000])
        futures = [sample for generation in self.games for sample in self.future_samples(generation)]
        self.future.fit(futures, 600, rate / 4)
        self.round.fit([sample for generation in self.steps for sample in generation], 800, rate)
        for count in self.variances:
            results = [result for generation in self.results for result in generation if len(result[0]) == count]
            self.variances[count] = fit_variances(results, self.variances[count])
        return f"mean score {np.mean(scores):.1f}, errors on new games: future {unseen[0]:.3f}, round {unseen[1]:.3f}"

    def watch_medium(self, games: int) -> None:
        """A first idea of what a zoo is worth. Starting from nothing, self-play never finds out what coins are for."""
        self.games.append([])
        for game in range(games):
            state, round_ends = self.new_game(self.players[game % len(self.players)]), []
            while state.phase is not OVER:
                before = state
                state = RULES.apply(
                    state, self.reveal(state) if state.phase is REVEAL else medium_move(state, self.rng)
                )
                if state.round != before.round or state.phase is OVER:
                    round_ends.append(self.round_end(state, np.zeros(state.players)))
            self.games[-1].append(round_ends)
        for _ in range(6):
            self.future.fit(self.future_samples(self.games[-1]), 300, 0.006)

    def new_game(self, players: int) -> State:
        return RULES.start(players, RULES.complete_options(players, {}, self.rng))

    def reveal(self, state: State) -> Reveal:
        moves, weights = zip(*RULES.chances(state), strict=True)
        return self.rng.choices(moves, weights)[0]

    def play_game(self, model: Model, players: int) -> list[int]:
        state = self.new_game(players)
        round_ends, forecasts = [], []
        while state.phase is not OVER:
            judge = Judge(model, state)
            steps = self.play_round(judge, state)
            self.learn_round(judge, steps)
            sampled = [step for step in steps[:-1] if self.rng.random() < (0.1 if step.state.stack else 0.5)]
            forecasts += [(step.points, judge.doubts(step.state)) for step in sampled]
            state = steps[-1].state
            round_ends.append(self.round_end(state, np.sum([step.luck + step.points - step.best for step in steps], 0)))
        self.games[-1].append(round_ends)
        winners = RULES.winners(state)
        wins = [(seat in winners) / len(winners) for seat in range(players)]
        self.results[-1] += [(*forecast, wins) for forecast in forecasts]
        return list(RULES.scores(state))

    def play_round(self, judge: Judge, state: State) -> list[Step]:
        """Every seat looks one move ahead, and errs a little so that other moves get tried."""
        steps, rng = [], self.rng
        while not judge.is_final(state):
            luck = np.zeros(state.players)
            if state.phase is REVEAL:
                reveal = self.reveal(state)
                luck, state = self.luck(judge, state, reveal.tile), RULES.apply(state, reveal)
            options = judge.options(state, 2)
            blunders = rng.random() < BLUNDERS and state.phase is not LOAD
            if blunders:
                wild = RULES.apply(state, move := rng.choice(RULES.legal(state)))
                options.append(
                    (move, judge.after(wild, rng.choice(RULES.legal(wild))) if wild.phase is PLACE else wild)
                )
            rated = []
            for _, after in options:
                inputs: list[Any] = []
                points = judge.points(after, inputs)
                chance = max(1e-9, min(odds(points, 4.0)[state.seat], 1 - 1e-9))
                rated.append((4.0 * np.log(chance / (1 - chance)), after, points, inputs))
            best = max(rated, key=lambda option: option[0])
            chosen = rated[-1] if blunders else max(rated, key=lambda option: option[0] + rng.gauss(0, 2 * NOISE))
            state = chosen[1]
            steps.append(Step(luck, np.array(best[2]), state, np.array(chosen[2]), chosen[3]))
        return steps

    def learn_round(self, judge: Judge, steps: list[Step]) -> None:
        """Each position's target is what the best choices after it led to, blended with what they promised."""
        surprise = np.zeros_like(steps[-1].points)
        for step, following in zip(steps[-2::-1], steps[::-1], strict=False):
            target = following.best - following.luck + ROUND_LAMBDA * surprise
            surprise = target - step.points
            if self.rng.random() < ROUND_SAMPLES or not step.state.stack:
                known, rows = step.points.tolist(), []
                for seat, output, amounts in step.inputs:
                    known[seat] -= output
                    parts = judge.outlooks[seat].parts(step.state.zoos[seat])
                    rows.append(self.round.row([(part, 1.0) for part in parts] + amounts))
                self.steps[-1].append(Sample([seat for seat, _, _ in step.inputs], rows, known, target.tolist()))

    def round_end(self, state: State, fortune: np.ndarray) -> RoundEnd:
        if state.phase is OVER:
            return RoundEnd(Sample([], [], list(RULES.scores(state)), []), fortune)
        rounds = rounds_to_come(state.players, state.tiles_left)
        views = [(Outlook(state, seat, rounds), zoo) for seat, zoo in enumerate(state.zoos)]
        rows = [self.future.row([(part, 1.0) for part in outlook.parts(zoo)]) for outlook, zoo in views]
        known = [outlook.first_guess(zoo) for outlook, zoo in views]
        return RoundEnd(Sample(list(range(state.players)), rows, known, []), fortune)

    def luck(self, judge: Judge, state: State, tile: Tile) -> np.ndarray:
        """How much better than an average tile this one is for each seat. It averages to nothing, whatever the model.

        Taken off the targets, it leaves them true and far less noisy.
        """
        luck, bag = np.zeros(state.players), state.bag_counts
        seats = [seat for seat in range(state.players) if state.truck_of(seat) is None]
        for seat in seats:
            gain = judge.unloader(seat, state.zoos[seat], judge.going_on(state)).gain
            gains = {other: gain((SPECIES_OF.get(other, other),)) for other in bag}
            luck[seat] = gains[tile] - sum(count * gains[other] for other, count in bag.items()) / state.tiles_left
        return luck * LUCK_KEPT[min(len(seats), 3) - 1]

    def future_samples(self, games: list[list[RoundEnd]]) -> list[Sample]:
        """Round ends with TD(lambda) targets from the network as it is now."""
        samples = []
        for start in range(0, len(games), 20):
            some = games[start : start + 20]
            outputs = iter(self.future.forward([end.sample for game in some for end in game[:-1]])[-1])
            for *ends, final in some:
                guesses = [next(outputs)[: len(end.fortune)] + end.sample.known for end in ends]
                target = final.sample.known - final.fortune
                for end, guess in zip(ends[::-1], guesses[::-1], strict=True):
                    samples.append(end.sample._replace(target=target.tolist()))
                    target = FUTURE_LAMBDA * target + (1 - FUTURE_LAMBDA) * guess - end.fortune
        return samples


def fit_variances(results: list[tuple[Any, ...]], start: list[float]) -> list[float]:
    """The variances under which the winners were likeliest, one at a time in ever smaller steps."""
    points, doubts, wins = (np.array(column) for column in zip(*results, strict=True))
    points -= points.max(1, keepdims=True)

    def loss(variances: np.ndarray) -> float:
        logits = points / np.sqrt(0.01 + doubts @ variances)[:, None]
        return float((np.log(np.exp(logits).sum(1)) - (wins * logits).sum(1)).mean())

    best = np.maximum(start, 0.01)
    for factor in (2.0, 1.5, 1.2, 1.2, 1.1, 1.05):
        for unit in np.eye(len(best)):
            best = min((best * factor ** (unit * sign) for sign in (0, 1, -1)), key=loss)
    return [round(float(variance), 3) for variance in best]


def write(fitted: dict[str, Any], path: Path) -> None:
    """An input a line."""
    path.write_text(json.dumps(fitted, separators=(",", ":")).replace("],", "],\n") + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", choices=PLAYERS)
    parser.add_argument("--generations", type=int, default=16)
    parser.add_argument("--games", type=int, default=300, help="in each generation")
    parser.add_argument("--rate", type=float, default=0.002, help="the learning rate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, help="a file of your own to continue from and to save the run in")
    parser.add_argument("--out", type=Path, help="where to write the numbers (default: into the game)")
    arguments = parser.parse_args()
    gc.set_threshold(50_000)

    players, checkpoint = PLAYERS[arguments.model], arguments.checkpoint
    resumes = checkpoint and checkpoint.exists()
    tuner = pickle.loads(checkpoint.read_bytes()) if resumes else Tuner(players, arguments.seed)
    if not resumes:
        tuner.watch_medium(400)
    for generation in range(1, arguments.generations + 1):
        print(f"generation {generation}: {tuner.generation(arguments.games, arguments.rate)}", flush=True)
        write(tuner.fitted(), arguments.out or weights_file(players[0]))
    if checkpoint:
        checkpoint.write_bytes(pickle.dumps(tuner))


if __name__ == "__main__":
    main()
