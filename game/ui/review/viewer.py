"""Steps and scrubs through a game on the real board, beside its analysis."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from game.bots.puzzles import Puzzle
from game.bots.report import Moment, Report, crossed_out, report
from game.bots.review import Analysis, Decision
from game.core.header import HUMAN, Aids, Header
from game.core.log import Log
from game.core.people import Person
from game.core.text import tr
from game.tables.still_table import StillTable
from game.ui import palette
from game.ui.canvas.sketch import Key
from game.ui.table.audience import Audience
from game.ui.table.board import Path
from game.ui.table.hinting import marked_spots
from game.ui.table.prompts import Button, Remark
from game.ui.table.results import Results
from game.ui.table.screen import Screen
from game.ui.table.viewer import Viewer
from game.ui.teaching.line import BETTER, PLAYED, Variation, show_me, until_next_turn

_AUTOPLAY_PAUSE = 0.3
_LONGEST_TURN = 12  # in moves, with the replies


class Exits(NamedTuple):
    """What the review leaves to its front end."""

    leave: Callable[[], None]
    play_on: Callable[[Log], None]  # a new game, as far as the position on show
    retry: Callable[[Puzzle], None]
    keep: Callable[[list[Puzzle]], None]  # people's mistakes, once the analysis has found some


class ReviewViewer(Viewer):
    """Plays no seat. Several can share one analysis, so whoever began it cancels it."""

    def __init__(
        self,
        analysis: Analysis,
        screen: Screen,
        exits: Exits,
        seat: int | None = None,
        find: Callable[[str], Person | None] = lambda id: None,
    ) -> None:
        super().__init__(Audience(StillTable(analysis.log).with_faces(find)), screen)
        self.analysis, self.log, self._exits = analysis, analysis.log, exits
        self._people = [number for number, each in enumerate(self.log.header.seats) if not each.is_bot]
        self.seat = next(iter(self._people), 0) if seat is None else seat  # whose verdicts are on show
        self.at = 0  # how many moves are on show
        self.playing = False
        self._report_of = lru_cache(len(self.log.header.seats))(lambda seat, *stage: report(analysis, seat))
        self._chosen: Moment | None = None
        self._progress = -1.0
        self.view.reset(self.log, 0)

    # What is shown

    @property
    def report(self) -> Report:
        return self._report_of(self.seat, self.analysis.revision, self.analysis.done)

    def moment(self) -> Moment | None:
        """One of the chosen player's, if it is about to happen. A mistake may be the turning point too."""
        here = [moment for moment in self.report.moments if moment.number == self.at]
        if self.view.playback.busy or self.demonstration or not here:
            return None
        return self._chosen if self._chosen in here else here[-1]

    def caption(self) -> Remark:
        if self.demonstration:
            return Remark(self.prompt().title, colour=palette.INK)
        if remark := self.remarks.at(None):
            return remark
        if moment := self.moment():
            return Remark(moment.story, colour=palette.DARK_GREEN)
        if self._at_end() and not self.view.playback.busy:
            text = Results(self.log, self.view.board, self.table.room).headline
        elif deed := self.view.journal.last_deed:
            text = tr("Move {number} of {all}: {move}", number=self.at, all=len(self.log.moves), move=deed.text)
        else:
            text = tr("The start of the game. Step through it, or choose one of its moments.")
        return Remark(text, colour=palette.INK)

    def tools(self, desk: int | None = None) -> list[Button]:
        """Five that move through the game, those that lead on from here, and Close. A line on show has its own."""
        if self.demonstration:
            return list(self.prompt().buttons)
        last, moment = len(self.log.moves), self.moment()
        autoplay = (tr("Pause"), "icons/pause") if self.playing else (tr("Play the moves"), "icons/play")
        about = tr("Starts a new game from this position. The record stays as it is.")
        play_on = Button("play-on", tr("Play on from here"), "icons/human", self._play_on, about=about)
        return [
            Button("first", tr("To the start"), "icons/first", partial(self.go_to, 0), self.at > 0),
            Button("earlier", tr("One move back"), "icons/back", lambda: self.go_to(self.at - 1), self.at > 0),
            Button("autoplay", *autoplay, self.toggle_autoplay, colour=palette.GREEN),
            Button("later", tr("One move on"), "icons/next", self.step, self.at < last),
            Button("last", tr("To the end"), "icons/last", partial(self.go_to, last), self.at < last),
            Button("scores", tr("Scores"), "icons/trophy", self.flip_results) if self._at_end() else play_on,
            *([show_me(partial(self.show_line, moment))] if moment and moment.better else []),
            Button("close", tr("Close"), "icons/close", self._exits.leave, colour=palette.RED),
        ]

    def guide(self) -> Sequence[Path]:
        if (decision := self._decision()) is None:
            return ()
        path = self._path_of((decision.best if decision.loss >= 1 else decision.played).moves[0])
        return (path[-1:] if self.rejected() else path,)

    def pointed_out(self) -> Sequence[Key]:
        decision = self._decision()
        return marked_spots(self.view.board, decision.reason.shown) if decision and decision.reason else ()

    def rejected(self) -> Sequence[Key]:
        """Where words cannot tell the played move from the better one, the board does."""
        move = (moment := self.moment()) and crossed_out(self.log, moment)
        return () if move is None else self._path_of(move)[-1:]

    def controls(self, seat: int) -> bool:
        return False

    def _allowed_aids(self) -> Aids:
        return Aids()

    def _at_end(self) -> bool:
        return self.log.rules.turn(self.log.states[self.at]) is None

    def _decision(self) -> Decision | None:
        return moment.decision if (moment := self.moment()) else None

    def _path_of(self, wanted: Any) -> Path:
        state = self.log.states[self.at]
        spots = {key for panel in self.view.boards(state) for key in panel.sketch.spots}
        paths = (path for path, move in self.view.board.gestures(state) if move == wanted)
        # The review has no buttons for moves, so the way that runs over the board itself shows most.
        return max(paths, key=lambda path: sum(key in spots for key in path))

    # What a reader does

    def go_to(self, count: int) -> None:
        self.end_demonstration()
        count = max(0, min(len(self.log.moves), count))
        self.playing, self.results = False, None
        if count != self.at:
            self.at = count
            self.view.reset(self.log, count)
        self.hurry()
        self.remark(None)

    def step(self, keep_playing: bool = False) -> None:
        """One move on, played out."""
        self.end_demonstration()
        self.hurry()
        if self.at < len(self.log.moves):
            self.view.playback.add(self.log.step(self.at))
            self.at, self._still = self.at + 1, 0
        self.playing = keep_playing and self.at < len(self.log.moves)
        self.remark(None)

    def toggle_autoplay(self) -> None:
        self.end_demonstration()
        if self.at == len(self.log.moves):
            self.go_to(0)
        self.playing = not self.playing

    def choose_seat(self, seat: int) -> None:
        self.seat = seat

    def show_moment(self, moment: Moment) -> None:
        self._chosen = moment
        self.go_to(moment.number)

    def show_line(self, moment: Moment) -> None:
        self.show_moment(moment)
        better = until_next_turn(self.log, self.at, moment.better)
        played = until_next_turn(self.log, self.at, self.log.moves[self.at :][: max(len(better), _LONGEST_TURN)])
        self.demonstrate([Variation(BETTER, better), Variation(PLAYED, played)], moment.story, self.at)

    def flip_results(self) -> None:
        self.results = None if self.results else Results(self.log, self.view.board, self.table.room)
        if self.results:
            self.results.skip()
            self.results.cheered = True  # The win was cheered when it happened.

    def retry(self, mistake: Decision) -> None:
        self.playing = False
        self._exits.retry(Puzzle.of_mistake(self.log, mistake))

    def _play_on(self) -> None:
        self.go_to(self.at)
        header, seats = self.log.header, [seat._replace(stand_in="") for seat in self.log.header.seats]
        if not self._people:
            seat = self.view.seat_on_turn or 0
            seats[seat] = seats[seat]._replace(kind=HUMAN)
        header = Header.new(header.game, seats, header.options, header.aids).changed(branched=True)
        self._exits.play_on(self.log.branch(self.at, header))

    def advance(self, seconds: float) -> None:
        self._still = 0 if self.view.playback.busy else self._still + seconds
        if self.playing and self._still >= _AUTOPLAY_PAUSE:
            self.step(keep_playing=True)
        done = self.analysis.done
        if (progress := round(self.analysis.progress, 2) + self.analysis.revision + done) != self._progress:
            self._progress = progress
            if done and (mistakes := [each for seat in self._people for each in self.analysis.costliest(seat)]):
                self._exits.keep([Puzzle.of_mistake(self.log, each) for each in mistakes])
            self.refresh()
