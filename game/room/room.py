"""The Room: all that is true of an evening, as one immutable value. `decide` makes each from the one before."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from msgspec import Meta

from game.core.catalogue import speaking
from game.core.cleaning import clean
from game.core.header import COLOURS, HUMAN, Aids, Seat, with_usual_names
from game.core.options import MOST_STEPS
from game.core.people import Person
from game.core.strategy import LEVELS_AND_RUNGS
from game.core.value import Value, Words
from game.room.tally import Tally

# The kinds of a seat that waits for somebody, beside HUMAN and the bots' levels.
OPEN = "open"
PHONE = "phone"
STAND_IN = "medium"
MOST_PEOPLE = 120  # and devices
MOST_REMOVED = 200
MOST_POSTS = 60
MOST_KNOCKS = 8
MAX_CHAT = 200

SeatNumber = Annotated[int, Meta(ge=0, lt=len(COLOURS))]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Ids = Annotated[tuple[Words, ...], Meta(max_length=MOST_REMOVED)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=len(COLOURS))]
# "saved" is the lobby of a saved game. A room is "starting" only until its host has dealt.
Stage = Literal["lobby", "saved", "starting", "playing", "results"]
Deed = Literal[
    "chose game",
    "chose options",
    "set head starts",
    "chose first",
    "set aids",
    "set timer",
    "added bot",
    "set level",
    "dropped seat",
    "started",
    "rematch",
    "next game",
]
Chat = Literal["text", "phrase"]
News = Literal["came", "left", "removed", "moved", "renamed", "sits out", "no seat", "no undo", "undo dropped"]
Topic = Chat | Deed | News


class Device(Value, frozen=True):
    """A computer, or a phone that one serves."""

    id: Words
    computer: Words  # its own id, or that of the phone's computer
    present: bool = True
    name: Words = ""  # for a computer at which there is nobody
    screen: bool = True  # Without one, nobody at it can be asked anything.
    bot: bool = False  # A program chooses its people's moves.

    @property
    def is_phone(self) -> bool:
        return self.computer != self.id


class Attendee(Person, frozen=True):
    device: Words = ""
    alias: Words = ""  # what the room calls them, if somebody else had their name first
    hints: bool = True

    @property
    def called(self) -> str:
        return self.alias or self.name

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.face)


class Knock(Value, frozen=True):
    """Somebody waits for leave to come in, to take a seat, or to be somebody who is at another screen."""

    device: Device
    person: Person | None = None
    seat: SeatNumber | None = None
    watch: bool = False
    for_a_seat: bool = False

    def cleaned(self) -> Self:
        person = self.person and self.person.but(name=clean(self.person.name))
        return self.but(device=self.device.but(name=clean(self.device.name)), person=person)


class Timer(Value, frozen=True):
    seconds: Annotated[int, Meta(ge=0, le=3600)] = 0  # for one decision; 0 for no timer
    plays: bool = False  # whether a bot then finishes the turn


class UndoRequest(Value, frozen=True):
    seat: SeatNumber
    waiting: Annotated[tuple[SeatNumber, ...], Meta(max_length=len(COLOURS))]  # who must still agree to it


class Post(Value, frozen=True):
    """A line of chat or a piece of news. It becomes words only at its reader."""

    number: Count
    topic: Topic
    person: Words = ""
    name: Words = ""  # theirs at the time, for when they have gone
    text: Words = ""

    @property
    def is_chat(self) -> bool:
        return self.topic in get_args(Chat)


class Room(Value, frozen=True, dict=True):
    id: Words = ""
    host: Words = ""  # a device
    game: Words = ""
    seats: Seats = ()  # A person's seat has no name of its own, and one that was given up keeps its last.
    devices: Annotated[tuple[Device, ...], Meta(max_length=MOST_PEOPLE)] = ()
    people: Annotated[tuple[Attendee, ...], Meta(max_length=MOST_PEOPLE)] = ()
    waiting: Ids = ()  # people who would like a seat, in turn
    removed: Ids = ()  # devices, and those that were not let in
    former: Ids = ()  # devices that have been in the room, and so need not knock to come back
    knocks: Annotated[tuple[Knock, ...], Meta(max_length=MOST_KNOCKS)] = ()
    bench: Seats = ()  # bots that made room for a smaller game, and come back with a larger
    stage: Stage = "lobby"
    revision: Count = 0

    # The next game
    options: dict[Words, dict[Words, Any]] = {}  # noqa: RUF012  # by game: those that are not left to chance
    aids: Aids = Aids()
    first: Words = ""  # the colour that starts; empty to draw lots
    seeded: bool = False  # Its draws are repeatable, and so can be guessed.
    starts_itself: bool = False  # as soon as every seat is taken
    last_game: bool = False  # The host ends with it.

    # The game in hand
    match: Words = ""  # its record's id
    timer: Timer = Timer()
    late: SeatNumber | None = None  # the seat whose time is up
    bot_moves: bool = False  # for that seat
    paused_by: Words | None = None  # a person, or empty for a computer with nobody at it
    undo: UndoRequest | None = None
    agreed: Ids = ()  # people who are ready in the lobby, would end a paused game, or want a rematch
    until_back: Ids = ()  # colours whose stand-in plays only while their person is away

    tally: Tally = Tally()
    posts: Annotated[tuple[Post, ...], Meta(max_length=MOST_POSTS)] = ()

    @property
    def stopped(self) -> bool:
        return self.paused_by is not None or self.undo is not None

    @cached_property
    def _devices(self) -> dict[str, Device]:
        return {each.id: each for each in self.devices}

    @cached_property
    def _people(self) -> dict[str, Attendee]:
        return {each.id: each for each in self.people}

    def device(self, id: str) -> Device | None:
        return self._devices.get(id)

    def person(self, id: str) -> Attendee | None:
        return self._people.get(id)

    def knock_of(self, device: str) -> Knock | None:
        return next((each for each in self.knocks if each.device.id == device), None)

    def sitter(self, seat: int) -> Attendee | None:
        """Whose seat it is, also while a bot stands in."""
        return self.person(self.seats[seat].person) if self.seats[seat].kind == HUMAN else None

    def device_at(self, seat: int) -> Device | None:
        sitter = self.sitter(seat)
        return self.device(sitter.device) if sitter else None

    def seat_of(self, person: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if (seat.kind, seat.person) == (HUMAN, person)), None)

    def seats_of(self, device: str) -> list[int]:
        return [seat for seat in range(len(self.seats)) if (at := self.device_at(seat)) and at.id == device]

    def seats_served_by(self, computer: str) -> list[int]:
        """Its own, and its phones'."""
        return [seat for seat in range(len(self.seats)) if (at := self.device_at(seat)) and at.computer == computer]

    def people_at(self, device: str) -> list[Attendee]:
        """Those with a seat first."""
        return sorted((each for each in self.people if each.device == device), key=lambda p: self.seat_of(p.id) is None)

    def name_of(self, device: str) -> str:
        """That of the first person at it, or else its own."""
        found = self.device(device)
        return next((each.called for each in self.people_at(device)), found.name if found else "")

    def is_present(self, device: str) -> bool:
        """A phone is there only while its computer is."""
        found = self.device(device)
        return found is not None and found.present and (not found.is_phone or self.is_present(found.computer))

    def is_stranded(self, device: str) -> bool:
        """Whether its computer is away. Its people may then come to one of the host's phones."""
        found = self.device(device)
        return found is not None and not self.is_present(found.computer)

    def is_player(self, device: str) -> bool:
        """The host counts as one, and so does a computer whose phones play."""
        return device == self.host or bool(self.seats_of(device) or self.seats_served_by(device))

    def is_for_phones(self, computer: str) -> bool:
        """Whether it serves some, with nobody at it."""
        return not self.people_at(computer) and any(each.is_phone for each in self.devices if each.computer == computer)

    def is_open(self, seat: int) -> bool:
        return self.seats[seat].kind in (OPEN, PHONE)

    def is_away(self, seat: int) -> bool:
        at = self.device_at(seat)
        return at is not None and not (self.is_present(at.id) and (at.screen or at.bot))

    def bot_in(self, seat: int) -> str:
        """The level of the bot that has the seat or stands in, if one does."""
        kind = self.seats[seat].kind
        return kind if kind in LEVELS_AND_RUNGS else self.seats[seat].stand_in

    def chosen_stand_in(self, seat: int) -> str:
        """The level of the bot to which its own person has lent it, if they have."""
        return "" if self.seats[seat].colour in self.until_back else self.seats[seat].stand_in

    def mover_in(self, seat: int) -> str:
        """The level of the bot that is to make the seat's moves, which may be the timer's. Empty for a person."""
        return self.bot_in(seat) or (STAND_IN if self.bot_moves and seat == self.late else "")

    def is_bot(self, seat: int) -> bool:
        """Whether no person decides for the seat just now."""
        at = self.device_at(seat)
        return bool(self.bot_in(seat)) or (at is not None and at.bot)

    def players(self) -> list[Seat]:
        """The seats with their names, spelt as in a record. Two bots alike are numbered by colour, which lasts."""
        named = [
            seat._replace(name=sitter.called) if (sitter := self.sitter(number)) else seat
            for number, seat in enumerate(self.seats)
        ]
        taken = [seat for number, seat in enumerate(named) if not self.is_open(number)]
        taken.sort(key=lambda seat: COLOURS.index(seat.colour))
        with speaking("en"):
            usual = {seat.colour: seat for seat in with_usual_names(taken)}
        return [usual.get(seat.colour, seat) for seat in named]

    def is_on(self, switch: str) -> bool:
        """For the next game."""
        return self.options.get(self.game, {}).get(switch) is True

    def with_option(self, key: str, value: object) -> Self:
        """A switch that is off is left out."""
        chosen = self.options.get(self.game, {})
        changed = {each: kept for each, kept in (chosen | {key: value}).items() if kept is not False}
        return self if changed == chosen else self.but(options=self.options | {self.game: changed})

    def with_head_starts(self, steps: Sequence[int]) -> Self:
        return self.but(seats=tuple(seat._replace(head_start=n) for seat, n in zip(self.seats, steps, strict=True)))

    def with_seat(self, number: int, seat: Seat) -> Self:
        until_back = without(self.until_back, [self.seats[number].colour])
        return self.but(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]), until_back=until_back)

    def with_person(self, id: str, **changes: Any) -> Self:
        return self.but(people=tuple(each.but(**changes) if each.id == id else each for each in self.people))

    def with_device(self, id: str, **changes: Any) -> Self:
        return self.but(devices=tuple(each.but(**changes) if each.id == id else each for each in self.devices))

    def with_post(self, topic: Topic, person: Attendee | None, text: str = "") -> Self:
        number = self.posts[-1].number + 1 if self.posts else 1
        post = Post(number, topic, person.id, person.called, text) if person else Post(number, topic, text=text)
        return self.but(posts=(*self.posts, post)[-MOST_POSTS:])

    def with_undo_dropped(self) -> Self:
        return self.with_post("undo dropped", self.sitter(self.undo.seat)).but(undo=None) if self.undo else self

    def checked(self) -> Self:
        """A room from another computer or from the disk, with its text cleaned. Raises ValueError if it is absurd."""
        seats, numbers = (*self.seats, *self.bench), range(len(self.seats))
        undoers = (self.undo.seat, *self.undo.waiting) if self.undo else ()
        sound = (
            len({seat.colour for seat in self.seats}) == len(self.seats)
            and all(seat.colour in COLOURS and seat.kind in (HUMAN, OPEN, PHONE, *LEVELS_AND_RUNGS) for seat in seats)
            and all(seat.stand_in in ("", *LEVELS_AND_RUNGS) and 0 <= seat.head_start <= MOST_STEPS for seat in seats)
            and all(self.sitter(seat) for seat in numbers if self.seats[seat].kind == HUMAN)
            and all(self.device(each.device) for each in self.people)
            and all((via := self.device(each.computer)) and not via.is_phone for each in self.devices)
            and all(map(self.person, self.waiting))
            and all(seat in (None, *numbers) for seat in (self.late, *undoers))
            and self.device(self.host)
        )
        if not sound:
            raise ValueError("the room contradicts itself")
        return self.but(
            seats=tuple(seat._replace(name=clean(seat.name)) for seat in self.seats),
            bench=tuple(seat._replace(name=clean(seat.name)) for seat in self.bench),
            devices=tuple(each.but(name=clean(each.name)) for each in self.devices),
            people=tuple(each.but(name=clean(each.name), alias=clean(each.alias)) for each in self.people),
            posts=tuple(each.but(name=clean(each.name), text=clean(each.text, MAX_CHAT)) for each in self.posts),
            tally=self.tally.cleaned(),
            knocks=tuple(map(Knock.cleaned, self.knocks)),
        )


def without(ids: Iterable[str], gone: Iterable[str]) -> tuple[str, ...]:
    dropped = set(gone)
    return tuple(each for each in ids if each not in dropped)
