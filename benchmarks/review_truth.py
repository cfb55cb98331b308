"""Whether the moves that the review prefers are really better, by playing both moves out to the end many times.

    python benchmarks/review_truth.py zooloretto --mistakes 200 --rollouts 100

Mistakes come from two-player games among rungs 2 to 6, and are found as the review finds them, with a quick look and a
second one. Rung 9 plays both moves out, and a move is really better if its mean final lead is. Zooloretto's rollouts
get the same tiles for both, and are played by the trainer's twin, which needs a C++ compiler.
"""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from strength import wilson

from game.bots import review
from game.bots.review import SHOWN, Decision
from game.bots.selfplay import bot, play_out
from game.core.rules import CHANCE
from game.core.strategy import Deadline
from game.registry import GAMES, rules_for
from game.zooloretto.state import OVER
from game.zooloretto.strategy.judge import judge_of, weights_file
from scripts.tuning.twins import ZooTwin


def mistakes(game: str, think: float, rng: Random) -> Iterator[tuple[object, Decision]]:
    """The worst few of each player in each game."""
    rules = rules_for(game)

    def judged(state, move, seconds):
        return review.judge(game, state, 0, [move], ("A", "B"), Deadline(seconds, process_time))

    while True:
        state, suspects = rules.start(2, rules.complete_options(2, {}, rng)), ([], [])
        for move in play_out(rules, state, [bot(game, rng.choice("23456"), rng, 0) for _ in "AB"], rng).moves:
            if (
                rules.turn(state) != CHANCE
                and len(rules.legal(state)) > 1
                and (first := judged(state, move, 0)).loss >= 1
            ):
                suspects[first.seat].append((first.loss, state, move))
            state = rules.apply(state, move)
        for own in suspects:
            for _, before, move in sorted(own, key=lambda suspect: -suspect[0])[:SHOWN]:
                if (second := judged(before, move, think)).loss >= 1:
                    yield before, second


def zoo_rollouts(count: int) -> Callable[[object, int], list[float]]:
    twin = ZooTwin([2], 1)
    twin.load(json.loads(weights_file(2).read_text(encoding="utf-8")))

    def mean_scores(state, seed):
        state = judge_of(state).settled(state)
        return rules_for("zooloretto").scores(state) if state.phase is OVER else twin.rollouts(state, count, seed)

    return mean_scores


def plain_rollouts(game: str, count: int) -> Callable[[object, int], list[float]]:
    def mean_scores(state, seed):
        rules, rng = rules_for(game), Random(seed)
        ends = [play_out(rules, state, [bot(game, "9", rng, 0)] * 2, rng).end for _ in range(count)]
        return list(map(fmean, zip(*map(rules.scores, ends), strict=True)))

    return mean_scores


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--mistakes", type=int, default=200)
    parser.add_argument("--rollouts", type=int, default=100, help="for each of the two moves")
    parser.add_argument("--think", type=float, default=0.1, help="CPU seconds for the second look")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, rules, said, seen = arguments.game, rules_for(arguments.game), [], []
    count = arguments.rollouts
    mean_scores = zoo_rollouts(count) if game == "zooloretto" else plain_rollouts(game, count)
    for number, (state, decision) in enumerate(mistakes(game, arguments.think, Random(arguments.seed)), 1):
        seat, lines = decision.seat, (decision.best, decision.played)
        best, played = (mean_scores(rules.apply(state, line.moves[0]), number) for line in lines)
        said.append(decision.points_lost)
        seen.append(best[seat] - best[1 - seat] - played[seat] + played[1 - seat])
        if number % 10 == 0:
            right = sum(gain > 0 for gain in seen)
            low, high = wilson(right, number)
            print(
                f"{number} mistakes: really better in {right / number:.1%} (95%: {low:.1%} to {high:.1%}); "
                f"mean cost said {fmean(said):.1f}, seen {fmean(seen):.1f} [{process_time():.0f} s]",
                flush=True,
            )
        if number == arguments.mistakes:
            break


if __name__ == "__main__":
    main()
