"""The party's screens at one computer, through real input."""

import pytest
from game.tables.agreements import GRACE_SECONDS
from game.tables.tally import tally_of
from game.window.scenes.setup import SetupScene

from game.core.players import handovers
from tests.ui.driver import Driver, golden


@pytest.fixture
def launch():
    drivers = []
    yield lambda **keywords: drivers.append(Driver(reduced_motion=True, **keywords)) or drivers[-1]
    for driver in drivers:
        driver.close()


def at_the_results(driver, name="jungle-rumble-3p-03"):
    table = driver.open_log(golden(name))
    driver.until(lambda: driver.scene.viewer.results and driver.scene.viewer.results.done)
    driver.tick()
    return table


def moves(driver, *texts):
    for text in texts:
        driver.await_decision()
        driver.play(driver.scene.table.log.rules.parse(text))
    driver.await_decision()


def prompt(driver, desk=None):
    said = driver.scene.prompt(desk)
    return f"{said.title} {said.remark and said.remark.text}"


def test_the_next_game_keeps_the_people_and_the_tally_and_the_next_player_starts(launch):
    driver = launch()
    first = at_the_results(driver).log
    driver.press("next-game")
    assert isinstance(driver.scene, SetupScene)
    for key in ("tally", "back", ("game", "zooloretto"), "add", "start"):
        driver.press(key)
    log = driver.scene.table.log
    assert log.header.game == "zooloretto" and tally_of(log) == tally_of(first)
    assert [seat[::2] for seat in log.header.seats[:3]] == [first.header.seats[seat][::2] for seat in (1, 2, 0)]
    assert len(log.header.seats) == 4 and driver.app.settings.setup.start_player is None


def test_at_a_tabletop_a_rematch_waits_for_every_edge_and_for_the_review(launch):
    driver = launch(tabletop=True, device="finger")
    table = at_the_results(driver)
    for key in (("rematch", 0), ("rematch", 1), ("review", 0)):
        driver.press(key)
    driver.app.stack.pop()
    driver.press(("rematch", 2))
    assert table.log.finished and table.party.rematch == (1, 2)
    driver.press(("rematch", 0))
    assert not table.log.moves


def test_at_a_tabletop_an_undo_waits_for_the_edge_that_moved_since(launch):
    driver = launch(tabletop=True, device="finger")
    log = driver.open_game("zooloretto", ["human"] * 3).log
    moves(driver, "load 1", "take 1")
    driver.press(("undo", 0))
    assert "Ada would like to take a move back" in prompt(driver, 2) and not driver.scene.viewer.deciding
    assert [desk for desk in range(3) if ("agree", desk) in driver.scene.targets()] == [1]
    driver.press(("refuse", 1))
    assert len(log.moves) == 4 and "The move stands" in prompt(driver, 0)
    driver.press(("undo", 0))
    driver.press(("agree", 1))
    assert len(log.moves) == 2


def test_with_one_mouse_an_undo_asks_before_it_goes_on_to_the_next_person(launch):
    driver = launch()
    log = driver.open_game("zooloretto", ["human"] * 3).log
    moves(driver, "load 1", "take 1")
    driver.press("undo")
    driver.press("undo")
    assert len(log.moves) == 3 and "Ada would like" in prompt(driver)
    driver.press("agree")
    driver.press("undo")
    assert len(log.moves) == 2 and "agree" not in driver.scene.targets()


def test_a_seat_goes_to_a_bot_and_then_to_a_latecomer(launch):
    driver = launch()
    log = driver.open_game("jungle-rumble", ["human", "human"]).log
    for key in ("pause", "who-plays", ("bot", 0), "back"):
        driver.press(key)
    driver.await_decision()
    assert log.moves and log.turn == 1
    for key in ("pause", "who-plays", ("take", 0), "name"):
        driver.press(key)
    driver.type("Gran")
    for key in ("sit", "back"):
        driver.press(key)
    driver.tick()
    assert "Gran takes over from Ada" in prompt(driver) and driver.scene.viewer.seats == [0, 1]
    assert [each.after[:2] for each in handovers(log)] == [("Ada", "medium"), ("Gran", "human")]
    told = [str(entry.text) for entry in driver.scene.view.journal.entries]
    assert told[1] == "A bot now plays for Ada" and told[2].startswith("Ada ")


def test_the_timer_nudges_and_then_plays_one_turn(launch):
    driver = launch()
    table = driver.open_game("zooloretto", ["human", "human"])
    driver.await_decision()
    table.now = lambda: driver.app.time
    for key in ("pause", "timer", ("seconds", 30), "plays", "done", "pause"):
        driver.press(key)
    driver.wait(60, 1)
    driver.press("resume")
    driver.wait(33, 1)
    assert "a bot will move for you" in prompt(driver) and len(table.log.moves) == 2
    driver.wait(GRACE_SECONDS + 10, 1)
    assert table.log.turn == 1
