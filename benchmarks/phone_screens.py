"""The whole sweep of the phones' table: every kind of decision, early and late, on every screen and in every language.

    python benchmarks/phone_screens.py [--only PATTERN] [--screens N] [--seed S] [--pictures FOLDER]

It prints each flaw, and fails if there is any. It needs Chromium, and root for network namespaces.
"""

import argparse
import re
import sys
import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

sys.path[0] = str(Path(__file__).resolve().parents[1])

from tests.phones import sweep  # noqa: E402
from tests.phones.household import Household, Visit  # noqa: E402


def look_at(visit: Visit, position: sweep.Position, locale: str, name: str, options: argparse.Namespace) -> list[str]:
    seed = f"{options.seed} {name}"
    screens = sorted(Random(seed).sample(sweep.SCREENS, options.screens))
    _, phone = sweep.sit_down(visit, position, locale)
    seen = []

    def each_screen(screen: str) -> None:
        seen.append(screen)
        if options.pictures:
            phone.page.screenshot(path=options.pictures / f"{name}-{screen}.png")

    flaws: list[str] = sweep.sweep(phone, screens, seed, each_screen) + phone.faults
    print(f"{name}: {len(seen)} screens, {len(flaws)} flaws", *flaws, sep="\n  ", flush=True)
    return flaws


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", default="", help="the cases whose names match, such as 5p.*results.*en")
    parser.add_argument("--screens", type=int, default=len(sweep.SCREENS), help="so many at random for each case")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of each screen")
    options, flaws = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as scratch, closing(Household(Path(scratch))) as household:
        household.open()
        positions = [position for game in sweep.GAMES for position in sweep.positions(game)]
        for position, locale in product(positions, sweep.LOCALES):
            name = f"{position.game}-{position.kind}-{position.moves}-{locale}"
            if re.search(options.only, name):
                with closing(household.visit(Path(tempfile.mkdtemp(dir=scratch)))) as visit:
                    flaws += look_at(visit, position, locale, name, options)
    return 1 if flaws else 0


if __name__ == "__main__":
    sys.exit(main())
