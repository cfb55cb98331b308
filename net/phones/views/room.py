"""The room as one phone is shown it. Call these while `speaking` its language."""

from msgspec import to_builtins

from game.core.header import name_in_words
from game.core.people import Person
from game.core.text import tr
from game.registry import rules_for
from game.room.commands import Sit
from game.room.room import Room
from game.ui import palette
from game.ui.canvas.looks import shown
from game.ui.room import words
from game.ui.room.lobby import standings
from game.ui.room.offers import Offer, Viewpoint
from game.ui.room.seats import Row, seat_rows, watcher_rows
from net.phones import limits
from net.phones.gathering import Gathering

# Those about the phone's own people, and about seats that nobody is at.
_ON_PHONES = ("sit", "stand", "lend", "unlend", "rename", "play", "watch")


def room_json(gathering: Gathering, member: str) -> object:
    room, view = gathering.room, Viewpoint(gathering.room, member, gathering.computer, gathering.log)
    # Until a room has heard of the phone, its people are only known to the computer.
    name = room.name_of(member) if room.device(member) else gathering.names.get(member, "")
    faces = [each for each in gathering.faces if each.id not in [here.id for here in room.people_at(member)]]
    return {
        "name": shown(name_in_words(name, is_bot=False)) if name else None,
        "revision": room.revision,
        "game": room.game,
        "title": shown(rules_for(room.game).title) if room.game else "",
        "seats": [_seat_json(room, number, row) for number, row in enumerate(seat_rows(view))],
        "watchers": list(map(_row_json, watcher_rows(view))),
        "faces": list(map(person_json, faces[: limits.MOST_FACES])),
        "trouble": shown(gathering.trouble or (tr("Not saved!") if gathering.unsaved else "")),
        "tally": [
            {"name": shown(each.name), "picture": each.picture, "wins": each.wins, "points": each.points}
            for each in standings(room)
        ],
    }


def person_json(person: Person) -> object:
    return {"id": person.id, "name": shown(name_in_words(person.name, is_bot=False)), "picture": person.picture}


def posts_json(room: Room, member: str) -> object:
    return [
        {
            "number": post.number,
            "name": shown(words.person_called(room, post.person, post.name)) if post.is_chat else "",
            "text": shown(words.said(post) if post.is_chat else words.of_post(room, post)),
            "picture": person.picture if person else "icons/human",
            "mine": person is not None and person.device == member,
            "quiet": post.topic in ("came", "renamed") and person is not None and person.device == member,
        }
        for post in room.posts
        for person in [room.person(post.person)]
    ]


def _seat_json(room: Room, number: int, row: Row) -> object:
    colour = room.seats[number].colour
    return _row_json(row, room.is_away(number)) | {
        "colour": colour,
        "emblem": palette.emblem(colour),
        "paint": palette.PLAYERS[colour],
        "dark": palette.darker(palette.PLAYERS[colour], 0.5),
        "bot": room.is_bot(number),
        "lent": bool(room.seats[number].stand_in),
        "free": room.is_open(number),
        "away": room.is_away(number) and not row.mine,
    }


def _row_json(row: Row, unattended: bool = False) -> dict[str, object]:
    offers = [offer for offer in row.offers if isinstance(offer.key, tuple) and offer.key[0] in _ON_PHONES]
    offers = [offer for offer in offers if row.mine or unattended or isinstance(offer.command, Sit)]
    status = shown(row.status.text)
    return {
        "name": shown(row.name),
        "picture": row.picture,
        "status": status,
        "mine": row.mine,
        "offers": list(map(_offer_json, offers)),
    }


def _offer_json(offer: Offer) -> object:
    command = to_builtins(offer.command)
    return {
        "label": shown(offer.label),
        "icon": offer.icon,
        "command": command,
        "asks": offer.asks,
        "weight": offer.weight,
    }
