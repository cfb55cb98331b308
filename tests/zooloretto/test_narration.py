import pytest

from game.zooloretto.rules import RULES
from tests.zooloretto.positions import NAMES, play, table, zoo

STATE = table(
    zoo("zebra", "panda panda panda-male", barn="monkey", coins=3),
    zoo(barn="panda-female"),
    trucks=["panda-female coin leopard"],
)


def test_the_log_tells_what_was_done_and_what_came_of_it():
    assert list(map(str, RULES.narrate(STATE, RULES.parse("buy 2 panda-female 2"), NAMES))) == [
        "Ada buys the female panda from Bo for enclosure 2",
        "A baby panda is born in enclosure 2",
        "Ada fills enclosure 2 and earns 2 coins",
    ]


@pytest.mark.parametrize(
    ("state", "move", "expected"),
    [
        (play(STATE, "take 1"), "place panda-female 2", "fills enclosure 2; a baby panda is born; +8 points; +2 coins"),
        (play(STATE, "take 1"), "place leopard 3", "1 of 6 leopards in enclosure 3"),
        (play(STATE, "take 1"), "place leopard barn", "-2 points"),
        (STATE, "discard monkey", "+2 points; -2 coins"),
        (STATE, "expand", "opens enclosure 4; -3 coins"),
        (
            STATE,
            "take 1",
            "fills enclosure 2; a baby panda is born; +8 points at best; +3 coins; "
            "you have room for: female panda, leopard",
        ),
    ],
)
def test_consequences(state, move, expected):
    assert "; ".join(map(str, RULES.consequences(state, RULES.parse(move)))) == expected
