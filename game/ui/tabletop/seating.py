"""Where the players at a tabletop sit, and who starts."""

from collections.abc import Callable, Sequence

from game.core.header import Seat
from game.storage.settings import Places

# For each number of players, each chair's side, clockwise. The first is usual; old settings may name the others.
PATTERNS = {
    2: ((0, 2), (1, 3)),
    3: ((0, 1, 2), (0, 2, 3), (0, 1, 3), (1, 2, 3)),
    4: ((0, 1, 2, 3),),
    5: ((0, 0, 1, 2, 3), (0, 1, 2, 2, 3)),
}
_MOST_ALONG = (3, 2)  # a long side, and a short one


class Seating:
    """Chairs go with colours, so that people stay where they are when a rematch changes the order of play."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.open = False
        self.nearest = 0  # the seat that is first given the chair at the lower edge
        self.elsewhere: set[str] = set()  # the colours of those who play at other computers
        self.starter: str | None = None  # a colour, if somebody has asked to
        self.sides: tuple[int, ...] = ()
        self._colours: list[str] = []  # by chair
        self._on_change = on_change

    def chairs(self, seats: Sequence[Seat]) -> list[int]:
        if set(self._colours) != {seat.colour for seat in seats}:
            self._colours = [seat.colour for seat in (*seats[self.nearest :], *seats[: self.nearest])]
            self.sides = PATTERNS[len(seats)][0]
        return [self._colours.index(seat.colour) for seat in seats]

    def places(self, seats: Sequence[Seat]) -> Places:
        chairs = sorted(zip(self.chairs(seats), seats, strict=True))
        return Places(0, tuple(seat.person or seat.name for _, seat in chairs), self.sides)

    def recall(self, places: Places, seats: Sequence[Seat]) -> None:
        """If they are the same people."""
        known = {key: seat.colour for seat in seats for key in (seat.name, seat.person)}
        colours, patterns = [known.get(name, "") for name in places.names], PATTERNS[len(seats)]
        if sorted(colours) == sorted(seat.colour for seat in seats):
            self._colours = colours
            whole = len(places.edges) == len(seats)
            self.sides = tuple(sorted(places.edges)) if whole else patterns[places.sides % len(patterns)]

    def clockwise(self, seats: Sequence[Seat]) -> list[int]:
        """The seats as they sit, from whoever starts."""
        chairs = self.chairs(seats)
        first = self._colours.index(self.starter) if self.starter in self._colours else chairs[0]
        return sorted(range(len(seats)), key=lambda seat: (chairs[seat] - first) % len(seats))

    def show(self) -> None:
        self.open = True
        self._on_change()

    def let_start(self, colour: str) -> None:
        self.starter = colour

    def swap(self, first: str, second: str) -> None:
        self._colours = [{first: second, second: first}.get(colour, colour) for colour in self._colours]
        self._on_change()

    def can_move(self, colour: str, quarters: int) -> bool:
        side = (self.sides[self._colours.index(colour)] + quarters) % 4
        return self.sides.count(side) < _MOST_ALONG[side % 2]

    def move(self, colour: str, quarters: int) -> None:
        """To the edge that lies so far round, clockwise."""
        sides = dict(zip(self._colours, self.sides, strict=True))
        sides[colour] = (sides.pop(colour) + quarters) % 4
        self._colours, self.sides = sorted(sides, key=sides.__getitem__), tuple(sorted(sides.values()))
        self._on_change()
