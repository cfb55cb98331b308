"""Positions from short descriptions, and games to walk through."""

from random import Random

from game.core.rules import CHANCE
from game.zooloretto.pieces import BAG_TILES, PLANS, SPECIES, STALLS
from game.zooloretto.rules import RULES
from game.zooloretto.state import Enclosure, Zoo

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]


def zoo(*enclosures, barn="", coins=0):
    """Each enclosure is its animals and stalls, with spaces between: zoo("panda panda popcorn", "", barn="camel")."""
    tiles = [text.split() for text in (*enclosures, "", "", "")[: max(3, len(enclosures))]]
    built = (
        Enclosure(plan, tuple(t for t in here if t not in STALLS), tuple(t for t in here if t in STALLS))
        for plan, here in zip(PLANS, tiles, strict=False)
    )
    return Zoo(tuple(built), tuple(barn.split()), coins)


def table(*zoos, players=3, trucks=(), taken=None, bag=None, **fields):
    """`taken` maps a truck to its holder, and `bag` a tile to its count."""
    state = RULES.start(players, {"species": SPECIES[-players - 3 :]})
    loads = (*trucks, *[""] * 5)
    return state._replace(
        zoos=(*zoos, *state.zoos[len(zoos) :]),
        trucks=tuple(
            truck._replace(tiles=tuple(loads[index].split()), holder=(taken or {}).get(index))
            for index, truck in enumerate(state.trucks)
        ),
        bag=tuple(bag.get(tile, 0) for tile in BAG_TILES) if bag else state.bag,
        **fields,
    )


def play(state, *texts, events=None):
    for text in texts:
        move = RULES.parse(text)
        RULES.check(state, move)
        assert move in RULES.legal(state)
        state = RULES.apply(state, move, events)
    return state


def walk(players, seed, choose):
    """Each position of a game with the move that `choose(state, rng)` or chance made there."""
    rng = Random(seed)
    state = RULES.start(players, RULES.complete_options(players, {}, rng))
    while (turn := RULES.turn(state)) is not None:
        move = rng.choices(*zip(*RULES.chances(state), strict=True))[0] if turn == CHANCE else choose(state, rng)
        yield state, move
        state = RULES.apply(state, move)
