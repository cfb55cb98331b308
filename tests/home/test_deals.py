"""The daily deal, and codes."""

from datetime import date, timedelta
from random import Random

import pytest

from game.bots.worker import InlineThinker
from game.core.errors import InputError
from game.core.header import COLOURS, Aids, Seat
from game.core.rules import CHANCE
from game.registry import GAMES, rules_for
from game.room import opening
from game.room.commands import Start
from game.solo import codes, playing
from game.solo.deals import Deal, code_of, daily, deal_in
from game.storage.home import Home
from game.storage.record import read_record
from game.storage.savefile import seed_file
from game.tables.dealer import Dealer
from game.tables.local_table import LocalTable
from tests.net import tables as lan
from tests.ui.driver import golden, new_log

DAY = date(2027, 1, 1)


class Hasty(InlineThinker):
    def choose(self, game, state, level, seed):
        return super().choose(game, state, "random", seed)


def draws(log):
    return [move for state, move in zip(log.states, log.moves, strict=False) if log.rules.turn(state) == CHANCE]


def play(table, seed=0, moves=10_000):
    rng = Random(seed)
    while not table.log.finished and len(table.log.moves) < moves:
        if table.is_bot(table.log.turn):
            table.poll()
        else:
            table.play(rng.choice(table.log.rules.legal(table.log.state)))
    table.close()
    return table.log


def letters_for(old, record=None):
    """Of its code, which must give the same game."""
    deal = deal_in(code := code_of(old, record))
    log = deal.log(old.rules, Home().named("Ada"))
    dealer = deal.dealer(log)
    for move in old.moves:
        log.play(dealer.deal(log.rules, log.state, log.draws) if log.turn == CHANCE else move)
    assert log.states == old.states
    return len(code.replace(" ", ""))


def take_up(home, name, code, again=False):
    return playing.play(home, home.named(name), deal_in(code), Hasty(), Aids(), again)


def scores(home, code):
    return {each.person.name: each.place and each.place.score for each in playing.first_tries(home, deal_in(code))}


def test_a_day_has_the_same_deal_in_every_release():
    assert [daily(game, DAY).code for game in GAMES] == ["MY1E T133 FVFB", "1CTH 48H56 CN9Z1"]
    log = play(take_up(Home(), "Ada", daily("zooloretto", DAY).code), moves=30)
    assert [move.tile for move in draws(log)[:3]] == ["coin", "kangaroo", "kangaroo"]


@pytest.mark.parametrize("game", GAMES)
def test_days_differ_and_have_only_bots_that_a_seed_fixes(game):
    deals = [daily(game, DAY + timedelta(days)) for days in range(30)]
    assert len({(deal.seats, str(deal.chosen)) for deal in deals}) > 20
    assert {level for deal in deals for level in deal.seats} == {"human", *"23456"}


def test_a_code_forgives_how_it_is_typed_and_never_a_slip():
    number = codes.number_in(code := codes.spelt(123_456_789))
    assert {"0", "1"} < set(code)
    for typed in code.lower(), f" {code.replace(' ', '-')}\n", code.replace("0", "o").replace("1", "ｌ"):
        assert codes.number_in(typed) == number
    bare = code.replace(" ", "")
    wrong = {bare[:at] + letter + bare[at + 1 :] for at in range(len(bare)) for letter in codes._LETTERS}
    wrong |= {bare[:at] + bare[at + 1] + bare[at] + bare[at + 2 :] for at in range(len(bare) - 1)}
    for typed in (wrong - {bare}) | {"", "  "}:
        with pytest.raises(InputError, match="not a deal's code"):
            codes.number_in(typed)
    with pytest.raises(InputError, match="猫"):
        codes.number_in(f"{code}猫")


def test_whatever_passes_the_check_is_a_deal_that_starts_or_is_refused():
    rng, started, ada = Random(1), 0, Home().named("Ada")
    for _ in range(60):
        try:
            deal = deal_in(codes.spelt(rng.getrandbits(rng.randrange(1, 120))))
        except InputError:
            continue
        started += not deal.log(rules_for(deal.game), ada).finished
        assert deal_in(deal.code) == deal
    assert 10 < started < 60


