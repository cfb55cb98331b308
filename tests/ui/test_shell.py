"""The window around the scenes: errors, sound, size, gamepads and pictures."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.core.assets import ASSETS
from game.registry import rules_for
from game.storage import paths
from game.storage.record import read_record
from game.storage.settings_file import SettingsFile
from game.ui.canvas.effects import Fly
from game.window.scenes.message import MessageScene
from game.window.scenes.table import TableScene
from game.window.shell.loop import run_loop
from tests.ui.driver import GOLDEN, golden, same_picture

ROOT = Path(__file__).parents[2]


def run(*words, **environment):
    environment = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, ROOT / "main.py", *map(str, words)]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=120)


def test_an_unexpected_error_is_logged_and_told_and_the_game_can_be_continued(launch, monkeypatch):
    driver = launch()
    driver.open_menu()
    driver.press("play")
    driver.press("start")
    driver.await_decision()
    record, moves = driver.scene.table.record, list(driver.scene.table.log.moves)
    with monkeypatch.context() as patch:
        patch.setattr(TableScene, "update", lambda *_: 1 / 0)
        patch.setattr(MessageScene, "update", lambda scene, _: scene.shell.quit())
        run_loop(driver.app)
    (log,) = paths.logs_folder().iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert read_record(record, rules_for).whole().moves == moves
    driver.open_menu()
    driver.until(lambda: "continue" in driver.scene.targets())
    driver.press("continue")
    assert driver.scene.table.log.moves == moves


def test_the_windows_size_is_remembered_but_not_a_full_screens(launch):
    driver = launch()
    driver.open_menu()
    driver.resize((900, 700))
    driver.key(pygame.K_F11)
    driver.wait(0.5)
    remembered = SettingsFile(paths.settings_file()).now
    assert (remembered.window_size, remembered.fullscreen) == ((900, 700), True)


def test_every_sound_and_picture_that_the_source_names_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))
    sounds = set(re.findall(r'sound(?:\.play)?\("([a-z-]+)"\)', source))
    pictures = set(re.findall(r'"((?:icons|zoo|jungle|scenery)/[a-z0-9-]+)"', source))
    assert len(sounds) > 8
    assert len(pictures) > 50
    assert [name for name in sounds if not (ASSETS / "sounds" / f"{name}.wav").exists()] == []
    assert [name for name in pictures if not (ASSETS / "art" / f"{name}.svg").exists()] == []


def test_the_chime_tells_a_person_that_it_is_their_turn(launch):
    driver, heard = launch(), []
    driver.app.sound.play = heard.append
    table = driver.open_game("jungle-rumble", ["easy", "human"])
    driver.until(lambda: table.log.turn == 1)
    assert "turn" not in heard
    driver.await_decision()
    driver.wait(2)
    assert heard.count("turn") == 1


def test_a_held_stick_repeats_until_it_is_let_go(launch):
    driver, seen = launch(), []
    driver.open_menu()
    driver.scene.handle = seen.append
    for value in (25_000, 30_000, 19_000):
        driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
    assert [command.name for command in seen] == ["down"]
    driver.wait(1)
    driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=0)
    repeats = len(seen)
    driver.wait(1)
    assert len(seen) == repeats > 2


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_moves_nothing_across_the_table(launch, calm):
    driver, whole = launch(reduced_motion=calm), golden("zooloretto-5p-07")
    at = next(number for number, move in enumerate(whole.moves) if whole.rules.format(move).startswith("take"))
    driver.open_log(whole, at)
    driver.wait(0.5)
    driver.play(whole.moves[at])
    flight = next(effect for effect, _ in driver.scene.view.playback.effects() if isinstance(effect, Fly))
    ends = [driver.scene.view.layout.frames[end.panel].rect_of(end.box) for end in (flight.source, flight.target)]
    driver.tick(flight.delay + flight.seconds / 2)
    screen, still = driver.app.window.surface.copy(), driver.scene.stage.picture.copy()
    for end in ends:
        screen.fill("black", pygame.Rect(end).inflate(4, 4))
        still.fill("black", pygame.Rect(end).inflate(4, 4))
    assert same_picture(screen, still) == calm


def test_picture_draws_with_no_display(tmp_path):
    record, no_display = GOLDEN / "jungle-rumble-4p-05.jsonl", {"DISPLAY": None, "SDL_VIDEODRIVER": None}
    pictures = []
    for flags in (["--at", 0], ["--at", 150], ["--at", 150, "--tabletop"], ["--at", 150, "--lang", "zh-Hant"]):
        done = run("picture", record, "--out", tmp_path / "x.png", "--size", "800x450", *flags, **no_display)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
        picture = pygame.image.load(tmp_path / "x.png")
        assert picture.size == (800, 450)
        pictures.append(pygame.image.tobytes(picture, "RGB"))
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize(("flags", "cause"), [(["--at", "9999"], "past the record"), (["--out", "."], "must end in")])
def test_picture_names_what_is_wrong(tmp_path, flags, cause):
    done = run("picture", GOLDEN / "zooloretto-2p-01.jsonl", "--out", tmp_path / "x.png", "--size", "640x480", *flags)
    assert done.returncode == 2
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1
