"""Plays the habits of all that lives on a stage. `assets/web/paint/life.js` does the same on a phone."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from math import dist
from random import Random

from pygame import Rect

from game.ui.canvas.geometry import Point
from game.ui.canvas.sketch import Key
from game.ui.life.habits import RATE, Habit, Nature, posed
from game.window.render.sprites import Sprite, Sprites
from game.window.render.stage import Placed, Stage

AWAKE_SECONDS = 120
_NEW_SPRITES = 2  # at a time. Whoever else needs one waits.
_TOO_SLOW = 0.09  # seconds a frame, at which a computer has none to spare
_GREETING_DELAY = 5  # poses


@dataclass
class _Creature:
    nature: Nature
    placed: Placed
    rect: Rect
    habit: Habit = ()
    step: int = 0  # in the habit, and below 0 during the pause before it


class Life:
    def __init__(self, stage: Stage, sprites: Sprites, natures: Mapping[str, Nature]) -> None:
        self._stage, self._sprites, self._natures = stage, sprites, natures
        self._creatures: dict[Key, dict[tuple[str, tuple[int, int]], _Creature]] = {}  # by panel, nature and corner
        self._known: dict[Key, object] = {}
        self._rng = Random(0)
        self._due = 0.0

    def update(self, seconds: float, panels: Container[Key], busy: bool) -> None:
        """Moves what lives in those panels. A frame that is `busy` with a move has no time to draw new poses."""
        self._due += seconds * RATE
        if self._due < 1 or seconds > _TOO_SLOW:
            return
        self._due %= 1
        self._take_stock()
        poses: dict[Placed, Sprite] = {}
        allowance = 0 if busy else _NEW_SPRITES
        for creature in (each for name, found in self._creatures.items() if name in panels for each in found.values()):
            if creature.step >= len(creature.habit):
                self._choose(creature)
            if creature.step >= 0 and (pose := creature.habit[creature.step]):
                still = creature.placed[0]
                sprite = still._replace(look=posed(still.look, pose))
                if sprite not in self._sprites and (allowance := allowance - 1) < 0:
                    poses[creature.placed] = self._stage.poses.get(creature.placed, still)
                    continue
                poses[creature.placed] = sprite
            creature.step += 1
        self._stage.pose(poses)

    def poke(self, position: Point, panels: Container[Key], sound: Callable[[str], None]) -> None:
        for creature in (each for name, found in self._creatures.items() if name in panels for each in found.values()):
            if creature.nature.poked and creature.rect.collidepoint(position):
                creature.habit, creature.step = creature.nature.poked, 0
                if creature.nature.voice:
                    sound(creature.nature.voice)

    def _choose(self, creature: _Creature) -> None:
        creature.habit = self._rng.choice(creature.nature.habits)
        creature.step = -round(self._rng.uniform(0.2, 1.8) * creature.nature.pause * RATE)

    def _take_stock(self) -> None:
        """Whoever is new on a panel that was there before has just arrived."""
        before, self._creatures = self._creatures, {}
        for name, painted in self._stage.painted.items():
            old = before.get(name, {})
            if self._known.get(name) is painted and name in before:
                self._creatures[name] = old
                continue
            self._known[name], now = painted, self._creatures.setdefault(name, {})
            for index, life in painted.living:
                placed, rect = painted.placed[index], painted.rects[index]
                creature = now[life, rect.topleft] = old.get((life, rect.topleft)) or _Creature(
                    self._natures[life], placed, rect
                )
                creature.placed, creature.rect = placed, rect
            for newcomer in [now[key] for key in now if key not in old] if name in before else ():
                newcomer.habit = newcomer.nature.arrives
                reach = newcomer.nature.reach * newcomer.rect.w
                for other in (now[key] for key in now if key in old):
                    if other.nature.greets and dist(other.rect.center, newcomer.rect.center) <= reach:
                        other.habit, other.step = other.nature.greets, -_GREETING_DELAY
