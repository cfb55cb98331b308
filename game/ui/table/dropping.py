"""Lets a dragged piece fly on from where it was let go, instead of from where it was lifted."""

from typing import Any, NamedTuple

from game.ui.canvas.effects import Effect, Fly, Place
from game.ui.canvas.geometry import Box, Frame, Point
from game.ui.canvas.spots import Located
from game.ui.table.board import Beat


class Drop(NamedTuple):
    """In `state`, the piece at `lifted` was let go at the pixel `position`, facing as the seat's panel does."""

    state: Any
    lifted: Located
    position: Point
    seat: int
    frame: Frame

    def carried_on(self, beat: Beat) -> Beat:
        return beat._replace(effects=[self._from_the_hand(effect) for effect in beat.effects])

    def _from_the_hand(self, effect: Effect) -> Effect:
        if not isinstance(effect, Fly) or effect.source == effect.target:
            return effect
        whole, part = self.lifted.spot.box, effect.source.box
        dx, dy = part.centre[0] - whole.centre[0], part.centre[1] - whole.centre[1]
        if effect.source.panel != self.lifted.panel.name or abs(dx) > whole.w / 2 or abs(dy) > whole.h / 2:
            return effect
        x, y = self.frame.unpoint(self.position)
        zoom = self.lifted.panel.frame.scale / self.frame.scale
        box = Box.around((x + dx * zoom, y + dy * zoom), part.w * zoom, part.h * zoom)
        return effect._replace(source=Place(self.seat, box))
