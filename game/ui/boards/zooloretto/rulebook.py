"""The rules of Zooloretto, page by page."""

from typing import Final

from game.core.text import tr
from game.ui.boards.zooloretto import figures, keys, layout, zoo
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Group, Item, Plate
from game.ui.table.board import Path
from game.ui.teaching.diagrams import ARROW, BOTH_WAYS, amount, column, marked, points, row, sign, sized
from game.ui.teaching.rulebook import Entry, Page, page
from game.zooloretto.state import ACT, OVER, PLACE, State

_STACK, _END_STACK = "zoo/tile-back", "zoo/tile-back-end"


def tiles(names: str) -> Group:
    """Here and below, tiles are listed by name, with spaces between them."""
    return row(*(sized(figures.tile(name)) for name in names.split()), gap=6)


def coins(text: str | int) -> Group:
    return amount(text, "zoo/coin")


def truck(size: int, load: str = "") -> Group:
    """Numbered as in a game for two."""
    return sized(figures.truck(size - 1, size, tuple(load.split())), 110 + 100 * size)


def barn(names: str) -> Group:
    stock = row("zoo/barn", tiles(names))
    floor = Box(0, 0, stock.size[0] + 24, stock.size[1] + 24)
    return Group(floor.size, (Item(Plate("#f0cf7d", 16, "#a8432f", 5), floor), Item(stock, floor.inset(12))))


def enclosure(index: int, animals: str = "", stalls: str = "") -> Group:
    plot = next(iter(layout.zoo_plans(2).values())).plots[index]
    placed = (*zip(animals.split(), plot.animals, strict=False), *zip(stalls.split(), plot.stalls, strict=False))
    ground = (*zoo.empty_enclosure(plot, index), *zoo.bonus(plot, index))
    return sized(figures.grouped(plot.box, (*ground, *(Item(figures.tile(name), box) for name, box in placed))), 400)


