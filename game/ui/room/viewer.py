"""A viewer of a room's game, where people come, go, talk and agree, and nothing waits for one screen."""

from collections.abc import Callable, Collection, Sequence

from game.core.catalogue import speaking
from game.core.players import handovers
from game.core.table import Moved, Notice, Rewritten
from game.core.text import Text, tr
from game.room.commands import Lend, SetHints
from game.room.room import Post, Room
from game.tables.table import Phase
from game.ui import palette
from game.ui.canvas.sketch import Key
from game.ui.life.faces import face_of_speaker
from game.ui.life.reactions import reaction_effects
from game.ui.room import words
from game.ui.room.agreeing import Agreeing
from game.ui.room.seats import badge_of
from game.ui.room.trouble import Trouble
from game.ui.table.audience import Audience
from game.ui.table.changes import since_last_turn
from game.ui.table.picker import Aim
from game.ui.table.prompts import Button, Prompt, Question, Remark
from game.ui.table.screen import Screen
from game.ui.table.viewer import Viewer

_MOST_REPLAYED = 6  # moves made while the table was out of sight
_AWAITED = tr("It is your turn. Close this to go back to the table.")
_WATCHING = Remark(tr("You are watching"), "icons/watch")
_WAITING = Remark(tr("You are in line for the next free seat"), "icons/timer", palette.DARK_GREEN)


