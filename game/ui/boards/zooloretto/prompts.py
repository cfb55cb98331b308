"""What the player on turn is asked and offered, and the tags that say what a move brings."""

from functools import lru_cache

from game.core.text import Text, tr, trn
from game.ui.boards.zooloretto import keys
from game.ui.table.board import Choice, Path, Tag
from game.zooloretto import pieces
from game.zooloretto.consequences import best_outcome
from game.zooloretto.events import BabyBorn, CoinsPaid
from game.zooloretto.legal import legal_moves
from game.zooloretto.moves import DRAW, Draw, Load, Move, Take
from game.zooloretto.names import species_plural, tile_name
from game.zooloretto.pieces import SPECIES_OF
from game.zooloretto.scoring import zoo_points
from game.zooloretto.state import ACT, OVER, PLACE, State


def _coins(count: int) -> Text:
    return trn("{n} coin", "{n} coins", count)


_DRAW = Choice(keys.DRAW, tr("Draw"), "zoo/tile-back", None, tr("Draw a tile and load it onto a truck."))
_MOVE = Choice(
    keys.MOVE,
    tr("Move"),
    "icons/move",
    _coins(pieces.MOVE_COST),
    tr("Move one animal from your barn into an enclosure, or move one stall."),
)
_SWAP = Choice(
    keys.SWAP,
    tr("Swap"),
    "icons/swap",
    _coins(pieces.SWAP_COST),
    tr("Two of your herds trade places. One of them may be a species in your barn."),
)
_BUY = Choice(
    keys.BUY,
    tr("Buy"),
    "zoo/coin",
    _coins(pieces.BUY_COST),
    tr("Buy a tile from another player's barn. They get one of the coins, and cannot refuse."),
)
_DISCARD = Choice(
    keys.DISCARD, tr("Discard"), "zoo/bin", _coins(pieces.DISCARD_COST), tr("One tile from your barn leaves the game.")
)
_EXPAND = Choice(keys.EXPAND, tr("Expand"), "zoo/build", _coins(pieces.EXPAND_COST), tr("Open another enclosure."))
_BUILD = _EXPAND._replace(key=keys.BUILD, label=tr("Build it"))
_TAKE = Choice(keys.TAKE, tr("Take it"), "zoo/truck-1", None, tr("Take this truck, and sit out the rest of the round."))

_BUILD_PROMPT = tr("Open a new enclosure for {price} coins?", price=pieces.EXPAND_COST)
_AFTER_BUTTON = {
    keys.MOVE: tr("Pick a tile in your barn, or a stall, to move"),
    keys.SWAP: tr("Pick the first herd to swap"),
    keys.BUY: tr("Pick a tile in another player's barn"),
    keys.DISCARD: tr("Pick the tile in your barn to discard"),
    keys.EXPAND: _BUILD_PROMPT,
}


def prompt(state: State, picked: Path) -> Text:
    if state.phase is OVER:
        return tr("The game is over")
    if state.phase is PLACE:
        return _placing(state, picked)
    if state.drawn is not None:
        return tr("Load the {tile} onto a truck", tile=tile_name(state.drawn))
    if state.phase is not ACT:
        return tr("Drawing a tile")
    return _following_up(state, picked) if picked else _opening(state)


def choices(state: State, picked: Path) -> tuple[Choice, ...]:
    if state.phase is not ACT:
        return ()
    match picked:
        case ():
            return _DRAW, _MOVE, _SWAP, _BUY, _DISCARD, _EXPAND
        case (keys.Truck(),):
            return (_TAKE,)
        case (keys.EXPAND,):
            return (_BUILD,)
        case (keys.Enclosure(seat, index),) if index == len(state.zoos[seat].enclosures):
            return (_BUILD,)
        case (keys.Pile(seat, _),) if seat == state.seat:
            return (_DISCARD,)
    return ()


@lru_cache(maxsize=64)
def tags(state: State, move: Move) -> tuple[Tag, ...]:
    if isinstance(move, Draw | Load):
        return ()
    before, (after, events) = state.zoos[state.seat], best_outcome(state, move)
    points = zoo_points(after) - zoo_points(before)
    babies = sum(isinstance(event, BabyBorn) for event in events)
    price = sum(event.amount for event in events if isinstance(event, CoinsPaid) and event.payer == state.seat)
    earned = after.coins - before.coins + price
    changes = ((points, "icons/star"), (babies, "icons/heart"), (earned, "zoo/coin"), (-price, "zoo/coin"))
    return tuple(Tag(signed(change), icon, bad=change < 0) for change, icon in changes if change)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _opening(state: State) -> Text:
    moves = legal_moves(state)
    can_take = any(isinstance(move, Take) for move in moves)
    if any(not isinstance(move, Draw | Take) for move in moves):
        if DRAW not in moves:
            return tr("Take a truck or spend coins")
        return tr("Draw a tile, take a truck or spend coins") if can_take else tr("Draw a tile or spend coins")
    if DRAW not in moves:
        return tr("Take a truck")
    return tr("Draw a tile or take a truck") if can_take else tr("Draw a tile")


def _placing(state: State, picked: Path) -> Text:
    match picked:
        case (keys.Waiting(slot),):
            return tr("Choose a place for the {tile}", tile=tile_name(state.waiting[slot]))
    if len(set(state.waiting)) == 1:
        return tr("Choose a place for the {tile}", tile=tile_name(state.waiting[0]))
    return tr("Pick a tile on your truck, then its place")


def _following_up(state: State, picked: Path) -> Text:
    enclosures = state.zoos[state.seat].enclosures
    match picked[-1]:
        case keys.Truck(index):
            return tr("Take truck {truck} and sit out the rest of the round?", truck=index + 1)
        case keys.Pile(seat, tile) if seat != state.seat:
            return tr("Choose a place for the {tile} that you buy", tile=tile_name(tile))
        case keys.Pile(_, tile) if picked[0] == keys.SWAP:
            return _swapping(SPECIES_OF[tile])
        case keys.Pile(_, tile) if picked[0] != keys.MOVE:
            return tr("Choose where the {tile} goes", tile=tile_name(tile))
        case keys.Pile(_, tile):
            return tr("Choose a place for the {tile}", tile=tile_name(tile))
        case keys.Stall(_, index, slot):
            return tr("Choose a place for the {tile}", tile=tile_name(enclosures[index].stalls[slot]))
        case keys.Enclosure(_, index) if index < len(enclosures):
            return _swapping(SPECIES_OF[enclosures[index].animals[0]])
        case keys.Purse():
            return tr("Pick the building site to open it for {price} coins", price=pieces.EXPAND_COST)
        case str(button):
            return _AFTER_BUTTON[button]
    return _BUILD_PROMPT


def _swapping(species: str) -> Text:
    return tr("Pick the herd that trades places with the {animals}", animals=species_plural(species))