_AID = page(
    tr("At a glance"),
    "icons/hint",
    Entry(
        tr("Your turn: draw…"),
        tr("Turn up a tile and load it onto a truck."),
        row(_STACK, ARROW, truck(1, "panda")),
    ),
    Entry(
        tr("…or take a truck…"),
        tr("Place its tiles, then sit out the round."),
        truck(3, "panda zebra coin"),
    ),
    Entry(
        tr("…or spend money"),
        tr("Move or swap: 1 coin. Buy or discard: 2. Expand: 3."),
        row("zoo/coin", ARROW, "zoo/bank"),
    ),
    Entry(
        tr("Babies"),
        tr("A male and a female in one enclosure have one baby."),
        row(tiles("panda-male panda-female"), ARROW, tiles("panda-baby")),
    ),
    Entry(
        tr("Enclosures"),
        tr("One species each. They score when full or one short."),
        enclosure(0, "zebra zebra zebra zebra"),
    ),
    Entry(
        tr("Stalls"),
        tr("2 points a kind. Beside a stall, each animal of a small herd scores 1."),
        row(tiles("popcorn"), points("+2")),
    ),
    Entry(
        tr("The barn"),
        tr("Each species and each kind of stall in it costs 2 points."),
        row("zoo/barn", points(-2)),
    ),
    Entry(
        tr("The end"),
        tr("A draw from the red stack makes this round the last."),
        row(_END_STACK, ARROW, "zoo/end-flag"),
    ),
)
_SETUP = page(
    tr("Setting up"),
    "zoo/bag",
    Entry(
        tr("A game by Michael Schacht"),
        tr(
            "Two to five players each run a zoo. Trucks bring animals, stalls and coins. "
            "The zoo with the most points wins."
        ),
        row("zoo/elephant-figure", "zoo/panda-figure", "zoo/flamingo-figure"),
    ),
    Entry(
        tr("The tiles"),
        tr(
            "Play with 3 more species than players. Each has 11 animals, among them 2 males and 2 females. "
            "Add 12 coin tiles and 12 stalls, 3 of each kind."
        ),
        column(tiles("zebra zebra-male zebra-female coin"), tiles("balloons drinks icecream popcorn")),
    ),
    Entry(
        tr("Your zoo"),
        tr(
            "You begin with 3 enclosures, a barn and 2 coins. The bank keeps the rest of the 30 coins. "
            "15 unseen tiles are set aside as the red stack."
        ),
        row(enclosure(0), column("zoo/barn", coins(2))),
    ),
    Entry(
        tr("The trucks"),
        tr(
            "There is one truck for each player, with 3 spaces. "
            "Two players use three trucks instead, with 1, 2 and 3 spaces."
        ),
        column(row(truck(1), truck(2)), truck(3)),
    ),
)
_TURN = page(
    tr("Your turn"),
    "zoo/tile-back",
    Entry(
        tr("Your turn: draw…"),
        tr(
            "Turn up a tile and load it onto any truck in the middle that has room. "
            "If they are all full, you cannot draw."
        ),
        row(_STACK, ARROW, truck(2, "monkey")),
    ),
    Entry(
        tr("…or take a truck…"),
        tr(
            "It must carry at least one tile. Coin tiles become money, and you place the rest in any order. "
            "Then you sit out the rest of the round."
        ),
        truck(3, "panda zebra coin"),
    ),
    Entry(
        tr("…or spend money"),
        tr("Do just one of these: move, swap, buy, discard or expand. Coin tiles are spent like any other coin."),
        row(tiles("coin"), sign("="), "zoo/coin", ARROW, "zoo/bank"),
    ),
    Entry(
        tr("The end of a round"),
        tr(
            "Play goes clockwise until everyone has a truck. The trucks return, and whoever took the last one "
            "starts. With two players, the tiles on the truck that nobody took leave the game."
        ),
        row(truck(1, "camel"), ARROW, "zoo/bin"),
    ),
)
_PLACING = page(
    tr("Placing tiles"),
    "zoo/panda",
    Entry(
        tr("One species an enclosure"),
        tr(
            "An animal needs an empty enclosure, or a free space among its own kind. "
            "You may keep a species in several enclosures."
        ),
        row(
            column(marked(tiles("zebra"), "icons/check"), marked(tiles("monkey"), "icons/close")),
            ARROW,
            enclosure(0, "zebra zebra"),
        ),
    ),
    Entry(
        tr("Stalls and the barn"),
        tr(
            "A stall goes on any free stall space. "
            "The barn holds any number of animals and stalls, and you may always choose it."
        ),
        row(tiles("monkey"), ARROW, barn("camel drinks")),
    ),
    Entry(
        tr("Babies"),
        tr(
            "A male (blue mark) and a female (pink mark) in one enclosure have a baby at once. With no room, it "
            "goes to the barn. Parents never breed again, and nothing breeds in a barn or on a truck."
        ),
        row(tiles("panda-male panda-female"), ARROW, column(tiles("panda-parent panda-parent"), tiles("panda-baby"))),
    ),
    Entry(
        tr("Bonus coins"),
        tr(
            "Fill the last space with an animal or its baby, and the bank pays: "
            "2 coins for enclosure 2, none for enclosure 3, and 1 for any other. A swap never pays."
        ),
        row(enclosure(1, "camel camel camel camel camel"), coins("+2")),
    ),
)
_MONEY = page(
    tr("Spending money"),
    "zoo/coin",
    Entry(
        tr("Move: 1 coin"),
        tr("Move one animal from your barn to an enclosure, or one stall to another place."),
        row(barn("monkey"), ARROW, sized(enclosure(0, "monkey"), 290)),
    ),
    Entry(
        tr("Swap: 1 coin"),
        tr("Two whole herds of different species trade places, if both fit. One may be in your barn. Stalls stay."),
        row(tiles("panda panda"), BOTH_WAYS, tiles("zebra zebra zebra")),
    ),
    Entry(
        tr("Buy: 2 coins"),
        tr(
            "Take one tile from another barn and place it. "
            "Its owner gets 1 of the coins and cannot refuse, even while sitting out."
        ),
        row(
            marked(barn("leopard"), "icons/player-blue"),
            ARROW,
            marked(sized(enclosure(0), 290), "icons/player-red"),
        ),
    ),
    Entry(
        tr("Discard: 2 coins"),
        tr("One tile from your barn leaves the game."),
        row(barn("flamingo"), ARROW, "zoo/bin"),
    ),
    Entry(
        tr("Expand: 3 coins"),
        tr("Open a new enclosure with 5 spaces. You may do this once, or twice in a game for two."),
        row("zoo/build", ARROW, sized(enclosure(3), 290)),
    ),
)
_SCORE = page(
    tr("The end and the score"),
    "icons/trophy",
    Entry(
        tr("The last round"),
        tr(
            "When the first tile of the red stack is drawn, finish that round and count up. "
            "A tie goes to whoever has more coins, or else is shared."
        ),
        row(_END_STACK, ARROW, "zoo/end-flag", "icons/trophy"),
    ),
    Entry(
        tr("Full, or one short"),
        tr(
            "The sign shows the points when full, and with one space empty. "
            "Enclosure 1 has 5/4, enclosure 2 has 8/5, enclosure 3 has 10/6, and a new one 9/5."
        ),
        row(enclosure(1, "zebra zebra zebra zebra"), points(5)),
    ),
    Entry(
        tr("Two or more short"),
        tr("Each animal scores 1 point if its enclosure has a stall. With no stall, they score nothing."),
        row(enclosure(2, "monkey monkey monkey", "icecream"), points(3)),
    ),
    Entry(
        tr("Count kinds, not tiles"),
        tr(
            "Each kind of stall on your stall spaces scores 2. "
            "Each species and each kind of stall in your barn costs 2."
        ),
        column(row(tiles("popcorn popcorn balloons"), points("+4")), row(barn("camel camel"), points(-2))),
    ),
)
_RULINGS = page(
    tr("Fine points"),
    "icons/help",
    Entry(
        tr("Can a stall go back to the barn?"),
        tr("Our ruling: yes, as a move for 1 coin. An animal leaves its enclosure only in a swap."),
        row(tiles("drinks"), ARROW, marked("zoo/barn", "icons/check")),
    ),
    Entry(
        tr("Is a bonus always paid?"),
        tr("Our ruling: the bank pays as much as it has, and an enclosure that is filled a second time pays again."),
        row("zoo/bank", ARROW, coins("+1")),
    ),
    Entry(
        tr("Can a swap bring babies?"),
        tr(
            "Yes: each pair that comes out of the barn has one, but it earns no bonus. "
            "You cannot swap with an empty enclosure."
        ),
        row(barn("zebra-male zebra-female"), ARROW, tiles("zebra-baby")),
    ),
    Entry(
        tr("What if only the red stack is left?"),
        tr("Our ruling: if a round ends with all 15 red tiles still there, another round is played."),
        row(amount(15, _END_STACK), ARROW, "icons/rematch"),
    ),
)

_HOUSE_RULES = page(
    tr("House rules"),
    "icons/home",
    Entry(
        tr("Short game"),
        tr(
            "Our own variant, with half the moves. Every zoo starts with two herds and 3 coins. "
            "The bag holds 6 of each species, 2 of each stall and 6 coins."
        ),
        row(tiles("panda panda panda-male"), amount("½", "zoo/bag")),
    ),
    Entry(
        tr("Head starts"),
        tr(
            "Our own way to an even game. Each of up to 5 steps is worth about one rung. "
            "They bring extra coins, animals, stalls and an open expansion, and after those points."
        ),
        row("icons/scales", ARROW, coins("+1"), tiles("zebra balloons"), "zoo/build"),
    ),
)

PAGES: Final = (_AID, _SETUP, _TURN, _PLACING, _MONEY, _SCORE, _RULINGS, _HOUSE_RULES)


def page_for(state: State, picked: Path) -> Page:
    if state.phase is OVER:
        return _SCORE
    if state.phase is PLACE:
        return _PLACING
    spending = state.phase is ACT and picked and not isinstance(picked[0], keys.Truck)
    return _MONEY if spending else _TURN
