"""What the lobby offers of our house rules: each seat's head start, and switches such as the short game."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from game.core.options import MOST_STEPS, Switch
from game.core.text import Text, tr, trn
from game.registry import rules_for
from game.room import commands as c
from game.room.room import Room
from game.ui.house_rules import HeadStart, about_switch
from game.ui.room.offers import Offer, Viewpoint

# Guesses at how long a move takes, with its animation.
_PERSONS_SECONDS = 6
_BOTS_SECONDS = 1.5
_EVEN_ALREADY = tr("The ratings call for no change. They need a game or two. You can also set head starts yourself.")


class Switching(NamedTuple):
    offers: list[Offer]  # off, then on
    times: list[Text | str]  # about how long the game takes with each
    about: Text
    on: bool


class Balancing(NamedTuple):
    """The ways to make a game even."""

    even: Offer
    none: Offer
    steps: list[list[Offer]]  # for each seat, from 0 steps up


def head_start_in(room: Room, seat: int) -> HeadStart | None:
    """For the game that is being set up."""
    steps = room.seats[seat].head_start
    if not (steps and room.stage == "lobby" and (declared := rules_for(room.game).head_starts)):
        return None
    return HeadStart(steps, declared.gifts(len(room.seats), _switches_in(room), steps))


def switching(view: Viewpoint, switch: Switch) -> Switching:
    room, on = view.room, view.room.is_on(switch.key)
    choices = {False: switch.off, True: switch.on}
    offers = [
        view.judged(Offer((switch.key, each), label, None, c.SetSwitch(switch.key, each), chosen=each == on))
        for each, label in choices.items()
    ]
    times = [_time(room, _switches_in(room) | {switch.key: each}) for each in choices]
    return Switching(offers, times, about_switch(switch), on)


def balancing(view: Viewpoint, proposed: Sequence[int] | None) -> Balancing | None:
    """`proposed` are the steps that the ratings call for, once those are known."""
    if view.room.stage != "lobby" or not rules_for(view.room.game).head_starts:
        return None
    now = tuple(seat.head_start for seat in view.room.seats)
    even = view.judged(Offer("even", tr("Make it even"), "icons/scales", c.SetHeadStarts(tuple(proposed or now))))
    if proposed is None:
        even = even._replace(why_not=even.why_not or tr("Reading games…"))
    elif tuple(proposed) == now:
        even = even._replace(why_not=even.why_not or _EVEN_ALREADY)
    none = Offer("no-head-starts", tr("No head starts"), "icons/close", c.SetHeadStarts((0,) * len(now)))
    why_not = view.why_not(none.command)

    def step(seat: int, steps: int) -> Offer:
        command = c.SetHeadStarts((*now[:seat], steps, *now[seat + 1 :]))
        return Offer(("steps", seat, steps), str(steps), None, command, chosen=steps == now[seat], why_not=why_not)

    offers = [[step(seat, steps) for steps in range(MOST_STEPS + 1)] for seat in range(len(now))]
    return Balancing(even, none._replace(why_not=why_not), offers)


def _switches_in(room: Room) -> dict[str, bool]:
    return {each.key: room.is_on(each.key) for each in rules_for(room.game).options if isinstance(each, Switch)}


def _time(room: Room, switches: Mapping[str, bool]) -> Text | str:
    if (moves := rules_for(room.game).usual_moves(len(room.seats), switches)) is None:
        return ""
    seconds = fmean(_BOTS_SECONDS if room.is_bot(seat) else _PERSONS_SECONDS for seat in range(len(room.seats)))
    minutes = moves * seconds / 60
    rounded = max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
    return trn("about {n} minute", "about {n} minutes", rounded)
