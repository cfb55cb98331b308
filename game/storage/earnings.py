"""What people have earned: stars, badges and best games. It is worked out from records, and outlives them."""

import json
from collections import Counter
from contextlib import suppress

from game.core.errors import InputError
from game.core.goals import journeys
from game.core.goals.badges import badges
from game.core.goals.goal import play_of
from game.core.header import Header, Seat, is_lan_game
from game.core.log import Log
from game.core.people import person_in
from game.core.players import credited
from game.core.rules import AnyRules
from game.core.value import Value
from game.room.records import match_of
from game.storage.database import atomic
from game.storage.people import STARS, People
from game.storage.statistics import games_played, results

_BADGE = "badge"  # a kind of note: by badge, the id of the game that earned it


class _Best(Value, frozen=True):
    options: str  # as JSON of its own, since a record's may hold text that is no Unicode
    colours: list[str]
    seat: int
    moves: list[str]


@atomic
def count(home: People, log: Log) -> None:
    """A finished game. Counting it again changes nothing."""
    header = log.header

    def known(seat: Seat) -> str | None:
        person = None if seat.is_bot else home.person(home.meet(person_in(seat), seat.name, is_lan_game(header)))
        return person.id if person else None

    if stage := journeys.stage_of(header):
        id, stars = known(header.seats[journeys.SEAT]), stage.stars(log)
        if id and stars > stars_of(home, id, header.game).get(stage.id, 0):
            home.note(id, STARS, {f"{header.game}/{stage.id}": stars})
    elif not header.branched:
        for seat, players in enumerate(credited(log)):
            if id := known(players[0]):
                _count_seat(home, id, log, seat)


def stars_of(home: People, id: str, game: str) -> dict[str, int]:
    """By stage, for those that have any."""
    kept = home.notes(id, STARS, int)
    return {stage.id: kept[key] for stage in journeys.journey(game) if (key := f"{game}/{stage.id}") in kept}


def badges_of(home: People, id: str) -> dict[str, str]:
    """Each that they have, with the id of the game that earned it if that is known."""
    return home.notes(id, _BADGE, str)


@atomic
def add_up(home: People, id: str, match: str = "") -> None:
    """Gives the badges for totals that they have reached. It reads every result, so `count` leaves it out."""
    if not (person := home.person(id)):
        return
    stars, held = home.notes(id, STARS, int), badges_of(home, id)
    stages = Counter(key.partition("/")[0] for key in stars)
    totals = Counter({"stars": sum(stars.values()), "stages of one journey": max(stages.values(), default=0)})
    for game in games_played(home):
        wins = [place.won for result in results(home, game) for place in result if place.who == person.id]
        totals.update({"games": len(wins), "wins": sum(wins), "kinds of game won": any(wins)})
    reached = [each.id for each in badges() if each.total and totals[each.total.measure] >= each.total.amount]
    home.note(id, _BADGE, {badge: match for badge in reached if badge not in held})


def best_game(home: People, id: str, rules: AnyRules) -> tuple[Log, int] | None:
    """The one with their highest score, and their seat in it."""
    with suppress(InputError, ValueError):  # They may have none.
        best = max(home.notes(id, f"best {rules.id}", _Best).items(), key=lambda note: int(note[0]))[1]
        seats = [Seat("", colour=colour) for colour in best.colours]
        log = Log(rules, Header.new(rules.id, seats, json.loads(best.options)))
        for move in best.moves:
            log.play(rules.parse(move))
        return log, best.seat
    return None


def _count_seat(home: People, id: str, log: Log, seat: int) -> None:
    rules, header = log.rules, log.header
    play, held = play_of(log, seat), badges_of(home, id)
    wanted = [each for each in badges() if each.goals and each.game in ("", rules.id) and each.id not in held]
    earned = [each.id for each in wanted if all(goal.is_met(rules, play) for goal in each.goals)]
    home.note(id, _BADGE, dict.fromkeys(earned, match_of(header)))
    # A best game is kept under its score, so that merging two people keeps the better one.
    kind, score = f"best {rules.id}", play.scores[seat]
    before = [key for (key,) in home.sql("SELECT key FROM notes WHERE person = ? AND kind = ?", id, kind)]
    if all(int(key) < score for key in before):
        colours, moves = [each.colour for each in header.seats], list(map(rules.format, log.moves))
        best = _Best(json.dumps(header.options), colours, seat, moves)
        home.note(id, kind, dict.fromkeys(before) | {str(score): best})
