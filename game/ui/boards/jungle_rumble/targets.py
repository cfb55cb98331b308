"""The places where the player on turn may put a field or a river, and how each is reached."""

from functools import lru_cache
from typing import NamedTuple

from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import Move, PlaceField, PlaceRiver
from game.jungle_rumble.state import State
from game.ui.boards.jungle_rumble import keys
from game.ui.boards.jungle_rumble.fitting import Fit, Part, fit_of, parts_of, within
from game.ui.canvas.geometry import Box
from game.ui.canvas.sketch import Key


class Target(NamedTuple):
    key: Key
    at: Cell | Edge
    move: Move


def target_box(fit: Fit, at: Cell | Edge) -> Box:
    """Short of the corners, so that no two overlap."""
    return fit.cell(at).inset(fit.side * 0.07) if isinstance(at, Cell) else fit.edge(at, 0.68, 0.28)


def targets_of(state: State) -> list[Target]:
    targets = []
    for move in legal_moves(state):
        if isinstance(move, PlaceField):
            cell = Cell(move.x, move.y)
            targets.append(Target(keys.cell(state.mover, cell), cell, move))
        elif isinstance(move, PlaceRiver):
            edge = Edge(move.x, move.y, move.side)
            targets.append(Target(keys.edge(state.mover, edge), edge, move))
    return targets


@lru_cache(maxsize=4)
def parts_to_pick(state: State, area: Box) -> dict[Key, tuple[Part, list[Target]]]:
    """The parts with a target in them, each with all the targets that its magnified view shows."""
    fit, targets = fit_of(state, state.mover, area), targets_of(state)
    return {
        keys.part(index): (part, [target for target in targets if within(target_box(part.fit, target.at), area)])
        for index, part in enumerate(parts_of(state, area))
        if any(within(Box.around(target_box(fit, target.at).centre, 0), part.box) for target in targets)
    }
