"""Why a move cannot be played, in the player's terms."""

from game.core.text import Text, tr, trn
from game.jungle_rumble.grid import Edge, bit
from game.jungle_rumble.legal import most_helpers
from game.jungle_rumble.moves import Act, Follow, Hire, Move, PlaceField, PlaceRiver, Rest, Sell, Wake
from game.jungle_rumble.names import EXPERT_NAMES
from game.jungle_rumble.pieces import BEAVER, BUFFALO, CLERK, FOOD, MONKEY, MOST_HELPERS_SENT, NORTH, Expert, Good
from game.jungle_rumble.state import FOLLOW, OVER, PREPARE, State, Supply, Village


def why_not(state: State, move: Move) -> Text | None:
    if state.phase is OVER:
        return tr("the game is over")
    village = state.villages[state.mover]
    if state.phase is PREPARE:
        return _while_preparing(state, village, move)
    assert state.expert is not None
    if state.phase is FOLLOW:
        if isinstance(move, Follow):
            return why_not_send(village, state.supply, state.expert, 1)
        return None if isinstance(move, Rest) else tr("first choose whether to follow or rest")
    if state.expert is BUFFALO:
        if isinstance(move, PlaceField):
            return _field(village, move)
        return trn("you have {n} field to place first", "you have {n} fields to place first", state.owed)
    if state.expert is BEAVER:
        if isinstance(move, PlaceRiver):
            return _river(village, move)
        return trn("you have {n} river to place first", "you have {n} rivers to place first", state.owed)
    if isinstance(move, Hire):
        return tr("no shop signs are left") if move.role is CLERK and not state.supply.signs else None
    return trn("you have {n} kitten to hire first", "you have {n} kittens to hire first", state.owed)


def why_not_send(village: Village, supply: Supply, expert: Expert, helpers: int) -> Text | None:
    """Why the village cannot send so many helpers, at least one, to a card."""
    if helpers > MOST_HELPERS_SENT:
        return tr("at most {most} helpers can go at once", most=MOST_HELPERS_SENT)
    if helpers > village.awake:
        if not village.awake:
            return tr("all your helpers are asleep")
        return trn("you have only {n} helper awake", "you have only {n} helpers awake", village.awake)
    if expert is BUFFALO and helpers > supply.fields:
        if not supply.fields:
            return tr("no fields are left")
        return trn("only {n} field is left", "only {n} fields are left", supply.fields)
    if expert is BEAVER:
        return _too_many_rivers(village.land.free_sides, supply.rivers, helpers)
    if expert is MONKEY:
        return _too_many_kittens(village.family_waiting + supply.shared_kittens, village.gold, helpers)
    return None


def _too_many_rivers(free_sides: int, left: int, wanted: int) -> Text | None:
    if wanted > left:
        return trn("only {n} river is left", "only {n} rivers are left", left) if left else tr("no rivers are left")
    if not free_sides:
        return tr("your fields have rivers on every side")
    if wanted > free_sides:
        return trn("your fields have only {n} free side", "your fields have only {n} free sides", free_sides)
    return None


def _too_many_kittens(left: int, gold: int, wanted: int) -> Text | None:
    if not left:
        return tr("no kittens are left for you to hire")
    if wanted > left:
        return trn("only {n} kitten is left for you to hire", "only {n} kittens are left for you to hire", left)
    if wanted > gold:
        return trn("you need {n} gold to hire a kitten", "you need {n} gold to hire {n} kittens", wanted)
    return None


def _while_preparing(state: State, village: Village, move: Move) -> Text | None:
    match move:
        case Wake():
            if not village.asleep:
                return tr("none of your helpers is asleep")
            return None if village.food else tr("you need 1 food to wake a helper")
        case Sell(good):
            return _sale(village, good)
        case Act():
            return _act(state, village, move)
        case Follow() | Rest():
            return tr("you lead this turn, so take a card")
    expert = BUFFALO if isinstance(move, PlaceField) else BEAVER if isinstance(move, PlaceRiver) else MONKEY
    return tr("first send helpers to the {expert}", expert=EXPERT_NAMES[expert])


def _sale(village: Village, good: Good) -> Text | None:
    if not village.clerks:
        return tr("you need a clerk to sell")
    if not any(clerk.free for clerk in village.clerks):
        return tr("each of your clerks has already sold this turn")
    if village.clerk_for(good) is None:
        return tr("your free clerks take only gold") if good is FOOD else tr("your free clerks take only food")
    if good is FOOD:
        return None if village.food else tr("you have no food to sell")
    return None if village.gold else tr("you have no gold to sell")


def _act(state: State, village: Village, move: Act) -> Text | None:
    if state.card(move.expert).taken_by is not None:
        return tr("the {expert} has already been taken this round", expert=EXPERT_NAMES[move.expert])
    if move.helpers > 0:
        return why_not_send(village, state.supply, move.expert, move.helpers)
    if any(card.taken_by is None and most_helpers(village, state.supply, card.expert) for card in state.cards):
        return tr("you must send a helper while any card has work for one")
    return None


def _field(village: Village, move: PlaceField) -> Text | None:
    if village.land.has_field(move.x, move.y):
        return tr("there is a field there already")
    if not village.land.open_cells() & bit(move.x, move.y):
        return tr("a new field must share a side with one of your fields")
    return None


def _river(village: Village, move: PlaceRiver) -> Text | None:
    land, edge = village.land, Edge(move.x, move.y, move.side)
    if land.has_river(*edge):
        return tr("there is a river there already")
    if not any(land.has_field(*bank) for bank in edge.banks):
        return tr("a river must run along a side of one of your fields")
    north, west = land.open_edges()
    if not (north if move.side is NORTH else west) & bit(move.x, move.y):
        return tr("a new river must meet one of your rivers at an end")
    return None
