"""Keeps the phones in step with whatever the window shows. Nothing of their server is loaded until it is asked for."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Event
from time import perf_counter, sleep

from game.core.header import Header
from game.storage import paths
from game.tables.phones import Phones, PhonesView
from game.window.shell.scene import Scene


class PhoneLink:
    def __init__(self, make: Callable[[], Phones] | None) -> None:
        self._make = make
        self._woken = Event()
        self._service: Phones | None = None

    @property
    def service(self) -> Phones:
        if self._service is None:
            assert self._make is not None, "this window has no phones"
            self._service = self._make()
            self._service.wake = self._woken.set
        return self._service

    @property
    def view(self) -> PhonesView:
        return self._service.view if self._service else PhonesView()

    @property
    def caught_up(self) -> bool:
        return self._service is None or self._service.caught_up

    def welcome_back(self, game: Header) -> None:
        """Starts the server if phones were at this game. Raises InputError."""
        with suppress(OSError):  # With no home folder, nothing was kept.
            if self._make and paths.phones_file().exists() and self.service.were_at(game):
                self.service.start(game)

    def serve(self, scenes: Iterable[Scene]) -> None:
        if self._service is None:
            return
        scene = next((scene for scene in reversed(list(scenes)) if scene.place() is not None), None)
        for seat, name in self._service.serve(scene.place() if scene else None):
            assert scene is not None
            scene.name_seat(seat, name)

    def serve_until(self, moment: float, scenes: Iterable[Scene]) -> None:
        """In place of sleeping, so that a tap on a phone need not wait for the next frame."""
        if self._service is None:
            sleep(max(0, moment - perf_counter()))  # On Windows it keeps time far better than a wait does.
        while (left := moment - perf_counter()) > 0 and self._woken.wait(left):
            self._woken.clear()
            self.serve(scenes)

    def close(self) -> None:
        if self._service is not None:
            self._service.close()
