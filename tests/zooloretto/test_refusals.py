from itertools import product

import pytest

from game.core.errors import MalformedMoveError
from game.zooloretto.rules import RULES
from tests.zooloretto.positions import play, table, zoo

RICH = table(
    zoo("zebra " * 4, "panda panda popcorn", "leopard " * 5, barn="panda drinks" + " monkey" * 5, coins=3),
    zoo(barn="zebra popcorn"),
    trucks=["panda zebra monkey"],
    taken={2: 2},
)
POOR = table(zoo("zebra", "panda", barn="panda"), zoo(barn="zebra"))
BUILT_UP = table(zoo("panda", "panda", "", "", barn="panda", coins=9), trucks=["coin coin coin"] * 3)
REVEALING = play(RICH, "draw")
LOADING = play(REVEALING, "reveal panda-male")
PLACING = play(RICH, "take 1")

REFUSALS = [
    (BUILT_UP, "draw", "every truck is full, so no tile can be drawn"),
    (RICH, "take 2", "truck 2 is empty"),
    (RICH, "take 3", "truck 3 has been taken"),
    (RICH, "take 4", "there is no truck 4"),
    (RICH, "load 2", "draw a tile first"),
    (RICH, "reveal panda", "draw a tile first"),
    (RICH, "place panda 2", "take a truck first"),
    (REVEALING, "take 1", "the drawn tile must be turned over first"),
    (REVEALING, "reveal camel", "there is no camel in the bag"),
    (REVEALING, "reveal panda-baby", "there is no baby panda in the bag"),
    (LOADING, "take 1", "first load the male panda onto a truck"),
    (LOADING, "load 1", "truck 1 is full"),
    (LOADING, "load 3", "truck 3 has been taken"),
    (PLACING, "draw", "first place the tiles from your truck"),
    (PLACING, "place coin barn", "there is no coin on your truck"),
    (PLACING, "place zebra 2", "enclosure 2 holds pandas"),
    (PLACING, "place zebra 1", "enclosure 1 is full"),
    (PLACING, "place zebra 4", "enclosure 4 is not open yet"),
    (PLACING, "place zebra 5", "there is no enclosure 5"),
    (RICH, "move zebra barn 1", "there is no zebra in your barn"),
    (RICH, "move panda 2 barn", "animals leave an enclosure only by swapping the whole herd"),
    (RICH, "move drinks barn 2", "enclosure 2 has no free stall space"),
    (RICH, "move drinks 2 1", "there is no drinks stall at enclosure 2"),
    (RICH, "move popcorn 2 2", "the popcorn stall is already there"),
    (RICH, "move panda barn barn", "the panda is already there"),
    (RICH, "swap 1 3", "5 leopards do not fit into enclosure 1"),
    (RICH, "swap 2 1", "a swap names the lower enclosure first"),
    (RICH, "swap 2 2", "a swap needs two different enclosures"),
    (RICH, "swap 1 barn monkey", "5 monkeys do not fit into enclosure 1"),
    (RICH, "swap 2 barn panda", "both herds are pandas"),
    (RICH, "swap 2 barn zebra", "there are no zebras in your barn"),
    (BUILT_UP, "swap 1 2", "both herds are pandas"),
    (BUILT_UP, "swap 1 3", "enclosure 3 has no animals to swap"),
    (BUILT_UP, "swap 3 barn panda", "enclosure 3 has no animals to swap"),
    (RICH, "buy 1 panda 2", "you cannot buy from your own barn"),
    (RICH, "buy 4 panda 2", "there is no seat 4"),
    (RICH, "buy 2 panda 2", "there is no panda in that barn"),
    (RICH, "buy 2 zebra 3", "enclosure 3 holds leopards"),
    (RICH, "discard zebra", "there is no zebra in your barn"),
    (BUILT_UP, "expand", "your zoo has no expansion left"),
    (POOR, "move panda barn 2", "you need 1 coin"),
    (POOR, "swap 1 2", "you need 1 coin"),
    (POOR, "swap 1 barn panda", "you need 1 coin"),
    (POOR, "buy 2 zebra 1", "you need 2 coins"),
    (POOR, "discard panda", "you need 2 coins"),
    (POOR, "expand", "you need 3 coins"),
]


@pytest.mark.parametrize(("state", "move", "reason"), REFUSALS, ids=[move for _, move, _ in REFUSALS])
def test_an_illegal_move_says_why(state, move, reason):
    assert str(RULES.why_not(state, RULES.parse(move))) == reason


def test_every_move_that_can_be_written_is_refused_unless_it_is_legal():
    tiles = ["panda", "panda-male", "zebra", "monkey", "drinks", "popcorn", "coin"]
    numbers = ["1", "2", "3", "4", "5", "6"]
    places = [*numbers, "barn"]
    forms = [
        [["draw", "expand"]],
        [["load", "take"], numbers],
        [["reveal", "discard"], tiles],
        [["place"], tiles, places],
        [["move"], tiles, places, places],
        [["swap"], numbers, numbers],
        [["swap"], numbers, ["barn"], ["panda", "zebra", "monkey"]],
        [["buy"], numbers, tiles, places],
    ]
    moves = [RULES.parse(" ".join(words)) for form in forms for words in product(*form)]
    for state in (RICH, POOR, BUILT_UP, REVEALING, LOADING, PLACING):
        allowed = {move for move in moves if RULES.why_not(state, move) is None}
        assert allowed == set(RULES.legal(state)) & set(moves)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "is not a Zooloretto move"),
        ("jump 2", "is not a Zooloretto move"),
        ("take", "should have the form take TRUCK"),
        ("swap 1 barn", "should have the form swap"),
        ("take 0", "is not the number"),
        ("take barn", "is not the number"),
        ("place dodo 1", 'no tile called "dodo"'),
        ("swap 1 barn popcorn", 'no species called "popcorn"'),
    ],
)
def test_malformed_text_says_why(text, reason):
    with pytest.raises(MalformedMoveError, match=reason):
        RULES.parse(text)
