"""One screen on the app's stack."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping

import pygame

from game.core.text import Text
from game.tables.table import RoomTable
from game.ui.canvas.geometry import Frame, Point
from game.ui.toasts import Toasts
from game.window.input.inputs import Input


class Scene(ABC):
    """The top scene gets the input and draws the frames. Those under it get only `update_covered`."""

    one_sided = True  # It faces one reader at a time, and so can be turned at a tabletop.

    def __init__(self, toasts: Toasts) -> None:
        self._toasts = toasts
        # Quarter turns clockwise by which the app turns the whole scene, towards a player at a tabletop.
        self.turn = 0
        self.language: str | None = None  # of whoever opened it from their seat
        # Set it to get a frame. Nothing is drawn while nothing changes.
        self.dirty = True
        self.stirred = False  # as `dirty`, but for idle life, which needs no quicker frames

    @abstractmethod
    def build(self) -> None:
        """Lays the scene out for `shell.size`: when it comes to the top, and after a resize or a change of settings."""

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> None:
        """Called about 60 times a second while frames are drawn, and about 30 times otherwise."""

    def update_covered(self, seconds: float) -> None:  # noqa: B027
        """In place of `update` while another scene lies on top, for what cannot wait."""

    @abstractmethod
    def draw(self, screen: pygame.Surface) -> None:
        """Paints the whole screen."""

    def retouch(self, screen: pygame.Surface) -> list[pygame.Rect]:
        """As `draw`, on a screen that still holds its last frame. Gives the areas that have changed."""
        self.draw(screen)
        return [screen.get_rect()]

    @abstractmethod
    def targets(self) -> Mapping[Hashable, pygame.Rect]:
        """Everything that can be pointed at just now, by key."""

    def control_at(self, position: Point) -> Hashable:
        """What a press there would mean, if a press can put something else in its place."""
        return None

    @abstractmethod
    def focused(self) -> Hashable | None:
        """The target that Enter would press."""

    def reader(self) -> int:
        """The turn that faces whoever is using the scene."""
        return self.turn

    def readers_language(self) -> str | None:
        return self.language

    def holds_a_game(self) -> bool:
        """Whether closing it would take people away from a game or from a table that waits for one."""
        return False

    def would_lose_a_game(self) -> bool:
        """Whether it holds moves that could not be saved."""
        return False

    def place(self) -> RoomTable | None:
        """The table that the window is at while it is open. Once no open scene has it, the table is closed."""
        return None

    def music(self) -> str | None:
        """A name in assets/music, if it has music of its own. If there is no such file, there is silence."""
        return None

    def room_for_toasts(self) -> Frame | None:
        """A place where they hide nothing that matters, if it has one."""
        return None

    def tell(self, text: Text) -> None:
        """Puts a warning or a piece of news in front of the players."""
        self._toasts.add(text)

    def close(self) -> None:  # noqa: B027
        """Lets go of what it holds, as it leaves the stack."""
