"""Turns a secret seed into chance moves. Built on hashlib, whose results no Python version changes."""

import hashlib
import secrets
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

from game.core.rules import AnyRules
from game.storage.savefile import seed_file
from game.storage.textfile import start_of

SEED_BYTES = 32
_NUMBER_BYTES = 5
NUMBERS = 256**_NUMBER_BYTES


def tickets(rules: AnyRules, state: Any) -> dict[Any, range]:
    """Each chance move, in the order of their texts, has as many as its weight."""
    spans, start = {}, 0
    for move, weight in sorted(rules.chances(state), key=lambda outcome: rules.format(outcome[0])):
        spans[move] = range(start, start := start + weight)
    return spans


def pick(rules: AnyRules, state: Any, entropy: bytes) -> Any:
    """The chance move that `entropy` stands for."""
    spans = tickets(rules, state)
    ticket = int.from_bytes(entropy, "big") % sum(map(len, spans.values()))
    return next(move for move, span in spans.items() if ticket in span)


@lru_cache(maxsize=16)
def _stretched(number: bytes) -> bytes:
    """Slow on purpose, so that nobody can find a game's number by trying each against the tiles drawn so far."""
    return number + hashlib.scrypt(number, salt=b"menagerie deal", n=2**12, r=8, p=1, dklen=SEED_BYTES - len(number))


class Dealer:
    def __init__(self, seed: bytes) -> None:
        self.seed = seed

    @classmethod
    def seeded(cls, number: int | None) -> Self:
        """Repeatable for a number, and unforeseeable for None."""
        if number is None:
            return cls(secrets.token_bytes(SEED_BYTES))
        return cls(hashlib.sha256(f"menagerie seed {number}".encode()).digest())

    @classmethod
    def numbered(cls, number: int | None = None) -> Self:
        """One whose number is short enough for a deal's code. For None it is unforeseeable."""
        chosen = secrets.token_bytes(_NUMBER_BYTES) if number is None else number.to_bytes(_NUMBER_BYTES, "big")
        return cls(_stretched(chosen))

    @property
    def number(self) -> int | None:
        """If it is `numbered`. It tells every draw, so it is a secret until the game is over."""
        start = self.seed[:_NUMBER_BYTES]
        return int.from_bytes(start, "big") if _stretched(start) == self.seed else None

    @property
    def match(self) -> str:
        """An id for its game, by which a code finds that game's result."""
        return self._derive("match", 0).hex()[:32]

    @classmethod
    def kept_beside(cls, record: Path) -> Self:
        """The record's own dealer, so that reloading does not change the next tile; a new one if it has none."""
        with suppress(OSError, ValueError):
            seed = bytes.fromhex(start_of(seed_file(record.resolve()), 4 * SEED_BYTES).decode("ascii"))
            if len(seed) == SEED_BYTES:
                return cls(seed)
        return cls.seeded(None)

    def deal(self, rules: AnyRules, state: Any, draws_so_far: int) -> Any:
        return pick(rules, state, self._derive("draw", draws_so_far))

    def number_for(self, purpose: str, index: int = 0) -> int:
        """A seed for something else, such as a bot's choice, that tells nothing about the draws."""
        return int.from_bytes(self._derive(f"number for {purpose}", index)[:8], "big")

    def _derive(self, purpose: str, index: int) -> bytes:
        return hashlib.sha256(self.seed + f"{purpose} {index}".encode()).digest()
