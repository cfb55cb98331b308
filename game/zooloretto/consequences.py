"""What a move does for its player, for previews and as the reason of a hint."""

from collections.abc import Sequence

from game.core.text import Text, tr, trn
from game.zooloretto.events import Area, BabyBorn, EnclosureFilled, Event, Expanded, TileMoved
from game.zooloretto.legal import legal_moves
from game.zooloretto.moves import Draw, Load, Move, Reveal, Take
from game.zooloretto.names import species_plural, tile_name, tile_names
from game.zooloretto.pieces import END_STACK, SPECIES_OF
from game.zooloretto.scoring import zoo_points
from game.zooloretto.state import ACT, PLACE, State, Zoo
from game.zooloretto.transitions import apply


def consequences(state: State, move: Move) -> list[Text]:
    match move:
        case Reveal():
            return []
        case Draw():
            last = [tr("makes this the last round")] if state.tiles_left == END_STACK else []
            return [*last, tr("adds a tile to a truck and keeps you in the round")]
        case Load(truck):
            return _of_loading(apply(state, move), state.seat, truck)
        case Take():
            return _of_taking(state, move)
    before, (after, events) = state.zoos[state.seat], best_outcome(state, move)
    gains = _highlights(events) or _progress(after, events)
    points, coins = _points(zoo_points(after) - zoo_points(before)), _coins(after.coins - before.coins)
    return [*gains, *points, *coins] or [tr("leaves the score as it is")]


def best_outcome(state: State, move: Move, so_far: Sequence[Event] = ()) -> tuple[Zoo, list[Event]]:
    """The player's zoo after the move, with a taken truck's tiles placed for the most points, and its events."""
    events = list(so_far)
    after = apply(state, move, events)
    if after.phase is not PLACE or not isinstance(events[0], Take):
        return after.zoos[state.seat], events
    endings = (best_outcome(after, placing, events) for placing in legal_moves(after))
    return max(endings, key=lambda ending: (zoo_points(ending[0]), ending[0].coins, -len(ending[0].barn)))


def _of_taking(state: State, move: Take) -> list[Text]:
    before, (after, events) = state.zoos[state.seat], best_outcome(state, move)
    change = zoo_points(after) - zoo_points(before)
    lines = _highlights(events)
    if change:
        lines.append(trn("{change} point at best", "{change} points at best", abs(change), change=f"{change:+}"))
    lines += _coins(after.coins - before.coins)
    placed = [event for event in events if isinstance(event, TileMoved)]
    if housed := tuple(event.tile for event in placed if event.to.area is not Area.BARN):
        lines.append(tr("you have room for: {tiles}", tiles=tile_names(housed)))
    if stored := tuple(event.tile for event in placed if event.to.area is Area.BARN):
        lines.append(tr("for the barn: {tiles}", tiles=tile_names(stored)))
    return lines


def _of_loading(loaded: State, seat: int, truck: int) -> list[Text]:
    def worth(taker: int) -> int:
        after, _ = best_outcome(loaded._replace(phase=ACT, seat=taker), Take(truck))
        return zoo_points(after) - zoo_points(loaded.zoos[taker])

    lines: list[Text] = []
    rivals = [worth(rival) for rival in range(loaded.players) if rival != seat and loaded.truck_of(rival) is None]
    if own := worth(seat):
        lines.append(
            trn(
                "the truck would score you {change} point",
                "the truck would score you {change} points",
                abs(own),
                change=f"{own:+}",
            )
        )
    if rivals and (theirs := max(rivals) or min(rivals)):
        lines.append(
            trn(
                "it would score a rival {change} point",
                "it would score a rival {change} points",
                abs(theirs),
                change=f"{theirs:+}",
            )
        )
    size, count = loaded.trucks[truck].size, len(loaded.trucks[truck].tiles)
    return lines or [trn("{count} of {n} space filled", "{count} of {n} spaces filled", size, count=count)]


def _highlights(events: list[Event]) -> list[Text]:
    lines: list[Text] = []
    for event in events:
        match event:
            case EnclosureFilled(_, enclosure, _):
                lines.insert(0, tr("fills enclosure {enclosure}", enclosure=enclosure + 1))
            case BabyBorn(tile, _, _, to) if to.area is Area.BARN:
                lines.append(tr("a {baby} is born and goes to the barn", baby=tile_name(tile)))
            case BabyBorn(tile, _, _, _):
                lines.append(tr("a {baby} is born", baby=tile_name(tile)))
            case Expanded(_, enclosure):
                lines.append(tr("opens enclosure {enclosure}", enclosure=enclosure + 1))
    return lines


def _progress(zoo: Zoo, events: list[Event]) -> list[Text]:
    return [
        tr(
            "{count} of {spaces} {animals} in enclosure {enclosure}",
            count=event.to.slot + 1,
            spaces=zoo.enclosures[event.to.enclosure].plan.spaces,
            animals=species_plural(SPECIES_OF[event.tile]),
            enclosure=event.to.enclosure + 1,
        )
        for event in events
        if isinstance(event, TileMoved) and event.to.area is Area.ANIMALS
    ]


def _points(change: int) -> list[Text]:
    return [trn("{change} point", "{change} points", abs(change), change=f"{change:+}")] if change else []


def _coins(change: int) -> list[Text]:
    return [trn("{change} coin", "{change} coins", abs(change), change=f"{change:+}")] if change else []
