"""Finds a game's puzzles in self-play, and writes them to assets/puzzles.

    python scripts/mine_puzzles.py zooloretto

In a puzzle one move beats every other by more than the review's noise, at a glance and again after a long search, and
the game has words for why. Its grade goes by how many of the ladder's rungs find it. Searches count their steps, so a
seed gives the same puzzles on any machine.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

import msgspec

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.bots import levels
from game.bots.puzzles import Puzzle
from game.bots.review import slips
from game.bots.selfplay import bot, play_out
from game.core.assets import ASSETS
from game.core.header import Header, Seat
from game.core.log import Log
from game.core.rules import CHANCE
from game.core.strategy import RUNGS, Deadline, Line
from game.registry import GAMES, rules_for, strategy_for

A_GRADE = 20
LONG_SEARCH = 1000  # steps
MOST_A_GAME = 5
MOST_A_REASON = 3  # in each grade
LEAST_GAIN = 0.03  # In the chance to win. Nobody cares for the best move in a game that is won or lost.


def games(game: str, rng: Random) -> Iterator[Log]:
    rules = rules_for(game)
    for number in count():
        players = (2, 2, 3, 2, 4)[number % 5]
        log = Log(
            rules, Header.new(game, [Seat(name) for name in "ABCD"[:players]], rules.complete_options(players, {}, rng))
        )
        for move in play_out(rules, log.state, [bot(game, rng.choice("567"), rng, 0)] * players, rng).moves:
            log.play(move)
        yield log


def clear_best(game: str, state: object, steps: int) -> tuple[list[Line], Line] | None:
    """The lines of the best move and of those that come to the very same, and the next best, if that is well behind."""
    strategy = strategy_for(game)
    chances = sorted({chance for _, chance in strategy.rate(state, Random(0), Deadline.counted(0))})
    if len(chances) < 2 or chances[-1] - chances[-2] < LEAST_GAIN:
        return None
    lines = strategy.lines(state, Random(0), Deadline.counted(steps))
    best = [line for line in lines if line[1:] == lines[0][1:]]
    rest = lines[len(best) :]
    clear = rest and min(slips(strategy, best[0], line) for line in rest) >= 1
    return (best, rest[0]) if clear else None


def grade_of(game: str, state: object, answers: list[object], rng: Random) -> int | None:
    """None if even the lowest rungs see it."""
    found = sum(levels.choose(game, state, rung, rng, Deadline(0)) in answers for rung in RUNGS[:7] * 2)
    return None if found > 11 else 1 if found > 8 else 2 if found > 4 else 3


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, rng, strategy = arguments.game, Random(arguments.seed), strategy_for(arguments.game)
    found: dict[int, list[Puzzle]] = {1: [], 2: [], 3: []}
    reasons: Counter[tuple[int, str]] = Counter()
    for log in games(game, rng):
        taken: list[int] = []
        for number in rng.sample(range(len(log.moves)), len(log.moves)):
            state = log.states[number]
            if len(taken) == MOST_A_GAME or any(abs(number - other) < 12 for other in taken):
                continue
            if (
                log.rules.turn(state) == CHANCE
                or len(log.rules.legal(state)) < 3
                or not (quick := clear_best(game, state, 0))
            ):
                continue
            answers = [line.moves[0] for line in quick[0]]
            grade, reason = grade_of(game, state, answers, rng), strategy.reason(state, quick[0][0], quick[1], "ABCD")
            if (
                not grade
                or not reason
                or len(found[grade]) == A_GRADE
                or reasons[grade, str(reason.text)] == MOST_A_REASON
            ):
                continue
            long = clear_best(game, state, LONG_SEARCH)
            if (
                long
                and {line.moves[0] for line in long[0]} == set(answers)
                and strategy.reason(state, long[0][0], long[1], "ABCD")
            ):
                found[grade].append(Puzzle.at(log, number, answers, long[0][0], long[1], grade))
                reasons[grade, str(reason.text)] += 1
                taken.append(number)
        print(*map(len, found.values()), flush=True)
        if all(len(puzzles) == A_GRADE for puzzles in found.values()):
            break
    (ASSETS / "puzzles").mkdir(exist_ok=True)
    everything = [puzzle for puzzles in found.values() for puzzle in puzzles]
    (ASSETS / "puzzles" / f"{game}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(everything))


if __name__ == "__main__":
    main()
