"""How often each rung beats the one below, and whether the order holds at a full table.

    python benchmarks/ladder.py zooloretto --games 400
    python benchmarks/ladder.py jungle-rumble --full --games 200
    python benchmarks/ladder.py zooloretto --pairs 1:random easy:1

Each deal is played from every seat. At a full table, neighbouring rungs sit together. Under each table stands how much
of its taste each rung got in a game, beside what its rivals got of the same.
"""

import sys
from argparse import ArgumentParser
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from strength import wilson

from game.bots.selfplay import bot, play_out, rotated
from game.core.judging.chances import win_shares
from game.core.rules import CHANCE, AnyRules
from game.core.strategy import RUNGS, Taste
from game.registry import GAMES, rules_for, strategy_for


class Result(NamedTuple):
    win: float
    score: int
    taste: float
    rivals_taste: float


def taste_of(game: str, level: str) -> Taste | None:
    return dict(zip(RUNGS, strategy_for(game).tastes, strict=False)).get(level)


def amounts(rules: AnyRules, state: Any, moves: list[Any], taste: Taste | None) -> list[float]:
    """How much of a taste each seat's moves got."""
    totals = [0.0] * len(rules.scores(state))
    for move in moves:
        if taste and (seat := rules.turn(state)) not in (CHANCE, None):
            totals[seat] += taste.amount(state, move)
        state = rules.apply(state, move)
    return totals


def results(game: str, levels: list[str], games: int, think: float, seed: int) -> list[list[Result]]:
    """For each level, how it did in each game."""
    rules, count, found = rules_for(game), len(levels), [[] for _ in levels]
    for number in range(games):
        draws, choices = Random(f"draws {seed} {number // count}"), Random(f"bots {seed} {number}")
        # Who sits after whom matters too, so the order is shuffled for each deal.
        order = draws.sample(range(count), count)
        entrants = [order[each] for each in rotated(count, number)]
        players = [bot(game, levels[each], choices, think, process_time) for each in entrants]
        start = rules.start(count, rules.complete_options(count, {}, draws))
        moves, end = play_out(rules, start, players, draws)
        for seat, entrant in enumerate(entrants):
            got = amounts(rules, start, moves, taste_of(game, levels[entrant]))
            own = got.pop(seat)
            found[entrant].append(Result(win_shares(rules, end)[seat], rules.scores(end)[seat], own, fmean(got)))
    return found


def tasted(level: str, taste: Taste, own: list[Result]) -> str:
    _, _, got, rivals = zip(*own, strict=True)
    doubt = 1.96 * stdev(each.taste - each.rivals_taste for each in own) / len(own) ** 0.5
    return f"    {level}: {taste.words}: {fmean(got):.2f} against {fmean(rivals):.2f} (the gap ±{doubt:.2f})"


def summary(level: str, own: list[Result]) -> str:
    wins, scores, _, _ = zip(*own, strict=True)
    low, high = wilson(sum(wins), len(wins))
    doubt = 1.96 * stdev(scores) / len(scores) ** 0.5
    return f"{level}: {fmean(wins):.1%} ({low:.1%} to {high:.1%}), {fmean(scores):.1f} ±{doubt:.1f} points"


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=400, help="at each table")
    parser.add_argument("--full", action="store_true", help="play at full tables")
    parser.add_argument("--pairs", nargs="+", metavar="A:B", help="these tables only")
    parser.add_argument("--think", type=float, default=0.01, help="CPU seconds a move of rung 10")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    tables = [["1", "random"], ["easy", "1"], *([upper, lower] for lower, upper in pairwise(RUNGS))]
    if arguments.pairs:
        tables = [pair.split(":") for pair in arguments.pairs]
    elif arguments.full:
        seats = rules_for(arguments.game).player_counts[-1]
        starts = [*range(0, len(RUNGS) - seats, seats - 1), len(RUNGS) - seats]
        tables = [list(RUNGS[start : start + seats]) for start in starts]
    for levels in tables:
        found = results(arguments.game, levels, arguments.games, arguments.think, arguments.seed)
        print("; ".join(map(summary, levels, found)), f"[{process_time():.0f} s]", flush=True)
        for level, own in zip(levels, found, strict=True):
            if taste := taste_of(arguments.game, level):
                print(tasted(level, taste, own))


if __name__ == "__main__":
    main()
