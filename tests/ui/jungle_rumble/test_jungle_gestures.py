import pytest

from game.jungle_rumble.grid import Cell, Edge
from game.jungle_rumble.moves import HIRE_CLERK, SELL_GOLD, WAKE, Act, PlaceRiver
from game.jungle_rumble.pieces import BEAVER, BUFFALO, CLERK, FOOD, GOLD, MONKEY, NORTH, RACCOON, TIGER, WEST
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import FOLLOW, Clerk
from game.ui.boards.jungle_rumble import keys
from game.ui.table.board import SHARED
from tests.ui.jungle_rumble.positions import GAMES, LANDS, board_of, boards, game, with_village, working

START = RULES.start(4, {})
SHOPS = with_village(START, clerks=(Clerk(GOLD, 1, True, False), Clerk(FOOD, 1, False, False)))


def check_gestures(board, state):
    gestures = list(board.gestures(state))
    paths = {path for path, _ in gestures}
    assert len(paths) == len(gestures)
    assert {move for _, move in gestures} == set(RULES.legal(state))
    onward = {}
    for path in paths:
        for length, key in enumerate(path):
            onward.setdefault(path[:length], set()).add(key)
    assert not paths & onward.keys()
    for picked, wanted in onward.items():
        choices = board.choices(state, picked)
        shown = {
            key for panel in (state.mover, state.leader, SHARED) for key in board.sketch(state, panel, picked).spots
        }
        assert wanted <= shown | {choice.key for choice in choices}
        assert board.prompt(state, picked).sentence()
        assert len(choices) <= 6
        assert all(board.refusal(state, (*picked, choice.key)) for choice in choices if choice.key not in wanted)


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_can_be_pointed_out_and_every_dead_button_says_why(name):
    board = board_of(name)
    for state in game(name).states[:-1]:
        check_gestures(board, state)


@pytest.mark.parametrize("expert", [BUFFALO, BEAVER])
@pytest.mark.parametrize("land", LANDS)
def test_every_place_on_the_longest_lands_can_be_pointed_out(land, expert):
    for board in boards(4):
        check_gestures(board, working(expert, land=LANDS[land]))


@pytest.mark.parametrize(
    ("state", "path", "reason"),
    [
        (START, [keys.card(TIGER), keys.send(3)], "you have only 2 helpers awake"),
        (START, [keys.card(MONKEY), keys.helper(0, 1)], "you need 2 gold to hire 2 kittens"),
        (with_village(START, gold=0), [keys.card(MONKEY)], "you need 1 gold to hire a kitten"),
        (with_village(START, food=0, awake=1, asleep=1), [keys.helper(0, 0)], "you need 1 food to wake a helper"),
        (START, [keys.helper(0, 0)], "this helper is awake: take a card to send it"),
        (START, [keys.helper(1, 0)], "that is not your village"),
        (START, [keys.store(0, GOLD)], "you need a clerk to sell"),
        (START, [keys.FIELD_PILE], "first send helpers to the buffalo"),
        (START, [keys.basket(0, 0)], "first send helpers to the monkey"),
        (SHOPS, [keys.store(0, FOOD)], "your free clerks take only gold"),
        (SHOPS, [keys.store(0, GOLD), keys.shop(0, 1)], "this clerk has already sold this turn"),
        (RULES.apply(START, Act(TIGER, 1)), [keys.card(RACCOON)], "first choose whether to follow or rest"),
        (
            working(TIGER, gold=0)._replace(phase=FOLLOW, expert=MONKEY),
            [keys.FOLLOW],
            "you need 1 gold to hire a kitten",
        ),
        (working(BUFFALO), [keys.cell(0, Cell(0, 0))], "there is a field there already"),
        (working(BUFFALO), [keys.WAITING, keys.land(0)], "a new field must share a side with one of your fields"),
        (working(BUFFALO), [keys.card(TIGER)], "you have 2 fields to place first"),
        (working(BEAVER), [keys.edge(0, Edge(0, 0, WEST))], "a new river must meet one of your rivers at an end"),
        (working(BEAVER), [keys.edge(0, Edge(1, 0, WEST))], "there is a river there already"),
        (working(MONKEY)._replace(supply=START.supply._replace(signs=0)), [keys.hire(CLERK)], "no shop signs are left"),
    ],
)
def test_a_plausible_try_gets_its_reason(state, path, reason):
    assert str(next(boards(4)).refusal(state, tuple(path))) == reason


def test_tags_tell_of_points_and_of_hunger():
    board = next(boards(4))
    poor = with_village(START._replace(round=2), food=2, awake=1, asleep=1)

    def shown(state, move):
        return [(tag.text, tag.bad) for tag in board.tags(state, move)]

    assert shown(poor, WAKE) == [("1", True)]
    assert shown(poor, Act(TIGER, 1)) == [("+2", False)]
    assert shown(poor, Act(MONKEY, 1)) == [("+1", False), ("1", True)]
    # A sale scores 3, and the gold would have scored 1 by itself.
    assert shown(SHOPS, SELL_GOLD) == [("+2", False)]
    assert shown(working(MONKEY), HIRE_CLERK) == [("+2", False)]
    assert shown(working(BEAVER), PlaceRiver(0, 0, NORTH)) == [("+1", False)]


def test_a_long_river_bank_is_not_cluttered_with_tags():
    board, state = next(boards(4)), working(BEAVER, land=LANDS["across"])
    moves = RULES.legal(state)
    assert len(moves) > 20
    assert sum(bool(board.tags(state, move)) for move in moves) <= 6
