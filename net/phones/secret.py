"""The secret in the address, and the token by which a phone is known again."""

import hashlib
import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_LENGTH = 8


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def member_id(token: str) -> str:
    """Only the phone keeps its token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
