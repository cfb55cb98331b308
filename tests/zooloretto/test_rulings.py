from random import Random

import pytest

from game.core.errors import InputError
from game.zooloretto import events as happened
from game.zooloretto.pieces import SPECIES
from game.zooloretto.rules import RULES
from tests.zooloretto.positions import NAMES, play, table, zoo

FOUR_PANDAS = "panda panda panda panda"


@pytest.mark.parametrize(("players", "tiles", "bank"), [(2, 79, 26), (3, 90, 24), (4, 101, 22), (5, 112, 20)])
def test_set_up(players, tiles, bank):
    state = table(players=players)
    assert (state.stack, state.end_stack, state.bank) == (tiles - 15, 15, bank)
    assert [truck.size for truck in state.trucks] == ([1, 2, 3] if players == 2 else [3] * players)


def test_chosen_species_are_kept_and_made_up_at_random():
    picks = {tuple(RULES.complete_options(2, {"species": [" Zebra"]}, Random(seed))["species"]) for seed in range(9)}
    assert len(picks) > 1
    assert all("zebra" in pick and len(set(pick)) == 5 for pick in picks)


@pytest.mark.parametrize(
    ("species", "reason"),
    [
        (None, "2 players need 5 species, not 0"),
        (SPECIES, "2 players need 5 species, not 8"),
        ("panda", "must be a list"),
        ([["panda"]], "must be a list"),
        (["panda", "dodo"], 'unknown species "dodo"'),
        (["panda"] * 5, "listed twice"),
    ],
)
def test_wrong_species_are_refused(species, reason):
    with pytest.raises(InputError, match=reason):
        RULES.start(2, {"species": species})


@pytest.mark.parametrize(("bank", "paid"), [(9, 2), (2, 2), (1, 1), (0, 0)])
def test_a_short_bank_pays_what_it_has(bank, paid):
    events = []
    state = play(table(zoo("", FOUR_PANDAS), trucks=["panda"], bank=bank), "take 1", "place panda 2", events=events)
    assert (state.zoos[0].coins, state.bank) == (paid, bank - paid)
    assert happened.EnclosureFilled(0, 1, paid) in events
    assert [event.amount for event in events if isinstance(event, happened.CoinsPaid)] == [paid][: bool(paid)]


@pytest.mark.parametrize(("move", "coins", "seller"), [("move panda barn 2", 2, 0), ("buy 2 panda 2", 1, 1)])
def test_the_fee_reaches_an_empty_bank_before_the_bonus_leaves_it(move, coins, seller):
    state = play(table(zoo("", FOUR_PANDAS, barn="panda", coins=2), zoo(barn="panda"), bank=0), move)
    assert (state.zoos[0].coins, state.zoos[1].coins, state.bank) == (coins, seller, 0)


def test_coin_tiles_do_not_come_from_the_bank_but_go_to_it():
    state = play(table(zoo(), trucks=["coin coin coin"], bank=0), "take 1")
    assert (state.zoos[0].coins, state.bank, RULES.turn(state)) == (3, 0, 1)
    assert play(table(state.zoos[0], bank=0), "expand").bank == 3


def test_a_refilled_enclosure_pays_again():
    state = table(
        zoo("panda panda panda", barn="panda zebra zebra zebra", coins=2), taken={1: 1, 2: 2}, trucks=["zebra"]
    )
    state = play(state, "move panda barn 1", "swap 1 barn zebra")
    assert state.zoos[0].coins == 1
    assert play(state, "take 1", "place zebra 1").zoos[0].coins == 2


def test_a_stall_beside_a_full_enclosure_pays_nothing():
    assert play(table(zoo(FOUR_PANDAS), trucks=["popcorn"]), "take 1", "place popcorn 1").zoos[0].coins == 0


def test_a_stall_may_go_back_to_the_barn():
    assert play(table(zoo("popcorn", coins=1)), "move popcorn 1 barn").zoos[0] == zoo(barn="popcorn")


def test_anything_may_go_to_the_barn_and_a_species_may_have_two_enclosures():
    state = play(table(zoo("panda"), trucks=["panda panda"]), "take 1", "place panda barn", "place panda 3")
    assert state.zoos[0] == zoo("panda", "", "panda", barn="panda")


