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
NUMBER_BYTES = 5
NUMBERS = 256**NUMBER_BYTES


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
    def __init__(self, seed: bytes, origin: dict[str, int] | None = None) -> None:
        self.seed = seed
        # The "number" or "seed" that it was made from. It tells every draw, so a record gets it only at the end.
        self.origin = origin or {}

    @classmethod
    def seeded(cls, number: int | None) -> Self:
        """Repeatable for a number, and unforeseeable for None."""
        if number is None:
            return cls(secrets.token_bytes(SEED_BYTES))
        return cls(hashlib.sha256(f"menagerie seed {number}".encode()).digest(), {"seed": number})

    @classmethod
    def numbered(cls, number: int) -> Self:
        """For a number below NUMBERS, which is short enough for a deal's code."""
        return cls(_stretched(number.to_bytes(NUMBER_BYTES)), {"number": number})

    @classmethod
    def kept_beside(cls, record: Path) -> Self:
        """The record's own dealer, so that reloading does not change the next tile; a new one if it has none."""
        with suppress(OSError, ValueError):
            kept = bytes.fromhex(start_of(seed_file(record.resolve()), 8 * SEED_BYTES).decode("ascii"))
            seed, given = kept[:SEED_BYTES], kept[SEED_BYTES:]
            if len(seed) == SEED_BYTES:
                made = cls.seeded(int(given)) if given else cls.numbered(int.from_bytes(seed[:NUMBER_BYTES]))
                return made if made.seed == seed else cls(seed)
        return cls.seeded(None)

    @property
    def kept(self) -> bytes:
        """What the file beside its record holds."""
        return self.seed + str(self.origin.get("seed", "")).encode()

    @property
    def match(self) -> str:
        """An id for its game, by which a code finds that game's result."""
        return self._derive("match", 0).hex()[:32]

    def deal(self, rules: AnyRules, state: Any, draws_so_far: int) -> Any:
        return pick(rules, state, self._derive("draw", draws_so_far))

    def number_for(self, purpose: str, index: int = 0) -> int:
        """A seed for something else, such as a bot's choice, that tells nothing about the draws."""
        return int.from_bytes(self._derive(f"number for {purpose}", index)[:8], "big")

    def _derive(self, purpose: str, index: int) -> bytes:
        return hashlib.sha256(self.seed + f"{purpose} {index}".encode()).digest()
