"""The rules of Jungle Rumble, page by page."""

from typing import Final

from game.core.text import tr
from game.jungle_rumble.grid import FIRST_LAND
from game.jungle_rumble.moves import PlaceField, PlaceRiver, parse
from game.jungle_rumble.pieces import BEAVER, BUFFALO, EXPERTS, MONKEY, RACCOON, TIGER, Expert
from game.jungle_rumble.state import FOLLOW, OVER, PREPARE, State
from game.ui.boards.jungle_rumble import figures
from game.ui.boards.jungle_rumble.fitting import Fit
from game.ui.boards.jungle_rumble.gestures import picked_card, picked_good
from game.ui.boards.jungle_rumble.land import land_pieces
from game.ui.canvas.looks import Group, Item
from game.ui.table.board import Path
from game.ui.teaching.diagrams import ARROW, amount, column, marked, points, row, sign, sized
from game.ui.teaching.rulebook import Entry, Page, page

_FIELD, _RIVER = "jungle/field", "jungle/river-piece"
_FOOD, _GOLD, _HUNGER, _SHARED = "jungle/food", "jungle/gold", "jungle/hunger", "jungle/kitten-shared-awake"


AWAKE: Final = figures.kitten("ginger")
ASLEEP: Final = figures.kitten("ginger", "asleep")
SHOP: Final = sized(figures.shop("ginger"), 120)
_CELL, _MARGIN = 100, 16


def card(expert: Expert) -> Group:
    return sized(figures.card(expert, False), 110, 154)


def food(text: str | int) -> Group:
    return amount(text, "jungle/food")


def gold(text: str | int) -> Group:
    return amount(text, "jungle/gold")


def land(*moves: str) -> Group:
    """The starting land after some fields and rivers, none of them north or west of it."""
    built = FIRST_LAND
    for move in map(parse, moves):
        if isinstance(move, PlaceField):
            built = built.with_field(move.x, move.y)
        elif isinstance(move, PlaceRiver):
            built = built.with_river(move.x, move.y, move.side)
    width, height = ((max(axis) + 1) * _CELL + 2 * _MARGIN for axis in zip(*built.fields, strict=True))
    pieces = land_pieces(0, built, Fit((_MARGIN, _MARGIN), _CELL, False))
    return Group((width, height), tuple(Item(piece.look, piece.box) for piece in pieces))


