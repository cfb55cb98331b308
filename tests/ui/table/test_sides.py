"""Who sits where at a tabletop, and whom a screen faces."""

import pytest

from game.registry import rules_for
from game.storage.record import read_record
from game.window.shell import turning
from tests.ui.driver import golden


@pytest.fixture
def driver(launch):
    return launch(device="finger", tabletop=True)


def tap_tab(driver, turn, seconds=0):
    where = turning.tabs(driver.app.window.surface.size, driver.scene.turn)[turn].centre
    driver.finger("down", where)
    driver.wait(seconds)
    driver.finger("up", where)


def test_any_side_turns_the_menus_to_itself(driver):
    driver.open_menu()
    tap_tab(driver, 2, seconds=3)
    assert driver.scene.turn == 0
    tap_tab(driver, 2)
    driver.press("settings")
    assert driver.scene.turn == 2
    tap_tab(driver, 1)
    driver.press("back")
    assert driver.scene.turn == 1 and "play" in driver.scene.targets()
    driver.press("tabletop")
    assert driver.scene.turn == 0


def test_a_turned_review_keeps_its_place_and_its_analysis(driver):
    driver.open_menu()
    driver.app.go.review(golden("jungle-rumble-2p-01"))
    driver.press("last")
    review = driver.scene
    tap_tab(driver, 3)
    assert driver.scene is review and review.turn == 3 and review.viewer.at == len(review.viewer.log.moves)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (720, 1280)])
@pytest.mark.parametrize("way", [(), ("play",), ("settings",), ("learn",), ("library",)])
def test_no_tab_lies_on_a_control(launch, size, way):
    driver = launch(size, "finger", tabletop=True, reduced_motion=True)
    driver.open_menu()
    for key in way:
        driver.press(key)
    for turn in (1, 2, 3, 0):
        tap_tab(driver, turn)
        for key, rect in driver.scene.targets().items():
            corners = map(driver.app.to_window, (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright))
            tabs = [turning.tab_at(point, size, turn) for point in (*corners, driver.app.to_window(rect.center))]
            assert tabs == [None] * 5, key


def test_play_goes_clockwise_however_people_sit_down(driver):
    driver.open_menu()
    for key in ("play", ("game", "jungle-rumble"), "add-bot", "add-bot", "first", "start"):
        driver.press(key)
    first, second, third, fourth = driver.scene.table.log.header.seats
    driver.press(("sit", 0, third.colour))
    driver.press(("seating-done", 0))
    table = driver.scene.table
    assert table.log.header.seats == (first, fourth, third, second)
    assert read_record(table.record, rules_for).whole().header.seats == table.log.header.seats
    assert [driver.scene.view.layout.frames[seat].turn for seat in range(4)] == [2, 3, 0, 1]


def test_the_first_person_sits_at_the_lower_edge(driver):
    driver.open_game("jungle-rumble", ["easy", "human", "easy"])
    assert driver.scene.view.layout.frames[1].turn == 0


def test_a_rematch_leaves_the_boards_of_a_flat_screen_where_they_were(launch):
    driver = launch()
    table = driver.open_log(golden("zooloretto-3p-03"))

    def places():
        return {seat.name: driver.scene.view.layout.frames[n] for n, seat in enumerate(table.log.header.seats)}

    before, starter = places(), table.log.header.names[0]
    driver.until(lambda: "rematch" in driver.scene.targets())
    driver.press("rematch")
    assert places() == before and table.log.header.names[0] != starter


def test_the_same_people_get_their_places_back(driver):
    log = golden("zooloretto-3p-03")
    driver.open_log(log, 30)
    driver.press(("pause", 0))
    for key in ("seats", ("edge", 0, 3), ("sit", 0, "blue"), ("seating-done", 0)):
        driver.press(key)
    chosen = driver.scene.view.layout.stations
    driver.open_menu()
    driver.open_log(log, 30)
    assert driver.scene.view.layout.stations == chosen
