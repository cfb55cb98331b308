"""How much a phone may ask of the computer. docs/phones.md lists these."""

import time

MESSAGE_BYTES = 4096
REQUEST_BYTES = 16_384
UNSENT_BYTES = 1_000_000
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 60, 240
COSTLY = 20  # messages' worth, for one that has a table drawn afresh or reaches other people
CONNECTIONS = 200
CONNECTIONS_AN_ADDRESS = 64
PHONES = 40  # connected at once
MEMBERS = 64  # remembered; absent spectators make room
GREETING_SECONDS = 5.0  # to send a request, and then to say hello
SILENT_SECONDS = 10.0
GUESSES_AT_ONCE, GUESS_SECONDS = 5, 2.0  # wrong secrets from one address
GUESSERS = 1024
CHAT_LINES = 50
TAKE_OVER_SECONDS = 20.0  # away, before another phone may have the seat at a table with no window
SHOWING_SECONDS = 5.0  # for which bots wait while a phone plays out a move


class Allowance:
    """It fills at a steady rate, up to a limit."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._rate, self._most = a_second, at_once
        self._left, self._at = at_once, time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        return self._left

    def spend(self, amount: float = 1) -> bool:
        """Whether there was that much."""
        enough = self.left >= amount
        self._left -= amount * enough
        return enough
