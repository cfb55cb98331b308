"""Fits the chances to win that know who is playing, on games among all levels. Needs numpy.

The fit leaves neighbouring rungs' handicaps noisy, so Zooloretto's were then spaced as the ladder's results are.

python scripts/fit_chances.py jungle-rumble --games 1200
"""

import json
import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

import numpy as np  # noqa: E402

from game.bots.ratings import Ratings  # noqa: E402
from game.bots.selfplay import bot, play_out  # noqa: E402
from game.core.header import Seat  # noqa: E402
from game.core.judging.chances import win_shares  # noqa: E402
from game.core.options import HEAD_START  # noqa: E402
from game.core.strategy import RUNGS  # noqa: E402
from game.registry import GAMES, PACKAGES, rules_for, strategy_for  # noqa: E402

# By strength. Rung 10 needs time to think, so its handicap is not fitted but is the zero.
ORDER = ["random", "1", "easy", "2", "3", "medium", *RUNGS[3:9]]
SAMPLED = 0.06


def table(players: int, rng: Random) -> list[str]:
    """Equals, near equals, or anybody."""
    reach, middle = rng.choice([0, 1, 2, 2, 4, 12]), rng.randrange(1, len(ORDER))
    return rng.choices(ORDER[max(0, middle - reach) : middle + reach + 1], k=players)


def observe(game: str, players: int, games: int, rng: Random) -> list[np.ndarray]:
    """Columns of the forecasts' fields, the seats' levels and their shares of the win."""
    rules, rows = rules_for(game), []
    ratings = Ratings([], worth=rules.head_starts.worth if rules.head_starts else None)
    for number in range(games):
        levels = table(players, rng)
        # Every other game is made even. One that is lopsided says little about how far apart its players are.
        chosen = {HEAD_START: ratings.even_steps([Seat("", level) for level in levels])} if number % 2 else {}
        state = rules.start(players, rules.complete_options(players, chosen, rng))
        moves, end = play_out(rules, state, [bot(game, level, rng, 0) for level in levels], rng)
        for move in moves:
            if rng.random() < SAMPLED:
                rows.append(
                    (*strategy_for(game).forecast(state), list(map(ORDER.index, levels)), win_shares(rules, end))
                )
            state = rules.apply(state, move)
    return [np.array(column) for column in zip(*rows, strict=True)]


def surprise(columns: list[np.ndarray], handicaps: np.ndarray, numbers: np.ndarray) -> float:
    """The log loss of game.core.judging.chances.Handicapper.chances, for all positions at once."""
    expected, standing, spread, left, levels, won = columns
    scale, sharpness, early_doubt, weak_doubt, distrust = numbers
    weakness = handicaps[levels].mean(1)
    points = (
        standing
        + (expected - standing) / (1 + distrust * (weakness * left)[:, None])
        - scale * handicaps[levels] * left[:, None]
    )
    logits = points / np.sqrt(sharpness * spread**2 + early_doubt * left**3 + weak_doubt * weakness * left)[:, None]
    logits -= logits.max(1, keepdims=True)
    return float((np.log(np.exp(logits).sum(1)) - (won * logits).sum(1)).sum())


def improved(values: np.ndarray, factor: float, loss) -> np.ndarray:
    for unit in np.eye(len(values)):
        values = min((values * factor ** (unit * sign) for sign in (0, 1, -1)), key=loss)
    return values


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument(
        "--games", type=int, default=1200, help="with two players; a quarter as many at each larger table"
    )
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, rng = arguments.game, Random(arguments.seed)
    seen = {n: observe(game, n, arguments.games // (1 if n == 2 else 4), rng) for n in rules_for(game).player_counts}

    handicaps = np.geomspace(5, 0.3, len(ORDER))
    numbers = {players: np.array([6, 0.5, 8, 4, 0.2]) for players in seen}
    for factor in [1.5] * 6 + [1.2] * 8 + [1.05] * 8:
        for n, columns in seen.items():
            numbers[n] = improved(numbers[n], factor, lambda tried: surprise(columns, handicaps, tried))  # noqa: B023
        handicaps = improved(
            handicaps, factor**0.5, lambda tried: sum(surprise(seen[n], tried, numbers[n]) for n in seen)
        )
        rungs = [ORDER.index(rung) for rung in RUNGS[:9]]
        handicaps[rungs] = np.sort(handicaps[rungs])[::-1]
    fitted = {
        "handicaps": dict(zip(ORDER, handicaps.round(3).tolist(), strict=True)) | {"10": 0, "hard": 0},
        "players": {players: row.round(3).tolist() for players, row in numbers.items()},
    }
    print(fitted)
    (ROOT / "game" / PACKAGES[game] / "strategy" / "weights" / "chances.json").write_text(json.dumps(fitted) + "\n")


if __name__ == "__main__":
    main()
