"""What the table has lately said in answer to somebody, for as long as it takes to read."""

from game.ui.table.console import Remark
from game.window.shell.toasts import reading_seconds


class Remarks:
    """One for the player on turn, under None, and at a tabletop one for each other desk."""

    def __init__(self) -> None:
        self._said: dict[int | None, tuple[Remark, float]] = {}

    def at(self, desk: int | None) -> Remark | None:
        return self._said[desk][0] if desk in self._said else None

    def say(self, remark: Remark | None, now: float, desk: int | None = None) -> None:
        if remark is None:
            self._said.pop(desk, None)
        else:
            self._said[desk] = remark, now + reading_seconds(remark.text)

    def expire(self, now: float) -> bool:
        """Whether any has gone."""
        before, self._said = self._said, {desk: said for desk, said in self._said.items() if now <= said[1]}
        return len(before) != len(self._said)
