"""A viewer at a LAN table, where people come, go and talk, and nothing waits for one screen."""

from collections.abc import Callable, Sequence

from game.bots.levels import face_of
from game.core.table import Announcement, Moved, Notice, Rewritten
from game.core.text import Text, tr
from game.tables.lan import LanTable, Phase, View
from game.ui import palette
from game.ui.table.audience import Audience
from game.ui.table.picker import Aim
from game.ui.table.prompts import Button, Prompt, Question, Remark, desk_key
from game.ui.table.trouble import Trouble
from game.ui.table.viewer import Screen, Viewer

_MOST_REPLAYED = 6  # moves made while the table was out of sight
_AWAITED = tr("It is your turn. Close this to go back to the table.")
_WATCHING = Remark(tr("You are watching"), "icons/watch")


class LanViewer(Viewer):
    table: LanTable

    def __init__(self, audience: Audience, screen: Screen, leave: Callable[[], None]) -> None:
        assert isinstance(audience.table, LanTable)
        self._asked_for_rematch = False
        self._missed: int | None = None  # notices, while the table is out of sight
        self._awaited = False  # A turn has come meanwhile.
        self._played: dict[int, bool] = {}  # whether each seat is this screen's
        self._seen = audience.table.view
        self._trouble = Trouble(audience.table, leave)
        super().__init__(audience, screen)
        self.seating.elsewhere = _elsewhere(self._seen)
        self.hear(self._seen.chat, quietly=True)

    def close(self) -> None:
        self._withdraw_warnings([_AWAITED])
        super().close()

    # Keeping up

    @property
    def caught_up(self) -> bool:
        """The others' bots must not wait while people here find their places, or look at something else."""
        return self.choosing_seats or self._missed is not None or super().caught_up

    def update(self, seconds: float, speed: float = 1) -> bool:
        if self._missed is not None:
            self._withdraw_warnings([_AWAITED])
            if self._missed > _MOST_REPLAYED:
                self.view.playback.skip()
            self._missed, self._awaited = None, False
        if self._trouble.update(seconds):
            self.refresh()
        return super().update(seconds, speed)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._follow_view()

    def update_out_of_sight(self) -> None:
        """In place of `update`, while something lies over the table."""
        self._missed = self._missed or 0
        notices = self.audience.poll()
        self._missed += len(notices)
        self.agreeing.follow()
        self._follow_view()
        log = self.table.log
        if any(isinstance(notice, Rewritten) and notice.new_game for notice in notices):
            self.call_back(tr("A new game has begun"))
        if log.turn is None or not self.controls(log.turn) or self.agreeing.stopped:
            return
        if self.forced():
            self.table.play(log.rules.legal(log.state)[0])
        elif self._awaited or any(isinstance(notice, Moved | Rewritten) for notice in notices):
            if not self._awaited:
                self.screen.sound("turn")
            self._awaited = True
            if self.screen.toasts:
                self.screen.toasts.keep(_AWAITED)

    def take(self, notices: Sequence[Notice]) -> None:
        super().take(notices)
        # News that comes with no change at the table, such as a new chain of draws, is for the move log alone.
        stirred = self.table.view.seats != self._seen.seats or self.table.view.rematch != self._seen.rematch
        for notice in reversed(notices):
            match notice:
                case Rewritten(new_game=True):
                    self._asked_for_rematch, self.bulletin = False, None
                case Rewritten(Text() as text):
                    self.post(Remark(text, "icons/undo", palette.DARK_GREEN))
                case Announcement(text, False) if stirred:
                    self.post(Remark(text, "icons/lan", palette.DARK_GREEN))

    def _follow_view(self) -> None:
        before, view = self._seen, self.table.view
        if view == before:
            return
        self._seen, self.seating.elsewhere = view, _elsewhere(view)
        self.refresh()
        self.hear(view.chat)
        if _absent(view) < _absent(before) or len(view.spectators) > len(before.spectators):
            self.screen.sound("join")
        if view.phase is not before.phase and (question := self._trouble.question(None)):
            self.call_back(question.title)

    def call_back(self, text: Text) -> None:
        self.screen.sound("turn")
        if self._missed is not None and self.screen.toasts:
            self.screen.toasts.add(text)

    # What is offered

    @property
    def _watching(self) -> bool:
        return not any(seat.mine for seat in self.table.view.seats)

    def controls(self, seat: int) -> bool:
        """The results stay on show while the lobby deals out the next game's seats."""
        if self.table.view.started:
            self._played[seat] = super().controls(seat)
        return self._played.get(seat, False)

    def actor(self) -> int | None:
        return super().actor() if self.table.view.phase is Phase.PLAYING else None

    def desks(self) -> list[int | None]:
        """A tabletop that only watches may be used from any side."""
        desks = super().desks()
        return [desk for desk in desks if desk is not None and self.controls(desk)] or desks

    def tools(self, desk: int | None = None) -> list[Button]:
        return [] if self._watching else super().tools(desk)

    def question(self, desk: int | None = None) -> Question | None:
        return self._trouble.question(desk)

    def rematch_button(self, desk: int | None = None) -> Button | None:
        view = self.table.view
        if view.party is not None or view.phase is not Phase.PLAYING or self._watching:
            return super().rematch_button(desk)
        detail = tr("Waiting for the host") if self._asked_for_rematch else tr("Ask the host")  # one that runs 1.0.0
        key, ask = desk_key("rematch", desk), self._ask_for_rematch
        return Button(key, tr("Rematch"), "icons/rematch", ask, detail=detail, colour=palette.GREEN)

    def _ask_for_rematch(self) -> None:
        self._asked_for_rematch = True
        self.table.rematch()

    def badge(self, seat: int) -> str | None:
        if not self.table.view.started:
            return None
        sitter = self.table.view.seats[seat]
        if sitter.bot or sitter.stand_in:
            return face_of(sitter.bot)
        if sitter.away or sitter.open:
            return "icons/away"
        return "icons/human" if sitter.mine else "icons/lan"

    def prompt(self, desk: int | None = None, aim: Aim | None = None) -> Prompt:
        if not self.table.view.started:
            return super().prompt(desk, aim)
        prompt, seat = self._trouble.connection(desk), self.view.seat_on_turn
        if prompt and self.table.log.finished:
            return super().prompt(desk, aim)._replace(remark=Remark(prompt.title, "icons/lan"))
        if prompt is None and seat is not None and not (self.view.playback.busy or self.agreeing.stopped):
            prompt = self._trouble.absence(seat, desk)
        if prompt is None:
            prompt = super().prompt(desk, aim)
            return prompt._replace(remark=_WATCHING) if self._watching and prompt.remark is None else prompt
        if desk not in self.desks():
            return Prompt(prompt.title, prompt.colour)
        # A tabletop's console has room for buttons or for a remark.
        return prompt._replace(remark=None) if desk is not None and prompt.buttons else prompt


def _elsewhere(view: View) -> set[str]:
    return {seat.colour for seat in view.seats if seat.member and not seat.mine}


def _absent(view: View) -> int:
    return sum(seat.away or seat.open for seat in view.seats)
