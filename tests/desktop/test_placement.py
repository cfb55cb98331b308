"""Where the window opens, on desktops that no test has."""

import os

import pygame
import pytest

from game.storage.settings import Settings
from game.window.shell.window import Placement, opening_size, remembered_placement, start_display

LAPTOP, TELEVISION = pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-3840, 0, 3840, 2160)


@pytest.mark.parametrize(
    ("remembered", "desktop", "size"),
    [
        (None, (1920, 1080), (1280, 720)),
        (None, (3840, 2160), (2560, 1440)),
        (None, (3440, 1440), (1707, 960)),
        (None, (1440, 900), (1280, 720)),
        (None, (1366, 768), (1201, 676)),
        (None, (1080, 1920), (1080, 608)),
        ((900, 700), (3840, 2160), (900, 700)),
        ((3000, 2000), (1920, 1080), (1280, 720)),
    ],
)
def test_the_window_opens_at_a_size_that_suits_the_desktop(remembered, desktop, size):
    assert opening_size(remembered, desktop) == size


@pytest.mark.parametrize(
    ("size", "position", "displays", "expected"),
    [
        ((3000, 1800), (-3500, 90), [LAPTOP, TELEVISION], ((3000, 1800), (-3500, 90))),
        ((3000, 1800), (-3500, 90), [LAPTOP], ((1280, 720), None)),
        ((900, 700), (-200, 60), [LAPTOP], ((900, 700), (-200, 60))),
        ((900, 700), (100, -300), [LAPTOP], ((900, 700), None)),
        ((3000, 1800), (10, 40), [LAPTOP], ((1280, 720), None)),
        (None, (10, 40), [LAPTOP], ((1280, 720), (10, 40))),
    ],
)
def test_it_goes_back_to_its_place_while_that_can_be_reached(size, position, displays, expected):
    settings = Settings(window_size=size, window_position=position, maximised=True)
    assert remembered_placement(settings, displays) == Placement(*expected, maximised=True)


@pytest.mark.parametrize(("driver", "acceleration"), [("x11", "0"), ("wayland", None)])
def test_the_framebuffer_goes_by_the_driver_even_on_a_wayland_desktop(monkeypatch, driver, acceleration):
    monkeypatch.setattr(os, "environ", {"WAYLAND_DISPLAY": "wayland-0"})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    start_display()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == acceleration
