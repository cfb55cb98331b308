"""One viewer's part in what the table settles together: pauses, the turn timer, undos and the rematch."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.core.errors import IllegalMoveError
from game.core.party import AnswerUndo, AskUndo, HandToBot, Party, Pause, Resume, UndoRequest, WantRematch, Wish
from game.core.players import handovers
from game.core.text import Text, tr, trn
from game.core.undo import undo_point, undo_request
from game.tables.agreements import yet_to_agree
from game.ui import palette
from game.ui.party import words
from game.ui.table.prompts import Button, Prompt, Remark, desk_key

if TYPE_CHECKING:
    from game.ui.table.viewer import Viewer

_NUDGE = Remark(tr("No hurry, but the others are waiting."), "icons/timer", palette.DARK_GREEN)
_LAST_NUDGE = Remark(tr("Time is up. In a moment a bot will move for you."), "icons/timer", palette.RED)


class Agreeing:
    def __init__(self, viewer: "Viewer") -> None:
        self._viewer, self._table = viewer, viewer.table
        self._seen = self._table.party
        self._notes = self._count_notes()
        self._asked_at = 0  # the moves that had been made when an undo was last asked for
        self._asked_here: UndoRequest | None = None  # among people who share this screen

    @property
    def stopped(self) -> bool:
        return self._asked_here is not None or (self._table.party is not None and self._table.party.stopped)

    def follow(self) -> None:
        """Tells of what has changed."""
        viewer, log, before, party = self._viewer, self._table.log, self._seen, self._table.party
        if self._asked_here and self._asked_at != len(log.moves):
            self._asked_here = None
        notes, self._notes = self._notes, self._count_notes()
        if self._notes > notes and (change := next(reversed(handovers(log)), None)) and "seat" in log.lines[-1]:
            viewer.post(Remark(words.of_handover(change), "icons/seat", palette.DARK_GREEN))
        if party is not None and party != before:
            self._seen = party
            self._tell_of(before or party, party)
            viewer.refresh()

    def prompt(self, desk: int | None) -> Prompt | None:
        """While play is stopped."""
        party = self._table.party
        if party is not None and party.paused_by is not None:
            go_on = self._asking(Resume(), desk)
            resume = Button(desk_key("resume", desk), tr("Resume"), "icons/play", go_on, colour=palette.GREEN)
            return Prompt(_pause_news(party), buttons=[resume])
        request = self._asked_here or (party.undo if party else None)
        return self._about_undo(request, desk) if request and request.waiting else None

    def nudge(self) -> Remark | None:
        """For the player on turn."""
        party = self._table.party
        if party is None or party.late is None or party.late != self._table.log.turn:
            return None
        return _LAST_NUDGE if party.timer.plays else _NUDGE

    def offers(self) -> list[Button]:
        """For the menu of a screen that has no sheets of its own for these."""
        party, log = self._table.party, self._table.log
        if party is None or log.finished:
            return []
        offers = [] if party.paused_by is not None else [Button("pause", tr("Pause"), "icons/pause", self.pause)]
        for seat in self._viewer.seats:
            label = tr("Let a bot play for {name}", name=log.header.names[seat])
            offers.append(Button(f"bot-{seat}", label, "icons/bot", self._asking(HandToBot(seat))))
        return offers

    def pause(self, desk: int | None = None) -> None:
        own = self._own(desk)
        self._asking(Pause(self._table.log.header.names[own[0]] if len(own) == 1 else ""), desk)()

    def undo_by_agreement(self, desk: int | None) -> UndoRequest | None:
        """What could be asked for, where a plain undo is refused."""
        table, log, undoer = self._table, self._table.log, self._viewer.undoer(desk)
        own = self._viewer.seats if undoer is None else [seat for seat in self._viewer.seats if seat == undoer]
        if own and table.party is not None and not self.stopped:
            with suppress(IllegalMoveError):
                seat = log.rules.turn(log.states[undo_point(log, own.__contains__, lambda other: other not in own)])
                assert seat is not None
                return undo_request(log, seat, table.is_bot, table.party)
        return None

    def ask_to_undo(self, request: UndoRequest, desk: int | None) -> None:
        self._asked_at = len(self._table.log.moves)
        if request.waiting or self._table.undoing is None:
            self._asking(AskUndo(request.seat, self._asked_at), desk)()
        else:
            self._asked_here = request.but(waiting=(self._table.undoing,))
            self._viewer.refresh()

    def rematch_button(self, desk: int | None) -> Button | None:
        party, own = self._table.party, self._own(desk)
        if party is None:
            return None
        key, awaited = desk_key("rematch", desk), yet_to_agree(party, self._table.log, self._table.is_bot)
        button = Button(key, tr("Rematch"), "icons/rematch", partial(self._agree, desk), colour=palette.GREEN)
        if awaited and not set(own) & set(awaited):
            detail = tr("Waiting for {names}", names=words.names_of(self._table.log, awaited))
            detail = tr("Waiting for the others…") if len(awaited) > 1 else detail
            return button._replace(enabled=False, detail=detail) if own else None
        if party.rematch:
            one = tr("Ready: {names}", names=words.names_of(self._table.log, party.rematch))
            many = trn("{n} is ready", "{n} are ready", len(party.rematch))
            return button._replace(detail=many if len(party.rematch) > 1 else one)
        return button

    @property
    def wants_rematch(self) -> bool:
        """Whether everybody here is done with the results."""
        own, party = self._viewer.seats, self._table.party or self._seen
        return bool(own and party and party.rematch and set(own) <= set(party.rematch))

    def hold_rematch(self, desk: int | None) -> None:
        """For somebody who has agreed to one, and then finds something more to look at."""
        if self._table.party and self._table.party.rematch:
            self._asking(WantRematch(self._own(desk), wanted=False), desk)()

    def _agree(self, desk: int | None) -> None:
        self._asking(WantRematch(self._own(desk)), desk)()
        self._viewer.play_clockwise()

    def _about_undo(self, request: UndoRequest, desk: int | None) -> Prompt:
        log, own = self._table.log, self._own(desk)
        title = tr("{name} would like to take a move back", name=words.names_of(log, [request.seat]))
        waiting = words.names_of(log, request.waiting)
        remark = Remark(tr("That needs a yes from {names}, who moved since.", names=waiting), "icons/undo")
        yes, no = (partial(self._answer, agree, desk) for agree in (True, False))
        if asked := bool(set(own) & set(request.waiting)):
            buttons = [
                Button(desk_key("agree", desk), tr("Agree"), "icons/check", yes, colour=palette.GREEN),
                Button(desk_key("refuse", desk), tr("No"), "icons/close", no, colour=palette.RED),
            ]
        else:
            buttons = [Button(desk_key("refuse", desk), tr("Cancel"), "icons/close", no)] * (request.seat in own)
        colour = next((seat.colour for number, seat in enumerate(log.header.seats) if number == request.seat), None)
        cramped = desk is not None and buttons  # A tabletop's console has room for buttons or for a remark.
        return Prompt(title, colour, None if cramped else remark, buttons, urgent=asked)

    def _answer(self, agree: bool, desk: int | None) -> None:
        request, self._asked_here = self._asked_here, None
        if request is None:
            self._asking(AnswerUndo(self._own(desk), agree), desk)()
        elif agree:
            self._viewer.attempt(partial(self._table.undo, request.seat), desk)
        self._viewer.refresh()

    def _tell_of(self, before: Party, party: Party) -> None:
        viewer, log = self._viewer, self._table.log
        if party.paused_by is not None and before.paused_by is None:
            viewer.call_back(_pause_news(party))
        if party.undo and not before.undo:
            self._asked_at = len(log.moves)
            if set(party.undo.waiting) & set(viewer.seats):
                viewer.call_back(self._about_undo(party.undo, None).title)
        elif before.undo and not party.undo and len(log.moves) == self._asked_at:
            viewer.post(Remark(tr("The move stands"), "icons/undo"))
        if party.late != before.late and party.late in viewer.seats and (nudge := self.nudge()):
            viewer.call_back(nudge.text)
        if party.timer != before.timer:
            viewer.post(Remark(words.of_timer(party.timer), "icons/timer", palette.DARK_GREEN))

    def _own(self, desk: int | None) -> tuple[int, ...]:
        return tuple(seat for seat in self._viewer.seats if desk in (None, seat))

    def _asking(self, wish: Wish, desk: int | None = None) -> Callable[[], None]:
        return partial(self._viewer.attempt, partial(self._table.ask, wish), desk)

    def _count_notes(self) -> int:
        return len(self._table.log.lines) - len(self._table.log.moves)


def _pause_news(party: Party) -> Text:
    return tr("{name} has paused the game", name=party.paused_by) if party.paused_by else tr("The game is paused")
