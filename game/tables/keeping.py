"""A room and the home: the room that a new evening starts as, and what the home keeps of one."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from game.core.errors import InputError
from game.core.header import COLOURS, HUMAN, Aids, Seat, is_unnamed
from game.core.options import HEAD_START, with_steps
from game.core.people import Person
from game.core.rules import AnyRules
from game.core.value import Value
from game.room import opening, seating
from game.room.commands import Rename
from game.room.room import OPEN, PHONE, Room
from game.storage.home import Home
from game.storage.record import RulesFinder
from game.tables.table import RoomTable

_KEY = "room"
_PARTY_KEY = "party"
_FIRST_BOT = "2"


class LastRoom(Value, frozen=True):
    room: Room
    file: bytes = b""  # A file's name need not be valid text.
    left: bool = False  # Somebody went back to the menu, so the evening is over.

    @property
    def record(self) -> str:
        """Of its game, or in the lobby of the game before."""
        return os.fsdecode(self.file)

    def room_of(self, record: Path) -> Room | None:
        """The room, if it was at this computer and that game is still its own."""
        moved_on = self.left and self.room.stage == "lobby"
        ours = self.record == str(record.resolve()) and self.room.host == opening.HERE
        return self.room if ours and not moved_on else None


def last_room(home: Home, key: str = _KEY) -> LastRoom | None:
    with suppress(ValueError):
        last = home.kept(key, LastRoom)
        return last and last.but(room=last.room.checked())
    return None


def leave_last_room(home: Home) -> None:
    if last := last_room(home):
        home.keep(_KEY, last.but(left=True))


def new_evening(home: Home, game: str, rules_for: RulesFinder, aids: Aids) -> Room:
    """With the last set-up, ready to start. `game` is for a home that has none."""
    room = opening.new_room(uuid4().hex, game, [home.owner(), Seat("", _FIRST_BOT)]).but(first="")
    if last := last_room(home):
        with suppress(InputError):  # The last game may be one that this copy does not have.
            game = rules_for(last.room.game).id
        room = opening.next_evening(last.room, room.id, home.person).but(game=game)
        room = seating.fitted(room, rules_for(game).player_counts)
    for seat in reversed(list(filter(room.is_open, range(len(room.seats))))):
        spare = len(room.seats) > rules_for(room.game).player_counts[0]
        room = seating.without_seat(room, seat) if spare else seating.with_bot(room, seat, _FIRST_BOT)
    return room.but(aids=aids)


def empty_room(rules: AnyRules, aids: Aids) -> Room:
    """With nobody at the computer, for those who come to fill."""
    seats = [Seat("", OPEN)] * rules.player_counts[0]
    return opening.new_room(uuid4().hex, rules.id, seats).but(first="", aids=aids)


def party_room(home: Home, game: str, rules_for: RulesFinder) -> Room:
    """The room of this home's `party`, as it last stood. `game` is for the first time."""
    if last := last_room(home, _PARTY_KEY):
        with suppress(InputError):  # The last game may be one that this copy does not have.
            rules_for(last.room.game)
            return last.room
    return empty_room(rules_for(game), Aids())


def person_from_flags(flags: Namespace, home: Home) -> Person:
    return home.named(flags.name or "Player 1") if flags.name or flags.headless else home.owner()


def room_from_flags(flags: Namespace, home: Home, aids: Aids) -> Room:
    """For `--seats`. It starts as soon as they are all taken, unless a host at a screen is there to start it."""
    seats: list[Person | Seat] = []
    for number, kind in enumerate(flags.seats):
        usual = f"Player {number + 1}"
        if kind != HUMAN:  # Scripts know a headless host's bots by their numbers.
            seats.append(Seat(usual * (flags.headless and kind not in (OPEN, PHONE)), kind, COLOURS[number]))
        elif number == flags.seats.index(HUMAN) and not is_unnamed((own := person_from_flags(flags, home)).name):
            seats.append(own)
        else:
            seats.append(home.named(usual))
    room = opening.new_room(uuid4().hex, flags.game, seats)
    room = room.with_head_starts(flags.options.get(HEAD_START, [0] * len(seats)))
    options = {flags.game: with_steps(flags.options, ())}
    return room.but(options=options, aids=aids, starts_itself=flags.command == "play")


class Keeper:
    """Keeps a home level with a room: who has been seen, what they are called, and the room itself."""

    def __init__(self, home: Home, keeps_room: bool = True) -> None:
        self._home, self._keeps_room = home, keeps_room
        self.party = ""  # the id of a room that is also kept for the next `party`
        self._last: LastRoom | None = None
        self._people: dict[str, Person] = {}

    def follow(self, table: RoomTable | None) -> None:
        """With None, the room has been left."""
        if table is None or not table.room.seats:
            if self._last:
                self._keep(self._last.but(left=True))
            self._last, self._people = None, {}
            return
        last = LastRoom(table.room, os.fsencode(table.record or ""))
        if not table.record and table.room.host != table.device:  # A guest has no way back to it.
            last = last.but(left=True)
        if last != self._last:
            self._last = last
            self._keep(last)
            if table.room.id == self.party:  # This computer will host it then, whoever does now.
                self._home.keep(_PARTY_KEY, last.but(room=table.room.but(host=table.device)))
            self._follow_people(table)

    def _keep(self, last: LastRoom) -> None:
        if self._keeps_room:
            self._home.keep(_KEY, last)

    def _follow_people(self, table: RoomTable) -> None:
        room, home = table.room, self._home
        newcomers = any(each.id not in self._people for each in room.people)
        for each in room.people:
            person, before, device = each.person, self._people.get(each.id), room.device(each.device)
            self._people[each.id] = person
            if person == before:
                continue
            if device and device.computer != table.device:
                if room.seat_of(each.id) is not None and not is_unnamed(each.name):
                    home.remember(person, visitor=True)
            elif before:
                home.remember(person)
            elif known := home.person(each.id):
                home.remember(known)
        if newcomers:  # They may have been renamed since this game was saved.
            bring_names(home, table)


def bring_names(home: Home, table: RoomTable) -> None:
    """For those at this computer who have been renamed in the home."""
    for each in table.room.people:
        device, known = table.room.device(each.device), home.person(each.id)
        if known and device and device.computer == table.device and (now := known.but(id=each.id)) != each.person:
            with suppress(InputError):
                table.ask(Rename(now))
