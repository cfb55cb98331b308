"""Whole games from the menu to the results, each by one kind of device alone."""

from itertools import product
from random import Random

import pytest

from game.registry import GAMES, rules_for, strategy_for
from game.storage.record import read_record

PLAYED = [*product(GAMES, ["mouse"]), (GAMES[0], "keyboard"), (GAMES[1], "gamepad")]


def play_to_the_end(driver, drag=False):
    """Gives how many moves were pointed out."""
    rng, made = Random(1), 0
    while driver.await_decision():
        log = driver.scene.table.log
        count, move = len(log.moves), strategy_for(log.header.game).easy(log.state, rng)
        driver.play(move, drag=drag and made % 2)
        assert log.moves[count] == move
        made += 1
    driver.until(lambda: driver.scene.viewer.results.done)
    return made


def start_from_the_menu(launch, game, kinds, **arguments):
    """The mouse plays the full game, and other devices the short one."""
    driver = launch((800, 450), animation_speed=8, **arguments)
    driver.last_played(game, kinds)
    driver.open_menu()
    driver.press("play")
    driver.press(("short", driver.device != "mouse"))
    driver.press("start")
    return driver


@pytest.mark.parametrize(("game", "device"), PLAYED)
def test_a_game_against_a_bot(launch, game, device):
    driver = start_from_the_menu(launch, game, ["human", "easy"], device=device)
    table = driver.scene.table
    assert play_to_the_end(driver, drag=device == "mouse") > 15
    saved = read_record(table.record, rules_for).whole()
    assert saved.finished
    assert saved.moves == table.log.moves

    first, old = table.log.header.names, table.record
    driver.press("rematch")
    assert table.log.header.names == first[::-1]
    assert not driver.scene.viewer.results
    assert table.record != old
    assert read_record(old, rules_for).whole().finished


@pytest.mark.parametrize("game", GAMES)
def test_a_tabletop_game_by_finger_on_turned_boards(launch, game):
    driver = start_from_the_menu(launch, game, ["human"] * 4, device="finger", tabletop=True)
    driver.press(("seating-done", 2))
    assert [driver.scene.view.layout.frames[seat].turn for seat in range(4)] == [0, 1, 2, 3]
    assert play_to_the_end(driver, drag=True) > 30
    driver.press(("review", 1))
    assert driver.scene.turn == 1
    driver.press("close")
    driver.press(("menu", 3))
    assert "play" in driver.scene.targets()
    assert driver.scene.turn == 3
