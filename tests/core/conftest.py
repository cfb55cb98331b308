from random import Random

import pytest

from game.bots.worker import InlineThinker
from game.core.header import COLOURS, Seat
from game.registry import rules_for
from game.tables.dealer import Dealer
from game.tables.local_table import LocalTable, new_log


@pytest.fixture
def new_table():
    """Makes saved tables, and closes them afterwards."""
    tables = []

    def make(game="zooloretto", kinds=("human", "human"), seed=1, thinker=None):
        dealer = Dealer.seeded(seed)
        seats = [Seat(*seat) for seat in zip(("Ada", "小明", "Zoë"), kinds, COLOURS, strict=False)]
        tables.append(LocalTable.start(new_log(rules_for(game), seats, {}, dealer), dealer, thinker or InlineThinker()))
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
