"""Points, the score sheet and the winners."""

from collections.abc import Iterable, Sequence

from game.core.rules import ScoreItem
from game.core.text import Text, together, tr, trn
from game.zooloretto.pieces import BARN_PENALTY, SPECIES_OF, STALL_POINTS, STARTING_ENCLOSURES, Tile, most_enclosures
from game.zooloretto.state import Enclosure, State, Zoo


def enclosure_points(enclosure: Enclosure) -> int:
    plan, animals, stalls = enclosure
    if len(animals) == plan.spaces:
        return plan.points_full
    if len(animals) == plan.spaces - 1:
        return plan.points_one_short
    return len(animals) if stalls else 0


def barn_points(barn: Iterable[Tile]) -> int:
    """Each species and each kind of stall costs the same."""
    return -BARN_PENALTY * len({SPECIES_OF.get(tile, tile) for tile in barn})


def zoo_points(zoo: Zoo) -> int:
    return sum(map(enclosure_points, zoo.enclosures)) + STALL_POINTS * len(zoo.stall_kinds) + barn_points(zoo.barn)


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
    stored_stalls = barn_points(tile for tile in zoo.barn if tile not in SPECIES_OF)
    head_start = ScoreItem(tr("Points from a head start"), state.extra_points[seat], "icons/star")
    return [
        *enclosures,
        ScoreItem(tr("Kinds of stall"), STALL_POINTS * len(zoo.stall_kinds), "zoo/balloons"),
        ScoreItem(tr("Species in the barn"), barn_points(zoo.barn) - stored_stalls, "zoo/barn"),
        ScoreItem(tr("Stalls in the barn"), stored_stalls, "zoo/barn"),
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
