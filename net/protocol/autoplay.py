"""The bots that a peer plays: its own seats with --bot and, for a host, the table's bots and stand-ins."""

from math import inf
from typing import Any

from game.core.log import Log
from game.tables.dealer import Dealer
from game.tables.thinking import BotDriver, Thinker
from net.protocol import limits
from net.protocol.environment import Network, Observer

_POLL = 0.005


class Autoplay:
    def __init__(self, thinker: Thinker, network: Network, observer: Observer, pace: float) -> None:
        self._thinker = thinker
        self._network = network
        self._observer = observer
        self._pace = pace
        self._driver = BotDriver(thinker, Dealer(network.random(32)))
        self._asked: tuple[int, Any, str] | None = None
        self._questions = 0
        self._asked_at = self._shown_at = 0.0

    def seed_with(self, dealer: Dealer) -> None:
        self.stop()
        self._driver = BotDriver(self._thinker, dealer)

    def move(self, log: Log, level: str, now: float) -> Any | None:
        """Call it on every tick until it gives a move."""
        question = (len(log.moves), log.state, level)
        if question != self._asked:
            self._asked, self._asked_at, self._shown_at = question, now, inf
            self._questions += 1
        move = self._driver.move(log, self._questions, level, awaited=self._asked_at < self._shown_at < inf)
        if self._shown_at == inf and (self._observer.has_caught_up() or now - self._asked_at > limits.ANIMATION):
            self._shown_at = now
        pause = max(self._asked_at + self._pace, self._shown_at) - now
        if move is not None and pause <= 0:
            return move
        self._network.wake(_POLL if move is None else 4 * _POLL if pause == inf else pause)
        return None

    def stop(self) -> None:
        self._driver.stop()
        self._asked = None
