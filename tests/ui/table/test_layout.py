from functools import partial
from itertools import combinations
from random import Random

import pygame
import pytest

from game.core.header import COLOURS, RUNG_NAMES, Header, Seat
from game.registry import GAMES, rules_for
from game.ui.boards import board_for
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.sketch import Sketch
from game.ui.table.layout import FOR_PLAY, arrange_flat, console
from game.ui.table.nameplate import draw_nameplate, shortened
from game.ui.tabletop.layout import arrange_tabletop
from game.ui.tabletop.seating import PATTERNS
from game.window.render.wrapping import fit
from game.window.scenes.review.scene import ReviewScene

SIZES = [(1280, 720), (1920, 1080), (3840, 2160), (1920, 1200), (1440, 1080), (2560, 1080), (1080, 1920), (768, 1024)]
TABLES = [(game, players) for game in GAMES for players in rules_for(game).player_counts]


def board(game, players, tabletop):
    seats = [Seat(f"P{seat}", colour=COLOURS[seat]) for seat in range(players)]
    return board_for(Header.new(game, seats, rules_for(game).complete_options(players, {}, Random(1))), tabletop)


def assert_tidy(layout, size):
    rects = {name: pygame.Rect(frame.rect) for name, frame in layout.frames.items()}
    assert [name for name, rect in rects.items() if not pygame.Rect((0, 0), size).contains(rect)] == []
    assert [(a, b) for a, b in combinations(rects, 2) if rects[a].colliderect(rects[b])] == []


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_no_flat_panels_overlap_or_leave_the_screen(game, players):
    for size in SIZES:
        for text_scale, furnishing in ((1, FOR_PLAY), (1.2, FOR_PLAY), (1.2, ReviewScene.furnishing)):
            assert_tidy(arrange_flat(board(game, players, False), size, text_scale, furnishing), size)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_tabletop_panels_lie_apart_each_facing_its_own_edge(game, players):
    rng = Random(players)
    for size in SIZES:
        for sides in (*PATTERNS[players], sorted(rng.sample([0, 0, 0, 1, 1, 2, 2, 2, 3, 3], players))):
            text_scale, large = rng.choice([1, 1.2, 2]), rng.choice([None, *range(players)])
            layout = arrange_tabletop(board(game, players, True), size, sides, range(players), text_scale, large)
            assert_tidy(layout, size)
            for seat in range(players):
                frame = layout.frames[console(seat)]
                to_edge = (size[1] - frame.rect.bottom, frame.rect.x, frame.rect.y, size[0] - frame.rect.right)
                assert to_edge[frame.turn] < min(size) / 50
                assert layout.frames[seat].turn == frame.turn == (sides[seat] + (size[1] > size[0])) % 4


@pytest.mark.parametrize("game", GAMES)
def test_two_players_leave_little_of_the_glass_empty(game):
    layout = arrange_tabletop(board(game, 2, True), (1920, 1080), (0, 2), (0, 1))
    assert sum(frame.rect.w * frame.rect.h for frame in layout.frames.values()) > 0.75 * 1920 * 1080


@pytest.mark.parametrize("game", GAMES)
def test_one_board_can_be_larger_and_the_others_stay_legible(game):
    players, size = rules_for(game).player_counts[-1], (1920, 1080)
    around = partial(arrange_tabletop, board(game, players, True), size, PATTERNS[players][0], range(players))
    for arrange in (around, partial(arrange_flat, board(game, players, False), size)):
        usual, layout = arrange().frames[0].scale, arrange(large=0)
        assert_tidy(layout, size)
        assert layout.frames[0].scale > 1.1 * usual and layout.frames[1].scale > 0.69 * usual


def test_two_sit_across_and_five_have_two_on_a_long_side():
    def turns(players, size):
        layout = arrange_tabletop(board("zooloretto", players, True), size, PATTERNS[players][0], range(players))
        return [layout.frames[seat].turn for seat in range(players)]

    assert turns(2, (1920, 1080)) == [0, 2]
    assert turns(5, (1920, 1080)) == [0, 0, 1, 2, 3]
    assert turns(5, (1080, 1920)) == [1, 1, 2, 3, 0]


@pytest.mark.parametrize(("turn", "top_left"), [(0, (300, 250)), (1, (450, 200)), (2, (500, 350)), (3, (350, 400))])
def test_one_transform_serves_drawing_and_pointing(turn, top_left):
    frame = Frame((400, 300), (100, 50), 2, turn)
    assert frame.point((0, 0)) == top_left
    assert frame.unpoint(frame.rect_of(Box(10, 20, 30, 10)).center) == (25, 25)


def test_a_frames_rect_reads_like_one_of_pygames():
    ours, theirs = Frame((50, 41), (31, 20), 1).rect, pygame.Rect(34, 31, 31, 20)
    assert ours == theirs
    for name in ("size", "center", "topleft", "right", "bottom"):
        assert getattr(ours, name) == getattr(theirs, name)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_long_name_is_shortened_and_never_broken_or_small(game, players):
    pygame.font.init()
    table = board(game, players, False)
    names = [
        "Bartholomew Woodward",
        "Wolfeschlegelsteinha",
        "GRANDMA WILHELMINA",
        "W" * 20,
        "歐陽" * 5,
        "Maximiliana 2",
    ]
    for shape in table.seat_shapes():
        table.seat_shape = shape
        for name in names:
            sketch = Sketch(shape)
            draw_nameplate(sketch, table.nameplate(), 0, Seat(name), 125, "icons/bot", on_turn=True)
            label, box, *_ = sketch.items[-1]
            size, lines = fit(label.text, label.size, box.size)
            assert lines == (label.text,) and size >= 17 and label.text[:3] == name[:3]


def test_a_shortened_name_keeps_what_tells_it_from_others():
    assert [shortened("Alexander Woodward", room) for room in (300, 150, 115)] == [
        "Alexander Woodward",
        "Alexander W.",
        "Alexander",
    ]
    assert shortened("Bartholomew 2", 100).endswith("… 2")


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_bots_name_is_whole_and_readable_on_every_nameplate(game, players):
    pygame.font.init()
    table = board(game, players, False)
    for shape in table.seat_shapes():
        table.seat_shape = shape
        for rung, name in RUNG_NAMES.items():
            sketch, seat = Sketch(shape), Seat(str(name), rung)
            draw_nameplate(sketch, table.nameplate(), 0, seat, 25, f"rungs/{rung}", on_turn=True)
            label, box, *_ = sketch.items[-1]
            size, lines = fit(label.text, label.size, box.size)
            assert lines == (seat.name,) and size >= 18
