"""Draws that every peer can check and no guest can foresee. docs/protocol.md fixes the bytes."""

import hashlib
from collections.abc import Sequence
from typing import Any

from game.core.errors import InputError
from game.core.log import Line, Log
from game.core.rules import CHANCE, AnyRules
from game.core.text import tr
from game.tables.dealer import pick

LINKS = 1024
HASH_BYTES = 32
_MAX_SALTS = 5


class ForgedDrawError(InputError):
    """A draw is not the one that its chain and salts give."""


def links_from(seed: bytes) -> list[bytes]:
    """The whole chain. Link 0 is its published end, and link k hashes to link k-1."""
    links = [hashlib.sha256(b"menagerie chain" + seed).digest()]
    for _ in range(LINKS):
        links.append(hashlib.sha256(links[-1]).digest())
    return links[::-1]


def commitment(end: str, salt: str) -> str:
    return hashlib.sha256(b"menagerie salt" + bytes.fromhex(end) + bytes.fromhex(salt)).hexdigest()


def drawn(rules: AnyRules, state: Any, link: bytes, salts: Sequence[bytes]) -> Any:
    return pick(rules, state, hashlib.sha256(b"menagerie draw" + link + b"".join(salts)).digest())


class Audit:
    """Follows a log line by line. Its methods raise ForgedDrawError, and then nothing changes."""

    def __init__(self) -> None:
        self.end = b""  # of the chain in force, if there is one
        self.salts: tuple[bytes, ...] = ()
        self.used = 0
        self.unchecked = 0  # draws made away from a LAN table
        self._last = b""
        self._may_change = True

    def note(self, line: Line) -> None:
        if "epoch" in line:
            self._may_change = True
        if "chain" not in line or "salts" not in line:
            return
        if not self._may_change and self.used < LINKS:
            raise ForgedDrawError(tr("the chain of draws was changed for no reason"))
        salts = line["salts"]
        if not isinstance(salts, list) or len(salts) > _MAX_SALTS:
            raise ForgedDrawError(tr("the chain of draws is damaged"))
        self.end, self.salts = _hash_in(line["chain"]), tuple(map(_hash_in, salts))
        self._last, self.used, self._may_change = self.end, 0, False

    def draw(self, rules: AnyRules, state: Any, move: Any, line: Line) -> None:
        if "link" not in line:
            if "rev" in line:
                raise ForgedDrawError(tr("the draw comes without its proof"))
            self.end, self._may_change = b"", True
            self.unchecked += 1
            return
        link = _hash_in(line["link"])
        if not self.end or hashlib.sha256(link).digest() != self._last:
            raise ForgedDrawError(tr("the draw's proof is not part of the agreed chain"))
        if drawn(rules, state, link, self.salts) != move:
            raise ForgedDrawError(tr("the tile is not the one that the agreed chain gives"))
        self._last = link
        self.used += 1


def audit(log: Log) -> Audit:
    """Raises ForgedDrawError, naming the move."""
    result, number = Audit(), 0
    for line in log.lines:
        try:
            if "move" not in line:
                result.note(line)
                continue
            if log.rules.turn(log.states[number]) == CHANCE:
                result.draw(log.rules, log.states[number], log.moves[number], line)
        except ForgedDrawError as error:
            raise ForgedDrawError(tr("move {number}: {reason}", number=number + 1, reason=error.reason)) from error
        number += 1
    return result


def verify_draws(log: Log) -> None:
    """Checks the draws of a record that was played on a LAN. Raises InputError, naming the move."""
    if "lan" in log.header.fields:
        audit(log)


def _hash_in(text: object) -> bytes:
    try:
        value = bytes.fromhex(text) if isinstance(text, str) else b""
    except ValueError:
        value = b""
    if len(value) != HASH_BYTES:
        raise ForgedDrawError(tr("the chain of draws is damaged"))
    return value
