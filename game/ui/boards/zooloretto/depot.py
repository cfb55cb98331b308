"""Draws what the players share: the stacks, the drawn tile, the bank and the trucks. It carries no words."""

from collections.abc import Sequence

from game.core.header import Seat
from game.ui import palette
from game.ui.boards.zooloretto import about, figures, keys, layout, scenery
from game.ui.boards.zooloretto.layout import DepotPlan
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Look, Plate
from game.ui.canvas.sketch import Sketch
from game.ui.table.board import Path
from game.zooloretto.state import REVEAL, State, Truck

TALLEST_STACK = 3
_WALL = Plate(palette.WOOD, 22, palette.DARK_WOOD, 1.5, lip=3)


def draw(sketch: Sketch, plan: DepotPlan, state: State, seats: Sequence[Seat], picked: Path, tabletop: bool) -> None:
    sketch.add(_WALL, sketch.box)
    sketch.items += scenery.depot_ground(plan)
    sketch.add(Art("zoo/paw"), plan.drawn, faces=True)
    _draw_stacks(sketch, plan, state, tabletop)
    bank = figures.counted(Art("zoo/bank"), state.bank, tabletop)
    sketch.piece(keys.BANK, bank, plan.bank, about.bank(state.bank), faces=True)
    for index, (bay, truck) in enumerate(zip(plan.bays, state.trucks, strict=True)):
        if truck.holder is None:
            _draw_truck(sketch, bay, index, truck, tabletop and keys.Truck(index) not in picked)
        else:
            holder = seats[truck.holder]
            x, y = layout.truck_box(bay, truck.size).centre
            sketch.add(figures.roundel(index + 1), Box.around((x - 34, y), 32), faces=True)
            sketch.add(Art(palette.emblem(holder.colour)), Box.around((x + 12, y), 48), faces=True)
            sketch.spot(keys.Truck(index), bay.inset(6), about.parked(holder.name, index))


def next_back(state: State) -> Look:
    return figures.BACK if state.stack else figures.END_BACK


def _draw_stacks(sketch: Sketch, plan: DepotPlan, state: State, tabletop: bool) -> None:
    stack, end_stack = state.stack, state.end_stack
    if state.phase is REVEAL:
        # The tile has left its stack, though the bag counts it until it is turned over.
        stack, end_stack = (stack - 1, end_stack) if stack else (0, end_stack - 1)
        sketch.piece(keys.DRAWN, next_back(state), plan.drawn, about.DRAWN, faces=True)
    elif state.drawn is not None:
        sketch.piece(keys.DRAWN, figures.tile(state.drawn), plan.drawn, about.tile(state.drawn), faces=True)
    else:
        sketch.spot(keys.DRAWN, plan.drawn, about.DRAWN)
    for key, box, back, count, explained in (
        (keys.STACK, plan.stack, figures.BACK, stack, about.stack(stack)),
        (keys.END_STACK, plan.end_stack, figures.END_BACK, end_stack, about.end_stack(end_stack)),
    ):
        sketch.add(figures.counted(figures.stack(back, min(count, TALLEST_STACK)), count, tabletop), box, faces=True)
        sketch.spot(key, box.inset(-4), explained)


def _draw_truck(sketch: Sketch, bay: Box, index: int, truck: Truck, facing: bool) -> None:
    box = layout.truck_box(bay, truck.size)
    explained = about.truck(index, truck.size, truck.tiles)
    sketch.piece(keys.Truck(index), figures.truck(index, truck.size, () if facing else truck.tiles), box, explained)
    if facing:
        sketch.piece(keys.Door(index), figures.roundel(index + 1), layout.door(box), explained, faces=True)
    for slot, tile in enumerate(truck.tiles):
        if facing:
            sketch.add(figures.tile(tile), layout.crate(box, slot), faces=True)
        sketch.spot(keys.Cargo(index, slot), layout.crate(box, slot), about.tile(tile))
