"""Places and paints a review, and passes it the input."""

from collections.abc import Hashable
from functools import partial
from itertools import groupby

from game.bots.puzzles import Progress, Puzzle
from game.bots.ratings import ratings_of
from game.bots.worker import Adviser
from game.core.log import Log
from game.core.people import Person, person_in
from game.core.text import tr
from game.ui.canvas.sketch import Panel
from game.ui.review.console import draw_console, scrub
from game.ui.review.verdicts import draw_verdicts
from game.ui.review.viewer import Exits, ReviewViewer
from game.ui.table.layout import SIDEBAR, Furnishing, console
from game.ui.table.prompts import Button
from game.window.input.inputs import Command, Input, Pointer
from game.window.scenes.puzzles.scene import open_puzzle
from game.window.shell.shell import Shell
from game.window.table.scene import BoardScene, screen_of
from game.window.table.score_sheet import score_sheet

_PAGE = 10


class ReviewScene(BoardScene):
    viewer: ReviewViewer
    furnishing = Furnishing(sidebar_width=360, strip_height=270, console_height=232, narrow_console_height=250)

    def __init__(self, shell: Shell, bots: Adviser, log: Log, seat: int | None = None) -> None:
        analysis = bots.analyse(log, ratings_of(shell.home, log.header.game).levels_of(log.header.seats))
        exits = Exits(shell.stack.pop, self._play_on, self._retry, self._keep_mistakes)
        super().__init__(shell, ReviewViewer(analysis, screen_of(shell), exits, seat, shell.home.person))
        self._scrubber: Hashable | None = None
        self._at = 0

    def close(self) -> None:
        super().close()
        self.viewer.analysis.cancel()

    def update(self, seconds: float) -> None:
        if self._at != self.viewer.at:
            self._at = self.viewer.at
            self.pointing.hands.forget_mouse()  # Or its tip would lie over the caption.
        super().update(seconds)

    def handle(self, event: Input) -> None:
        match event:
            case Pointer("down", pointer, at) if (graph := self.targets().get("graph")) and graph.collidepoint(at):
                self._scrubber = pointer
                self._scrub(event)
            case Pointer("move", pointer) if pointer == self._scrubber:
                self._scrub(event)
            case Pointer(_, pointer) if pointer == self._scrubber:
                self._scrubber = None
            case Command("left" | "right" as way) if self.focused() in (None, "graph"):
                self.viewer.step() if way == "right" else self.viewer.go_to(self.viewer.at - 1)
            case _:
                super().handle(event)

    def command(self, name: str) -> None:
        viewer, at = self.viewer, self.viewer.at
        jumps = {"first": 0, "last": len(viewer.log.moves), "page-up": at - _PAGE, "page-down": at + _PAGE}
        if name in jumps:
            viewer.go_to(jumps[name])
        elif name == "pause":
            viewer.toggle_autoplay()
        elif name == "back" and viewer.demonstration:
            viewer.end_demonstration()
        elif name == "back":
            viewer.flip_results() if viewer.results else self.shell.stack.pop()

    def scroll(self, amount: float) -> None:
        self.viewer.go_to(self.viewer.at - round(amount))

    def overlays(self) -> list[Panel]:
        back = Button("results", tr("See the table"), "icons/watch", self.viewer.flip_results)
        return score_sheet(self.viewer.results, None, self.view.layout.screen, [back]) if self.viewer.results else []

    def furniture(self) -> list[Panel]:
        frames, parts = self.view.layout.frames, ((console(None), draw_console), (SIDEBAR, draw_verdicts))
        return [Panel(name, frames[name], draw(self.viewer, frames[name].size)) for name, draw in parts]

    def _scrub(self, pointer: Pointer) -> None:
        frame = self.view.layout.frames[console(None)]
        scrub(self.viewer, frame.size, frame.unpoint(pointer.position)[0])

    def _keep_mistakes(self, mistakes: list[Puzzle]) -> None:
        for person, theirs in groupby(mistakes, self._whose):
            Progress(self.shell.home, person).add_own(list(theirs))

    def _retry(self, mistake: Puzzle) -> None:
        open_puzzle(self.shell, Progress(self.shell.home, self._whose(mistake)), mistake, in_series=False)

    def _whose(self, mistake: Puzzle) -> Person:
        """The owner gets the mistakes of bots and of strangers."""
        log = self.viewer.log
        seat = log.header.seats[log.rules.turn(log.states[len(mistake.moves)]) or 0]
        return self.shell.home.person(person_in(seat)) or self.shell.home.owner()

    def _play_on(self, log: Log) -> None:
        begin = partial(self.shell.go.play_on, log)
        self.shell.go.switch_game(tr("Playing on from here leaves the game that is under way."), begin)
