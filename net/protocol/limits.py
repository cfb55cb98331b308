"""The sizes, rates and waits (in seconds) that peers hold each other to, and the token bucket that meters a rate."""

from typing import NamedTuple

from game.storage.record import MAX_BYTES


class Rate(NamedTuple):
    per_second: float
    burst: float


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._left = rate.burst
        self._at = now

    def left(self, now: float) -> float:
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._left

    def spend(self, now: float, cost: float = 1) -> bool:
        if self.left(now) < cost:
            return False
        self._left -= cost
        return True

    def refund(self) -> None:
        self._left += 1


class ByAddress:
    """An allowance for each machine."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._allowances: dict[str, Allowance] = {}

    def of(self, host: str, now: float) -> Allowance:
        allowance = self._allowances.pop(host, None) or Allowance(self._rate, now)
        if len(self._allowances) >= ADDRESSES_TRACKED:
            del self._allowances[next(iter(self._allowances))]
        self._allowances[host] = allowance
        return allowance


SMALL_MESSAGE = 4096
LARGE_MESSAGE = 2 * MAX_BYTES  # a whole record, with its quotes escaped
UNSENT_BYTES = 1024 * 1024  # waiting behind a write that has stalled
DATAGRAM = 1024

FROM_GUEST = Rate(40, 200)
FROM_HOST = Rate(200, 2000)
RECORD_COST = 50  # in messages
CHAT = Rate(1, 8)
REWRITES = Rate(2, 20)  # undos and changes of seats or names, from one computer
WRONG_CODES = Rate(0.1, 5)  # from one address
ARRIVALS = Rate(2, 80)  # from one address
KNOCKS = Rate(0.05, 8)  # from one address
QUERIES = Rate(50, 100)

STRANGERS = 64  # connections that have not said hello
MEMBERS = 40  # players and spectators
SPECTATORS = 32
ADDRESSES_TRACKED = 256
KEYS = 200  # remembered of one table
LISTINGS = 64
NOTES = 5000  # lines of a log that are no move
FAULTS = 3  # of a host, in a row, before a guest gives up on it

TICK = 0.1
BEAT = 1.0
SILENCE = 5.0
HELLO = 5.0
RESEND = 2.0
SALT = 3.0
PROBE_EVERY = 1.0
PROBE = 3.0
ELECTION = 2.0  # at least, from losing the host to taking over
ALONE = 12.0  # from last hearing the host, for a guest that reaches nobody
SETTLE = 1.5  # of being next in line, while the host may only be out of reach
LAST_CALL = 0.5  # of quick knocks, from a person's yes to taking over
REGROUP = 5.0  # before a host gives way to a minority
DESERTED = 60.0  # of every port refusing, before a headless minority gives up
CONFIRM = 20.0  # before the question passes to the next guest
GATHER = 3.0
FIND = 5.0  # for a table that was never reached
FIND_AT_MOST = 45.0
GRACE = 30.0  # before a lobby seat is freed, or a headless host lets a bot stand in
SHORT_GRACE = 5.0
LINGER = 8.0  # after the end, for absent peers to fetch it
ANIMATION = 4.0  # the longest that bots wait for a window
