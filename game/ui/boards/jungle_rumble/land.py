"""Draws a village's fields and rivers, and the places where more can go."""

from functools import lru_cache
from typing import NamedTuple

from game.core.text import Text
from game.jungle_rumble.grid import Edge, Land
from game.jungle_rumble.pieces import BEAVER, NORTH, WEST
from game.jungle_rumble.state import State
from game.ui import palette
from game.ui.boards.jungle_rumble import explanations, figures, keys
from game.ui.boards.jungle_rumble.fitting import Fit, fit_of, parts_to_pick, placing, target_box, targets_of, within
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Look, Plate
from game.ui.canvas.sketch import Key, Sketch
from game.ui.table.board import Path

_LENS = Plate("#c4e69a", 18, palette.CREAM, 4)
_NATURES: dict[Look, str] = {
    figures.WATERED_FIELD: "crop",
    figures.DRY_FIELD: "dry-crop",
    figures.river(True)[1]: "river",
    figures.river(False)[1]: "river",
}


class LandPiece(NamedTuple):
    key: Key
    look: Look
    box: Box
    about: Text


@lru_cache(maxsize=32)
def land_pieces(seat: int, land: Land, fit: Fit) -> tuple[LandPiece, ...]:
    """From the bottom up: fields, the rivers' rims, their water."""
    watered = set(land.watered_fields)
    fields = [
        LandPiece(keys.cell(seat, cell), figures.WATERED_FIELD, fit.cell(cell), explanations.WATERED_FIELD)
        if cell in watered
        else LandPiece(keys.cell(seat, cell), figures.DRY_FIELD, fit.cell(cell), explanations.DRY_FIELD)
        for cell in land.fields
    ]
    rivers = [
        LandPiece(name(seat, edge), figures.river(fit.lies_across(edge))[layer], fit.edge(edge), explanations.RIVER)
        for layer, name in enumerate((keys.bank, keys.edge))
        for edge in land.rivers
    ]
    return *fields, *rivers


def draw_land(sketch: Sketch, state: State, seat: int, area: Box, picked: Path) -> None:
    land, fit = state.villages[seat].land, fit_of(state, seat, area)
    sketch.spot(keys.land(seat), area, explanations.LAND, radius=20)
    choosing = placing(state, seat) and state.owed > 0
    parts = parts_to_pick(state, area) if choosing else {}
    magnified = next((parts[key][0] for key in picked if key in parts), None)
    if magnified:
        sketch.add(_LENS, area.inset(-3))
        fit = magnified.fit
    for piece in land_pieces(seat, land, fit):
        if not magnified or within(piece.box, area):
            sketch.piece(*piece, life=_NATURES.get(piece.look, ""))
    if parts and not magnified:
        for key, (part, _) in parts.items():
            sketch.spot(key, part.box.inset(2), explanations.PART, radius=8)
    elif choosing:
        _mark_places(sketch, state, fit, area)


def _mark_places(sketch: Sketch, state: State, fit: Fit, area: Box) -> None:
    land, about = state.villages[state.mover].land, explanations.FIELD_PLACE
    if state.expert is BEAVER:
        about = explanations.RIVER_PLACE
        # Sides that no river reaches yet can be pointed at too, to learn why they are not lit.
        for x, y in land.fields:
            for edge in (Edge(x, y, NORTH), Edge(x, y, WEST), Edge(x, y + 1, NORTH), Edge(x + 1, y, WEST)):
                if not land.has_river(*edge) and within(box := target_box(fit, edge), area):
                    sketch.spot(keys.edge(state.mover, edge), box, explanations.SIDE)
    for target in targets_of(state):
        if within(box := target_box(fit, target.at), area):
            sketch.spot(target.key, box, about, radius=8)
