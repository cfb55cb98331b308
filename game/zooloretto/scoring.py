"""Points, the score sheet and the winners."""

from collections.abc import Sequence

from game.core.rules import ScoreItem
from game.core.text import Text, together, tr, trn
from game.zooloretto.pieces import BARN_PENALTY, SPECIES_OF, STALL_POINTS, STARTING_ENCLOSURES, Plan, most_enclosures
from game.zooloretto.state import Enclosure, State, Zoo


def herd_points(plan: Plan, animals: int, has_stall: bool) -> int:
    if animals == plan.spaces:
        return plan.points_full
    if animals == plan.spaces - 1:
        return plan.points_one_short
    return animals if has_stall else 0


def enclosure_points(enclosure: Enclosure) -> int:
    return herd_points(enclosure.plan, len(enclosure.animals), bool(enclosure.stalls))


def stall_points(zoo: Zoo) -> int:
    return STALL_POINTS * len({stall for enclosure in zoo.enclosures for stall in enclosure.stalls})


def barn_animal_points(zoo: Zoo) -> int:
    return -BARN_PENALTY * len({SPECIES_OF[tile] for tile in zoo.barn if tile in SPECIES_OF})


def barn_stall_points(zoo: Zoo) -> int:
    return -BARN_PENALTY * len({tile for tile in zoo.barn if tile not in SPECIES_OF})


def zoo_points(zoo: Zoo) -> int:
    return (
        sum(map(enclosure_points, zoo.enclosures))
        + stall_points(zoo)
        + barn_animal_points(zoo)
        + barn_stall_points(zoo)
    )


def scores(state: State) -> list[int]:
    return [zoo_points(zoo) + extra for zoo, extra in zip(state.zoos, state.extra_points, strict=True)]


def score_sheet(state: State, seat: int) -> list[ScoreItem]:
    zoo = state.zoos[seat]
    enclosures = [
        ScoreItem(
            tr("Enclosure {enclosure}", enclosure=index + 1),
            enclosure_points(zoo.enclosures[index]) if index < len(zoo.enclosures) else 0,
            "zoo/tree" if index < STARTING_ENCLOSURES else "zoo/build",
        )
        for index in range(most_enclosures(state.players))
    ]
    head_start = ScoreItem(tr("Points from a head start"), state.extra_points[seat], "icons/star")
    return [
        *enclosures,
        ScoreItem(tr("Kinds of stall"), stall_points(zoo), "zoo/balloons"),
        ScoreItem(tr("Species in the barn"), barn_animal_points(zoo), "zoo/barn"),
        ScoreItem(tr("Stalls in the barn"), barn_stall_points(zoo), "zoo/barn"),
        *([head_start] if any(state.extra_points) else []),
    ]


def winners(state: State) -> list[int]:
    ranks = [(points, zoo.coins) for points, zoo in zip(scores(state), state.zoos, strict=True)]
    best = max(ranks)
    return [seat for seat, rank in enumerate(ranks) if rank == best]


def tie_break(state: State, names: Sequence[str]) -> Text | None:
    points = scores(state)
    if points.count(max(points)) == 1:
        return None
    seats = winners(state)
    if len(seats) > 1:
        return tr(
            "Level on points and coins, {players} share the win.", players=together([names[seat] for seat in seats])
        )
    return trn(
        "Level on points, {player} wins with the most money: {n} coin.",
        "Level on points, {player} wins with the most money: {n} coins.",
        state.zoos[seats[0]].coins,
        player=names[seats[0]],
    )
