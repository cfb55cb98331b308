"""Each spot in a few words, for those who cannot see the board."""

from collections.abc import Sequence
from typing import Any

from game.core.text import Text, tr, trn
from game.jungle_rumble.feeding import feeding_bill
from game.jungle_rumble.names import EXPERT_NAMES
from game.jungle_rumble.pieces import FOOD, HELPER, NORTH
from game.jungle_rumble.state import State, Village
from game.ui.boards.jungle_rumble import explanations, keys

_FIXED: dict[Any, Text] = {
    keys.CARDS: tr("the row of cards"),
    keys.SUPPLY: tr("the supply"),
    keys.LEADER: tr("the leader's flag"),
    keys.START_PLAYER: tr("the start player's rosette"),
}


def spot_name(state: State, key: Any, names: Sequence[str]) -> Text | None:
    match key:
        case keys.FIELD_PILE:
            return tr("fields left: {count}", count=state.supply.fields)
        case keys.RIVER_PILE:
            return tr("rivers left: {count}", count=state.supply.rivers)
        case keys.KITTEN_PILE:
            return tr("shared kittens left: {count}", count=state.supply.shared_kittens)
        case keys.SIGN_PILE:
            return tr("shop signs left: {count}", count=state.supply.signs)
        case keys.FOLLOWED if state.expert:
            return tr("the {expert}, to follow", expert=EXPERT_NAMES[state.expert])
        case keys.WAITING | keys.TRAY if state.expert is not None:
            return explanations.waiting(state.expert, state.owed)
        case (keys.card | keys.card_space | keys.card_food | keys.taker, expert):
            card, called = state.card(expert), EXPERT_NAMES[expert]
            if card.taken_by is not None:
                return tr("{expert} card: taken by {name}", expert=called, name=names[card.taken_by])
            if card.food:
                return tr("{expert} card, with {count} food", expert=called, count=card.food)
            return tr("{expert} card", expert=called)
        case (keys.vacancy, role):
            return tr("place for a new helper") if role is HELPER else tr("place for a new clerk")
        case (keys.part, index):
            return tr("part {number} of the land", number=index + 1)
        case (kind, int(seat), *rest) if kind != keys.send:
            return _in_a_village(state.villages[seat], (kind, *rest), names[seat])
    return _FIXED.get(key)


def _in_a_village(village: Village, key: tuple[Any, ...], name: str) -> Text | None:
    match key:
        case (keys.village,):
            return tr("{name}'s village", name=name)
        case (keys.store | keys.amount, good):
            return tr("food: {count}", count=village.food) if good is FOOD else tr("gold: {count}", count=village.gold)
        case (keys.hunger,):
            return tr("hunger markers: {count}", count=village.hunger)
        case (keys.bill,):
            return tr("food to pay at the next feeding: {count}", count=feeding_bill(village).to_pay)
        case (keys.card_place,):
            return tr("place for {name}'s card", name=name)
        case (keys.hut,):
            return tr("{name}'s hut", name=name)
        case (keys.basket, _):
            return tr("a kitten to hire")
        case (keys.helper, index):
            if village.helpers[index].awake:
                return tr("helper {number}: awake", number=index + 1)
            return tr("helper {number}: asleep", number=index + 1)
        case (keys.shop, index):
            clerk = village.clerks[index]
            if clerk.good is None:
                return tr("shop {number}: new", number=index + 1)
            if clerk.good is FOOD:
                return tr("shop {number}: {count} food sold", number=index + 1, count=clerk.sold)
            return tr("shop {number}: {count} gold sold", number=index + 1, count=clerk.sold)
        case (keys.land,):
            fields = len(village.land.fields)
            return trn("{name}'s land: {n} field", "{name}'s land: {n} fields", fields, name=name)
        case (keys.cell, (x, y)):
            if (x, y) in village.land.fields:
                return tr("field at {x}, {y}", x=x, y=y)
            return tr("place for a field at {x}, {y}", x=x, y=y)
        case (keys.edge | keys.bank, (x, y, side)):
            where = tr("north of {x}, {y}", x=x, y=y) if side is NORTH else tr("west of {x}, {y}", x=x, y=y)
            if village.land.has_river(x, y, side):
                return tr("river {where}", where=where)
            return tr("place for a river {where}", where=where)
    return None
