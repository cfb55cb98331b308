from itertools import combinations

import pytest

from game.ui.boards.zooloretto import keys, layout
from game.zooloretto.pieces import COIN, TILES
from tests.ui.zooloretto.positions import ONE_OF_EACH_SIZE, board_of, game, sketches

EVERY_KIND = tuple(tile for tile in TILES if tile != COIN)


def inside(box, outer):
    return outer.x <= box.x and outer.y <= box.y and box.right <= outer.right and box.bottom <= outer.bottom


def overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


@pytest.mark.parametrize("shape", range(4))
@pytest.mark.parametrize("name", ONE_OF_EACH_SIZE)
def test_everything_lies_inside_its_panel_and_is_explained(name, shape):
    log = game(name)
    board = board_of(log, shape=shape)
    for state in [*log.states[::23], log.state]:
        drawn = sketches(board, state).values()
        assert len({key for sketch in drawn for key in sketch.spots}) == sum(len(sketch.spots) for sketch in drawn)
        for sketch in drawn:
            assert all(inside(item.box, sketch.box) for item in sketch.items)
            for spot in sketch.spots.values():
                assert inside(spot.box, sketch.box), spot.key
                assert spot.about.sentence()


@pytest.mark.parametrize("players", [2, 5])
def test_the_parts_of_a_zoo_keep_clear_of_each_other(players):
    for plan in layout.zoo_plans(players).values():
        assert plan.nameplate.w >= 240 and plan.nameplate.h >= 44
        parts = [plan.nameplate, plan.purse, plan.gate, plan.parking, plan.barn, *plan.gardens]
        parts += [plot.box for plot in plan.plots]
        assert not any(overlap(*pair) for pair in combinations(parts, 2))


@pytest.mark.parametrize("shape", range(3))
@pytest.mark.parametrize("kinds", [1, 7, 8, 20, len(EVERY_KIND)])
def test_every_kind_of_tile_in_a_crammed_barn_stays_in_view(shape, kinds):
    log = game("zooloretto-5p-07")
    start = log.states[0]
    state = start._replace(zoos=(start.zoos[0]._replace(barn=EVERY_KIND[:kinds] * 2), *start.zoos[1:]))
    spots = board_of(log, shape=shape).sketch(state, 0).spots
    piles = [spots[keys.Pile(0, tile)].box for tile in EVERY_KIND[:kinds]]
    assert all(inside(box, spots[keys.Barn(0)].box) for box in piles)
    assert not any(overlap(*pair) for pair in combinations([*piles, layout.barn_plaque(spots[keys.Barn(0)].box)], 2))
    assert min(box.w for box in piles) >= (48 if kinds <= 7 else 27 if kinds <= 20 else 18)
