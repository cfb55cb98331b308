"""A pause of the cycle collector can be longer than a short search, and makes its answer late."""

import gc
from random import Random

from game.core.rules import CHANCE
from game.core.strategy import Deadline
from game.registry import strategy_for


def test_a_search_holds_the_collector_off_and_leaves_it_nothing(log):
    strategy, collecting = strategy_for(log.header.game), []
    states = [state for state in log.states[:-1:20] if log.rules.turn(state) != CHANCE]
    gc.collect()
    for state in states:
        for search in (strategy.hard, strategy.rate):
            search(state, Random(0), Deadline(0.01, cancelled=lambda: collecting.append(gc.isenabled())))
    assert set(collecting) == {False}
    assert gc.isenabled()
    assert gc.collect() == 0
