"""The room as one phone is shown it. Call these while `speaking` its language."""

from collections.abc import Iterable
from typing import get_args

from msgspec import to_builtins

from game.core.header import name_in_words
from game.core.people import Person
from game.core.text import tr
from game.registry import rules_for
from game.room.commands import Remove, SetBot
from game.room.room import Deed, Room
from game.ui import palette
from game.ui.canvas.looks import shown
from game.ui.house_rules import ABOUT_HEAD_STARTS, HeadStart
from game.ui.room import settings, words
from game.ui.room.door import at_the_door
from game.ui.room.house_rules import Balancing, Switching, balancing
from game.ui.room.lobby import FIRST_LEVEL, lobby_of, standings
from game.ui.room.offers import Offer, Viewpoint
from game.ui.room.seats import Row, seat_rows, watcher_rows
from net.phones import limits
from net.phones.gathering import Gathering

_OWN_DOING = ("came", "renamed", *get_args(Deed))  # which is no news to whoever did it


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
        "name": shown(name_in_words(name, is_bot=False)) if name else None,
        "door": door,
        "revision": room.revision,
        "game": room.game,
        "title": shown(rules_for(room.game).title) if room.game else "",
        "seats": [_seat_json(view, number, row) for number, row in enumerate(seat_rows(view, level))],
        "watchers": [_row_json(view, row) for row in watcher_rows(view)],
        "faces": list(map(person_json, faces[: limits.MOST_FACES])),
        "lobby": _lobby_json(view, level, gathering.even_steps) if in_lobby else None,
        "caller": _caller_json(view),
        "ended": room.last_game and room.stage == "results",
        "trouble": shown(gathering.trouble or (tr("Not saved!") if gathering.unsaved else "")),
        "tally": [
            {"name": shown(each.name), "picture": each.picture, "wins": each.wins, "points": each.points}
            for each in standings(room)
            if name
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
            "reaction": bool(words.reaction_in(post)),
            "quiet": post.topic in _OWN_DOING and person is not None and person.device == member,
        }
        for post in room.posts
        for person in [room.person(post.person)]
    ]


def _door(room: Room, member: str) -> str:
    return "knocking" if room.knock_of(member) else "keptOut" if member in room.removed else ""


def _caller_json(view: Viewpoint) -> object:
    if (caller := at_the_door(view)) is None:
        return None
    offers = _offers_json(view, caller.offers)
    return {"picture": caller.picture, "title": shown(caller.title), "text": shown(caller.text), "offers": offers}


def _lobby_json(view: Viewpoint, level: str, even_steps: tuple[int, ...] | None) -> object:
    lobby, plays = lobby_of(view, level), view.room.is_player(view.device)
    usual = tr("Is everybody here? Then press Start.") if plays else tr("Waiting for the game to start…")
    return {
        "title": shown(lobby.title),
        "status": shown(lobby.note.text if lobby.note else usual),
        "games": _offers_json(view, lobby.games),
        "options": [
            {"caption": shown(each.caption), "things": _offers_json(view, each.things)} for each in lobby.options
        ],
        "switches": [_switch_json(view, each) for each in lobby.switches],
        "headStarts": _balancing_json(view, offers) if (offers := balancing(view, even_steps)) else None,
        "first": _offers_json(view, lobby.first),
        "aids": _offers_json(view, settings.aid_switches(view)),
        "times": _offers_json(view, settings.times(view)),
        "plays": _offers_json(view, [settings.timer_switch(view)])[0],
        "additions": _offers_json(view, lobby.additions),
        "starts": _offers_json(view, lobby.starts if plays else []),
    }


def _switch_json(view: Viewpoint, switch: Switching) -> object:
    offers = zip(_offers_json(view, switch.offers), switch.times, strict=True)
    return {
        "choices": [offer | {"detail": shown(time)} for offer, time in offers],
        "note": shown(switch.about) if switch.on else "",
    }


def _balancing_json(view: Viewpoint, offers: Balancing) -> object:
    even, none = _offers_json(view, [offers.even, offers.none])
    steps = [_offers_json(view, each) for each in offers.steps]
    return {"about": shown(ABOUT_HEAD_STARTS), "even": even, "none": none, "steps": steps}


def _head_start_json(head_start: HeadStart) -> object:
    gifts = [{"picture": gift.picture, "amount": gift.amount} for gift in head_start.gifts]
    return {"words": shown(head_start.words), "gifts": gifts}


def _seat_json(view: Viewpoint, number: int, row: Row) -> object:
    room, colour = view.room, view.room.seats[number].colour
    return _row_json(view, row) | {
        "colour": colour,
        "emblem": palette.emblem(colour),
        "paint": palette.PLAYERS[colour],
        "dark": palette.darker(palette.PLAYERS[colour], 0.5),
        "bot": room.is_bot(number),
        "lent": bool(room.seats[number].stand_in),
        "free": room.is_open(number),
        "away": room.is_away(number) and not row.mine,
        "headStart": row.head_start and _head_start_json(row.head_start),
    }


def _row_json(view: Viewpoint, row: Row) -> dict[str, object]:
    return {
        "name": shown(row.name),
        "picture": row.picture,
        "status": shown(row.status.text),
        "mine": row.mine,
        "offers": _offers_json(view, [offer for offer in row.offers if _suits_a_phone(view, offer)]),
    }


def _suits_a_phone(view: Viewpoint, offer: Offer) -> bool:
    """A row has space for few buttons. Bots keep their names, and "Two on this phone?" brings a second person."""
    seated_already = view.room.stage == "lobby" and offer.asks == "person" and view.room.seats_of(view.device)
    return not (seated_already or (isinstance(offer.command, SetBot) and offer.asks == "name"))


def _offers_json(view: Viewpoint, offers: Iterable[Offer]) -> list[dict[str, object]]:
    return [
        {
            "id": "-".join(map(str, offer.key)) if isinstance(offer.key, tuple) else offer.key,
            "label": shown(offer.label),
            "icon": offer.icon,
            "command": to_builtins(offer.command),
            "asks": offer.asks,
            "weight": offer.weight,
            "chosen": offer.chosen,
            "whyNot": shown(offer.why_not or ""),
            "warning": shown(words.of_removal(view.room, command.device)[1]) if isinstance(command, Remove) else "",
        }
        for offer in offers
        for command in [offer.command]
    ]
