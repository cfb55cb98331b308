import pytest

from game.ui.boards.zooloretto import keys
from game.ui.boards.zooloretto.keys import Barn, Enclosure, Gate, Pile, Stall, Truck, Waiting
from game.ui.table.board import Tag
from game.zooloretto.moves import Buy, Draw, Expand, Load, Place, Relocate, SwapBarn, Take
from game.zooloretto.rules import RULES
from tests.ui.zooloretto.positions import ALL_GAMES, board_of, busy_position, game, keys_on_show


@pytest.fixture
def board():
    return board_of(game("zooloretto-3p-03"))


def decisions(log):
    return [state for state in log.states if RULES.turn(state) in range(state.players)]


def beginnings(gestures):
    return {path[:length] for path, _ in gestures for length in range(len(path))}


@pytest.mark.parametrize("name", ALL_GAMES)
def test_every_legal_move_can_be_pointed_out_in_a_way_of_its_own(name):
    log = game(name)
    board = board_of(log)
    for state in decisions(log):
        gestures = board.gestures(state)
        paths = {path for path, _ in gestures}
        assert {move for _, move in gestures} == set(RULES.legal(state))
        assert len(paths) == len(gestures)
        assert not paths & beginnings(gestures)
        assert all(isinstance(move, Draw | Load | Place) for path, move in gestures if len(path) == 1)
        spots = keys_on_show(board, state) - {choice.key for choice in board.choices(state, ())}
        for path in paths:
            for length, key in enumerate(path):
                assert key in spots or key in {choice.key for choice in board.choices(state, path[:length])}
        assert all(board.prompt(state, picked).sentence() for picked in beginnings(gestures))


@pytest.mark.parametrize("name", ["zooloretto-2p-01", "zooloretto-4p-05"])
def test_a_disabled_button_says_why_and_nothing_else_pointed_at_fails(name):
    log = game(name)
    board = board_of(log)
    for state in decisions(log)[::3]:
        gestures = board.gestures(state)
        begun = beginnings(gestures)
        possible, shown = begun | {path for path, _ in gestures}, keys_on_show(board, state)
        for picked in begun:
            for choice in board.choices(state, picked):
                assert (*picked, choice.key) in possible or board.refusal(state, (*picked, choice.key))
            for key in shown:
                if (*picked, key) not in possible and (reason := board.refusal(state, (*picked, key))):
                    assert reason.sentence()


def test_a_barn_animal_moves_where_it_can_and_else_swaps(board):
    moves = dict(board.gestures(busy_position()))
    assert moves[Pile(0, "camel"), Enclosure(0, 2)] == Relocate("camel", -1, 2)
    assert moves[Pile(0, "camel"), Enclosure(0, 0)] == SwapBarn(0, "camel")
    assert moves[Enclosure(0, 0), Pile(0, "camel")] == SwapBarn(0, "camel")


@pytest.mark.parametrize(
    ("coins", "path", "reason"),
    [
        (2, (keys.EXPAND,), "you need 3 coins"),
        (2, (Enclosure(0, 3),), "you need 3 coins"),
        (0, (Pile(0, "camel"),), "you need 1 coin"),
        (1, (Pile(1, "monkey"),), "you need 2 coins"),
        (1, (Pile(0, "camel"), Gate(0)), "you need 2 coins"),
        (3, (Truck(1),), "truck 2 is empty"),
        (3, (keys.END_STACK,), "the end stack waits until the other stack is used up"),
        (3, (Pile(1, "monkey"), keys.Animal(0, 0, 1)), "enclosure 1 holds pandas"),
        (3, (Pile(1, "monkey"), Enclosure(2, 0)), "that is another player's zoo"),
        (3, (Pile(0, "camel"), Enclosure(0, 3)), "enclosure 4 is not open yet"),
        (3, (keys.MOVE, Pile(0, "camel"), Enclosure(0, 0)), "enclosure 1 holds pandas"),
        (3, (Enclosure(0, 1), Enclosure(0, 0)), "5 zebras do not fit into enclosure 1"),
        (3, (Enclosure(0, 0), Enclosure(0, 2)), "enclosure 3 has no animals to swap"),
        (3, (Enclosure(0, 0), Pile(0, "panda-female")), "both herds are pandas"),
        (3, (Enclosure(0, 0), Barn(0)), "point at the animal in the barn that the herd is to trade places with"),
        (3, (Enclosure(0, 2), Barn(0)), "a herd goes to the barn only in exchange for a species that is there"),
        (3, (keys.MOVE, Enclosure(0, 0)), "animals leave an enclosure only by swapping the whole herd"),
        (3, (Stall(0, 0, 0), Gate(0)), "only tiles in your barn can be discarded"),
        (3, (keys.BUY, Pile(0, "camel")), "you cannot buy from your own barn"),
    ],
)
def test_a_refusal_gives_the_reason(board, coins, path, reason):
    assert str(board.refusal(busy_position(coins), path)) == reason


def test_refusals_in_the_middle_of_a_turn(board):
    placing = RULES.apply(busy_position(), Take(0))
    assert str(board.refusal(placing, (Waiting(0), Enclosure(0, 1)))) == "enclosure 2 is full"
    assert str(board.refusal(placing, (Barn(0),))) == "first pick a tile on your truck"
    assert str(board.refusal(placing, (keys.STACK,))) == "first place the tiles from your truck"
    loading = RULES.apply(RULES.apply(busy_position(), Draw()), RULES.parse("reveal coin"))
    assert str(board.refusal(loading, (keys.DRAWN, keys.Cargo(0, 1)))) == "truck 1 is full"


def test_tags_show_points_babies_bonus_and_price(board):
    state = busy_position()
    assert board.tags(state, Relocate("panda-female", -1, 0)) == (
        Tag("+1", "icons/star"),
        Tag("+1", "icons/heart"),
        Tag("+1", "zoo/coin"),
        Tag("−1", "zoo/coin", bad=True),
    )
    assert board.tags(state, Buy(1, "monkey", -1)) == (Tag("−2", "icons/star", True), Tag("−2", "zoo/coin", True))
    assert board.tags(state, Expand()) == (Tag("−3", "zoo/coin", True),)


@pytest.mark.parametrize(("barn", "move"), [(("camel", "camel"), SwapBarn(0, "camel")), (("camel", "monkey"), None)])
def test_a_herd_may_be_dropped_anywhere_in_a_barn_of_one_species(board, barn, move):
    state = busy_position()
    state = state._replace(zoos=(state.zoos[0]._replace(barn=barn), *state.zoos[1:]))
    assert dict(board.gestures(state)).get((Enclosure(0, 0), Barn(0))) == move
