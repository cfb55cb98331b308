"""Both sides show that they know the table's code, by SPAKE2. It never travels, and each try tests only one guess."""

import hmac
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from game.core.cleaning import clean
from game.tables.lan import MAX_CODE
from net.protocol.messages import NonsenseError


class Proofs(NamedTuple):
    """The two sides get the same ones exactly if they have the same code and are the two ends of one connection."""

    host: str
    guest: str


class Exchange:
    def __init__(self, code: str, binding: bytes, hosts: bool, random: Callable[[int], bytes]) -> None:
        """`binding` is the connection's own secret, so a relay, which has two connections, cannot pass this on."""
        import spake2  # Slow to import, and most tables have no code.

        side = spake2.SPAKE2_B if hosts else spake2.SPAKE2_A
        self._side = side(_folded(code), b"menagerie guest" + binding, b"menagerie host" + binding, entropy_f=random)
        self.share: str = self._side.start().hex()

    def finish(self, share: str) -> Proofs:
        """With the other side's share. Raises NonsenseError."""
        try:
            key = self._side.finish(bytes.fromhex(share))
        except Exception as error:  # The library's errors for a bad share have no base in common.
            raise NonsenseError("a bad share") from error
        return Proofs(*(hmac.digest(key, side.encode(), "sha256").hex() for side in Proofs._fields))


def _folded(code: str) -> bytes:
    """The same in any case or width. Turkish has an i with a dot and one without, and Greek capitals drop accents."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", clean(code, MAX_CODE)).upper().casefold())
    # Nobody can see a joiner on the host's screen.
    return re.sub("(?<=i)\u0307|(?<=[α-ω])[\u0300-\u036f]+|[\u200b-\u200d\ufe0e\ufe0f]", "", folded).encode()
