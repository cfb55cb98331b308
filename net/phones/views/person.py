"""A person's page, as the shelves of a phone's sheet."""

from game.core.header import RUNG_NAMES, name_for_reader
from game.core.people import Person
from game.core.text import tr
from game.registry import GAMES, rules_for
from game.storage.home import Home
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Group, shown
from game.ui.people import page
from game.ui.people.medals import MEDAL, medal
from game.ui.review.history import draw_history

_HISTORY = Box(0, 0, 620, 280)
_BOARD_ROOM = (3, 4)  # Only its shape matters.


def page_json(home: Home, person: Person) -> list[object]:
    person = home.person(person.id) or person
    games = [_game(home, person, game) for game in GAMES]  # These count the records, so they come before the badges.
    earned = page.badges_for(home, person)
    medals = [
        {"look": medal(badge, has), "title": badge.title, "text": badge.about, "earned": has}
        for badge, has in sorted(earned.items(), key=lambda entry: not entry[1])
    ]
    shelf = {"title": tr("Badges"), "picture": MEDAL, "text": page.badge_count(earned), "buttons": []}
    head = {"title": name_for_reader(person.name, False), "picture": person.picture, "text": "", "buttons": []}
    return [head, *games, shelf | {"medals": medals}]


def _game(home: Home, person: Person, game: str) -> object:
    figures, ratings, best, rivals = page.record_of(home, person, game)
    shelf: dict[str, object] = {"title": rules_for(game).title, "cover": game, "buttons": []}
    shelf["figures"] = [(name, shown(figure)) for name, figure in figures]
    if ratings is None:
        return shelf | {"text": page.NO_RESULTS}
    rung = ratings.even_rung([person.id])
    match = tr("An even match for the next game is {bot}, at rung {rung}.", bot=RUNG_NAMES[rung], rung=rung)
    history = Group(_HISTORY.size, tuple(draw_history(_HISTORY, person, ratings).items))
    parts: list[object] = []
    if rivals:
        rows = [
            {"picture": other.person.picture, "text": name_for_reader(other.person.name, False), "figure": other.figure}
            for other in rivals
        ]
        parts.append({"title": page.FAMILY, "text": page.HOW_RIVALS_COUNT, "rows": rows})
    if best:
        parts.append({"title": page.BEST, "look": page.best_board(best, person, _BOARD_ROOM)})
    return shelf | {"text": match, "graph": history, "parts": parts}
