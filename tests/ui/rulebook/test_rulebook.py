from itertools import combinations

import pygame
import pytest

from game.core import catalogue
from game.core.text import tr
from game.registry import GAMES
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Label, shown
from game.window.scenes.rulebook.scene import RulebookScene
from game.zooloretto.moves import Place
from tests.ui.driver import golden
from tests.ui.lettering_check import cramped

SHAPES = [(640, 360), (480, 360), (840, 360), (360, 480), (360, 640)]


def texts(scene):
    return [item.look.text for item in scene.form.items if isinstance(item.look, Label)]


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("game", GAMES)
def test_every_page_shows_all_its_text_in_every_shape_and_language(launch, game, size):
    driver = launch(size, "finger", large_text=True, reduced_motion=True)
    driver.app.go.rulebook(game)
    scene = driver.scene
    for number, page in enumerate(scene.book):
        driver.press(("tab", number))
        targets = scene.targets()
        assert all(pygame.Rect((0, 0), size).contains(rect) for rect in targets.values())
        assert not [pair for pair in combinations(targets.values(), 2) if pair[0].colliderect(pair[1])]
        for language in ("zh-Hans", "zh-Hant", "en"):
            catalogue.set_language(language)
            scene.refresh()
            faces = [item for tab in scene.form.widgets.values() for item in tab.items(Box(0, 0, *tab.box.size))]
            assert cramped([*scene.form.items, *faces], driver.app.text_scale, 0.7) == []
            assert {shown(text) for entry in page.entries for text in entry[:2]} <= set(texts(scene))


@pytest.mark.parametrize("device", ["mouse", "finger", "keyboard", "gamepad"])
def test_it_opens_from_the_menu_with_every_device(launch, device):
    driver = launch((640, 360), device, reduced_motion=True)
    driver.open_menu()
    for key in ("learn", ("rulebook", "zooloretto"), ("tab", 1)):
        driver.press(key)
    assert "A game by Michael Schacht" in texts(driver.scene)
    driver.press("back")
    assert ("rulebook", "zooloretto") in driver.scene.targets()


def test_it_opens_in_play_at_the_decision_in_hand_and_turns_by_keys_and_wheel(launch):
    driver = launch((640, 360), reduced_motion=True)
    driver.open_game("jungle-rumble", ["human", "human"])
    table = driver.scene
    driver.key(pygame.K_r)
    book = driver.scene
    assert isinstance(book, RulebookScene)
    assert book.book[book.page_number].title == tr("Your turn")
    for key, number in (
        (pygame.K_HOME, 0),
        (pygame.K_PAGEUP, 0),
        (pygame.K_END, 7),
        (pygame.K_PAGEDOWN, 7),
        (pygame.K_PAGEUP, 6),
    ):
        driver.key(key)
        assert (book.page_number, book.focused()) == (number, ("tab", number))
    driver.post(pygame.MOUSEWHEEL, x=0, y=1, precise_x=0.0, precise_y=1.0, flipped=False, touch=False)
    assert book.page_number == 5
    driver.key(pygame.K_r)
    assert driver.scene is table


def test_the_pause_menu_opens_it_at_the_page_for_what_is_being_placed(launch):
    driver, whole = launch((640, 360), reduced_motion=True), golden("zooloretto-2p-01")
    driver.open_log(whole, next(at for at, move in enumerate(whole.moves) if isinstance(move, Place)))
    for key in ("pause", "rulebook"):
        driver.press(key)
    assert "One species an enclosure" in texts(driver.scene)


def test_a_change_of_language_shows_at_once(launch):
    driver = launch((640, 360))
    driver.app.go.rulebook("zooloretto")
    driver.tick()
    assert "Babies" in texts(driver.scene)
    driver.app.change_settings(language="zh-Hant")
    driver.tick()
    assert "幼仔" in texts(driver.scene)
    assert "Babies" not in texts(driver.scene)
