"""What phones need to find their room again after the program has restarted. The home keeps it."""

import secrets
from typing import Annotated

import msgspec

from game.core.value import Value
from game.storage.home import Home
from net.phones.passes import Pass
from net.protocol.address import Port

KEY = "phones"
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_LENGTH = 8


def new_secret() -> str:
    """For the end of the address."""
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


class Phone(Value, frozen=True):
    people: tuple[str, ...] = ()  # who were last at it
    watches: bool = False


class Memory(msgspec.Struct):
    room: str = ""  # the id of the last one served
    port: Port = 0
    secret: Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9]{8,}\Z")] = msgspec.field(default_factory=new_secret)
    phones: dict[str, Phone] = {}  # those whose tokens are good, by id
    passes: dict[str, Pass] = {}  # by the hash of the token


def recall(home: Home, room: str) -> Memory | None:
    memory = home.kept(KEY, Memory)
    return memory if memory and room and memory.room == room else None
