"""A game's journey: stages that are each a set position, played to the end for up to three stars."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from game.core.assets import ASSETS
from game.core.goals.goal import Goal, play_of
from game.core.header import COLOURS, HUMAN, Aids, Header, Seat, with_usual_names
from game.core.log import Log
from game.core.people import Person
from game.core.players import handovers, players_at
from game.core.rules import AnyRules, Options
from game.core.text import Text
from game.core.value import Value

FOLDER = ASSETS / "journeys"
WORDS = ("title", "idea", "taunt")  # the keys in the files that are translated
SEAT = 0  # the person's


class Progress(Value, frozen=True):
    """Towards one star. It is `met` if the game ended now."""

    text: Text
    picture: str
    count: str  # such as "1/3", or empty
    met: bool


class Stage(NamedTuple):
    game: str
    number: int  # from 1
    id: str
    title: Text
    idea: Text
    taunt: Text  # what the first opponent says
    picture: str
    opponents: tuple[str, ...]  # rungs
    goals: tuple[Goal, ...]  # The first passes the stage, and then each of the others adds a star.
    rounds: int  # about how many are left to play
    options: Options
    seed: int  # the dealer's, which also fixes what the opponents do
    opening: tuple[str, ...]  # the moves that lead to the set position
    solution: tuple[str, ...]  # the person's moves in a game that earns every star

    @property
    def start(self) -> int:
        return len(self.opening)

    @property
    def turns(self) -> int:
        return len(self.solution)

    def log(self, rules: AnyRules, person: Person, aids: Aids | None = None) -> Log:
        """A new game at the set position. Like any that starts from one, it counts for no rating."""
        bots = [Seat("", rung, colour) for rung, colour in zip(self.opponents, COLOURS[1:], strict=False)]
        seats = with_usual_names([Seat(person.name, HUMAN, COLOURS[SEAT], person.id), *bots])
        log = Log(rules, Header.new(self.game, seats, self.options, aids).changed(stage=self.id, branched=True))
        for move in self.opening:
            log.play(rules.parse(move))
        return log

    def progress(self, log: Log) -> list[Progress]:
        play, progress = play_of(log, SEAT, min(self.start, len(log.moves))), []
        for goal in self.goals:
            measure = goal.measure_in(log.rules)
            assert measure.words
            so_far = max(0, measure.amount(play))
            count = "" if measure.fewer or goal.amount == 1 else f"{so_far}/{goal.amount}"
            only_at_the_end = measure.fewer or goal.measure in ("win", "lead")
            met = goal.is_met(log.rules, play) and (log.finished or not only_at_the_end)
            progress.append(Progress(measure.words(goal.amount), measure.picture, count, met))
        return progress

    def stars(self, log: Log) -> int:
        if not (log.finished and self._is_played_as_set(log)):
            return 0
        met = [each.met for each in self.progress(log)]
        return sum(met) if met[0] else 0

    def _is_played_as_set(self, log: Log) -> bool:
        """From its position, against its opponents, and with no bot moving for the person."""
        changes, seats = handovers(log), log.header.seats
        return tuple(map(log.rules.format, log.moves[: self.start])) == self.opening and all(
            tuple(player.kind for player in players_at(seats, changes, moves)) == (HUMAN, *self.opponents)
            for moves in {self.start, *(change.moves for change in changes)}
        )


@cache
def journey(game: str) -> tuple[Stage, ...]:
    """Empty for a game that has none."""
    if game not in {file.stem for file in FOLDER.iterdir()}:
        return ()
    entries = json.loads((FOLDER / f"{game}.json").read_bytes())
    return tuple(stage_from(game, number, entry) for number, entry in enumerate(entries, 1))


def stage_from(game: str, number: int, entry: dict[str, Any]) -> Stage:
    read: dict[str, Any] = {
        **{key: Text(entry[key]) for key in WORDS},
        **{key: tuple(filter(None, entry[key].split("; "))) for key in ("opening", "solution")},
        "opponents": tuple(entry["opponents"]),
        "goals": tuple(Goal(*goal) for goal in entry["goals"]),
    }
    return Stage(game, number, **entry | read)


def stage_of(header: Header) -> Stage | None:
    return next((stage for stage in journey(header.game) if stage.id == header.fields.get("stage")), None)


def is_open(stage: Stage, stars: Mapping[str, int]) -> bool:
    """`stars` are a person's, by stage."""
    return stage.number == 1 or any(stars.get(each.id) for each in journey(stage.game)[stage.number - 2 :])


def next_stage(game: str, stars: Mapping[str, int]) -> Stage:
    """The first with no star, or else the first with the fewest."""
    return min(journey(game), key=lambda stage: stars.get(stage.id, 0))
