"""Each spot in a few words, for those who cannot see the board."""

from collections.abc import Sequence

from game.core.text import Text, together, tr, trc, trn
from game.ui.boards.zooloretto import keys
from game.ui.canvas.sketch import Key
from game.zooloretto.names import species_plural, tile_name
from game.zooloretto.state import State, Tiles, Zoo


def spot_name(state: State, key: Key, names: Sequence[str]) -> Text | None:
    match key:
        case keys.STACK:
            return trn("the stack: {n} tile", "the stack: {n} tiles", state.stack)
        case keys.END_STACK:
            return trn("the end stack: {n} tile", "the end stack: {n} tiles", state.end_stack)
        case keys.DRAWN:
            return _holding(tr("the drawn tile"), (state.drawn,) if state.drawn else ())
        case keys.BANK:
            return trn("the bank: {n} coin", "the bank: {n} coins", state.bank)
        case keys.Truck(index) | keys.Door(index):
            if (holder := state.trucks[index].holder) is not None:
                return tr("truck {truck}: taken by {name}", truck=index + 1, name=names[holder])
            return _holding(tr("truck {truck}", truck=index + 1), state.trucks[index].tiles)
        case keys.Cargo(index, slot):
            return tr("{tile} on truck {truck}", tile=tile_name(state.trucks[index].tiles[slot]), truck=index + 1)
        case keys.Waiting(slot):
            return tr("{tile}, to be placed", tile=tile_name(state.waiting[slot]))
    return _in_a_zoo(state.zoos[key.seat], key, names[key.seat]) if isinstance(key, keys.InZoo) else None


def _in_a_zoo(zoo: Zoo, key: Key, name: str) -> Text | None:
    match key:
        case keys.Enclosure(_, index) if index >= len(zoo.enclosures):
            return tr("building site of enclosure {enclosure}", enclosure=index + 1)
        case keys.Enclosure(_, index):
            held = zoo.enclosures[index]
            return tr(
                "enclosure {enclosure}: {count} of {spaces} {animals}",
                enclosure=index + 1,
                count=len(held.animals),
                spaces=held.plan.spaces,
                animals=species_plural(held.species) if held.species else trc("zoo", "animals"),
            )
        case keys.Sign(_, index):
            return tr("points of enclosure {enclosure}", enclosure=index + 1)
        case keys.Animal(_, index, slot):
            tile = tile_name(zoo.enclosures[index].animals[slot])
            return tr("{tile} in enclosure {enclosure}", tile=tile, enclosure=index + 1)
        case keys.Stall(_, index, slot):
            stall = zoo.enclosures[index].stalls[slot : slot + 1]
            return _holding(tr("stall space at enclosure {enclosure}", enclosure=index + 1), stall)
        case keys.Barn():
            return _holding(tr("{name}'s barn", name=name), zoo.barn)
        case keys.Pile(_, tile):
            return tr("{tile} in {name}'s barn: {count}", tile=tile_name(tile), name=name, count=zoo.barn.count(tile))
        case keys.Wealth() | keys.Purse():
            return trn("{name}'s purse: {n} coin", "{name}'s purse: {n} coins", zoo.coins, name=name)
        case keys.Parking():
            return tr("{name}'s parking place", name=name)
        case keys.Gate():
            return tr("the way out, for discarding")
    return None


def _holding(place: Text, tiles: Tiles) -> Text:
    if not tiles:
        return tr("{place}: empty", place=place)
    ones = [
        tr("an {tile}", tile=name) if name.template[0] in "aeiou" else tr("a {tile}", tile=name)
        for name in map(tile_name, tiles)
    ]
    return tr("{place}: {contents}", place=place, contents=together(ones) if ones[1:] else ones[0])
