"""`people`: whom this home knows, and how they have done."""

import json
from argparse import Namespace
from contextlib import closing
from typing import Any

from game.bots.ratings import ratings_of
from game.commands.console import complain
from game.registry import GAMES
from game.storage.home import Home
from game.storage.statistics import standings


def run(arguments: Namespace) -> int:
    with closing(Home()) as home:
        people = _people(home)
    for problem in home.problems:
        complain(str(problem))
    if arguments.json:
        print(json.dumps(people, ensure_ascii=False))
    else:
        _print_table(people)
    return 0


def _people(home: Home) -> list[dict[str, Any]]:
    """The home's own, and the visitors who have finished a game."""
    games: dict[str, dict[str, dict[str, int]]] = {}
    for game in GAMES:
        ratings = ratings_of(home, game)
        for row in standings(ratings.counted, home.everybody()):
            if row.person:
                figures = {"played": row.played, "won": row.won, "rating": ratings.rating(row.person.id)}
                games.setdefault(row.person.id, {})[game] = figures
    own = home.people()
    return [
        {"id": person.id, "name": person.name, "games": games.get(person.id, {})}
        for person in home.everybody()
        if person in own or person.id in games
    ]


def _print_table(people: list[dict[str, Any]]) -> None:
    """Names come last, since a terminal gives some letters two columns."""
    width = max(map(len, GAMES))
    print(f"{'game':{width}}  played     won  rating  name")
    for person in people:
        for game, figures in (person["games"] or {"-": {"played": 0, "won": 0, "rating": "-"}}).items():
            print(f"{game:{width}}", *(f"{figure:>6}" for figure in figures.values()), person["name"], sep="  ")
