"""Turns a secret seed into chance moves. Built on hashlib, whose results no Python version changes."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from game.core.rules import AnyRules
from game.storage.savefile import seed_file
from game.storage.textfile import start_of

SEED_BYTES = 32


def pick(rules: AnyRules, state: Any, entropy: bytes) -> Any:
    """The chance move that `entropy` stands for, among the outcomes sorted by their text."""
    outcomes = sorted(rules.chances(state), key=lambda outcome: rules.format(outcome[0]))
    ticket = int.from_bytes(entropy, "big") % sum(weight for _, weight in outcomes)
    for move, weight in outcomes:
        ticket -= weight
        if ticket < 0:
            return move
    raise AssertionError("a ticket is always below the sum of the weights")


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
