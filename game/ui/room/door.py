"""The question that a knock puts to the room."""

from typing import NamedTuple

from game.core.header import name_in_words
from game.core.text import Text, tr
from game.room.commands import Answer
from game.ui.room import words
from game.ui.room.offers import Offer, Viewpoint


class Caller(NamedTuple):
    picture: str
    title: Text
    text: Text
    offers: list[Offer]  # no, and then yes


def at_the_door(view: Viewpoint) -> Caller | None:
    """The first whom this device could let in."""
    room = view.room
    for knock in room.knocks:
        no = Offer("keep-out", tr("No"), "icons/close", Answer(knock.device.id, yes=False))
        yes = Offer("let-in", tr("Let them in"), "icons/check", Answer(knock.device.id), weight="main")
        if view.why_not(no.command):
            continue
        known = room.person(knock.person.id) if knock.person else None
        name = name_in_words(knock.person.name if knock.person else knock.device.name, is_bot=False)
        title, text = tr("{name} would like to join", name=name), tr("Let in only somebody whom you know.")
        if known and known.device != knock.device.id and knock.device.is_phone:
            title = tr("Is {name} on another phone now?", name=words.person_called(room, known.id))
            text, yes = tr("If so, that phone takes their place at the table."), yes._replace(label=tr("Yes"))
        elif knock.for_a_seat:
            title = tr("{name} would like a seat", name=words.person_called(room, known.id) if known else name)
            if known and any(seat.person == known.id for seat in room.seats):
                text = tr("They would take their own seat back.")
            elif knock.seat is not None and knock.seat < len(room.seats):
                text = tr("They would take over from {name}.", name=words.names_of(room, [knock.seat]))
            yes = yes._replace(label=tr("Yes")) if known else yes
        return Caller(knock.person.picture if knock.person else "icons/lan", title, text, [no, yes])
    return None
