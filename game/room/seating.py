"""How people and seats change. Whether the asker may is for `decide` to say."""

import hashlib
from collections.abc import Iterable

from game.core.cleaning import clean
from game.core.errors import InputError
from game.core.header import COLOURS, HUMAN, Seat, name_in_words, stored_name
from game.core.people import FACES, Person, free_name, identity
from game.core.strategy import LEVELS_AND_RUNGS
from game.core.text import tr
from game.room.room import MOST_PEOPLE, MOST_REMOVED, OPEN, PHONE, Attendee, Device, Room, without


def with_device(room: Room, device: Device) -> Room:
    """It is here, whether it is new or back. Bots that stood in for its people stop."""
    if room.device(device.id) is None:
        room = _with_space(room)
        room = room.but(devices=(*room.devices, device))
    room = room.but(devices=tuple(device if each.id == device.id else each for each in room.devices))
    return _stand_ins_relieved(room)


def without_device(room: Room, device: str) -> Room:
    """Its phones and all their people go with it, and their seats are open."""
    gone = {each.id for each in room.devices if device in (each.id, each.computer)}
    for person in room.people:
        if person.device in gone:
            room = without_person(room, person.id)
    former = (*without(room.former, gone), *sorted(gone))[-MOST_REMOVED:]
    return room.but(devices=tuple(each for each in room.devices if each.id not in gone), former=former)


def with_person(room: Room, device: Device, person: Person) -> tuple[Room, str]:
    """Somebody is at this device. Also gives the id under which the room knows them.

    People move freely among the screens of one computer. Ids are no secret, so to claim one that is at another computer
    is to be somebody else, unless they are stranded there and come by one of the host's phones.
    """
    known = room.person(person.id)
    if known is None:
        room = _with_space(room)
        room = room.but(people=(*room.people, Attendee(person.id, "", device=device.id)))
        return renamed(room, person), person.id
    at, by_hosts_phone = room.device(known.device), device.is_phone and device.computer == room.host
    if at and at.computer != device.computer and not (by_hosts_phone and room.is_stranded(at.id)):
        return with_person(room, device, person.but(id=another_id(person.id, device.computer)))
    if known.device != device.id:
        room = _stand_ins_relieved(room.with_person(known.id, device=device.id))
        room = room.with_post("moved", known) if at and at.is_phone else room
    return room, known.id


def another_id(person: str, place: str) -> str:
    return hashlib.sha256(f"{person} {place}".encode()).hexdigest()[:32]


def without_person(room: Room, person: str) -> Room:
    room = unseated(room, person)
    return room.but(people=tuple(each for each in room.people if each.id != person))


def renamed(room: Room, person: Person) -> Room:
    """A name that somebody else has gets a number, in this room only."""
    others = _names(room, person.id)
    name = stored_name(clean(person.name), is_bot=False) or free_name("", others)
    alias = free_name(name, others)
    return room.with_person(
        person.id, name=name, face=person.face * (person.face in FACES), alias=alias * (alias != name)
    )


def called_as_before(room: Room, person: str, name: str) -> Room:
    """For somebody who comes with no name to a game that has begun, so that it keeps its players' names."""
    return room.with_person(person, alias=name) if name and free_name(name, _names(room, person)) == name else room


def seated(room: Room, person: str, seat: int) -> Room:
    return _changed_hands(unseated(room, person), seat, Seat("", HUMAN, room.seats[seat].colour, person))


def unseated(room: Room, person: str) -> Room:
    """They neither have a seat nor wait for one."""
    if (seat := room.seat_of(person)) is not None:
        room = opened(room, seat)
    return room.but(waiting=without(room.waiting, [person]), agreed=without(room.agreed, [person]))


def opened(room: Room, seat: int) -> Room:
    """In a game that has begun, the seat goes by its last player's name."""
    last = room.players()[seat]
    return _changed_hands(
        room, seat, Seat("", OPEN, last.colour) if room.stage == "lobby" else last._replace(kind=OPEN, stand_in="")
    )


def with_bot(room: Room, seat: int, level: str) -> Room:
    """In the lobby, a bot that was given a name keeps it at another level."""
    old = room.seats[seat]
    given = room.stage == "lobby" and room.bot_in(seat) and name_in_words(old.name, is_bot=True) == old.name
    room = _changed_hands(room, seat, Seat(old.name if given else "", level, old.colour))
    return room if room.stage == "lobby" else with_bots_named(room)


def with_bot_called(room: Room, seat: int, name: str) -> Room:
    room, name = room.with_seat(seat, room.seats[seat]._replace(name="")), stored_name(clean(name), is_bot=True)
    return room.with_seat(seat, room.seats[seat]._replace(name=name and free_name(name, _names(room, ""))))


def with_bots_named(room: Room) -> Room:
    """Once they play, "Pip 2" stays "Pip 2" whatever becomes of Pip."""
    seats = zip(room.seats, room.players(), strict=True)
    return room.but(seats=tuple(named if seat.kind in LEVELS_AND_RUNGS else seat for seat, named in seats))


def lent(room: Room, seat: int, level: str, until_back: bool) -> Room:
    room = room.with_seat(seat, room.seats[seat]._replace(stand_in=level))
    return room.but(until_back=(*room.until_back, room.seats[seat].colour)) if level and until_back else room


