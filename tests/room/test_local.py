"""An evening at one computer, without its screens."""

from pathlib import Path

import pytest

from game.core.catalogue import set_language
from game.core.errors import IllegalMoveError, InputError
from game.core.players import credited, handovers
from game.registry import rules_for
from game.room import commands as c
from game.room.opening import room_of
from game.room.room import Timer, UndoRequest
from game.room.tally import Tally, tally_of
from game.storage.home import Home
from game.storage.record import parse_record, read_record
from game.tables.host import GRACE_SECONDS
from tests.home.records import table as statistics
from tests.room.rooms import person, play_on, started

SAMPLE = Path(__file__).parents[1] / "samples" / "record-of-an-evening.jsonl"


def new_table(game="jungle-rumble", kinds=("human", "human"), **more):
    return started(game, kinds, **more)


def play(table, *moves):
    for move in moves:
        table.play(table.log.rules.parse(move))


def wait(table, seconds):
    for _ in range(seconds):
        later = table.now() + 1
        table.now = later.__float__
        table.poll()


def test_the_tally_adds_up_by_person_in_any_language_and_is_saved_with_the_game():
    table, points, wins = new_table(names=("", "Bo")), [0, 0], [0, 0]
    for game, language in enumerate(("en", "zh-Hans", "en")):
        set_language(language)
        play_on(table)
        log = table.log
        for seat, score in enumerate(log.rules.scores(log.state)):
            points[(seat + game) % 2] += score
            wins[(seat + game) % 2] += seat in log.rules.winners(log.state)
        table.rematch()
    tally = tally_of(read_record(table.record, rules_for).whole())
    assert {each.name: (each.games, each.wins, each.points) for each in tally.players} == {
        name: (3, wins[person], points[person]) for person, name in enumerate(("Player 1", "Bo"))
    }


def test_species_that_were_left_to_chance_are_drawn_again():
    table, drawn = new_table("zooloretto", species=["panda"]), set()
    for _ in range(5):
        play_on(table)
        table.rematch()
        drawn.add(tuple(table.log.header.options["species"]))
    assert len(drawn) > 1 and all("panda" in each for each in drawn)


def test_a_rematch_starts_when_the_last_person_agrees():
    table = new_table(kinds=("human", "random", "human"))
    with pytest.raises(InputError):
        table.ask(c.Vote((0, 2)))
    play_on(table)
    table.ask(c.Vote((2,)))
    assert table.log.finished
    table.ask(c.Vote((0,)))
    assert table.log.header.names == ("Bubbles", "Cy", "Ada") and not table.log.moves


def test_a_pause_stops_people_bots_and_the_timer():
    table = new_table(kinds=("human", "random"))
    table.ask(c.SetTimer(Timer(30, True)))
    table.ask(c.Pause(0))
    with pytest.raises(IllegalMoveError, match="paused"):
        play(table, "act tiger 1")
    wait(table, 100)
    table.ask(c.Resume())
    play(table, "act tiger 1")
    table.ask(c.Pause())
    wait(table, 3)
    assert len(table.log.moves) == 1 and table.why_no_undo()


@pytest.mark.parametrize("plays", [False, True])
def test_the_timer_nudges_and_finishes_one_turn_only_if_told_to(plays):
    table = new_table("zooloretto")
    table.ask(c.SetTimer(Timer(30, plays)))
    wait(table, 29)
    play(table, "draw")
    wait(table, 29)
    assert table.room.late is None
    wait(table, 3)
    assert table.room.late == 0 and len(table.log.moves) == 2
    wait(table, GRACE_SECONDS + 5)
    assert (table.log.turn, table.room.late) == ((1, None) if plays else (0, 0))
    play_on(table)
    table.rematch()
    assert not table.log.moves and table.room.timer == Timer(30, plays)


def test_an_undo_goes_past_a_person_who_agrees_and_never_past_a_tile():
    table = new_table("zooloretto")
    play(table, "draw", "load 1", "take 1")
    table.ask(c.Undo(0, 4))
    assert table.room.undo == UndoRequest(0, (1,))
    table.ask(c.Vote((0,), True))
    assert len(table.log.moves) == 4
    table.ask(c.Vote((1,), True))
    assert len(read_record(table.record, rules_for).whole().moves) == 2
    play(table, "load 1", "draw", "load 2")
    with pytest.raises(IllegalMoveError, match="revealed"):
        table.ask(c.Undo(0, 6))
    assert table.room.undo is None and len(table.log.moves) == 6


def test_a_result_counts_for_whoever_played_a_fair_share_of_the_seat():
    table = new_table("zooloretto", ("human", "random", "human"))
    play_on(table, 12)
    table.ask(c.Lend(0, "random"))
    play_on(table, 190)
    table.ask(c.Sit(person("Cy", "another Cy"), 1))
    play_on(table)
    assert [each.after[:2] for each in handovers(table.log)] == [("Ada", "random"), ("Cy 2", "human")]
    counted = {(row.name, not row.person) for row in statistics(Home(), "zooloretto")}
    assert counted == {("Pepper", True), ("Bubbles", True), ("Cy 2", False), ("Cy", False)}
    assert {(each.name, each.bot) for each in tally_of(table.log).players} == counted - {("Pepper", True)} | {
        ("Ada", False)
    }
    table.rematch()
    assert table.log.header.names == ("Cy 2", "Cy", "Ada")


def test_the_sample_of_an_evenings_record_opens_whole():
    log = read_record(SAMPLE, rules_for).whole()
    assert [(each.name, each.games) for each in sorted(tally_of(log).players, key=lambda each: each.name)] == [
        ("Ada", 2),
        ("Bo", 2),
        ("小明", 1),
    ]
    assert [[player.name for player in seat] for seat in credited(log)] == [["小明", "Bo"], ["Ada"]]
    assert room_of(log).timer == Timer(60)


def test_damaged_keys_and_notes_cost_only_themselves():
    header = b'{"format":1,"game":"jungle-rumble","players":["A","B"],"tally":7,"timer":{"seconds":-1},"chosen":[]}'
    note = b'{"seat":9,"from":{"name":"A","kind":"human"},"to":{"name":"C","kind":"human"}}'
    log = parse_record(b"\n".join([header, note, b'{"seat":"by the window"}']), rules_for).whole()
    assert (tally_of(log), room_of(log).timer, handovers(log)) == (Tally(), Timer(), [])
