"""A game in play at a LAN table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.core.table import Announcement, Moved, Notice, Rewritten
from game.core.text import Text, tr, trn
from game.tables.lan import LanTable, Phase, View
from game.ui import palette
from game.ui.canvas.sketch import Panel
from game.ui.table.console import Prompt, Remark
from game.ui.table.widgets import Button, desk_key
from game.window.scenes.lan.chat import ChatScene, ChatSheet, spoken
from game.window.scenes.lan.people import PeopleScene
from game.window.scenes.lan.trouble import Trouble, absence_tag
from game.window.scenes.pause import PauseScene
from game.window.scenes.table import TableScene
from game.window.shell.toasts import reading_seconds

if TYPE_CHECKING:
    from game.window.shell.app import App

_MOST_REPLAYED = 6  # moves made while another scene lay on top
_AWAITED = tr("It is your turn. Close this to go back to the table.")
_WATCHING = Remark(tr("You are watching"), "icons/watch")


class _MenuScene(PauseScene):
    """Nobody can pause a table that others play at."""

    heading, icon, resume = tr("The game goes on"), "lan", tr("Back to the table")


class LanTableScene(TableScene):
    table: LanTable

    def __init__(self, app: "App", table: LanTable, news: Sequence[Announcement] = ()) -> None:
        self._missed: list[Notice] = []
        self._bulletin: tuple[Remark, float] | None = None
        self._asked_for_rematch = False
        self._unread = 0
        self._awaited = False  # A turn has come to this machine while another scene lay on top.
        self._seen = table.view
        self._trouble = Trouble(app, table)
        super().__init__(app, table)
        self.take(news)
        self.seats.elsewhere = _elsewhere(table.view)
        for line in self._seen.chat:
            self.view.journal.add_news(spoken(line), line.colour or None)

    # Keeping up

    def build(self) -> None:
        missed, self._missed = self._missed, []
        self._awaited = False
        self.app.toasts.withdraw(_AWAITED)
        super().build()
        self.take(missed)
        if len(missed) > _MOST_REPLAYED:
            self.view.playback.skip()

    def close(self) -> None:
        self.app.toasts.withdraw(_AWAITED)
        super().close()

    def advance(self, seconds: float) -> None:
        if self.choosing_seats():
            self.take(self.table.poll())  # The others' bots must not wait while people here find their places.
        super().advance(seconds)
        self._follow_view()

    def update(self, seconds: float) -> None:
        if self._trouble.update(seconds):
            self.refresh()
        if self._bulletin and self.app.time > self._bulletin[1]:
            self._bulletin = None
            self.refresh()
        super().update(seconds)

    def update_covered(self, seconds: float) -> None:
        if isinstance(self.app.scene, ChatScene):
            self.update(seconds)
            self.targets()  # Brings the picture up to date, which otherwise only the top scene does.
            self._unread = 0
            return
        notices = self.table.poll()
        self._missed += notices
        self._follow_view()
        log = self.table.log
        if any(isinstance(notice, Rewritten) and notice.new_game for notice in notices):
            self._call_back(tr("A new game has begun"))
        if log.turn is None or not self.table.controls(log.turn):
            return
        if self.forced():
            self.table.play(log.rules.legal(log.state)[0])
        elif self._awaited or any(isinstance(notice, Moved | Rewritten) for notice in notices):
            if not self._awaited:
                self.app.sound.play("turn")
            self._awaited = True
            self.app.toasts.keep(_AWAITED)

    def take(self, notices: Sequence[Notice]) -> None:
        super().take(notices)
        # News that comes with no change at the table, such as a new chain of draws, is for the move log alone.
        stirred = self.table.view.seats != self._seen.seats or self.table.view.rematch != self._seen.rematch
        for notice in reversed(notices):
            match notice:
                case Rewritten(new_game=True):
                    self._asked_for_rematch, self._bulletin = False, None
                case Rewritten(Text() as text):
                    self._post(Remark(text, "icons/undo", palette.DARK_GREEN))
                case Announcement(text, False) if stirred:
                    self._post(Remark(text, "icons/lan", palette.DARK_GREEN))

    def _follow_view(self) -> None:
        before, view = self._seen, self.table.view
        if view == before:
            return
        self._seen, self.seats.elsewhere = view, _elsewhere(view)
        self.refresh()
        last = before.chat[-1].number if before.chat else 0
        for line in (line for line in view.chat if line.number > last):
            self.view.journal.add_news(spoken(line), line.colour or None)
            self._post(Remark(spoken(line), "icons/chat", palette.INK))
            if not line.mine:
                self._unread += not any(isinstance(sheet, ChatSheet) for sheet in self.sheets.values())
                self.app.sound.play("chat")
        if _absent(view) < _absent(before) or len(view.spectators) > len(before.spectators):
            self.app.sound.play("join")
        if view.phase is not before.phase and (question := self._trouble.question(None)):
            self.sheets.clear()
            if isinstance(self.app.scene, ChatScene):
                self.app.pop()
            self._call_back(question.title)

    def _call_back(self, text: Text) -> None:
        self.app.sound.play("turn")
        if self.app.scene is not self:
            self.app.toasts.add(text)

    def _post(self, remark: Remark) -> None:
        self._bulletin = remark, self.app.time + reading_seconds(remark.text)

    # Buttons and keys

    def actor(self) -> int | None:
        return super().actor() if self.table.view.phase is Phase.PLAYING else None

    def command(self, name: str) -> None:
        if name == "chat":
            desk, own = self._desk_in_use(), self._own_desks()
            self.open_chat(desk if desk in own else own[0])
        else:
            super().command(name)

    def open_chat(self, desk: int | None) -> None:
        self._unread = 0
        if desk is None:
            self.app.push(ChatScene(self.app, self, self.table))
        else:
            turn = self.view.layout.stations[desk].turn
            self.open_sheet(ChatSheet(desk, self.closer(desk), self.app, self.table, turn))

    def open_people(self, desk: int | None) -> None:
        self.app.push(PeopleScene(self.app, self.table), self.view.layout.stations[desk].turn)

    def pause(self, desk: int | None) -> None:
        scene = _MenuScene(self.app, self.table.view.game, self.pause_extras(desk), self.table.saved)
        if self.table.log.finished or self.table.view.phase is Phase.CLOSED:
            scene.heading = tr("LAN game")
        self.app.push(scene, self.view.layout.stations[desk].turn)

    def pause_extras(self, desk: int | None) -> list[tuple[str, Text, str, Callable[[], None]]]:
        people = ("people", tr("At this table"), "icons/human", partial(self.open_people, desk))
        return [people, *super().pause_extras(desk)]

    def tools(self, desk: int | None) -> list[Button]:
        if desk not in self._own_desks():
            return []
        *tools, pause = super().tools(desk)
        if not any(seat.mine for seat in self.table.view.seats):
            tools = [tool for tool in tools if tool.key == "bag"]
        tools.append(self._chat_button(desk))
        if desk is None:
            tools.append(Button("people", tr("People"), "icons/human", partial(self.open_people, desk)))
        return [*tools, pause._replace(label=tr("More"), icon="icons/menu")]

    def end_buttons(self, desk: int | None) -> list[Button]:
        if desk not in self._own_desks():
            return []
        view = self.table.view
        rematch, *others = super().end_buttons(desk)
        chat = self._chat_button(desk)._replace(label="", about=tr("Chat"))
        others = [*others, chat] if self.results and self.results.open else others
        if view.phase is not Phase.PLAYING:
            return [rematch._replace(enabled=False, about=tr("the table is not connected")), *others]
        if view.hosting:
            wanted = trn("{n} guest asks", "{n} guests ask", len(view.rematch)) if view.rematch else None
            return [rematch._replace(detail=wanted), *others]
        if not any(seat.mine for seat in view.seats):
            return others
        detail = tr("Waiting for the host") if self._asked_for_rematch else tr("Ask the host")
        return [rematch._replace(action=self._ask_for_rematch, detail=detail), *others]

    def _ask_for_rematch(self) -> None:
        self._asked_for_rematch = True
        self.table.rematch()

    def _chat_button(self, desk: int | None) -> Button:
        button = Button(desk_key("chat", desk), tr("Chat"), "icons/chat", partial(self.open_chat, desk))
        if self._unread:
            return button._replace(label=trn("{n} new", "{n} new", self._unread), colour=palette.GREEN)
        return button

    def _own_desks(self) -> list[int | None]:
        """Where somebody sits. A tabletop that only watches may be used from any side."""
        desks = list(self.view.layout.stations)
        return [desk for desk in desks if desk is not None and self.table.controls(desk)] or desks

    # The screen

    def badge(self, seat: int) -> str | None:
        sitter = self.table.view.seats[seat]
        if sitter.bot or sitter.stand_in:
            return "icons/bot"
        if sitter.away or sitter.open:
            return "icons/away"
        return "icons/human" if sitter.mine else "icons/lan"

    def furniture(self) -> list[Panel]:
        frames = self.view.layout.frames
        tags = (absence_tag(number, seat, frames[number]) for number, seat in enumerate(self.table.view.seats))
        return [*super().furniture(), *filter(None, tags)]

    def overlays(self) -> list[Panel]:
        stations = self.view.layout.stations
        questions = [(desk, question) for desk in self._own_desks() if (question := self._trouble.question(desk))]
        panels = [panel for desk, question in questions for panel in question.panels(desk, stations[desk])]
        return panels or super().overlays()

    def prompt(self, desk: int | None) -> Prompt:
        prompt, seat = self._trouble.connection(desk), self.view.seat_on_turn
        if prompt and self.table.log.finished:
            return super().prompt(desk)._replace(remark=Remark(prompt.title, "icons/lan"))
        if prompt is None and seat is not None and not self.view.playback.busy:
            prompt = self._trouble.absence(seat, desk)
        if prompt is None:
            return self._with_bulletin(super().prompt(desk), desk)
        if desk not in self._own_desks():
            return Prompt(prompt.title, prompt.colour)
        # A tabletop's console has room for buttons or for a remark.
        return prompt._replace(remark=None) if desk is not None and prompt.buttons else prompt

    def _with_bulletin(self, prompt: Prompt, desk: int | None) -> Prompt:
        """Chat and news never take the place of anything that is about the player's own move."""
        if desk is None:
            free = prompt.remark is None
        else:
            free = not (self.news or self.remarks.at(desk) or prompt.buttons or (prompt.urgent and prompt.remark))
        if self._bulletin and free:
            return prompt._replace(remark=self._bulletin[0])
        watching = not any(seat.mine for seat in self.table.view.seats)
        return prompt._replace(remark=_WATCHING) if watching and prompt.remark is None else prompt


def _elsewhere(view: View) -> set[str]:
    return {seat.colour for seat in view.seats if seat.member and not seat.mine}


def _absent(view: View) -> int:
    return sum(seat.away or seat.open for seat in view.seats)
