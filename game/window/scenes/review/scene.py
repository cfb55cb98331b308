"""Steps and scrubs through a game on the real board, beside its analysis."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from game.bots.puzzles import Progress, Puzzle
from game.bots.ratings import Ratings
from game.bots.report import Moment, differ_in_place_only
from game.bots.review import Decision
from game.bots.worker import Adviser
from game.core.errors import InputError
from game.core.header import HUMAN, Aids, Header
from game.core.log import Log
from game.core.text import Text, tr
from game.tables.dealer import Dealer
from game.tables.still_table import StillTable
from game.ui import palette
from game.ui.canvas.geometry import Box, Point
from game.ui.canvas.looks import words
from game.ui.canvas.sketch import Key, Panel, Sketch
from game.ui.table.audience import Audience
from game.ui.table.board import Path
from game.ui.table.hinting import marked_spots
from game.ui.table.layout import SIDEBAR, Furnishing, console
from game.ui.table.prompts import Button
from game.ui.table.results import Results
from game.ui.table.viewer import Screen, Viewer
from game.window.input.inputs import Command, Input, Pointer
from game.window.scenes.puzzles.scene import open_puzzle
from game.window.scenes.review.graph import Graph
from game.window.scenes.review.verdicts import Verdicts
from game.window.shell.shell import Shell
from game.window.table.scene import BoardScene, screen_of
from game.window.table.score_sheet import score_sheet
from game.window.table.widgets import CARD, draw_button

_AUTOPLAY_PAUSE = 0.3
_PAGE = 10
_CONTROLS_WIDTH = 400


class _ReviewViewer(Viewer):
    """Plays no seat, and shows what the review chooses."""

    def __init__(self, review: "ReviewScene", log: Log, screen: Screen) -> None:
        screen.plays = lambda seat: False
        super().__init__(Audience(StillTable(log)), screen)
        self._review = review

    def _allowed_aids(self) -> Aids:
        return Aids()

    def advance(self, seconds: float) -> None:
        self._review.advance(seconds)

    def guide(self) -> Sequence[Path]:
        decision = self._review.decision()
        if decision is None:
            return ()
        path = self._review.path_of((decision.best if decision.loss >= 1 else decision.played).moves[0])
        return (path[-1:] if self.rejected() else path,)

    def pointed_out(self) -> Sequence[Key]:
        decision = self._review.decision()
        return marked_spots(self.view.board, decision.reason.shown) if decision and decision.reason else ()

    def rejected(self) -> Sequence[Key]:
        """Where words cannot tell the played move from the better one, the board does."""
        review, decision = self._review, self._review.decision()
        alike = decision and decision.loss >= 1 and differ_in_place_only(review.log, decision)
        return review.path_of(review.log.moves[review.at])[-1:] if alike else ()


class ReviewScene(BoardScene):
    """`at` counts the moves on show."""

    furnishing = Furnishing(sidebar_width=360, strip_height=270, console_height=232, narrow_console_height=250)

    def __init__(self, shell: Shell, bots: Adviser, log: Log, seat: int | None = None) -> None:
        super().__init__(shell, _ReviewViewer(self, log, screen_of(shell)))
        self.log = log
        self.analysis = bots.analyse(log, Ratings.saved(log.header.game).levels_of(log.header.seats))
        self.verdicts = Verdicts(self.analysis, self._show_moment, self._retry)
        self._chosen: Moment | None = None
        if seat is not None:
            self.verdicts.seat = seat
        self.playing = False
        self.at = 0
        self._still = 0.0
        self._progress = -1.0
        self._scrubber: Hashable | None = None
        self.results: Results | None = None
        self.view.reset(log, 0)

    def close(self) -> None:
        super().close()
        self.analysis.cancel()

    def go_to(self, count: int) -> None:
        count = max(0, min(len(self.log.moves), count))
        self.playing, self.results = False, None
        self.pointing.hands.forget_mouse()  # Or its tip would lie over the caption.
        if count != self.at:
            self.at = count
            self.view.reset(self.log, count)
            self.viewer.remark(None)
        self.viewer.hurry()

    def step(self) -> None:
        """One move on, played out."""
        self.viewer.hurry()
        self.pointing.hands.forget_mouse()
        if self.at < len(self.log.moves):
            self.view.playback.add(self.log.step(self.at))
            self.at += 1
        self.playing &= self.at < len(self.log.moves)
        self.viewer.remark(None)

    def advance(self, seconds: float) -> None:
        self._still = 0 if self.view.playback.busy else self._still + seconds
        if self.playing and self._still >= _AUTOPLAY_PAUSE:
            self.step()
        if (progress := round(self.analysis.progress, 2) + self.analysis.done) != self._progress:
            self._progress = progress
            if self.analysis.done:
                self._keep_mistakes()
            self.refresh()

    def handle(self, event: Input) -> None:
        match event:
            case Pointer("down", pointer, position) if self._on_graph(position):
                self._scrubber = pointer
                self._scrub(event)
            case Pointer(phase, pointer) if pointer == self._scrubber:
                if phase == "move":
                    self._scrub(event)
                else:
                    self._scrubber = None
            case Command("left" | "right" as way) if self.focused() in (None, "graph"):
                self._step_on() if way == "right" else self.go_to(self.at - 1)
            case _:
                super().handle(event)

    def command(self, name: str) -> None:
        jumps = {"first": 0, "last": len(self.log.moves), "page-up": self.at - _PAGE, "page-down": self.at + _PAGE}
        if name in jumps:
            self.go_to(jumps[name])
        elif name == "pause":
            self._toggle_autoplay()
        elif name == "back" and self.results:
            self._flip_results()
        elif name == "back":
            self._leave()

    def scroll(self, amount: float) -> None:
        self.go_to(self.at - round(amount))

    def overlays(self) -> list[Panel]:
        back = Button("results", tr("See the table"), "icons/watch", self._flip_results)
        return score_sheet(self.results, None, self.view.layout.screen, [back]) if self.results else []

    def furniture(self) -> list[Panel]:
        frames = self.view.layout.frames
        sketch = Sketch(frames[console(None)].size)
        sketch.add(CARD, sketch.box)
        caption, controls, graph = self._console_parts()
        text, colour = self._caption()
        sketch.add(words(text, 25, colour, align="left"), caption)
        verdicts = self.verdicts
        graph.draw(
            sketch, self.log.header.seats, list(self.analysis.chances), verdicts.report.moments, verdicts.seat, self.at
        )
        about = tr("Each player's chance to win. Drag along it, or use the left and right keys.")
        sketch.spot("graph", graph.box, about, action=self._toggle_autoplay)
        self._draw_controls(sketch, controls)
        sidebar = Panel(SIDEBAR, frames[SIDEBAR], verdicts.draw(frames[SIDEBAR].size, self.at, self._moment()))
        return [Panel(console(None), frames[console(None)], sketch), sidebar]

    def _console_parts(self) -> tuple[Box, Box, Graph]:
        box = self.view.layout.frames[console(None)].box
        caption, room = box._replace(h=box.h - 4).inset(14, 10).cut_top(58, 4)
        controls, graph = room.cut_right(_CONTROLS_WIDTH, 12)
        return caption, controls, Graph(graph, len(self.log.moves), len(self.log.header.seats))

    def _draw_controls(self, sketch: Sketch, room: Box) -> None:
        last = len(self.log.moves)
        autoplay = (tr("Pause"), "icons/pause") if self.playing else (tr("Play the moves"), "icons/play")
        transport = [
            Button("first", tr("To the start"), "icons/first", partial(self.go_to, 0), self.at > 0),
            Button("earlier", tr("One move back"), "icons/back", lambda: self.go_to(self.at - 1), self.at > 0),
            Button("autoplay", *autoplay, self._toggle_autoplay, colour=palette.GREEN),
            Button("later", tr("One move on"), "icons/next", self._step_on, self.at < last),
            Button("last", tr("To the end"), "icons/last", partial(self.go_to, last), self.at < last),
        ]
        upper, lower = room.rows(2, 6)
        for button, box in zip(transport, upper.columns(len(transport), 6), strict=True):
            draw_button(sketch, box, button, icon_only=True)
        leave, branch = lower.cut_right(upper.columns(len(transport), 6)[0].w, 6)
        about = tr("Starts a new game from this position. The record stays as it is.")
        play_on = Button("play-on", tr("Play on from here"), "icons/human", self._play_on, about=about)
        scores = Button("scores", tr("Scores"), "icons/trophy", self._flip_results)
        draw_button(sketch, branch, scores if self._at_end() else play_on)
        close = Button("close", tr("Close"), "icons/close", self._leave, colour=palette.RED)
        draw_button(sketch, leave, close, icon_only=True)

    def _caption(self) -> tuple[Text, str]:
        log = self.log
        if remark := self.viewer.remarks.at(None):
            return remark.text, remark.colour
        if moment := self._moment():
            return moment.story, palette.DARK_GREEN
        if self._at_end() and not self.view.playback.busy:
            return Results(log, self.view.board).headline, palette.INK
        if (deed := self.view.journal.last_deed) is None:
            return tr("The start of the game. Step through it, or choose one of its moments."), palette.INK
        return tr("Move {number} of {all}: {move}", number=self.at, all=len(log.moves), move=deed.text), palette.INK

    def _moment(self) -> Moment | None:
        """One of the chosen player's, if it is about to happen. A mistake may be the turning point too."""
        here = [moment for moment in self.verdicts.report.moments if moment.number == self.at]
        if self.view.playback.busy or not here:
            return None
        return self._chosen if self._chosen in here else here[-1]

    def decision(self) -> Decision | None:
        moment = self._moment()
        return moment.decision if moment else None

    def path_of(self, wanted: Any) -> Path:
        paths = (path for path, move in self.view.board.gestures(self.log.states[self.at]) if move == wanted)
        # The review has no buttons for moves, so the way that runs over the board itself shows most.
        return max(paths, key=lambda path: sum(key in self.pointing.spots for key in path))

    def _on_graph(self, position: Point) -> bool:
        graph = self.targets().get("graph")
        return graph is not None and graph.collidepoint(position)

    def _flip_results(self) -> None:
        self.results = None if self.results else Results(self.log, self.view.board)
        if self.results:
            self.results.count(float("inf"))

    def _show_moment(self, moment: Moment) -> None:
        self._chosen = moment
        self.go_to(moment.number)

    def _retry(self, moment: Moment) -> None:
        assert moment.decision is not None
        self.playing = False
        open_puzzle(self.shell, Puzzle.of_mistake(self.log, moment.decision), in_series=False)

    def _keep_mistakes(self) -> None:
        """People's mistakes come back as puzzles."""
        people = [number for number, seat in enumerate(self.log.header.seats) if not seat.is_bot]
        mistakes = [Puzzle.of_mistake(self.log, each) for seat in people for each in self.analysis.costliest(seat)]
        try:
            if mistakes:
                Progress().add_own(mistakes)
        except InputError as error:
            self.tell(error.reason)

    def _scrub(self, pointer: Pointer) -> None:
        x, _ = self.view.layout.frames[console(None)].unpoint(pointer.position)
        self.go_to(self._console_parts()[2].move_at(x))
        self.refresh()

    def _step_on(self) -> None:
        self.playing = False
        self.step()

    def _toggle_autoplay(self) -> None:
        if self.at == len(self.log.moves):
            self.go_to(0)
        self.playing = not self.playing

    def _at_end(self) -> bool:
        return self.log.rules.turn(self.log.states[self.at]) is None

    def _play_on(self) -> None:
        self.playing = False
        self.viewer.hurry()
        self.shell.go.switch_game(tr("Playing on from here leaves the game that is under way."), self._branch)

    def _branch(self) -> None:
        header, seats = self.log.header, list(self.log.header.seats)
        if all(seat.is_bot for seat in seats):
            seat = self.view.seat_on_turn or 0
            seats[seat] = seats[seat]._replace(kind=HUMAN)
        log = self.log.branch(
            self.at, Header.new(header.game, seats, header.options, header.aids).changed(branched=True)
        )
        self.shell.go.new_game(log, Dealer.seeded(None))

    def _leave(self) -> None:
        if len(self.shell.stack) > 1:
            self.shell.stack.pop()
        else:
            self.shell.go.menu()
