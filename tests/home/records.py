"""Saved games for a home to count, and what it makes of them."""

import json
import os
from itertools import count
from pathlib import Path

from game.bots.ratings import ratings_of
from game.core.header import Seat, described
from game.storage import paths
from game.storage.statistics import standings

GOLDEN = Path(__file__).parents[1] / "golden"
GAME = "jungle-rumble"
SHORT_GAMES = ("jungle-rumble-2p-02", "jungle-rumble-2p-07")
_clock = count(1_700_000_000, 60)


def save(name, players=("Ada", "Bo"), game=SHORT_GAMES[0], moves=None, **fields):
    """A golden game, or its first `moves`. A digit among the players is a rung. Each file is newer than the last."""
    first, *lines = (GOLDEN / f"{game}.jsonl").read_text("utf-8").splitlines()
    seats = [described([Seat(who, who)])[0] if who.isdigit() else {} for who in players]
    header = json.loads(first) | {"players": players, "seats": seats, "id": name} | fields
    path = paths.saves_folder() / f"{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([json.dumps(header), *lines[:moves], ""]), "utf-8")
    os.utime(path, (next(_clock),) * 2)
    return path


def table(home, game=GAME):
    """The statistics, with every record counted."""
    return standings(ratings_of(home, game).counted, home.everybody())


def figures(home, game=GAME):
    """Each person's games, wins and rating, by name."""
    ratings = ratings_of(home, game)
    return {row.name: (row.played, row.won, ratings.rating(row.person.id)) for row in table(home, game) if row.person}
