"""The party's screens at one computer, through real input."""

import pytest

from game.core.players import handovers
from game.registry import rules_for
from game.room.tally import tally_of
from game.storage import paths
from game.storage.record import read_record
from game.tables.host import GRACE_SECONDS
from game.window.scenes.room.lobby import LobbyScene
from tests.ui.driver import GOLDEN, Driver, golden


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
    assert isinstance(driver.scene, LobbyScene)
    for key in ("tally", "back", ("game", "zooloretto"), "add-bot", "start"):
        driver.press(key)
    log = driver.scene.table.log
    assert log.header.game == "zooloretto" and tally_of(log) == tally_of(first)
    assert [seat[::2] for seat in log.header.seats[:3]] == [first.header.seats[seat][::2] for seat in (1, 2, 0)]
    assert len(log.header.seats) == 4
    driver.open_menu()
    driver.press("play")
    assert not driver.scene.table.room.first  # The turn to start goes round for one evening only.


def test_at_a_tabletop_a_rematch_waits_for_every_edge_and_for_the_review(launch):
    driver = launch(tabletop=True, device="finger")
    table = at_the_results(driver)
    for key in (("rematch", 0), ("rematch", 1), ("review", 0)):
        driver.press(key)
    driver.app.stack.pop()
    driver.press(("rematch", 2))
    assert table.log.finished and table.room.agreed == tuple(seat.person for seat in table.room.seats[1:])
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
    assert len(log.moves) == 4 and "小明 said no, so the move stands" in prompt(driver, 0)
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
    for key in ("pause", "who-plays", ("lend", 0), "back"):
        driver.press(key)
    driver.await_decision()
    assert log.moves and log.turn == 1
    for key in ("pause", "who-plays", ("stand", 0), ("sit", 0), "name"):
        driver.press(key)
    driver.type("Gran")
    for key in ("new", "back"):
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


@pytest.mark.parametrize("in_the_lobby", [False, True])
def test_continue_after_a_kill_between_games_brings_back_the_room_and_its_tally(launch, in_the_lobby):
    driver, path = launch(), paths.saves_folder() / "evening.jsonl"
    for name in ("Ada", "小明"):
        driver.home.named(name)
    *lines, _ = (GOLDEN / "jungle-rumble-2p-07.jsonl").read_text(encoding="utf-8").splitlines()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    driver.open_menu()
    driver.wait(0.5)
    driver.press("continue")
    while driver.await_decision():
        driver.play(driver.scene.table.log.rules.legal(driver.scene.table.log.state)[-1])
    driver.until(lambda: "next-game" in driver.scene.targets())
    if in_the_lobby:
        driver.press("next-game")
    before = driver.scene.table.room
    driver.scene.table.close()  # The system frees a killed program's files, and nothing else is done for it.

    again = launch()
    again.open_menu()
    again.wait(0.5)
    again.press("continue")
    if not in_the_lobby:
        again.until(lambda: "next-game" in again.scene.targets())
        again.press("next-game")
    room = again.scene.table.room
    assert (room.id, room.people, room.tally) == (before.id, before.people, before.tally) and room.tally.games == 1
    assert "tally" in again.scene.targets()
    again.press("start")
    assert tally_of(again.scene.table.log) == before.tally


def test_a_new_name_in_mid_game_keeps_the_seat_and_the_person(launch):
    driver = launch()
    driver.open_menu()
    for key in ("play", "start", "pause", "who-plays"):
        driver.press(key)
    table, owner = driver.scene.table, driver.home.owner().id
    seat = table.room.seat_of(owner)
    for key in (("rename", seat), "name"):
        driver.press(key)
    driver.type("Gran")
    for key in ("done", "back"):
        driver.press(key)
    driver.tick()
    saved = read_record(table.record, rules_for).log
    assert saved.header.names[seat] == driver.scene.view.log.header.names[seat] == "Gran"
    assert (driver.home.owner().id, driver.home.owner().name, saved.header.seats[seat].person) == (owner, "Gran", owner)
    assert not handovers(saved) and driver.scene.viewer.seats == [seat]


def double_click(driver, key, share=0.5):
    driver.tick(1)
    rect = driver.scene.targets()[key]
    place = driver.app.to_window((rect.x + rect.w * share, rect.centery))
    for clicks in 1, 2:
        for phase in "down", "up":
            driver.finger(phase, place) if driver.device == "finger" else driver.mouse(phase, place, clicks=clicks)


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_the_second_half_of_a_double_click_presses_nothing_that_the_first_put_there(launch, device):
    driver = launch(device=device)
    driver.open_menu()
    for key in ("play", "add-bot", "add-bot"):
        driver.press(key)
    table = driver.scene.table
    double_click(driver, ("drop", 1))
    assert len(table.room.seats) == 3
    double_click(driver, "add-bot")
    assert len(table.room.seats) == 4 and isinstance(driver.scene, LobbyScene)
    double_click(driver, ("colour", 0))  # The same control twice is meant.
    assert table.room.seats[0].colour == "red"
    for key in ("start", "pause"):
        driver.press(key)
    double_click(driver, "leave", 0.8)
    assert type(driver.scene).__name__ == "MenuScene" and not driver.shell.settings.tabletop
    for key in ("learn", ("puzzles", "zooloretto")):
        driver.press(key)
    double_click(driver, "back")
    assert type(driver.scene).__name__ == "LearnScene"


def test_a_new_name_from_the_settings_reaches_the_table_at_once(launch):
    driver = launch(name="Ada")
    driver.open_menu()
    for key in ("play", "start", "pause", "settings", "people", "edit", "name"):
        driver.press(key)
    driver.type("Zoe")
    for key in ("done", "back", "back", "resume"):
        driver.press(key)
    assert "Zoe" in driver.scene.view.log.header.names and driver.home.owner().name == "Zoe"
