"""Playing a game at any table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.bots.hints import Hint
from game.core.errors import InputError
from game.core.table import Announcement, Moved, Notice, Rewritten, Table
from game.core.text import Text, tr
from game.core.thinking import Thought
from game.ui import navigation, palette
from game.ui.canvas.stage import Located, Panel
from game.ui.table.board import Path
from game.ui.table.board_scene import BoardScene
from game.ui.table.console import Prompt, Remark, draw_console, objection
from game.ui.table.journal import Journal
from game.ui.table.layout import SIDEBAR, console
from game.ui.table.results import Results
from game.ui.table.seating import Seating
from game.ui.table.sheets import BagSheet, LogSheet, Sheet
from game.ui.table.sidebar import draw_sidebar
from game.ui.table.widgets import Button, desk_key
from game.ui.toasts import reading_seconds

if TYPE_CHECKING:
    from game.ui.app import App

# Pauses, so that the eye can follow what nobody here chose.
BOT_PAUSE = 0.35
FORCED_PAUSE = 0.7
RESULTS_PAUSE = 0.8


class TableScene(BoardScene):
    """A desk is a seat's place at a tabletop, or None for the one console of a flat screen."""

    def __init__(self, app: "App", table: Table, seated: bool = False) -> None:
        super().__init__(app, table.log)
        self.table = table
        self.results: Results | None = None
        self.sheets: dict[int | None, Sheet] = {}
        self._seating = Seating(self.build)
        self._seating.open = not seated
        self._still = 0.0  # seconds since anything played out
        self._hint: Hint | None = None
        self._thought: Thought[Hint] | None = None
        self._news: tuple[Text, float] | None = None
        self._called: int | None = None
        self._warned = False
        # The view starts at the log's end, so moves that have yet to be announced must not play again.
        self.take([notice for notice in table.poll(caught_up=False) if isinstance(notice, Announcement)])
        self.view.reset(table.log)

    @property
    def deciding(self) -> bool:
        """Whether the table waits for a person here to choose."""
        return self.actor() is not None and not self._forced()

    @property
    def over(self) -> bool:
        return self.results is not None

    def close(self) -> None:
        self._drop_hint()
        self.table.close()

    def tell(self, text: Text) -> None:
        if self.seating() is None:
            super().tell(text)
        else:
            self._news = text, self.app.time + reading_seconds(text)
            self.refresh()

    # The game

    def actor(self) -> int | None:
        seat = self.view.seat_on_turn
        ready = seat is not None and not self.view.playback.busy and not self._choosing_seats()
        return seat if ready and seat == self.table.log.turn and self.table.controls(seat or 0) else None

    def submit(self, move: Any) -> None:
        self.attempt(partial(self.table.play, move))

    def attempt(self, action: Callable[[], None]) -> None:
        """Asks something of the table, and shows what came of it."""
        try:
            action()
        except InputError as error:
            self.refuse(error.reason)
        self._still = 0
        self.take(self.table.poll(caught_up=False))

    def advance(self, seconds: float) -> None:
        playback = self.view.playback
        self._still = 0 if playback.busy or self._choosing_seats() else self._still + seconds
        self.take(self.table.poll(caught_up=self._still >= BOT_PAUSE))
        if self._news and self.app.time > self._news[1]:
            self._news = None
            self.refresh()
        if self._thought and (hint := self._thought.answer()):
            self._hint, self._thought = hint, None
            self.app.sound.play("hint")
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
                    self._drop_hint()
                    self.view.playback.add(step)
                case Rewritten(Text() as reason):
                    self.view.journal.add_news(reason)
                    self.app.sound.play("undo")
                case Announcement(text, warning):
                    self.view.journal.add_news(text)
                    if warning:
                        self.tell(text)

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

    def _start_afresh(self, new_game: bool) -> None:
        self._drop_hint()
        self.results, self._still = None, 0
        if new_game:
            self.view.journal, self._called = Journal(), None
            self.sheets.clear()
        self.view.reset(self.table.log)
        self.build()

    def _forced(self) -> bool:
        return len(self.table.log.rules.legal(self.table.log.state)) == 1

    def _call(self, seat: int) -> None:
        if self._forced():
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
            self.tell(tr("This is the last round!"))
        self._warned = last

    def _count_up(self, seconds: float) -> None:
        if self.results is None:
            if self._still >= RESULTS_PAUSE:
                self.results = Results(self.table.log)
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

    # Buttons and keys

    def command(self, name: str) -> None:
        desk = self._desk_in_use()
        if name in ("back", "cancel") and self.sheets:
            self.sheets.clear()
        elif name in ("back", "pause"):
            self.pause(desk)
        elif name == "undo":
            self.undo(None)
        elif name == "hint":
            self.ask_for_hint()
        elif name == "log":
            self.open_log(desk)
        elif name == "bag" and self._has_bag():
            self.open_bag(desk)
        elif name == "rules":
            navigation.open_rulebook(self.app, self.table.log.header.game, self.reader())
        elif name in ("page-up", "page-down"):
            self.scroll(3 if name == "page-up" else -3)

    def scroll(self, amount: float) -> None:
        for sheet in self.sheets.values():
            sheet.scroll(amount)

    def undo(self, desk: int | None) -> None:
        self.attempt(partial(self.table.undo, desk))

    def ask_for_hint(self) -> None:
        log = self.table.log
        self.hurry()
        if not log.header.aids.hints:
            self.refuse(tr("hints are switched off at this table"))
        elif self.actor() is None:
            self.refuse(tr("a hint comes when it is your turn"))
        elif self._thought is None and self._hint is None:
            self.pointing.cancel()
            self._thought = self.app.bots.hint(log.header.game, log.state, log.header.names)

    def open_log(self, desk: int | None) -> None:
        self.open_sheet(LogSheet(desk, self.closer(desk), self.view.journal, self.app.text_scale))

    def open_bag(self, desk: int | None) -> None:
        view = self.view
        self.open_sheet(BagSheet(desk, self.closer(desk), lambda: view.board.bag(view.playback.settled) or ()))

    def open_sheet(self, sheet: Sheet) -> None:
        """Asking for the sheet that is open closes it."""
        if type(self.sheets.pop(sheet.desk, None)) is not type(sheet):
            self.sheets[sheet.desk] = sheet
        self.refresh()

    def closer(self, desk: int | None) -> Callable[[], None]:
        def close() -> None:
            self.sheets.pop(desk, None)

        return close

    def pause(self, desk: int | None) -> None:
        from game.ui.scenes.pause import PauseScene

        scene = PauseScene(self.app, self.table.log.header.game, self.pause_extras(desk))
        self.app.push(scene, self.view.layout.stations[desk].turn)

    def pause_extras(self, desk: int | None) -> list[tuple[str, Text, str, Callable[[], None]]]:
        extras: list[tuple[str, Text, str, Callable[[], None]]] = []
        if desk is not None:
            extras.append(("log", tr("Move log"), "icons/log", partial(self.open_log, desk)))
            if self._has_bag():
                extras.append(("bag", tr("Tiles in the bag"), "icons/bag", partial(self.open_bag, desk)))
            extras.append(("seats", tr("Change seats"), "icons/seat", self._seating.show))
        return extras

    def tools(self, desk: int | None) -> list[Button]:
        tools = []
        if desk is None or self.table.controls(desk):
            why_not, undo = self.table.why_no_undo(desk), partial(self.undo, desk)
            tools.append(Button(desk_key("undo", desk), tr("Undo"), "icons/undo", undo, why_not is None, why_not))
            if self.table.log.header.aids.hints and (desk is None or desk == self.view.seat_on_turn):
                tools.append(Button(desk_key("hint", desk), tr("Hint"), "icons/hint", self.ask_for_hint))
        if desk is None and self._has_bag():
            tools.append(Button("bag", tr("Bag"), "icons/bag", partial(self.open_bag, desk)))
        return [*tools, Button(desk_key("pause", desk), tr("Pause"), "icons/pause", partial(self.pause, desk))]

    def end_buttons(self, desk: int | None) -> list[Button]:
        assert self.results is not None
        rematch, turn = partial(self.attempt, self.table.rematch), self.view.layout.stations[desk].turn
        review = partial(navigation.open_review, self.app, self.table.log.copy(), turn)
        flip = tr("See the table") if self.results.open else tr("Scores")
        return [
            Button(desk_key("rematch", desk), tr("Rematch"), "icons/rematch", rematch, colour=palette.GREEN),
            Button(desk_key("review", desk), tr("Review"), "icons/review", review),
            Button(desk_key("results", desk), flip, "icons/watch", self._flip_results),
            Button(desk_key("menu", desk), tr("Menu"), "icons/home", partial(navigation.open_menu, self.app)),
        ]

    def _flip_results(self) -> None:
        self.hurry()
        if self.results:
            self.results.open = not self.results.open

    def _has_bag(self) -> bool:
        return self.table.log.header.aids.bag and self.view.board.bag(self.table.log.states[0]) is not None

    def _desk_in_use(self) -> int | None:
        """For the keyboard, which has no place at a tabletop: the desk that the middle faces."""
        stations = self.view.layout.stations
        return max(stations, key=lambda desk: (stations[desk].turn == self.facing, desk == self.view.seat_on_turn))

    def _drop_hint(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._hint = self._thought = None

    # The screen

    def build(self) -> None:
        super().build()
        self.sheets = {desk: sheet for desk, sheet in self.sheets.items() if desk in self.view.layout.stations}

    def seating(self) -> Seating | None:
        return self._seating if self.app.settings.tabletop else None

    def shows_scores(self) -> bool:
        return self.table.log.header.aids.live_scores or bool(self.results and self.results.done)

    def guide(self) -> Sequence[Path]:
        return self.picker.paths_of(self._hint.move) if self._hint else ()

    def furniture(self) -> list[Panel]:
        view, frames, state = self.view, self.view.layout.frames, self.view.playback.settled
        panels = []
        for desk in view.layout.stations:
            frame = frames[console(desk)]
            tools = [] if desk is None else self.tools(desk)
            panels.append(Panel(console(desk), frame, draw_console(frame.size, self.prompt(desk), tools)))
        if SIDEBAR in frames:
            last = view.board.last_round(state) and view.seat_on_turn is not None
            sketch = draw_sidebar(
                frames[SIDEBAR].size,
                view.board.status(state),
                last,
                view.journal.entries,
                self.tools(None),
                partial(self.open_log, None),
                self.app.text_scale,
            )
            panels.append(Panel(SIDEBAR, frames[SIDEBAR], sketch))
        return panels

    def overlays(self) -> list[Panel]:
        layout = self.view.layout
        if self._choosing_seats():
            return self._seating.panels(layout, self.table.log.header.seats)
        panels = [panel for desk, sheet in self.sheets.items() for panel in sheet.panels(layout.stations[desk])]
        if self.results and self.results.open and not self.sheets:
            panels += self.results.panels(layout, self.end_buttons)
        return panels

    def prompt(self, desk: int | None) -> Prompt:
        view, seat = self.view, self.view.seat_on_turn
        if seat is None:
            if self.results is None or self.results.open:
                return Prompt(tr("The game is over"))
            return Prompt(self.results.headline, buttons=self.end_buttons(desk))
        player = view.log.header.seats[seat]
        if self.actor() is None or desk not in (None, seat):
            moving = view.playback.busy and view.journal.entries
            title = view.journal.entries[-1].text if moving else tr("It is {name}'s turn", name=player.name)
            return Prompt(title, player.colour, self._onlookers_remark(desk))
        state = view.playback.settled
        if self._forced():
            move = view.log.rules.describe(state, view.log.rules.legal(state)[0], view.log.header.names)
            task, buttons = tr("only one move is possible: {move}", move=move), []
        else:
            task, buttons = view.board.prompt(state, self.pointing.picked), self.choice_buttons()
        title = task if desk is not None else tr("{name}: {task}", name=player.name, task=task)
        return Prompt(title, player.colour, self._players_remark(), buttons, urgent=True)

    def _players_remark(self) -> Remark | None:
        advice = None
        if self._thought:
            advice = Remark(tr("Thinking about a hint…"), "icons/hint")
        elif hint := self._hint:
            text = tr("{move}: {effects}", move=hint.advice, effects=hint.reason)
            advice = Remark(text, "icons/hint", palette.DARK_GREEN)
        return self.current_remark() or advice or (self._news and objection(self._news[0]))

    def _onlookers_remark(self, desk: int | None) -> Remark | None:
        if self._news:
            return objection(self._news[0])
        remark = self.current_remark() if self.actor() is None else None
        if remark or desk is None:
            return remark
        board, state = self.view.board, self.view.playback.settled
        if board.last_round(state):
            return Remark(tr("Last round!"), "zoo/end-flag", palette.RED)
        return Remark(board.status(state))

    def _choosing_seats(self) -> bool:
        return self._seating.open and self.app.settings.tabletop
