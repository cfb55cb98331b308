"""The ways in which a room comes to be, and comes to another host."""

from collections.abc import Callable, Sequence

from game.core.header import COLOURS, HUMAN, Seat
from game.core.log import Log
from game.core.people import Person
from game.room import records, seating
from game.room.room import OPEN, Device, Room

HERE = "0" * 32  # the computer, until it has an id at a LAN table


def new_room(id: str, game: str, seats: Sequence[Person | Seat]) -> Room:
    """A lobby with those people at this computer, among bots and open seats. The first seat starts."""
    here = Device(HERE, HERE)
    room = Room(id, HERE, game, devices=(here,))
    for entry in seats:
        if isinstance(entry, Person):
            room, person = seating.with_person(room, here, entry)
            entry = Seat("", HUMAN, COLOURS[0], person)
        room = seating.with_another_seat(room, entry)
    return room.but(first=room.seats[0].colour)


def room_of(log: Log, known: Room | None = None) -> Room:
    """For playing a record on at this computer. `known` is the room as it was last kept, if it was at this game."""
    room = known or Room(records.room_id_of(log.header), HERE, devices=(Device(HERE, HERE),))
    room = restarted(room)
    if known and known.stage == "lobby":
        return room
    return records.seated_as(room, log, [room.host] * len(log.header.seats))


def restarted(room: Room) -> Room:
    """Every device but the host has yet to come back."""
    return room.but(devices=tuple(each.but(present=each.id == room.host) for each in room.devices))


def next_evening(last: Room, id: str, find: Callable[[str], Person | None]) -> Room:
    """A new room with the last one's set-up. Its people are at this computer until their phones are back.

    `find` gives a person as the home knows them now. Those from other computers leave their seats open.
    """
    here = Device(HERE, HERE)
    room = Room(id, HERE, last.game, devices=(here,), options=last.options, first=last.first * (not last.tally.games))
    for number, seat in sorted(
        enumerate(last.seats), key=lambda entry: COLOURS.index(entry[1].colour) * bool(last.match)
    ):
        device = last.device_at(number)
        person = find(seat.person) if device and device.computer == last.host else None
        if person and not room.person(person.id):
            room = seating.with_person(room, here, person)[0]
            seat = Seat("", HUMAN, seat.colour, person.id)
        elif device or last.is_open(number):
            seat = Seat("", OPEN, seat.colour)
        room = room.but(seats=(*room.seats, seat))
    return room


def hosted_by(room: Room, computer: Device) -> Room:
    """With that computer as its host, and every other still to come. One without a screen plays one game unasked."""
    devices = [each if each.is_phone else each.but(present=False) for each in room.devices if each.id != computer.id]
    room = room.but(host=computer.id, devices=(computer, *devices), revision=room.revision + 1)
    if room.undo:
        room = room.with_post("undo dropped", room.sitter(room.undo.seat)).but(undo=None)
    by_choice = room.starts_itself and not room.last_game  # and not only because the last host had no screen
    return room.but(last_game=not computer.screen, starts_itself=by_choice or not computer.screen)


def with_host_known_as(room: Room, id: str) -> Room:
    """The same room, once its host has another id."""

    def new(old: str) -> str:
        return id if old == room.host else old

    return room.but(
        host=id,
        devices=tuple(each.but(id=new(each.id), computer=new(each.computer)) for each in room.devices),
        people=tuple(each.but(device=new(each.device)) for each in room.people),
    )
