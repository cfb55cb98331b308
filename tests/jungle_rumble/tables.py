"""Positions and games for the tests."""

from random import Random

from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import Clerk


def table(players=2, supply=None, round=1, **first_village):
    """The start position, with the first village and the supply changed."""
    state = RULES.start(players, {})
    return with_village(state, 0, **first_village)._replace(supply=state.supply._replace(**supply or {}), round=round)


def with_village(state, seat, **changes):
    villages = list(state.villages)
    villages[seat] = villages[seat]._replace(**changes)
    return state._replace(villages=tuple(villages))


def clerks(*goods):
    return tuple(Clerk(good, sold=int(good is not None), free=True, shared=False) for good in goods)


def play(state, *moves, events=None):
    for move in map(RULES.parse, moves):
        RULES.check(state, move)
        state = RULES.apply(state, move, events)
    return state


def legal(state):
    return sorted(map(RULES.format, RULES.legal(state)))


def random_steps(players, seed):
    """Each state of a random game, with the move played in it."""
    rng, state = Random(seed), RULES.start(players, {})
    while RULES.turn(state) is not None:
        move = rng.choice(RULES.legal(state))
        yield state, move
        state = RULES.apply(state, move)


def played_out(state, bots, rng):
    while (seat := RULES.turn(state)) is not None:
        move = bots[seat](state, rng)
        RULES.check(state, move)
        state = RULES.apply(state, move)
        assert state.round < 100
    return state
