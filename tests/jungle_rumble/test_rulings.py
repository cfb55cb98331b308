import pytest

from game.core.errors import InputError
from game.jungle_rumble.feeding import Bill, feeding_bill, next_feeding
from game.jungle_rumble.grid import FIRST_LAND
from game.jungle_rumble.pieces import FOOD, GOLD, NORTH, WEST
from game.jungle_rumble.rules import RULES
from game.jungle_rumble.state import Supply
from tests.jungle_rumble.tables import clerks, legal, play, table, with_village


@pytest.mark.parametrize(("players", "supply"), [(2, (18, 20, 2)), (3, (20, 23, 3)), (4, (24, 28, 4))])
def test_the_set_up(players, supply):
    state = RULES.start(players, {})
    assert state.supply == Supply(*supply, signs=9)
    # The start player has 1 more, and another because none of their helpers sleeps.
    assert [village.food for village in state.villages] == [6] + [4] * (players - 1)
    assert state.villages[0].land.fields == ((0, 0), (1, 0))
    assert state.villages[0].land.rivers == ((1, 0, WEST),)


@pytest.mark.parametrize("players", [1, 5])
def test_other_player_counts_are_refused(players):
    with pytest.raises(InputError, match="2 to 4 players"):
        RULES.start(players, {})


@pytest.mark.parametrize(("sent", "food"), list(enumerate([2, 5, 8, 12, 16, 20], start=1)))
def test_the_tigers_food(sent, food):
    village = play(table(awake=7, food=0), f"act tiger {sent}").villages[0]
    assert (village.food, village.awake, village.asleep) == (food, 7 - sent, sent)


def test_a_sale_goes_to_a_clerk_with_that_good_before_it_fixes_another():
    state = play(table(clerks=clerks(None, FOOD)), "sell food")
    assert [clerk[:3] for clerk in state.villages[0].clerks] == [(None, 0, True), (FOOD, 2, False)]
    state = play(state, "sell food")
    assert [clerk[:3] for clerk in state.villages[0].clerks] == [(FOOD, 1, False), (FOOD, 2, False)]
    assert not [move for move in legal(state) if move.startswith("sell")]


def test_selling_is_optional_and_a_clerk_keeps_its_good():
    state = play(table(clerks=clerks(None), gold=3), "sell gold", "act tiger 1", "rest", "act raccoon 1", "rest")
    state = play(state, "act tiger 1", "rest")
    assert {"sell gold", "act raccoon 1"} <= set(legal(state))
    assert "sell food" not in legal(state)
    assert state.villages[0].sold(GOLD) == 1


def test_a_new_helper_is_awake_but_does_not_add_to_the_act_that_hired_it():
    state = play(table(awake=1, gold=3), "act monkey 1", "hire helper")
    assert (state.villages[0].awake, state.villages[0].asleep, RULES.turn(state)) == (1, 1, 1)
    assert "follow" in legal(play(state, "rest", "act tiger 1"))


def test_the_familys_kittens_are_hired_before_shared_ones():
    state = play(table(awake=4, gold=3), "act monkey 3", "hire clerk", "hire helper", "hire clerk")
    village = state.villages[0]
    assert [clerk.shared for clerk in village.clerks] == [False, True]
    assert [helper.shared for helper in village.helpers] == [False] * 4 + [True]
    assert (state.supply.shared_kittens, state.supply.signs, village.gold) == (0, 7, 0)


def test_shop_signs_limit_the_whole_table():
    state = play(table(supply={"signs": 1}), "act monkey 1", "hire clerk", "follow")
    assert legal(state) == ["hire helper"]


def test_the_leader_sends_nobody_only_when_no_card_has_work_and_others_may_still_follow():
    state = table(4, supply={"fields": 0, "rivers": 0})
    state = with_village(play(state, "act tiger 1", *["rest"] * 3, "act raccoon 1", *["rest"] * 3), 2, gold=0)
    assert legal(state) == ["act beaver 0", "act buffalo 0", "act monkey 0"]
    assert legal(play(state, "act monkey 0")) == ["follow", "rest"]
    assert legal(play(state, "act buffalo 0")) == ["rest"]


def test_a_field_beside_an_old_river_is_watered_and_scores():
    land = FIRST_LAND.with_river(0, 0, NORTH)
    assert (land.river_points, land.watered) == (3, 2)
    land = land.with_field(0, -1)
    assert (land.river_points, land.watered) == (4, 3)


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_a_line_of_28_fields_fits_in_every_direction(dx, dy):
    state, start = table(4), int(dx > 0)
    for step in range(1, 27):
        state = with_village(state, 0, land=state.villages[0].land.with_field(start + dx * step, dy * step))
    state = play(state, "act buffalo 1")
    assert len(state.villages[0].land.fields) == 28
    assert f"field {start + dx * 27} {dy * 27}" in legal(state)
    assert len(legal(state)) == (58 if dx else 57)


@pytest.mark.parametrize(("food", "paid", "hungry"), [(9, 4, 0), (4, 4, 0), (3, 2, 1), (1, 0, 2), (0, 0, 2)])
def test_a_kitten_that_cannot_eat_its_fill_eats_nothing(food, paid, hungry):
    state = table(round=2, food=food, clerks=clerks(None))
    assert feeding_bill(state.villages[0]) == Bill(3, 6, 2, 4, paid, hungry)
    village = play(state, "act raccoon 1", "rest").villages[0]
    assert (village.food, village.hunger) == (food - paid, hungry)


def test_nobody_feeds_in_round_one():
    state = table(food=0)
    assert next_feeding(state, 0) == 2
    assert play(state, "act raccoon 1", "rest").villages[0].hunger == 0


def test_a_seat_that_has_led_in_the_last_round_feeds_no_more():
    state = play(table(round=5, supply={"rivers": 0}), "act tiger 1", "rest")
    assert [next_feeding(state, seat) for seat in (0, 1)] == [None, 5]


def test_cards_that_nobody_took_gain_food_and_the_next_player_starts():
    state = play(table(), "act tiger 1", "rest", "act raccoon 1", "rest")
    assert [(card.food, card.taken_by) for card in state.cards] == [(food, None) for food in (0, 1, 1, 0, 1)]
    assert (state.round, state.start_player, RULES.turn(state)) == (2, 1, 1)
    assert play(state, "act beaver 1").villages[1].food == state.villages[1].food + 1


@pytest.mark.parametrize("spent", ["fields", "rivers", "shared_kittens"])
def test_the_game_ends_with_the_round_in_which_a_supply_runs_out(spent):
    state = play(table(supply={spent: 0}), "act tiger 1", "rest", "act raccoon 1")
    assert RULES.turn(state) == 0
    assert RULES.turn(play(state, "rest")) is None


def test_running_out_of_signs_does_not_end_the_game():
    assert play(table(supply={"signs": 0}), "act tiger 1", "rest", "act raccoon 1", "rest").round == 2


def test_the_score_sheet():
    state = table(food=4, gold=2, awake=1, asleep=2, hunger=2, clerks=clerks(FOOD, GOLD))
    assert [item.points for item in RULES.score_items(state, 0)] == [15, 2, 3, 2, 2, 2, -6]


def test_a_tie_is_a_shared_win():
    state = table(3, food=4, hunger=1)
    assert RULES.winners(state) == [1, 2]
    assert str(RULES.tie_break(state, ["Ada", "Bo", "Cy"])) == "a tie is a shared win: Bo, Cy"
    assert RULES.tie_break(table(), ["Ada", "Bo"]) is None
