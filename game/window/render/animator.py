"""Draws one moment of an effect."""

from collections.abc import Mapping
from itertools import product
from math import cos, dist, pi, sin, tau
from typing import NamedTuple

import pygame

from game.ui import palette
from game.ui.canvas import easing
from game.ui.canvas.effects import Appear, Burst, Effect, Floater, Fly, Place, Vanish
from game.ui.canvas.geometry import Frame, Pixels, Point, Rect
from game.ui.canvas.looks import Art, Look, shown, words
from game.ui.canvas.sketch import Key
from game.window.render import art, wrapping
from game.window.render.sprites import Sprite, Sprites

_GOLDEN = 0.618034
_FLOATER_SIZE = 34


class Pose(NamedTuple):
    """Where a look lies on the screen. `size` is in pixels before turning."""

    centre: Point
    size: Pixels
    scale: float
    turn: int


def pose_of(place: Place, frame: Frame, facing: int) -> Pose:
    rect, turn = frame.rect_of(place.box), facing if place.faces else frame.turn
    centre = rect.x + rect.w / 2, rect.y + rect.h / 2
    return Pose(centre, (rect.h, rect.w) if turn % 2 else rect.size, frame.scale, turn)


class Animator:
    """With `calm`, for reduced motion, things fade in place instead of moving."""

    def __init__(
        self, screen: pygame.Surface, sprites: Sprites, frames: Mapping[Key, Frame], facing: int, calm: bool
    ) -> None:
        self._screen = screen
        self._sprites = sprites
        self._frames = frames
        self._facing = facing
        self._calm = calm
        self.drawn: list[pygame.Rect] = []

    def draw(self, effect: Effect, age: float) -> None:
        share = (age - effect.delay) / effect.seconds
        match effect:
            case Fly():
                self._fly(effect, share)
            case Appear() if share > 0:
                self._appear(effect, min(share, 1))
            case Vanish() if share < 1:
                gone = easing.clamp(share)
                zoom = 1 if self._calm else 1 - gone * gone * 0.7
                self._put(effect.look, self._pose(effect.place), zoom=zoom, opacity=1 - gone)
            case Burst() if 0 < share < 1 and not self._calm:
                self._burst(effect, share)
            case Floater() if 0 < share < 1:
                self._float(effect, share)

    def rehearse(self, effect: Effect) -> None:
        """Makes the sprites that the effect will need."""
        if isinstance(effect, Fly):
            for look, place in product({effect.look, effect.flips_to or effect.look}, (effect.source, effect.target)):
                self._upright(look, self._pose(place))
        elif isinstance(effect, Appear | Vanish):
            self._upright(effect.look, self._pose(effect.place))

    def carry(self, look: Look, pose: Pose) -> None:
        """A piece in somebody's hand."""
        self._put(look, pose, zoom=1.12, height=0.7)

    def _pose(self, place: Place) -> Pose:
        return pose_of(place, self._frames[place.panel], self._facing)

    def _fly(self, fly: Fly, share: float) -> None:
        start, end = self._pose(fly.source), self._pose(fly.target)
        landed = fly.flips_to or fly.look
        if share <= 0:
            if fly.waits:
                self._put(fly.look, start)
        elif share >= 1:
            if not fly.fades:
                self._put(landed, end)
        elif self._calm:
            self._put(fly.look, start, opacity=1 - share)
            self._put(landed, end, opacity=sin(share * pi) if fly.fades else share)
        else:
            way, height = easing.smooth(share), sin(share * pi) * fly.lift
            quarters = (end.turn - start.turn + 1) % 4 - 1
            hop = min(dist(start.centre, end.centre) * 0.12, 50 * end.scale) * height
            x, y = (easing.between(a, b, way) for a, b in zip(start.centre, end.centre, strict=True))
            # Drawn from the larger end, whose sprite is sharp and already made.
            model = max(start, end, key=lambda pose: pose.size[0])
            self._put(
                landed if share > 0.5 else fly.look,
                model._replace(centre=(x, y - hop), turn=start.turn),
                zoom=easing.between(start.size[0], end.size[0], way) / model.size[0] * (1 + 0.22 * height),
                degrees=90 * quarters * way,
                squeeze=abs(cos(share * pi)) if fly.flips_to else 1,
                opacity=easing.clamp((1 - share) * 5) if fly.fades else 1,
                height=height,
            )

    def _appear(self, appear: Appear, share: float) -> None:
        pose = self._pose(appear.place)
        if self._calm or appear.how == "fade" or share == 1:
            self._put(appear.look, pose, opacity=share)
        elif appear.how == "pop":
            self._put(appear.look, pose, zoom=easing.overshoot(share))
        elif appear.how == "drop":
            height = 1 - easing.bounce(share)
            self._put(appear.look, pose, zoom=1 + 0.7 * height, opacity=easing.clamp(share * 4), height=height)
        else:
            surface = self._upright(appear.look, pose).copy()
            dry, left = surface.get_rect(), 1 - easing.settle(share)
            dry.size = (round(dry.w * left), dry.h) if dry.w >= dry.h else (dry.w, round(dry.h * left))
            if appear.how == "flow":
                dry.bottomright = surface.size
            surface.fill((0, 0, 0, 0), dry)
            self._blit(pygame.transform.rotate(surface, -90 * pose.turn), pose.centre)

    def _burst(self, burst: Burst, share: float) -> None:
        pose = self._pose(burst.place)
        for index in range(burst.particles):
            angle, vigour = tau * index * _GOLDEN, 0.45 + 0.55 * (index * 0.37 % 1)
            reach = burst.reach * pose.scale * vigour * easing.settle(share)
            side = max(2, round(pose.scale * (20 + 7 * (index % 3))))
            centre = pose.centre[0] + cos(angle) * reach, pose.centre[1] + sin(angle) * reach
            look = Art(burst.pictures[index % len(burst.pictures)])
            self._put(look, Pose(centre, (side, side), 1, pose.turn), opacity=easing.clamp((1 - share) * 2.5))

    def _float(self, floater: Floater, share: float) -> None:
        pose, text = self._pose(floater.place), shown(floater.text)
        size = wrapping.width_of(text, _FLOATER_SIZE) + 24, _FLOATER_SIZE * 1.5
        frame = Frame(pose.centre, size, pose.scale, pose.turn)
        rise = 20 if self._calm else 10 + 44 * easing.settle(share)
        frame = frame.part(frame.box.moved(0, -rise)).kept_inside(Rect(0, 0, *self._screen.size))
        look = words(text, _FLOATER_SIZE, floater.colour, outline=palette.INK)
        opacity = easing.clamp(min(share * 8, (1 - share) * 3.5))
        self._put(look, pose_of(Place(None, frame.box), frame, 0), opacity=opacity)

    def _upright(self, look: Look, pose: Pose) -> pygame.Surface:
        return self._sprites.get(Sprite(look, pose.size, pose.scale))

    def _put(
        self,
        look: Look,
        pose: Pose,
        *,
        zoom: float = 1,
        degrees: float = 0,
        squeeze: float = 1,
        opacity: float = 1,
        height: float = 0,
    ) -> None:
        surface = self._upright(look, pose)
        size = max(1, round(surface.width * zoom * squeeze)), max(1, round(surface.height * zoom))
        if size != surface.size:
            surface = pygame.transform.smoothscale(surface, size)
        if angle := (90 * pose.turn + degrees) % 360:
            # Too quick for the eye to see that this turn is not smoothed.
            surface = pygame.transform.rotate(surface, -angle)
        if height > 0.02:
            shadow = art.silhouette(surface, "black", 0.28 * opacity)
            offset = 16 * pose.scale * height
            self._blit(shadow, (pose.centre[0] + offset * 0.6, pose.centre[1] + offset))
        if opacity < 1:
            surface = art.faded(surface, opacity)
        self._blit(surface, pose.centre)

    def _blit(self, surface: pygame.Surface, centre: Point) -> None:
        corner = round(centre[0] - surface.width / 2), round(centre[1] - surface.height / 2)
        self.drawn.append(self._screen.blit(surface, corner))
