"""The secret in the address, and the token by which a phone is known again."""

import hashlib
import secrets

from net.phones import limits

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_LENGTH = 8


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def member_id(token: str) -> str:
    """Only the phone keeps its token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Guesses:
    """Slows down each address that gives wrong secrets."""

    def __init__(self) -> None:
        self._allowances: dict[str, limits.Allowance] = {}

    def judge(self, address: str, guess: str, secret: str) -> bool | None:
        """Whether the guess is right, or None if the address has to wait before it is told."""
        allowance = self._allowances.get(address) or limits.Allowance(1 / limits.GUESS_SECONDS, limits.GUESSES_AT_ONCE)
        if allowance.left < 1:
            return None
        if secrets.compare_digest(guess.lower().encode(), secret.encode()):
            return True
        allowance.spend()
        self._allowances[address] = allowance
        if len(self._allowances) > limits.GUESSERS:
            del self._allowances[next(iter(self._allowances))]
        return False
