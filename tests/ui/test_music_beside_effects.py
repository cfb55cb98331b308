"""pygame hangs if the music's level is set just as an effect ends."""

import pygame

from game.storage.settings_file import SettingsFile
from game.window.shell.music import Music
from game.window.shell.sound import Sound


def test_the_musics_level_is_never_set_while_an_effect_plays(home, monkeypatch):
    settings, busy = SettingsFile(home / "settings.json"), []
    sound = Sound(settings)
    music = Music(settings, sound)
    monkeypatch.setattr(pygame.mixer.music, "set_volume", lambda level: busy.append(pygame.mixer.get_busy()))
    for step in range(40):
        sound.play(("win", "coin")[step % 2])
        music.update(0.1, "menu", None, hidden=step > 25)
    music.stop()
    assert busy and not any(busy)
