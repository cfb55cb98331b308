"""Sound effects. Having no sound device is no error."""

from time import monotonic

import pygame

from game.core.assets import ASSETS
from game.storage.settings_file import SettingsFile
from game.window.shell.hush import hushed

# The same sound twice within this time would only be louder.
_ECHO_SECONDS = 0.05


class Sound:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._working: bool | None = None
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._last = ("", 0.0)

    def play(self, name: str) -> None:
        """`name` is a file in assets/sounds."""
        now = self._settings.now
        if now.muted or not now.volume or (self._last[0] == name and monotonic() - self._last[1] < _ECHO_SECONDS):
            return
        self._last = name, monotonic()
        if not self.available():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        self._loaded[name].set_volume((now.volume / 100) ** 2)
        self._loaded[name].play()

    def available(self) -> bool:
        if self._working is None:
            try:
                with hushed():
                    pygame.mixer.init(buffer=1024)
                pygame.mixer.set_num_channels(16)
                self._working = True
            except (pygame.error, NotImplementedError):
                self._working = False
        return self._working
