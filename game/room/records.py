"""A room and a record: the header that a room gives a game, and the room that a saved game gives back."""

from collections.abc import Iterator, Sequence
from random import Random

import msgspec

from game.core.errors import InputError
from game.core.header import HUMAN, Header, Seat, stored_name
from game.core.log import Line, Log
from game.core.options import Pick, with_steps
from game.core.people import Person, person_in
from game.core.players import handovers, note_players, players_at
from game.core.rules import AnyRules
from game.room import seating
from game.room.room import OPEN, Device, Room, Timer, without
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
    room = seating.with_bots_named(room).but(agreed=(), bench=(), starts_itself=False)
    picks = [each for each in rules.options if isinstance(each, Pick) and each.key in chosen]
    chosen |= {pick.key: list(pick.picked(chosen, len(colours))) for pick in picks}
    steps = [seat.head_start for seat in room.seats if rules.head_starts]
    try:
        options = rules.complete_options(len(colours), with_steps(chosen, steps), Random(options_seed))
    except InputError:  # They came from a record that somebody has edited.
        options = rules.complete_options(len(colours), with_steps(chosen := {}, steps), Random(options_seed))
    header = Header.new(rules.id, room.players(), options, room.aids).changed(id=match, chosen=chosen)
    return room, Log(rules, header.changed(tally=msgspec.to_builtins(room.tally)) if room.tally.games else header)


def describe(log: Log, room: Room, keys: Line | None = None, notes: bool = True) -> None:
    """Writes the room's seats and timer into the log. `keys` go on each line that marks a change of hands."""
    header = log.header
    if notes and [seat.colour for seat in header.seats] == [seat.colour for seat in room.seats]:
        movers = [seat._replace(kind=room.mover_in(number) or HUMAN) for number, seat in enumerate(room.players())]
        unplayed = [number for number in range(len(movers)) if room.is_open(number) and not room.mover_in(number)]
        for number in unplayed:  # A seat changes hands when somebody takes it, not when it is given up.
            movers[number] = players_at(header.seats, handovers(log), len(log.moves))[number]
        note_players(log, movers, keys)
    seats = [
        seat._replace(kind=HUMAN if room.is_open(number) else seat.kind, stand_in=room.chosen_stand_in(number))
        for number, seat in enumerate(room.players())
    ]
    header = header.seating(seats).changed(room=room.id)
    if room.timer != (header.read("timer", Timer) or Timer()):
        header = header.changed(timer=msgspec.to_builtins(room.timer))
    if header.options != log.header.options:  # The seats have a new order, which they can get only before any move.
        log.states = [log.rules.start(len(seats), header.options)]
    if header.fields != log.header.fields:
        log.header = header


def seated_as(room: Room, log: Log, computers: Sequence[str | None]) -> Room:
    """The room in the middle of that game, or at its results. Each person is at one of `computers`, by seat.

    A seat with no computer is open. Whoever the room knows already stays at their own phone, and keeps a stand-in.
    """
    before, room = room, _at_the_game(room.with_undo_dropped(), log)
    same_game = room.match == before.match
    if not same_game or room.stage != before.stage:
        room = room.but(agreed=(), paused_by=None)
    # A record does not hold the stand-ins that play only until somebody is back.
    stand_ins = {(old.colour, old.person): old.stand_in for old in before.seats if old.colour in before.until_back}
    for number, (seat, computer) in enumerate(zip(_owners(log), computers, strict=True)):
        if not seat.is_bot and computer and computer not in room.removed:
            room, seat = _with_sitter(room, seat, computer)
        elif not seat.is_bot:
            seat = seat._replace(kind=OPEN, stand_in="")
        room = room.but(seats=(*room.seats, seat), waiting=without(room.waiting, [seat.person] * (seat.kind == HUMAN)))
        if same_game and (level := stand_ins.get((seat.colour, seat.person))):
            room = seating.lent(room, number, level, until_back=True)
    return room


def _at_the_game(room: Room, log: Log) -> Room:
    """With all that the record says but its seats."""
    header, stage = log.header, "results" if log.finished else "playing"
    chosen = header.fields.get("chosen")  # A record that does not say keeps all its options.
    options = {header.game: with_steps(chosen if isinstance(chosen, dict) else header.options, ())}
    room = room if room.match == match_of(header) else room.but(options=room.options | options)
    room = room.but(game=header.game, match=match_of(header), stage=stage, aids=header.aids, tally=tally_of(log))
    room = room.but(timer=header.read("timer", Timer) or Timer(), late=None, bot_moves=False)
    return room.but(seats=(), bench=(), until_back=())


def _owners(log: Log) -> Iterator[Seat]:
    players = players_at(log.header.seats, handovers(log), len(log.moves))
    for seat, player in zip(log.header.seats, players, strict=True):
        if seat.is_bot and player.person:  # As 2.0.0 wrote a seat that was lent to a bot.
            seat = Seat(player.name, HUMAN, seat.colour, player.person, seat.kind)
        yield seat._replace(name=stored_name(seat.name, seat.is_bot), person=person_in(seat))


def _with_sitter(room: Room, seat: Seat, computer: str) -> tuple[Room, Seat]:
    device = room.device(computer) or Device(computer, computer, present=False)
    room, person = seating.with_device(room, device), seat.person
    while room.seat_of(person) is not None:  # A record without ids may have two players of one name.
        person = seating.another_id(person, seat.colour)
    known = room.person(person)
    if not (known and (at := room.device(known.device)) and at.computer == computer):
        room, person = seating.with_person(room, device, Person(person, seat.name))
    return room, seat._replace(name="", person=person)
