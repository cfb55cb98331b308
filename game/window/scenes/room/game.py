"""The table's screen with the room around it: chat, who plays, the next game, and a display for those on phones."""

from collections.abc import Sequence
from functools import partial

from game.bots.worker import Adviser
from game.core.table import Announcement
from game.core.text import tr, trn
from game.room.commands import NextGame, SetTimer
from game.tables.table import Phase, RoomTable
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.room.offers import Viewpoint
from game.ui.room.seats import status_of
from game.ui.room.viewer import GameViewer
from game.ui.table.board import SHARED
from game.ui.table.layout import FOR_PLAY
from game.ui.table.prompts import Button, desk_key
from game.ui.table.results import Results
from game.window.scenes.pause import Entry
from game.window.scenes.room.chat import PHRASES, ChatScene, ChatSheet
from game.window.scenes.room.display import FOR_THE_ROOM, display_panels, display_results
from game.window.scenes.room.door import ask_at_the_door
from game.window.scenes.room.scene import RoomScene
from game.window.scenes.room.timer import TimerScene
from game.window.scenes.room.who_plays import WhoPlaysScene
from game.window.scenes.table import TableScene
from game.window.shell.evening import Evening
from game.window.shell.shell import Shell
from game.window.table.scene import screen_of
from game.window.table.widgets import seat_tag


