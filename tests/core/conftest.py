from random import Random

import pytest

from tests.room.rooms import started


@pytest.fixture
def new_table():
    """Makes saved tables, and closes them afterwards."""
    tables = []

    def make(game="zooloretto", kinds=("human", "human"), seed=1, thinker=None):
        tables.append(started(game, kinds, ("Ada", "小明", "Zoë"), seed, thinker))
        tables[-1]._notices.pop(0)  # that a new game has begun
        return tables[-1]

    yield make
    for table in tables:
        table.close()


@pytest.fixture
def play():
    """Plays moves given as text, or a number of random ones, and gives the notices."""

    def play(table, *moves, seed=0):
        rules, rng = table.log.rules, Random(seed)
        for move in moves:
            if isinstance(move, str):
                table.play(rules.parse(move))
                continue
            for _ in range(move):
                table.play(rng.choice(rules.legal(table.log.state)))
        return table.poll()

    return play
