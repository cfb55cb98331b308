"""The sheets about a phone's person: what there is to learn, their puzzles, journeys, deals and statistics.

Each is a list of shelves, whose buttons carry the message that they send. These read the home, which can be slow.
"""

from collections.abc import Sequence

from game.bots.puzzles import Progress, Shelf
from game.core.errors import InputError
from game.core.people import Person
from game.core.text import Text, tr, trn
from game.registry import GAMES, rules_for
from game.solo.playing import find
from game.storage.home import Home
from game.ui.canvas.looks import Group, Item
from game.ui.solo.briefs import Brief, Link, Way, brief_of, star_count, ways_into
from game.ui.solo.maps import map_of
from game.ui.teaching.lesson_viewer import lesson_captions
from net.phones import messages as m
from net.phones.views.person import page_json


def shelves_json(home: Home, person: Person, wanted: m.Read) -> list[object]:
    if wanted.sheet == "learn":
        return [_ways_to_learn(home, person, game) for game in GAMES]
    if wanted.sheet == "journeys":
        return [*(_ways_into(home, person, game) for game in GAMES), _code_box("")]
    if wanted.sheet == "map":
        return [_map(home, person, wanted.game)]
    if wanted.sheet in ("stage", "deal"):
        try:
            brief = brief_of(home, person, find(wanted.game, wanted.key))
        except InputError as error:
            return [_code_box(wanted.key, error.reason)]
        back = Link(tr("The map"), "icons/map", Way("map", wanted.game))
        return [brief_json(brief._replace(links=[*brief.links, *[back] * (wanted.sheet == "stage")]))]
    if wanted.sheet == "statistics":
        return page_json(home, person)
    progress = Progress(home, person)
    return [
        _next_puzzle(progress, wanted.game),
        *(_puzzles(progress, shelf) for shelf in progress.shelves(wanted.game)),
    ]


def link_json(link: Link, kind: str = "") -> object:
    to, game, key = link.way
    sends = m.Open(to, game, key=key) if to == "play" or to == "again" else m.Read(to, game, key)
    return _button(link.label, sends, link.icon, kind, link.detail)


def brief_json(brief: Brief, first: str = "go wide") -> dict[str, object]:
    """`first` is the kind of its first button."""
    buttons = [link_json(link, "" if index else first) for index, link in enumerate(brief.links)]
    return brief._asdict() | {"text": brief.status, "idea": brief.text, "links": None, "buttons": buttons}


def _ways_into(home: Home, person: Person, game: str) -> object:
    links = enumerate(ways_into(home, person, game))
    buttons = [link_json(link, "wide" if index else "go wide") for index, link in links]
    return _shelf(game, rules_for(game).pitch or "", buttons)


def _code_box(typed: str, fault: Text | None = None) -> object:
    text = fault or tr("Every finished game shows its code with the scores.")
    shelf = {"title": tr("A friend's deal code"), "picture": "icons/warning" if fault else "icons/dice"}
    return shelf | {"text": text, "typed": typed, "buttons": [_button(tr("Open"), m.Read("deal"), "icons/next")]}


def _map(home: Home, person: Person, game: str) -> object:
    """In both shapes, wide and upright."""
    shapes = []
    for ground, stops, pin in (map_of(home, person, game, upright) for upright in (False, True)):
        places = [
            {
                "name": stop.name,
                "box": stop.box,
                "why_not": stop.why_not,
                "current": stop.current,
                "sends": m.Read("stage", game, stop.way.key),
            }
            for stop in stops
        ]
        look = Group(ground.box.size, (ground, *(Item(stop.look, stop.box) for stop in stops), pin))
        shapes.append({"look": look, "stops": places})
    shelf = {"title": rules_for(game).title, "picture": "icons/star", "buttons": []}
    return shelf | {"text": star_count(home, person, game), "maps": shapes}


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
    return {"title": theme.name, "picture": theme.picture, "text": text, "buttons": buttons}


def _shelf(game: str, text: Text | str, buttons: Sequence[object] = ()) -> dict[str, object]:
    return {"title": rules_for(game).title, "cover": game, "text": text, "buttons": buttons}


def _button(label: Text | str, sends: m.Message, icon: str | None, kind: str = "", detail: Text | str = "") -> object:
    return {"label": label, "detail": detail, "icon": icon, "kind": kind, "sends": sends}