@pytest.mark.parametrize(("options", "letters"), [({}, 12), ({"species": ["panda"], "short": True}, 16)])
def test_a_game_gets_its_short_code_only_at_its_end_and_counts_as_the_first_try(options, letters):
    home = Home()
    room = opening.new_room("room", "zooloretto", [Seat("", "2", head_start=len(options)), home.named("Ada")])
    table = LocalTable(room.but(options={"zooloretto": options}), rules_for, Hasty())
    table.ask(Start())
    assert code_of(play(table, moves=40)) == "" and '"number"' not in table.record.read_text()
    first = play(LocalTable.resume(table.record, rules_for, Hasty()))
    seed_file(table.record).unlink()
    code = code_of(read_record(table.record, rules_for).log)
    assert len(code.replace(" ", "")) <= letters
    second = play(take_up(home, "Bo", code), seed=1)
    assert (second.header.options, second.header.seats[0].kind, code_of(second)) == (first.header.options, "2", code)
    assert draws(second)[:25] == draws(first)[:25]
    play(take_up(home, "Ada", code), seed=2)
    assert scores(home, code) == {"Ada": first.rules.scores(first.state)[1], "Bo": first.rules.scores(second.state)[1]}


@pytest.mark.parametrize("name", ["zooloretto-2p-01", "zooloretto-5p-07", "jungle-rumble-3p-03"])
def test_a_record_with_no_number_spells_its_draws_out(name):
    old = golden(name)
    assert letters_for(old) <= (105 if draws(old) else 14)


@pytest.mark.parametrize(("seed", "letters"), [(7, 13), (-7, 13), (10**15, 19)])
def test_a_seed_gives_a_short_code_also_after_a_restart(seed, letters):
    room = opening.new_room("room", "zooloretto", [Seat("", "2"), Home().named("Ada")])
    table = LocalTable(room.but(starts_itself=True), rules_for, Hasty(), seed)
    play(table, moves=20)
    assert '"seed"' not in table.record.read_text()
    assert letters_for(play(LocalTable.resume(table.record, rules_for, Hasty()))) <= letters


@pytest.mark.parametrize(("guests", "seed", "short"), [(0, None, True), (1, 5, True), (1, None, False)])
def test_a_lan_table_gives_a_short_code_unless_computers_drew_together(guests, seed, short):
    world, host, *_ = lan.seated(guests, bots=1 - guests, seed=seed)
    lan.play(world, 20)
    late = world.machine("Gran", watch=True).join(host)
    world.until(lambda: late.playing)
    assert not any(line.keys() & {"number", "seed"} for line in [host.log.header.fields, *host.log.lines])
    assert bool(host.disk.dealer.origin) == short
    lan.play(world)
    assert late.log.lines == host.log.lines and (letters_for(late.log) <= 13) == short


@pytest.mark.parametrize(("seed", "letters"), [(None, 63), (42, 15)])
def test_the_seed_file_of_an_older_record_shortens_its_code(seed, letters, tmp_path):
    dealer, rng = Dealer.seeded(seed), Random(1)
    log = new_log("zooloretto", [Seat("", colour=colour) for colour in COLOURS], {}, dealer)
    while not log.finished:
        rules, state = log.rules, log.state
        log.play(dealer.deal(rules, state, log.draws) if log.turn == CHANCE else rng.choice(rules.legal(state)))
    seed_file(tmp_path / "old").write_text(dealer.seed.hex())
    assert letters_for(log, tmp_path / "old") <= letters < letters_for(log) == letters_for(log, tmp_path / "other")


def test_a_spelt_out_deal_goes_on_when_its_draws_run_out_and_needs_no_seed_file():
    home, old = Home(), golden("zooloretto-2p-01")
    deal = deal_in(code_of(old))
    table = take_up(home, "Ada", deal.code)
    play(table, moves=30)
    seed_file(table.record).unlink()
    assert draws(play(take_up(home, "Ada", deal.code), moves=90))[:15] == draws(old)[:15]
    assert len(draws(play(take_up(home, "Ada", deal._replace(number=2**20).code), moves=60))) > 8


def test_neither_a_second_try_nor_starting_again_replaces_the_first():
    home, code = Home(), Deal("zooloretto", ("2", "human"), 1, {"short": True}).code
    first = play(take_up(home, "Ada", code))
    second = play(take_up(home, "Ada", code), seed=5)
    play(take_up(home, "Bo", code), moves=20)
    play(take_up(home, "Bo", code, again=True))
    own = deal_in(code).seats.index("human")
    assert first.rules.scores(first.state)[own] != first.rules.scores(second.state)[own]
    assert scores(home, code) == {"Ada": first.rules.scores(first.state)[own], "Bo": None}
    assert playing.unfinished(home, home.named("Bo"), "zooloretto") == {}


def test_the_luck_that_all_tests_share_fixes_a_new_games_deal():
    room = opening.new_room("room", "zooloretto", [Seat("", "2"), Seat("", "2")]).but(starts_itself=True)
    assert LocalTable(room, rules_for, Hasty()).log.header.fields["id"] == "8494d4226d77d7c64d8a09ba58e8acdf"
