"""Where the focus goes in a form, whose columns seldom line up."""

from collections.abc import Hashable, Mapping

from pygame import Rect

from game.ui.focus import moved_focus
from game.ui.inputs import DIRECTIONS


def next_control(rects: Mapping[Hashable, Rect], current: Hashable | None, way: str) -> Hashable | None:
    """An arrow passes over what lies level with the current control, even if its middle is a little further on."""
    if way in DIRECTIONS and current in rects:
        x, y = rects[current].center

        def level(rect: Rect) -> bool:
            return rect.left <= x < rect.right if DIRECTIONS[way][0] else rect.top <= y < rect.bottom

        rects = {key: rect for key, rect in rects.items() if key == current or not level(rect)}
    return moved_focus(rects, current, way)
