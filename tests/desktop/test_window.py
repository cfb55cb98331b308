"""The window under a real window manager."""

import json

import pytest

from tests.desktop.screen import SIZE

WHOLE_SCREEN = (0, 0, *SIZE)


@pytest.fixture
def stored(home):
    file = home / "settings.json"
    return lambda name: json.loads(file.read_text("utf-8")).get(name) if file.exists() else None


def moved(program, stored):
    program.manage("-e", "0,150,120,900,640")
    program.until(lambda: stored("window_size") == [900, 640])
    return program.area


def test_it_comes_back_where_it_was_left_and_as_it_was_left(show, stored):
    program = show()
    plain = moved(program, stored)
    program.quit()

    program = show()
    program.until(lambda: program.area == plain)
    program.manage("-b", "add,maximized_vert,maximized_horz")
    program.until(lambda: stored("maximised"))
    maximised = program.area
    program.keys("F11")
    program.until(lambda: program.area == WHOLE_SCREEN, fullscreen=True)
    program.quit()

    program = show()
    program.until(lambda: program.area == WHOLE_SCREEN, fullscreen=True)
    program.keys("F11")
    program.until(lambda: program.area == maximised, fullscreen=False)
    program.quit()

    program = show()
    program.until(lambda: program.area == maximised)
    program.manage("-b", "remove,maximized_vert,maximized_horz")
    program.until(lambda: program.area == plain and not stored("maximised"))


def test_it_follows_a_window_manager_into_fullscreen_and_out(show, stored):
    program = show()
    plain = moved(program, stored)
    program.manage("-b", "add,fullscreen")
    program.until(lambda: stored("fullscreen"), fullscreen=True)
    assert stored("window_size") == [900, 640]
    program.keys("F11")
    program.until(lambda: program.area == plain, fullscreen=False)
    program.keys("F11")
    program.until(lambda: program.area == WHOLE_SCREEN, fullscreen=True, size=list(SIZE))
    program.manage("-b", "remove,fullscreen")
    program.until(lambda: program.area == plain and not stored("fullscreen"), fullscreen=False)


def test_flags_are_for_one_launch(show, stored):
    program = show("--size", "800x600", "--fullscreen")
    program.until(size=list(SIZE))
    program.quit()
    assert (stored("fullscreen"), stored("window_size")) == (None, None)


def test_the_screensaver_is_held_off_only_during_a_game(show):
    program = show("play", "zooloretto", "--seats", "human,human")
    program.until(screensaver=False)
    program.keys("Escape")
    program.until(scene="PauseScene", screensaver=False)
    program.click("leave")
    program.until(scene="MenuScene", screensaver=True)
