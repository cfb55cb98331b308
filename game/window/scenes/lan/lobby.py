"""A table before its game starts."""

from collections.abc import Hashable, Iterator

from game.core.table import Announcement
from game.core.text import Text, tr, trn
from game.registry import rules_for
from game.tables.lan import LanTable, Phase, View
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.table.trouble import closed, lost_connection
from game.window.forms.form import GAP, Form
from game.window.forms.parts import aid_toggles
from game.window.scenes.lan.chat import LOBBY_PHRASES, ChatBox
from game.window.scenes.lan.lobby_seats import LobbySeats
from game.window.scenes.lan.parts import compose_invitation, labelled
from game.window.scenes.lan.people import PeopleScene
from game.window.scenes.lan.waiting import WaitingScene
from game.window.scenes.message import Answer, ask, show_message
from game.window.scenes.party.game_choice import GameChoiceScene
from game.window.scenes.party.tally import compose_strip
from game.window.shell.shell import Shell


class LobbyScene(WaitingScene):
    def __init__(self, shell: Shell, table: LanTable, news: list[Announcement]) -> None:
        super().__init__(shell, table, news)
        self._seats = LobbySeats(shell, table, self._step_aside)
        self._next_focus: Hashable = None
        self._chat = ChatBox(table, LOBBY_PHRASES)

    def compose(self, form: Form) -> None:
        view = self.view
        room = form.page(rules_for(view.game).title, "lan")
        room = compose_strip(form, room, self.shell, view.tally)
        if form.portrait:
            main, side = room.cut_top(min(868, room.h - 400), GAP)
        else:
            side, main = room.cut_right(room.w * 0.33, 2 * GAP)
        invitation, main = main.cut_top(108, GAP)
        start, main = main.cut_bottom(96, GAP)
        aids, main = main.cut_bottom(68, GAP)
        compose_invitation(form, invitation, view)
        for icon, note, ink in self._notes():
            line, main = main.cut_bottom(60, 8)
            labelled(form, line, icon, note, 24, ink)
        self._seats.compose(form, main)
        self._compose_aids(form, aids)
        self._compose_start(form, start)
        line, side = side.cut_top(88, 10)
        if view.hosting and not view.resumed:
            change, line = line.columns(2, 10)
            form.button("game", change, tr("Change the game"), self._change_game, icon="dice", size=26)
        form.button("phones", line, tr("Join by phone"), self.shell.go.phones, icon="phone", style="gold", size=28)
        if view.spectators:
            line, side = side.cut_top(68, 10)
            names = tuple(spectator.name for spectator in view.spectators)
            label = tr("Watching: {names}", names=names)
            if len(names) > 2:
                label = trn("{n} spectator", "{n} spectators", len(names))
            form.button("spectators", line, label, self._show_spectators, icon="watch", style="quiet", size=25)
        self._chat.compose(form, side)

    def changed(self, before: View) -> None:
        view = self.view
        if view.seats != before.seats:
            if self.focused() == "message" and self._next_focus in self.targets():
                self.focus_on(self._next_focus)
            self._next_focus = None
        if view.chat[-1:] != before.chat[-1:] and not view.chat[-1].mine:
            self.shell.sound.play("chat")
        elif _members(view) - _members(before):
            self.shell.sound.play("join")

    def failed(self) -> None:
        show_message(self.shell, closed(self.view), self.view.reason or "")

    def back(self) -> None:
        if self.view.hosting and _members(self.view) and not self.view.tally.games:
            close = Answer("close", tr("Close the table"), self.shell.stack.pop, "quit", "danger")
            ask(self.shell, tr("Close the table?"), tr("Everyone who has joined will have to leave."), close)
        else:
            self.shell.stack.pop()

    def command(self, name: str) -> None:
        if name == "chat":
            self.focus_on("message")
        elif name == "rules":
            self.shell.go.rulebook(self.view.game)

    def _notes(self) -> Iterator[tuple[str, Text, str]]:
        if warning := self.view.firewall_warning:
            yield "warning", warning, palette.RED
        if self.view.seeded:
            text = tr("This table was started with --seed, so whoever knows the seed can foresee the draws.")
            yield "warning", text, palette.SOFT_INK
        elif self.view.resumed:
            text = tr("A saved game: players get their own seats back as they join, also after the start.")
            yield "folder", text, palette.SOFT_INK

    def _compose_aids(self, form: Form, box: Box) -> None:
        view = self.view
        why_not = None if view.hosting else tr("The host chooses the aids for the whole table.")
        if view.resumed:
            why_not = tr("A saved game keeps its aids.")
        aid_toggles(form, box.columns(3, 8), view.aids, self.table.set_aids, why_not, view.game)

    def _compose_start(self, form: Form, box: Box) -> None:
        view = self.view
        button, line = box.cut_right(330, GAP)
        seated = any(seat.mine for seat in view.seats)
        if view.phase is Phase.ASKED_TO_HOST:
            labelled(form, line, "away", tr("The host has gone"), 28, palette.RED)
            form.button("take-over", button, tr("Take over"), self._take_over, icon="crown", style="primary")
        elif view.phase is not Phase.LOBBY:
            labelled(form, box, "away", lost_connection(view), 28, palette.RED)
        elif view.hosting:
            why_not, label = view.why_no_start, tr("Continue") if view.resumed else tr("Start")
            form.text(why_not or tr("Start when you like."), line, 27, palette.INK if why_not else palette.DARK_GREEN)
            form.button(
                "start", button, label, self.table.start, icon="play", style="primary", size=42, why_not=why_not
            )
            form.default = "start"
        elif not seated or view.resumed:
            form.text(view.why_no_start or tr("Waiting for {name} to start.", name=view.host), box, 27)
        else:
            waiting = view.why_no_start or tr("Waiting for {name} to start.", name=view.host)
            form.text(waiting if view.ready else tr("Tell the host when you are ready."), line, 27)
            if view.ready:
                form.button("ready", button, tr("Not ready yet"), self._flip_ready, icon="pause")
            else:
                form.button("ready", button, tr("I am ready"), self._flip_ready, icon="check", style="primary", size=36)
            form.default = "ready"

    def _take_over(self) -> None:
        self.table.take_over()
        self._step_aside()

    def _flip_ready(self) -> None:
        self.table.set_ready(not self.view.ready)
        self._step_aside()

    def _step_aside(self, then: Hashable = None) -> None:
        """What takes a pressed control's place would undo it. In the chat's field, a second Enter does no harm."""
        if self.shell.device in ("keyboard", "gamepad"):
            self.focus_on("message")
            self._next_focus = then

    def _change_game(self) -> None:
        self.shell.stack.push(GameChoiceScene(self.shell, self.table))

    def _show_spectators(self) -> None:
        self.shell.stack.push(PeopleScene(self.shell, self.table))


def _members(view: View) -> set[str]:
    """Those who are present, the host aside."""
    seated = {seat.member for seat in view.seats if seat.member and not (seat.away or seat.hosts)}
    return seated | {spectator.member for spectator in view.spectators}
