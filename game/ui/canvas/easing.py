"""Curves from 0 to 1 that give motion its weight."""

from math import cos, pi, sqrt


def clamp(share: float) -> float:
    return max(0.0, min(1.0, share))


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def smooth(share: float) -> float:
    return 4 * share**3 if share < 0.5 else 1 - (2 - 2 * share) ** 3 / 2


def settle(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    return 1 + 3.4 * (share - 1) ** 3 + 2.4 * (share - 1) ** 2


def bounce(share: float) -> float:
    return 1 - abs(cos(share * share * 1.5 * pi)) * (1 - share) * sqrt(1 - share)
