"""A game on show: its board, where the panels lie, the moves playing out, and the log in words."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from game.core.log import Log, Step
from game.core.rules import CHANCE
from game.ui import palette
from game.ui.boards import board_for
from game.ui.canvas.looks import Glow
from game.ui.canvas.sketch import Key, Panel, Sketch
from game.ui.table.board import SHARED, Beat, Path
from game.ui.table.dropping import Drop
from game.ui.table.journal import Journal, last_mover
from game.ui.table.layout import GAP, Furnishing, arrange_flat
from game.ui.table.nameplate import draw_nameplate
from game.ui.table.playback import Playback
from game.ui.table.seating import Seating
from game.ui.table.tabletop import arrange_tabletop
from game.window.shell import turning

if TYPE_CHECKING:
    from game.window.shell.app import App

_ON_TURN = Glow(palette.CREAM, 26, 5, 12)


class GameView:
    """`log` is read when steps are added and when the view is reset, so it may run ahead."""

    def __init__(self, app: "App", log: Log) -> None:
        self._app = app
        self.log = log
        self.journal = Journal()
        self.playback = Playback(log.state, self._beats, self._begin, app.sound.play)
        self.mover: int | None = None  # who made the last move shown, chance aside
        self.drop: Drop | None = None
        self.board = board_for(log.header, False)
        self.layout = arrange_flat(self.board, app.size)
        self.reset(log)

    @property
    def seat_on_turn(self) -> int | None:
        """As far as the screen has come. While a tile is revealed it is still the turn of who drew it."""
        seat = self.log.rules.turn(self.playback.settled)
        return self.mover if seat == CHANCE else seat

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

    def arrange(self, seating: Seating | None, furnishing: Furnishing) -> None:
        """For a tabletop if there is a seating, and else flat."""
        app, header = self._app, self.log.header
        self.board = board_for(header, seating is not None)
        if seating is None:
            margin = turning.DEPTH + 4 if app.settings.tabletop else GAP
            self.layout = arrange_flat(self.board, app.size, app.text_scale, furnishing, margin)
        else:
            chairs = seating.chairs(header.seats)
            self.layout = arrange_tabletop(self.board, app.size, seating.pattern, chairs, app.text_scale)
        self.playback.drop_beats()

    def boards(self, state: Any, picked: Path = ()) -> Iterator[Panel]:
        for name in (*range(self.board.players), SHARED):
            yield Panel(name, self.layout.frames[name], self.board.sketch(state, name, picked))

    def panels(self, picked: Path, show_scores: bool, badge: Callable[[int], str | None]) -> list[Panel]:
        state, frames = self.playback.state, self.layout.frames
        panels, on_turn = list(self.boards(state, picked)), self.seat_on_turn
        scores = self.log.rules.scores(self.playback.settled)
        for number, seat in enumerate(self.log.header.seats):
            sketch = Sketch(frames[number].size)
            if number == on_turn:
                sketch.add(_ON_TURN, sketch.box.inset(-_ON_TURN.spread))
            score = scores[number] if show_scores else None
            draw_nameplate(sketch, self.board.nameplate(), number, seat, score, badge(number), number == on_turn)
            panels.append(Panel(("nameplate", number), frames[number], sketch))
        return panels

    def _beats(self, step: Step) -> list[Beat]:
        beats, drop, self.drop = list(self.board.beats(step)), self.drop, None
        if beats and drop and drop.state == step.before:
            beats[0] = drop.carried_on(beats[0])
        return beats

    def _begin(self, step: Step) -> None:
        self.journal.add_move(self.log, step.number)
        if step.seat != CHANCE:
            self.mover = step.seat
