"""Whether a journey gets harder in order, and what random play earns: python benchmarks/stages.py GAME [--tries N]

Rungs 1 to 9 each play every stage in the person's seat. They play to win and know nothing of the goals. Their seeds are
not those with which the stages were chosen. Two stages are out of order if the later one earns more stars, by more
than the 95% interval of the difference.
"""

import argparse
import sys
from itertools import combinations
from math import hypot, sqrt
from pathlib import Path
from statistics import fmean, variance

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.core.goals.journeys import Stage, journey
from scripts.find_stages import PANEL, played_by


def stars_of(stage: Stage, level: str, tries: int, seed: int) -> list[int]:
    return [stage.stars(played_by(stage, level, f"benchmark {seed} {number}")) for number in range(tries)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--tries", type=int, default=8, help="for each rung, at least 2; random play has 5 times that")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    if flags.tries < 2:
        parser.error("it takes at least 2 tries to tell the noise")
    found, luck = [], []
    print(f"{'stars in':19} moves  random  all rungs   {'    '.join(PANEL)}")
    for stage in journey(flags.game):
        by_rung = [stars_of(stage, rung, flags.tries, flags.seed) for rung in PANEL]
        mean = fmean(map(fmean, by_rung))
        doubt = 1.96 * sqrt(fmean(map(variance, by_rung)) / (flags.tries * len(PANEL)))
        found.append((stage.number, mean, doubt))
        luck.append(fmean(stars_of(stage, "random", 5 * flags.tries, flags.seed)))
        name = f"{stage.number:2} {stage.id:16}"
        each = "  ".join(f"{fmean(stars):.1f}" for stars in by_rung)
        print(f"{name} {stage.turns:5} {luck[-1]:7.2f} {mean:5.2f} ±{doubt:.2f}  {each}", flush=True)
    harder, out_of_order = [], []
    for (number, mean, doubt), (later, later_mean, later_doubt) in combinations(found, 2):
        harder.append(later_mean < mean)
        if later_mean - mean > hypot(doubt, later_doubt):
            out_of_order.append(f"{number} and {later}")
    print(f"the later stage is the harder in {fmean(harder):.0%} of all pairs")
    print(f"out of order by more than the noise: {', '.join(out_of_order) or 'none'}")
    print(f"random play: {fmean(luck):.3f} stars a stage, and {max(luck):.2f} at most")


if __name__ == "__main__":
    main()