def with_another_seat(room: Room, seat: Seat) -> Room:
    """In its own colour, if that is free."""
    free = [colour for colour in (seat.colour, *COLOURS) if all(each.colour != colour for each in room.seats)]
    return room.but(seats=(*room.seats, seat._replace(colour=free[0])))


def without_seat(room: Room, seat: int) -> Room:
    first = "" if room.first == room.seats[seat].colour else room.first
    return room.but(seats=room.seats[:seat] + room.seats[seat + 1 :], first=first)


def recoloured(room: Room, seat: int, may_swap: Iterable[int]) -> Room:
    """The next free colour. At a full table, it swaps with the next of the seats `may_swap`."""
    own, holders = room.seats[seat].colour, {each.colour: number for number, each in enumerate(room.seats)}
    after = COLOURS[COLOURS.index(own) + 1 :] + COLOURS[: COLOURS.index(own)]
    swappable = {room.seats[number].colour for number in may_swap}
    colour = [*(each for each in after if each not in holders), *(each for each in after if each in swappable), own][0]
    swap = {own: colour, colour: own}
    seats = tuple(each._replace(colour=swap.get(each.colour, each.colour)) for each in room.seats)
    return room.but(seats=seats, first=swap.get(room.first, room.first))


def free_seat(room: Room, person: str) -> int | None:
    """The open seat that suits them best: one that was theirs, or else one that is kept for a phone like theirs."""
    who = room.person(person)
    device = who and room.device(who.device)
    assert who and device
    kinds = (PHONE, OPEN) if device.is_phone else (OPEN,)
    free = [number for kind in kinds for number, seat in enumerate(room.seats) if seat.kind == kind]
    theirs = (n for n in free if room.seats[n].person == person or identity(room.seats[n].name) == identity(who.name))
    return next(theirs, next(iter(free), None))


def queue_seated(room: Room, most: int) -> Room:
    """In the lobby, those who wait take open seats, then new ones, and then the bots'."""
    for person in room.waiting:
        seat = free_seat(room, person)
        if seat is None and not room.starts_itself:  # Such a room has the seats that its command line gave it.
            bots = [number for number, each in enumerate(room.seats) if each.kind in LEVELS_AND_RUNGS]
            if len(room.seats) < most:
                room, seat = with_another_seat(room, Seat("", OPEN)), len(room.seats)
            elif bots:
                seat = bots[-1]
        room = room if seat is None else seated(room, person, seat)
    return room


def fitted(room: Room, counts: range) -> Room:
    """For a game with that many players. Open seats make room first, then bots, and only then people."""
    while len(room.seats) > counts[-1]:
        seat = max(range(len(room.seats)), key=lambda seat: _dispensability(room, seat))
        if sitter := room.sitter(seat):
            room = unseated(room, sitter.id).with_post("sits out", sitter)
            room = room.but(waiting=(sitter.id, *room.waiting))
        elif not room.is_open(seat):
            room = room.but(bench=(room.seats[seat], *room.bench)[: len(COLOURS)])
        room = without_seat(room, seat)
    room = queue_seated(room, counts[-1])
    while len(room.seats) < (counts[-1] if room.bench else counts[0]):
        room = with_another_seat(room, (*room.bench, Seat("", OPEN))[0]).but(bench=room.bench[1:])
    return room


def _names(room: Room, besides: str) -> list[str]:
    bots = [seat.name for seat in room.seats if seat.kind in LEVELS_AND_RUNGS]
    return [each.called for each in room.people if each.id != besides] + bots


def _dispensability(room: Room, seat: int) -> tuple[int, ...]:
    """Among people, whoever has played the most this evening sits out, and of those the last to have come."""
    sitter = room.sitter(seat)
    if sitter is None:
        return 2 if room.is_open(seat) else 1, seat
    total = room.tally.of(room.seats[seat])
    return 0, total.games if total else 0, room.people.index(sitter)


def _changed_hands(room: Room, number: int, seat: Seat) -> Room:
    """An undo that the last player asked for, or had to agree to, cannot be granted by the next."""
    if room.undo and number in (room.undo.seat, *room.undo.waiting):
        room = room.with_undo_dropped()
    room = room.but(late=None, bot_moves=False) if room.late == number else room
    return room.with_seat(number, seat._replace(head_start=room.seats[number].head_start))


def _stand_ins_relieved(room: Room) -> Room:
    for number, seat in enumerate(room.seats):
        if seat.colour in room.until_back and room.sitter(number) and not room.is_away(number):
            room = room.with_seat(number, seat._replace(stand_in=""))
    return room


def _with_space(room: Room) -> Room:
    """For one more device and person. Devices that have gone, and had no seat, make room."""
    for device in room.devices:
        idle = not (room.is_present(device.id) or room.seats_of(device.id) or room.seats_served_by(device.id))
        if idle and max(len(room.devices), len(room.people)) >= MOST_PEOPLE:
            room = without_device(room, device.id)
    if max(len(room.devices), len(room.people)) >= MOST_PEOPLE:
        raise InputError(tr("the room is full"))
    return room
