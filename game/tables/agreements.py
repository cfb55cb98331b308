"""How wishes and time change a `Party`, at a local table and a LAN table alike."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any

from game.core.cleaning import clean
from game.core.errors import IllegalMoveError
from game.core.header import Seat
from game.core.log import Log
from game.core.party import AnswerUndo, AskUndo, NoHints, Party, Pause, Resume, SetTimer, WantRematch, Wish
from game.core.rules import CHANCE
from game.core.undo import undo_request

GRACE_SECONDS = 15  # from the nudge until a bot moves
TIMER_LEVEL = "medium"
_LONGEST_STEP = 1.0


def granted(party: Party, wish: Wish, log: Log, own: Collection[int], is_bot: Callable[[int], bool]) -> Party:
    """After a wish of whoever plays the seats `own`. One that does not apply changes nothing."""
    match wish:
        case Pause(name) if party.paused_by is None and not log.finished:
            return party.but(paused_by=clean(name))
        case Resume():
            return party.but(paused_by=None)
        case SetTimer(timer):
            return party.but(timer=timer)
        case NoHints(seat, on) if seat in own:
            colour = log.header.seats[seat].colour
            return party.but(no_hints=tuple(sorted({*party.no_hints} - {colour}) + [colour] * on))
        case AskUndo(seat, moves) if seat in own and moves == len(log.moves) and not party.stopped:
            with suppress(IllegalMoveError):
                return party.but(undo=undo_request(log, seat, is_bot, party))
        case AnswerUndo(seats, agree) if (request := party.undo) and set(seats) <= set(own):
            if agree:
                return party.but(undo=request.but(waiting=tuple(each for each in request.waiting if each not in seats)))
            if {request.seat, *request.waiting} & set(seats):
                return party.but(undo=None)
        case WantRematch(seats, wanted) if log.finished and set(seats) <= set(own):
            agreed = set(party.rematch or ()) - set(seats) | set(seats if wanted else ())
            return party.but(rematch=tuple(sorted(agreed)) if agreed or wanted else None)
    return party


def yet_to_agree(party: Party, log: Log, is_bot: Callable[[int], bool]) -> list[int]:
    """To a rematch."""
    settled = (*(party.rematch or ()), *party.absent)
    return [seat for seat in range(len(log.header.seats)) if seat not in settled and not is_bot(seat)]


def rematch_is_agreed(party: Party, log: Log, is_bot: Callable[[int], bool]) -> bool:
    return party.rematch is not None and log.finished and not yet_to_agree(party, log, is_bot)


def as_played(seats: Sequence[Seat], party: Party) -> list[Seat]:
    """With the timer's bot in the seat that it moves for."""
    late = party.late if party.bot_moves else None
    return [seat._replace(kind=TIMER_LEVEL) if number == late else seat for number, seat in enumerate(seats)]


class TurnClock:
    """Times each decision."""

    def __init__(self) -> None:
        self._position: tuple[int, Any] | None = None
        self._waited = self._ticked = 0.0

    def tick(self, party: Party, log: Log, now: float, running: bool) -> Party:
        """It is `running` while a person is there to decide. Time in which nothing ticked it does not count."""
        step, self._ticked = min(now - self._ticked, _LONGEST_STEP), now
        position, timer = (len(log.moves), log.state), party.timer
        if not timer.seconds or party.stopped:
            self._position = None
        elif party.bot_moves and timer.plays and log.turn in (party.late, CHANCE):
            return party
        elif position != self._position:
            self._position, self._waited = position, 0
        else:
            self._waited += step * running
            if self._waited >= timer.seconds:
                moves = timer.plays and self._waited >= timer.seconds + GRACE_SECONDS
                return party.but(late=log.turn, bot_moves=moves)
        return party if party.late is None else party.but(late=None, bot_moves=False)
