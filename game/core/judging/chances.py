"""Chances to win: from points, at the end, and knowing who plays. scripts/fit_chances.py fits the numbers."""

import json
from collections.abc import Sequence
from math import exp, sqrt
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from game.core.rules import AnyRules


class Forecast(NamedTuple):
    """What a game's evaluation says of a position, if everybody plays as well as it does."""

    expected: Sequence[float]  # final points, give or take the same amount for all
    standing: Sequence[float]  # points now
    spread: float  # the lead that multiplies a seat's odds by e
    left: float  # the share of the game that is still to come


class Handicapper:
    """A weaker player gives away points at a steady rate, is less predictable, and makes less of a good position."""

    def __init__(self, path: Path) -> None:
        fitted = json.loads(path.read_text(encoding="utf-8"))
        self._handicaps: dict[str, float] = fitted["handicaps"]
        self._by_players: dict[str, list[float]] = fitted["players"]

    def chances(self, forecast: Forecast, levels: Sequence[str]) -> list[float]:
        expected, standing, spread, left = forecast
        scale, sharpness, early_doubt, weak_doubt, distrust = self._by_players[str(len(levels))]
        handicaps = [self._handicaps[level] for level in levels]
        weakness = fmean(handicaps)
        trust = 1 / (1 + distrust * weakness * left)
        doubt = sqrt(sharpness * spread**2 + early_doubt * left**3 + weak_doubt * weakness * left)
        points = [
            now + trust * (hoped - now) - scale * handicap * left
            for now, hoped, handicap in zip(standing, expected, handicaps, strict=True)
        ]
        return chances_from(points, doubt)


def chances_from(points: Sequence[float], spread: float = 1) -> list[float]:
    """Each seat's chance to win, where a lead of `spread` multiplies its odds by e."""
    most = max(points)
    weights = [exp((own - most) / spread) for own in points]
    total = sum(weights)
    return [weight / total for weight in weights]


def win_shares(rules: AnyRules, state: Any) -> list[float]:
    """Each seat's part of the win: a shared one is split."""
    winners = rules.winners(state)
    return [(seat in winners) / len(winners) for seat in range(len(rules.scores(state)))]
