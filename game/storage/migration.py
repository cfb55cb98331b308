"""What 1.0.0 and 2.0.0 kept in files, taken into a new database. Those files stay, so a kill loses nothing."""

from contextlib import suppress
from typing import Annotated, Any, TypeVar

import msgspec

from game.core.cleaning import clean, folded
from game.core.header import COLOURS, Seat
from game.core.people import Person
from game.core.strategy import LEVELS_AND_RUNGS
from game.room import opening
from game.room.room import Room
from game.storage import paths, saves
from game.storage.people import LESSON, NOBODY, People
from game.storage.settings import Own
from game.storage.settings_file import stored_settings
from game.storage.textfile import decode

T = TypeVar("T")


class _Puzzles(msgspec.Struct):
    solved: list[str] = []
    own: list[dict[str, Any]] = []


class _Claim(msgspec.Struct):
    name: str
    holder: tuple[str, str]  # the phone that has the seat, and the one that had it


class _Seating(msgspec.Struct):
    members: dict[str, str] = {}
    claims: list[_Claim] = []


class _Phones(msgspec.Struct):
    game: str = ""
    port: int = 0
    secret: str = ""
    seating: _Seating = msgspec.field(default_factory=_Seating)


class _Setup(msgspec.Struct):
    game: str = "zooloretto"
    seats: list[dict[str, str]] = []
    start_player: int | None = None
    species: list[str] = []


def migrate(home: People) -> None:
    """Runs in the transaction that makes the tables. The records are counted later, in the order noted here."""
    settings, puzzles = {}, _Puzzles()
    with suppress(OSError):
        settings = stored_settings(paths.settings_file())[0]
    with suppress(OSError, ValueError, msgspec.DecodeError):
        puzzles = msgspec.json.decode(decode((paths.data_folder() / "puzzles.json").read_bytes()), type=_Puzzles)
    name = clean(_read(settings.get("name"), str) or "")
    lessons = _read(settings.get("lessons"), dict[str, Annotated[int, msgspec.Meta(ge=0)]]) or {}
    if name or lessons or puzzles.solved or puzzles.own:
        owner = home.named(name or "Player 1").id
        home.note(NOBODY, "owner", {"": owner})
        home.note(owner, LESSON, {clean(game, 100): done for game, done in lessons.items()})
        home.note(owner, "solved", dict.fromkeys(puzzles.solved, True))
        home.note(owner, "puzzle", {str(number): puzzle for number, puzzle in enumerate(puzzles.own)})
    for their_name, stored in (_read(settings.get("people"), dict[str, Any]) or {}).items():
        if clean(their_name) and (own := _read(stored, Own)):
            chosen = {key: value for key, value in msgspec.structs.asdict(own).items() if value != getattr(Own(), key)}
            home.note(home.named(their_name).id, "own", chosen)
    if (setup := _read(settings.get("setup"), _Setup)) and 2 <= len(setup.seats) <= len(COLOURS):
        home.note(NOBODY, "room", {"": {"room": _room_of(setup, name, home), "left": True}})
    with suppress(OSError, ValueError, msgspec.DecodeError):
        phones = msgspec.json.decode(decode((paths.data_folder() / "phones.json").read_bytes()), type=_Phones)
        home.note(NOBODY, "phones", {"": _memory_of(phones, home)})
    saves.scan(home, paths.saves_folder())
    with suppress(OSError):
        (paths.data_folder() / "library.json").unlink()  # It held nothing that the records do not.


def _room_of(setup: _Setup, own_name: str, home: People) -> Room:
    """The first person with no name of their own had the one in the settings."""
    seats: list[Person | Seat] = []
    for number, seat in enumerate(setup.seats):
        name, kind = clean(seat.get("name", "")), seat.get("kind")
        if kind in LEVELS_AND_RUNGS:
            seats.append(Seat(name, kind))
        else:
            first = not any(isinstance(each, Person) for each in seats)
            person = home.named(name or own_name * first or f"Player {number + 1}")
            seats.append(home.named(f"Player {number + 1}") if person in seats else person)
    room = opening.new_room("", setup.game, seats)
    colours = [seat.get("colour", "") for seat in setup.seats]
    if len(set(colours) & set(COLOURS)) == len(room.seats):
        room = room.but(seats=tuple(seat._replace(colour=each) for seat, each in zip(room.seats, colours, strict=True)))
    first_colour = next((seat.colour for number, seat in enumerate(room.seats) if number == setup.start_player), "")
    return room.but(first=first_colour, options={"zooloretto": {"species": [folded(each) for each in setup.species]}})


def _memory_of(phones: _Phones, home: People) -> object:
    """A game that names no room is a room of its own, with the game's id."""
    known = {}
    for phone, name in phones.seating.members.items():
        seats = [claim.name for claim in phones.seating.claims if claim.holder[0] == phone]
        known[phone] = {"people": [home.named(each).id for each in seats or [name]], "watches": not seats}
    return {"room": phones.game, "port": phones.port, "secret": phones.secret, "phones": known}


def _read(value: object, form: type[T]) -> T | None:
    try:
        return msgspec.convert(value, form, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return None
