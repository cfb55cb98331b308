"""How each move is pointed out, and why other pointing does nothing."""

from collections.abc import Iterator

from game.core.text import Text, tr
from game.jungle_rumble import moves as m
from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.pieces import BEAVER, BUFFALO, CLERK, FOOD, MONKEY, NORTH, Expert, Good, Role
from game.jungle_rumble.refusals import why_not
from game.jungle_rumble.state import PREPARE, WORK, State
from game.ui.boards.jungle_rumble import keys
from game.ui.boards.jungle_rumble.fitting import parts_to_pick, placing, targets_of
from game.ui.canvas.geometry import Box
from game.ui.canvas.sketch import Key
from game.ui.table.board import Gesture, Path

# Out of every land's reach, so the rules give their general reason against them.
_NO_FIELD, _NO_RIVER = m.PlaceField(99, 99), m.PlaceRiver(99, 99, NORTH)
_PLAIN: dict[Key, m.Move] = {
    keys.WAKE: m.WAKE,
    keys.FOLLOW: m.FOLLOW_LEADER,
    keys.FOLLOWED: m.FOLLOW_LEADER,
    keys.REST: m.REST,
    keys.FIELD_PILE: _NO_FIELD,
    keys.RIVER_PILE: _NO_RIVER,
    keys.KITTEN_PILE: m.HIRE_HELPER,
    keys.SIGN_PILE: m.Hire(CLERK),
}
_IN_A_VILLAGE = ("village", "store", "amount", "hut", "helper", "shop", "basket", "land", "cell", "edge", "bank")


def gestures(state: State, area: Box) -> Iterator[Gesture]:
    if placing(state, state.mover):
        yield from _placements(state, area)
    else:
        for move in legal_moves(state):
            for path in _paths(state, move):
                yield Gesture(path, move)


def _placements(state: State, area: Box) -> list[Gesture]:
    taps = [
        Gesture((key, target.key), target.move)
        for key, (_, targets) in parts_to_pick(state, area).items()
        for target in targets
    ] or [Gesture((target.key,), target.move) for target in targets_of(state)]
    return taps + [Gesture((keys.WAITING, *path), move) for path, move in taps]


def _paths(state: State, move: m.Move) -> Iterator[Path]:
    seat, village = state.mover, state.villages[state.mover]
    match move:
        case m.Wake():
            yield (keys.WAKE,)
            for index in reversed(range(village.asleep)):
                yield (keys.helper(seat, index),)
                yield keys.store(seat, FOOD), keys.helper(seat, index)
        case m.Sell(good):
            clerk = village.clerk_for(good)
            assert clerk is not None
            yield (keys.sell(good),)
            yield keys.store(seat, good), keys.shop(seat, clerk)
        case m.Act(expert, helpers):
            yield keys.card(expert), keys.send(helpers)
            if helpers:
                # The last of the helpers that would go.
                yield keys.card(expert), keys.helper(seat, village.asleep + helpers - 1)
        case m.Hire(role):
            for key in (keys.hire(role), keys.vacancy(role)):
                yield (key,)
                yield keys.WAITING, key
        case m.Follow():
            yield (keys.FOLLOW,)
        case m.Rest():
            yield (keys.REST,)


def is_side_matter(first: Key) -> bool:
    """Whether a gesture that begins so is only an option beside the cards, or a second way to the lit places."""
    match first:
        case keys.WAITING | (keys.store | keys.helper, *_):
            return True
    return False


def picked_card(picked: Path) -> Expert | None:
    match picked:
        case ((keys.card, str(expert)), *_):
            return Expert(expert)
    return None


def picked_good(picked: Path) -> Good | None:
    match picked:
        case ((keys.store, _, str(good)), *_):
            return Good(good)
    return None


def refusal(state: State, path: Path) -> Text | None:
    match path[-1]:
        case (str(kind), int(seat), *_) if kind in _IN_A_VILLAGE and seat != state.mover:
            return tr("that is not your village") if len(path) > 1 or kind not in (keys.village, keys.land) else None
    if state.phase is PREPARE and (reason := _while_preparing(state, path)):
        return reason
    move = _meant(state, path)
    return None if move is None else why_not(state, move)


def _while_preparing(state: State, path: Path) -> Text | None:
    """Reasons that lie in the pointing and not in the rules."""
    village, good, expert = state.villages[state.mover], picked_good(path[:-1]), picked_card(path[:-1])
    match path[-1]:
        case (keys.helper, _, int(index)) if index < village.asleep:
            if expert:
                return tr("a sleeping helper cannot be sent")
            return tr("it takes food to wake a helper") if good and good is not FOOD else None
        case (keys.helper, _, _) if not expert:
            return tr("this helper is awake: take a card to send it")
        case (keys.shop, _, int(index)):
            clerk = village.clerks[index]
            if expert:
                return tr("a clerk stays in its shop")
            if not clerk.free:
                return tr("this clerk has already sold this turn")
            if good is None:
                return why_not(state, m.Sell(clerk.good or FOOD)) or tr("first pick the food or gold to sell")
            if clerk.good not in (None, good):
                return tr("this shop takes only gold") if good is FOOD else tr("this shop takes only food")
            return tr("another of your shops is first in line for this sale")
    return None


def _meant(state: State, path: Path) -> m.Move | None:
    """The move that a player who points like this is probably after."""
    expert, village = picked_card(path[:-1]), state.villages[state.mover]
    work = state.expert if state.phase is WORK else None
    move = _PLAIN.get(path[-1])
    if move is not None:
        return None if (work, move) in ((BUFFALO, _NO_FIELD), (BEAVER, _NO_RIVER)) else move
    match path[-1]:
        case (keys.card | keys.card_space | keys.card_food | keys.taker, str(card)):
            return m.Act(Expert(card), 1 if village.awake else 0)
        case (keys.send, int(helpers)) if expert:
            return m.Act(expert, helpers)
        case (keys.helper, _, int(index)):
            return m.Act(expert, index - village.asleep + 1) if expert else m.WAKE
        case (keys.sell, str(good)) | (keys.store | keys.amount, _, str(good)):
            return m.Sell(Good(good))
        case (keys.shop, _, _):
            return m.Sell(FOOD)
        case (keys.hire | keys.vacancy, str(role)):
            return m.Hire(Role(role))
        case (keys.basket, _, _) if work is not MONKEY:
            return m.HIRE_HELPER
        case (keys.cell, _, Cell(x, y)):
            return _NO_RIVER if work is BEAVER else m.PlaceField(x, y)
        case (keys.edge | keys.bank, _, Edge(x, y, side)):
            return _NO_FIELD if work is BUFFALO else m.PlaceRiver(x, y, side)
        case (keys.land, _) if work in (BUFFALO, BEAVER):
            return _NO_FIELD if work is BUFFALO else _NO_RIVER
    return None
