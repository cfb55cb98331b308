"""Plays many simulated LAN games under seeded accidents, and checks that all peers agree and no move is lost.

python benchmarks/lan_soak.py [--games 10000] [--seed 0]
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
