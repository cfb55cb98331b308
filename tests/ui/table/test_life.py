"""Idle life and faces, in the window."""

import re

import pygame
import pytest

from game.core.assets import ASSETS
from game.core.people import FACES
from game.registry import GAMES
from game.room.commands import Rename
from game.ui.boards import board_for
from game.ui.boards.zooloretto import keys, layout, life
from game.ui.canvas.looks import Art, Drawing, Group
from game.ui.life.habits import RATE
from game.window.render.life import AWAKE_SECONDS
from tests.ui.driver import golden, same_picture

GOLDEN = {"zooloretto": "zooloretto-3p-03", "jungle-rumble": "jungle-rumble-3p-03"}


def late_in(driver, game):
    whole = golden(GOLDEN[game])
    driver.open_log(whole, int(len(whole.moves) * 0.8))
    driver.await_decision()
    driver.wait(2)
    return driver


def stirs(driver):
    """Whether the window changes within two seconds."""
    driver.tick(1 / RATE)
    before = driver.app.window.surface.copy()
    driver.wait(2, 1 / RATE)
    return not same_picture(before, driver.app.window.surface)


@pytest.mark.parametrize("game", GAMES)
def test_life_reaches_the_window_without_a_whole_frame_and_leaves_no_trace(launch, game):
    driver = late_in(launch(), game)
    still, screen = driver.app.window.surface.copy(), driver.app.window.surface
    assert not any(driver.tick(1 / RATE) for _ in range(3 * RATE))
    assert not same_picture(still, screen)
    assert same_picture(driver.scene.stage.picture, screen)
    driver.wait(AWAKE_SECONDS, 10)
    assert same_picture(still, screen) and not stirs(driver)
    driver.mouse("move", (1, 1))
    assert stirs(driver)


def test_life_rests_under_reduced_motion_and_in_a_hidden_window(launch):
    driver = late_in(launch(reduced_motion=True), "jungle-rumble")
    assert not stirs(driver)
    driver.shell.change_settings(reduced_motion=False)
    assert stirs(driver)
    driver.app.window.system.hide()
    assert not stirs(driver)


def test_a_poked_animal_answers_with_its_voice(launch, monkeypatch):
    driver, heard = late_in(launch(), "zooloretto"), []
    monkeypatch.setattr(driver.shell.sound, "play", heard.append)
    driver.tick(1 / RATE)
    driver.press(keys.Animal(1, 0, 0))
    driver.wait(0.4, 1 / RATE)
    assert f"voice-{driver.scene.table.log.state.zoos[1].enclosures[0].species}" in heard
    place = driver.scene.targets()[keys.Animal(1, 0, 0)]
    assert any(place.collidepoint(x + 5, y + 5) for _, (x, y) in driver.scene.stage.poses)


def test_a_new_face_shows_on_the_nameplate(launch):
    driver = launch()
    table = driver.open_game("zooloretto", ["human", "3"])
    for face in ("zebra", "tiger"):
        table.ask(Rename(table.room.sitter(0).person.but(face=face)))
        plates = driver.scene.viewer.panels()[-2:]
        assert FACES[face] in str(plates[0].sketch.items) and "rungs/3" in str(plates[1].sketch.items)


def source_of(look):
    """Of the picture that moves."""
    if isinstance(look, Group):
        return next(filter(None, (source_of(item.look) for item in look.items)), "")
    if isinstance(look, Art):
        return (ASSETS / "art" / f"{look.name}.svg").read_text()
    return look.shapes if isinstance(look, Drawing) else ""


def living(items):
    for item in items:
        yield from [item] if item.life else living(item.look.items) if isinstance(item.look, Group) else ()


@pytest.mark.parametrize("name", ["zooloretto-5p-07", "jungle-rumble-4p-05"])
def test_every_habit_moves_parts_that_its_picture_has(name):
    log = golden(name)
    board = board_for(log.header, False)
    board.seat_shape = board.seat_shapes()[0]
    sketches = (board.sketch(state, seat) for state in log.states[::15] for seat in range(board.players))
    found = {(item.life, item.look) for sketch in sketches for item in living(sketch.items)}
    assert len({nature for nature, _ in found}) >= 7
    for nature, look in found:
        parts = set(re.findall(r'class="\w+"', str(board.natures[nature])))
        assert parts <= set(re.findall(r'class="\w+"', source_of(look))), nature


@pytest.mark.parametrize("players", [2, 5])
def test_more_visitors_come_for_more_points_and_keep_off_the_animals_and_stalls(players):
    for plan in layout.zoo_plans(players).values():
        assert not life.visitors(plan, -4) and len(life.visitors(plan, 4)) < len(life.visitors(plan, 40))
        spaces = [pygame.Rect(box).inflate(-12, -12) for plot in plan.plots for box in (*plot.animals, *plot.stalls)]
        assert all(pygame.Rect(visitor.box).collidelist(spaces) < 0 for visitor in life.visitors(plan, 40))


@pytest.mark.parametrize("game", GAMES)
def test_a_frame_that_paints_only_what_has_moved_is_the_same_as_a_whole_one(launch, game):
    driver, afresh = launch((960, 540)), pygame.Surface((960, 540))
    log = driver.open_log(golden(GOLDEN[game]), 30).log
    driver.wait(1, 1 / 30)
    for _ in range(3):
        driver.await_decision()
        driver.play(log.rules.legal(log.state)[0])
        while driver.scene.view.playback.busy:
            driver.wait(0.2, 0.05)
            driver.scene.draw(afresh)
            assert same_picture(afresh, driver.app.window.surface)
