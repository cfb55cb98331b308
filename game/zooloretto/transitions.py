"""The position after each kind of move. Nothing here checks that the move is legal."""

from collections.abc import Callable
from typing import Any

from game.zooloretto import events as happened
from game.zooloretto import housing, pieces
from game.zooloretto import moves as m
from game.zooloretto.events import Area, CoinsPaid, Events, Spot, TileMoved
from game.zooloretto.housing import house, next_spot, replaced, spot_of, with_coins, without
from game.zooloretto.moves import BARN
from game.zooloretto.pieces import COIN, END_STACK
from game.zooloretto.state import ACT, LOAD, OVER, PLACE, REVEAL, Enclosure, State, Truck, Zoo, new_state, new_truck

_BAG_INDEX = {tile: index for index, tile in enumerate(pieces.BAG_TILES)}

_EMPTY_TRUCKS = {players: tuple(map(Truck, pieces.truck_sizes(players))) for players in pieces.PLAYER_COUNTS}

# States are built field by field throughout: `_replace` would double the cost of a move.


def apply(state: State, move: m.Move, events: Events = None) -> State:
    return _TRANSITIONS[type(move)](state, move, events)


def _draw(state: State, move: m.Draw, events: Events) -> State:
    if events is not None:
        events.append(move)
    return new_state((REVEAL,) + state[1:])  # noqa: RUF005


def _reveal(state: State, move: m.Reveal, events: Events) -> State:
    _, seat, _, _, trucks, zoos, bag, bank, round_, species, extra = state
    if events is not None:
        events.append(move)
        if state.tiles_left == END_STACK:
            events.append(happened.LastRoundBegan())
    counts = list(bag)
    counts[_BAG_INDEX[move.tile]] -= 1
    return new_state((LOAD, seat, move.tile, (), trucks, zoos, tuple(counts), bank, round_, species, extra))


def _load(state: State, move: m.Load, events: Events) -> State:
    tile, trucks = state.drawn, list(state.trucks)
    assert tile is not None
    truck = trucks[move.truck]
    if events is not None:
        events.append(move)
    trucks[move.truck] = new_truck((truck.size, (*truck.tiles, tile), None))
    return _pass_turn(state, tuple(trucks), state.zoos, state.bank, events)


def _take(state: State, move: m.Take, events: Events) -> State:
    _, seat, _, _, trucks, zoos, bag, bank, round_, species, extra = state
    truck = trucks[move.truck]
    tiles = truck.tiles
    if events is not None:
        events.append(move)
        events += [happened.CoinTileCashed(seat)] * tiles.count(COIN)
    trucks = replaced(trucks, move.truck, new_truck((truck.size, (), seat)))
    while COIN in tiles:
        zoos, tiles = replaced(zoos, seat, with_coins(zoos[seat], 1)), without(tiles, COIN)
    if tiles:
        return new_state((PLACE, seat, None, tiles, trucks, zoos, bag, bank, round_, species, extra))
    return _pass_turn(state, trucks, zoos, bank, events)


def _place(state: State, move: m.Place, events: Events) -> State:
    seat, waiting, zoos = state.seat, state.waiting, list(state.zoos)
    if events is not None:
        source = Spot(seat, Area.WAITING, BARN, waiting.index(move.tile))
        events.append(TileMoved(move.tile, source, next_spot(zoos[seat], seat, move.tile, move.to)))
    zoos[seat], bank = house(zoos[seat], state.bank, seat, move.tile, move.to, events)
    if len(waiting) == 1:
        return _pass_turn(state, state.trucks, tuple(zoos), bank, events)
    waiting = without(waiting, move.tile)
    _, _, _, _, trucks, _, bag, _, round_, species, extra = state
    return new_state((PLACE, seat, None, waiting, trucks, tuple(zoos), bag, bank, round_, species, extra))


def _relocate(state: State, move: m.Relocate, events: Events) -> State:
    seat, tile = state.seat, move.tile
    zoo, bank = _pay_bank(state, pieces.MOVE_COST, events)
    if events is not None:
        events.append(TileMoved(tile, spot_of(zoo, seat, tile, move.source), next_spot(zoo, seat, tile, move.to)))
    zoo, bank = house(housing.remove(zoo, tile, move.source), bank, seat, tile, move.to, events)
    return _finish_spending(state, zoo, bank, events)


