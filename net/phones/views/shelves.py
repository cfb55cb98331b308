"""The sheets about a phone's person: what there is to learn, a game's puzzles, and their statistics.

Each is a list of shelves, whose buttons carry the message that they send. These read the home, which can be slow.
"""

from collections.abc import Sequence

from msgspec import to_builtins

from game.bots.puzzles import Progress, Shelf
from game.bots.ratings import ratings_of
from game.core.header import RUNG_NAMES
from game.core.people import Person
from game.core.text import Text, tr, trn
from game.registry import GAMES, rules_for
from game.storage.home import Home
from game.storage.statistics import standings
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Group, shown
from game.ui.review.history import HEADINGS, draw_history, figures_of
from game.ui.teaching.lesson_viewer import lesson_captions
from net.phones import messages as m
from net.phones.views.encoding import look_json

_HISTORY = Box(0, 0, 620, 280)


def shelves_json(home: Home, person: Person, wanted: m.Read) -> list[object]:
    if wanted.sheet == "learn":
        return [_ways_to_learn(home, person, game) for game in GAMES]
    if wanted.sheet == "statistics":
        return [_record(home, person, game) for game in GAMES]
    progress = Progress(home, person)
    return [
        _next_puzzle(progress, wanted.game),
        *(_puzzles(progress, shelf) for shelf in progress.shelves(wanted.game)),
    ]


def _ways_to_learn(home: Home, person: Person, game: str) -> object:
    label, detail = lesson_captions(home, person, game)
    buttons = [
        _button(label, m.Open("lesson", game), "icons/lesson", "go wide", detail),
        _button(tr("Puzzles"), m.Read("puzzles", game), "icons/sparkle"),
        _button(tr("Rulebook"), m.Read("rulebook", game), "icons/book"),
    ]
    return _shelf(game, rules_for(game).pitch or "", buttons=buttons)


def _next_puzzle(progress: Progress, game: str) -> object:
    puzzle = progress.next_for(game)
    pick = (
        [_button(tr("Pick one for me"), m.Open("puzzle", game, puzzle.id), "icons/play", "go wide")] if puzzle else []
    )
    return _shelf(game, trn("{n} puzzle solved", "{n} puzzles solved", progress.count_solved(game)), buttons=pick)


def _puzzles(progress: Progress, shelf: Shelf) -> object:
    theme, puzzles = shelf
    solved = list(map(progress.is_solved, puzzles))
    buttons = []
    for number, (puzzle, done) in enumerate(zip(puzzles, solved, strict=True), 1):
        solve = m.Open("puzzle", puzzle.game, puzzle.id)
        tick = _button(tr("Solved!"), solve, "icons/check", "go square", str(number))
        buttons.append(tick if done else _button(str(number), solve, None, "number"))
    none = tr("Review one of your games, and its mistakes come back here as puzzles.")
    text = tr("{count} of {all} solved", count=sum(solved), all=len(puzzles)) if puzzles else none
    return {"title": shown(theme.name), "picture": theme.picture, "text": shown(text), "buttons": buttons}


def _record(home: Home, person: Person, game: str) -> object:
    ratings = ratings_of(home, game)
    known = home.person(person.id) or person
    own = next((row for row in standings(ratings.counted, [known]) if row.person), None)
    if own is None:
        return _shelf(game, tr("Finish a game, and your results will show up here."))
    figures = [(shown(name), shown(figure)) for name, figure in zip(HEADINGS, figures_of(own, ratings), strict=True)]
    history = Group(_HISTORY.size, tuple(draw_history(_HISTORY, known, ratings).items))
    rung = ratings.even_rung([known.id])
    match = tr("An even match for the next game is {bot}, at level {rung}.", bot=RUNG_NAMES[rung], rung=rung)
    return _shelf(game, match) | {"figures": figures, "graph": look_json(history)}


def _shelf(game: str, text: Text | str, buttons: Sequence[object] = ()) -> dict[str, object]:
    return {"title": shown(rules_for(game).title), "cover": game, "text": shown(text), "buttons": buttons}


def _button(label: Text | str, sends: m.Message, icon: str | None, kind: str = "", detail: Text | str = "") -> object:
    return {"label": shown(label), "detail": shown(detail), "icon": icon, "kind": kind, "sends": to_builtins(sends)}
