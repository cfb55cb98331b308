"""Records at the edge of what a window can be given."""

import ctypes
import os
import shutil
import struct
import sys
from pathlib import Path

import pygame
import pytest

from game.core import log as log_module
from game.window.shell.loop import pending_events
from tests.ui.driver import GOLDEN


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a file's name be any bytes")
def test_a_dropped_file_whose_name_is_not_utf_8_opens(launch, tmp_path):
    name = os.fsencode(tmp_path) + b"/caf\xe9.jsonl"
    shutil.copy(GOLDEN.parent / "samples" / "record-format-1.jsonl", name)
    driver = launch()
    driver.open_menu()
    # pygame cannot post such an event, so SDL is given it as the desktop would.
    sdl = ctypes.CDLL(next(word for word in Path("/proc/self/maps").read_text().split() if "libSDL2-2" in word))
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIPI", pygame.DROPBEGIN, 0, 0, 0).ljust(56, b"\0"))
    sdl.SDL_PushEvent(struct.pack("IIPI", pygame.DROPFILE, 0, sdl.SDL_strdup(name), 0).ljust(56, b"\0"))
    driver.app.step(0, pending_events())
    assert os.fsencode(driver.scene.table.record) == name


@pytest.mark.parametrize("kinds", [("human", "human"), ("random", "random")])
def test_a_game_that_reaches_the_move_limit_is_scored_as_it_stands(launch, monkeypatch, kinds):
    monkeypatch.setattr(log_module, "MAX_MOVES", 7)
    driver = launch(reduced_motion=True)
    table = driver.open_game("zooloretto", kinds)
    for _ in range(8):
        if driver.await_decision():
            driver.play(table.log.rules.legal(table.log.state)[0])
    driver.until(lambda: "rematch" in driver.scene.targets(), most=200)
    assert len(table.log.moves) == 7
