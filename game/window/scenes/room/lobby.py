"""The lobby: choosing a game and who plays it, at one computer or with others."""

from collections.abc import Sequence
from functools import partial

from game.bots.levels import face_of
from game.core.header import COLOURS, RUNG_NAMES, Aids
from game.core.table import Announcement, Notice
from game.core.text import tr, trn
from game.registry import rules_for
from game.room import commands as c
from game.room.room import PHONE
from game.tables.table import Phase, RoomTable
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.ui.house_rules import ABOUT_HEAD_STARTS
from game.ui.room import words
from game.ui.room.house_rules import balancing
from game.ui.room.lobby import FIRST_LEVEL, Lobby, lobby_of
from game.ui.room.seats import Status
from game.ui.room.trouble import closed, firewall_warning, lost_connection
from game.ui.toasts import reading_seconds
from game.window.forms import parts
from game.window.forms.form import GAP, Form
from game.window.input.inputs import Command, Input
from game.window.scenes.message import Answer, ask, show_message
from game.window.scenes.room.chat import LOBBY_PHRASES, ChatScene
from game.window.scenes.room.door import ask_at_the_door
from game.window.scenes.room.head_starts import HeadStartsScene
from game.window.scenes.room.options import compose_options, compose_switch
from game.window.scenes.room.phones import Invitation
from game.window.scenes.room.scene import RoomScene
from game.window.scenes.room.seats import SEAT, compose_invitation, compose_seats
from game.window.scenes.room.tally import compose_strip
from game.window.scenes.room.timer import TimerScene
from game.window.scenes.room.welcome import compose_welcome
from game.window.scenes.room.who_plays import WhoPlaysScene
from game.window.shell.evening import Evening
from game.window.shell.shell import Shell

_SWITCH = 62
_HOUSE_RULE = 80


