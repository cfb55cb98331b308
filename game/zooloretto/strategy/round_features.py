"""A round in progress as the network sees it: what each truck would bring each seat, and who chooses first."""

from collections.abc import Sequence
from typing import TypeAlias

from game.zooloretto.state import Truck
from game.zooloretto.strategy.network import Part

Amounts: TypeAlias = list[tuple[Part, float]]

_POINTS = 0.25  # Keeps amounts near 1.


def round_views(
    trucks: Sequence[Truck], gains: Sequence[list[float]], drawing: bool, going_on: float
) -> list[tuple[float, Amounts]]:
    """For each seat still in the round: its best gain from a truck, and the network's inputs.

    `gains` has a row for each of those seats in turn order, with a gain for each of `trucks`, those in the middle.
    """
    seats = len(gains)
    fills = [(truck.size, len(truck.tiles)) for truck in trucks]
    loaded = [index for index, (_, fill) in enumerate(fills) if fill]
    room = min(4, sum(size - fill for size, fill in fills))
    favourites = [max(loaded, key=row.__getitem__, default=-1) for row in gains]

    # What each would get if all took their best truck now. A seat that has drawn chooses last.
    shares, left = [0.0] * seats, list(range(len(trucks)))
    for place in (*range(1, seats), 0) if drawing else range(seats):
        choice = max(left, key=gains[place].__getitem__)
        left.remove(choice)
        shares[place] = gains[place][choice]

    views = []
    for place, row in enumerate(gains):
        best = row[favourites[place]] if loaded else 0.0
        role = (seats, place, drawing)
        amounts: Amounts = [
            ((_role_inputs, role, room, going_on), 1.0),
            ((_amount_inputs, "best", role), best * _POINTS),
            ((_amount_inputs, "share", role), shares[place] * _POINTS),
        ]
        rivals = [*gains[:place], *gains[place + 1 :]]
        coveted = favourites[:place] + favourites[place + 1 :]
        theirs = rivals[0] if seats == 2 else list(map(max, *rivals)) if rivals else None
        for index, fill in enumerate(fills):
            kind = (fill, index == favourites[place], index in coveted, seats > 1)
            amounts.append(((_truck_inputs, "truck", *kind), 1.0))
            if fill[1]:
                amounts.append(((_truck_inputs, "own", *kind), row[index] * _POINTS))
                if theirs:
                    amounts.append(((_truck_inputs, "rival", *kind), theirs[index] * _POINTS))
        views.append((best, amounts))
    return views


def spending_amounts(gain: float) -> Amounts:
    """The points that a seat could still buy before the game ends."""
    return [((_spending_inputs,), gain * _POINTS)]


def _role_inputs(role: tuple[int, int, bool], room: int, going_on: float) -> list[str]:
    seats, place, drawing = role
    return [
        f"seat {place} of {seats} drawing {drawing:d}",
        f"truck room {room} seats {min(seats, 3)}",
        f"truck room {min(room, 3)} seat {min(place, 2)} drawing {drawing:d}",
        f"going on {going_on}",
    ]


def _amount_inputs(what: str, role: tuple[int, int, bool]) -> list[str]:
    seats, place, drawing = role
    return [what, f"{what} seat {place} of {seats} drawing {drawing:d}"]


def _truck_inputs(what: str, fill: tuple[int, int], favourite: bool, coveted: bool, contested: bool) -> list[str]:
    size, tiles = fill
    return [
        f"{what} {tiles} of {size} contested {contested:d}",
        f"{what} space {size - tiles} favourite {favourite:d} coveted {coveted:d}",
        f"{what} favourite {favourite:d} coveted {coveted:d} contested {contested:d}",
    ]


def _spending_inputs() -> list[str]:
    return ["spending"]
