"""What a device is offered. `decide` is asked, so no screen has to know who may do what."""

from typing import Literal, NamedTuple, Self

from game.core.errors import InputError
from game.core.log import Log
from game.core.people import Person
from game.core.text import Text
from game.registry import rules_for
from game.room.commands import Command, Sender
from game.room.decide import decide
from game.room.room import Room
from game.tables.table import RoomTable
from game.ui.canvas.sketch import Key

SOMEBODY = Person("f" * 32, "")  # in a command that waits to be told who


class Offer(NamedTuple):
    key: Key
    label: Text | str
    icon: str | None
    command: Command
    # What the front end asks first, and puts into the command.
    asks: Literal["", "person", "name", "level", "confirmation"] = ""
    weight: Literal["main", "plain", "minor"] = "plain"  # A minor one may show as its icon alone.
    chosen: bool = False
    why_not: Text | None = None


class Viewpoint(NamedTuple):
    """A room as one device has it."""

    room: Room
    device: str
    computer: str
    log: Log | None = None

    @classmethod
    def at(cls, table: RoomTable) -> Self:
        found = table.room.device(table.device)
        return cls(table.room, table.device, found.computer if found else "", table.log if table.started else None)

    @property
    def unseated(self) -> Person | None:
        """Somebody here who has no seat."""
        return next((p.person for p in self.room.people_at(self.device) if self.room.seat_of(p.id) is None), None)

    def why_not(self, command: Command) -> Text | None:
        try:
            decide(self.room, Sender(self.computer, self.device, self.room.revision), command, rules_for, self.log)
        except InputError as error:
            return error.reason
        return None

    def allowed(self, *offers: Offer) -> list[Offer]:
        return [offer for offer in offers if self.why_not(offer.command) is None]

    def judged(self, offer: Offer) -> Offer:
        """For one that shows even when it cannot be taken."""
        return offer._replace(why_not=self.why_not(offer.command))
