"""The music: one piece at a time, which fades into the next and rests when nobody is there."""

import pygame

from game.core.assets import ASSETS
from game.storage.settings_file import SettingsFile
from game.tables.table import RoomTable
from game.ui.table.journal import last_mover
from game.window.shell.sound import Sound

REST_AFTER_SECONDS = 120
_OPENING_SECONDS = 1  # Opening the sound device can be slow, so the first frames come before it.
_FADE_SECONDS = 0.8


class Music:
    def __init__(self, settings: SettingsFile, sound: Sound) -> None:
        self._settings, self._sound = settings, sound
        self.piece: str | None = None  # the one that is playing or resting
        self._loaded = False
        self._fade = 0.0  # from silent at 0 to 1
        self._level: float | None = None  # as the mixer has it
        self._age = self._unattended = 0.0
        self._seen: object = None
        self._moves = 0

    def wake(self) -> None:
        """Somebody has done something."""
        self._unattended = 0

    def update(self, seconds: float, piece: str, table: RoomTable | None, hidden: bool) -> None:
        self._age += seconds
        self._unattended += seconds
        if table:
            self._watch(table)
        settings = self._settings.now
        volume = 0 if settings.muted else settings.music
        wanted = volume > 0 and not hidden and self._unattended < REST_AFTER_SECONDS and self._age > _OPENING_SECONDS
        if wanted and piece != self.piece and not self._fade:
            self._load(piece)
        if not self._loaded:
            return
        step = seconds / _FADE_SECONDS
        self._fade = min(1, self._fade + step) if wanted and piece == self.piece else max(0, self._fade - step)
        self._set_level(self._fade * (volume / 100) ** 2)

    def _set_level(self, level: float) -> None:
        """pygame keeps the interpreter's lock in these calls, and wants it when an effect ends: both would hang.

        So no effect may be playing. `mixer.stop` lets go of the lock, and waits for one that is just ending.
        """
        if level == self._level or (level and self._level and pygame.mixer.get_busy()):
            return
        pygame.mixer.stop()
        self._level = level
        pygame.mixer.music.set_volume(level)
        if level:
            pygame.mixer.music.unpause()
        else:
            pygame.mixer.music.pause()

    def stop(self) -> None:
        if self._loaded:
            pygame.mixer.music.unload()
        self.piece, self._loaded = None, False

    def _load(self, piece: str) -> None:
        self.stop()
        path = ASSETS / "music" / f"{piece}.ogg"
        self.piece, self._loaded = piece, path.exists() and self._sound.available()
        if self._loaded:
            pygame.mixer.music.load(path)
            pygame.mixer.stop()  # as in `_set_level`
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
            self._level = None  # Silent but not paused, so any level is a change.

    def _watch(self, table: RoomTable) -> None:
        """People on phones and at other computers show in the room and the log. Bots' moves do not count."""
        room = table.room
        if (seen := (room.revision, room.posts[-1:])) != self._seen:
            self._seen = seen
            self.wake()
        if table.started and len(table.log.moves) != self._moves:
            self._moves = len(table.log.moves)
            mover = last_mover(table.log, self._moves)
            if mover is not None and not table.is_bot(mover):
                self.wake()
