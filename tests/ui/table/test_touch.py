import pygame
import pytest

from game.registry import rules_for
from tests.ui.driver import golden

RULES = rules_for("zooloretto")
LOG = golden("zooloretto-4p-05")


def position_where(wanted):
    return next(n for n, state in enumerate(LOG.states) if wanted([RULES.format(m) for m in RULES.legal(state)]))


DRAW_OR_TAKE = position_where(lambda legal: {"draw", "take 1", "take 2"} <= set(legal))
DELIVERY = position_where(lambda legal: len({move.split()[1] for move in legal if move.startswith("place")}) > 1)


@pytest.fixture
def driver(launch):
    return launch(device="finger", tabletop=True)


def sit(driver, at, move=None):
    """Gives the log, a legal move, and the path to it."""
    log = driver.open_log(LOG, at).log
    move = RULES.parse(move) if move else RULES.legal(log.state)[0]
    return log, move, driver.scene.viewer.picker.path_of(move)


@pytest.mark.parametrize("flagged", [True, False])
@pytest.mark.parametrize(
    "order",
    [
        ("finger down", "mouse down", "finger up", "mouse up"),
        ("mouse down", "finger down", "mouse up", "finger up"),
        ("finger down", "finger up", "mouse down", "mouse up"),
        ("mouse down", "mouse up", "finger down", "finger up"),
    ],
)
def test_one_tap_is_one_action_however_it_is_reported(driver, order, flagged):
    _, _, path = sit(driver, DELIVERY)
    where = driver.where(path[0])
    for device, phase in map(str.split, order):
        driver.finger(phase, where) if device == "finger" else driver.mouse(phase, where, touch=flagged)
    # A second tap would have put the tile down again.
    assert driver.scene.viewer.picker.picked == path[:1]


def test_two_quick_taps_are_two_actions(driver):
    _, _, path = sit(driver, DELIVERY)
    driver.press(path[0])
    driver.press(path[0])
    assert driver.scene.viewer.picker.picked == ()


def test_a_resting_hand_neither_blocks_nor_makes_a_move(driver):
    log, move, _ = sit(driver, DRAW_OR_TAKE, "take 2")
    palm = driver.where(driver.scene.viewer.picker.path_of(RULES.parse("take 1"))[0])
    driver.finger("down", palm, finger=7)
    driver.wait(1)
    driver.finger("up", palm, finger=7)
    assert len(log.moves) == DRAW_OR_TAKE
    driver.finger("down", palm, finger=8)
    driver.play(move)
    assert log.moves[DRAW_OR_TAKE:] == [move]


def test_another_finger_does_not_steal_a_drag(driver):
    log, move, path = sit(driver, DELIVERY)
    other = driver.where(driver.scene.viewer.picker.path_of(RULES.legal(log.state)[-1])[-1])
    start = driver.where(path[0])
    driver.finger("down", start)
    driver.finger("move", (start[0] + 40, start[1] + 40))
    for phase in ("down", "up"):
        driver.finger(phase, other, finger=5)
    assert len(log.moves) == DELIVERY
    end = driver.where(path[1])
    driver.finger("move", end)
    driver.finger("up", end)
    assert log.moves[DELIVERY:] == [move]


def test_a_stray_touch_leaves_the_picked_tile_picked(driver):
    log, _, path = sit(driver, DELIVERY)
    driver.press(path[0])
    for where in ((2, 2), driver.scene.view.layout.frames[(log.turn + 2) % 4].centre):
        for phase in ("down", "up"):
            driver.finger(phase, where, finger=3)
    assert driver.scene.viewer.picker.picked == path[:1]


@pytest.mark.parametrize(("seconds", "moves_away", "counts"), [(0.8, False, True), (4, False, True), (1, True, False)])
def test_a_slow_press_explains_and_counts_unless_the_finger_moves_away(driver, seconds, moves_away, counts):
    log, _, path = sit(driver, DRAW_OR_TAKE, "draw")
    driver.finger("down", driver.where(path[0]))
    driver.wait(seconds, 0.2)
    assert "tip" in driver.scene.stage.painted
    end = driver.scene.view.layout.frames[0].centre if moves_away else driver.where(path[0])
    for phase in ("move", "up"):
        driver.finger(phase, end)
    assert (len(log.moves) > DRAW_OR_TAKE) == counts


def test_a_slow_press_counts_on_the_buttons_of_a_table_and_of_a_form(driver):
    sit(driver, DRAW_OR_TAKE)
    for key, scene in ((("pause", 0), "PauseScene"), ("resume", "GameScene")):
        where = driver.where(key)
        driver.finger("down", where)
        driver.wait(3, 0.5)
        driver.finger("up", where)
        assert type(driver.scene).__name__ == scene


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_fullscreen_in_mid_drag_drops_the_piece_and_play_goes_on(launch, key, mod):
    driver = launch()
    log, move, path = sit(driver, DELIVERY)
    start = driver.where(path[0])
    driver.mouse("down", start)
    driver.mouse("move", (start[0] + 40, start[1] + 40))
    driver.key(key, mod)
    driver.wait(0.5)
    assert driver.app.window.fullscreen
    driver.mouse("up", driver.where(path[0]))
    assert len(log.moves) == DELIVERY
    driver.play(move)
    assert log.moves[DELIVERY:] == [move]


def test_players_choose_where_they_sit(driver):
    sit(driver, DRAW_OR_TAKE)
    driver.press(("pause", 1))
    assert driver.scene.turn == 1
    driver.press("seats")
    driver.press(("sit", 0, "yellow"))
    driver.press(("seating-done", 3))
    assert [driver.scene.view.layout.frames[seat].turn for seat in range(4)] == [2, 1, 0, 3]


@pytest.mark.parametrize(("contacts", "taps"), [(2, 1), (5, 0)])
def test_two_fingers_on_one_thing_are_one_tap_and_a_palm_is_none(driver, contacts, taps):
    _, _, path = sit(driver, DELIVERY)
    x, y = driver.where(path[0])
    for phase in ("down", "up"):
        for finger in range(contacts):
            driver.finger(phase, (x + finger, y), finger=finger)
    assert driver.scene.viewer.picker.picked == path[:taps]


def test_a_held_tip_stays_while_others_move(driver):
    log, move, _ = sit(driver, DELIVERY)
    held = driver.scene.view.layout.frames[(log.turn + 1) % 4].centre
    driver.finger("down", held, finger=4)
    driver.wait(0.8)
    driver.play(move)
    driver.wait(1)
    assert len(log.moves) == DELIVERY + 1 and "tip" in driver.scene.stage.painted
    driver.finger("up", held, finger=4)
    assert driver.answer is None


def test_an_answer_goes_to_whoever_asked(driver):
    log, _, _ = sit(driver, DRAW_OR_TAKE)
    other = (log.turn + 1) % 4
    driver.press(("undo", other))
    assert driver.scene.prompt(other).remark.text == driver.scene.table.why_no_undo(other)
    assert driver.scene.prompt(log.turn).remark is None


def test_undo_stays_where_it_is_when_the_turn_passes(driver):
    log, move, _ = sit(driver, DRAW_OR_TAKE, "take 1")
    seat = log.turn
    place = driver.where(("undo", seat))
    driver.play(move)
    while driver.await_decision() and log.turn == seat:
        driver.play(RULES.legal(log.state)[0])
    assert driver.where(("undo", seat)) == place
