"""Boards in every shape, and villages that no sensible game would grow."""

from functools import cache

from game.core.header import COLOURS, Header, Seat
from game.core.log import Log
from game.jungle_rumble.grid import FIRST_LAND
from game.jungle_rumble.pieces import FOOD, GOLD, NORTH, WEST
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import WORK, Clerk
from game.ui.boards.jungle_rumble.board import BOARD
from game.ui.table.board import SHARED
from tests.ui.driver import GOLDEN, NAMES, golden

GAMES = sorted(path.name.removesuffix(".jsonl") for path in GOLDEN.glob("jungle-rumble-*.jsonl"))
game = cache(golden)


def header(players):
    return Header.new(RULES.id, [Seat(NAMES[seat], colour=COLOURS[seat]) for seat in range(players)], {})


def boards(players):
    """Between them they have every shape of village and of middle."""
    for tabletop in (False, True):
        model = BOARD(header(players), tabletop)
        model.handheld = not tabletop
        seats, middles = model.seat_shapes(), model.shared_shapes()
        for index in range(max(len(seats), len(middles))):
            board = BOARD(header(players), tabletop)
            board.handheld = model.handheld
            board.seat_shape, board.shared_shape = seats[index % len(seats)], middles[index % len(middles)]
            yield board


def board_of(name):
    """The golden games take turns through the shapes."""
    every = list(boards(len(game(name).header.seats)))
    return every[GAMES.index(name) % len(every)]


def sketches(board, state, picked=()):
    return {panel: board.sketch(state, panel, picked) for panel in (*range(board.players), SHARED)}


def _land(cells, rivers):
    land = FIRST_LAND
    for cell in cells:
        land = land.with_field(*cell)
    for river in rivers:
        land = land.with_river(*river)
    return land


LANDS = {
    "across": _land([(x, 0) for x in range(2, 28)], [(x, 0, NORTH) for x in range(1, 27)]),
    "down": _land([(0, y) for y in range(1, 27)], [(1, y, WEST) for y in range(1, 26)]),
    "corner": _land(
        [(x, 0) for x in range(2, 15)] + [(0, y) for y in range(1, 14)],
        [(x, 1, NORTH) for x in range(1, 14)] + [(1, y, WEST) for y in range(1, 13)],
    ),
}


def with_village(state, seat=0, **fields):
    villages = list(state.villages)
    villages[seat] = villages[seat]._replace(**fields)
    return state._replace(villages=tuple(villages))


def working(expert, players=4, owed=2, **village):
    """The first player has taken a card and has its work to do."""
    state = with_village(RULES.start(players, {}), **village)
    cards = tuple(card._replace(taken_by=0) if card.expert is expert else card for card in state.cards)
    return state._replace(cards=cards, phase=WORK, expert=expert, owed=owed)


def crowd(helpers, clerks):
    shops = tuple(Clerk((FOOD, GOLD)[index % 2], 12, True, index > 2) for index in range(clerks))
    return {"awake": helpers - 1, "asleep": 1, "clerks": shops, "food": 120, "gold": 14, "hunger": 23}


def sit_down(driver, state):
    log = Log(RULES, header(len(state.villages)))
    log.states[0] = state
    table = driver.sit_down_at(log)
    assert driver.await_decision()
    return table
