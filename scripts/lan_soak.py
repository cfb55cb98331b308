"""Plays many simulated LAN games under seeded accidents, and checks that all peers agree and no move is lost.

python scripts/lan_soak.py [--games 1000] [--seed 0]
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.net.schedules import Schedule


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each next game adds one")
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()
    failed = []
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        try:
            tally += Schedule(seed).play()
        except Exception:
            failed.append(seed)
            print(f"seed {seed} failed: {traceback.format_exc(-2)}", flush=True)
    for what, times in sorted(tally.items()):
        print(f"{times:>10,}  {what}")
    print(f"{arguments.games - len(failed)} of {arguments.games} games passed in {time.process_time():.0f} s of CPU")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
