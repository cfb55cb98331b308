"""Whether head starts make a game even, and whether the short game is half of the full one and as fair.

    python benchmarks/head_starts.py zooloretto steps 3:6 6:9 3:6:3:6:3 --games 200 [--short]
    python benchmarks/head_starts.py zooloretto seats 3 5 7 --players 4 --games 300 [--short]
    python benchmarks/head_starts.py zooloretto evening 3 6 --games 240 [--short]

`steps` gives each rung what Make it even proposes, and rotates the seats.
`seats` fills each table with one of the rungs in turn, and counts the moves and each seat's wins.
`evening` lets the rungs stand in for people whom the home has never met. Before each of an evening's games, they press
Make it even.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from strength import wilson

from game.bots.ratings import Ratings
from game.bots.selfplay import bot, play_out, rotated
from game.core.header import HUMAN, Seat
from game.core.judging.chances import win_shares
from game.core.options import HEAD_START, SHORT
from game.registry import GAMES, rules_for
from game.storage.statistics import Place

EVENING = 8  # games
FINDING_OUT = 2  # of them, in which the ratings know next to nothing
THINK = 0.005


class Result(NamedTuple):
    wins: list[float]
    scores: list[int]
    moves: int


class Table(NamedTuple):
    game: str
    short: bool
    seed: int

    def even_steps(self, seats: Sequence[Seat], counted: Sequence[list[Place]] = ()) -> tuple[int, ...]:
        return Ratings(counted, worth=rules_for(self.game).head_starts.worth).even_steps(seats)

    def play(self, rungs: Sequence[str], steps: Sequence[int], number: int, rotate: bool = True) -> Result:
        """In the order of `rungs`, wherever they sat."""
        rules, rng, count = rules_for(self.game), Random(f"{self.seed} {number}"), len(rungs)
        entrants = rotated(count, number * rotate)
        chosen: dict[str, Any] = {SHORT: self.short, HEAD_START: [steps[each] for each in entrants]}
        start = rules.start(count, rules.complete_options(count, chosen, rng))
        players = [bot(self.game, rungs[each], rng, THINK, process_time) for each in entrants]
        moves, end = play_out(rules, start, players, rng)
        seats, wins, scores = map(entrants.index, range(count)), win_shares(rules, end), rules.scores(end)
        own_wins, own_scores = zip(*((wins[seat], scores[seat]) for seat in seats), strict=True)
        return Result(list(own_wins), list(own_scores), len(moves))


def share(wins: Sequence[float]) -> str:
    low, high = wilson(sum(wins), len(wins))
    return f"{fmean(wins):.0%} ({low:.0%} to {high:.0%})"


def steps(table: Table, rungs: list[str], games: int) -> str:
    numbers = list(map(int, rungs))
    given = table.even_steps([Seat("", rung) for rung in rungs])
    results = [table.play(rungs, given, number) for number in range(games)]
    weakest = [seat for seat, number in enumerate(numbers) if number == min(numbers)]
    wins = [sum(each.wins[seat] for seat in weakest) for each in results]
    scores = ", ".join(f"{fmean(own):.1f}" for own in zip(*(each.scores for each in results), strict=True))
    fair = len(weakest) / len(rungs)
    return (
        f"{':'.join(rungs)} with {given}: rung {min(numbers)} wins {share(wins)}, even is {fair:.0%}; points {scores}"
    )


def seats(table: Table, rungs: list[str], players: int, games: int) -> str:
    results = [table.play([rungs[n % len(rungs)]] * players, [0] * players, n, rotate=False) for n in range(games)]
    shares = ", ".join(map(share, zip(*(each.wins for each in results), strict=True)))
    return f"{players} players: {fmean(each.moves for each in results):.0f} moves; the seats win {shares}"


def evening(table: Table, rungs: list[str], games: int) -> str:
    people = [Seat(f"Person {number}", person=str(number)) for number in range(len(rungs))]
    early: list[float] = []
    later: list[float] = []
    last_steps = []
    for first in range(0, games, EVENING):
        counted: list[list[Place]] = []
        for number in range(first, first + EVENING):
            given = table.even_steps(people, counted)
            wins, scores, _ = table.play(rungs, given, number)
            counted.append(
                [
                    Place(seat.person, HUMAN, scores[n], wins[n] > 0, False, given[n], table.short)
                    for n, seat in enumerate(people)
                ]
            )
            (early if number - first < FINDING_OUT else later).append(wins[0])
        last_steps.append(given[0])
    return (
        f"rung {rungs[0]} wins {share(early)} of the first {FINDING_OUT} games and {share(later)} of the rest, "
        f"and has {fmean(last_steps):.1f} steps in the last"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("what", choices=["steps", "seats", "evening"])
    parser.add_argument("rungs", nargs="+")
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--players", type=int, nargs="+", help="for seats (default: every size of table)")
    parser.add_argument("--games", type=int, default=200, help="at each table")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    table, rungs, games = Table(arguments.game, arguments.short, arguments.seed), arguments.rungs, arguments.games
    match arguments.what:
        case "steps":
            lines = (steps(table, each.split(":"), games) for each in rungs)
        case "seats":
            sizes = arguments.players or rules_for(table.game).player_counts
            lines = (seats(table, rungs, players, games) for players in sizes)
        case _:
            lines = (evening(table, each, games) for each in [rungs])
    for line in lines:
        print(f"{line} [{process_time():.0f} s]", flush=True)


if __name__ == "__main__":
    main()
