"""The ways in which a room comes to be, and comes to another host."""

from collections.abc import Callable, Sequence

from game.core.header import COLOURS, HUMAN, Seat, name_in_words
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
    if known is None or any(each.computer != known.host for each in known.devices):  # Other computers cannot come.
        room = Room(records.room_id_of(log.header), HERE, devices=(Device(HERE, HERE),))
        return records.seated_as(room, log, [HERE] * len(log.header.seats))
    if known.stage == "lobby":
        return restarted(known)
    given_up = {seat.colour for seat in known.seats if seat.kind == OPEN}
    computers = [None if seat.colour in given_up else known.host for seat in log.header.seats]
    return records.seated_as(restarted(known), log, computers)


def restarted(room: Room) -> Room:
    """Every device but the host has yet to come back."""
    return room.but(devices=tuple(each.but(present=each.id == room.host) for each in room.devices), knocks=())


def without_other_computers(room: Room) -> Room:
    """A lobby that this computer was hosting, to go on with at this computer."""
    room = with_host_known_as(room, HERE)
    for computer in {each.computer for each in room.devices} - {HERE}:
        room = seating.without_device(room, computer)
    return restarted(room)


def next_evening(last: Room, id: str, find: Callable[[str], Person | None]) -> Room:
    """A new room with the last one's set-up. Its people are at this computer until their phones are back.

    `find` gives a person as the home knows them now. Those from other computers leave their seats open.
    """
    here = Device(HERE, HERE)
    room = Room(id, HERE, last.game, devices=(here,), options=last.options, first=last.first * (not last.tally.games))
    seats = list(enumerate(last.seats))
    for number, seat in sorted(seats, key=lambda entry: COLOURS.index(entry[1].colour)) if last.match else seats:
        device = last.device_at(number)
        person = find(seat.person) if device and device.computer == last.host else None
        if person and not room.person(person.id):
            room = seating.with_person(room, here, person)[0]
            seat = Seat("", HUMAN, seat.colour, person.id, head_start=seat.head_start)
        elif device or last.is_open(number):
            seat = Seat("", OPEN, seat.colour)
        elif name_in_words(seat.name, is_bot=True) != seat.name:  # Usual names are given afresh.
            seat = seat._replace(name="")
        room = room.but(seats=(*room.seats, seat))
    return room


def hosted_by(room: Room, computer: Device, one_game: bool) -> Room:
    """With that computer as its host, and every other still to come. It may be there to play `one_game`, unasked."""
    devices = [each if each.is_phone else each.but(present=False) for each in room.devices if each.id != computer.id]
    room = room.with_undo_dropped().but(host=computer.id, devices=(computer, *devices), revision=room.revision + 1)
    by_choice = room.starts_itself and not room.last_game  # and not only because of the last host
    return room.but(last_game=one_game, starts_itself=by_choice or one_game, knocks=())


def with_host_known_as(room: Room, id: str) -> Room:
    """The same room, once its host has another id."""

    def new(old: str) -> str:
        return id if old == room.host else old

    return room.but(
        host=id,
        knocks=(),
        devices=tuple(each.but(id=new(each.id), computer=new(each.computer)) for each in room.devices),
        people=tuple(each.but(device=new(each.device)) for each in room.people),
    )
