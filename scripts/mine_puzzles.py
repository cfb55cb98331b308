"""Finds a game's puzzles in self-play, and writes them to assets/puzzles.

    python scripts/mine_puzzles.py zooloretto

In a puzzle one move beats every other by more than the review's noise, at a glance and again after a long search, and
the game has words for why. Its grade goes by how many of the ladder's rungs find it. Searches count their steps, so a
seed gives the same puzzles on any machine.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random

import msgspec

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.bots import levels
from game.bots.puzzles import Puzzle, shipped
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
MOVES_APART = 12
MOST_A_REASON = 4
TOO_PLAIN = 11  # finders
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


def finders(game: str, state: object, answers: Sequence[str], rng: Random) -> int:
    """How often the lower rungs find the move, in 14 tries."""
    moves = (levels.choose(game, state, rung, rng, Deadline(0)) for rung in RUNGS[:7] * 2)
    return sum(rules_for(game).format(move) in answers for move in moves)


def puzzle_at(log: Log, number: int, reasons: Counter[str], rng: Random) -> Puzzle | None:
    game, state, strategy = log.header.game, log.states[number], strategy_for(log.header.game)
    if log.rules.turn(state) == CHANCE or len(log.rules.legal(state)) < 3 or not (quick := clear_best(game, state, 0)):
        return None
    answers, reason = [line.moves[0] for line in quick[0]], strategy.reason(state, quick[0][0], quick[1], "ABCD")
    if not reason or reasons[str(reason.text)] == MOST_A_REASON:
        return None
    if finders(game, state, list(map(log.rules.format, answers)), rng) > TOO_PLAIN:
        return None
    best, other = clear_best(game, state, LONG_SEARCH) or ([], None)
    if {line.moves[0] for line in best} != set(answers) or not strategy.reason(state, best[0], other, "ABCD"):
        return None
    reasons[str(reason.text)] += 1
    return Puzzle.at(log, number, answers, best[0], other, 1)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--go-on", action="store_true", help="keep the puzzles that there are, and grade them afresh")
    arguments = parser.parse_args()
    game, rng, reasons = arguments.game, Random(arguments.seed), Counter()
    found = {puzzle.log().state: puzzle for puzzle in shipped(game) if arguments.go_on}
    logs = games(game, rng)
    while len(found) < 3 * A_GRADE:
        log, taken = next(logs), []
        for number in rng.sample(range(len(log.moves)), len(log.moves)):
            wanted = len(taken) < MOST_A_GAME and len(found) < 3 * A_GRADE and log.states[number] not in found
            apart = all(abs(number - other) >= MOVES_APART for other in taken)
            if wanted and apart and (puzzle := puzzle_at(log, number, reasons, rng)):
                found[log.states[number]] = puzzle
                taken.append(number)
        print(len(found), flush=True)
    ranked = sorted(found, key=lambda state: -finders(game, state, found[state].answers, rng))
    graded = [msgspec.structs.replace(found[state], grade=1 + rank // A_GRADE) for rank, state in enumerate(ranked)]
    (ASSETS / "puzzles").mkdir(exist_ok=True)
    (ASSETS / "puzzles" / f"{game}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(graded))


if __name__ == "__main__":
    main()
