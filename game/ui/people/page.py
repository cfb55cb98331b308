"""A person's page: how they have done in each game, and their badges. It reads the home, which can be slow."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.ratings import Ratings, ratings_of
from game.core.goals.badges import Badge, badges
from game.core.goals.journeys import journey
from game.core.header import name_for_reader
from game.core.log import Log
from game.core.people import Person
from game.core.text import Text, tr, trc
from game.registry import rules_for
from game.storage import earnings
from game.storage.home import Home
from game.storage.statistics import Place, standings
from game.ui.boards import board_for
from game.ui.canvas.geometry import Size
from game.ui.canvas.looks import Group
from game.ui.canvas.sketch import Sketch
from game.ui.review.history import HEADINGS, figures_of
from game.ui.table.nameplate import draw_nameplate

NO_RESULTS = tr("Finish a game, and your results will show up here.")
BEST = tr("Best game")
FAMILY = tr("Against the family")
HOW_RIVALS_COUNT = tr("Games finished ahead – behind")
NO_RIVALS = tr("Play with somebody, and the score between you is kept here.")


class Rival(NamedTuple):
    """Of the games that both played, in how many the page's person finished ahead, and behind."""

    person: Person
    ahead: int
    behind: int

    @property
    def figure(self) -> str:
        return f"{self.ahead} – {self.behind}"


class Record(NamedTuple):
    """In one game."""

    figures: list[tuple[Text, int | str]]
    ratings: Ratings | None  # None until they have a result
    best: tuple[Log, int] | None  # with their seat
    rivals: list[Rival]


def record_of(home: Home, person: Person, game: str) -> Record:
    ratings, stages = ratings_of(home, game), journey(game)
    own = next((row for row in standings(ratings.counted, [person]) if row.person), None)
    figures = list(zip(HEADINGS, figures_of(own, ratings), strict=True)) if own else []
    if stages:
        stars = sum(earnings.stars_of(home, person.id, game).values())
        figures.append((trc("statistics", "Stars"), f"{stars}/{sum(len(stage.goals) for stage in stages)}"))
    best = earnings.best_game(home, person.id, rules_for(game))
    return Record(figures, own and ratings, best, _rivals(ratings.counted, person, home.everybody()))


def badges_for(home: Home, person: Person) -> dict[Badge, bool]:
    """Every badge, and whether they have it."""
    earnings.add_up(home, person.id)
    held = earnings.badges_of(home, person.id)
    return {badge: badge.id in held for badge in badges()}


def badge_count(earned: dict[Badge, bool]) -> Text:
    return tr("{count} of {all} earned", count=sum(earned.values()), all=len(earned))


def best_board(best: tuple[Log, int], person: Person, room: Size) -> Group:
    """Their own board as that game ended, in the shape whose pieces are largest in that room."""
    log, seat = best
    board = board_for(log.header, False)
    board.seat_shape = max(board.seat_shapes(), key=lambda size: min(room[0] / size[0], room[1] / size[1]))
    board.shared_shape = board.shared_shapes()[0]
    sketch, sitter = Sketch(board.seat_shape), log.header.seats[seat]._replace(name=name_for_reader(person.name, False))
    sketch.include(board.sketch(log.state, seat))
    draw_nameplate(sketch, board.nameplate(), seat, sitter, log.rules.scores(log.state)[seat], None, on_turn=False)
    return Group(board.seat_shape, tuple(item._replace(life="") for item in sketch.items))


def _rivals(counted: Sequence[list[Place]], person: Person, people: list[Person]) -> list[Rival]:
    """Whoever they have played most comes first."""
    games: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for result in counted:
        ranks = {place.who: (place.won, place.score) for place in result if not place.shared}
        if own := ranks.pop(person.id, None):
            for who, rank in ranks.items():
                games[who][(own > rank) - (own < rank)] += 1
    met = sorted((each for each in people if each.id in games), key=lambda each: -games[each.id].total())
    return [Rival(each, games[each.id][1], games[each.id][-1]) for each in met]
