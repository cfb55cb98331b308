"""Moves in words: the move log's lines, and advice."""

from collections.abc import Sequence

from game.core.text import Text, tr, trn
from game.zooloretto import events as happened
from game.zooloretto import moves as m
from game.zooloretto.events import Area, Event
from game.zooloretto.names import species_plural, tile_name, tile_names
from game.zooloretto.pieces import SPECIES_OF
from game.zooloretto.state import State
from game.zooloretto.transitions import apply


def narrate(state: State, move: m.Move, names: Sequence[str]) -> list[Text]:
    events: list[Event] = []
    apply(state, move, events)
    lines = [_deed(state, move, names), *(_outcome(event, names) for event in events)]
    return [line for line in lines if line is not None]


def describe(state: State, move: m.Move, names: Sequence[str]) -> Text:
    match move:
        case m.Draw():
            return tr("draw a tile")
        case m.Reveal(tile):
            return tr("turn up the {tile}", tile=tile_name(tile))
        case m.Load(truck):
            return tr("load the {tile} onto truck {truck}", tile=_drawn(state), truck=truck + 1)
        case m.Take(truck):
            return tr("take truck {truck}", truck=truck + 1)
        case m.Place(tile, to):
            if to == m.BARN:
                return tr("put the {tile} in the barn", tile=tile_name(tile))
            if tile not in SPECIES_OF:
                return tr("set up the {tile} at enclosure {enclosure}", tile=tile_name(tile), enclosure=to + 1)
            return tr("put the {tile} in enclosure {enclosure}", tile=tile_name(tile), enclosure=to + 1)
        case m.Relocate(tile, source, to):
            return tr(
                "move the {tile} from {source} to {to}", tile=tile_name(tile), source=_place(source), to=_place(to)
            )
        case m.Swap() | m.SwapBarn():
            first, second = _herds(state, move)
            return tr("swap {herd} with {other}", herd=first, other=second)
        case m.Buy(seller, tile, to):
            return tr(
                "buy the {tile} from {seller} for {to}", tile=tile_name(tile), seller=names[seller], to=_place(to)
            )
        case m.Discard(tile):
            return tr("discard the {tile}", tile=tile_name(tile))
        case m.Expand():
            return tr("expand the zoo")


def _deed(state: State, move: m.Move, names: Sequence[str]) -> Text | None:
    player = names[state.seat]
    match move:
        case m.Draw():
            return None
        case m.Reveal(tile):
            return tr("{player} draws a tile: {tile}", player=player, tile=tile_name(tile))
        case m.Load(truck):
            return tr(
                "{player} loads the {tile} onto truck {truck}", player=player, tile=_drawn(state), truck=truck + 1
            )
        case m.Take(truck):
            tiles = tile_names(state.trucks[truck].tiles)
            return tr("{player} takes truck {truck}: {tiles}", player=player, truck=truck + 1, tiles=tiles)
        case m.Place(tile, to):
            name = tile_name(tile)
            if to == m.BARN:
                return tr("{player} puts the {tile} in the barn", player=player, tile=name)
            if tile not in SPECIES_OF:
                return tr(
                    "{player} sets up the {tile} at enclosure {enclosure}", player=player, tile=name, enclosure=to + 1
                )
            return tr("{player} puts the {tile} in enclosure {enclosure}", player=player, tile=name, enclosure=to + 1)
        case m.Relocate(tile, source, to):
            return tr(
                "{player} moves the {tile} from {source} to {to}",
                player=player,
                tile=tile_name(tile),
                source=_place(source),
                to=_place(to),
            )
        case m.Swap() | m.SwapBarn():
            first, second = _herds(state, move)
            return tr("{player} swaps {herd} with {other}", player=player, herd=first, other=second)
        case m.Buy(seller, tile, to):
            return tr(
                "{player} buys the {tile} from {seller} for {to}",
                player=player,
                tile=tile_name(tile),
                seller=names[seller],
                to=_place(to),
            )
        case m.Discard(tile):
            return tr("{player} discards the {tile}", player=player, tile=tile_name(tile))
        case m.Expand():
            opened = len(state.zoos[state.seat].enclosures) + 1
            return tr("{player} expands the zoo with enclosure {enclosure}", player=player, enclosure=opened)


def _outcome(event: Event, names: Sequence[str]) -> Text | None:
    match event:
        case happened.BabyBorn(tile, _, _, to):
            if to.area is Area.BARN:
                return tr("A {baby} is born and goes to the barn", baby=tile_name(tile))
            return tr("A {baby} is born in enclosure {enclosure}", baby=tile_name(tile), enclosure=to.enclosure + 1)
        case happened.EnclosureFilled(seat, enclosure, 0):
            return tr("{player} fills enclosure {enclosure}", player=names[seat], enclosure=enclosure + 1)
        case happened.EnclosureFilled(seat, enclosure, bonus):
            return trn(
                "{player} fills enclosure {enclosure} and earns {n} coin",
                "{player} fills enclosure {enclosure} and earns {n} coins",
                bonus,
                player=names[seat],
                enclosure=enclosure + 1,
            )
        case happened.LastRoundBegan():
            return tr("The end stack is reached: this is the last round")
        case happened.TrucksReturned(leftovers) if any(leftovers):
            return tr("Nobody took these, so they leave the game: {tiles}", tiles=tile_names(sum(leftovers, ())))
        case happened.RoundBegan(number, seat):
            return tr("Round {round}: {player} starts", round=number, player=names[seat])
        case happened.GameEnded():
            return tr("The game is over")
    return None


def _drawn(state: State) -> Text:
    assert state.drawn is not None
    return tile_name(state.drawn)


def _place(place: int) -> Text:
    return tr("the barn") if place == m.BARN else tr("enclosure {enclosure}", enclosure=place + 1)


def _herds(state: State, move: m.Swap | m.SwapBarn) -> tuple[Text, Text]:
    def herd(index: int) -> Text:
        animals = species_plural(SPECIES_OF[state.zoos[state.seat].enclosures[index].animals[0]])
        return tr("the {animals} in enclosure {enclosure}", animals=animals, enclosure=index + 1)

    if isinstance(move, m.Swap):
        return herd(move.first), herd(move.second)
    return herd(move.enclosure), tr("the {animals} in the barn", animals=species_plural(move.species))
