"""How well the review's chances to win foretell the winners of bot games.

    python benchmarks/calibration.py zooloretto medium medium --games 400

Every seat at every fifth position is one forecast. The Brier score is their mean squared error, beside that of
always giving everyone the same chance. Positions of one game share a result, so the games are the sample size.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.bots.selfplay import bot, play_out, rotated
from game.core.judging.chances import win_shares
from game.core.options import HEAD_START, SHORT
from game.core.rules import CHANCE, Options
from game.core.strategy import LEVELS_AND_RUNGS
from game.registry import GAMES, rules_for, strategy_for

BINS = 10
STRIDE = 5


def forecasts(
    game: str, levels: list[str], chosen: Options, think: float, rng: Random
) -> Iterator[tuple[float, float]]:
    """One game's chances, each with the share of the win that its seat got."""
    rules, strategy = rules_for(game), strategy_for(game)
    state = rules.start(len(levels), rules.complete_options(len(levels), chosen, rng))
    moves, end = play_out(rules, state, [bot(game, level, rng, think, process_time) for level in levels], rng)
    shares, offset = win_shares(rules, end), rng.randrange(STRIDE)
    for number, move in enumerate(moves):
        if number % STRIDE == offset and rules.turn(state) != CHANCE:
            yield from zip(strategy.chances_among(state, levels), shares, strict=True)
        state = rules.apply(state, move)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("bots", nargs="+", choices=LEVELS_AND_RUNGS)
    parser.add_argument("--head-start", type=int, nargs="+", help="one for each bot")
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--think", type=float, default=0.02, help="CPU seconds a move of hard")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    count = len(arguments.bots)
    if count not in rules_for(arguments.game).player_counts:
        parser.error(f"{arguments.game} cannot be played by {count}")

    pairs = []
    for number in range(arguments.games):
        entrants, rng = rotated(count, number), Random(f"calibration {arguments.seed} {number}")
        levels, steps = [arguments.bots[each] for each in entrants], arguments.head_start or [0] * count
        chosen = {SHORT: arguments.short, HEAD_START: [steps[each] for each in entrants]}
        pairs += forecasts(arguments.game, levels, chosen, arguments.think, rng)
    brier = fmean((chance - won) ** 2 for chance, won in pairs)
    even = fmean((1 / count - won) ** 2 for _, won in pairs)
    print(f"{arguments.game}, {', '.join(arguments.bots)}: {arguments.games} games, {len(pairs)} forecasts")
    print(f"Brier score {brier:.3f}; even chances {even:.3f}")
    print(f"{'chance':12}{'forecasts':>10}{'said':>8}{'won':>8}")
    gap = 0.0
    for index in range(BINS):
        if inside := [pair for pair in pairs if min(int(pair[0] * BINS), BINS - 1) == index]:
            said, won = map(fmean, zip(*inside, strict=True))
            gap += abs(said - won) * len(inside) / len(pairs)
            print(f"{f'{index / BINS:.0%} to {(index + 1) / BINS:.0%}':12}{len(inside):10}{said:8.1%}{won:8.1%}")
    print(f"Mean gap between said and won: {100 * gap:.1f} percentage points")


if __name__ == "__main__":
    main()
