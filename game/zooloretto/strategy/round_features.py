"""A round in progress as the network sees it: what each truck would bring each seat, and who chooses first."""

from collections.abc import Sequence

from game.core.judging.neural_net import Amounts
from game.zooloretto.state import Truck

_POINTS = 0.25  # Keeps amounts near 1.
_BEST, _SHARE = range(2)
_PRESENCE, _OWN_GAIN, _RIVALS_GAIN = range(3)


def round_views(
    trucks: Sequence[Truck], gains: Sequence[list[float]], drawing: bool, going_on: float, draws_to_end: int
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
            ((_role_inputs, *role, room, int(4 * going_on), max(0, min(draws_to_end, 6))), 1.0),
            ((_amount_inputs, _BEST, *role), best * _POINTS),
            ((_amount_inputs, _SHARE, *role), shares[place] * _POINTS),
        ]
        rivals = [*gains[:place], *gains[place + 1 :]]
        coveted = favourites[:place] + favourites[place + 1 :]
        theirs = rivals[0] if seats == 2 else list(map(max, *rivals)) if rivals else None
        for index, fill in enumerate(fills):
            kind = (*fill, index == favourites[place], index in coveted, seats > 1)
            amounts.append(((_truck_inputs, _PRESENCE, *kind), 1.0))
            if fill[1]:
                amounts.append(((_truck_inputs, _OWN_GAIN, *kind), row[index] * _POINTS))
                if theirs:
                    amounts.append(((_truck_inputs, _RIVALS_GAIN, *kind), theirs[index] * _POINTS))
        views.append((best, amounts))
    return views


def spending_amounts(gain: float) -> Amounts:
    """The points that a seat could still buy before the game ends."""
    return [((_spending_inputs,), gain * _POINTS)]


def _role_inputs(seats: int, place: int, drawing: bool, room: int, quarters: int, draws_to_end: int) -> list[str]:
    return [
        f"seat {place} of {seats} drawing {drawing:d}",
        f"truck room {room} seats {min(seats, 3)}",
        f"truck room {min(room, 3)} seat {min(place, 2)} drawing {drawing:d}",
        f"going on {quarters}",
        f"draws to end {draws_to_end} drawing {drawing:d}",
    ]


def _amount_inputs(what: int, seats: int, place: int, drawing: bool) -> list[str]:
    name = ("best", "share")[what]
    return [name, f"{name} seat {place} of {seats} drawing {drawing:d}"]


def _truck_inputs(what: int, size: int, tiles: int, favourite: bool, coveted: bool, contested: bool) -> list[str]:
    name = ("truck", "own", "rival")[what]
    return [
        f"{name} {tiles} of {size} contested {contested:d}",
        f"{name} space {size - tiles} favourite {favourite:d} coveted {coveted:d}",
        f"{name} favourite {favourite:d} coveted {coveted:d} contested {contested:d}",
    ]


def _spending_inputs() -> list[str]:
    return ["spending"]
