"""The room as one phone is shown it. Call these while `speaking` its language, and make them `plain`."""

from typing import get_args

from game.core.header import name_in_words
from game.core.people import Person
from game.core.text import tr
from game.registry import rules_for
from game.room.commands import NextGame, Remove, SetBot
from game.room.room import Deed, Room
from game.ui.room import settings, words
from game.ui.room.door import at_the_door
from game.ui.room.house_rules import balancing
from game.ui.room.lobby import FIRST_LEVEL, lobby_of, standings
from game.ui.room.offers import Offer, Viewpoint
from game.ui.room.seats import Row, seat_rows, watcher_rows
from net.phones import limits
from net.phones.gathering import Gathering
from net.phones.views.encoding import colours_of

_OWN_DOING = ("came", "renamed", *get_args(Deed))  # which is no news to whoever did it
# It is the room's and not the table's, since phones with no seat share one view of that.
_NEXT_GAME = Offer("next-game", tr("Next game"), "icons/dice", NextGame(), weight="main")


def room_json(gathering: Gathering, member: str) -> object:
    room, door = gathering.room, _door(gathering.room, member)
    if door and not room.device(member):  # Whoever is outside sees nothing of the room.
        room, gathering = Room(), Gathering("")
    view = Viewpoint(room, member, gathering.computer, gathering.log)
    # Until a room has heard of the phone, its people are only known to the computer.
    name = room.name_of(member) if room.device(member) else gathering.names.get(member, "")
    faces = [each for each in gathering.faces if each.id not in [here.id for here in room.people_at(member)]]
    level = next(filter(None, (room.bot_in(seat) for seat in reversed(range(len(room.seats))))), FIRST_LEVEL)
    in_lobby = room.device(member) and room.stage in ("lobby", "saved")
    return {
        "name": name_in_words(name, is_bot=False) if name else None,
        "door": door,
        "revision": room.revision,
        "game": room.game,
        "title": rules_for(room.game).title if room.game else "",
        "seats": [_seat_json(view, number, row) for number, row in enumerate(seat_rows(view, level))],
        "watchers": [_row_json(view, row) for row in watcher_rows(view)],
        "faces": list(map(person_json, faces[: limits.MOST_FACES])),
        "lobby": _lobby_json(view, level, gathering.even_steps) if in_lobby else None,
        "onward": view.allowed(_NEXT_GAME) if room.stage == "results" else [],
        "caller": at_the_door(view),
        "ended": room.last_game and room.stage == "results",
        "trouble": gathering.trouble or (tr("Not saved!") if gathering.unsaved else ""),
        "tally": standings(room) if name else [],
    }


def person_json(person: Person) -> object:
    return {"id": person.id, "name": name_in_words(person.name, is_bot=False), "picture": person.picture}


def posts_json(room: Room, member: str) -> object:
    return [
        {
            "number": post.number,
            "name": words.person_called(room, post.person, post.name) if post.is_chat else "",
            "text": words.said(post) if post.is_chat else words.of_post(room, post),
            "picture": person.picture if person else "icons/human",
            "mine": person is not None and person.device == member,
            "reaction": bool(words.reaction_in(post)),
            "quiet": post.topic in _OWN_DOING and person is not None and person.device == member,
        }
        for post in room.posts
        for person in [room.person(post.person)]
    ]


def _door(room: Room, member: str) -> str:
    return "knocking" if room.knock_of(member) else "keptOut" if member in room.removed else ""


def _lobby_json(view: Viewpoint, level: str, even_steps: tuple[int, ...] | None) -> object:
    lobby, plays = lobby_of(view, level), view.room.is_player(view.device)
    usual = tr("Is everybody here? Then press Start.") if plays else tr("Waiting for the game to start…")
    return {
        **{name: getattr(lobby, name) for name in ("title", "games", "options", "switches", "first", "additions")},
        "status": lobby.note.text if lobby.note else usual,
        "headStarts": balancing(view, even_steps),
        "aids": settings.aid_switches(view),
        "times": settings.times(view),
        "plays": settings.timer_switch(view),
        "starts": lobby.starts if plays else [],
    }


def _seat_json(view: Viewpoint, number: int, row: Row) -> object:
    room, head_start = view.room, row.head_start
    return _row_json(view, row) | {
        **colours_of(room.seats[number].colour),
        "bot": room.is_bot(number),
        "lent": bool(room.seats[number].stand_in),
        "free": room.is_open(number),
        "away": room.is_away(number) and not row.mine,
        "headStart": head_start and {"words": head_start.words, "gifts": head_start.gifts},
    }


def _row_json(view: Viewpoint, row: Row) -> dict[str, object]:
    offers = [offer for offer in row.offers if _suits_a_phone(view, offer)]
    removed = (offer.command.device for offer in offers if isinstance(offer.command, Remove))
    return {
        "name": row.name,
        "picture": row.picture,
        "status": row.status.text,
        "mine": row.mine,
        "offers": offers,
        "warning": next((words.of_removal(view.room, device)[1] for device in removed), ""),
    }


def _suits_a_phone(view: Viewpoint, offer: Offer) -> bool:
    """A row has space for few buttons. Bots keep their names, and "Two on this phone?" brings a second person."""
    seated_already = view.room.stage == "lobby" and offer.asks == "person" and view.room.seats_of(view.device)
    return not (seated_already or (isinstance(offer.command, SetBot) and offer.asks == "name"))
