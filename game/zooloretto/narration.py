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
    lines = [_in_words(state, move, names)[1], *(_outcome(event, names) for event in events)]
    return [line for line in lines if line is not None]


def describe(state: State, move: m.Move, names: Sequence[str]) -> Text:
    return _in_words(state, move, names)[0]


def _in_words(state: State, move: m.Move, names: Sequence[str]) -> tuple[Text, Text | None]:
    """As advice, and as a deed for the log."""
    player = names[state.seat]
    match move:
        case m.Draw():
            advice, deed = tr("draw a tile"), None
        case m.Reveal(tile):
            advice = tr("turn up the {tile}", tile=tile_name(tile))
            deed = tr("{player} draws a tile: {tile}", player=player, tile=tile_name(tile))
        case m.Load(truck):
            assert state.drawn is not None
            name = tile_name(state.drawn)
            advice = tr("load the {tile} onto truck {truck}", tile=name, truck=truck + 1)
            deed = tr("{player} loads the {tile} onto truck {truck}", player=player, tile=name, truck=truck + 1)
        case m.Take(truck):
            tiles = tile_names(state.trucks[truck].tiles)
            advice = tr("take truck {truck}", truck=truck + 1)
            deed = tr("{player} takes truck {truck}: {tiles}", player=player, truck=truck + 1, tiles=tiles)
        case m.Place(tile, m.BARN):
            advice = tr("put the {tile} in the barn", tile=tile_name(tile))
            deed = tr("{player} puts the {tile} in the barn", player=player, tile=tile_name(tile))
        case m.Place(tile, to) if tile in SPECIES_OF:
            name = tile_name(tile)
            advice = tr("put the {tile} in enclosure {enclosure}", tile=name, enclosure=to + 1)
            deed = tr("{player} puts the {tile} in enclosure {enclosure}", player=player, tile=name, enclosure=to + 1)
        case m.Place(tile, to):
            name = tile_name(tile)
            advice = tr("set up the {tile} at enclosure {enclosure}", tile=name, enclosure=to + 1)
            deed = tr(
                "{player} sets up the {tile} at enclosure {enclosure}", player=player, tile=name, enclosure=to + 1
            )
        case m.Relocate(tile, source, to):
            name, old, new = tile_name(tile), _place(source), _place(to)
            advice = tr("move the {tile} from {source} to {to}", tile=name, source=old, to=new)
            deed = tr("{player} moves the {tile} from {source} to {to}", player=player, tile=name, source=old, to=new)
        case m.Swap() | m.SwapBarn():
            first, second = _herds(state, move)
            advice = tr("swap {herd} with {other}", herd=first, other=second)
            deed = tr("{player} swaps {herd} with {other}", player=player, herd=first, other=second)
        case m.Buy(seller, tile, to):
            name, who, new = tile_name(tile), names[seller], _place(to)
            advice = tr("buy the {tile} from {seller} for {to}", tile=name, seller=who, to=new)
            deed = tr("{player} buys the {tile} from {seller} for {to}", player=player, tile=name, seller=who, to=new)
        case m.Discard(tile):
            advice = tr("discard the {tile}", tile=tile_name(tile))
            deed = tr("{player} discards the {tile}", player=player, tile=tile_name(tile))
        case m.Expand():
            opened = len(state.zoos[state.seat].enclosures) + 1
            advice = tr("expand the zoo")
            deed = tr("{player} expands the zoo with enclosure {enclosure}", player=player, enclosure=opened)
    return advice, deed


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


def _place(place: int) -> Text:
    return tr("the barn") if place == m.BARN else tr("enclosure {enclosure}", enclosure=place + 1)


def _herds(state: State, move: m.Swap | m.SwapBarn) -> tuple[Text, Text]:
    def herd(index: int) -> Text:
        animals = species_plural(SPECIES_OF[state.zoos[state.seat].enclosures[index].animals[0]])
        return tr("the {animals} in enclosure {enclosure}", animals=animals, enclosure=index + 1)

    if isinstance(move, m.Swap):
        return herd(move.first), herd(move.second)
    return herd(move.enclosure), tr("the {animals} in the barn", animals=species_plural(move.species))
