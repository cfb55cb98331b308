"""The table that the window is at, kept in step with the phones and the home whatever scene is on top."""

from collections.abc import Callable, Sequence
from threading import Event
from time import perf_counter, sleep

from game.core.errors import InputError
from game.core.table import Notice
from game.core.text import Text
from game.storage.home import Home
from game.tables.keeping import Keeper, bring_names
from game.tables.phones import Phones, PhonesView, phones_were_at
from game.tables.table import RoomTable
from game.ui.table.audience import Audience


class Evening:
    """Nothing of the phones' server is loaded until it is asked for."""

    def __init__(self, home: Home, make_phones: Callable[[Home], Phones] | None, warn: Callable[[Text], None]) -> None:
        self.home = home
        self.table: RoomTable | None = None
        self._audience: Audience | None = None
        self.keeper, self._warn = Keeper(home), warn
        self._make_phones, self._woken = make_phones, Event()
        self._phones: Phones | None = None
        self._room_id = ""

    def audience_of(self, table: RoomTable) -> Audience:
        """The one that all scenes at that table share. The table before it is closed."""
        self.be_at(table)
        assert self._audience is not None
        return self._audience

    def be_at(self, table: RoomTable | None) -> None:
        if table is not self.table:
            if self.table:
                self.table.close()
            self.table, self._audience = table, Audience(table) if table else None
            if self._audience:
                self._audience.followers.append(self)
        self.keeper.follow(table)  # First, since a name that was changed in the room is the newer one.
        if table:
            bring_names(self.home, table)

    @property
    def phones(self) -> Phones:
        if self._phones is None:
            assert self._make_phones is not None, "this window has no phones"
            self._phones = self._make_phones(self.home)
            self._phones.wake = self._woken.set
        return self._phones

    @property
    def phones_view(self) -> PhonesView:
        return self._phones.view if self._phones else PhonesView()

    @property
    def serves_the_room(self) -> bool:
        """Whether phones can join and nobody plays at this computer, which may then be out of everybody's reach."""
        table = self.table
        return bool(self.phones_view.open and table and not table.room.seats_of(table.device))

    @property
    def caught_up(self) -> bool:
        return self._phones is None or self._phones.caught_up

    def take(self, notices: Sequence[Notice]) -> None:
        """The phones' server reads the log by itself."""

    def serve(self) -> None:
        if self.table and self.table.room.id != self._room_id:
            self._room_id = self.table.room.id
            try:
                if self._make_phones and phones_were_at(self.home, self._room_id):
                    self.phones.start(self._room_id)
            except InputError as error:
                self._warn(error.reason)
        if self._phones:
            self._phones.serve(self.table)
        self.keeper.follow(self.table)

    def serve_until(self, moment: float) -> None:
        """In place of sleeping, so that a tap on a phone need not wait for the next frame."""
        if self._phones is None:
            sleep(max(0, moment - perf_counter()))  # On Windows it keeps time far better than a wait does.
        while (left := moment - perf_counter()) > 0 and self._woken.wait(left):
            self._woken.clear()
            self.serve()

    def close(self) -> None:
        """At exit. The room is not marked as left, so Continue brings it back."""
        if self.table:
            self.keeper.follow(self.table)
            self.table.close()
        if self._phones:
            self._phones.close()
