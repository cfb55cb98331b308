"""How often today's `hard` beats that of 1.0.0, which is taken from git history and run over the engine protocol.

    python benchmarks/predecessor.py zooloretto --games 400 --think 0.01
    python benchmarks/predecessor.py jungle-rumble --players 4 --games 200

Each deal is played from every seat, and both sides think by their CPU clocks. A game without chance is varied by an
opening of easy and medium bots. Most of those would decide the game, so only the fairly even ones are used.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from strength import Stopwatch, wilson

from game.bots.selfplay import bot, draw
from game.core.judging.chances import win_shares
from game.core.rules import CHANCE
from game.registry import GAMES, rules_for, strategy_for
from tests.releases import extract_release

OPENING_CHOICES = 6  # for each seat
EVEN = 1.5  # The most points by which an opening may favour a seat.
# The engine is given its CPU clock for a wall clock, and says at each answer how much of it the choice took.
ENGINE = """
import time
time.perf_counter = time.process_time
from game.commands import engine
answer = engine.Engine.answer
def timed(self, text):
    began, reply = time.process_time(), answer(self, text)
    return reply and reply | {"seconds": time.process_time() - began}
engine.Engine.answer = timed
import main, sys
sys.argv[1:] = ["engine", "--level", "hard", "--seed", "1"]
main.main()
"""


class Predecessor:
    def __init__(self, folder: str, seconds: float) -> None:
        extract_release("1.0.0", folder)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen([sys.executable, "-c", ENGINE], cwd=folder, **pipes)
        self.allowed = (seconds + 0.015) / 0.9  # Undoes what the engine keeps back for the answer's journey.
        self.watch = Stopwatch()

    def tell(self, **line: object) -> None:
        self.process.stdin.write(json.dumps(line) + "\n")

    def move(self) -> str:
        self.tell(go=self.allowed)
        self.process.stdin.flush()
        reply = json.loads(self.process.stdout.readline())
        self.watch.seconds += reply["seconds"]
        self.watch.choices += 1
        return reply["move"]


def openings(game: str, players: int, rng: Random) -> Iterator[list[object]]:
    """No two lead to the same position. A game with a bag needs none."""
    rules, seen = rules_for(game), set()
    while rules.has_bag:
        yield []
    while True:
        moves, after, choices = [], rules.start(players, {}), 0
        while choices < OPENING_CHOICES * players:
            legal = rules.legal(after)
            moves.append(bot(game, rng.choice(["easy", "medium"]), rng, 0)(after, legal))
            after, choices = rules.apply(after, moves[-1]), choices + (len(legal) > 1)
        expected = strategy_for(game).forecast(after).expected
        if after not in seen and max(expected) - min(expected) < EVEN * (players - 1):
            seen.add(after)
            yield moves


def play(game: str, players: int, number: int, seed: int, book: list[object], own, rival: Predecessor):
    """The end of game `number`, in which today's bot has seat `number % players`."""
    rules, deal = rules_for(game), f"{seed} {number // players}"
    draws = Random(f"draws {deal}")
    options = rules.complete_options(players, {}, draws)
    state = rules.start(players, options)
    rival.tell(format=1, game=game, players=list("ABCDE"[:players]), options=options)
    while (seat := rules.turn(state)) is not None:
        legal = rules.legal(state)
        if book:
            move = book.pop(0)
        elif seat == CHANCE:
            move = draw(rules.chances(state), draws)
        elif len(legal) == 1:
            move = legal[0]
        else:
            move = own(state, legal) if seat == number % players else rules.parse(rival.move())
        rival.tell(move=rules.format(move))
        state = rules.apply(state, move)
    return state


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--think", type=float, default=0.01, help="CPU seconds a move")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, players, rules, watch = arguments.game, arguments.players, rules_for(arguments.game), Stopwatch()
    own = watch.timing(bot(game, "hard", Random(arguments.seed), arguments.think, process_time))
    wins = lead = 0.0
    books = openings(game, players, Random(arguments.seed))
    with TemporaryDirectory() as folder:
        rival = Predecessor(folder, arguments.think)
        with rival.process:
            for number in range(arguments.games):
                seat, games = number % players, number + 1
                if not seat:
                    book = next(books)
                end = play(game, players, number, arguments.seed, list(book), own, rival)
                scores = rules.scores(end)
                wins += win_shares(rules, end)[seat]
                lead += scores[seat] - (sum(scores) - scores[seat]) / (players - 1)
                if games % (10 * players) == 0 or games == arguments.games:
                    low, high = wilson(wins, games)
                    print(
                        f"{games} games: {wins / games:.1%} won (95%: {low:.1%} to {high:.1%}); "
                        f"mean lead {lead / games:+.1f}; CPU ms a choice {watch} to 1.0.0's {rival.watch}",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
