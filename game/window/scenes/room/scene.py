"""What the room's forms share: they follow the table, and turn an offer into a command."""

from collections.abc import Hashable
from functools import partial

from game.bots.ratings import Reckoning
from game.core.errors import InputError
from game.core.people import Person
from game.core.text import Text, tr
from game.registry import rules_for
from game.room.commands import Command, DropSeat, Remove, Rename, SetBot, Sit, Stand, Vote
from game.room.room import STAND_IN, Room
from game.tables.table import RoomTable
from game.ui.canvas.geometry import Box, Point
from game.ui.room import words
from game.ui.room.offers import Offer, Viewpoint
from game.window.forms.form import Form
from game.window.forms.names import name_entry
from game.window.forms.scene import FormScene
from game.window.forms.widgets import Style
from game.window.scenes.ladder.counting import READING_SECONDS
from game.window.scenes.ladder.opponents import OpponentsScene
from game.window.scenes.message import Answer, ask
from game.window.scenes.people.choosing import ChoosePersonScene
from game.window.scenes.people.editing import EditPersonScene
from game.window.shell.evening import Evening
from game.window.shell.shell import Shell


class RoomScene(FormScene):
    """The lobby or the game below it keeps the table polled."""

    def __init__(self, shell: Shell, evening: Evening, table: RoomTable) -> None:
        super().__init__(shell)
        self.evening, self.table = evening, table
        self._reckoning = Reckoning(self.home)
        self._stepping_aside: tuple[Room, Command] | None = None  # once that room has changed

    def facts(self) -> object:
        return self.table.room, self.table.link, self._reckoning.done

    def control_at(self, position: Point) -> Hashable:
        """When a seat comes or goes, the same control is about another, and a yes turns its button into a no."""
        return super().control_at(position), len(self.table.room.seats), self.table.room.agreed

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint.at(self.table)

    @property
    def even_rung(self) -> str | None:
        """For the people who play. None until every saved game has been counted."""
        room = self.table.room
        ratings = self._reckoning.ratings(room.game)
        people = [seat for number, seat in enumerate(room.seats) if room.sitter(number)]
        steps = [seat.head_start for seat in people if rules_for(room.game).head_starts]
        return ratings.even_rung([seat.person for seat in people], steps, len(room.seats)) if ratings else None

    @property
    def even_steps(self) -> tuple[int, ...] | None:
        """The head starts that would make the game even. None until then, too."""
        ratings = self._reckoning.ratings(self.table.room.game)
        return ratings.even_steps(self.table.room.seats) if ratings else None

    def update(self, seconds: float) -> None:
        self._reckoning.go_on(READING_SECONDS)
        super().update(seconds)
        if self._stepping_aside and self._stepping_aside[0] != self.table.room:
            self._step_aside(getattr(self._stepping_aside[1], "seat", None))

    def _step_aside(self, seat: int | None) -> None:
        """What takes a pressed control's place could undo it, so the focus goes where a second Enter does no harm."""
        self._stepping_aside, targets = None, self.targets()
        near = () if seat is None else (seat, seat - 1, seat + 1)
        harmless = [*((kind, number) for number in near for kind in ("level", "rename")), "chat"]
        self.focus_on(next((key for key in harmless if key in targets), self.focused()))

    def offer(self, form: Form, box: Box, offer: Offer, size: float = 26, style: Style | None = None) -> None:
        """A button for it."""
        minor, icon = offer.weight == "minor", offer.icon
        if style is None:
            style = "primary" if offer.weight == "main" else "danger" if offer.asks == "confirmation" else "plain"
        form.button(
            offer.key,
            box,
            "" if minor else offer.label,
            partial(self.take_up, offer),
            icon=icon,
            style=style,
            size=size,
            selected=offer.chosen,
            why_not=offer.why_not,
            about=offer.label if minor and isinstance(offer.label, Text) else None,
        )

    def take_up(self, offer: Offer) -> None:
        """Asks first what the offer leaves open. The command holds only for the room as it is now."""
        shell, room, command = self.shell, self.table.room, offer.command

        def send(**answers: object) -> None:
            self.ask(command.but(**answers), room.revision)
            if shell.device in ("keyboard", "gamepad") and isinstance(command, Sit | SetBot | DropSeat | Stand | Vote):
                self._stepping_aside = (room, command) if self.table.link.on_lan or self.table.room != room else None

        def rename(person: Person, name: str, face: str) -> None:
            send(person=person.but(name=name, face=face))

        if isinstance(command, Sit) and offer.asks == "person":
            seated = {self.home.resolve(seat.person) for number, seat in enumerate(room.seats) if room.sitter(number)}
            free = [each for each in self.home.people() if each.id not in seated]
            shell.stack.push(ChoosePersonScene(shell, tr("Who plays?"), free, lambda each: send(person=each)))
        elif isinstance(command, Rename):
            shell.stack.push(EditPersonScene(shell, command.person, partial(rename, command.person)))
        elif isinstance(command, SetBot) and offer.asks == "name":
            shell.go.keyboard(name_entry(room.seats[command.seat].name, lambda name: send(name=name)))
        elif offer.asks == "level":
            current, even = getattr(command, "level", STAND_IN), self.even_rung or ""
            shell.stack.push(OpponentsScene(shell, room.game, current, even, lambda level: send(level=level)))
        elif isinstance(command, Remove):
            title, text = words.of_removal(room, command.device)
            ask(shell, title, text, Answer("remove", tr("Remove"), send, "trash", "danger"))
        else:
            send()

    def ask(self, command: Command, revision: int | None = None) -> None:
        try:
            self.table.ask(command, revision=revision)
        except InputError as error:
            self.shell.sound.play("refuse")
            self.tell(error.reason)
