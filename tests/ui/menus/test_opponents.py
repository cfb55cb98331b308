"""Choosing an opponent, ratings and puzzles, through the menus."""

import pytest

from game.bots.puzzles import Progress, shipped
from game.registry import GAMES
from game.ui.canvas.looks import Drawing
from game.ui.table.onlooker import LAST_ROUND
from game.window.scenes.puzzles.scene import open_puzzle
from tests.ui.driver import golden


def press(driver, *keys):
    for key in keys:
        driver.press(key)
        driver.wait(0.3)


def test_a_face_is_picked_from_the_ladder_and_comes_to_the_table(menu):
    driver = menu("keyboard")
    press(driver, "play", ("level", 1), ("level", "6"), "add-bot", ("level", 2), ("level", "6"), "first", "start")
    seats = driver.scene.table.log.header.seats
    assert [(seat.name, seat.kind) for seat in seats[1:]] == [("Mochi", "6"), ("Mochi 2", "6")]
    assert driver.scene.viewer.badge(1) == "rungs/6"


def test_match_me_follows_the_rating_of_that_game_and_the_statistics_draw_it(menu, save):
    winner = {"players": ["Ada", "Ada"], "seats": [{"kind": "human"}, {"kind": "human"}]}
    log = golden("zooloretto-2p-01")
    winner["seats"][1 - log.rules.winners(log.state)[0]] = {"kind": "hard", "rung": 7}
    for number in range(4):
        save(f"won {number}", id=str(number), **winner)
    driver = menu(name="Ada")
    press(driver, "play")
    driver.wait(1, 0.02)
    press(driver, "match")
    assert int(driver.scene.table.room.seats[1].kind) >= 7
    press(driver, ("game", "jungle-rumble"), "match")
    assert driver.scene.table.room.seats[1].kind == "2"
    press(driver, "back", "library", "statistics")
    (graph,) = [item.look for item in driver.scene.form.items if isinstance(item.look, Drawing)]
    assert str(graph).count("<circle") == 5


def solve(driver):
    viewer = driver.scene.viewer
    while not viewer.solving.found:
        driver.until(lambda: viewer.deciding)
        driver.play(viewer.solving.to_come[0])
    driver.until(lambda: viewer.played and not viewer.view.playback.busy)


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_counts_only_if_it_was_not_shown(menu, game):
    driver = menu()
    press(driver, "learn", ("puzzles", game), ("puzzle", 1))
    for shown in True, False:
        scene = driver.scene
        if shown:
            press(driver, "show", "variation-1", "seen")
        assert bool(scene.viewer.guide()) == shown
        solve(driver)
        assert scene.viewer.prompt().remark.text == scene.viewer.lesson
        assert Progress(driver.app.home, driver.app.home.owner()).is_solved(scene.puzzle) != shown
        press(driver, "next-puzzle")
    press(driver, "leave")
    ticks = [str(driver.scene.form.widgets["puzzle", number].about) for number in (1, 2)]
    assert ticks == ["Gentle", "Solved!"]
    press(driver, ("theme", ""), "for-me")
    assert driver.scene.puzzle.theme not in ("", scene.puzzle.theme)


def test_a_puzzle_tells_of_the_last_round_under_its_prompt_and_not_over_the_board(menu):
    driver, told = menu(), []
    for puzzle in shipped("zooloretto")[:12]:
        open_puzzle(driver.shell, Progress(driver.home, driver.home.owner()), puzzle)
        driver.tick()
        assert not driver.shell.toasts.waiting
        told += [remark.text for remark in [driver.scene.viewer.prompt().remark] if remark]
        driver.press("leave")
    assert LAST_ROUND in told
