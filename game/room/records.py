"""A room and a record: the header that a room gives a game, and the room that a saved game gives back."""

from collections.abc import Sequence
from random import Random

import msgspec

from game.core.errors import InputError
from game.core.header import HUMAN, Header, Seat, stored_name
from game.core.log import Line, Log
from game.core.people import Person, person_in
from game.core.players import handovers, note_players, players_at
from game.core.rules import AnyRules
from game.room import seating
from game.room.room import OPEN, Device, Room, Timer
from game.room.tally import tally_of


def match_of(header: Header) -> str:
    return ascii(header.fields.get("id") or header.game).strip("'")[:64]


def room_id_of(header: Header) -> str:
    """A record that names no room was an evening of its own."""
    return header.read("room", str) or match_of(header)


def dealt(room: Room, rules: AnyRules, match: str, options_seed: int, first_seed: int) -> tuple[Room, Log]:
    """The room at the start of its next game, and that game."""
    colours, chosen = [seat.colour for seat in room.seats], dict(room.options.get(room.game, {}))
    first = colours.index(room.first) if room.first in colours else first_seed % len(colours)
    room = room.but(seats=room.seats[first:] + room.seats[:first], stage="playing", match=match)
    room = room.but(agreed=(), bench=(), starts_itself=False)
    chosen |= {pick.key: list(pick.picked(chosen, len(colours))) for pick in rules.options if pick.key in chosen}
    try:
        options = rules.complete_options(len(colours), chosen, Random(options_seed))
    except InputError:  # They came from a record that somebody has edited.
        options = rules.complete_options(len(colours), chosen := {}, Random(options_seed))
    header = Header.new(rules.id, room.players(), options, room.aids).changed(id=match, chosen=chosen)
    return room, Log(rules, header.changed(tally=msgspec.to_builtins(room.tally)) if room.tally.games else header)


def describe(log: Log, room: Room, keys: Line | None = None, notes: bool = True) -> None:
    """Writes the room's seats and timer into the log. `keys` go on each line that marks a change of hands."""
    header = log.header
    if notes and [seat.colour for seat in header.seats] == [seat.colour for seat in room.seats]:
        movers = [seat._replace(kind=room.mover_in(number) or HUMAN) for number, seat in enumerate(room.players())]
        note_players(log, movers, keys)
    seats = [
        seat._replace(kind=HUMAN if room.is_open(number) else seat.kind, stand_in=seat.stand_in * by_choice)
        for number, seat in enumerate(room.players())
        for by_choice in [seat.colour not in room.until_back]
    ]
    header = header.seating(seats).changed(room=room.id)
    if room.timer != (header.read("timer", Timer) or Timer()):
        header = header.changed(timer=msgspec.to_builtins(room.timer))
    if header.fields != log.header.fields:
        log.header = header


def seated_as(room: Room, log: Log, computers: Sequence[str | None]) -> Room:
    """The room in the middle of that game, or at its results. Each person is at one of `computers`, by seat.

    A seat with no computer is open. Whoever the room knows already stays at their own phone, and keeps a stand-in.
    """
    header, before, same_game = log.header, room, room.match == match_of(log.header)
    chosen = header.fields.get("chosen")  # A record that does not say keeps all its options.
    room = room.but(
        game=header.game, match=match_of(header), aids=header.aids, tally=tally_of(log), bench=(), undo=None
    )
    room = room.but(stage="results" if log.finished else "playing", timer=header.read("timer", Timer) or Timer())
    room = room.but(options=room.options | {header.game: dict(chosen if isinstance(chosen, dict) else header.options)})
    room = room.but(seats=(), until_back=(), late=None, bot_moves=False)
    if not same_game or room.stage != before.stage:
        room = room.but(agreed=(), paused_by=None)
    players = players_at(header.seats, handovers(log), len(log.moves))
    for seat, player, computer in zip(header.seats, players, computers, strict=True):
        if seat.is_bot and player.person:  # As 2.0.0 wrote a seat that was lent to a bot.
            seat = Seat(player.name, HUMAN, seat.colour, player.person, seat.kind)
        seat = seat._replace(name=stored_name(seat.name, seat.is_bot), person=person_in(seat))
        if not seat.is_bot:
            open_ = computer is None or computer in room.removed
            room, seat = (
                (room, seat._replace(kind=OPEN, stand_in="")) if open_ else _with_sitter(room, seat, computer or "")
            )
        for old in before.seats if same_game else ():
            if (old.colour, old.person) == (seat.colour, seat.person) and old.colour in before.until_back:
                room, seat = room.but(until_back=(*room.until_back, seat.colour)), seat._replace(stand_in=old.stand_in)
        room = room.but(seats=(*room.seats, seat))
    return room.but(waiting=tuple(person for person in room.waiting if room.seat_of(person) is None))


def _with_sitter(room: Room, seat: Seat, computer: str) -> tuple[Room, Seat]:
    device = room.device(computer) or Device(computer, computer, present=False)
    room, person = seating.with_device(room, device), seat.person
    while room.seat_of(person) is not None:  # A record without ids may have two players of one name.
        person = seating.another_id(person, seat.colour)
    known = room.person(person)
    if not (known and (at := room.device(known.device)) and at.computer == computer):
        room, person = seating.with_person(room, device, Person(person, seat.name))
    return room, seat._replace(name="", person=person)
