"""Whether and when a guest that has lost its host may take over. It decides, and does nothing.

The line is players, then spectators, each by arrival. Last come those who cannot be reached. The first who is willing
takes over, after asking if it has a window. It waits briefly for a host that has ended, and longer for one that is only
silent, or after having been in a minority. A minority waits until a person chooses, and so does a guest that cannot
reach most of the seats, unless it knows that they have no later moves.
"""

from collections.abc import Collection, Sequence
from math import inf
from typing import NamedTuple

from net.protocol import limits
from net.protocol.messages import Greeting
from net.protocol.roster import Roster

_HANDOVER = 1.0  # between the turns of windows that cannot see each other, whose clocks differ a little


class Findings(NamedTuple):
    """What a guest has learnt by knocking."""

    others: Sequence[Greeting]
    gone: Collection[str]  # members whose programs have ended, and so are not playing on elsewhere
    host_ended: bool  # if only after a silence, in which it may have played on
    maybe_ahead: set[str]  # members who may have later moves
    offline: bool
    complete: bool  # every address has answered, or has had its time


class Succession:
    def __init__(self, roster: Roster, me: str, heard: float, began: float) -> None:
        """`heard` is when the host last spoke, and `began` when it was given up on."""
        self._roster = roster
        self._me = me
        self._heard = heard
        self._began = began
        self.place = roster.place_of(me)
        self.willing = True
        self.outnumbered = False
        self.successor = ""  # who is waited for, if that is another
        self.due = inf  # when to take over, or to ask
        self._next_since = inf
        self._long_outage = False

    def consider(self, found: Findings, now: float, asks: bool, finished: bool) -> None:
        """`asks` is whether a person here decides."""
        roster, others = self._roster, found.others
        finished = finished and (found.host_ended or not roster.fresh)  # Between games, the next one is at stake.
        here = {self._me, *(each.member for each in others)}
        margin = roster.margin(here, found.gone)
        # A tie is for the side without the host, unless that is plainly the one cut off.
        wins_tie = not found.offline and (roster.host not in here or not roster.people())
        unheard = found.maybe_ahead - here
        enough = finished or ((margin > 0 or (margin == 0 and wins_tie)) and not roster.are_most(unheard))
        self.outnumbered = found.complete and not enough
        self._long_outage |= self.outnumbered and not found.host_ended
        first = self._first_in_line(others, passes_on=asks and now - self.due > limits.CONFIRM)
        self.successor = "" if first in (self._me, None) else roster.room.name_of(first or "")
        allowed = enough or (asks and found.host_ended)
        unopposed = first == self._me and all(each.role in ("heir", "seeker") for each in others)
        sure = found.complete or margin > 0
        if not (allowed and sure and unopposed and (finished or self._has_turn(found, here, margin, now, asks))):
            self._next_since = self.due = inf
            return
        self._next_since = min(self._next_since, now)
        # After an outage the computers come back one by one, and the host may be the last.
        settling = limits.ALONE if self._long_outage else limits.SETTLE
        if found.host_ended:
            settling = 0 if margin > 0 else limits.LAST_CALL
        alone = self._heard + limits.ALONE if not others and not found.host_ended else 0
        if now < self.due:
            self.due = max(self._began + limits.ELECTION, self._next_since + settling, alone)

    def _first_in_line(self, others: Sequence[Greeting], passes_on: bool) -> str | None:
        """A window that leaves the question unanswered goes behind the others that can be reached."""
        line = [(self._is_shut(each.member), each.place, each.member) for each in others if each.role == "heir"]
        if passes_on:
            self.place = max([self.place, *(place + 1 for shut, place, _ in line if shut <= self._is_shut(self._me))])
        if self.willing:
            line.append((self._is_shut(self._me), self.place, self._me))
        return min(line)[-1] if line else None

    def _has_turn(self, found: Findings, here: set[str], margin: int, now: float, asks: bool) -> bool:
        """Guests that cannot see each other go by the seating's order, and windows take turns by the clock."""
        roster = self._roster
        guests = [each for each in roster.members if each.id in roster.present - {roster.host, *found.gone}]
        if not asks:
            shut = [each.id for each in guests if each.reachable is False and roster.seats_of(each.id)]
            return margin > 0 or self._me not in shut or shut[0] in here
        apart = [each.id for each in guests if margin < 0 or not each.reachable]
        if self._me not in apart or here.issuperset(apart):
            return True
        turn, elapsed = divmod(now - self._heard, limits.CONFIRM)
        return apart[int(turn) % len(apart)] in here and elapsed > _HANDOVER

    def _is_shut(self, who: str) -> bool:
        member = self._roster.member(who)
        return member is not None and member.reachable is False
