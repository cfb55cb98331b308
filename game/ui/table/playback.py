"""The state on show, which lags behind the game while moves play out."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from game.core.log import Step
from game.ui.canvas.effects import Effect, lingers
from game.ui.canvas.sketch import Key
from game.ui.table.board import Beat

# Each move that waits beyond these few makes playback quicker, so that it never falls far behind a LAN table.
_RELAXED_QUEUE = 2
_HURRY = 0.25


class Playback:
    """`settled` is the last true state; `state` is what to draw, which in mid-move may be something in between."""

    def __init__(
        self,
        state: Any,
        beats_of: Callable[[Step], list[Beat]],
        on_step: Callable[[Step], None],
        on_sound: Callable[[str], None],
    ) -> None:
        self.settled = state
        self.step: Step | None = None
        self._beats_of = beats_of
        self._on_step = on_step
        self._on_sound = on_sound
        self._steps: deque[Step] = deque()
        self._beats: deque[Beat] = deque()
        self._age = 0.0
        self._sounds: list[tuple[float, str]] = []  # by the seconds until each, which may be after its beat
        self._lingering: list[tuple[Effect, float]] = []

    @property
    def busy(self) -> bool:
        return self.step is not None or bool(self._steps)

    @property
    def moving(self) -> bool:
        return bool(self._lingering or (self._beats and self._beats[0].effects))

    @property
    def starting(self) -> bool:
        return bool(self._beats) and not self._age

    @property
    def state(self) -> Any:
        return self._beats[0].state if self._beats else self.settled

    @property
    def hidden(self) -> frozenset[Key]:
        return self._beats[0].hidden if self._beats else frozenset()

    def effects(self) -> Iterator[tuple[Effect, float]]:
        """Each with its age."""
        if self._beats:
            yield from ((effect, self._age) for effect in self._beats[0].effects if not lingers(effect))
        yield from self._lingering

    def upcoming(self) -> Beat | None:
        """What will be shown after this beat."""
        if len(self._beats) > 1:
            return self._beats[1]
        return Beat(self.step.after) if self.step else None

    def add(self, step: Step) -> None:
        self._steps.append(step)

    def celebrate(self, effect: Effect) -> None:
        """An effect that belongs to no move."""
        self._lingering.append((effect, 0))

    def update(self, seconds: float) -> bool:
        """Whether there is another state to draw."""
        seconds *= 1 + _HURRY * max(0, len(self._steps) - _RELAXED_QUEUE)
        self._lingering = [(fx, age + seconds) for fx, age in self._lingering if age < fx.delay + fx.seconds]
        self._sounds = [(wait - seconds, name) for wait, name in self._sounds]
        while self._sounds and self._sounds[0][0] <= 0:
            self._on_sound(self._sounds.pop(0)[1])
        if not self.busy:
            return False
        if self._beats:
            self._age += seconds
            if self._age < _length(self._beats[0]):
                return False
            self._beats.popleft()
        self._begin_beat()
        return True

    def skip(self) -> None:
        """To the end of all that is queued."""
        for step in self._steps:
            self._on_step(step)
        last = self._steps[-1] if self._steps else self.step
        self.show(last.after if last else self.settled)

    def show(self, state: Any) -> None:
        """Drops whatever is queued."""
        self.settled, self.step = state, None
        self._steps.clear()
        self.drop_beats()

    def drop_beats(self) -> None:
        """Ends the move in the air, whose places a new layout may have made wrong."""
        self._beats.clear()
        self._lingering.clear()
        self._sounds.clear()

    def _begin_beat(self) -> None:
        while not self._beats:
            if self.step is not None:
                self.settled, self.step = self.step.after, None
            if not self._steps:
                return
            self.step = self._steps.popleft()
            self._on_step(self.step)
            self._beats.extend(self._beats_of(self.step))
        self._age = 0
        self._sounds = sorted([*self._sounds, *self._beats[0].sounds])
        self._lingering += [(effect, 0) for effect in self._beats[0].effects if lingers(effect)]


def _length(beat: Beat) -> float:
    return max((fx.delay + fx.seconds for fx in beat.effects if not lingers(fx)), default=0) + beat.hold
