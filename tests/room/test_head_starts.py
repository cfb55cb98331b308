"""A head start stays with its seat for the whole evening."""

import pytest

from game.bots.ratings import ratings_of
from game.commands.arguments import parse
from game.core.errors import InputError
from game.core.header import Aids
from game.registry import rules_for
from game.room import commands as c
from game.room import opening
from game.storage.home import Home
from game.storage.record import read_record
from game.tables.keeping import room_from_flags
from tests.room.rooms import all_want_a_rematch, join, lobby, names, play_on, restarted

GIVEN = {"Ada": 3, "Bo": 0, "Pip": 1}


def steps_in(room):
    return {player.name: player.head_start for player in room.players()}


def assert_played_with(table, given):
    log = table.log
    assert steps_in(table.room) == dict(zip(log.header.names, log.header.options["head-start"], strict=True)) == given
    assert log.states[0] == log.rules.start(len(given), log.header.options)


def short_lobby(seed=1):
    table = lobby("jungle-rumble", ["human", "human", "1"], seed=seed)
    table.ask(c.SetHeadStarts((3, 0, 1)))
    table.ask(c.SetSwitch("short", True))
    return table


def test_through_the_draw_for_who_starts_and_a_new_colour():
    starters = set()
    for seed in range(6):
        table = short_lobby(seed)
        for command in (c.ChooseFirst(None), c.Recolour(0), c.Start()):
            table.ask(command)
        assert_played_with(table, GIVEN)
        starters.add(names(table.room)[0])
        table.close()
    assert len(starters) > 1


def test_through_a_new_order_a_restart_a_rematch_and_another_game():
    table, home = restarted(short_lobby(), Home()), Home()
    table.ask(c.Start())
    table.ask(c.Reorder((1, 0, 2)))
    assert_played_with(table, GIVEN)
    play_on(table, until=12)
    table = restarted(table, home)
    assert_played_with(table, GIVEN)
    assert steps_in(opening.room_of(read_record(table.record, rules_for).whole())) == GIVEN
    play_on(table)
    all_want_a_rematch(table)
    assert_played_with(table, GIVEN)
    assert {(place.head_start, place.short) for place in ratings_of(home, "jungle-rumble").counted[0]} == {
        (steps, True) for steps in GIVEN.values()
    }
    play_on(table)
    for command in (c.NextGame(), c.ChooseGame("zooloretto"), c.Start()):
        table.ask(command)
    assert_played_with(table, GIVEN)
    assert table.log.header.options["short"]
    table.close()


def test_a_latecomer_gets_none_unless_the_seat_that_they_take_has_one():
    table = short_lobby()
    join(table, "Cy")
    assert steps_in(table.room) == GIVEN | {"Cy": 0}
    table.ask(c.Stand(0))
    join(table, "Di")
    assert steps_in(table.room) == {"Di": 3, "Bo": 0, "Pip": 1, "Cy": 0}


def test_a_bot_that_makes_room_comes_back_with_its_own_and_match_me_clears_it():
    table = lobby("zooloretto", ["human", "1", "2", "3", "4"])
    table.ask(c.SetHeadStarts((1, 2, 3, 4, 5)))
    table.ask(c.ChooseGame("jungle-rumble"))
    table.ask(c.ChooseGame("zooloretto"))
    assert list(steps_in(table.room).values()) == [1, 2, 3, 4, 5]
    table.ask(c.MatchBots("3"))
    assert list(steps_in(table.room).values()) == [1, 0, 0, 0, 0]


def test_nobody_starts_a_game_whose_head_starts_they_have_not_seen():
    table = short_lobby()
    seen = table.room.revision
    table.ask(c.SetHeadStarts((5, 0, 0)))
    with pytest.raises(InputError, match="just changed"):
        table.ask(c.Start(), revision=seen)


def test_the_flags_set_the_room_up():
    flags = parse(["host", "zooloretto", "--seats", "human,open,3", "--head-start", "0,4,1", "--short"])
    room = room_from_flags(flags, Home(), Aids())
    assert [seat.head_start for seat in room.seats] == [0, 4, 1] and room.options == {"zooloretto": {"short": True}}


def test_a_game_that_declares_none_is_played_without(third_game):
    table = short_lobby()
    table.ask(c.ChooseGame(third_game))
    for command in (c.SetHeadStarts((1, 0, 0)), c.SetSwitch("short", True)):
        with pytest.raises(InputError):
            table.ask(command)
    table.ask(c.Start())
    assert table.log.header.options == {} and table.log.header.fields["format"] == 1
    table.close()
