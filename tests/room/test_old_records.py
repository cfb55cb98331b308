"""Records of 1.0.0 and 2.0.0 know people only by name. They play on with the right seats and tally."""

import json
from pathlib import Path

from game.bots.worker import InlineThinker
from game.core.players import handovers
from game.registry import rules_for
from game.room import commands as c
from game.room.room import Timer
from game.tables.local_table import LocalTable
from tests.room.rooms import all_want_a_rematch, names, play_on

SAMPLES = Path(__file__).parents[1] / "samples"
HEADER = {"format": 1, "game": "jungle-rumble", "players": ["Ada", "Bo"]}
MOVES = [{"move": "act tiger 1"}, {"move": "follow"}]


def resumed(folder, *lines):
    path = folder / "old.jsonl"
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines), "utf-8")
    return LocalTable.resume(path, rules_for, InlineThinker(0.001, 0.01))


def sample(name):
    return map(json.loads, (SAMPLES / name).read_text("utf-8").splitlines())


def games(table):
    return {(each.name, each.bot): each.games for each in table.room.tally.players}


def handover(seat, name, before, after):
    return {"seat": seat, "from": {"name": name, "kind": before}, "to": {"name": name, "kind": after}}


def test_a_record_of_the_first_release(tmp_path):
    table = resumed(tmp_path, *sample("record-format-1.jsonl"))
    assert [seat[:3] for seat in table.room.players()] == [("Ada", "human", "green"), ("小明", "medium", "purple")]
    assert table.room.seats_of(table.device) == [0] and not table.room.aids.hints and not handovers(table.log)
    options = table.log.header.options
    play_on(table)
    assert games(table) == {("Ada", False): 1, ("小明", True): 1}
    all_want_a_rematch(table)
    assert names(table.room) == ["小明", "Ada"] and table.log.header.options == options


def test_an_evening_goes_on_with_its_tally(tmp_path):
    table = resumed(tmp_path, *sample("record-of-an-evening.jsonl"))
    assert (table.room.stage, names(table.room), table.room.timer) == ("results", ["小明", "Ada"], Timer(60))
    all_want_a_rematch(table)
    play_on(table)
    assert games(table) == {("Ada", False): 3, ("Bo", False): 2, ("小明", False): 2}


def test_a_tally_by_name_follows_its_people_and_bots_in_any_language(tmp_path):
    totals = [
        {"name": "玩家 1", "colour": "red", "games": 2},
        {"name": "皮皮", "colour": "blue", "bot": True, "games": 2},
    ]
    seats = {"players": ["玩家 1", "皮皮"], "seats": [{}, {"kind": "easy", "rung": "1"}]}
    table = resumed(tmp_path, HEADER | seats | {"tally": {"games": 2, "players": totals}}, *MOVES)
    table.ask(c.Rename(table.room.sitter(0).person.but(name="Ada")))
    play_on(table)
    assert games(table) == {("Ada", False): 3, ("Pip", True): 3} and not handovers(table.log)


def test_a_seat_that_was_handed_to_a_bot_is_its_persons_again(tmp_path):
    table = resumed(tmp_path, HEADER | {"seats": [{"kind": "random"}]}, *MOVES, handover(0, "Ada", "human", "random"))
    assert (table.room.sitter(0).name, table.room.bot_in(0), len(handovers(table.log))) == ("Ada", "random", 1)
    play_on(table, 20)
    table.ask(c.Lend(0, None))
    play_on(table)
    assert games(table) == {("Ada", False): 1, ("Bo", False): 1}
    assert [(each.after.name, each.after.kind) for each in handovers(table.log)] == [
        ("Ada", "random"),
        ("Ada", "human"),
    ]


def test_two_players_of_one_name_are_two_people_from_the_first_move(tmp_path):
    header, *moves = sample("../golden/jungle-rumble-2p-01.jsonl")
    table = resumed(tmp_path, header | {"players": ["Sam", "Sam"]}, *moves[:-2])
    assert names(table.room) == ["Sam", "Sam 2"] and not handovers(table.log)
    play_on(table)
    assert games(table) == {("Sam", False): 1, ("Sam 2", False): 1}


def test_so_are_they_in_a_game_that_was_over(tmp_path):
    header, *moves = sample("../golden/jungle-rumble-2p-01.jsonl")
    table = resumed(tmp_path, header | {"players": ["Sam", "Sam"]}, *moves)
    assert games(table) == {("Sam", False): 1, ("Sam 2", False): 1}
