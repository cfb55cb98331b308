"""Fits a game's networks by self-play. Needs a C++17 compiler, which the game itself does not.

The shipped weights take about 15 minutes for Jungle Rumble, and 35 for Zooloretto:

    python scripts/tune.py jungle-rumble 2 --games 900000
    python scripts/tune.py jungle-rumble 3 --games 200000
    python scripts/tune.py jungle-rumble 4 --games 150000
    python scripts/tune.py zooloretto 2 --games 420000 --rates 0.0008 0.000008
    cp game/zooloretto/strategy/weights/{duel,party}.json
    python scripts/tune.py zooloretto 3 4 5 --games 100000 --go-on --rates 0.0005 0.000008

The method is TD(lambda) on final scores. The games are played by each evaluation's twin in scripts/tuning, so a feature
must be changed in both, and tests/bots/test_neural_net.py fails until it is. Afterwards run fit_chances.py (shipped:
--games 800 for Zooloretto, 2000 for Jungle Rumble; it needs the `tune` extra) and mine_puzzles.py.
"""

import json
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from pathlib import Path
from statistics import fmean
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.registry import PACKAGES
from scripts.tuning.twins import GAMES_A_GENERATION, JungleTwin, ZooTwin

REPORTS = 20
TWINS = {"jungle-rumble": JungleTwin, "zooloretto": ZooTwin}


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=TWINS)
    parser.add_argument("players", type=int, nargs="+", help="Zooloretto's 3 4 5 share their networks")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--rates", type=float, nargs=2, default=[0.001, 0.00003], help="of learning, first and last")
    parser.add_argument("--go-on", action="store_true", help="from the file's weights, and not from random ones")
    parser.add_argument("--file", type=Path, help="the weights to write (default: the game's own)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    judge = import_module(f"game.{PACKAGES[arguments.game]}.strategy.judge")
    path = arguments.file or judge.weights_file(arguments.players[0])

    twin = TWINS[arguments.game](arguments.players, arguments.seed)
    if arguments.go_on:
        twin.load(json.loads(path.read_text(encoding="utf-8")))
    generations, (first, last) = max(1, arguments.games // GAMES_A_GENERATION // REPORTS), arguments.rates
    for report in range(REPORTS):
        shares = ((report + number / generations) / REPORTS for number in range(generations))
        reports = [twin.generation(last + (first - last) * (1 - share) ** 2) for share in shares]
        means = twin.reported.format(*map(fmean, zip(*reports, strict=True)))
        print(f"{(report + 1) * generations * GAMES_A_GENERATION} games, {process_time():.0f} s: {means}", flush=True)
        path.write_text(json.dumps(twin.fitted(), separators=(",", ":")).replace("],", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
