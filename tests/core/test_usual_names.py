"""A player who was given no name is one person, whom each reader sees in their own language."""

import json
from pathlib import Path

import pytest

from game.core import catalogue
from game.core.header import COLOURS, Header, Seat, bot_name, default_name
from game.registry import rules_for
from game.storage.home import Home
from game.storage.library import Library
from tests.home.records import table as statistics

GOLDEN = Path(__file__).parents[1] / "golden"


def usual_seats():
    people = [Seat(default_name(seat), "human", colour) for seat, colour in enumerate(COLOURS)]
    return people, [Seat(bot_name(colour), "easy", colour) for colour in COLOURS]


@pytest.mark.parametrize("written", catalogue.LANGUAGES)
def test_usual_names_reach_each_reader_in_their_language_and_are_stored_as_written(written):
    with catalogue.speaking(written):
        stored = usual_seats()
        headers = [Header.new("zooloretto", seats, {}) for seats in stored]
    for reader in catalogue.LANGUAGES:
        with catalogue.speaking(reader):
            assert tuple(list(header.seats) for header in headers) == usual_seats()
    assert [header.fields["players"] for header in headers] == [[seat.name for seat in seats] for seats in stored]


@pytest.mark.parametrize("names", [("Sunny", "Player 007"), ("Player 1", "玩家 1")])
def test_names_that_people_chose_stay_as_they_are(names):
    header = Header.new("zooloretto", [Seat(name) for name in names], {})
    with catalogue.speaking("zh-Hans"):
        assert header.names == names


@pytest.mark.parametrize(
    ("spellings", "shown"),
    [
        ((["Player 1", "Sunny"], ["玩家 1", "小太陽"]), ["玩家 1", "阳阳"]),
        ((["Ann", "Sunny"], ["Ａｎｎ", "Sunny"]), ["Ann", "阳阳"]),
    ],
)
def test_statistics_count_a_person_once(spellings, shown, home):
    (home / "saves").mkdir(parents=True)
    for number, players in enumerate(spellings, 1):
        header, moves = (GOLDEN / f"zooloretto-2p-0{number}.jsonl").read_text("utf-8").split("\n", 1)
        fields = {"players": players, "seats": [{}, {"kind": "easy"}], "started": f"200{5 - number}-01-01"}
        (home / "saves" / f"{number}.jsonl").write_text(f"{json.dumps(json.loads(header) | fields)}\n{moves}", "utf-8")
    library = Library(Home(), rules_for)
    library.scan()
    library.read()
    catalogue.set_language("zh-Hans")
    assert [(row.name, row.played) for row in statistics(Home(), "zooloretto")] == [(name, 2) for name in shown]
    assert list(library.summaries()[0].names) == shown
