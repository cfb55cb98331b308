import json
import sqlite3
from contextlib import closing

import pytest

from game.storage.home import Home
from tests.home.records import save


def test_a_new_home_has_nobody(menagerie):
    assert menagerie("people", "--json") == (0, "[]\n", "")


def test_people_are_listed_with_their_games_and_no_bots(menagerie):
    (
        save("won", ("5", "小明")),
        save("zoo", ("小明", "Bo"), "zooloretto-2p-01", lan={"table": "x"}),
        save("begun", moves=9),
    )
    Home().named("Gran")
    listed = json.loads(menagerie("people", "--json")[1])
    assert [(each["name"], list(each["games"])) for each in listed] == [
        ("Gran", []),
        ("小明", ["zooloretto", "jungle-rumble"]),
        ("Bo", ["zooloretto"]),
    ]
    figures = listed[1]["games"]["jungle-rumble"]
    assert figures == {"played": 1, "won": 1, "rating": figures["rating"]} and figures["rating"] > 500
    heading, gran, _, jungle, _ = menagerie("people")[1].splitlines()
    assert heading == "game           played     won  rating  name"
    assert gran == "-                   0       0       -  Gran"
    assert jungle == f"jungle-rumble       1       1  {figures['rating']:6}  小明"


def test_a_damaged_database_is_told_of_beside_the_list(menagerie, home):
    save("one")
    (home / "home.sqlite3").write_text("no database" * 999)
    status, out, errors = menagerie("people", "--json")
    assert (status, len(json.loads(out)), errors.count("\n")) == (0, 2, 1) and "damaged" in errors


@pytest.mark.parametrize("command", [["people"], []], ids=["people", "the window"])
def test_a_newer_database_is_refused_in_one_line(menagerie, home, command):
    home.mkdir()
    with closing(sqlite3.connect(home / "home.sqlite3")) as connection:
        connection.execute("PRAGMA user_version = 99")
    status, out, errors = menagerie(*command)
    assert (status, out, errors.count("\n")) == (2, "", 1) and "newer Menagerie" in errors