class GameScene(TableScene):
    def __init__(
        self, shell: Shell, evening: Evening, bots: Adviser, table: RoomTable, news: Sequence[Announcement]
    ) -> None:
        super().__init__(shell, GameViewer(evening.audience_of(table), screen_of(shell, bots), shell.go.menu))
        self.viewer.take(news)
        self._evening = evening
        self._urls = evening.phones_view.urls
        self._moving_on = False  # to the lobby, once the room has
        self._followed = ""  # the last game from which it went to the lobby unasked; Back returns to its results
        self._last_in_sight = table.room.match
        self._questioned = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        viewer, room = self.viewer, self.table.seating
        self._last_in_sight = self.table.room.match
        if viewer.question():
            self.sheets.clear()
        if any(isinstance(sheet, ChatSheet) for sheet in self.sheets.values()):
            viewer.unread = 0
        on_phones = bool(room.seats_served_by(self.table.device)) and not room.seats_of(self.table.device)
        furnishing = FOR_THE_ROOM if on_phones and not viewer.screen.tabletop else FOR_PLAY
        if furnishing is not self.furnishing:
            self.furnishing = furnishing
            self.build()
        if self._urls != self._evening.phones_view.urls:
            self._urls = self._evening.phones_view.urls
            self.refresh()
        self._bring_up_questions()
        moving_on = self._moving_on or viewer.done_with_results or not self.table.log.finished
        moving_on |= self._evening.serves_the_room and self._followed != room.match
        if self.table.room.stage == "lobby" and moving_on and self.table.link.phase is not Phase.CLOSED:
            self._moving_on = viewer.done_with_results = False
            self._followed = room.match
            if not self.table.log.finished:  # There are no results for Back to return to.
                self.shell.go.menu()
            self.shell.go.lobby(self.table)

    def update_covered(self, seconds: float) -> None:
        top = self.shell.stack.top
        if isinstance(top, ChatScene) and top.behind is self:
            self.update(seconds)
            self.viewer.unread = 0
            self.targets()  # Brings the picture up to date, which otherwise only the top scene does.
        else:
            self.viewer.update_out_of_sight()
            if self._evening.serves_the_room and self._last_in_sight != self.table.room.match:
                self.shell.stack.uncover(self)  # The room needs its display for the new game.
            self._bring_up_questions()

    def _bring_up_questions(self) -> None:
        """Whatever lies over the table makes way, once, for a question that the people here must answer."""
        asked = self.viewer.agreeing.must_answer or bool(self.viewer.question() and self.table.room.stage != "lobby")
        if asked and not self._questioned:
            self.sheets.clear()
            self.shell.stack.uncover(self)
            self.refresh()
        self._questioned = asked
        ask_at_the_door(self.shell, self.table)

    def command(self, name: str) -> None:
        super().command(name)
        if name == "chat" and not self.viewer.alone:
            desk, own = self.desk_in_use(), self.viewer.desks()
            self._open_chat(desk if desk in own else own[0])

    def more_tools(self, desk: int | None) -> list[Button]:
        if self.viewer.alone:
            return []
        chat = Button(desk_key("chat", desk), tr("Chat"), "icons/chat", partial(self._open_chat, desk))
        if unread := self.viewer.unread:
            chat = chat._replace(label=trn("{n} new", "{n} new", unread), colour=palette.GREEN)
        people = Button("people", tr("People"), "icons/human", partial(self._open, WhoPlaysScene, desk))
        return [chat, people] if desk is None else [chat]

    def end_buttons(self, desk: int | None) -> list[Button]:
        buttons, results, leave = super().end_buttons(desk), self.viewer.results, self.shell.go.leave_game
        if not buttons or results is None:
            return []
        room, view, onward = self.table.room, Viewpoint.at(self.table), []
        if (rematch := self.viewer.agreeing.rematch_button(desk)) and rematch.action:
            onward.append(rematch._replace(action=partial(leave, partial(self._agree_to_rematch, rematch))))
        if self.table.link.phase is not Phase.CLOSED and (room.stage == "lobby" or view.why_not(NextGame()) is None):
            waiting = trn("{n} waits for a seat", "{n} wait for a seat", len(room.waiting)) if room.waiting else None
            detail = tr("The lobby is open") if room.stage == "lobby" else waiting
            go_on = partial(leave, partial(self._next_game, desk))
            onward.append(Button(desk_key("next-game", desk), tr("Next game"), "icons/dice", go_on, detail=detail))
        chat = [tool._replace(label="", about=tr("Chat")) for tool in self.more_tools(desk)[:1] if results.open]
        return [*(each._replace(colour=palette.GREEN) for each in onward), *buttons, *chat]

    def menu_entries(self, desk: int | None) -> list[Entry]:
        go, table = self.shell.go, self.table
        entries: list[Entry] = [
            ("pause-all", tr("Pause for all"), "icons/pause", button.action)
            for button in self.viewer.agreeing.offers(desk)
            if button.action
        ]
        entries.append(("who-plays", tr("Who plays"), "icons/swap", partial(self._open, WhoPlaysScene, desk)))
        if Viewpoint.at(table).why_not(SetTimer(table.room.timer)) is None:
            entries.append(("timer", tr("Turn timer"), "icons/timer", partial(self._open, TimerScene, desk)))
        entries.append(("phones", tr("Join by phone"), "icons/phone", lambda: go.phones(self.turn_of(desk))))
        if table.saved and not table.link.on_lan:
            entries.append(("invite", tr("Invite computers"), "icons/lan", partial(go.invite, table)))
        return entries + super().menu_entries(desk)

    def furniture(self) -> list[Panel]:
        room, frames = self.table.seating, self.view.layout.frames
        panels = display_panels(self, self._urls) if self.furnishing is FOR_THE_ROOM else super().furniture()
        for seat, player in enumerate(room.seats):
            if player.stand_in or room.is_open(seat) or room.is_away(seat):
                icon, text, _ = status_of(room, seat, self.table.device)
                panels.append(seat_tag(("absent", seat), frames[seat], icon, text, alarming=not player.stand_in))
        return [*panels, _pause_sign(frames[SHARED])] if room.paused_by is not None else panels

    def results_sheet(self, results: Results, desk: int | None, station: Frame) -> list[Panel]:
        if self.furnishing is FOR_THE_ROOM:
            return display_results(self, results, station)
        return super().results_sheet(results, desk, station)

    def _agree_to_rematch(self, rematch: Button) -> None:
        assert rematch.action is not None
        rematch.action()
        self.viewer.play_clockwise()

    def _next_game(self, desk: int | None) -> None:
        self._moving_on = True
        if self.table.room.stage != "lobby":
            self.viewer.ask(NextGame(), desk)

    def _open(self, kind: type[RoomScene], desk: int | None) -> None:
        self.shell.stack.push(kind(self.shell, self._evening, self.table), self.turn_of(desk))

    def _open_chat(self, desk: int | None) -> None:
        self.viewer.unread = 0
        if desk is None:
            self.shell.stack.push(ChatScene(self.shell, self, self.table, PHRASES))
        else:
            self.open_sheet(ChatSheet(desk, self.shell, self.table, self.turn_of(desk)))


def _pause_sign(frame: Frame) -> Panel:
    sketch = Sketch(frame.size)
    side = min(*frame.size, 240) * 0.8
    sign = Box.around(sketch.box.centre, side)
    sketch.add(Plate(palette.CREAM, side / 5, palette.DARK_WOOD, 5, 8), sign)
    caption, icon = sign.inset(side / 10).cut_bottom(side / 4)
    sketch.add(Art("icons/pause"), icon)
    sketch.add(words(tr("Paused"), side / 6), caption)
    return Panel("paused", frame, sketch)
