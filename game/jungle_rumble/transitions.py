"""What each move does. Tuples are taken apart and built whole, which is many times faster than `_replace`."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from game.jungle_rumble import events as told
from game.jungle_rumble import pieces
from game.jungle_rumble.events import Event
from game.jungle_rumble.feeding import meal
from game.jungle_rumble.grid import Cell, Edge, build
from game.jungle_rumble.moves import Act, Follow, Hire, Move, PlaceField, PlaceRiver, Rest, Sell, Wake
from game.jungle_rumble.pieces import EXPERTS, FOOD, GOLD, HELPER, RACCOON, TIGER, TIGER_FOOD, Expert
from game.jungle_rumble.state import FOLLOW, OVER, PREPARE, WORK, Card, Clerk, State, Supply, Village

Log: TypeAlias = list[Event] | None

_FRESH: Final = {expert: Card(expert, 0, None) for expert in EXPERTS}
_TAKEN: Final = [[Card(expert, 0, seat) for expert in EXPERTS] for seat in range(max(pieces.FIELDS_IN_BOX))]


def apply(state: State, move: Move, events: Log = None) -> State:
    return _EFFECTS[type(move)](state, move, events)


def _wake(state: State, _: Wake, log: Log) -> State:
    food, gold, awake, asleep, clerks, land, hunger, shared = state.villages[state.mover]
    if log is not None:
        log.append(told.Woke(state.mover, asleep - 1, paid=1))
    return _still_preparing(
        state, build(Village, (food - 1, gold, awake + 1, asleep - 1, clerks, land, hunger, shared))
    )


def _sell(state: State, move: Sell, log: Log) -> State:
    village = state.villages[state.mover]
    food, gold, awake, asleep, clerks, land, hunger, shared = village
    index = village.clerk_for(move.good)
    assert index is not None
    clerk = clerks[index]
    clerks = (*clerks[:index], build(Clerk, (move.good, clerk.sold + 1, False, clerk.shared)), *clerks[index + 1 :])
    if move.good is FOOD:
        food -= 1
    else:
        gold -= 1
    if log is not None:
        log.append(told.Sold(state.mover, index, move.good, first=clerk.good is None))
    return _still_preparing(state, build(Village, (food, gold, awake, asleep, clerks, land, hunger, shared)))


def _still_preparing(state: State, village: Village) -> State:
    villages, cards, supply, round_, first, leader, mover, _, _, _ = state
    changed = list(villages)
    changed[mover] = village
    return build(State, (tuple(changed), cards, supply, round_, first, leader, mover, PREPARE, None, 0))


def _act(state: State, move: Act, log: Log) -> State:
    seat, expert = state.mover, move.expert
    index, cards = EXPERTS.index(expert), list(state.cards)
    food = cards[index].food
    cards[index] = _TAKEN[seat][index]
    if log is not None:
        log.append(told.CardTaken(seat, expert, food, move.helpers))
    return _send(state, tuple(cards), expert, move.helpers, food, log)


def _follow(state: State, _: Follow, log: Log) -> State:
    assert state.expert is not None
    if log is not None:
        log.append(told.Followed(state.mover, state.expert))
    return _send(state, state.cards, state.expert, 1, 0, log)


def _send(state: State, cards: tuple[Card, ...], expert: Expert, sent: int, card_food: int, log: Log) -> State:
    """Helpers go to sleep, and bring food or gold at once, or leave choices owed."""
    seat = state.mover
    food, gold, awake, asleep, clerks, land, hunger, shared = state.villages[seat]
    owed = 0
    if expert is TIGER:
        food += TIGER_FOOD[sent]
    elif expert is RACCOON:
        gold += sent
    else:
        owed = sent
    if log is not None and sent:
        log.append(told.Slept(seat, range(asleep, asleep + sent)))
        if expert is TIGER:
            log.append(told.Gained(seat, FOOD, TIGER_FOOD[sent], expert))
        elif expert is RACCOON:
            log.append(told.Gained(seat, GOLD, sent, expert))
    village = build(Village, (food + card_food, gold, awake - sent, asleep + sent, clerks, land, hunger, shared))
    return _go_on(state, village, cards, state.supply, expert, owed, log)


def _rest(state: State, _: Rest, log: Log) -> State:
    if log is not None:
        log.append(told.Rested(state.mover))
    village = state.villages[state.mover]
    village = _recover(village, village.clerks, state.mover, log)
    return _go_on(state, village, state.cards, state.supply, state.expert, 0, log)


def _recover(village: Village, clerks: tuple[Clerk, ...], seat: int, log: Log) -> Village:
    """One helper wakes for free, or if none sleeps there is 1 food."""
    food, gold, awake, asleep, _, land, hunger, shared = village
    if log is not None:
        log.append(told.Woke(seat, asleep - 1, paid=0) if asleep else told.Gained(seat, FOOD, 1, None))
    if asleep:
        return build(Village, (food, gold, awake + 1, asleep - 1, clerks, land, hunger, shared))
    return build(Village, (food + 1, gold, awake, asleep, clerks, land, hunger, shared))


def _place_field(state: State, move: PlaceField, log: Log) -> State:
    food, gold, awake, asleep, clerks, before, hunger, shared = state.villages[state.mover]
    fields, rivers, kittens, signs = state.supply
    land = before.with_field(move.x, move.y)
    if log is not None:
        log.append(told.FieldPlaced(state.mover, Cell(move.x, move.y), land.river_points - before.river_points))
    village = build(Village, (food, gold, awake, asleep, clerks, land, hunger, shared))
    return _worked(state, village, build(Supply, (fields - 1, rivers, kittens, signs)), log)


def _place_river(state: State, move: PlaceRiver, log: Log) -> State:
    food, gold, awake, asleep, clerks, before, hunger, shared = state.villages[state.mover]
    fields, rivers, kittens, signs = state.supply
    land = before.with_river(move.x, move.y, move.side)
    if log is not None:
        edge = Edge(move.x, move.y, move.side)
        watered = tuple(cell for cell in edge.banks if land.has_field(*cell) and cell not in before.watered_fields)
        log.append(told.RiverPlaced(state.mover, edge, land.river_points - before.river_points, watered))
    village = build(Village, (food, gold, awake, asleep, clerks, land, hunger, shared))
    return _worked(state, village, build(Supply, (fields, rivers - 1, kittens, signs)), log)


def _hire(state: State, move: Hire, log: Log) -> State:
    village = state.villages[state.mover]
    food, gold, awake, asleep, clerks, land, hunger, shared = village
    fields, rivers, kittens, signs = state.supply
    is_shared = not village.family_waiting
    if log is not None:
        log.append(told.Hired(state.mover, move.role, awake + asleep if move.role is HELPER else len(clerks)))
    if move.role is HELPER:
        awake += 1
        shared += is_shared
    else:
        clerks = (*clerks, Clerk(None, 0, False, is_shared))
        signs -= 1
    village = build(Village, (food, gold - 1, awake, asleep, clerks, land, hunger, shared))
    return _worked(state, village, build(Supply, (fields, rivers, kittens - is_shared, signs)), log)


def _worked(state: State, village: Village, supply: Supply, log: Log) -> State:
    if log is not None and supply.exhausted and not state.supply.exhausted:
        log.append(told.LastRoundBegan(state.mover))
    return _go_on(state, village, state.cards, supply, state.expert, state.owed - 1, log)


def _go_on(
    state: State, village: Village, cards: tuple[Card, ...], supply: Supply, expert: Expert | None, owed: int, log: Log
) -> State:
    """Stores the mover's village, then plays whatever needs no decision: feeding, the round's end, the next waking."""
    before, _, _, round_, first, leader, mover, _, _, _ = state
    villages = list(before)
    villages[mover] = village
    if owed:
        return build(State, (tuple(villages), cards, supply, round_, first, leader, mover, WORK, expert, owed))
    players = len(villages)
    mover = (mover + 1) % players
    if mover != leader:
        return build(State, (tuple(villages), cards, supply, round_, first, leader, mover, FOLLOW, expert, 0))
    if round_ > 1:
        villages[leader] = _feed(villages[leader], leader, log)
    leader = (leader + 1) % players
    if leader == first:
        if supply.exhausted:
            if log is not None:
                log.append(told.GameEnded(mover))
            return build(State, (tuple(villages), cards, supply, round_, first, mover, mover, OVER, None, 0))
        round_ += 1
        leader = first = (first + 1) % players
        cards = tuple(
            [
                _FRESH[animal] if taker is not None else build(Card, (animal, food + 1, None))
                for animal, food, taker in cards
            ]
        )
    villages[leader] = begin_turn(villages[leader], leader, round_, log)
    return build(State, (tuple(villages), cards, supply, round_, first, leader, leader, PREPARE, None, 0))


def _feed(village: Village, seat: int, log: Log) -> Village:
    food, gold, awake, asleep, clerks, land, hunger, shared = village
    kittens = awake + asleep + len(clerks)
    paid, hungry = meal(kittens, food, land.watered)
    if log is not None:
        log.append(told.Fed(seat, kittens - hungry, land.watered, paid))
        if hungry:
            log.append(told.WentHungry(seat, hungry))
    return build(Village, (food - paid, gold, awake, asleep, clerks, land, hunger + hungry, shared))


def begin_turn(village: Village, seat: int, round_: int, log: Log) -> Village:
    if log is not None:
        log.append(told.TurnBegan(seat, round_))
    clerks = village.clerks
    for clerk in clerks:
        if not clerk.free:
            clerks = tuple([build(Clerk, (good, sold, True, shared)) for good, sold, _, shared in clerks])
            break
    return _recover(village, clerks, seat, log)


_EFFECTS: Final[dict[type[Move], Callable[[State, Any, Log], State]]] = {
    Wake: _wake,
    Sell: _sell,
    Act: _act,
    PlaceField: _place_field,
    PlaceRiver: _place_river,
    Hire: _hire,
    Follow: _follow,
    Rest: _rest,
}
