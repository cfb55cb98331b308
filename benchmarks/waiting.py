"""How long one person waits in a game against bots, by the game's own clock, with the usual settings.

Waiting is all the time from the start to the last move in which the person has nothing to choose. It includes the
playing out of their own moves, and they never skip anything. Run `python benchmarks/waiting.py`.
"""

import argparse
import os
import sys
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.bots import levels
from game.bots.worker import hurried
from game.core.strategy import Deadline
from game.ui.room.viewer import GameViewer
from game.ui.table.audience import Audience
from game.ui.table.screen import Screen
from tests.room.rooms import started

FRAME = 1 / 60
ROUND_TRIP = 1 / 30  # to the bots' process and back, while the window draws nothing
# A search's whole time, in looks at its deadline. A real second holds more, so one that ends early is overcharged.
STEPS = {"zooloretto": 4, "jungle-rumble": 600}
PERSON = "5"  # the rung that stands in for the person
TABLES = {"zooloretto": (1, 3, 4), "jungle-rumble": (1, 3)}  # how many bots


class SlowThinker:
    """A search's whole time is `delay` seconds of the game's clock, and it is charged for the share that it uses."""

    def __init__(self, delay: float, steps: int) -> None:
        self.delay, self.steps, self.now = delay, steps, 0.0

    def choose(self, game: str, state: Any, level: str, seed: int) -> Any:
        clock, asked = count(), self.now
        move = levels.choose(game, state, level, Random(seed), Deadline(self.steps, clock.__next__))
        seconds = self.delay * min(1, (next(clock) - 1) / self.steps)
        seconds += ROUND_TRIP * levels.needs_thought(game, state, level)

        def hurry() -> None:
            nonlocal seconds
            seconds = min(seconds, max(hurried(self.delay), self.now - asked + ROUND_TRIP))

        return SimpleNamespace(
            answer=lambda: move if self.now >= asked + seconds else None, hurry=hurry, cancel=lambda: None
        )


def stretches(game: str, bots: int, level: str, seed: int, think: float = 0, steps: int = 0) -> list[float]:
    """The seconds between each of the person's choices and their next."""
    thinker, rng = SlowThinker(think, steps or STEPS[game]), Random(seed)
    table = started(game, ["human", *[level] * bots], seed=seed, thinker=thinker)
    viewer, log, waits = GameViewer(Audience(table), Screen((1920, 1080))), table.log, [0.0]
    while not log.finished or viewer.view.playback.busy:
        if viewer.deciding:
            viewer.submit(levels.choose(game, log.state, PERSON, rng, Deadline(0)))
            waits.append(0)
        viewer.update(FRAME)
        thinker.now += FRAME
        waits[-1] += FRAME
    table.close()
    return waits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each row")
    parser.add_argument("--level", default="easy", help="of the bots")
    parser.add_argument("--think", type=float, default=0, help="seconds that rung 10 may take over a choice")
    asked = parser.parse_args()
    print("| Game | Bots | Waiting, a game | Longest stretch | Stretches over 12 s |\n|---|---|---|---|---|")
    for game, counts in TABLES.items():
        for bots in counts:
            games = [stretches(game, bots, asked.level, seed, asked.think) for seed in range(asked.games)]
            waits = [wait for each in games for wait in each]
            total, long = mean(map(sum, games)), sum(wait > 12 for wait in waits)
            print(f"| {game} | {bots} | {total:.0f} s | {max(waits):.1f} s | {long} of {len(waits)} |", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["MENAGERIE_HOME"] = home
        main()
