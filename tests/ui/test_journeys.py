"""Journeys and deals in the window."""

import shutil
from datetime import date

import pygame
import pytest

from game.core.goals.journeys import journey
from game.core.header import Aids
from game.registry import GAMES
from game.solo import playing
from game.solo.deals import code_of, daily
from game.storage import paths
from game.storage.earnings import stars_of
from game.storage.home import Home
from game.storage.record import encode_record
from game.ui.canvas.looks import shown
from game.ui.solo.maps import map_of
from game.ui.teaching.lesson import lesson_for
from tests.ui.driver import golden
from tests.ui.lessons.learner import open_lesson, play_through
from tests.ui.menus.test_household import press
from tests.ui.menus.test_household import shown as words_on

GAME = "zooloretto"
FIRST, SECOND = journey(GAME)[:2]


@pytest.fixture
def start(launch):
    def at_the_menu(device="mouse", **settings):
        driver = launch((640, 360), device, reduced_motion=True, animation_speed=3, **settings)
        driver.open_menu()
        return driver

    return at_the_menu


def solve(driver, stage, moves=None):
    """Plays its stored solution, or so many moves of it."""
    while moves != 0 and driver.await_decision():
        log = driver.scene.table.log
        made = sum(log.rules.turn(state) == 0 for state in log.states[stage.start : -1])
        driver.play(log.rules.parse(stage.solution[made]))
        moves = moves and moves - 1
    driver.until(lambda: driver.scene.viewer.deciding or "review" in driver.scene.targets())


@pytest.mark.parametrize(("game", "device"), [(GAMES[0], "mouse"), (GAMES[1], "keyboard")])
def test_a_lesson_leads_into_the_journey_and_one_stage_into_the_next(start, game, device):
    driver, (first, second) = start(device, lessons={game: len(lesson_for(game).steps) - 1}), journey(game)[:2]
    open_lesson(driver, game)
    play_through(driver)
    driver.press("journey")
    assert shown(first.idea) in words_on(driver)
    driver.press("play")
    solve(driver, first)
    assert [row.lit for row in driver.scene.viewer.ending.rows] == [True] * 3
    driver.press("stage")
    assert shown(second.idea) in words_on(driver)
    driver.key(pygame.K_ESCAPE)
    assert "3 of " in words_on(driver) and driver.scene.focused() == ("stage", second.id)
    press(driver, "back", "back")
    assert "journeys" in driver.scene.targets()


def test_a_stage_outlasts_leaving_a_kill_and_a_rename(start, home, tmp_path, monkeypatch):
    driver = start(name="Ada")
    ada = driver.home.owner()
    press(driver, "journeys", ("map", GAME), ("stage", SECOND.id))
    assert driver.scene.brief is None
    press(driver, ("stage", FIRST.id), "play")
    driver.await_decision()
    driver.press("undo")
    assert len(driver.scene.table.log.moves) == FIRST.start
    solve(driver, FIRST, moves=1)
    moves = list(driver.scene.table.log.moves)
    press(driver, "pause", "settings", "people", ("person", ada.id), "edit", "name")
    driver.type("Addy")
    press(driver, "done", "back", "back", "resume")
    assert driver.scene.view.log.header.names[0] == "Addy"
    press(driver, "pause", "leave", "settings", "people", ("person", ada.id), "edit", "name")
    driver.type("Adele")
    press(driver, "done", "back", "back", "journeys", ("map", GAME), ("stage", FIRST.id), "play")
    assert (driver.scene.table.log.moves, driver.scene.table.log.header.names[0]) == (moves, "Adele")
    solve(driver, FIRST, moves=1)
    moves = list(driver.scene.table.log.moves)
    monkeypatch.setenv("MENAGERIE_HOME", str(shutil.copytree(home, tmp_path / "as a kill leaves it")))
    driver = start()
    driver.until(lambda: "Adele's journey" in words_on(driver))
    driver.press("continue")
    assert driver.scene.table.log.moves == moves
    solve(driver, FIRST)
    assert stars_of(driver.home, ada.id, GAME) == {FIRST.id: 3}
    press(driver, "menu", "library")
    assert f"Stage 1: {FIRST.title}" in words_on(driver) and "Finished (1)" in words_on(driver)


def test_the_daily_deal_is_started_again_only_on_purpose_and_leaves_the_next_set_up_alone(start):
    driver = start()
    driver.last_played("jungle-rumble", ["human", "human"])
    press(driver, "journeys", ("deal", GAME), "play")
    record, today = driver.scene.table.record, driver.scene.viewer.set_game
    assert today in (daily(GAME, date.fromordinal(date.today().toordinal() - ago)) for ago in (0, 1))
    press(driver, "pause", "restart")
    assert "Not finished" in words_on(driver) and record.exists()
    driver.press("again")
    assert driver.scene.table.record.exists() and not record.exists()
    press(driver, "pause", "leave", "play")
    assert driver.scene.table.room.game == "jungle-rumble"


def test_after_a_kill_the_rooms_game_is_continued_before_one_that_a_phone_played_meanwhile(start):
    driver = start()
    press(driver, "play", "start")
    record = driver.scene.table.record
    playing.play(driver.home, driver.home.named("Bo"), FIRST, driver.app.bots, Aids(), again=False).close()
    driver.app.evening.close()
    driver = start()
    driver.until(lambda: "Player 1" in words_on(driver))
    driver.press("continue")
    assert driver.scene.table.record == record


def test_an_old_games_code_is_in_the_list_and_a_slip_in_typing_it_is_explained(start):
    old = golden("jungle-rumble-2p-01")
    paths.saves_folder().mkdir(parents=True)
    (paths.saves_folder() / "old.jsonl").write_bytes(encode_record(old))
    driver, code = start(), code_of(old)
    press(driver, "library", ("code", "old.jsonl"))
    assert code in words_on(driver)
    press(driver, "back", "back", "journeys", "code")
    driver.type(code[1:])
    driver.key(pygame.K_RETURN)
    assert "not a deal's code" in words_on(driver)
    press(driver, "ok", "code")
    driver.type(code.lower())
    press(driver, "take-up", "play")
    assert driver.scene.table.log.header.fields["deal"] == code


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("upright", [False, True])
def test_every_stage_has_a_place_of_its_own_on_the_map(game, upright):
    home = Home()
    ground, stops, _ = map_of(home, home.owner(), game, upright)
    boxes = [pygame.Rect(stop.box) for stop in stops]
    assert len(boxes) == len(journey(game))
    assert all(len(box.collidelistall(boxes)) == 1 and pygame.Rect(ground.box).contains(box) for box in boxes)
