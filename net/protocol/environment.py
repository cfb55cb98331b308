"""All that the protocol needs from outside. The program supplies sockets and files; the tests, a simulation."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, Protocol

from game.core.log import Log
from game.core.table import Announcement, Rewritten
from game.core.text import Text
from game.core.value import Id, Value, Words
from game.tables.dealer import Dealer
from net.protocol.address import Address
from net.protocol.messages import Advert
from net.protocol.roster import Hash, Members, member_id


class Loss(Enum):
    REFUSED = auto()  # the machine is there, and the program is not
    OFFLINE = auto()  # this machine has no way to that network
    UNKNOWN_NAME = auto()
    NONSENSE = auto()
    IMPOSTOR = auto()  # It says that it is of this table, and its key is not known there.
    DROPPED = auto()


class Wire(Protocol):
    local: str
    remote: Address
    near: bool  # whether the other side is on a network of this computer's own
    key: str  # the other side's, which it has proved. Empty if the connection is not encrypted.
    binding: bytes  # a secret that only the two ends of this connection share
    closed_by_them: bool  # It has ended, and not by a reset.

    def write(self, frame: bytes, can_wait: bool = False) -> None:
        """One that `can_wait` lets other wires' frames go first. A wire's own frames always keep their order."""

    def hang_up(self, flush: bool) -> None: ...


class Receiver(Protocol):
    limit: int  # of the next frame, in bytes

    def opened(self, wire: Wire) -> None: ...

    def received(self, frame: bytes) -> None: ...

    def lost(self, why: Loss) -> None: ...


class Network(Protocol):
    """No method calls back before it has returned."""

    key: str  # this computer's

    def now(self) -> float: ...

    def random(self, size: int) -> bytes: ...

    def new_id(self) -> str: ...

    def wake(self, delay: float) -> None:
        """Asks for the peer's next tick within this time."""

    def dial(self, address: Address, receiver: Receiver) -> None:
        """For a name, it must end in `opened` or `lost`, however late."""

    def listen(self, address: Address, accept: Callable[[], Receiver]) -> Address:
        """Replaces the port listened on so far. An empty host is every address. Raises InputError."""

    def advertise(self, advert: Callable[[], Advert] | None) -> None: ...

    def search(self, table: str, near: bool) -> Sequence[Address]:
        """Where the table has been seen just now. Calling it keeps the search going; `near` holds it to loopback."""

    def shut(self) -> None:
        """Stops listening and advertising."""


class Contacts(Value, frozen=True):
    """What a restart needs of a roster."""

    members: Members = ()
    chairs: tuple[dict[str, Any], ...] = ()  # each with its "owner", if it has one
    removed: tuple[Words, ...] = ()
    code: Words = ""
    announce: bool = False
    keys: tuple[Words, ...] = ()  # of every computer that has been at the table, unless it was removed
    people: int = 0  # seated at computers that were present
    for_phones: bool = False  # This computer served some, and nobody was at it.

    def is_seated(self, member: str) -> bool:
        return any(chair.get("owner") == member for chair in self.chairs)


class Ticket(Value, frozen=True):
    """What a peer keeps of a table, privately, so as to come back to it."""

    table: Id
    token: Hash
    name: str = ""  # as asked for
    watch: bool = False
    port: int = 0
    roster: Contacts | None = None
    key: str = ""  # of the computer that holds it. Releases before 3.0 had none.

    @property
    def member(self) -> str:
        return member_id(self.token)


class Store(Protocol):
    def recall(self, table: str) -> tuple[Ticket, Log | None] | None:
        """This player's ticket for the table and the game as last saved, unless another program is using them."""

    def table_at(self, address: Address) -> str | None:
        """The table last sat at with a peer at that address."""

    def remember(self, ticket: Ticket) -> None: ...

    def forget(self) -> None: ...

    def save(self, log: Log) -> None: ...

    def poll(self) -> Sequence[Announcement]:
        """Tries a failing disk again, and gives what the players have yet to be told of it."""

    def set_aside(self, log: Log) -> Text:
        """Keeps a history that is about to be replaced as a save of its own, and says where."""

    def keep_dealer(self, dealer: Dealer) -> None: ...

    def kept_dealer(self) -> Dealer | None: ...

    def close(self) -> None: ...


class Observer:
    """Is told of each change once it is on disk. A log must be copied to be kept."""

    def moved(self, log: Log) -> None:
        pass

    def rewritten(self, log: Log, notice: Rewritten | None) -> None:
        """With no notice, the moves and the players are as they were."""

    def announce(self, announcement: Announcement) -> None:
        pass

    def has_caught_up(self) -> bool:
        return True