class GameViewer(Viewer):
    def __init__(self, audience: Audience, screen: Screen, leave: Callable[[], None] = lambda: None) -> None:
        self.table = table = audience.table
        self.unread = 0  # lines of chat
        self.agreeing, self._trouble = Agreeing(self), Trouble(self, leave)
        self.done_with_results = False  # Everybody here had agreed to a rematch when the room moved on.
        self._missed: int | None = None  # notices, while the table is out of sight
        self._awaited = False  # A turn has come meanwhile.
        self._seen, self._link, self._notes = table.room, table.link, self._count_notes()
        self._hints_told: object = None
        earlier = table.room.posts
        super().__init__(audience, screen)
        self.seating.elsewhere = self._elsewhere()
        for post in earlier:
            if post.is_chat:
                self._note(post)

    def close(self) -> None:
        self._withdraw_warnings([_AWAITED])
        super().close()

    # Keeping up

    @property
    def alone(self) -> bool:
        return len(self.table.room.devices) == 1

    @property
    def caught_up(self) -> bool:
        """A game that nobody else is at stands still while people find their places, or look at something else."""
        return not self.alone if self.choosing_seats or self._missed is not None else super().caught_up

    def update(self, seconds: float, speed: float = 1) -> bool:
        if self._missed is not None:
            self._withdraw_warnings([_AWAITED])
            if self._missed > _MOST_REPLAYED:
                self.view.playback.skip()
            self._missed, self._awaited = None, False
        if self._trouble.update(seconds):
            self.refresh()
        return super().update(seconds, speed)

    def update_out_of_sight(self) -> None:
        """In place of `update`, while something lies over the table."""
        self._missed = self._missed or 0
        notices = self.audience.poll()
        self._missed += len(notices)
        log = self.table.log
        if self.alone:
            return
        if any(isinstance(notice, Rewritten) and notice.new_game for notice in notices):
            self.call_back(tr("A new game has begun"))
        if log.turn is None or not (self.table.started and self.controls(log.turn)) or self.stopped:
            return
        if self.forced():
            self.submit(log.rules.legal(log.state)[0])
        elif self._awaited or any(isinstance(notice, Moved | Rewritten) for notice in notices):
            if not self._awaited:
                self.screen.sound("turn")
            self._awaited = True
            if self.screen.toasts:
                self.screen.toasts.keep(_AWAITED)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        # The other screens are told who here does without hints.
        if (occasion := (self.table.room, self.screen.people)) != self._hints_told and self.screen.people:
            self._hints_told = occasion
            for seat in self.seats if self.aids.hints and self.table.started else ():
                if self.has_hints(seat) != self._takes_hints(seat) and self.table.link.phase is Phase.CONNECTED:
                    self.table.ask(SetHints(seat, self.has_hints(seat)))

    def take(self, notices: Sequence[Notice]) -> None:
        super().take(notices)
        for notice in notices:
            if isinstance(notice, Rewritten) and notice.new_game:
                self.bulletin, self.done_with_results = None, False
            elif isinstance(notice, Rewritten) and notice.reason and not (self.alone or self.screen.shows_posts):
                self.post(Remark(notice.reason, "icons/undo", palette.DARK_GREEN))
        log, (notes, self._notes) = self.table.log, (self._notes, self._count_notes())
        if self._notes > notes and "seat" in log.lines[-1] and (changes := handovers(log)):
            self.post(Remark(words.of_handover(changes[-1]), "icons/seat", palette.DARK_GREEN))
        if self.table.room is not self._seen or self.table.link != self._link:
            with speaking(self.screen.language):
                self._follow_room(self._seen, self.table.room)

    def _follow_room(self, before: Room, room: Room) -> None:
        link, self._link, self._seen = self._link, self.table.link, room
        self.seating.elsewhere = self._elsewhere()
        self.agreeing.follow(room)
        self.done_with_results |= room.stage == "lobby" and self.agreeing.wants_rematch(before)
        self.refresh()
        for post in room.posts:
            if post.number > (before.posts[-1].number if before.posts else 0):
                self._hear(post)
        if room.timer != before.timer:
            self.post(Remark(words.of_timer(room.timer), "icons/timer", palette.DARK_GREEN))
        for text in self.agreeing.calls(before, room):
            self.call_back(text)
        if self._link.phase is not link.phase and (question := self._trouble.question(None)):
            self.call_back(question.title)

    def _hear(self, post: Post) -> None:
        room = self.table.room
        if picture := words.reaction_in(post):
            seat, name = self.table.seating.seat_of(post.person), words.person_called(room, post.person, post.name)
            for effect in reaction_effects(self.view.board, seat, picture, name) if self.screen.animated else ():
                self.view.playback.celebrate(effect)
            return
        text = self._note(post)
        if not self.screen.shows_posts:
            icon, ink = ("icons/chat", palette.INK) if post.is_chat else ("icons/seat", palette.DARK_GREEN)
            self.post(Remark(text, icon, ink))
        speaker = room.person(post.person)
        if post.is_chat and (speaker.device if speaker else room.host) != self.table.device:
            self.unread += 1
            self.screen.sound("chat")
        elif post.topic == "came":
            self.screen.sound("join")

    def _note(self, post: Post) -> Text:
        room = self.table.room
        text = words.of_post(room, post)
        self.view.journal.add_news(text, face_of_speaker(room, post.person) if post.is_chat else None)
        return text

    def call_back(self, text: Text) -> None:
        """Something needs the people here."""
        self.screen.sound("turn")
        if self._missed is not None and self.screen.toasts:
            self.screen.toasts.add(text)

    def _count_notes(self) -> int:
        return len(self.table.log.lines) - len(self.table.log.moves)

    def _elsewhere(self) -> set[str]:
        room = self.table.seating
        here = room.seats_served_by(self.table.device)
        return {seat.colour for number, seat in enumerate(room.seats) if room.sitter(number) and number not in here}

    # What is offered

    @property
    def stopped(self) -> bool:
        return super().stopped or self.agreeing.request is not None

    def actor(self) -> int | None:
        return super().actor() if self.table.link.phase is Phase.CONNECTED and self.table.started else None

    def desks(self) -> list[int | None]:
        """A tabletop that only watches may be used from any side."""
        desks, own = super().desks(), self.agreeing.own(None)
        return desks if self.alone else [desk for desk in desks if desk in own] or desks

    def changed(self) -> Collection[Key]:
        view = self.view
        up_to_date = view.playback.state == self.table.log.state and not (view.playback.busy or self.demonstration)
        return since_last_turn(view.board, self.table.log) if up_to_date else super().changed()

    def badge(self, seat: int) -> str | None:
        return badge_of(self.table.seating, seat, self.table.device)

    def tools(self, desk: int | None = None) -> list[Button]:
        tools = super().tools(desk) if self.seats else []
        if tools and not tools[-1].enabled and self.agreeing.undo_by_agreement(desk):
            tools[-1] = tools[-1]._replace(enabled=True, about=tr("Ask the others to take a move back"))
        return tools

    def undo(self, desk: int | None = None) -> None:
        if self.table.why_no_undo(desk) and (request := self.agreeing.undo_by_agreement(desk)):
            self.agreeing.ask_to_undo(request, desk)
        else:
            super().undo(desk)

    def question(self, desk: int | None = None) -> Question | None:
        return self._trouble.question(desk)

    def nudge(self) -> Remark | None:
        return self.agreeing.nudge()

    def interruption(self, desk: int | None) -> Prompt | None:
        prompt, seat = self._trouble.connection(desk) or self.agreeing.prompt(desk), self.view.seat_on_turn
        if prompt is None and seat is not None and not self.view.playback.busy and self.table.started:
            prompt = self._trouble.absence(seat, desk)
        if prompt is None or desk is None:
            return prompt
        # A tabletop's console has room for buttons or for a remark.
        prompt = prompt if desk in self.desks() else Prompt(prompt.title, prompt.colour)
        return prompt._replace(remark=None) if prompt.buttons else prompt

    def prompt(self, desk: int | None = None, aim: Aim | None = None) -> Prompt:
        prompt, room, own = super().prompt(desk, aim), self.table.seating, self.agreeing.own(desk)
        if self.table.log.finished:
            trouble = None if room.last_game else self._trouble.connection(desk)
            return prompt._replace(remark=Remark(trouble.title, "icons/lan")) if trouble else prompt
        if lent := [seat for seat in own if room.seats[seat].stand_in and not (prompt.buttons or prompt.urgent)]:
            back = self.button("unlend", tr("Take back"), "icons/human", Lend(lent[0], None), desk, palette.GREEN)
            remark = Remark(tr("A bot is playing for {name}", name=words.names_of(room, lent[:1])), "icons/bot")
            return prompt._replace(buttons=[back], remark=None if desk is not None else prompt.remark or remark)
        if prompt.remark is None and not own and (people := room.people_at(self.table.device)):
            return prompt._replace(remark=_WAITING if people[0].id in room.waiting else _WATCHING)
        return prompt

    def sit_down(self) -> None:
        """Everybody at a tabletop has found their place."""
        self.seating.open = False
        self.play_clockwise()
        self.seating.starter = None
        self.lay_out()

    def play_clockwise(self) -> None:
        if self.screen.tabletop:
            self.table.reorder(self.seating.clockwise(self.table.log.header.seats))
