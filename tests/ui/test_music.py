"""The music is measured, since no test can hear it, and plays when it should."""

import math
import shutil
from array import array
from pathlib import Path

import pygame
import pytest

from game.core.assets import ASSETS
from game.jungle_rumble.pieces import EXPERTS
from game.room.commands import Sit
from game.storage import paths
from game.storage.settings_file import SettingsFile
from game.window.shell import music
from game.zooloretto.moves import Draw
from game.zooloretto.pieces import SPECIES
from tests.room.rooms import let_in
from tests.ui.driver import golden

GAMES = ("zooloretto", "jungle-rumble")
PIECES = ("menu", *GAMES, *(f"{game}-last-round" for game in GAMES))
RATE = 32_000  # the music's own, so that nothing is resampled


@pytest.fixture
def decoded():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield lambda path: array("h", pygame.mixer.Sound(path).get_raw())
    pygame.mixer.quit()


def decibels(samples):
    return 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / 32768)


def peak(samples):
    return max(max(samples), -min(samples)) / 32768


@pytest.mark.parametrize("piece", PIECES)
def test_a_piece_is_long_even_unclipped_and_seamless(decoded, piece):
    samples, second = decoded(ASSETS / "music" / f"{piece}.ogg"), 2 * RATE
    assert len(samples) >= 180 * second
    starts = range(0, len(samples) - 15 * second, 15 * second)
    levels = [decibels(samples[start : start + 15 * second : 13]) for start in starts]
    assert min(levels) > -27.5 and max(levels) < -24.5
    assert peak(samples) < 0.6
    for side in (samples[0::2], samples[1::2]):
        # A click is a sudden bend in the wave. One at the seam must be 50 decibels down, or far below the notes nearby.
        bends = {at: abs(side[at - 1] - 2 * side[at] + side[at + 1]) for at in range(-RATE // 10, RATE // 10)}
        seam = max(bends.pop(-1), bends.pop(0))
        assert seam < max(100, max(bends.values()) / 3)


def test_every_species_has_a_voice_as_loud_as_the_others(decoded):
    window = RATE // 5
    for species in (*SPECIES, *EXPERTS, "kitten"):
        samples = decoded(ASSETS / "sounds" / f"voice-{species}.wav")
        loudest = max(decibels(samples[start : start + window]) for start in range(0, len(samples) - window, 800))
        assert -22 < loudest < -19 and peak(samples) < 0.65, species


def playing(driver):
    return driver.app.music.piece if pygame.mixer.get_init() and pygame.mixer.music.get_busy() else None


def test_the_music_waits_for_the_launch_and_follows_the_game(launch):
    driver = launch()
    driver.open_menu()
    assert playing(driver) is None
    driver.wait(2, 0.5)
    assert playing(driver) == "menu"
    log = golden(min(path.stem for path in (Path(__file__).parents[1] / "golden").glob("zooloretto*.jsonl")))
    last_round = next(at for at, state in enumerate(log.states) if state.last_round)
    for at, piece in ((0, "zooloretto"), (last_round, "zooloretto-last-round")):
        driver.open_log(log, at)
        driver.wait(2, 0.5)
        assert playing(driver) == piece


def test_the_music_rests_until_somebody_does_something_here_or_on_a_phone(launch):
    driver = launch()
    table = driver.open_game("zooloretto", ["human", "human"])
    driver.await_decision()
    let_in(table, Sit(table.room.sitter(0).person), "phone")
    phone = table.room.device_at(0).id
    move = table.log.rules.legal(table.log.state)[0]
    assert not isinstance(move, Draw) and phone == "phone"
    for act in (lambda: table.play(move, phone), lambda: driver.mouse("move", (5, 5))):
        driver.wait(110, 10)
        assert playing(driver)
        driver.wait(30, 10)
        assert not playing(driver)
        act()
        driver.tick()
        assert playing(driver)
    driver.app.window.system.hide()
    driver.wait(2, 0.5)
    assert not playing(driver)


def test_a_game_with_no_music_is_silent(launch, monkeypatch, tmp_path):
    driver = launch()
    driver.open_menu()
    driver.wait(2, 0.5)
    monkeypatch.setattr(music, "ASSETS", tmp_path)
    driver.open_game("zooloretto", ["human", "human"])
    driver.wait(2, 0.5)
    assert not playing(driver)


def test_an_older_volume_and_mute_hold_for_the_music_until_it_gets_its_own(launch):
    paths.settings_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "settings-format-1.json", paths.settings_file())
    driver = launch(tabletop=False, fullscreen=False)
    driver.open_menu()
    driver.press("settings")
    driver.wait(2, 0.5)
    assert not playing(driver)
    driver.press("volume")
    driver.wait(2, 0.5)
    stored = SettingsFile(paths.settings_file()).now
    assert stored.volume != 35 == stored.music
    assert pygame.mixer.music.get_volume() == pytest.approx(0.35**2, abs=0.01)
    driver.press("music_volume")
    driver.tick()
    assert pygame.mixer.music.get_volume() == pytest.approx(0.5**2, abs=0.03)
    assert driver.shell.settings.volume == stored.volume