_AID = page(
    tr("At a glance"),
    "icons/hint",
    Entry(
        tr("1. Wake and sell"),
        tr("One helper wakes free, more for 1 food each. Each shop may sell one thing."),
        row(ASLEEP, ARROW, AWAKE),
    ),
    Entry(tr("2. Act"), tr("Take a card and send helpers. They fall asleep."), row(AWAKE, card(TIGER), ASLEEP)),
    Entry(
        tr("3. Follow or rest"),
        tr("Each other player sends one helper too, or wakes one."),
        row("jungle/leader", "jungle/kitten-tuxedo-awake", "jungle/kitten-calico-asleep"),
    ),
    Entry(tr("4. Feed"), tr("From round 2: 2 food a kitten, less 1 for each watered field."), row(AWAKE, food(-2))),
    Entry(
        tr("Tiger and raccoon"),
        tr("Tiger: 2, 5, 8, 12, 16 or 20 food. Raccoon: 1 gold a helper."),
        row(card(TIGER), card(RACCOON)),
    ),
    Entry(
        tr("Buffalo, beaver and monkey"),
        tr("Each helper brings a field, a river, or a kitten for 1 gold."),
        row(card(BUFFALO), card(BEAVER), card(MONKEY)),
    ),
    Entry(
        tr("Points"),
        tr("Kitten 3, gold sold 3, food sold 2, river 1 or 2, hunger -3. Leftovers add a little."),
        row(AWAKE, points(3)),
    ),
    Entry(
        tr("The end"),
        tr("Out of fields, rivers or shared kittens? Finish the round."),
        row(_FIELD, _RIVER, _SHARED),
    ),
)
_SETUP = page(
    tr("Setting up"),
    "jungle/hut",
    Entry(
        tr("A game by Eros Lin, Nightsorrow Chou and Zeldaaa Ling"),
        tr(
            "Two to four families of kittens each build a village. "
            "Nothing is hidden and there is no luck. The most points win."
        ),
        row(AWAKE, "jungle/hut", "jungle/kitten-tuxedo-awake"),
    ),
    Entry(
        tr("The supply"),
        tr(
            "Two, three or four players use 22, 26 or 32 fields, and as many rivers. "
            "There is one shared kitten for each player, and there are 9 shop signs."
        ),
        row(_FIELD, _RIVER, _SHARED, "jungle/shop-sign"),
    ),
    Entry(
        tr("Your village"),
        tr(
            "Take 2 fields and 1 river from the supply. You have 2 helpers, 4 food and 1 gold, and 3 more "
            "kittens wait to be hired. The start player gets 1 more food."
        ),
        row(column(land(), row(AWAKE, AWAKE)), column(food(4), gold(1))),
    ),
    Entry(
        tr("A round"),
        tr(
            "Going clockwise, everyone leads one turn. "
            "Then each card that nobody took gains 1 food, all cards return, and the next player starts."
        ),
        row(*map(card, EXPERTS)),
    ),
)
_TURN = page(
    tr("Your turn"),
    "jungle/leader",
    Entry(
        tr("1. Wake and sell"),
        tr(
            "One helper wakes for free. If none is asleep, you get 1 food. "
            "Then you may wake more for 1 food each, and sell in your shops."
        ),
        row(ASLEEP, food(-1), ARROW, AWAKE),
    ),
    Entry(
        tr("2. Act"),
        tr(
            "Take a card that nobody has taken this round, with any food on it. "
            "Send 1 to 6 awake helpers: they do its work and fall asleep."
        ),
        row(column(AWAKE, AWAKE), card(TIGER), ARROW, column(row(ASLEEP, ASLEEP), food("+5"))),
    ),
    Entry(
        tr("3. Follow or rest"),
        tr(
            "The others choose in turn. Follow: send exactly one helper to do the same work, if it can be done. "
            "Rest: wake one helper, or get 1 food if none is asleep."
        ),
        column(
            row("jungle/kitten-tuxedo-awake", ARROW, "jungle/kitten-tuxedo-asleep", food("+2")),
            row("jungle/kitten-calico-asleep", ARROW, "jungle/kitten-calico-awake"),
        ),
    ),
    Entry(
        tr("4. Feed"),
        tr("Only the leader feeds, and not in round 1. Every kitten eats 2 food, whether awake, asleep or in a shop."),
        row(AWAKE, ASLEEP, SHOP, food(-6)),
    ),
)
_CARDS = page(
    tr("The five cards"),
    "jungle/tiger",
    Entry(
        tr("Tiger: food"),
        tr("One to six helpers bring 2, 5, 8, 12, 16 or 20 food."),
        row(card(TIGER), amount(3, AWAKE), ARROW, food(8)),
    ),
    Entry(tr("Raccoon: gold"), tr("Each helper brings 1 gold."), row(card(RACCOON), amount(2, AWAKE), ARROW, gold(2))),
    Entry(
        tr("Buffalo: fields"),
        tr("Each helper lays a field that shares a side with one of yours. Fields and rivers never move."),
        row(card(BUFFALO), ARROW, land("field 2 0")),
    ),
    Entry(
        tr("Beaver: rivers"),
        tr(
            "Each helper digs a river along a free side of one of your fields. "
            "It must meet one of your rivers at an end."
        ),
        row(card(BEAVER), ARROW, land("field 2 0", "river 1 1 n", "river 2 0 w")),
    ),
    Entry(
        tr("Monkey: kittens"),
        tr(
            "Each helper hires a kitten for 1 gold: first your own family, then shared ones. "
            "Choose helper or clerk. It keeps that job."
        ),
        row(card(MONKEY), gold(-1), ARROW, AWAKE, SHOP),
    ),
)
_VILLAGE = page(
    tr("Food and shops"),
    "jungle/food",
    Entry(
        tr("Watered fields feed you"),
        tr(
            "Each field beside a river saves 1 food at every feeding, but nothing is stored. "
            "Here three kittens need 6, the fields give 2, and you pay 4."
        ),
        column(row(AWAKE, AWAKE, ASLEEP), row(land("field 2 0"), food(-4))),
    ),
    Entry(
        tr("Hunger"),
        tr(
            "A kitten that cannot get its full 2 food eats nothing, and you take a hunger marker for it. "
            "Each costs 3 points."
        ),
        row(AWAKE, ARROW, _HUNGER, points(-3)),
    ),
    Entry(
        tr("Clerks"),
        tr(
            "A clerk needs a shop sign. It never sleeps and is never sent to a card. "
            "It can first sell when you next lead."
        ),
        row(AWAKE, sign("+"), "jungle/shop-sign", ARROW, SHOP),
    ),
    Entry(
        tr("Selling"),
        tr(
            "Each shop takes one food or one gold a turn, and keeps to the kind that it sold first. "
            "A shop that already sells that kind is used before a new one."
        ),
        column(row(_FOOD, ARROW, SHOP, points(2)), row(_GOLD, ARROW, SHOP, points(3))),
    ),
)
_SCORE = page(
    tr("The end and the score"),
    "icons/trophy",
    Entry(
        tr("The last round"),
        tr("When the fields, the rivers or the shared kittens run out, finish that round and count up."),
        row(column(amount(0, _FIELD), amount(0, _RIVER), amount(0, _SHARED)), ARROW, "jungle/finish", "icons/trophy"),
    ),
    Entry(
        tr("Kittens and sales"),
        tr(
            "Each helper and clerk scores 3. Each food sold scores 2, and each gold sold 3. Each hunger marker costs 3."
        ),
        row(
            column(AWAKE, points(3)),
            column(marked(SHOP, _FOOD), points(2)),
            column(marked(SHOP, _GOLD), points(3)),
            column(_HUNGER, points(-3)),
        ),
    ),
    Entry(
        tr("Rivers"),
        tr(
            "A river scores 1 for each of your fields beside it. "
            "Here one runs between two fields and one along the edge: 2 + 1."
        ),
        row(land("river 1 1 n"), points(3)),
    ),
    Entry(
        tr("Leftovers"),
        tr("Each gold left scores 1. Add up your food and your awake helpers: every 2 score 1, rounded down."),
        column(row(_GOLD, ARROW, points(1)), row(_FOOD, AWAKE, ARROW, points(1))),
    ),
)
_RULINGS = page(
    tr("Fine points"),
    "icons/help",
    Entry(
        tr("How many helpers may I send?"),
        tr(
            "Our ruling: decide first, and no more than can really do the work. "
            "A helper that you hire is awake, but must wait for your next card or follow."
        ),
        row(card(MONKEY), gold(1), ARROW, amount(1, AWAKE)),
    ),
    Entry(
        tr("May the leader pass?"),
        tr(
            "No. Our ruling: if no card can use even one helper, take any with its food and send nobody. "
            "The others may still follow."
        ),
        row(card(BUFFALO), amount(0, AWAKE)),
    ),
    Entry(
        tr("Must I sell? What can run out?"),
        tr(
            "Our ruling: selling is up to you, and only food and gold are sold. "
            "They never run out, but the 9 shop signs are for the whole table."
        ),
        row(_FOOD, _GOLD, amount(9, "jungle/shop-sign")),
    ),
    Entry(
        tr("What about a tie?"),
        tr("Our ruling: everyone with the most points shares the win."),
        row(AWAKE, "icons/trophy", "jungle/kitten-tuxedo-awake"),
    ),
)

_HOUSE_RULES = page(
    tr("House rules"),
    "icons/home",
    Entry(
        tr("Short game"),
        tr(
            "Our own variant, with half the moves. It starts in round 6, so you feed at once. "
            "Every village has 4 watered fields, 2 gold and at least 6 food, and the supply is about half."
        ),
        row(amount(4, "jungle/field-watered"), amount(2, "jungle/gold"), amount(6, "jungle/food")),
    ),
    Entry(
        tr("Head starts"),
        tr(
            "Our own way to an even game. Each of up to 5 steps is worth about one rung. "
            "They bring extra food and gold, and at last a field with a river."
        ),
        row("icons/scales", ARROW, _FOOD, _GOLD, "jungle/field-watered"),
    ),
)

PAGES: Final = (_AID, _SETUP, _TURN, _CARDS, _VILLAGE, _SCORE, _RULINGS, _HOUSE_RULES)


def page_for(state: State, picked: Path) -> Page:
    if state.phase is OVER:
        return _SCORE
    if state.phase is PREPARE:
        return _CARDS if picked_card(picked) else _VILLAGE if picked_good(picked) else _TURN
    return _TURN if state.phase is FOLLOW else _CARDS
