"""Short messages that show over any screen, one after another, each for as long as it takes to read."""

from collections import deque
from unicodedata import east_asian_width

from game.core.text import Text
from game.ui.canvas.looks import shown


def ems(text: str) -> float:
    """Roughly how wide it is, in any typeface."""
    return sum(1 if east_asian_width(character) in "WF" else 0.55 for character in text)


def reading_seconds(text: Text) -> float:
    return min(12, 3 + ems(shown(text)) / 9)


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[Text] = deque(maxlen=8)
        self._age = 0.0

    def add(self, text: Text) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def keep(self, text: Text) -> None:
        """Called again and again, it keeps the text on show while no other waits."""
        self.add(text)
        if len(self.waiting) == 1:
            self._age = min(self._age, 1)

    def withdraw(self, text: Text) -> None:
        if text in self.waiting:
            self._age = 0 if self.waiting[0] == text else self._age
            self.waiting.remove(text)

    def update(self, seconds: float) -> bool:
        """Whether the screen needs drawing."""
        if not self.waiting:
            return False
        fresh = self._age == 0
        self._age += seconds
        if self._age < reading_seconds(self.waiting[0]):
            return fresh
        self.waiting.popleft()
        self._age = 0
        return True
