import pytest

from game.jungle_rumble.rules import RULES
from tests.jungle_rumble.tables import clerks, play, table

NAMES = ["Ada", "Bo"]


def test_the_log_tells_the_move_and_then_what_came_of_it():
    state = table(round=2, food=1)
    assert [str(line) for line in RULES.narrate(state, RULES.parse("act raccoon 2"), NAMES)] == [
        "Ada sends 2 helpers to the raccoon for 2 gold"
    ]
    assert [str(line) for line in RULES.narrate(play(state, "act raccoon 2"), RULES.parse("rest"), NAMES)] == [
        "Bo rests and gets 1 food",
        "Ada feeds 1 kitten for 0 food",
        "Ada has 1 hungry kitten",
        "Bo leads in round 2",
    ]


@pytest.mark.parametrize(
    ("state", "move", "told"),
    [
        (table(), "act tiger 2", ["brings 5 food", "+1 point"]),
        (table(round=2, food=0), "act tiger 1", ["brings 2 food", "every kitten gets fed"]),
        (table(round=2, food=0), "act raccoon 2", ["brings 2 gold", "1 kitten goes hungry", "+1 point"]),
        (table(round=2, food=2), "act monkey 1", ["brings 1 kitten", "1 kitten goes hungry"]),
        (table(supply={"rivers": 2}), "act beaver 2", ["makes this round the last", "brings 2 rivers"]),
        (table(clerks=clerks(None)), "sell gold", ["opens a gold shop", "+2 points"]),
        (play(table(), "act tiger 1"), "rest", ["brings 1 food"]),
        (play(table(), "act beaver 1"), "river 0 0 n", ["+1 point"]),
    ],
)
def test_consequences(state, move, told):
    assert [str(line) for line in RULES.consequences(state, RULES.parse(move))] == told