class LobbyScene(RoomScene):
    caught_up = True

    def __init__(self, shell: Shell, evening: Evening, table: RoomTable, news: Sequence[Announcement] = ()) -> None:
        super().__init__(shell, evening, table)
        self._audience = evening.audience_of(table)
        self._audience.followers.append(self)
        self._news = list(news)  # for the move log
        posts = table.room.posts  # Of those before now, only the one that says who opened the lobby is news.
        self._heard = posts[-1].number - (posts[-1].topic == "next game") if posts else 0
        self._latest: tuple[Status, float] | None = None  # of what was said or has happened, and until when it shows
        self._awaits_phones = any(seat.kind == PHONE for seat in table.room.seats)
        # With nobody at the computer, the screen shows the room its code and its players, and phones do the rest.
        self._serves_the_room = evening.serves_the_room and not self._awaits_phones
        self._setting_up, self._invitation = False, Invitation(shell, evening)

    def facts(self) -> object:
        return super().facts(), self.evening.phones_view, self._invitation.doubtful

    def place(self) -> RoomTable:
        return self.table

    def holds_a_game(self) -> bool:
        return len(self.table.room.devices) > 1

    def would_lose_a_game(self) -> bool:
        return self.table.failing_to_save

    def close(self) -> None:
        self._audience.followers.remove(self)
        super().close()

    def take(self, notices: Sequence[Notice]) -> None:
        self._news += [notice for notice in notices if isinstance(notice, Announcement) and not notice.warning]
        for notice in notices:
            if isinstance(notice, Announcement) and notice.warning:
                self.tell(notice.text)

    def update(self, seconds: float) -> None:
        self.update_covered(seconds)  # First, so that the next press meets the controls of the room as it is now.
        if self.shell.stack.top is not self:
            return
        super().update(seconds)
        if self._awaits_phones:
            self._awaits_phones = False
            self.shell.go.phones(until_seated=True)

    def handle(self, event: Input) -> None:
        before = self.focused()
        super().handle(event)
        if isinstance(event, Command) and event.name == "down" and self.focused() == before:
            self.focus_on(self.form.default or before)

    def update_covered(self, seconds: float) -> None:
        self._audience.poll(bots_may_move=False)
        shell, table = self.shell, self.table
        if table.started:
            shell.go.table(table, self._news)
        elif table.link.phase is Phase.CLOSED:
            shell.stack.uncover(self)
            shell.stack.pop()
            show_message(shell, closed(table.link), table.link.reason or "")
        else:
            ask_at_the_door(shell, table)
        for post in (each for each in table.room.posts if each.number > self._heard):
            self._heard, text = post.number, words.of_post(table.room, post)
            self._latest = (
                Status("icons/chat" if post.is_chat else "icons/seat", text, palette.INK),
                shell.time + reading_seconds(text) * (3 if self._serves_the_room else 1),
            )
            shell.sound.play("chat" if post.is_chat else "join")
            self.refresh()
        if self._latest and shell.time > self._latest[1]:
            self._latest = None
            self.refresh()

    def back(self) -> None:
        room, pop = self.table.room, self.shell.stack.pop
        guests = any(not each.is_phone and each.present and each.id != room.host for each in room.devices)
        phones = self._serves_the_room and len(room.devices) > 1
        over_results = any(scene is not self and scene.place() is self.table for scene in self.shell.stack)
        if self._setting_up:
            self._setting_up = False
            self.refresh()
        elif room.host == self.table.device and (guests or phones) and not over_results:
            close = Answer("close", tr("Close the table"), pop, "quit", "danger")
            ask(self.shell, tr("Close the table?"), tr("Everyone who has joined will have to leave."), close)
        else:
            pop()

    def command(self, name: str) -> None:
        if name == "chat" and self.holds_a_game():
            self._open_chat()
        elif name == "rules":
            self.shell.go.rulebook(self.table.room.game)
        elif name == "pause" and self.shell.device == "gamepad":
            self.ask(c.Start())

    def compose(self, form: Form) -> None:
        lobby, rules = lobby_of(self.viewpoint, self.even_rung or FIRST_LEVEL), rules_for(self.table.room.game)
        if self._serves_the_room and not self._setting_up:
            compose_welcome(self, form, self._invitation, lobby, self._note(lobby), self._set_up)
            return
        room = form.page(lobby.title, "dice")
        house_rows = len(lobby.switches) + bool(rules.head_starts)
        if form.portrait:
            games, room = room.cut_top(min(300, room.h - 1080), GAP)
            house, room = room.cut_top(_HOUSE_RULE * bool(house_rows), 8)
            house_cells = house.columns(house_rows or 1, 8)
            switches, room = room.cut_top(2 * _SWITCH + 8, GAP)
            aids, others = switches.rows(2, 8)
            cards, cells = games.columns(len(lobby.games), GAP), [*aids.columns(3, 8), *others.columns(2, 8)]
        else:
            side, room = room.cut_left(min(400, room.w * 0.26), 28)
            switches, side = side.cut_bottom(5 * (_SWITCH + 8) - 8, GAP)
            house, games = side.cut_bottom(house_rows * _HOUSE_RULE, GAP)
            house_cells = house.rows(house_rows or 1, 8)
            cards, cells = games.rows(len(lobby.games), GAP), switches.rows(5, 8)
        parts.game_cards(form, cards, rules.id, lambda game: self.ask(c.ChooseGame(game)))
        self._compose_house_rules(form, house_cells, lobby)
        self._compose_switches(form, cells, lobby)
        room = compose_strip(form, room, self.shell, self.table.room)
        if self.table.link.on_lan:
            invitation, room = room.cut_top(84, 10)
            compose_invitation(self, form, invitation)
        bar, room = room.cut_bottom(96, 8)
        line, room = room.cut_bottom(60, 6)
        options, seats = room.cut_bottom(min(156, room.h * 0.25), 8)
        self._compose_seats(form, seats, lobby)
        compose_options(self, form, options, rules, lobby.options)
        self._compose_note(form, line, lobby)
        self._compose_bar(form, bar, lobby)

    def _compose_house_rules(self, form: Form, cells: Sequence[Box], lobby: Lobby) -> None:
        for switch, cell in zip(lobby.switches, cells, strict=False):
            compose_switch(self, form, cell, switch)
        if offers := balancing(self.viewpoint, self.even_steps):
            even, by_hand = cells[-1].columns(2, 8)
            self.offer(form, even, offers.even, 25)
            set_them = partial(self._open, HeadStartsScene)
            form.button("head-starts", by_hand, tr("Head starts"), set_them, size=25, about=ABOUT_HEAD_STARTS)

    def _compose_switches(self, form: Form, cells: Sequence[Box], lobby: Lobby) -> None:
        room, view = self.table.room, self.viewpoint
        parts.aid_toggles(form, cells[:3], room.aids, self._set_aids, view.why_not(c.SetAids(room.aids)), room.game)
        chosen = next((number for number, offer in enumerate(lobby.first) if offer.chosen), 0)
        first, following = lobby.first[chosen], lobby.first[(chosen + 1) % len(lobby.first)]
        label = tr("{name} starts", name=first.label) if chosen else tr("A random player starts")
        self.offer(form, cells[3], following._replace(key="first", label=label, icon=first.icon), 27, "quiet")
        seconds, why_not = room.timer.seconds, view.why_not(c.SetTimer(room.timer))
        timer = tr("Turn timer: {time}", time=words.duration(seconds)) if seconds else tr("No turn timer")
        set_timer = partial(self._open, TimerScene)
        form.button("timer", cells[4], timer, set_timer, icon="timer", style="quiet", size=27, why_not=why_not)

    def _compose_seats(self, form: Form, box: Box, lobby: Lobby) -> None:
        rules, count = rules_for(self.table.room.game), len(lobby.seats)
        rows = [Box.around(row.centre, row.w, min(row.h, SEAT)) for row in box.rows(len(COLOURS), 8)]
        compose_seats(self, form, lobby.seats, rows)
        for number, row in enumerate(rows[count:] if self.table.room.stage == "lobby" else (), count):
            if number == count and lobby.additions:
                for offer, cell in zip(lobby.additions, row.columns(len(lobby.additions), 8), strict=True):
                    self.offer(form, cell, offer, 28, "quiet")
            elif number < rules.player_counts[-1]:
                form.add(Plate(palette.SAND, 22, opacity=0.35), row)
            else:
                most = tr("{game} is for up to {most} players.", game=rules.title, most=rules.player_counts[-1])
                form.text(most, row, 26, palette.SOFT_INK, align="centre", bold=False)

    def _compose_note(self, form: Form, line: Box, lobby: Lobby) -> None:
        if self.holds_a_game():
            chat, line = line.cut_right(170, 8)
            form.button("chat", chat, tr("Chat"), self._open_chat, icon="chat", size=26)
        if lobby.watchers:
            watchers, line = line.cut_right(300, 8)
            label = trn("{n} without a seat", "{n} without a seat", len(lobby.watchers))
            form.button("people", watchers, label, partial(self._open, WhoPlaysScene), icon="watch", size=25)
        if note := self._note(lobby):
            parts.labelled(form, line, note.icon, note.text, 26, note.ink)

    def _note(self, lobby: Lobby) -> Status | None:
        table = self.table
        if table.link.phase is not Phase.CONNECTED:
            gone = table.link.phase is Phase.ASKED_TO_HOST
            return Status("icons/away", tr("The host has gone") if gone else lost_connection(table.link), palette.RED)
        if self._latest:
            return self._latest[0]
        if warning := firewall_warning(table.room, table.link, table.device):
            return Status("icons/warning", warning, palette.RED)
        return lobby.note or next((Status("icons/home", each.about) for each in lobby.switches if each.on), None)

    def _compose_bar(self, form: Form, bar: Box, lobby: Lobby) -> None:
        go, link, even = self.shell.go, self.table.link, self.even_rung
        starts, bar = bar.cut_right(bar.w * (0.42 if lobby.starts[1:] else 0.27), GAP)
        cells = bar.columns(2 if link.on_lan else 3, 10)
        about = tr("{name} is an even match", name=RUNG_NAMES[even]) if even else None
        why_not = self.viewpoint.why_not(c.MatchBots(even)) if even else tr("Reading games…")
        face = face_of(even or "")
        form.button("match", cells[0], tr("Match me"), self._match, icon=face, size=28, why_not=why_not, about=about)
        form.button("phones", cells[1], tr("Join by phone"), go.phones, icon="phone", style="gold", size=28)
        if not link.on_lan:
            form.button("invite", cells[2], tr("Invite computers"), partial(go.invite, self.table), icon="lan", size=26)
        if link.phase is Phase.ASKED_TO_HOST:
            form.button("take-over", starts, tr("Take over"), self.table.take_over, icon="crown", style="primary")
            return
        for offer, cell in zip(lobby.starts, starts.columns(len(lobby.starts) or 1, 10), strict=False):
            self.offer(form, cell, offer, 42 if offer.key == "start" else 32)
            form.default = offer.key

    def _set_up(self) -> None:
        self._setting_up = True

    def _match(self) -> None:
        self.ask(c.MatchBots(self.even_rung or FIRST_LEVEL))

    def _set_aids(self, aids: Aids) -> None:
        self.ask(c.SetAids(aids))
        self.shell.change_settings(aids=aids)

    def _open(self, kind: type[RoomScene]) -> None:
        self.shell.stack.push(kind(self.shell, self.evening, self.table))

    def _open_chat(self) -> None:
        self.shell.stack.push(ChatScene(self.shell, self, self.table, LOBBY_PHRASES))
