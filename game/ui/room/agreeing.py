"""One viewer's part in what the room settles together: pauses, the turn timer, undos, ending early and the rematch."""

from contextlib import suppress
from functools import partial

from game.core.authority import undo_point
from game.core.errors import IllegalMoveError
from game.core.text import Text, tr, trn
from game.room import commands as c
from game.room.decide import undo_request
from game.room.room import STAND_IN, Room, UndoRequest
from game.room.stages import yet_to_agree
from game.ui import palette
from game.ui.room import words
from game.ui.room.offers import Viewpoint
from game.ui.table.prompts import Button, Prompt, Remark, desk_key
from game.ui.table.viewer import Viewer

_NUDGE = Remark(tr("No hurry, but the others are waiting."), "icons/timer", palette.DARK_GREEN)
_LAST_NUDGE = Remark(tr("Time is up. In a moment a bot will move for you."), "icons/timer", palette.RED)
_END = tr("End the game")
_IF_ENDED = Remark(tr("It stays saved, and does not count in the tally."), "icons/folder")


class Agreeing:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self._table = viewer, viewer.table
        self._asked_here: tuple[UndoRequest, int] | None = None  # among people who share this screen, at that move
        self._asked_to_end = False  # Somebody here is asked whether they mean it.

    @property
    def request(self) -> UndoRequest | None:
        here = self._asked_here
        return here[0] if here and here[1] == len(self._table.log.moves) else self._table.room.undo

    @property
    def must_answer(self) -> bool:
        return self.request is not None and bool(set(self.request.waiting) & set(self.own(None)))

    def own(self, desk: int | None) -> tuple[int, ...]:
        """A seat that is lent to a bot still has its vote."""
        return tuple(seat for seat in self._table.seating.seats_of(self._table.device) if desk in (None, seat))

    def prompt(self, desk: int | None) -> Prompt | None:
        """While play is stopped."""
        if request := self.request:
            return self._about_undo(request, desk)
        if self._table.room.paused_by is None:
            return None
        return self._about_ending(desk) if self._asked_to_end or self._table.room.agreed else self._about_pause(desk)

    def follow(self, room: Room) -> None:
        self._asked_to_end &= room.paused_by is not None

    def nudge(self) -> Remark | None:
        """For the player on turn."""
        room = self._table.room
        if room.late is None or room.late != self._table.log.turn:
            return None
        return _LAST_NUDGE if room.timer.plays else _NUDGE

    def offers(self, desk: int | None = None) -> list[Button]:
        """For a screen's menu."""
        room, button = self._table.room, self._viewer.button
        pause = button("pause-all", tr("Pause for all"), "icons/pause", c.Pause(desk), desk)
        return [pause] * (room.paused_by is None and len(room.devices) > 1 and self._may(c.Pause(desk)))

    def undo_by_agreement(self, desk: int | None) -> UndoRequest | None:
        """What could be asked for, where a plain undo is refused."""
        log, own = self._table.log, [seat for seat in self._viewer.seats if desk in (None, seat)]
        if own and self._table.started and not self._viewer.stopped:
            with suppress(IllegalMoveError):
                seat = log.rules.turn(log.states[undo_point(log, own.__contains__, lambda other: other not in own)])
                assert seat is not None
                return undo_request(self._table.room, log, seat)
        return None

    def ask_to_undo(self, request: UndoRequest, desk: int | None) -> None:
        moves = len(self._table.log.moves)
        if request.waiting or self._table.undoing is None:
            self._viewer.ask(c.Undo(request.seat, moves), desk)
        else:
            self._asked_here = request.but(waiting=(self._table.undoing,)), moves
            self._viewer.refresh()

    def rematch_button(self, desk: int | None) -> Button | None:
        room, own = self._table.room, self.own(desk)
        if room.stage != "results" or not self._table.started or room.last_game:
            return None
        button = self._viewer.button("rematch", tr("Rematch"), "icons/rematch", c.Vote(own), desk, palette.GREEN)
        if not room.devices[1:] and not any(map(room.sitter, range(len(room.seats)))):  # Only bots play.
            return button._replace(action=self._replay)
        if not own:
            return None
        awaited = yet_to_agree(room)
        if not set(own) & set(awaited):
            one = tr("Waiting for {names}", names=words.names_of(room, awaited))
            return button._replace(enabled=False, detail=tr("Waiting for the others…") if awaited[1:] else one)
        ready = _agreed_seats(room)
        if len(ready) > 1:
            return button._replace(detail=trn("{n} is ready", "{n} are ready", len(ready)))
        return button._replace(detail=tr("Ready: {names}", names=words.names_of(room, ready))) if ready else button

    def wants_rematch(self, room: Room) -> bool:
        """Whether everybody here is done with the results."""
        own = room.seats_of(self._table.device)
        return room.stage == "results" and bool(own) and all(room.seats[seat].person in room.agreed for seat in own)

    def hold_rematch(self, desk: int | None) -> None:
        """For somebody who has agreed to one, and then finds something more to look at."""
        room = self._table.room
        if room.stage == "results" and any(room.seats[seat].person in room.agreed for seat in self.own(desk)):
            self._viewer.ask(c.Vote(self.own(desk), yes=False), desk)

    def calls(self, before: Room, room: Room) -> list[Text]:
        """What has come up that needs the people here."""
        calls = [words.of_pause(room)] * (room.paused_by is not None and before.paused_by is None)
        if room.undo and not before.undo and self.must_answer:
            calls.append(self._about_undo(room.undo, None).title)
        if room.late != before.late and room.late in self._viewer.seats and (nudge := self.nudge()):
            calls.append(nudge.text)
        return calls

    def _about_pause(self, desk: int | None) -> Prompt:
        ask = Button(desk_key("ask-to-end", desk), _END, "icons/quit", self._ask_to_end)
        return Prompt(words.of_pause(self._table.room), buttons=self._resume(desk) + [ask] * self._may_end(desk))

    def _about_ending(self, desk: int | None) -> Prompt:
        room, button = self._table.room, self._viewer.button
        title = tr("End this game, and go back to the lobby?")
        if willing := _agreed_seats(room):
            title = tr("{names} would like to end this game", names=words.names_of(room, willing))
        if self._may_end(desk):
            end = button("end-game", _END, "icons/quit", c.Vote(self.own(desk)), desk, palette.RED)
            return Prompt(title, None, _IF_ENDED, [end, *self._resume(desk)])
        awaited = yet_to_agree(room)
        waiting = tr("Waiting for {names}", names=words.names_of(room, awaited)) if awaited else None
        lendings = filter(self._may, (c.Lend(seat, STAND_IN) for seat in awaited if room.is_away(seat)))
        skips = [button("stand-in", tr("Don't wait"), "icons/skip", lend, desk) for lend in lendings]
        return Prompt(title, None, waiting and Remark(waiting, "icons/timer"), [*skips[:1], *self._resume(desk)])

    def _resume(self, desk: int | None) -> list[Button]:
        button = self._viewer.button("resume", tr("Resume"), "icons/play", c.Resume(), desk, palette.GREEN)
        return [button] * self._may(c.Resume())

    def _may_end(self, desk: int | None) -> bool:
        own = self.own(desk)
        return bool(set(own) & set(yet_to_agree(self._table.room))) and self._may(c.Vote(own))

    def _ask_to_end(self) -> None:
        self._asked_to_end = True
        self._viewer.refresh()

    def _about_undo(self, request: UndoRequest, desk: int | None) -> Prompt:
        room, own = self._table.seating, self.own(desk)
        title = tr("{name} would like to take a move back", name=words.names_of(room, [request.seat]))
        waiting = words.names_of(room, request.waiting)
        remark = Remark(tr("That needs a yes from {names}, who moved since.", names=waiting), "icons/undo")

        def answer(key: str, label: Text, icon: str, yes: bool, colour: str = palette.WOOD) -> Button:
            button = self._viewer.button(key, label, icon, c.Vote(own, yes), desk, colour)
            return button if room.undo else button._replace(action=partial(self._answer_here, request, yes, desk))

        if asked := bool(set(own) & set(request.waiting)):
            buttons = [
                answer("agree", tr("Agree"), "icons/check", True, palette.GREEN),
                answer("refuse", tr("No"), "icons/close", False, palette.RED),
            ]
        else:
            buttons = [answer("refuse", tr("Cancel"), "icons/close", False)] * (request.seat in own)
        cramped = desk is not None and buttons  # A tabletop's console has room for buttons or for a remark.
        return Prompt(title, room.seats[request.seat].colour, None if cramped else remark, buttons, urgent=asked)

    def _answer_here(self, request: UndoRequest, yes: bool, desk: int | None) -> None:
        self._asked_here = None
        if yes:
            self._viewer.attempt(partial(self._table.undo, request.seat), desk)
        self._viewer.refresh()

    def _replay(self) -> None:
        self._viewer.ask(c.NextGame())
        self._viewer.ask(c.Start())

    def _may(self, command: c.Command) -> bool:
        return Viewpoint.at(self._table).why_not(command) is None


def _agreed_seats(room: Room) -> list[int]:
    return [number for number, seat in enumerate(room.seats) if seat.person in room.agreed]
