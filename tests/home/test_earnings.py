"""Stars, badges and best games: who gets them, and all that they outlast."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.bots.ratings import ratings_of
from game.core.assets import ASSETS
from game.core.goals.badges import badges
from game.core.goals.goal import play_of
from game.core.header import Header, Seat
from game.core.people import id_of_name
from game.registry import GAMES, rules_for
from game.storage import earnings, library, paths
from game.storage.home import Home
from game.storage.record import encode_record, read_record
from game.storage.savefile import SaveFile
from game.ui.people import page
from game.ui.people.medals import new_badges
from net.phones.views.person import page_json
from scripts.find_stages import played_by
from tests.home.records import GAME, GOLDEN, figures, save
from tests.home.test_stages import FIRST, solution

ZOO = "zooloretto-3p-03"  # The first seat wins with 35 points, a baby and a species in the barn.
FAMILY = ("Ada", "Bo", "Cy")


def golden(name):
    return read_record(GOLDEN / f"{name}.jsonl", rules_for).whole()


def save_stage(name, person, log=None):
    log = log or solution(FIRST)
    log.header = log.header.seating([Seat(person.name, person=person.id), *log.header.seats[1:]])
    paths.saves_folder().mkdir(parents=True, exist_ok=True)
    (paths.saves_folder() / f"{name}.jsonl").write_bytes(encode_record(log))


def earned(home, id):
    """Stars, badges and the best score in Zooloretto, with every record counted."""
    person = home.person(id)
    best = page.record_of(home, person, "zooloretto").best
    held = {badge.id for badge, has in page.badges_for(home, person).items() if has}
    return earnings.stars_of(home, id, "zooloretto"), held, best and best[0].rules.scores(best[0].state)[best[1]]


@pytest.fixture
def ada():
    """Her closed home, her id, and what she has earned there."""
    with closing(Home()) as home:
        person = home.named("Ada")
        save("game", FAMILY, ZOO)
        save_stage("stage", person)
        return home, person.id, earned(home, person.id)


def test_records_give_stars_badges_and_a_best_game_and_a_stage_gives_no_result(ada):
    assert ada[2] == ({FIRST.id: 3}, {"first-game", "first-win", "family-night", "baby", "first-star"}, 35)
    home = Home()
    assert figures(home, "zooloretto")["Ada"][:2] == (1, 1)
    assert earned(home, home.named("Bo").id) == ({}, {"first-game", "family-night", "baby"}, 25)


def test_they_outlast_their_records_a_restart_and_a_rename(ada):
    for record in paths.saves_folder().glob("*.jsonl"):
        library.delete(record)
    with closing(Home()) as home:
        home.rename(ada[1], "Adele", "tiger")
    assert earned(Home(), ada[1]) == ada[2]


def test_they_come_back_from_the_records_when_the_database_and_its_backup_are_damaged(ada):
    for file in ada[0].folder.glob("*.sqlite3"):
        file.write_bytes(b"no database" * 999)
    home = Home()
    figures(home)
    assert home.problems and earned(home, ada[1]) == ada[2]


@pytest.mark.parametrize("into_ada", [True, False])
def test_a_merge_keeps_the_best_of_both(ada, into_ada):
    home = Home()
    bo = home.named("Bo").id
    home.note(bo, "stars", {f"zooloretto/{FIRST.id}": 1})
    home.merge(*((bo, ada[1]) if into_ada else (ada[1], bo)))
    assert earned(home, bo) == earned(home, ada[1]) == ada[2]


def test_a_worse_try_takes_nothing_away(ada):
    home = Home()
    tries = (played_by(FIRST, "1", seed) for seed in range(99))
    save_stage("again", home.person(ada[1]), next(log for log in tries if 0 < FIRST.stars(log) < 3))
    save("worse", ("Bo", "Ada", "Cy"), ZOO)
    assert earned(home, ada[1]) == ada[2]


def test_whoever_is_forgotten_earns_nothing_from_their_records(ada):
    home = Home()
    home.forget(ada[1])
    home.sql("UPDATE saves SET read_by = ''")
    figures(home)
    assert {person for (person,) in home.sql("SELECT person FROM notes") if person} == {
        home.named(name).id for name in FAMILY[1:]
    }


def test_a_game_played_on_from_a_review_earns_nothing():
    save("branch", FAMILY, ZOO, branched=True)
    home = Home()
    assert earned(home, home.named("Ada").id) == ({}, set(), None)


@pytest.mark.parametrize("odd", ["\ud800", ["first-baby"], "no-such-stage"])
def test_a_record_with_odd_fields_counts_as_an_ordinary_game(odd):
    save("odd", FAMILY, ZOO, stage=odd, deal=odd, options={**golden(ZOO).header.options, "note": odd})
    home = Home()
    assert earned(home, home.named("Ada").id)[2] == 35


def test_games_that_were_counted_before_there_were_badges_are_read_again(ada):
    home = Home()
    home.sql("DELETE FROM notes")
    home.sql("UPDATE saves SET read_by = '3.0.0.dev0'")
    assert earned(home, ada[1]) == ada[2]


@pytest.mark.parametrize("release", ["1.0.0", "2.0.0"])
def test_the_games_of_an_earlier_release_count(home, release):
    shutil.copytree(Path(__file__).parents[1] / "samples" / f"whole-home-{release}", home)
    here = Home()
    figures(here)
    assert any(earned(here, person.id)[1] - {"first-game", "first-win"} for person in here.everybody())


@pytest.mark.parametrize(("options", "beaten"), [({}, True), ({"head-start": [1, 0, 0]}, False)])
def test_beating_a_rung_takes_a_fair_start(options, beaten):
    log, badge = golden(ZOO), next(badge for badge in badges() if badge.id == "rung-3")
    log.header = Header.new("zooloretto", [Seat("Ada"), Seat("", "2"), Seat("", "4")], log.header.options | options)
    assert [badge.goals[0].is_met(log.rules, play_of(log, seat)) for seat in (0, 1)] == [beaten, False]


def test_only_the_game_that_earns_a_badge_mentions_it():
    home, mentions = Home(), []
    save("old", ("Bo", "1", "2"), ZOO)
    figures(home)
    for _ in range(2):
        log = golden(ZOO)
        log.header = Header.new("zooloretto", [Seat("Ada"), Seat("Bo"), Seat("", "1")], log.header.options)
        with closing(SaveFile.new("zooloretto")) as file:
            file.write(log)
        mentions.append([news and str(news) for news in (new_badges(log, seat) for seat in range(3))])
    assert mentions == [["New badges: “Little one” and 2 more", None, None], [None] * 3]
    assert "first-win" in earnings.badges_of(home, id_of_name("Bo"))


def test_the_record_against_each_of_the_family():
    save("one", FAMILY, ZOO)  # They come first, third and second.
    save("two", ("Bo", "Ada", "4"), ZOO)
    home = Home()
    figures(home)
    rivals = page.record_of(home, home.named("Ada"), "zooloretto").rivals
    assert [(each.person.name, each.figure) for each in rivals] == [("Bo", "1 – 1"), ("Cy", "1 – 0")]


def test_somebody_whose_only_game_was_unrated_has_a_page():
    record = save("shared")
    lines = record.read_text("utf-8").splitlines(keepends=True)
    change = '{"seat": 0, "from": {"name": "Cy", "kind": "human"}, "to": {"name": "Ada", "kind": "human"}}\n'
    lines.insert(len(lines) // 2, change)
    record.write_text("".join(lines), "utf-8")
    home = Home()
    assert figures(home)["Ada"][0] == 1 and not ratings_of(home, GAME).history(home.named("Ada").id)
    assert any("graph" in shelf for shelf in page_json(home, home.named("Ada")))


def test_every_badge_has_a_picture_of_its_own_and_goals_that_its_game_can_measure():
    assert len({badge.id for badge in badges()}) == len({badge.picture for badge in badges()}) == len(badges()) >= 30
    for badge in badges():
        assert (ASSETS / "art" / f"{badge.picture}.svg").exists() and bool(badge.goals) != bool(badge.total)
        assert all(goal.measure_in(rules_for(badge.game or GAMES[0])) for goal in badge.goals)


def test_every_total_can_be_reached():
    home = Home()
    for number in range(25):
        save(str(number), ("Ada", "Bo") if number % 2 else ("Bo", "Ada"))
    save("zoo", FAMILY, ZOO)
    id = home.named("Ada").id
    home.note(id, "stars", {f"zooloretto/{number}": 2 for number in range(20)})
    assert earned(home, id)[1] >= {badge.id for badge in badges() if badge.total}
