"""Starting a stage or a deal, going on with one, and everybody's first try at a deal."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec

from game.core.errors import InputError
from game.core.goals.journeys import Stage, is_open, journey, stage_of
from game.core.header import Aids, Header
from game.core.log import Log
from game.core.people import Person, person_in
from game.core.text import tr
from game.registry import GAMES, rules_for
from game.room import opening
from game.room.commands import Rename
from game.room.records import match_of
from game.solo import codes
from game.solo.deals import Deal, deal_in
from game.storage import library
from game.storage.earnings import stars_of
from game.storage.home import Home
from game.storage.savefile import SaveFile
from game.storage.statistics import Place
from game.tables.dealer import Dealer
from game.tables.local_table import LocalTable
from game.tables.thinking import Thinker

SetGame: TypeAlias = Stage | Deal
LOCKED = tr("Earn a star on the stage before it first.")
_TRIED = "first try"  # a kind of note: by a deal's code, the id of the person's first game of it


class Try(NamedTuple):
    person: Person
    place: Place | None  # None until it is finished


def key_of(wanted: SetGame) -> str:
    return wanted.id if isinstance(wanted, Stage) else wanted.code


def find(game: str, key: str) -> SetGame:
    """The game's stage with that id, or else the deal with that code. Raises InputError."""
    stages = journey(game) if game in GAMES else ()
    return next((stage for stage in stages if stage.id == key), None) or deal_in(key)


def set_game_of(header: Header) -> SetGame | None:
    """None for any other game."""
    if sum(not seat.is_bot for seat in header.seats) == 1:
        with suppress(InputError):
            return stage_of(header) or deal_in((header.read("deal", str) or "")[: codes.LONGEST])
    return None


def unfinished(home: Home, person: Person, game: str) -> dict[str, Path]:
    """Their records that can go on, by stage or code, the newest first."""
    saved, found = library.Library(home, rules_for), dict[str, Path]()
    saved.scan()
    saved.read()
    for each in saved.summaries():
        theirs = (home.resolve(person_in(seat)) == home.resolve(person.id) for seat in each.seats)
        if each.game == game and each.playable and (each.stage or each.deal) and any(theirs):
            found.setdefault(each.stage or each.deal, saved.path_of(each.file))
    return found


def play(home: Home, person: Person, wanted: SetGame, thinker: Thinker, aids: Aids, again: bool) -> LocalTable:
    """Goes on with their unfinished try, or drops it to start `again`. Raises InputError."""
    if record := unfinished(home, person, wanted.game).get(key_of(wanted)):
        if not again:
            return resume(home, record, thinker)
        library.delete(record)
    log = wanted.log(rules_for(wanted.game), person, aids)
    if isinstance(wanted, Stage):
        if not is_open(wanted, stars_of(home, person.id, wanted.game)):
            raise InputError(LOCKED)
        log.header = log.header.changed(given=wanted.start)
    elif wanted.code not in home.notes(person.id, _TRIED, str):
        home.note(person.id, _TRIED, {wanted.code: match_of(log.header)})
    table = LocalTable.playing(log, _dealer(log), thinker, SaveFile.new(wanted.game), opening.room_of(log), rules_for)
    return _with_names(home, table)


def resume(home: Home, record: Path, thinker: Thinker) -> LocalTable:
    """Raises InputError."""
    return _with_names(home, LocalTable.resume(record, rules_for, thinker, dealer_for=_dealer))


def first_tries(home: Home, deal: Deal) -> list[Try]:
    """Of this home's people, the best first. For those who played the game that gave the code, it is that game."""
    tries, code, source = [], deal.code, deal.plain_dealer.match
    for person in home.people():
        own = home.notes(person.id, _TRIED, str).get(code)
        places = [place for match in (source, own or "") for place in _places(home, match) if place.who == person.id]
        if places or own:
            tries.append(Try(person, next(iter(places), None)))
    return sorted(tries, key=lambda each: -each.place.score if each.place else float("inf"))


def _places(home: Home, match: str) -> list[Place]:
    rows = home.sql("SELECT places FROM results WHERE id = ?", ascii(match))
    return msgspec.json.decode(rows[0][0], type=list[Place]) if rows else []


def _dealer(log: Log) -> Dealer:
    """From the record alone, so that a copy without its seed file goes on with the same tiles."""
    wanted = set_game_of(log.header)
    return wanted.dealer(log) if isinstance(wanted, Deal) else Dealer.seeded(wanted and wanted.seed)


def _with_names(home: Home, table: LocalTable) -> LocalTable:
    """With the name and face that its person has now."""
    for each in table.room.people:
        if known := home.person(each.id):
            table.ask(Rename(known.but(id=each.id)))
    return table
