"""How tiles enter and leave one zoo: placing, swapping, breeding and bonuses. `seat` is only for the events."""

from typing import TypeVar

from game.zooloretto import events as happened
from game.zooloretto.events import Area, Events, Spot, TileMoved
from game.zooloretto.moves import BARN
from game.zooloretto.pieces import BABY, FEMALE, MALE, MATE_OF, PARENT, SPECIES_OF, Species, Tile, animal
from game.zooloretto.state import Enclosure, Tiles, Zoo, new_enclosure, new_zoo

T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(tiles: Tiles, tile: Tile) -> Tiles:
    index = tiles.index(tile)
    return tiles[:index] + tiles[index + 1 :]


def spot_of(zoo: Zoo, seat: int, tile: Tile, place: int) -> Spot:
    """Where a tile of the barn, or a stall of an enclosure, stands."""
    if place == BARN:
        return Spot(seat, Area.BARN, BARN, zoo.barn.index(tile))
    return Spot(seat, Area.STALLS, place, zoo.enclosures[place].stalls.index(tile))


def next_spot(zoo: Zoo, seat: int, tile: Tile, place: int) -> Spot:
    """Where a tile will stand if it is put into an enclosure or the barn."""
    if place == BARN:
        return Spot(seat, Area.BARN, BARN, len(zoo.barn))
    if tile in SPECIES_OF:
        return Spot(seat, Area.ANIMALS, place, len(zoo.enclosures[place].animals))
    return Spot(seat, Area.STALLS, place, len(zoo.enclosures[place].stalls))


def with_coins(zoo: Zoo, change: int) -> Zoo:
    return new_zoo((zoo.enclosures, zoo.barn, zoo.coins + change))


def remove(zoo: Zoo, tile: Tile, source: int) -> Zoo:
    """Takes a tile out of the barn, or a stall away from an enclosure."""
    if source == BARN:
        return new_zoo((zoo.enclosures, without(zoo.barn, tile), zoo.coins))
    plan, animals, stalls = zoo.enclosures[source]
    return _rebuilt(zoo, source, new_enclosure((plan, animals, without(stalls, tile))))


def house(zoo: Zoo, bank: int, seat: int, tile: Tile, to: int, events: Events) -> tuple[Zoo, int]:
    """The zoo and the bank after a tile has moved in, any baby is born and any bonus is paid."""
    if to == BARN:
        return new_zoo((zoo.enclosures, (*zoo.barn, tile), zoo.coins)), bank
    plan, animals, stalls = zoo.enclosures[to]
    if tile not in SPECIES_OF:
        return _rebuilt(zoo, to, new_enclosure((plan, animals, (*stalls, tile)))), bank
    zoo = _rebuilt(zoo, to, new_enclosure((plan, (*animals, tile), stalls)))
    if MATE_OF.get(tile) in animals:
        zoo = _breed(zoo, seat, to, events)
    if len(zoo.enclosures[to].animals) < plan.spaces:
        return zoo, bank
    bonus = min(plan.bonus, bank)
    if events is not None:
        events.append(happened.EnclosureFilled(seat, to, bonus))
        if bonus:
            events.append(happened.CoinsPaid(None, seat, bonus))
    return with_coins(zoo, bonus), bank - bonus


def swap_enclosures(zoo: Zoo, seat: int, first: int, second: int, events: Events) -> Zoo:
    enclosures = list(zoo.enclosures)
    one, other = enclosures[first], enclosures[second]
    if events is not None:
        flights = tuple(
            TileMoved(tile, Spot(seat, Area.ANIMALS, source, slot), Spot(seat, Area.ANIMALS, to, slot))
            for source, to in ((first, second), (second, first))
            for slot, tile in enumerate(enclosures[source].animals)
        )
        events.append(happened.HerdsSwapped(flights))
    enclosures[first] = Enclosure(one.plan, other.animals, one.stalls)
    enclosures[second] = Enclosure(other.plan, one.animals, other.stalls)
    return Zoo(tuple(enclosures), zoo.barn, zoo.coins)


def swap_with_barn(zoo: Zoo, seat: int, index: int, species: Species, events: Events) -> Zoo:
    plan, outgoing, stalls = zoo.enclosures[index]
    incoming = zoo.herd_in_barn(species)
    staying = tuple(tile for tile in zoo.barn if tile not in incoming)
    if events is not None:
        barn_slots = [slot for slot, tile in enumerate(zoo.barn) if tile in incoming]
        flights = [
            TileMoved(tile, Spot(seat, Area.ANIMALS, index, slot), Spot(seat, Area.BARN, BARN, len(staying) + slot))
            for slot, tile in enumerate(outgoing)
        ] + [
            TileMoved(tile, Spot(seat, Area.BARN, BARN, barn_slots[slot]), Spot(seat, Area.ANIMALS, index, slot))
            for slot, tile in enumerate(incoming)
        ]
        events.append(happened.HerdsSwapped(tuple(flights)))
    zoo = Zoo(replaced(zoo.enclosures, index, Enclosure(plan, incoming, stalls)), staying + outgoing, zoo.coins)
    for _ in range(min(incoming.count(animal(species, MALE)), incoming.count(animal(species, FEMALE)))):
        zoo = _breed(zoo, seat, index, events)
    return zoo


def _breed(zoo: Zoo, seat: int, index: int, events: Events) -> Zoo:
    """One fertile pair of the enclosure has its baby."""
    plan, animals, stalls = zoo.enclosures[index]
    species = SPECIES_OF[animals[0]]
    baby, parent = animal(species, BABY), animal(species, PARENT)
    father, mother = animals.index(animal(species, MALE)), animals.index(animal(species, FEMALE))
    to = index if len(animals) < plan.spaces else BARN
    if events is not None:
        parents = (Spot(seat, Area.ANIMALS, index, father), Spot(seat, Area.ANIMALS, index, mother))
        events.append(happened.BabyBorn(baby, *parents, next_spot(zoo, seat, baby, to)))
    animals = replaced(replaced(animals, father, parent), mother, parent)
    if to == BARN:
        return _rebuilt(zoo._replace(barn=(*zoo.barn, baby)), index, Enclosure(plan, animals, stalls))
    return _rebuilt(zoo, index, Enclosure(plan, (*animals, baby), stalls))


def _rebuilt(zoo: Zoo, index: int, enclosure: Enclosure) -> Zoo:
    enclosures = list(zoo.enclosures)
    enclosures[index] = enclosure
    return new_zoo((tuple(enclosures), zoo.barn, zoo.coins))