def _swap(state: State, move: m.Swap, events: Events) -> State:
    zoo, bank = _pay_bank(state, pieces.SWAP_COST, events)
    zoo = housing.swap_enclosures(zoo, state.seat, move.first, move.second, events)
    return _finish_spending(state, zoo, bank, events)


def _swap_barn(state: State, move: m.SwapBarn, events: Events) -> State:
    zoo, bank = _pay_bank(state, pieces.SWAP_COST, events)
    zoo = housing.swap_with_barn(zoo, state.seat, move.enclosure, move.species, events)
    return _finish_spending(state, zoo, bank, events)


def _buy(state: State, move: m.Buy, events: Events) -> State:
    seat, tile, share = state.seat, move.tile, pieces.SELLER_SHARE
    seller = state.zoos[move.seller]
    zoo, bank = _pay_bank(state, pieces.BUY_COST - share, events)
    if events is not None:
        events.append(CoinsPaid(seat, move.seller, share))
        events.append(TileMoved(tile, spot_of(seller, move.seller, tile, BARN), next_spot(zoo, seat, tile, move.to)))
    zoo, bank = house(with_coins(zoo, -share), bank, seat, tile, move.to, events)
    zoos = replaced(state.zoos, move.seller, with_coins(housing.remove(seller, tile, BARN), share))
    return _pass_turn(state, state.trucks, replaced(zoos, seat, zoo), bank, events)


def _discard(state: State, move: m.Discard, events: Events) -> State:
    zoo, bank = _pay_bank(state, pieces.DISCARD_COST, events)
    if events is not None:
        events.append(happened.Discarded(move.tile, spot_of(zoo, state.seat, move.tile, BARN)))
    return _finish_spending(state, housing.remove(zoo, move.tile, BARN), bank, events)


def _expand(state: State, move: m.Expand, events: Events) -> State:
    (enclosures, barn, coins), bank = _pay_bank(state, pieces.EXPAND_COST, events)
    if events is not None:
        events.append(happened.Expanded(state.seat, len(enclosures)))
    zoo = Zoo((*enclosures, Enclosure(pieces.PLANS[len(enclosures)])), barn, coins)
    return _finish_spending(state, zoo, bank, events)


_TRANSITIONS: dict[type, Callable[[State, Any, Events], State]] = {
    m.Draw: _draw,
    m.Reveal: _reveal,
    m.Load: _load,
    m.Take: _take,
    m.Place: _place,
    m.Relocate: _relocate,
    m.Swap: _swap,
    m.SwapBarn: _swap_barn,
    m.Buy: _buy,
    m.Discard: _discard,
    m.Expand: _expand,
}


def _pay_bank(state: State, amount: int, events: Events) -> tuple[Zoo, int]:
    """The zoo on turn and the bank after the payment."""
    if events is not None:
        events.append(CoinsPaid(state.seat, None, amount))
    return with_coins(state.zoos[state.seat], -amount), state.bank + amount


def _finish_spending(state: State, zoo: Zoo, bank: int, events: Events) -> State:
    return _pass_turn(state, state.trucks, replaced(state.zoos, state.seat, zoo), bank, events)


def _pass_turn(state: State, trucks: tuple[Truck, ...], zoos: tuple[Zoo, ...], bank: int, events: Events) -> State:
    """On to the next seat that has no truck, or else to the next round."""
    _, seat, _, _, _, _, bag, _, round_, species, extra = state
    players = len(zoos)
    for _ in zoos:
        seat = (seat + 1) % players
        for truck in trucks:
            if truck.holder == seat:
                break
        else:
            return new_state((ACT, seat, None, (), trucks, zoos, bag, bank, round_, species, extra))

    phase, round_ = (OVER, round_) if state.last_round else (ACT, round_ + 1)
    if events is not None:
        events.append(happened.TrucksReturned(tuple(truck.tiles for truck in trucks)))
        events.append(happened.GameEnded() if phase is OVER else happened.RoundBegan(round_, seat))
    return new_state((phase, seat, None, (), _EMPTY_TRUCKS[players], zoos, bag, bank, round_, species, extra))
