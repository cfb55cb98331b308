"""A game in play: a viewer, with the window's buttons, keys and sheets."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.catalogue import LANGUAGES
from game.core.text import Text, tr
from game.tables.table import Phase, RoomTable
from game.ui.canvas.geometry import Frame
from game.ui.canvas.sketch import Key, Panel
from game.ui.room.viewer import GameViewer
from game.ui.table.layout import SIDEBAR, console
from game.ui.table.prompts import Button, Prompt, Remark, desk_key
from game.ui.table.results import Results
from game.window.input.inputs import Command, Input
from game.window.scenes.own_seat import OwnSeatScene, change_own
from game.window.scenes.pause import Entry, PauseScene
from game.window.shell.shell import Shell
from game.window.table.console import draw_console
from game.window.table.rulebook_sheet import RulebookSheet
from game.window.table.scene import BoardScene
from game.window.table.score_sheet import score_sheet
from game.window.table.seating_sheet import seating_sheet
from game.window.table.sheets import BagSheet, LogSheet, Sheet, question_sheet
from game.window.table.sidebar import draw_sidebar, room_over_log


class TableScene(BoardScene):
    one_sided = False
    viewer: GameViewer

    def __init__(self, shell: Shell, viewer: GameViewer, seated: bool = False) -> None:
        super().__init__(shell, viewer)
        self.table = viewer.table
        self._asking: int | None = None  # the desk that is about to open a scene
        self.sheets: dict[int | None, Sheet] = {}
        self._stage_of_play = self.view.journal, viewer.results
        viewer.seating.recall(shell.settings.places, self.table.log.header.seats)
        viewer.seating.open = not seated

    def build(self) -> None:
        self.viewer.screen.people = self.shell.home.owns()
        self.viewer.screen.enlarges = self.shell.settings.large_board
        self.viewer.screen.bots_talk = self.shell.settings.bots_talk
        super().build()
        self.sheets = {desk: sheet for desk, sheet in self.sheets.items() if desk in self.view.layout.stations}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (now := (self.view.journal, self.viewer.results)) != self._stage_of_play:
            self._stage_of_play = now  # A new game, or its results.
            self.sheets.clear()
            self.refresh()

    def place(self) -> RoomTable:
        return self.table

    def holds_a_game(self) -> bool:
        return not self.table.log.finished

    def would_lose_a_game(self) -> bool:
        return self.table.failing_to_save

    def tell(self, text: Text) -> None:
        self.viewer.warn(text)

    # Buttons and keys

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Command) and event.pad is not None and self._held_back(event.pad, event.name)):
            super().handle(event)

    def _held_back(self, pad: int, name: str) -> bool:
        """A gamepad belongs to the first seat without one that it is used for, and does nothing for another."""
        viewer, controls, seats = self.viewer, self.shell.controls, self.view.log.header.seats
        actor, tabletop = viewer.actor(), viewer.screen.tabletop
        for_all = viewer.results or viewer.choosing_seats or viewer.question() or (self.sheets and not tabletop)
        if controls.one_pad_for_all or for_all or viewer.stopped:
            return False
        owner = next((seat for seat in viewer.seats if seats[seat].colour == controls.owners.get(pad)), None)
        if owner is None and actor is not None and seats[actor].colour not in controls.owners.values():
            controls.give_pad(pad, seats[owner := actor].colour)
            viewer.post(Remark(tr("This gamepad is now {name}'s", name=seats[actor].name), "icons/human"))
        if name == "undo" and owner is not None:
            viewer.undo(owner)
        elif owner is not None and owner == actor:
            return False
        elif name in ("pause", "back"):
            self._pause(self.desk_in_use() if owner is None or not tabletop else owner)
        elif name == "confirm" and not viewer.hurry() and (turn := self.view.seat_on_turn) is not None:
            viewer.refuse(tr("it is {name}'s turn", name=seats[turn].name), owner)
        return True

    def readers_language(self) -> str:
        desk, self._asking = self._asking, None
        return self.viewer.own(desk).language

    def command(self, name: str) -> None:
        desk = self.desk_in_use()
        if name in ("back", "cancel") and self.sheets:
            self.sheets.clear()
        elif name in ("back", "pause"):
            self._pause(desk)
        elif name == "undo":
            self.viewer.undo()
        elif name == "hint":
            self.pointing.use_keys()
            self.viewer.ask_for_hint()
        elif name == "log":
            self._open_log(desk)
        elif name == "bag" and self.viewer.own(desk).aids.bag:
            self._open_bag(desk)
        elif name == "rules":
            self._open_rulebook(desk)
        elif name in ("page-up", "page-down"):
            self.scroll(3 if name == "page-up" else -3)

    def scroll(self, amount: float) -> None:
        for sheet in self.sheets.values():
            sheet.scroll(amount)

    def turn_of(self, desk: int | None) -> int:
        """For a scene that a desk is about to open, which also takes its language."""
        self._asking = desk
        return self.view.layout.stations[desk].turn

    def open_sheet(self, sheet: Sheet) -> None:
        """Asking for the sheet that is open closes it."""
        if type(self.sheets.pop(sheet.desk, None)) is not type(sheet):
            self.sheets[sheet.desk], sheet.close = sheet, lambda: self.sheets.pop(sheet.desk, None)
        self.refresh()

    def tools(self, desk: int | None) -> list[Button]:
        if desk not in self.viewer.desks():
            return []
        tools = self.viewer.tools(desk)
        if desk is None and self.viewer.own(desk).aids.bag:
            tools.append(Button("bag", tr("Bag"), "icons/bag", partial(self._open_bag, desk)))
        face = (tr("Pause"), "icons/pause") if self.viewer.alone else (tr("More"), "icons/menu")
        return [*tools, *self.more_tools(desk), Button(desk_key("pause", desk), *face, partial(self._pause, desk))]

    def more_tools(self, desk: int | None) -> list[Button]:
        return []

    def end_buttons(self, desk: int | None) -> list[Button]:
        viewer, results, go = self.viewer, self.viewer.results, self.shell.go
        turn = self.view.layout.stations[desk].turn
        if results is None or desk not in viewer.desks():
            return []
        seat = next(iter(viewer.seats), None) if desk is None else desk
        flip = tr("See the table") if results.open else tr("Scores")
        return [
            Button(desk_key("review", desk), tr("Review"), "icons/review", partial(self._review, desk, seat)),
            Button(desk_key("results", desk), flip, "icons/watch", self._flip_results),
            Button(desk_key("menu", desk), tr("Menu"), "icons/home", partial(go.leave_game, partial(go.menu, turn))),
        ]

    def _review(self, desk: int | None, seat: int | None) -> None:
        self.viewer.agreeing.hold_rematch(desk)
        self.shell.go.review(self.table.log.copy(), self.view.layout.stations[desk].turn, seat)

    def first_focus(self) -> Sequence[Key]:
        """One Enter too many must not sweep the results away."""
        return [desk_key("review", self.desk_in_use())]

    def _open_log(self, desk: int | None) -> None:
        self.open_sheet(LogSheet(desk, self.view.journal, self.viewer.own(desk).text_scale))

    def _open_bag(self, desk: int | None) -> None:
        self.open_sheet(BagSheet(desk, self.view))

    def _open_rulebook(self, desk: int | None) -> None:
        game, page = self.table.log.header.game, self.viewer.rulebook_page()
        if desk is None:
            self.shell.go.rulebook(game, page=page)
        else:
            self.open_sheet(RulebookSheet(desk, game, page))

    def _open_own_seat(self, desk: int | None) -> None:
        self.shell.stack.push(OwnSeatScene(self.shell, self.viewer, desk), self.turn_of(desk))

    def menu_entries(self, desk: int | None) -> list[Entry]:
        entries: list[Entry] = []
        if desk is not None:
            entries.append(("log", tr("Move log"), "icons/log", partial(self._open_log, desk)))
            if self.viewer.own(desk).aids.bag:
                entries.append(("bag", tr("Tiles in the bag"), "icons/bag", partial(self._open_bag, desk)))
            entries.append(("seats", tr("Change seats"), "icons/seat", self.viewer.seating.show))
            entries.append(("rulebook", tr("Rulebook"), "icons/book", partial(self._open_rulebook, desk)))
        if self.viewer.seats:
            entries.append(("own", tr("My seat"), "icons/human", partial(self._open_own_seat, desk)))
        return entries

    def _pause(self, desk: int | None) -> None:
        table, page = self.table, self.viewer.rulebook_page()
        menu = PauseScene(self.shell, table.log.header.game, self.menu_entries(desk), table.saved, page)
        if not self.viewer.alone:  # The menu stops nobody else.
            still = table.log.finished or table.link.phase is Phase.CLOSED or self.viewer.stopped
            menu.heading = tr("Menu") if still else tr("The game goes on")
            menu.icon, menu.resume = "menu", tr("Back to the table")
        self.shell.stack.push(menu, self.turn_of(desk))

    def _sit_down(self) -> None:
        self.shell.change_settings(places=self.viewer.seating.places(self.table.log.header.seats))
        self.viewer.sit_down()

    def _flip_results(self) -> None:
        self.viewer.hurry()
        if results := self.viewer.results:
            results.open = not results.open

    def desk_in_use(self) -> int | None:
        """For the keyboard, which has no place at a tabletop: the desk that the middle faces."""
        stations = self.view.layout.stations
        return max(stations, key=lambda desk: (stations[desk].turn == self.facing, desk == self.view.seat_on_turn))

    # The screen

    def prompt(self, desk: int | None) -> Prompt:
        prompt, results = self.viewer.prompt(desk, self.aim), self.viewer.results
        sheet_closed = results and results.done and not results.open
        return prompt._replace(buttons=self.end_buttons(desk)) if sheet_closed else prompt

    def _console(self, desk: int | None) -> list[Panel]:
        frame, tools = self.view.layout.frames[console(desk)], [] if desk is None else self.tools(desk)
        return [Panel(console(desk), frame, draw_console(frame.size, self.prompt(desk), tools))]

    def furniture(self) -> list[Panel]:
        frames, panels = self.view.layout.frames, self._for_each_desk(self._console)
        if SIDEBAR in frames:
            size, open_log = frames[SIDEBAR].size, partial(self._open_log, None)
            sketch = draw_sidebar(size, self.viewer, self.tools(None), open_log)
            panels.append(Panel(SIDEBAR, frames[SIDEBAR], sketch))
        return panels

    def room_for_toasts(self) -> Frame | None:
        return room_over_log(self.view.layout.frames.get(SIDEBAR))

    def overlays(self) -> list[Panel]:
        return self._for_each_desk(self._sheet)

    def _for_each_desk(self, draw: Callable[[int | None], list[Panel]]) -> list[Panel]:
        return [panel for desk in self.view.layout.stations for panel in self.for_desk(desk, partial(draw, desk))]

    def _sheet(self, desk: int | None) -> list[Panel]:
        viewer, station = self.viewer, self.view.layout.stations[desk]
        if desk in viewer.desks() and (question := viewer.question(desk)):
            return question_sheet(question, desk, station)
        if viewer.choosing_seats and desk is not None:
            return seating_sheet(viewer, desk, self._sit_down, partial(self._speak_next_language, desk))
        if desk in self.sheets:
            return self.sheets[desk].panels(station)
        results = viewer.results
        return self.results_sheet(results, desk, station) if results and results.open else []

    def results_sheet(self, results: Results, desk: int | None, station: Frame) -> list[Panel]:
        return score_sheet(results, desk, station, self.end_buttons(desk))

    def _speak_next_language(self, desk: int) -> None:
        codes = list(LANGUAGES)
        language = codes[(codes.index(self.viewer.own(desk).language) + 1) % len(codes)]
        change_own(self.shell.home, self.view.log.header.seats[desk], language=language)
        self.build()
