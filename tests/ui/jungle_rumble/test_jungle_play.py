"""Moves made in the real app, through input events."""

import pytest

from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.moves import (
    FOLLOW_LEADER,
    HIRE_CLERK,
    HIRE_HELPER,
    REST,
    SELL_FOOD,
    SELL_GOLD,
    WAKE,
    Act,
    PlaceField,
    PlaceRiver,
)
from game.jungle_rumble.pieces import BEAVER, BUFFALO, CLERK, FOOD, GOLD, HELPER, MONKEY, NORTH, RACCOON, TIGER, WEST
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import Clerk
from game.ui.boards.jungle_rumble import keys
from tests.ui.jungle_rumble.positions import LANDS, crowd, sit_down, with_village, working

LEADING = with_village(RULES.start(3, {}), awake=3, asleep=1, clerks=(Clerk(None, 0, True, False),))
FOLLOWING = RULES.apply(LEADING, Act(TIGER, 1))
EXHAUSTED = with_village(LEADING, awake=0, asleep=4)
HIRING = working(MONKEY, gold=2)
CELL, EDGE = keys.cell(0, Cell(0, 1)), keys.edge(0, Edge(1, 0, NORTH))

PAIRS = [
    (LEADING, [keys.store(0, FOOD), keys.helper(0, 0)], WAKE),
    (LEADING, [keys.store(0, FOOD), keys.shop(0, 0)], SELL_FOOD),
    (LEADING, [keys.store(0, GOLD), keys.shop(0, 0)], SELL_GOLD),
    (LEADING, [keys.card(RACCOON), keys.helper(0, 2)], Act(RACCOON, 2)),
    (LEADING, [keys.card(TIGER), keys.send(3)], Act(TIGER, 3)),
    (EXHAUSTED, [keys.card(BEAVER), keys.send(0)], Act(BEAVER, 0)),
    (working(BUFFALO), [keys.WAITING, CELL], PlaceField(0, 1)),
    (working(BEAVER), [keys.WAITING, EDGE], PlaceRiver(1, 0, NORTH)),
    (HIRING, [keys.WAITING, keys.vacancy(HELPER)], HIRE_HELPER),
    (working(MONKEY, owed=1, **crowd(4, 4)), [keys.WAITING, keys.vacancy(CLERK)], HIRE_CLERK),
]
SINGLES = [
    (LEADING, [keys.WAKE], WAKE),
    (LEADING, [keys.helper(0, 0)], WAKE),
    (LEADING, [keys.sell(FOOD)], SELL_FOOD),
    (LEADING, [keys.sell(GOLD)], SELL_GOLD),
    (FOLLOWING, [keys.FOLLOW], FOLLOW_LEADER),
    (FOLLOWING, [keys.REST], REST),
    (working(BUFFALO), [CELL], PlaceField(0, 1)),
    (working(BEAVER), [EDGE], PlaceRiver(1, 0, NORTH)),
    (HIRING, [keys.hire(HELPER)], HIRE_HELPER),
    (HIRING, [keys.hire(CLERK)], HIRE_CLERK),
    (HIRING, [keys.vacancy(CLERK)], HIRE_CLERK),
]


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_every_kind_of_move_by_clicks(launch, device):
    driver = launch(device=device, tabletop=device == "finger")
    for state, path, move in SINGLES + PAIRS:
        table = sit_down(driver, state)
        for key in path:
            driver.press(key)
        assert table.log.moves == [move]


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_every_move_with_a_piece_by_dragging(launch, device):
    driver = launch(device=device, tabletop=device == "finger")
    for state, path, move in PAIRS:
        table = sit_down(driver, state)
        driver.drag(*path)
        assert table.log.moves == [move]


@pytest.mark.parametrize("expert", [BUFFALO, BEAVER])
@pytest.mark.parametrize("land", LANDS)
def test_every_place_on_the_longest_lands_can_be_tapped(launch, monkeypatch, land, expert):
    driver, state, made = launch(size=(960, 540), device="finger"), working(expert, land=LANDS[land]), []
    sit_down(driver, state)
    monkeypatch.setattr(driver.scene.viewer, "submit", lambda move, path: made.append(move))
    for move in RULES.legal(state):
        driver.play(move)
    assert made == list(RULES.legal(state))


def test_the_magnifier_stays_open_while_there_is_more_to_place(launch):
    driver, moves = launch(), [PlaceField(27, 1), PlaceField(27, -1)]
    table = sit_down(driver, working(BUFFALO, land=LANDS["across"]))
    driver.play(moves[0])
    driver.press(driver.scene.viewer.picker.path_of(moves[1])[-1])
    assert table.log.moves == moves
    driver.await_decision()
    assert not driver.scene.viewer.picker.picked


def test_a_piece_dragged_to_a_part_of_a_long_land_is_then_placed_by_a_tap(launch):
    driver, move = launch(), PlaceField(28, 0)
    table = sit_down(driver, working(BUFFALO, land=LANDS["across"]))
    waiting, part, cell = driver.scene.viewer.picker.paths_of(move)[-1]
    driver.drag(waiting, part)
    assert driver.scene.targets()[cell].w >= 44 * 720 / 1080
    driver.press(cell)
    assert table.log.moves == [move]


@pytest.mark.parametrize(
    ("state", "path", "reason"),
    [
        (LEADING, [keys.card(TIGER), keys.send(4)], "you have only 3 helpers awake"),
        (working(BEAVER), [keys.edge(0, Edge(0, 0, WEST))], "a new river must meet one of your rivers at an end"),
        (working(BUFFALO), [keys.cell(0, Cell(0, 0))], "there is a field there already"),
    ],
)
def test_a_refusal_is_shown_and_nothing_is_played(launch, state, path, reason):
    driver = launch()
    table = sit_down(driver, state)
    for key in path:
        driver.press(key)
    assert str(driver.answer.text) == reason
    assert not table.log.moves
