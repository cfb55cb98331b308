"""What phones need to find their seats again after the program has restarted."""

import logging
from typing import Annotated

import msgspec

from game.storage.paths import phones_file
from game.storage.textfile import replace_file
from net.phones.seating import Seating
from net.phones.secret import new_secret
from net.protocol.address import Port


class Memory(msgspec.Struct):
    game: str = ""  # the id of the last game served
    port: Port = 0
    secret: Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9]{8,}\Z")] = msgspec.field(default_factory=new_secret)
    seating: Seating = msgspec.field(default_factory=Seating)


def recall(game: str) -> Memory | None:
    """A missing or damaged file only costs everybody a scan of the new code."""
    try:
        memory = msgspec.json.decode(phones_file().read_bytes(), type=Memory)
    except (OSError, msgspec.DecodeError, UnicodeError):
        return None
    return memory if memory.game == game else None


def keep(data: bytes) -> None:
    try:
        replace_file(phones_file(), data, 0o600)
    except OSError as error:
        logging.getLogger(__name__).warning("The phones' seats could not be saved: %s", error)
