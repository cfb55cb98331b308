"""Whether a journey gets harder in order, and what random play earns: python benchmarks/stages.py GAME [--tries N]

Rungs 1 to 9 each play every stage in the person's seat. They play to win and know nothing of the goals. Their seeds are
not those with which the stages were chosen.
"""

import argparse
import sys
from pathlib import Path
from statistics import fmean

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.core.goals.journeys import Stage, journey
from scripts.find_stages import PANEL, played_by

GROUP = 5


def mean_stars(stage: Stage, level: str, tries: int) -> float:
    return fmean(stage.stars(played_by(stage, level, f"benchmark {number}")) for number in range(tries))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--tries", type=int, default=4, help="for each rung; random play has five times as many")
    flags = parser.parse_args()
    means, luck = [], []
    print(f"{'stars in':19} moves  random  rungs  {'    '.join(PANEL)}")
    for stage in journey(flags.game):
        by_rung = [mean_stars(stage, rung, flags.tries) for rung in PANEL]
        means.append(fmean(by_rung))
        luck.append(mean_stars(stage, "random", 5 * flags.tries))
        each = "  ".join(f"{stars:.1f}" for stars in by_rung)
        print(f"{stage.number:2} {stage.id:16} {stage.turns:5} {luck[-1]:7.2f} {means[-1]:6.2f}  {each}", flush=True)
    for first in range(0, len(means), GROUP):
        print(f"stages {first + 1} to {first + GROUP}: {fmean(means[first : first + GROUP]):.2f} stars")
    in_order = [later < stars for number, stars in enumerate(means, 1) for later in means[number:]]
    print(f"the later stage is the harder in {fmean(in_order):.0%} of all pairs")
    print(f"random play: {fmean(luck):.3f} stars a stage, and {max(luck):.2f} at most")


if __name__ == "__main__":
    main()
