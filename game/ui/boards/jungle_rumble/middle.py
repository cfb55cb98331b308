"""Draws the middle of the table: the five cards and the supply."""

from game.core.header import Header
from game.core.text import tr
from game.jungle_rumble.pieces import BEAVER, BUFFALO, MONKEY
from game.jungle_rumble.state import Card, State
from game.ui import palette
from game.ui.boards.jungle_rumble import explanations, figures, keys, scenery
from game.ui.boards.jungle_rumble.layout import MiddlePlan
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Plate, words
from game.ui.canvas.sketch import Sketch

_SPACE = Plate(palette.NIGHT, 14, opacity=0.25)
_TRAY = Plate(palette.PAPER, 18, palette.DARK_WOOD, 3)
_LAST_TRAY = Plate("#ffe0d8", 18, palette.RED, 4)
# In the supply's order: each pile's key, its picture, and how few are worth a warning. Signs never are.
_PILES = (
    (keys.FIELD_PILE, figures.HAULS[BUFFALO], 4),
    (keys.RIVER_PILE, figures.HAULS[BEAVER], 4),
    (keys.KITTEN_PILE, figures.HAULS[MONKEY], 1),
    (keys.SIGN_PILE, "jungle/shop-sign", -1),
)


def draw_middle(sketch: Sketch, state: State, header: Header, plan: MiddlePlan, tabletop: bool) -> None:
    sketch.items += scenery.deck(plan.size)
    first = plan.cards[0]
    right, bottom = max(box.right for box in plan.cards), plan.cards[-1].bottom
    sketch.spot(keys.CARDS, Box(first.x, first.y, right - first.x, bottom - first.y).inset(-8), explanations.CARD_ROW)
    for card, box in zip(state.cards, plan.cards, strict=True):
        sketch.add(_SPACE, box.inset(2))
        if card.taken_by is None:
            _card(sketch, card, box, tabletop)
        else:
            _space(sketch, card, box, header, card.expert is state.expert, tabletop)
    _supply(sketch, state, plan, tabletop)


def _card(sketch: Sketch, card: Card, box: Box, tabletop: bool) -> None:
    expert = card.expert
    look = figures.card(expert, tabletop)
    sketch.piece(keys.card(expert), look, box, explanations.CARDS[expert], faces=tabletop, radius=14)
    if card.food:
        food, about = figures.card_food(card.food, tabletop), explanations.card_food(card.food)
        inset = -14 if tabletop else 4  # A square card's face fills it.
        corner = Box(box.x + inset, box.y + inset, *food.size)
        sketch.piece(keys.card_food(expert), food, corner, about, faces=tabletop)


def _space(sketch: Sketch, card: Card, box: Box, header: Header, followed: bool, tabletop: bool) -> None:
    """Shows who has the card. Its expert stays behind in the light for as long as it can be followed."""
    assert card.taken_by is not None
    taker, square = header.seats[card.taken_by], Box.around(box.centre, box.w)
    sketch.spot(keys.card_space(card.expert), box, explanations.taken(card.expert, taker.name))
    sketch.add(Art(f"jungle/{card.expert}", grey=True), square.inset(14), 0.3, faces=tabletop)
    if followed:
        figure = Group(
            (100, 100),
            (
                Item(Art("jungle/sunburst"), Box(0, 0, 100, 100)),
                Item(Art(f"jungle/{card.expert}"), Box(13, 11, 74, 74)),
            ),
        )
        about = explanations.followed(card.expert, taker.name)
        sketch.piece(keys.FOLLOWED, figure, square.inset(-14), about, faces=tabletop, radius=70)
    emblem, corner = Art(palette.emblem(taker.colour)), Box(box.right - 46, box.bottom - 46, 42, 42)
    sketch.piece(keys.taker(card.expert), emblem, corner, explanations.taken(card.expert, taker.name), faces=tabletop)


def _supply(sketch: Sketch, state: State, plan: MiddlePlan, tabletop: bool) -> None:
    supply = state.supply
    sketch.add(_LAST_TRAY if supply.exhausted else _TRAY, plan.tray)
    sketch.spot(keys.SUPPLY, plan.tray, explanations.SUPPLY)
    sketch.add(Art("jungle/finish"), plan.flag, faces=tabletop)
    if plan.caption:
        caption = (
            tr("One has run out: this is the last round") if supply.exhausted else tr("The game ends when one runs out")
        )
        sketch.add(words(caption, 20, palette.RED if supply.exhausted else palette.INK), plan.caption)
    piles = zip(_PILES, supply, explanations.piles(supply), (*plan.piles, plan.signs), strict=True)
    for (key, picture, few), count, about, box in piles:
        look, top = Art(picture, grey=not count), box.inset(5 if key == keys.FIELD_PILE else 0)
        sketch.add(look, top, 1 if count else 0.4, faces=tabletop)
        sketch.spot(key, top, about)
        fill, ink = palette.GOLD if count <= few else palette.CREAM, palette.INK
        if count <= few and not count:
            fill, ink = palette.RED, palette.CREAM
        disc = figures.number(count, fill, ink, turns=tabletop)
        sketch.add(disc, Box(box.right - 35, box.bottom - 35, 42, 42), faces=tabletop)
