"""Draws a village's home: its marks, stores, kittens, shops and feeding bill."""

from functools import lru_cache
from typing import NamedTuple

from game.core.catalogue import language
from game.core.text import Text, tr, trn
from game.jungle_rumble.feeding import Bill, feeding_bill, next_feeding
from game.jungle_rumble.pieces import CLERK, FOOD, GOLD, HELPER, MEAL, MONKEY
from game.jungle_rumble.state import OVER, PREPARE, WORK, State, Village
from game.ui import palette
from game.ui.boards.jungle_rumble import explanations, figures, keys, scenery
from game.ui.boards.jungle_rumble.layout import VillagePlan
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Glow, Plate, words
from game.ui.canvas.sketch import Sketch

_STORE = Plate(palette.CREAM, 18, "#c9a368", 2, 2)
_EMPTY_STORE = Plate(palette.CREAM, 18, opacity=0.4)
_HUNGRY_STORE = Plate("#ffe0d8", 18, palette.RED, 2, 2)
_CARD_SPACE = Plate(palette.DARK_GREEN, 10, opacity=0.16)
_SPOTLIGHT = Glow(palette.CREAM, 11, 4, 10)
_SOLD = Plate(palette.CREAM, 13, palette.DARK_WOOD, 2)
_BILL = Plate(palette.CREAM, 16, "#c9a368", 2, 2)
_SHORT_BILL = Plate("#ffedb8", 16, "#d08a1c", 2, 2)
_HUNGRY_BILL = Plate("#ffe0d8", 16, palette.RED, 3, 2)


class Owner(NamedTuple):
    seat: int
    name: str
    colour: str
    family: str


def draw_home(sketch: Sketch, state: State, owner: Owner, plan: VillagePlan, square_cards: bool) -> None:
    village = state.villages[owner.seat]
    sketch.items += scenery.clearing(plan, owner.colour)
    sketch.spot(keys.village(owner.seat), sketch.box, explanations.village(owner.name), radius=26)
    _marks(sketch, state, owner.seat, plan, square_cards)
    selling, feeding = state.phase is PREPARE and state.mover == owner.seat, next_feeding(state, owner.seat)
    baskets = in_baskets(state, owner.seat)
    sketch.include(_household(village, owner, plan, baskets, selling, feeding, feeding == state.round, language()))
    if state.phase is WORK and state.mover == owner.seat and state.owed:
        _work(sketch, state, owner, plan)


@lru_cache(maxsize=48)
def _household(
    village: Village,
    owner: Owner,
    plan: VillagePlan,
    baskets: int,
    selling: bool,
    feeding: int | None,
    now: bool,
    _: str,
) -> Sketch:
    """Most moves leave most villages as they were. `feeding` is the round of the next, which may be `now`."""
    sketch = Sketch(plan.size)
    _stores(sketch, village, owner.seat, plan)
    _kittens(sketch, village, owner, plan, baskets, hungry=feeding is not None and feeding_bill(village).hungry > 0)
    _shops(sketch, village, owner, plan, selling)
    _bill(sketch, feeding_bill(village), feeding, now, owner, plan.bill)
    return sketch


def _marks(sketch: Sketch, state: State, seat: int, plan: VillagePlan, square_cards: bool) -> None:
    if state.start_player == seat:
        sketch.piece(keys.START_PLAYER, Art("jungle/start-player"), plan.start_player, explanations.START_PLAYER)
    if state.leader == seat and state.phase is not OVER:
        sketch.piece(keys.LEADER, Art("jungle/leader"), plan.leader, explanations.LEADER)
    w, h = plan.card.size
    box = Box.around(plan.card.centre, min(w, h)) if square_cards else Box.around(plan.card.centre, h / 1.4, h)
    sketch.add(_CARD_SPACE, box.inset(2))
    sketch.add(Art("jungle/paw"), Box.around(box.centre, 40))
    sketch.spot(keys.card_place(seat), plan.card.inset(-2), explanations.CARD_PLACE)
    for card in state.cards:
        if card.taken_by == seat:
            if card.expert is state.expert:
                sketch.add(_SPOTLIGHT, box.inset(-11))
            look = figures.card(card.expert, square_cards)
            sketch.piece(keys.card(card.expert), look, box, explanations.CARDS[card.expert])


def _stores(sketch: Sketch, village: Village, seat: int, plan: VillagePlan) -> None:
    for good, count, box in ((FOOD, village.food, plan.stores[0]), (GOLD, village.gold, plan.stores[1])):
        icon, rest = box.cut_left(box.h)
        sketch.add(_STORE, box)
        # The heap stays behind when one is lifted off it.
        sketch.add(Art(figures.GOODS[good]), icon)
        sketch.piece(keys.store(seat, good), Art(figures.GOODS[good]), icon, explanations.STORES[good], radius=18)
        sketch.add(words(count, 32, palette.INK if count else palette.SOFT_INK), rest.inset(2).moved(-3, -1))
        sketch.spot(keys.amount(seat, good), box, explanations.STORES[good], radius=18)
    box = plan.stores[2]
    icon, rest = box.cut_left(box.h)
    sketch.add(_HUNGRY_STORE if village.hunger else _EMPTY_STORE, box)
    sketch.add(Art(figures.HUNGER), icon.inset(2), 1 if village.hunger else 0.5)
    ink = palette.RED if village.hunger else palette.SOFT_INK
    sketch.add(words(village.hunger, 32, ink), rest.inset(2).moved(-3, -1), 1 if village.hunger else 0.6)
    sketch.spot(keys.hunger(seat), box, explanations.HUNGER, radius=18)


