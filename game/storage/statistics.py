"""The results that a home has counted, which outlive their records, and how each player has done in each game."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, NamedTuple

import msgspec

from game.core.header import HUMAN, name_for_reader
from game.core.people import Person, identity
from game.core.strategy import LEVELS_AND_RUNGS
from game.storage.database import atomic
from game.storage.people import People


class Place(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One player's part in a result."""

    who: str  # a person's id, or a bot's name
    kind: Annotated[str, msgspec.Meta(pattern=f"^({'|'.join((HUMAN, *LEVELS_AND_RUNGS))})$")]  # Any other is damage.
    score: int
    won: bool  # shared wins too
    shared: bool = False  # The seat counts for somebody else as well.
    head_start: int = 0  # in steps
    short: bool = False  # It was the short game.


class Standing(NamedTuple):
    name: str
    person: Person | None  # None for a bot
    played: int
    won: int
    best: int
    mean: float
    kind: str = HUMAN  # or the level at which the bot last played


def results(home: People, game: str) -> list[list[Place]]:
    """In the order in which the home saw them. Equal times go as 2.0.0 had them, so that its ratings stay."""
    query = "SELECT places FROM results WHERE game = ? AND NOT struck ORDER BY seen, played, changed_ns DESC, file DESC"
    read = msgspec.json.Decoder(list[Place]).decode
    return home.attempt(lambda: [read(places) for (places,) in home.sql(query, game)])


def games_played(home: People) -> list[str]:
    """The one last finished first."""
    rows = home.sql("SELECT game FROM results GROUP BY game ORDER BY max(seen) DESC, max(played) DESC")
    return [game for (game,) in rows]


def is_struck_out(home: People, result: tuple[str, str]) -> bool:
    return bool(home.sql("SELECT 1 FROM results WHERE id = ? AND ending = ? AND struck", *result))


@atomic
def strike_out(home: People, result: tuple[str, str], struck: bool = True) -> None:
    home.sql("UPDATE results SET struck = ? WHERE id = ? AND ending = ?", struck, *result)


def standings(counted: Iterable[list[Place]], people: Iterable[Person]) -> list[Standing]:
    """People before bots, and then the most wins first. Whoever is not among `people` is left out."""
    places: defaultdict[tuple[str, bool], list[Place]] = defaultdict(list)
    for result in counted:
        for place in result:
            places[place.who, place.kind != HUMAN].append(place)
    bots: defaultdict[str, list[Place]] = defaultdict(list)
    for who, is_bot in places:
        if is_bot:
            bots[identity(who)] += places[who, True]
    table = [_standing(each.name, each, places[each.id, False]) for each in people if (each.id, False) in places]
    table += [_standing(own[-1].who, None, own) for own in bots.values()]
    return sorted(table, key=lambda row: (row.person is None, -row.won, -row.mean, row.name))


def _standing(name: str, person: Person | None, places: list[Place]) -> Standing:
    scores, wins = [place.score for place in places], sum(place.won for place in places)
    name = name_for_reader(name, is_bot=person is None)
    return Standing(name, person, len(scores), wins, max(scores), sum(scores) / len(scores), places[-1].kind)
