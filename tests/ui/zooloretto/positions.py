"""Boards and positions for the tests of Zooloretto's table."""

from functools import cache

from game.core.header import Header
from game.ui.boards import board_for
from game.ui.table.board import SHARED
from game.zooloretto.pieces import PLANS
from game.zooloretto.state import Enclosure, Truck, Zoo
from tests.ui.driver import GOLDEN, golden

ALL_GAMES = sorted(path.stem for path in GOLDEN.glob("zooloretto-*.jsonl"))
ONE_OF_EACH_SIZE = ["zooloretto-2p-01", "zooloretto-3p-03", "zooloretto-4p-05", "zooloretto-5p-07"]

game = cache(golden)


def board_of(log, tabletop=False, shape=0):
    """At a tabletop bots play, since their trucks leave in more steps than those of people."""
    bots = {"seats": [{"kind": "easy"}] * len(log.header.seats)} if tabletop else {}
    board = board_for(Header(log.header.fields | bots), tabletop)
    seats, shared = board.seat_shapes(), board.shared_shapes()
    board.seat_shape, board.shared_shape = seats[shape % len(seats)], shared[shape % len(shared)]
    return board


def sketches(board, state, picked=()):
    return {panel: board.sketch(state, panel, picked) for panel in (SHARED, *range(board.players))}


def keys_on_show(board, state, picked=()):
    spots = {key for sketch in sketches(board, state, picked).values() for key in sketch.spots}
    return spots | {choice.key for choice in board.choices(state, picked)}


def busy_position(coins=3):
    """Three players. The first, on turn, can do every kind of thing."""
    start = game("zooloretto-3p-03").states[0]
    enclosures = (
        Enclosure(PLANS[0], ("panda", "panda", "panda-male"), ("popcorn",)),
        Enclosure(PLANS[1], ("zebra",) * 5),
        Enclosure(PLANS[2]),
    )
    mine = Zoo(enclosures, ("panda-female", "camel", "camel", "drinks"), coins)
    theirs = start.zoos[1]._replace(barn=("monkey",))
    trucks = Truck(3, ("zebra", "coin", "camel")), Truck(3), Truck(3, ("drinks",))
    return start._replace(zoos=(mine, theirs, start.zoos[2]), trucks=trucks)
