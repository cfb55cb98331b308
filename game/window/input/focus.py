"""Where the keyboard's focus goes next."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import Rect

from game.window.input.inputs import DIRECTIONS

K = TypeVar("K")
MOVES = {*DIRECTIONS, "next", "previous"}


def moved_focus(rects: Mapping[K, Rect], current: K | None, command: str) -> K | None:
    """Next and previous go through `rects` in order. An arrow goes to the nearest one that way, if there is any."""
    keys = list(rects)
    if not keys:
        return None
    if current is None or current not in rects:
        return keys[-1 if command == "previous" else 0]
    if command not in DIRECTIONS:
        return keys[(keys.index(current) + (1 if command == "next" else -1)) % len(keys)]
    dx, dy = DIRECTIONS[command]
    here = rects[current]

    def ahead(rect: Rect) -> int:
        return (rect.centerx - here.centerx) * dx + (rect.centery - here.centery) * dy

    def level(rect: Rect) -> bool:
        """Beside the current one, even if its middle is a little further on."""
        spans = rect.left <= here.centerx < rect.right if dx else rect.top <= here.centery < rect.bottom
        return spans and not rect.colliderect(here)

    def cost(key: K) -> float:
        rect = rects[key]
        aside = abs((rect.centerx - here.centerx) * dy + (rect.centery - here.centery) * dx)
        overlap = (rect.h + here.h if dx else rect.w + here.w) / 2
        return ahead(rect) + 0.3 * aside + 3 * max(0, aside - overlap + 4)

    return min((key for key in keys if ahead(rects[key]) > 2 and not level(rects[key])), key=cost, default=current)