def in_baskets(state: State, seat: int) -> int:
    """The family's kittens that wait, less those already fetched to be hired."""
    fetched = state.owed if state.expert is MONKEY and state.mover == seat else 0
    return max(0, state.villages[seat].family_waiting - fetched)


def _kittens(sketch: Sketch, village: Village, owner: Owner, plan: VillagePlan, baskets: int, hungry: bool) -> None:
    sketch.add(Art("jungle/hut"), plan.hut.inset(-5).moved(0, -2))
    sketch.spot(keys.hut(owner.seat), plan.hut, explanations.HUT)
    for index in range(baskets):
        sketch.piece(
            keys.basket(owner.seat, index),
            figures.basket(owner.family),
            plan.basket(index),
            explanations.BASKET,
            life="basket",
        )
    for index, helper in enumerate(village.helpers):
        pose, about = ("awake", explanations.AWAKE) if helper.awake else ("asleep", explanations.ASLEEP)
        look = Art(figures.kitten(figures.SHARED_FAMILY if helper.shared else owner.family, pose))
        life = ("hungry" if hungry else "helper") if helper.awake else "sleeper"
        sketch.piece(keys.helper(owner.seat, index), look, plan.helper(index), about, radius=20, life=life)


def _shops(sketch: Sketch, village: Village, owner: Owner, plan: VillagePlan, selling: bool) -> None:
    for index, clerk in enumerate(village.clerks):
        box = plan.shop(index)
        look = figures.shop(figures.SHARED_FAMILY if clerk.shared else owner.family)
        sketch.piece(keys.shop(owner.seat, index), look, box, explanations.shop(clerk), life="clerk")
        if clerk.good is not None:
            label = Box(box.x + 9, box.bottom - 23, 62, 27)
            icon, count = label.inset(3, 0).cut_left(28)
            sketch.add(_SOLD, label)
            sketch.add(Art(figures.GOODS[clerk.good]), icon)
            sketch.add(words(clerk.sold, 22), count)
            if selling and not clerk.free:
                sketch.add(Art("icons/check"), Box(box.right - 28, box.y + 14, 28, 28))


def _work(sketch: Sketch, state: State, owner: Owner, plan: VillagePlan) -> None:
    assert state.expert is not None
    village = state.villages[owner.seat]
    look = Art(figures.HAULS[state.expert])
    if state.expert is MONKEY:
        family = owner.family if village.family_waiting else figures.SHARED_FAMILY
        look = Art(figures.kitten(family))
        for role, ghost in ((HELPER, look), (CLERK, figures.shop(family))):
            box = plan.vacancy(village, role)
            sketch.add(ghost, box, 0.5)
            sketch.spot(keys.vacancy(role), box, explanations.VACANCIES[role])
    about = explanations.waiting(state.expert, state.owed)
    sketch.piece(keys.TRAY, _STORE, plan.waiting.inset(-7), about)
    sketch.piece(keys.WAITING, look, plan.waiting, about)
    if state.owed > 1:
        sketch.add(figures.number(state.owed, palette.GOLD), Box(plan.waiting.right - 35, plan.waiting.y + 3, 32, 32))


def _bill(sketch: Sketch, due: Bill, round_: int | None, now: bool, owner: Owner, box: Box) -> None:
    """A sum in pictures: what the kittens eat, less what the watered fields give, is the food to pay."""
    sketch.spot(keys.bill(owner.seat), box, explanations.bill(due, round_))
    if round_ is None:
        sketch.add(_EMPTY_STORE, box)
        sketch.add(words(tr("No more feeding"), 22, palette.SOFT_INK), box)
        return
    sketch.add(_BILL if not due.hungry else _HUNGRY_BILL if now else _SHORT_BILL, box)
    title, rest = box.inset(8, 2).moved(0, -1).cut_left(box.w - 284)
    ink = palette.RED if due.hungry and now else palette.INK
    heading = _heading(now, due.hungry)
    sketch.add(words(heading, 19, ink, bold=now), title.inset(0, 1))
    kittens, eat, less, field, watered, equals, bowl, pay = _cut(rest, (38, 50, 18, 32, 34, 20, 38, 36))
    sketch.add(Art(figures.kitten(owner.family)), kittens)
    sketch.add(words(f"{due.kittens}\N{MULTIPLICATION SIGN}{MEAL}", 24), eat)
    sketch.add(words("\N{EN DASH}", 24, palette.SOFT_INK), less)
    sketch.add(figures.WATERED_FIELD, field.moved(2, 0).inset(1))
    sketch.add(words(min(due.watered, due.eat), 24), watered)
    sketch.add(words("=", 24, palette.SOFT_INK), equals)
    sketch.add(Art(figures.GOODS[FOOD]), bowl)
    sketch.add(words(due.to_pay, 30, ink), pay)
    if due.hungry:
        sketch.add(Art(figures.HUNGER), Box(box.right - 24, box.y - 22, 36, 36))


def _cut(box: Box, widths: tuple[float, ...]) -> list[Box]:
    return [Box(box.x + sum(widths[:index]), box.y, width, box.h) for index, width in enumerate(widths)]


def _heading(now: bool, hungry: int) -> Text:
    if not now:
        return tr("Feeding\nnext round")
    return trn("Feeding\n{n} hungry!", "Feeding\n{n} hungry!", hungry) if hungry else tr("Feeding\nthis round")
