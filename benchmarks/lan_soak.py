"""Plays many simulated LAN games under seeded accidents, and checks that all peers agree and no move is lost.

python benchmarks/lan_soak.py [--games 10000] [--seed 0]

Tables have 2 to 5 seats, some shared or played by bots, and up to two spectators; 6 in 10 are headless. Half of the
computers hide their closed ports, half reset their connections when killed, and 1 guest in 10 lets no connection in.
Each game meets up to five accidents of up to 80 s, which overlap in every other game: a cut, a router outage, new
addresses, loss in either direction, a lost interface, a kill, a power cut, a freeze or a reset. People move four times
a second, and take over whenever asked.

To keep it cheap, 24 games in 25 are a game of dice of about 64 moves, bots move at random, and an idle peer ticks every
0.25 s instead of 0.1 s. The protocol's code and waits are the real ones.
"""

import argparse
import sys
import time
import traceback
from collections import Counter, defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.net.schedules import Schedule

IDLE_TICK = 0.25  # for 0.1 s in the program; a peer that asks to be woken sooner still is


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each next game adds one")
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()
    seeds = defaultdict(list)
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        try:
            game = +Schedule(seed, IDLE_TICK).play()
        except Exception:
            game = Counter(failed=1)
            print(f"seed {seed} failed: {traceback.format_exc(-2)}", flush=True)
        tally += game
        for what in game:
            seeds[what].append(seed)
    for what, times in sorted(tally.items()):
        stormy = sum(seed % 2 for seed in seeds[what])
        detail = f" ({stormy} stormy; seeds {seeds[what][:6]})" if what.startswith(("split", "people")) else ""
        print(f"{times:>10,}  {what}{detail}")
    print(
        f"{arguments.games - tally['failed']} of {arguments.games} games passed in {time.process_time():.0f} s of CPU"
    )
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
