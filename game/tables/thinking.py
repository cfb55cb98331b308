"""What a table needs of the bots: answers that it never has to wait for."""

from typing import Any, Protocol, TypeVar

from game.core.log import Log
from game.tables.dealer import Dealer

T_co = TypeVar("T_co", covariant=True)


class Thought(Protocol[T_co]):
    def answer(self) -> T_co | None:
        """None until it is ready. Never blocks and never raises: if the worker dies, a simpler answer comes."""

    def hurry(self) -> None:
        """People have nothing left to watch, so a search is to end a little early."""

    def cancel(self) -> None: ...


class Thinker(Protocol):
    def choose(self, game: str, state: Any, level: str, seed: int) -> Thought[Any]:
        """A move for the seat on turn."""


class BotDriver:
    """Keeps one thought going for the bot on turn, and drops it when the game has changed."""

    def __init__(self, thinker: Thinker, dealer: Dealer) -> None:
        self._thinker = thinker
        self._dealer = dealer
        self._thought: Thought[Any] | None = None
        self._question: tuple[int, str] | None = None

    def move(self, log: Log, revision: int, level: str, awaited: bool = False) -> Any | None:
        """Call it until it gives a move. It is `awaited` once the screens have played out the moves before it."""
        if self._thought is None or (revision, level) != self._question:
            self.stop()
            seed = self._dealer.number_for("bot", len(log.moves))
            self._thought = self._thinker.choose(log.header.game, log.state, level, seed)
            self._question = revision, level
        # A single bot keeps its whole time, so that it is as strong as its rung says.
        if awaited and sum(bool(seat.is_bot or seat.stand_in) for seat in log.header.seats) > 1:
            self._thought.hurry()
        return self._thought.answer()

    def stop(self) -> None:
        if self._thought is not None:
            self._thought.cancel()
            self._thought = None
