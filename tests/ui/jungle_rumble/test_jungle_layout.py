from itertools import combinations

import pytest

from game.core.header import Seat
from game.jungle_rumble.pieces import BEAVER, BUFFALO, MONKEY, TIGER
from game.jungle_rumble.rules import RULES
from game.ui.boards.jungle_rumble import figures, keys
from game.ui.boards.jungle_rumble.fitting import within
from game.ui.canvas.looks import Label
from game.ui.table.board import SHARED
from tests.ui.jungle_rumble.positions import (
    GAMES,
    LANDS,
    board_of,
    boards,
    crowd,
    game,
    sketches,
    with_village,
    working,
)


def check_panels(board, state, picked=()):
    seen = []
    for sketch in sketches(board, state, picked).values():
        for spot in sketch.spots.values():
            assert within(spot.box, sketch.box), (board.seat_shape, board.shared_shape, spot.key)
            assert spot.about.sentence()
        assert all(within(item.box, sketch.box) for item in sketch.items)
        seen += sketch.spots
    assert len(seen) == len(set(seen))


def overlap(first, second):
    return min(first.right, second.right) - max(first.x, second.x) > 0.01 and (
        min(first.bottom, second.bottom) - max(first.y, second.y) > 0.01
    )


def labels_in(board, state, key):
    sketch = board.sketch(state, 0)
    area = sketch.spots[key].box
    return [item.look.text for item in sketch.items if isinstance(item.look, Label) and within(item.box, area)]


@pytest.mark.parametrize("name", GAMES)
def test_everything_is_inside_its_panel_and_explained_from_first_to_final_state(name):
    board, states = board_of(name), game(name).states
    for state in [*states[::7], states[-1]]:
        check_panels(board, state)


@pytest.mark.parametrize("expert", [TIGER, BUFFALO, BEAVER])
@pytest.mark.parametrize("land", LANDS)
def test_the_longest_lands_stay_in_their_area_also_when_magnified(land, expert):
    assert len(LANDS[land].fields) == 28
    for board in (*boards(2), *boards(4)):
        start = with_village(RULES.start(board.players, {}), land=LANDS[land])
        state = start if expert is TIGER else working(expert, board.players, land=LANDS[land])
        spots = board.sketch(state, 0).spots
        assert all(within(spots[keys.cell(0, cell)].box, spots[keys.land(0)].box) for cell in LANDS[land].fields)
        for picked in [(), *((key,) for key in spots if key[0] == "part")][:3]:
            check_panels(board, state, picked)


@pytest.mark.parametrize(("helpers", "clerks"), [(9, 0), (2, 7), (5, 4), (8, 0), (2, 6), (2, 2), (4, 0), (2, 1)])
def test_no_kittens_overlap_in_the_fullest_yards(helpers, clerks):
    for board in boards(4):
        state = working(MONKEY, owed=int(helpers + clerks < 9), **crowd(helpers, clerks))
        check_panels(board, state)
        kinds = ("helper", "shop", "hut", "vacancy")
        boxes = [spot.box for key, spot in board.sketch(state, 0).spots.items() if key[0] in kinds]
        assert len(boxes) == helpers + clerks + 1 + 2 * state.owed
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def test_the_middle_of_a_tabletop_has_no_words_and_its_pieces_turn_where_they_lie():
    for board in (board for board in boards(4) if board.tabletop):
        sketch = board.sketch(game("jungle-rumble-4p-05").states[200], SHARED)
        assert not any(isinstance(item.look, Label) for item in sketch.items)
        assert all(spot.faces for spot in sketch.spots.values() if spot.look)
        assert all(item.box.w == item.box.h for item in sketch.items if item.faces)


def test_the_bill_shows_its_sum_and_warns_of_hunger():
    board, start = next(boards(2)), RULES.start(2, {})
    assert labels_in(board, start, keys.bill(0)) == ["Feeding\nnext round", "2×2", "–", "2", "=", "2"]
    short = with_village(start._replace(round=2), food=1, awake=4)
    assert labels_in(board, short, keys.bill(0)) == ["Feeding\n3 hungry!", "4×2", "–", "2", "=", "6"]
    ending = start._replace(supply=start.supply._replace(fields=0))
    assert labels_in(board, ending, keys.bill(0)) == ["No more feeding"]


def test_a_purple_seat_takes_a_family_that_is_free():
    seats = [Seat("", colour=colour) for colour in ("purple", "red", "green", "yellow")]
    assert figures.families(seats) == ("tuxedo", "ginger", "calico", "siamese")
