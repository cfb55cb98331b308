"""A game on show: its board, where the panels lie, the moves playing out, and the log in words."""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from typing import Any

from game.core.catalogue import language, speaking
from game.core.header import Seat
from game.core.log import Log, Step
from game.core.rules import CHANCE
from game.ui import palette
from game.ui.canvas.looks import Glow
from game.ui.canvas.sketch import Key, Panel, Sketch
from game.ui.life.faces import Face
from game.ui.table.board import SHARED, AnyBoard, Beat, Path
from game.ui.table.changes import marked
from game.ui.table.dropping import Drop
from game.ui.table.journal import Journal, last_mover
from game.ui.table.layout import Layout
from game.ui.table.nameplate import Nameplate, draw_nameplate
from game.ui.table.playback import Playback

_ON_TURN = Glow(palette.CREAM, 26, 5, 12)


class GameView:
    """`log` is read when steps are added and when the view is reset, so it may run ahead."""

    board: AnyBoard
    layout: Layout

    def __init__(self, log: Log, sound: Callable[[str], None], face_of: Callable[[Seat], Face]) -> None:
        self.journal = Journal(face_of)
        self.playback = Playback(log.state, self._beats, self._begin, sound)
        self.mover: int | None = None  # who made the last move shown, chance aside
        self.covered: Container[int] = ()  # the seats whose boards lie under a sheet
        self._languages: dict[Key, str] = {}
        self.drop: Drop | None = None
        self.on_step: Callable[[Step], None] = lambda step: None  # for a front end that plays moves out by itself
        self.reset(log)

    @property
    def seat_on_turn(self) -> int | None:
        """As far as the screen has come. While a tile is revealed it is still the turn of who drew it."""
        settled = self.playback.settled
        seat = self.log.turn if settled is self.log.state else self.log.rules.turn(settled)
        return self.mover if seat == CHANCE else seat

    @property
    def in_last_round(self) -> bool:
        return self.board.last_round(self.playback.settled) and self.seat_on_turn is not None

    def desk_beside(self, panel: Key) -> int | None:
        """At a tabletop, the person at whose own board a panel lies."""
        if self.layout.tabletop and isinstance(panel, int) and not self.log.header.seats[panel].is_bot:
            return panel
        return None

    def reset(self, log: Log, count: int | None = None) -> None:
        """Shows the position after `count` moves at once."""
        count = len(log.moves) if count is None else count
        self.log = log
        self.playback.show(log.states[count])
        self.journal.rewrite(log, count)
        self.mover = last_mover(log, count)

    def boards(self, state: Any, picked: Path = ()) -> Iterator[Panel]:
        for name in (*range(self.board.players), SHARED):
            with speaking(self._languages.get(name) or language()):
                panel = Panel(name, self.layout.frames[name], self.board.sketch(state, name, picked))
            yield panel

    def panels(
        self,
        picked: Path,
        plates: Sequence[Nameplate],
        changed: Collection[Key] = (),
        scores: Sequence[int] | None = None,
    ) -> list[Panel]:
        self._languages = {number: plate.language for number, plate in enumerate(plates)}
        state, frames = self.playback.state, self.layout.frames
        panels = [panel._replace(sketch=marked(panel.sketch, changed)) for panel in self.boards(state, picked)]
        on_turn = self.seat_on_turn
        scores = scores or self.log.rules.scores(self.playback.settled)
        for number, (seat, plate) in enumerate(zip(self.log.header.seats, plates, strict=True)):
            sketch = Sketch(frames[number].size)
            if number == on_turn and number not in self.covered:
                sketch.add(_ON_TURN, sketch.box.inset(-_ON_TURN.spread))
            score, box = scores[number] if plate.shows_score else None, self.board.nameplate()
            draw_nameplate(sketch, box, number, seat, score, plate.badge, number == on_turn, plate.hints, plate.face)
            panels.append(Panel(("nameplate", number), frames[number], sketch))
        return panels

    def _beats(self, step: Step) -> list[Beat]:
        beats, drop, self.drop = list(self.board.beats(step)), self.drop, None
        if beats and drop and drop.state == step.before:
            beats[0] = drop.carried_on(beats[0])
        return beats

    def _begin(self, step: Step) -> None:
        self.on_step(step)
        self.journal.add_move(self.log, step.number)
        if step.seat != CHANCE:
            self.mover = step.seat
