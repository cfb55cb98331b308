"""A game in play, with its prompts, buttons and keys."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.text import Text, tr
from game.ui import palette
from game.ui.canvas.geometry import Frame
from game.ui.canvas.sketch import Key, Panel
from game.ui.table.console import Prompt, Remark, draw_console, objection
from game.ui.table.layout import SIDEBAR, console
from game.ui.table.play_scene import PlayScene
from game.ui.table.sheets import BagSheet, LogSheet, Sheet
from game.ui.table.sidebar import draw_sidebar, room_over_log
from game.ui.table.widgets import Button, desk_key
from game.window.shell import navigation

_LAST_ROUND = Remark(tr("Last round!"), "zoo/end-flag", palette.RED)
_NOT_SAVED = objection(tr("Not saved!"))


class TableScene(PlayScene):
    one_sided = False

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
            self.pointing.use_keys()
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
        self.attempt(partial(self.table.undo, desk), desk)

    def ask_for_hint(self) -> None:
        log = self.table.log
        self.hurry()
        if not log.header.aids.hints:
            self.refuse(tr("hints are switched off at this table"))
        elif self.actor() is None:
            self.refuse(tr("a hint comes when it is your turn"))
        else:
            picked = self.picker.picked
            if not any(path[: len(picked)] == picked for path in self.guide()):
                self.pointing.cancel()
            self.remark(None)
            self.hinting.ask(log)

    def open_log(self, desk: int | None) -> None:
        self.open_sheet(LogSheet(desk, self.closer(desk), self.view.journal, self.app.text_scale))

    def open_bag(self, desk: int | None) -> None:
        view = self.view
        self.open_sheet(BagSheet(desk, self.closer(desk), lambda: view.board.bag(view.playback.settled)))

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
        from game.window.scenes.pause import PauseScene

        scene = PauseScene(self.app, self.table.log.header.game, self.pause_extras(desk), self.table.saved)
        self.app.push(scene, self.view.layout.stations[desk].turn)

    def pause_extras(self, desk: int | None) -> list[tuple[str, Text, str, Callable[[], None]]]:
        extras: list[tuple[str, Text, str, Callable[[], None]]] = []
        if desk is not None:
            extras.append(("log", tr("Move log"), "icons/log", partial(self.open_log, desk)))
            if self._has_bag():
                extras.append(("bag", tr("Tiles in the bag"), "icons/bag", partial(self.open_bag, desk)))
            extras.append(("seats", tr("Change seats"), "icons/seat", self.seats.show))
        return extras

    def tools(self, desk: int | None) -> list[Button]:
        tools = []
        if desk is None or self.table.controls(desk):
            why_not, undo = self.table.why_no_undo(desk), partial(self.undo, desk)
            tools.append(Button(desk_key("undo", desk), tr("Undo"), "icons/undo", undo, why_not is None, why_not))
            if self.table.log.header.aids.hints and (desk is None or desk == self.view.seat_on_turn):
                # It comes and goes at a tabletop, and must not push the others about.
                tools.insert(0, Button(desk_key("hint", desk), tr("Hint"), "icons/hint", self.ask_for_hint))
        if desk is None and self._has_bag():
            tools.append(Button("bag", tr("Bag"), "icons/bag", partial(self.open_bag, desk)))
        return [*tools, Button(desk_key("pause", desk), tr("Pause"), "icons/pause", partial(self.pause, desk))]

    def end_buttons(self, desk: int | None) -> list[Button]:
        assert self.results is not None
        turn = self.view.layout.stations[desk].turn
        own = next(filter(self.table.controls, range(self.view.board.players)), None) if desk is None else desk
        review = partial(navigation.open_review, self.app, self.table.log.copy(), turn, own)
        rematch = partial(navigation.leave_game, self.app, self.rematch)
        menu = partial(navigation.leave_game, self.app, partial(navigation.open_menu, self.app, turn))
        flip = tr("See the table") if self.results.open else tr("Scores")
        return [
            Button(desk_key("rematch", desk), tr("Rematch"), "icons/rematch", rematch, colour=palette.GREEN),
            Button(desk_key("review", desk), tr("Review"), "icons/review", review),
            Button(desk_key("results", desk), flip, "icons/watch", self._flip_results),
            Button(desk_key("menu", desk), tr("Menu"), "icons/home", menu),
        ]

    def first_focus(self) -> Sequence[Key]:
        """One Enter too many must not sweep the results away."""
        return [desk_key("review", self._desk_in_use())]

    def _flip_results(self) -> None:
        self.hurry()
        if self.results:
            self.results.open = not self.results.open

    def _has_bag(self) -> bool:
        return self.table.log.header.aids.bag and self.table.log.rules.has_bag

    def _desk_in_use(self) -> int | None:
        """For the keyboard, which has no place at a tabletop: the desk that the middle faces."""
        stations = self.view.layout.stations
        return max(stations, key=lambda desk: (stations[desk].turn == self.facing, desk == self.view.seat_on_turn))

    # The screen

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
                self.table.failing_to_save,
                view.journal.entries,
                self.tools(None),
                partial(self.open_log, None),
                self.app.text_scale,
            )
            panels.append(Panel(SIDEBAR, frames[SIDEBAR], sketch))
        return panels

    def room_for_toasts(self) -> Frame | None:
        return room_over_log(self.view.layout.frames.get(SIDEBAR))

    def overlays(self) -> list[Panel]:
        layout = self.view.layout
        if self.choosing_seats():
            return self.seats.panels(layout, self.table.log.header.seats, self.table.order_is_fixed)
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
            if view.playback.busy and (deed := view.journal.last_deed):
                return Prompt(deed.text, deed.colour, self._onlookers_remark(desk))
            return Prompt(tr("It is {name}'s turn", name=player.name), player.colour, self._onlookers_remark(desk))
        state = view.playback.settled
        if self.forced():
            move = view.log.rules.describe(state, view.log.rules.legal(state)[0], view.log.header.names)
            task, buttons = tr("only one move is possible: {move}", move=move), []
        else:
            task, buttons = view.board.prompt(state, self.pointing.picked), self.choice_buttons()
        title = task if desk is not None else tr("{name}: {task}", name=player.name, task=task)
        return Prompt(title, player.colour, self._players_remark(desk), buttons, urgent=True)

    def _players_remark(self, desk: int | None) -> Remark | None:
        remark = self.current_remark() or self.hinting.remark() or (self.news and objection(self.news[0]))
        # On a flat screen the sidebar says so.
        last = desk is not None and self.view.board.last_round(self.view.playback.settled)
        return remark or (_LAST_ROUND if last else None)

    def _onlookers_remark(self, desk: int | None) -> Remark | None:
        if desk is not None and (own := self.remarks.at(desk)):
            return own
        if self.news:
            return objection(self.news[0])
        remark = self.current_remark() if self.actor() is None else None
        if remark or desk is None:
            return remark
        if self.table.failing_to_save:
            return _NOT_SAVED
        board, state = self.view.board, self.view.playback.settled
        return _LAST_ROUND if board.last_round(state) else Remark(board.status(state))
