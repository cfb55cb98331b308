"""Collects the beats of one move, and keeps the state that the board shows between them."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.jungle_rumble.events import Fed
from game.jungle_rumble.moves import Move
from game.jungle_rumble.state import State
from game.ui.boards.jungle_rumble import keys
from game.ui.boards.jungle_rumble.layout import VillagePlan
from game.ui.canvas.effects import Appear, Effect, Fly, Place, Vanish
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Look
from game.ui.canvas.sketch import Key
from game.ui.table.board import Beat, Board, Piece

_MOST_IN_A_STREAM = 6
_TOKEN = 52


class Film:
    def __init__(self, board: Board[State, Move], plan: VillagePlan, state: State) -> None:
        self.board = board
        self.plan = plan
        self.state = state
        self.beats: list[Beat] = []
        self.meal: Fed | None = None  # eaten, but not yet taken from the shown stores

    def change(self, **fields: Any) -> None:
        self.state = self.state._replace(**fields)

    def change_village(self, seat: int, **fields: Any) -> None:
        villages = list(self.state.villages)
        villages[seat] = villages[seat]._replace(**fields)
        self.change(villages=tuple(villages))

    def place(self, panel: Key, key: Key) -> Place:
        return self.board.place(self.state, panel, key)

    def piece(self, panel: Key, key: Key) -> Piece:
        return self.board.piece(self.state, panel, key)

    def take_waiting(self, after: State) -> tuple[Piece, list[Effect]]:
        """The piece that leaves the hut's tray, and the tray's going if it was the last."""
        piece, tray = (self.piece(self.state.mover, key) for key in (keys.WAITING, keys.TRAY))
        self.change(owed=self.state.owed - 1, supply=after.supply)
        return piece, [] if self.state.owed else [Vanish(*tray, seconds=0.2)]

    def beat(
        self,
        effects: Sequence[Effect],
        hidden: Iterable[Key] = (),
        sounds: Sequence[tuple[float, str]] = (),
        hold: float = 0,
        *,
        beside: bool = False,
    ) -> None:
        """With `beside` it plays together with the beat before, unless the two move the same piece."""
        hidden = frozenset(hidden)
        if beside and self.beats and hidden.isdisjoint(self.beats[-1].hidden):
            last = self.beats.pop()
            effects, sounds = [*last.effects, *effects], [*last.sounds, *sounds]
            hidden, hold = last.hidden | hidden, max(last.hold, hold)
        self.beats.append(Beat(self.state, tuple(effects), hidden, tuple(sounds), hold))


def still(look: Look, place: Place) -> Appear:
    """A piece that only lies there, so as to be drawn over another effect."""
    return Appear(look, place, "fade", delay=-1, seconds=1)


def token(place: Place, side: float = _TOKEN) -> Place:
    """A small square in the middle of a place."""
    return place._replace(box=Box.around(place.box.centre, side))


def below(place: Place) -> Place:
    """Where a number starts that is to rise over a store and not over the nameplate."""
    return place._replace(box=place.box.moved(0, 44))


def stream(picture: str, count: int, source: Place, target: Place, delay: float = 0, seconds: float = 0.4) -> list[Fly]:
    """Goods that fly one after another and melt into their target. They hold nothing up."""
    return [
        Fly(Art(picture), token(source), token(target), delay + 0.05 * index, seconds, waits=False, fades=True)
        for index in range(min(count, _MOST_IN_A_STREAM))
    ]
