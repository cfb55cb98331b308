"""Keeps a board in step with a table: moves out, notices in, forced moves, and the end of the game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.errors import InputError
from game.core.table import Announcement, Moved, Notice, Rewritten, Table
from game.core.text import Text, tr
from game.storage.savefile import SAVED_AGAIN
from game.ui.canvas.spots import Located
from game.ui.table.board import Path
from game.ui.table.board_scene import BoardScene
from game.ui.table.hinting import Hinting
from game.ui.table.journal import Journal
from game.ui.table.results import Results
from game.ui.table.seating import Seating
from game.ui.table.sheets import Sheet
from game.window.shell.toasts import reading_seconds

if TYPE_CHECKING:
    from game.window.shell.app import App

# Pauses, so that the eye can follow what nobody here chose.
BOT_PAUSE = 0.35
FORCED_PAUSE = 0.7
RESULTS_PAUSE = 0.8
LAST_ROUND = tr("This is the last round!")


class PlayScene(BoardScene):
    """A desk is a seat's place at a tabletop, or None for the one console of a flat screen."""

    def __init__(self, app: "App", table: Table, seated: bool = False) -> None:
        super().__init__(app, table.log)
        self.table = table
        self.results: Results | None = None
        self.sheets: dict[int | None, Sheet] = {}
        self.seats = Seating(self.build, self._seated)
        self.seats.nearest = next((seat for seat in range(len(table.log.header.seats)) if table.controls(seat)), 0)
        self.seats.recall(app.settings.places, table.log.header.seats)
        self.seats.open = not seated
        self._still = 0.0  # seconds since anything played out
        self.hinting = Hinting(app.bots)
        self.news: tuple[Text, float] | None = None
        self._called: int | None = None
        self._warned = False
        self._told: set[Text] = set()
        # The view starts at the log's end, so moves that have yet to be announced must not play again.
        self.take([notice for notice in table.poll(caught_up=False) if isinstance(notice, Announcement)])
        self.view.reset(table.log)

    @property
    def deciding(self) -> bool:
        """Whether the table waits for a person here to choose."""
        return self.actor() is not None and not self.forced()

    @property
    def over(self) -> bool:
        return self.results is not None

    def close(self) -> None:
        super().close()
        self.hinting.drop()
        self.table.close()
        self._withdraw_warnings()

    def holds_a_game(self) -> bool:
        return not self.table.log.finished

    def would_lose_a_game(self) -> bool:
        return self.table.failing_to_save

    def tell(self, text: Text) -> None:
        if self.seating() is None:
            self._told.add(text)
            super().tell(text)
        else:
            self.news = text, self.app.time + reading_seconds(text)
            self.refresh()

    def actor(self) -> int | None:
        seat = self.view.seat_on_turn
        ready = seat is not None and not self.view.playback.busy and not self.choosing_seats()
        return seat if ready and seat == self.table.log.turn and self.table.controls(seat or 0) else None

    def submit(self, move: Any) -> None:
        self.attempt(partial(self.table.play, move))

    def attempt(self, action: Callable[[], None], desk: int | None = None) -> None:
        """Asks something of the table, and shows what came of it."""
        try:
            action()
        except InputError as error:
            self.refuse(error.reason, desk)
        self._still = 0
        self.take(self.table.poll(caught_up=False))

    def advance(self, seconds: float) -> None:
        playback = self.view.playback
        self._still = 0 if playback.busy or self.choosing_seats() else self._still + seconds
        self.take(self.table.poll(caught_up=self._still >= BOT_PAUSE))
        if self.news and self.app.time > self.news[1]:
            self.news = None
            self.refresh()
        if self.hinting.arrived():
            self.app.sound.play("hint")
            self.pointing.focus = None  # It settles on the hint's first step.
            self.refresh()
        self._warn_of_the_end()
        if playback.busy:
            return
        if self.table.log.finished:
            self._count_up(seconds)
        elif (seat := self.actor()) is not None:
            self._call(seat)

    def take(self, notices: Sequence[Notice]) -> None:
        # A rewritten log already holds every move up to now, and so do the moves announced with it.
        rewritten = any(isinstance(notice, Rewritten) for notice in notices)
        if rewritten:
            self._start_afresh(any(isinstance(notice, Rewritten) and notice.new_game for notice in notices))
        for notice in notices:
            self.refresh()
            match notice:
                case Moved(step) if not rewritten:
                    self.hinting.drop()
                    self.view.playback.add(step)
                case Rewritten(Text() as reason):
                    self.view.journal.add_news(reason)
                    self.app.sound.play("undo")
                case Announcement(text, warning):
                    self.view.journal.add_news(text, warning=warning)
                    if warning:
                        self.tell(text)
                    elif text == SAVED_AGAIN:
                        self._withdraw_warnings()

    def hurry(self) -> bool:
        if self.results and not self.results.done:
            self._count_up(float("inf"))
            return True
        return super().hurry()

    def pointed_in_vain(self, at: Located) -> None:
        seat = self.view.seat_on_turn
        if seat is not None and self.actor() is None and not at.spot.about:
            self.refuse(tr("it is {name}'s turn", name=self.view.log.header.names[seat]))
        else:
            super().pointed_in_vain(at)

    def rematch(self) -> None:
        self.attempt(self.table.rematch)
        if self.seating():
            self._play_clockwise()

    def _withdraw_warnings(self) -> None:
        self.news = None
        for text in self._told:
            self.app.toasts.withdraw(text)

    def _seated(self) -> None:
        self.app.change_settings(places=self.seats.places(self.table.log.header.seats))
        self._play_clockwise()

    def _play_clockwise(self) -> None:
        self.attempt(partial(self.table.reorder, self.seats.clockwise(self.table.log.header.seats)))

    def _start_afresh(self, new_game: bool) -> None:
        self.hinting.drop()
        self.results, self._still = None, 0
        if new_game:
            self.view.journal, self._called = Journal(), None
            self.sheets.clear()
        self.view.reset(self.table.log)
        self.build()

    def forced(self) -> bool:
        return len(self.table.log.rules.legal(self.table.log.state)) == 1

    def _call(self, seat: int) -> None:
        if self.forced():
            if self._still >= FORCED_PAUSE:
                self.submit(self.table.log.rules.legal(self.table.log.state)[0])
        elif self._called != len(self.table.log.moves):
            self._called = len(self.table.log.moves)
            if seat != self.view.mover:
                self.app.sound.play("turn")

    def _warn_of_the_end(self) -> None:
        last = self.view.board.last_round(self.view.playback.settled) and not self.table.log.finished
        if last and not self._warned:
            self.app.sound.play("last-round")
            self.tell(LAST_ROUND)
        elif self._warned and not last:
            self.app.toasts.withdraw(LAST_ROUND)
            self.news = None
        self._warned = last

    def _count_up(self, seconds: float) -> None:
        if self.results is None:
            if self._still >= RESULTS_PAUSE:
                self.results = Results(self.table.log, self.view.board)
                self.sheets.clear()
                self.refresh()
        elif not self.results.done:
            before = int(self.results.counted)
            self.results.count(seconds)
            self.refresh()
            if self.results.done:
                self.app.sound.play("win")
                for burst in self.results.confetti(self.view.layout):
                    self.view.playback.celebrate(burst)
            elif int(self.results.counted) != before:
                self.app.sound.play("count")

    def build(self) -> None:
        super().build()
        self.sheets = {desk: sheet for desk, sheet in self.sheets.items() if desk in self.view.layout.stations}

    def seating(self) -> Seating | None:
        return self.seats if self.app.settings.tabletop else None

    def shows_scores(self) -> bool:
        return self.table.log.header.aids.live_scores or bool(self.results and self.results.done)

    def guide(self) -> Sequence[Path]:
        return self.picker.paths_of(self.hinting.hint.move) if self.hinting.hint else ()

    def choosing_seats(self) -> bool:
        return self.seats.open and self.app.settings.tabletop
