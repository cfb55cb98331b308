"""A person keeps their results, settings and progress, whatever happens to their name."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.bots.puzzles import Progress, shipped
from game.core.header import Aids
from game.core.people import Person, id_of_name, new_person
from game.storage.home import Home
from game.storage.settings import Own
from tests.home.records import GAME, SHORT_GAMES, figures, save

ROOT = Path(__file__).parents[2]


@pytest.fixture
def here():
    return Home()


def names(people):
    return [person.name for person in people]


def test_a_name_finds_its_person_in_any_capitals_and_two_homes_have_different_mums(here, tmp_path):
    mum = here.named("Mum")
    assert here.named("ＭＵＭ") == here.person(id_of_name("mum")) == Home().person(mum.id) == mum
    assert Home(tmp_path / "next door").named("Mum").id not in (mum.id, id_of_name("Mum"))
    assert here.person("0" * 32) is None


def test_people_are_listed_as_last_seen_and_told_apart(here):
    sam, ada = here.named("Sam"), here.named("Ada")
    other = here.remember(new_person("sam"))
    here.remember(sam)
    assert names(here.people()) == ["Sam", "sam 2", "Ada"] and sam.face != ada.face
    here.rename(other.id, "ADA", "tiger")
    assert here.person(other.id) == Person(other.id, "ADA 2", "tiger")


def test_a_visitor_changes_nobody_who_lives_here(here):
    mum, theirs = here.named("Mum"), new_person("Mum")
    for id in (mum.id, id_of_name("Mum")):
        here.remember(Person(id, "Eve", "camel"), visitor=True)
    here.remember(theirs, visitor=True)
    assert here.people() == [mum] and here.person(theirs.id) == theirs
    assert names(here.everybody()) == ["Mum", "Mum 2"]


def test_names_from_lan_games_are_visitors_until_they_play_here(here):
    save("lan", ("Ada", "Bo"), lan={"table": "x"})
    save("local", ("ada", "3"))
    assert set(figures(here)) == {"ada", "Bo"} and names(here.people()) == ["ada"]
    assert here.named("bo").name == "Bo" and set(names(here.people())) == {"ada", "Bo"}
    assert figures(here)["Bo"][0] == 1


def test_a_record_with_an_id_counts_for_that_person_and_renames_nobody(here):
    sam, other = here.named("Sam"), new_person("Sam")
    here.rename(sam.id, "Samuel", "")
    save("one", ("Sam", "Sam"), seats=[{"person": sam.id}, {"person": other.id}])
    assert {name: row[0] for name, row in figures(here).items()} == {"Samuel": 1, "Sam": 1}
    assert here.person(other.id).name == "Sam"


def test_everything_follows_a_rename_even_records_that_are_not_yet_read(here):
    ada = here.named("Ada")
    save("one")
    played = figures(here)["Ada"]
    here.rename(ada.id, "Adele", "tiger")
    assert figures(here)["Adele"] == played
    save("two")
    assert figures(here)["Adele"][0] == 2 and "Ada" not in figures(here)


def test_a_merged_double_gives_what_one_name_would_have(here, tmp_path, monkeypatch):
    def play(*spellings):
        for number, name in enumerate(spellings):
            save(str(number), (name, "4"), SHORT_GAMES[number % 2])

    play("Ada", "Adda", "Ada", "Adda", "Adda")
    assert len(figures(here)) == 2
    ada, double, puzzle = here.named("Ada"), here.named("Adda"), shipped(GAME)[0]
    here.change_own(ada.id, language="en")
    here.change_own(double.id, language="zh-Hant", text_scale=2)
    for person, first, second in ((ada, 2, 11), (double, 10, 3)):
        here.set_lesson(person.id, "zooloretto", first), here.set_lesson(person.id, GAME, second)
    Progress(here, double).mark_solved(puzzle)
    here.set_owner(double.id)
    here.merge(double.id, ada.id)
    here.merge(ada.id, double.id)  # They are one by now.
    assert here.people() == [ada] == [here.person(double.id)] == [here.owner()]
    assert here.own(double.id) == Own("en", 2) and here.lessons(ada.id) == {"zooloretto": 10, GAME: 11}
    assert Progress(here, ada).is_solved(puzzle)
    merged = figures(here)
    monkeypatch.setenv("MENAGERIE_HOME", str(tmp_path / "no slip"))
    play(*["Ada"] * 5)
    assert merged == figures(Home())


def test_forgetting_changes_no_other_rating_and_no_record_undoes_it(here):
    records = [save(str(number), game=SHORT_GAMES[number % 2]) for number in range(4)]
    before, bo = figures(here), here.named("Bo")
    here.change_own(bo.id, language="zh-Hans")
    here.forget(bo.id)
    for record in records:
        record.write_text(record.read_text("utf-8") + "\n", "utf-8")
    assert figures(here) == {"Ada": before["Ada"]}
    save("by id", ("Bo", "3"), seats=[{"person": bo.id}, {"kind": "easy"}]), save("by name", ("Bo", "3"))
    assert figures(here) == {"Ada": before["Ada"]} and names(here.everybody()) == ["Ada"]
    assert here.person(bo.id) is None and here.own(bo.id) == Own()
    assert here.remember(bo) == bo and "Bo" not in figures(here)


def test_the_owner_is_player_1_until_somebody_is_chosen_and_after_they_are_forgotten(here):
    first = here.owner()
    assert first.name == "Player 1" and Home().owner() == first
    here.set_owner((ada := here.named("Ada")).id)
    assert Home().owner() == ada
    here.forget(ada.id)
    assert here.owner() == first


def test_two_windows_on_one_home_keep_both_changes(here):
    there, ada, bo = Home(), here.named("Ada"), here.named("Bo")
    assert there.own(ada.id) == Own()
    here.change_own(ada.id, language="zh-Hant"), here.set_lesson(ada.id, "zooloretto", 4)
    there.change_own(bo.id, language="en"), there.change_own(ada.id, aids=Aids(hints=False))
    there.set_lesson(ada.id, GAME, 2)
    here.close(), there.close()
    later = Home()
    assert (later.own(ada.id), later.own(bo.id)) == (Own("zh-Hant", aids=Aids(hints=False)), Own("en"))
    assert later.lessons(ada.id) == {"zooloretto": 4, GAME: 2}


def test_a_document_is_kept_until_it_is_cleared(here):
    ada = new_person("Robert'); DROP--")
    here.keep("guest", ada)
    assert (Home().kept("guest", Person), here.kept("guest", int), here.kept("other", Person)) == (ada, None, None)
    here.keep("guest", None)
    assert here.kept("guest", Person) is None


def test_threads_share_one_home(here):
    for number in range(12):
        save(str(number))

    def work(number):
        here.set_lesson(here.named("Ada").id, str(number), number)
        return figures(here)["Ada"]

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(work, range(24)))) == 1
    assert len(here.lessons(here.named("Ada").id)) == 24 and not here.problems


def test_programs_that_start_at_once_on_a_new_home_agree():
    for number in range(20):
        save(str(number), ("Ada", "小明"))
    command = [sys.executable, ROOT / "main.py", "people", "--json"]
    programs = [subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) for _ in range(4)]
    [printed] = {program.communicate()[0] for program in programs}
    here = Home()
    assert json.loads(printed) == [
        {"id": here.named(name).id, "name": name, "games": {GAME: {"played": 20, "won": won, "rating": rating}}}
        for name, (_, won, rating) in sorted(figures(here).items())
    ]
