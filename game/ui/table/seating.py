"""Where the players at a tabletop sit."""

from collections.abc import Callable, Sequence

from game.core.header import Seat
from game.storage.settings import Places


class Seating:
    """Chairs go with colours, so that people stay where they are when a rematch changes the order of play."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.open = False
        self.pattern = 0
        self.nearest = 0  # the seat that is first given the chair at the lower edge
        self.elsewhere: set[str] = set()  # the colours of those who play at other computers
        self._chairs: dict[str, int] = {}
        self._on_change = on_change

    def chairs(self, seats: Sequence[Seat]) -> list[int]:
        if set(self._chairs) != {seat.colour for seat in seats}:
            self._chairs = {seat.colour: (number - self.nearest) % len(seats) for number, seat in enumerate(seats)}
        return [self._chairs[seat.colour] for seat in seats]

    def places(self, seats: Sequence[Seat]) -> Places:
        chairs = sorted(zip(self.chairs(seats), seats, strict=True))
        return Places(self.pattern, tuple(seat.name for _, seat in chairs))

    def recall(self, places: Places, seats: Sequence[Seat]) -> None:
        """If they are the same people, and their names tell them apart."""
        names = {seat.name for seat in seats}
        if len(names) == len(seats) and sorted(names) == sorted(places.names):
            self.pattern = places.sides
            self._chairs = {seat.colour: places.names.index(seat.name) for seat in seats}

    def clockwise(self, seats: Sequence[Seat]) -> list[int]:
        """The seats as they sit, from the first."""
        chairs = self.chairs(seats)
        return sorted(range(len(seats)), key=lambda seat: (chairs[seat] - chairs[0]) % len(seats))

    def show(self) -> None:
        self.open = True
        self._on_change()

    def swap(self, first: str, second: str) -> None:
        self._chairs[first], self._chairs[second] = self._chairs[second], self._chairs[first]
        self._on_change()

    def next_pattern(self) -> None:
        self.pattern += 1
        self._on_change()
