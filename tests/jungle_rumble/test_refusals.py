from itertools import product

import pytest

from game.core.errors import MalformedMoveError
from game.jungle_rumble.grid import FIRST_LAND, ROW
from game.jungle_rumble.moves import Act, PlaceField, PlaceRiver
from game.jungle_rumble.pieces import EXPERTS, FOOD, GOLD, NORTH, WEST, Side
from game.jungle_rumble.rules import RULES
from tests.jungle_rumble.tables import clerks, play, random_steps, table, with_village

ONE_FREE_SIDE = FIRST_LAND
for edge in [(0, 0, NORTH), (1, 0, NORTH), (0, 1, NORTH), (1, 1, NORTH), (0, 0, WEST)]:
    ONE_FREE_SIDE = ONE_FREE_SIDE.with_river(*edge)

REFUSALS = [
    (table(), "wake", "none of your helpers is asleep"),
    (table(asleep=1, food=0), "wake", "you need 1 food to wake a helper"),
    (table(), "sell food", "you need a clerk to sell"),
    (play(table(clerks=clerks(FOOD)), "sell food"), "sell food", "each of your clerks has already sold this turn"),
    (table(clerks=clerks(GOLD)), "sell food", "your free clerks take only gold"),
    (table(clerks=clerks(FOOD)), "sell gold", "your free clerks take only food"),
    (table(clerks=clerks(None), food=0), "sell food", "you have no food to sell"),
    (table(clerks=clerks(None), gold=0), "sell gold", "you have no gold to sell"),
    (play(table(), "act tiger 1", "rest"), "act tiger 1", "the tiger has already been taken this round"),
    (table(), "act tiger 0", "you must send a helper while any card has work for one"),
    (table(awake=7), "act tiger 7", "at most 6 helpers can go at once"),
    (table(), "act raccoon 3", "you have only 2 helpers awake"),
    (table(supply={"fields": 1}), "act buffalo 2", "only 1 field is left"),
    (table(supply={"fields": 0}), "act buffalo 1", "no fields are left"),
    (table(supply={"rivers": 1}), "act beaver 2", "only 1 river is left"),
    (table(supply={"rivers": 0}), "act beaver 1", "no rivers are left"),
    (table(land=ONE_FREE_SIDE), "act beaver 2", "your fields have only 1 free side"),
    (table(land=ONE_FREE_SIDE.with_river(2, 0, WEST)), "act beaver 1", "your fields have rivers on every side"),
    (table(), "act monkey 2", "you need 2 gold to hire 2 kittens"),
    (table(awake=6, gold=9), "act monkey 3", "only 2 kittens are left for you to hire"),
    (table(awake=5, supply={"shared_kittens": 0}), "act monkey 1", "no kittens are left for you to hire"),
    (table(), "rest", "you lead this turn, so take a card"),
    (table(), "field 2 0", "first send helpers to the buffalo"),
    (table(), "river 0 0 n", "first send helpers to the beaver"),
    (table(), "hire clerk", "first send helpers to the monkey"),
    (play(table(), "act buffalo 2"), "rest", "you have 2 fields to place first"),
    (play(table(), "act buffalo 1"), "field 1 0", "there is a field there already"),
    (play(table(), "act buffalo 1"), "field 2 1", "a new field must share a side with one of your fields"),
    (play(table(), "act beaver 1"), "wake", "you have 1 river to place first"),
    (play(table(), "act beaver 1"), "river 1 0 w", "there is a river there already"),
    (play(table(), "act beaver 1"), "river 1 1 w", "a river must run along a side of one of your fields"),
    (play(table(), "act beaver 1"), "river 0 0 w", "a new river must meet one of your rivers at an end"),
    (play(table(), "act monkey 1"), "follow", "you have 1 kitten to hire first"),
    (play(table(supply={"signs": 0}), "act monkey 1"), "hire clerk", "no shop signs are left"),
    (play(table(), "act tiger 1"), "act raccoon 1", "first choose whether to follow or rest"),
    (with_village(play(table(), "act tiger 1"), 1, awake=0), "follow", "all your helpers are asleep"),
    (
        with_village(play(table(), "act monkey 1", "hire helper"), 1, gold=0),
        "follow",
        "you need 1 gold to hire a kitten",
    ),
    (play(table(supply={"fields": 0}), "act tiger 1", "rest", "act raccoon 1", "rest"), "rest", "the game is over"),
]


@pytest.mark.parametrize(("state", "move", "reason"), REFUSALS, ids=[reason for _, _, reason in REFUSALS])
def test_a_refusal_says_why(state, move, reason):
    assert str(RULES.why_not(state, RULES.parse(move))) == reason


# One row's length away, a cell would have the bit of a near one if the rim were not minded.
COORDINATES = [*range(-3, 5), ROW, -ROW, ROW + 2, 10**29, -(10**29)]
MOVES = [
    *map(RULES.parse, ["wake", "sell food", "sell gold", "hire helper", "hire clerk", "follow", "rest"]),
    *(Act(expert, sent) for expert in EXPERTS for sent in [*range(8), 10**29]),
    *(PlaceField(*cell) for cell in product(COORDINATES, repeat=2)),
    *(PlaceRiver(*edge) for edge in product(COORDINATES, COORDINATES, Side)),
]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_move_is_refused_exactly_when_it_is_not_legal(players):
    for state, _ in random_steps(players, seed=players):
        allowed = set(RULES.legal(state))
        assert {move for move in (*MOVES, *allowed) if RULES.why_not(state, move) is None} == allowed


@pytest.mark.parametrize(
    "text", ["", "act", "act lion 1", "act tiger -1", "field 1", "field ١ 2", "river 0 0 e", f"field {'9' * 5000} 0"]
)
def test_what_is_no_move_is_malformed(text):
    with pytest.raises(MalformedMoveError, match="not a move of Jungle Rumble"):
        RULES.parse(text)
