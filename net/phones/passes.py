"""Which phone a token stands for, and from where it may be used. Anybody on the network can read a token."""

import hashlib
import secrets
from collections.abc import Collection, Mapping

from game.core.value import Value
from net.phones import limits


def member_id(token: str) -> str:
    """Only the phone keeps its token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Pass(Value, frozen=True):
    member: str
    address: str  # the only one from which it works
    storage: str  # which of that phone's stores it was given to: see `Connection.storage`
    claims: str = ""  # a member whose token this phone has shown, though that was given to another address


class Passes:
    """It belongs to the network's thread. Others may read `given`, which is replaced and never changed."""

    def __init__(self, given: Mapping[str, Pass]) -> None:
        self.given = dict(given)  # by the hash of the token

    def find(self, token: str, address: str, storage: str, members: Collection[str]) -> Pass | None:
        """Whichever address it is for. A member's token from before there were passes is bound to this one."""
        key = member_id(token)
        if key in members and key not in self.given:
            self.given = self.given | {key: Pass(key, address, storage)}
        return self.given.get(key)

    def give(self, address: str, storage: str, members: Collection[str], member: str = "", claims: str = "") -> str:
        """A new token, for that member or else for a new one. Those who never joined are forgotten, oldest first."""
        key = member_id(token := secrets.token_urlsafe(24))
        strangers = [each for each, held in self.given.items() if held.member not in members]
        forgotten = set(strangers[: -limits.STRANGERS])
        kept = {each: held for each, held in self.given.items() if each not in forgotten}
        self.given = kept | {key: Pass(member or key, address, storage, claims)}
        return token

    def same_phone(self, address: str, storage: str, members: Collection[str]) -> str:
        """The one member at that address, if its token is in a store that this page cannot read. Otherwise empty."""
        here = [held for held in self.given.values() if held.address == address and held.member in members]
        alone = len({held.member for held in here}) == 1
        return here[0].member if alone and all(held.storage != storage for held in here) else ""