@pytest.mark.parametrize(
    ("herd", "barn", "after"),
    [
        ("panda panda-male", "", "panda panda-parent panda-parent panda-baby"),
        ("panda panda panda-male", "panda-baby", "panda panda panda-parent panda-parent"),
    ],
)
def test_a_tile_with_its_baby_pays_the_bonus_once(herd, barn, after):
    state = play(table(zoo(herd), trucks=["panda-female"]), "take 1", "place panda-female 1")
    assert state.zoos[0] == zoo(after, barn=barn, coins=1)


def test_parents_and_barns_do_not_breed():
    state = table(zoo("panda-parent", barn="panda-male"), trucks=["panda-female panda-female"])
    state = play(state, "take 1", "place panda-female 1", "place panda-female barn")
    assert state.zoos[0] == zoo("panda-parent panda-female", barn="panda-male panda-female")


def test_a_swap_can_bring_two_babies_and_never_pays():
    state = table(zoo("", "zebra drinks", barn="panda-male panda-female panda-female panda-male", coins=1))
    after = zoo("", "panda-parent " * 4 + "panda-baby drinks", barn="zebra panda-baby")
    assert play(state, "swap 2 barn panda").zoos[0] == after


def test_swapped_herds_leave_their_stalls():
    state = play(table(zoo("zebra drinks", FOUR_PANDAS, coins=1)), "swap 1 2")
    assert state.zoos[0] == zoo(FOUR_PANDAS + " drinks", "zebra")


def test_a_seller_may_be_sitting_out_and_the_turn_skips_them():
    state = play(table(zoo(coins=2), zoo(barn="popcorn"), taken={0: 1}), "buy 2 popcorn barn")
    assert state.zoos[:2] == (zoo(barn="popcorn"), zoo(coins=1))
    assert RULES.turn(state) == 2


def test_the_last_taker_starts_the_next_round_and_the_leftover_truck_is_emptied():
    events = []
    state = play(table(players=2, trucks=["coin", "coin", "panda zebra"]), "take 1", "take 2", events=events)
    assert (state.round, RULES.turn(state), state.trucks) == (2, 1, table(players=2).trucks)
    assert events[-2:] == [happened.TrucksReturned(((), (), ("panda", "zebra"))), happened.RoundBegan(2, 1)]


@pytest.mark.parametrize(("tiles", "last"), [(16, False), (15, True)])
def test_the_last_round_begins_only_with_a_tile_of_the_end_stack(tiles, last):
    events = []
    state = table(players=2, trucks=["coin"], bag={"coin": 12, "panda": tiles - 12})
    state = play(state, "draw", "reveal coin", "load 2", events=events)
    assert state.last_round == (happened.LastRoundBegan() in events) == last
    assert (RULES.turn(play(state, "take 1", "take 2")) is None) == last


@pytest.mark.parametrize(
    ("built", "points"),
    [
        (zoo(FOUR_PANDAS, "zebra " * 5, "camel " * 6, "monkey " * 5), 5 + 8 + 10 + 9),
        (zoo("panda " * 3, "zebra " * 4, "camel " * 5, "monkey " * 4), 4 + 5 + 6 + 5),
        (zoo("panda panda", "", "camel " * 4), 0),
        (zoo("panda panda drinks popcorn", "zebra drinks"), 2 + 1 + 2 * 2),
        (zoo(barn="panda panda-baby zebra drinks drinks"), -6),
    ],
)
def test_points(built, points):
    assert RULES.scores(table(built))[0] == points


def test_tiles_not_yet_placed_count_for_nothing():
    assert RULES.scores(play(table(trucks=["panda popcorn"]), "take 1")) == [0, 0, 0]


def test_a_tie_goes_to_the_most_coins_and_is_otherwise_shared():
    richer = table(zoo(coins=1), zoo(coins=3), zoo(barn="panda", coins=9))
    assert RULES.winners(richer) == [1]
    assert str(RULES.tie_break(richer, NAMES)) == "Level on points, Bo wins with the most money: 3 coins."
    level = table(zoo(coins=2), zoo(coins=1))
    assert RULES.winners(level) == [0, 2]
    assert str(RULES.tie_break(level, NAMES)) == "Level on points and coins, Ada and Cy share the win."
