"""One right rating, from results that outlive their records, in the order in which the home saw them."""

import os
import shutil
from contextlib import closing
from datetime import UTC, datetime

import pytest

from game.bots import ratings
from game.bots.ratings import NEWCOMER, ratings_of
from game.registry import rules_for
from game.storage import library, savefile
from game.storage.home import Home
from game.storage.library import Library
from game.storage.record import read_record
from game.storage.savefile import SaveFile
from game.storage.statistics import strike_out
from tests.home.records import GAME, SHORT_GAMES, figures, save

ADA_WINS, ADA_LOSES = ("5", "Ada"), ("Ada", "5")


def listed(home):
    games = Library(home, rules_for)
    games.scan()
    games.read()
    return games


@pytest.fixture
def play(monkeypatch):
    """Plays a golden game here, through the autosave, with the clock in that year. Gives its record."""

    def play(name, players, year=2026, moves=None):
        class Clock(datetime):
            @classmethod
            def now(cls, tz=UTC):
                return datetime(year, 6, 1, tzinfo=tz)

        monkeypatch.setattr(savefile, "datetime", Clock)
        source = save(name, players, moves=moves, started=Clock.now().isoformat())
        log = read_record(source, rules_for).whole()
        source.unlink()
        with closing(SaveFile.new(GAME)) as autosave:
            autosave.write(log)
        os.utime(autosave.path, (Clock.now().timestamp(),) * 2)
        return autosave.path

    return play


def test_300_games_that_were_never_listed_give_one_rating_the_first_time():
    for number in range(300):
        save(str(number), ("9", "Ada") if number < 200 or number % 3 else ADA_LOSES)
    home = Home()
    first = ratings_of(home, GAME)
    ada = home.named("Ada").id
    assert len(first.history(ada)) == 300
    assert first.history(ada) == ratings_of(Home(), GAME).history(ada) == ratings.Ratings(first.counted).history(ada)


def test_only_new_results_are_rated_and_only_new_records_read(monkeypatch):
    for number in range(5):
        save(str(number), ADA_WINS)
    figures(Home())
    save("new", ADA_LOSES)
    rated, read, count = [], [], ratings.Ratings._count
    monkeypatch.setattr(ratings.Ratings, "_count", lambda self, result: (rated.append(result), count(self, result)))
    monkeypatch.setattr(library, "read_record", lambda path, rules: (read.append(path), read_record(path, rules))[1])
    assert figures(Home())["Ada"][:2] == (6, 5) and len(rated) == len(read) == 1


def test_deleting_a_record_changes_no_result_and_putting_it_back_counts_it_no_more(tmp_path):
    old, _, home = save("old", ADA_WINS), save("new", ADA_LOSES), Home()
    before, copy = figures(home), shutil.copy(old, tmp_path)
    library.delete(old)
    assert figures(home) == figures(Home()) == before and len(listed(home).summaries()) == 1
    shutil.copy(copy, old.with_name("back again.jsonl"))
    assert figures(home) == before


def test_striking_out_takes_a_result_away_until_it_is_undone():
    home = Home()
    save("won", ADA_WINS)
    alone = figures(home)
    save("lost", ADA_LOSES)
    both, lost = figures(home), listed(home).summaries()[0]
    strike_out(home, lost.result)
    assert figures(home) == alone != both
    strike_out(home, lost.result, False)
    assert figures(home) == both


def test_a_game_counts_as_it_ends_though_its_record_goes_at_once(play):
    home = Home()
    play("won", ADA_WINS).unlink()
    assert figures(home)["Ada"][:2] == (1, 1)


def test_an_ending_that_is_taken_back_does_not_count(play):
    home = Home()
    record = play("won", ADA_WINS)
    reading = read_record(record, rules_for)
    with closing(SaveFile.continuing(record, reading)) as autosave:
        reading.log.rewind(len(reading.log.moves) - 1)
        autosave.write(reading.log)
    assert figures(home) == {}


@pytest.mark.parametrize("year", [2025, 2027])
def test_a_clock_that_is_a_year_out_changes_neither_ratings_nor_continue(play, tmp_path, monkeypatch, year):
    def evening(year):
        home = Home()
        play("first", ADA_LOSES), play("odd", ADA_WINS, year), play("last", ADA_LOSES)
        play("begun", ADA_WINS, moves=9), (odd := play("begun oddly", ADA_WINS, year, moves=9))
        assert listed(home).newest_unfinished(9)[0].file == odd.name
        last = play("begun last", ADA_WINS, moves=9)
        assert listed(Home()).newest_unfinished(9)[0].file == last.name
        return ratings_of(home, GAME).history(home.named("Ada").id)

    with_the_wrong_clock = evening(year)
    monkeypatch.setenv("MENAGERIE_HOME", str(tmp_path / "right"))
    assert with_the_wrong_clock == evening(2026)


def test_only_a_first_import_goes_by_the_records_times(play):
    save("second", ADA_LOSES, started="2021-01-01"), save("first", ADA_WINS, started="2020-01-01")
    home = Home()
    save("third", ADA_WINS, started="1999-01-01")
    play("fourth", ADA_LOSES, 1990)
    first, second, third, fourth = ratings_of(home, GAME).history(home.named("Ada").id)
    assert NEWCOMER < first > second < third > fourth


def test_a_copied_home_keeps_its_order(play, home, tmp_path, monkeypatch):
    with closing(Home()):
        play("odd", ADA_WINS, 2030, moves=9)
        last = play("last", ADA_WINS, moves=9)
    shutil.copytree(home, tmp_path / "copy", copy_function=shutil.copy)
    monkeypatch.setenv("MENAGERIE_HOME", str(tmp_path / "copy"))
    assert listed(Home()).newest_unfinished(9)[0].file == last.name


def test_copies_count_once_and_a_game_from_a_review_not_at_all():
    save("one"), save("copy", id="one"), save("other", game=SHORT_GAMES[1]), save("played on", branched=True)
    assert figures(Home())["Ada"][0] == 2


@pytest.mark.skipif(os.name == "nt", reason="names are always Unicode there")
def test_a_file_whose_name_is_not_unicode_counts_once():
    record = save("odd")
    record.rename(record.with_name(os.fsdecode(b"\xff.jsonl")))
    assert figures(Home())["Ada"][0] == figures(Home())["Ada"][0] == 1
