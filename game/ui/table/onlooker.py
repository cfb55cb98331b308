"""The half of a viewer that follows a table: what one screen shows of it, and what it is told."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import structs

from game.bots.levels import face_of
from game.core.catalogue import speaking
from game.core.header import Aids, Seat
from game.core.people import person_in
from game.core.rules import CHANCE
from game.core.table import Announcement, Moved, Notice, Rewritten
from game.core.text import Text, tr
from game.storage.savefile import SAVED_AGAIN
from game.storage.settings import Own
from game.ui.canvas.easing import clamp
from game.ui.canvas.looks import shown
from game.ui.canvas.sketch import Key, Panel
from game.ui.life.chatter import Chatter
from game.ui.life.faces import Face, face_after, face_in
from game.ui.life.finale import Moment, effects_of
from game.ui.table.audience import Audience
from game.ui.table.board import Path
from game.ui.table.hinting import Hinting
from game.ui.table.journal import Journal
from game.ui.table.nameplate import Nameplate
from game.ui.table.picker import Picker
from game.ui.table.prompts import Prompt, Remark, Remarks, objection
from game.ui.table.results import Results
from game.ui.table.screen import Screen
from game.ui.table.view import GameView
from game.ui.tabletop.layout import arrange_tabletop
from game.ui.tabletop.seating import Seating
from game.ui.teaching.comparison import panels_beside
from game.ui.teaching.line import Demonstration, Variation
from game.ui.toasts import reading_seconds

# Pauses, so that the eye can follow what nobody here chose.
OPENING_PAUSE = 0.7
TURN_PAUSE = 0.1
FORCED_PAUSE = 0.4  # A person is told that their turn holds no choice.
RESULTS_PAUSE = 0.8
# After so many seconds in which only bots have moved, play gathers pace, to twice the usual in as many more.
_PATIENCE, _GATHERING = 7, 4
LAST_ROUND = tr("This is the last round!")


class Likes(NamedTuple):
    language: str
    text_scale: float
    aids: Aids


def _both(first: Aids, second: Aids) -> Aids:
    return Aids(first.hints and second.hints, first.bag and second.bag, first.live_scores and second.live_scores)


class Onlooker:
    """Call `update` as time passes, and paint when `stale`."""

    aids: Aids

    def __init__(self, audience: Audience, screen: Screen) -> None:
        self.audience, self.table, self.screen = audience, audience.table, screen
        self.view = GameView(self.table.log, screen.sound, self.still_face)
        self.picker = self.new_picker()
        self.stale = True  # Something has changed. The front end clears it.
        self.time = 0.0
        self.remarks = Remarks()
        self.hinting = Hinting()
        self._chatter = Chatter()
        self.demonstration: Demonstration | None = None
        self.news: tuple[Text, float] | None = None
        self.bulletin: tuple[Remark, float] | None = None  # chat, or news of the table
        self.results: Results | None = None
        self.seating = Seating(self.lay_out)
        self.seating.nearest = next(iter(self.seats), 0)
        self.enlarged: int | None = None
        self._kept: Path = ()
        self._worded_in = screen.language
        self._still = 0.0  # seconds since anything played out
        self._unheeded = 0.0  # seconds of bots and animation since a person's choice
        self._picked: Path = ()
        self._warned = False
        self._told: set[Text] = set()
        audience.join(self)
        with speaking(screen.language):
            self.view.reset(self.table.log)
        self.lay_out()

    def new_picker(self) -> Picker:
        return Picker()

    def close(self) -> None:
        self.audience.followers.remove(self)
        self.hinting.drop()
        self._withdraw_warnings()

    # What is shown

    def lay_out(self) -> None:
        view, screen, header = self.view, self.screen, self.view.log.header
        self.aids = self._allowed_aids()
        if self._worded_in != screen.language:  # The move log has the usual names in it.
            self._worded_in = screen.language
            with speaking(screen.language):
                view.journal.rewrite(view.log, view.journal.entries[-1].moves)
        view.board = screen.board_for(header.changed(aids=structs.asdict(self.aids)), screen.tabletop)
        self.enlarged = self._to_enlarge()
        text = max((self.own(seat).text_scale for seat in self.seats), default=screen.text_scale)
        if screen.tabletop:
            chairs = self.seating.chairs(header.seats)
            view.layout = arrange_tabletop(view.board, screen.size, self.seating.sides, chairs, text, self.enlarged)
        else:
            view.layout = screen.arrange(view.board, screen.size, text)
        view.playback.drop_beats()
        self.picker.use(view.board)
        self.refresh()

    def _to_enlarge(self) -> int | None:
        if not self.screen.enlarges or self.choosing_seats:
            return None
        if not self.screen.tabletop:
            return self.seats[0] if len(self.seats) == 1 else None
        return self.enlarged if (seat := self.actor()) is None or self.forced() else seat

    def refresh(self) -> None:
        self.stale = True

    def say(self, text: Text | str | int) -> str:
        with speaking(self.screen.language):
            return shown(text)

    def panels(self, picked: Path | None = None) -> list[Panel]:
        """Each seat's board, the shared one, each seat's nameplate, and then what they are compared with."""
        self.offer()
        picked, moment = self.picker.picked if picked is None else picked, self.counting
        with speaking(self.screen.language):
            panels = self.view.panels(picked, self._nameplates(), self.changed(), moment and moment.totals)
            if (shown := self.demonstration) and (other := self.compared()):
                panels += panels_beside(self.view.layout, shown.seat, shown.label, *other)
        return panels

    @property
    def compares(self) -> bool:
        return bool(self.demonstration and self.demonstration.other)

    def compared(self) -> tuple[Text, list[Panel]] | None:
        """The line that Show me is not playing: its name, and the boards at its end."""
        if not (self.demonstration and self.demonstration.other):
            return None
        label, view = self.demonstration.other
        view.board, view.layout, view.covered = self.view.board, self.view.layout, range(self.view.board.players)
        plates = [plate._replace(face=plate.face._replace(mood=None)) for plate in self._nameplates()]
        return label, view.panels((), plates, self.demonstration.changed(view))

    def _nameplates(self) -> list[Nameplate]:
        likes = [self.own(seat if self.screen.tabletop else None) for seat in range(self.view.board.players)]
        over, moment = self.results is not None, self.counting
        return [
            Nameplate(
                like.language,
                like.aids.live_scores or over,
                moment.badge(seat) if moment else self.badge(seat),
                self.has_hints(seat),
                self.face(seat),
            )
            for seat, like in enumerate(likes)
        ]

    def changed(self) -> Collection[Key]:
        """Spots to mark as new."""
        return self.demonstration.changed(self.view) if self.demonstration else ()

    def still_face(self, seat: Seat) -> Face:
        return face_in(self.table.seating, seat)._replace(mood=None)

    def face(self, seat: int) -> Face:
        face = face_after(self.table.room, self.view.log, self.view.playback.settled, seat)
        return self.counting.face(seat, face) if self.counting else face

    @property
    def counting(self) -> Moment | None:
        return self.results.moment if self.results else None

    def badge(self, seat: int) -> str | None:
        """A small picture for a player's nameplate."""
        return face_of(self.table.log.header.seats[seat].kind) if self.table.is_bot(seat) else None

    def interruption(self, desk: int | None) -> Prompt | None:
        """What is said in place of the usual prompt while play cannot go on."""
        return None

    def nudge(self) -> Remark | None:
        return None

    def guide(self) -> Sequence[Path]:
        """Paths to show on the board."""
        return self.picker.paths_of(self.hinting.hint.move) if self.hinting.hint else ()

    def guided_steps(self, picked: Path) -> Path:
        """What is left of the first of them that fits what is picked."""
        return next((path[len(picked) :] for path in self.guide() if path[: len(picked)] == picked), ())

    def pointed_out(self) -> Sequence[Key]:
        """Spots to draw the eye to, which need not be pressed."""
        return () if self.demonstration else self.hinting.marked(self.view.board)

    def rejected(self) -> Sequence[Key]:
        """Spots to cross out."""
        return () if self.demonstration else self.hinting.crossed_out(self.view.board, self.table.log)

    def demonstrate(self, variations: Sequence[Variation], why: Text | None = None, at: int | None = None) -> None:
        """Plays lines on the board, from the position after `at` moves or else from the latest. No move can be made."""
        log = self.table.log
        self.cancel()
        self.demonstration = Demonstration(self.view, log, len(log.moves) if at is None else at, variations, why)
        self.lay_out()

    def show_hint(self) -> None:
        if hint := self.hinting.hint:
            self.demonstrate(self.hinting.variations(self.table.log), hint.text)

    def end_demonstration(self) -> None:
        if self.demonstration:
            with speaking(self.screen.language):
                self.demonstration.close()
            self.demonstration = None
            self.lay_out()

    # Who may do what

    @property
    def seats(self) -> list[int]:
        return [seat for seat in range(len(self.table.log.header.seats)) if self.controls(seat)]

    def controls(self, seat: int) -> bool:
        return self.table.controls(seat)

    def desks(self) -> list[int | None]:
        """Those at which somebody can act."""
        return list(self.view.layout.stations)

    def _allowed_aids(self) -> Aids:
        possible = Aids(self.screen.adviser is not None, self.table.log.rules.has_bag)
        return _both(_both(self.table.log.header.aids, self.screen.aids), possible)

    def own(self, desk: int | None) -> Likes:
        """What the person at a desk likes. A flat screen's one desk belongs to whoever is on turn, or last was."""
        screen, log = self.screen, self.view.log
        if not screen.people:
            return Likes(screen.language, screen.text_scale, self.aids)
        if desk is None:
            likely = (self.view.seat_on_turn, self.view.mover, *self.seats)
            desk = next((seat for seat in likely if seat in self.seats), None)
        own = Own()
        if desk is not None and self.controls(desk):
            own = screen.people.get(person_in(log.header.seats[desk]), own)
        return Likes(own.language or screen.language, own.text_scale or screen.text_scale, _both(self.aids, own.aids))

    def has_hints(self, seat: int) -> bool:
        if self.controls(seat):
            return self.own(seat).aids.hints
        return self.table.log.header.aids.hints and not self.table.is_bot(seat) and self._takes_hints(seat)

    def _takes_hints(self, seat: int) -> bool:
        sitter = self.table.seating.sitter(seat)
        return sitter is not None and sitter.hints

    @property
    def stopped(self) -> bool:
        return self.table.room.stopped

    @property
    def choosing_seats(self) -> bool:
        return self.seating.open and self.screen.tabletop

    def actor(self) -> int | None:
        """The seat for which a move can be pointed out just now."""
        seat = self.view.seat_on_turn
        if seat is None or self.view.playback.busy or self.choosing_seats or self.stopped or self.demonstration:
            return None
        return seat if seat == self.table.log.turn and self.controls(seat) else None

    def forced(self) -> bool:
        return len(self.table.log.rules.legal(self.table.log.state)) == 1

    @property
    def deciding(self) -> bool:
        """Whether the table waits for a person here to choose."""
        return self.actor() is not None and not self.forced()

    def offer(self) -> None:
        """Brings the picker up to date. A remark lasts only as long as what it answered."""
        new_task = self.picker.offer(None if self.actor() is None else self.view.playback.settled)
        if new_task and self.picker.lit(self._kept):
            self.picker.picked, self._kept = self._kept, ()
        if new_task or self.picker.picked != self._picked:
            self._picked = self.picker.picked
            self.remarks.say(None, self.time)

    def cancel(self) -> None:
        """Puts down what is picked."""
        self.picker.picked = ()
        self.refresh()

    def hurry(self) -> bool:
        """Skips what is playing out, and tells whether anything was."""
        if self.results and not self.results.done:
            self.results.skip()
            self.view.playback.drop_beats()
            self.refresh()
        elif self.demonstration and self.demonstration.finished:
            self.end_demonstration()
        elif self.demonstration:
            self.demonstration.hurry()
            self.refresh()
        elif self.view.playback.busy:
            self.view.playback.skip()
            self.refresh()
        else:
            return False
        return True

    # What a player is told

    def remark(self, remark: Remark | None, desk: int | None = None) -> None:
        """Shows under the prompt of that desk, or else of the player on turn."""
        self.remarks.say(remark, self.time, None if desk == self.actor() or not self.screen.tabletop else desk)
        self.refresh()

    def refuse(self, reason: Text, desk: int | None = None) -> None:
        self.screen.sound("refuse")
        self.remark(objection(reason), desk)

    def post(self, remark: Remark) -> None:
        self.bulletin = remark, self.time + reading_seconds(remark.text)
        self.refresh()

    def warn(self, text: Text) -> None:
        if self.screen.toasts and not self.screen.tabletop:
            self._told.add(text)
            self.screen.toasts.add(text)
        else:
            self.news = text, self.time + reading_seconds(text)
            self.refresh()

    # Following the table

    @property
    def caught_up(self) -> bool:
        return not (self.view.playback.busy or self.choosing_seats) and self._still >= self.pause

    @property
    def pause(self) -> float:
        """Before a move that nobody here chooses. The moves of one turn run together."""
        if self.view.mover is None:
            return OPENING_PAUSE
        if self.view.mover == self.view.seat_on_turn:
            return 0
        return TURN_PAUSE if self.actor() is None else FORCED_PAUSE

    def update(self, seconds: float, speed: float = 1) -> bool:
        """Tells whether playback has come to another state."""
        self.time += seconds
        turn = self.table.log.turn
        waiting = self.view.playback.busy or (turn is not None and self.table.is_bot(turn))
        if waiting and self.seats and not (self.demonstration or self.stopped):
            self._unheeded += seconds * speed
            speed *= 1 + clamp((self._unheeded - _PATIENCE) / _GATHERING)
        with speaking(self.screen.language):
            self.advance(seconds * speed)
            begun = bool(self.demonstration and self.demonstration.update(seconds * speed, self.screen.animated))
            moved = self.view.playback.update(seconds * speed) or begun
        if self.news and self.time > self.news[1]:
            self.news = None
            self.refresh()
        if self.bulletin and self.time > self.bulletin[1]:
            self.bulletin = None
            self.refresh()
        free = moved and self.screen.bots_talk and not (self.bulletin or self.demonstration)
        if free and (line := self._chatter.remark(self.view.log, self.view.playback.settled, self.time)):
            self.post(line)
        if self.remarks.expire(self.time) or moved:
            self.refresh()
        return moved

    def advance(self, seconds: float) -> None:
        """Time passes, at the player's animation speed."""
        playback = self.view.playback
        self._still = 0 if playback.busy or self.choosing_seats else self._still + seconds
        self.audience.poll()
        if self.hinting.arrived():
            self.screen.sound("hint")
            self.refresh()
        if self.stopped:
            self.end_demonstration()
        if self.demonstration:
            return
        self._warn_of_the_end()
        if playback.busy:
            return
        if self._to_enlarge() != self.enlarged:
            self.lay_out()
        if self.table.log.finished:
            self._count_up(seconds)

    def take(self, notices: Sequence[Notice]) -> None:
        # A rewritten log already holds every move up to now, and so do the moves announced with it.
        rewrites = [notice for notice in notices if isinstance(notice, Rewritten)]
        if any(isinstance(notice, Moved | Rewritten) for notice in notices):
            self.end_demonstration()
        if rewrites:
            self._start_afresh(any(notice.new_game for notice in rewrites))
        for notice in notices:
            self.refresh()
            match notice:
                case Moved(step) if not rewrites:
                    self.hinting.drop()
                    self.view.playback.add(step)
                    self._still = 0
                    chosen = step.seat != CHANCE and len(self.table.log.rules.legal(step.before)) > 1
                    if chosen and not self.table.is_bot(step.seat):
                        self._unheeded = 0
                case Rewritten(Text() as reason):
                    self.view.journal.add_news(reason)
                    self.screen.sound("undo")
                case Announcement(text, warning):
                    self.view.journal.add_news(text, warning=warning)
                    if warning:
                        self.warn(text)
                    elif text == SAVED_AGAIN:
                        self._withdraw_warnings()
        if (self._kept or not self.screen.animated) and self.view.playback.busy:
            with speaking(self.screen.language):
                self.view.playback.skip()

    def _start_afresh(self, new_game: bool) -> None:
        self.hinting.drop()
        self.results, self._still = None, 0
        if new_game:
            self.view.journal = Journal(self.still_face)
        with speaking(self.screen.language):
            self.view.reset(self.table.log)
        self.lay_out()

    def _warn_of_the_end(self) -> None:
        last = self.view.board.last_round(self.view.playback.settled) and not self.table.log.finished
        if last and not self._warned:
            self.screen.sound("last-round")
            self.warn(LAST_ROUND)
        elif self._warned and not last:
            self._withdraw_warnings([LAST_ROUND])
        self._warned = last

    def _withdraw_warnings(self, texts: Sequence[Text] = ()) -> None:
        self.news = None
        if toasts := self.screen.toasts:
            for text in texts or self._told:
                toasts.withdraw(text)

    def _count_up(self, seconds: float) -> None:
        if self.results is None:
            if self._still >= RESULTS_PAUSE:
                self.results = Results(self.table.log, self.view.board, self.table.room)
                self.refresh()
        elif not self.results.done:
            if moment := self.results.count(seconds):
                for effect in effects_of(moment, self.view.board, self.table.log.state, self.results.faces):
                    self.view.playback.celebrate(effect)
                if moment.sound:
                    self.screen.sound(moment.sound)
            if moment or self.results.done:
                self.refresh()
        if self.results and not self.results.done and not self.screen.animated:
            self.results.skip()
