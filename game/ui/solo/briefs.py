"""What is said of a stage or a deal before it and at its end, and the ways on from there."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from game.bots.levels import LEVEL_NAMES, face_of
from game.core.goals.journeys import Stage, journey, next_stage
from game.core.header import HUMAN, RUNG_NAMES, name_in_words
from game.core.log import Log
from game.core.options import HEAD_START, SHORT
from game.core.people import Person
from game.core.text import Text, clauses, together, tr, trn
from game.registry import rules_for
from game.solo.deals import Deal, daily
from game.solo.playing import SetGame, first_tries, key_of, unfinished
from game.storage.earnings import stars_of
from game.storage.home import Home

STARS = 3
_MOST_TRIES = 6
_PRAISE = (tr("Not this time"), tr("Stage passed!"), tr("Well done!"), tr("All three stars!"))


class Way(NamedTuple):
    """Where a button leads. `key` is a stage's id or a deal's code."""

    to: Literal["journeys", "map", "stage", "deal", "play", "again"]
    game: str = ""
    key: str = ""


class Link(NamedTuple):
    label: Text
    icon: str
    way: Way
    detail: Text | str = ""


class Row(NamedTuple):
    picture: str
    text: Text | str
    figure: Text | str = ""
    lit: bool = False
    star: bool = False  # It is a goal, whose star shines if it is `lit`.


class Brief(NamedTuple):
    picture: str
    title: Text
    status: Text
    links: Sequence[Link]  # The first is the likeliest.
    rows: Sequence[Row] = ()
    caption: Text | str = ""  # over the rows
    text: Text | str = ""
    rivals: Sequence[str] = ()  # their faces
    greeting: Text | str = ""  # beside those
    stars: int | None = None
    code: str = ""


def ways_into(home: Home, person: Person, game: str) -> list[Link]:
    """The game's journey, today's deal, and any other deal that the person left last."""
    links, today, left = [], daily(game, date.today()), unfinished(home, person, game)
    if journey(game):
        links.append(Link(tr("Journey"), "icons/map", Way("map", game), star_count(home, person, game)))
    own = next((each.place for each in first_tries(home, today) if each.person.id == home.resolve(person.id)), None)
    detail = tr("Your first try: {score}", score=own.score) if own else tr("The same for everybody")
    links.append(Link(tr("Today's deal"), "icons/calendar", Way("deal", game, today.code), detail))
    others = [key for key in left if key not in (today.code, *(stage.id for stage in journey(game)))]
    return links + [Link(tr("An unfinished deal"), "icons/skip", Way("deal", game, key)) for key in others[:1]]


def star_count(home: Home, person: Person, game: str) -> Text:
    earned = sum(stars_of(home, person.id, game).values())
    return tr("{count} of {all} stars", count=earned, all=STARS * len(journey(game)))


def after_the_lesson(home: Home, person: Person, game: str) -> list[Link]:
    if not journey(game):
        return []
    stage = next_stage(game, stars_of(home, person.id, game))
    return [Link(tr("On to the journey"), "icons/map", Way("stage", game, stage.id), _place_of(stage))]


def brief_of(home: Home, person: Person, wanted: SetGame) -> Brief:
    game, key = wanted.game, key_of(wanted)
    links = [Link(tr("Play"), "icons/play", Way("play", game, key))]
    if key in unfinished(home, person, game):
        again = Link(tr("Start again"), "icons/rematch", Way("again", game, key), tr("Gives up this try"))
        links = [links[0]._replace(label=tr("Continue")), again]
    if isinstance(wanted, Deal):
        bots = [kind for kind in wanted.seats if kind != HUMAN]
        names = [RUNG_NAMES.get(level) or LEVEL_NAMES[level] for level in bots]
        greeting = tr("You play against {names}.", names=together(names) if names[1:] else names[0])
        return _of_deal(home, person, wanted, links)._replace(rivals=list(map(face_of, bots)), greeting=greeting)
    goals = [row._replace(lit=False, figure="") for row in goal_rows(wanted, wanted.log(rules_for(game), person))]
    length = trn("about {n} round", "about {n} rounds", wanted.rounds) if wanted.rounds else tr("a whole game")
    return Brief(
        wanted.picture,
        wanted.title,
        tr("{grade} · {status}", grade=_place_of(wanted), status=length),
        links,
        goals,
        tr("The first goal passes the stage"),
        wanted.idea,
        list(map(face_of, wanted.opponents)),
        tr("{name}: {text}", name=RUNG_NAMES[wanted.opponents[0]], text=wanted.taunt),
        stars_of(home, person.id, game).get(key),
    )


def ending_of(home: Home, person: Person, wanted: SetGame, log: Log) -> Brief:
    game = wanted.game
    again = Link(tr("Try again"), "icons/rematch", Way("play", game, key_of(wanted)))
    if isinstance(wanted, Deal):
        return _of_deal(home, person, wanted, [Link(tr("Journeys"), "icons/map", Way("journeys")), again])
    stars, the_map = wanted.stars(log), Link(tr("The map"), "icons/map", Way("map", game))
    links, text = [again, the_map], tr("The first goal passes the stage") if not stars else ""
    if stars and wanted.number < len(journey(game)):
        following = journey(game)[wanted.number]
        links.insert(0, Link(tr("Next stage"), "icons/next", Way("stage", game, following.id), following.title))
    elif stars:
        links, text = [the_map, again], tr("You have come to the end of the journey!")
    rows = [row._replace(lit=row.lit and stars > 0) for row in goal_rows(wanted, log)]
    return Brief(wanted.picture, _PRAISE[stars], _place_of(wanted), links, rows, text, stars=stars)


def goal_rows(stage: Stage, log: Log) -> list[Row]:
    return [Row(each.picture, each.text, each.count, each.met, star=True) for each in stage.progress(log)]


def _place_of(stage: Stage) -> Text:
    return tr("Stage {number} of {count}", number=stage.number, count=len(journey(stage.game)))


def _of_deal(home: Home, person: Person, deal: Deal, links: Sequence[Link]) -> Brief:
    rows = [
        Row(
            each.person.picture,
            name_in_words(each.person.name, is_bot=False),
            _outcome(each.place.score, each.place.won) if each.place else tr("Not finished"),
            lit=each.person.id == home.resolve(person.id),
        )
        for each in first_tries(home, deal)
    ]
    rows = [row for rank, row in enumerate(rows) if rank < _MOST_TRIES or row.lit]
    facts = [rules_for(deal.game).title]
    facts += [tr("a short game")] * bool(deal.chosen.get(SHORT))
    facts += [tr("with head starts")] * any(deal.chosen.get(HEAD_START, ()))
    today = deal.code == daily(deal.game, date.today()).code
    title, picture = (tr("Today's deal"), "icons/calendar") if today else (tr("A shared deal"), "icons/dice")
    caption = tr("First tries in this home") if rows else tr("Nobody here has tried it. Only a first try is listed.")
    return Brief(picture, title, clauses(facts), links, rows, caption, code=deal.code)


def _outcome(score: int, won: bool) -> Text:
    points = trn("{n} point", "{n} points", score)
    return tr("{points}, won", points=points) if won else points
