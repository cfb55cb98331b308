import pygame
import pytest

from game.registry import rules_for
from game.storage import library
from game.storage.claim import Claim
from game.storage.home import Home
from game.storage.library import Library
from game.storage.savefile import seed_file
from game.window.shell.navigation import Navigation
from tests.home.records import table as statistics
from tests.ui.driver import golden


def read_library():
    games = Library(Home(), rules_for)
    games.scan()
    games.read()
    return games


@pytest.fixture
def browse(menu):
    def make(device="mouse"):
        driver = menu(device)
        driver.press("library")
        driver.until(lambda: not driver.scene.library.unread)
        return driver

    return make


@pytest.mark.parametrize("device", ["mouse", "finger", "keyboard", "gamepad"])
def test_games_are_continued_and_reviewed(browse, save, monkeypatch, device):
    reviewed = []
    monkeypatch.setattr(Navigation, "review", lambda _, log: reviewed.append(log))
    going = save("going", moves=10)
    save("over", "jungle-rumble-2p-02")
    driver = browse(device)
    for key in (("finished", True), ("open", "over.jsonl"), ("finished", False), ("open", "going.jsonl")):
        driver.press(key)
    assert reviewed[0].state == golden("jungle-rumble-2p-02").state
    assert driver.scene.table.record == going.resolve()


def test_pictures_come_one_a_frame(menu, save):
    for name in "abc":
        save(name, moves=4)
    read_library()
    driver = menu()
    driver.mouse("down", position := driver.where("library"))
    driver.mouse("up", position)
    counts = []
    for _ in range(4):
        driver.tick()
        counts.append(len(driver.scene.form.pictures))
    assert counts == [1, 2, 3, 3]


def test_export_copies_only_the_record_and_overwrites_nothing(browse, save, documents):
    path = save("game", moves=10)
    seed_file(path).write_text("secret")
    (documents / "game.jsonl").write_text("mine")
    driver = browse()
    driver.press(("export", "game.jsonl"))
    assert str(documents / "game-2.jsonl") in str(driver.scene.text)
    copies = {file.name: file.read_bytes() for file in documents.iterdir()}
    assert copies == {"game.jsonl": b"mine", "game-2.jsonl": path.read_bytes()}


def test_delete_asks_spares_an_open_game_and_takes_the_side_files(browse, save):
    namesake, path = save("game.jsonl.other", moves=2), save("game", moves=10)
    for file in (seed_file(path), seed_file(namesake), path.with_name("game.jsonl-2.torn")):
        file.write_text("x")
    driver = browse()
    driver.press(("delete", "game.jsonl"))
    driver.key(pygame.K_RETURN)  # The focus starts on Cancel.
    claim = Claim(path)
    driver.press(("delete", "game.jsonl"))
    driver.press("delete")
    assert "another window" in str(driver.scene.text) and path.exists()
    claim.release()
    for key in ("ok", ("delete", "game.jsonl"), "delete"):
        driver.press(key)
    assert set(path.parent.iterdir()) == {namesake, seed_file(namesake)}
    assert ("open", "game.jsonl") not in driver.scene.targets()


def test_a_damaged_game_offers_its_good_part_and_stays_as_it_is(browse, save):
    path = save("bad", moves=4, tail='{"move": "fly"}\n')
    before = path.read_bytes()
    driver = browse()
    driver.press(("open", "bad.jsonl"))
    assert "line 6" in str(driver.scene.text) and "fly" in str(driver.scene.text)
    driver.press("good-part")
    assert driver.scene.table.log.moves[:4] == golden("zooloretto-2p-01").moves[:4]
    assert path.read_bytes() == before


@pytest.mark.parametrize(("content", "reason"), [(b"", "empty"), (b"\x89PNG\xff", "not UTF-8"), (None, "no such file")])
def test_dropping_what_is_no_record_says_why(menu, tmp_path, content, reason):
    path = tmp_path / "dropped"
    if content is not None:
        path.write_bytes(content)
    driver = menu()
    driver.post(pygame.DROPFILE, file=str(path))
    assert reason in str(driver.scene.text)


def test_only_changed_files_are_read_again(save):
    save("a"), save("b", moves=4), save("junk", format="?")
    marks = [(game.file, game.finished, game.damaged) for game in read_library().summaries()]
    assert marks == [("junk.jsonl", False, True), ("b.jsonl", False, False), ("a.jsonl", True, False)]
    save("b", moves=6)
    again = Library(Home(), rules_for)
    again.scan()
    assert again.unread == 1
    again.read()
    assert again.summaries()[0].moves == 6


def test_a_file_that_another_copy_deletes_meanwhile_harms_no_other(save):
    gone, _ = save("gone"), save("kept")
    games = Library(Home(), rules_for)
    games.scan()
    library.delete(gone)
    games.read()
    assert [game.file for game in games.summaries()] == ["kept.jsonl"]


def test_statistics_count_each_finished_game_once(save):
    names = ("zooloretto-2p-01", "zooloretto-2p-02")
    for name in names:
        save(name, name, id=name)
    save("copy", names[0], id=names[0]), save("going", moves=50), save("other", "jungle-rumble-2p-02")
    save("played-on", names[0], branched=True)
    logs = [golden(name) for name in names]
    scores = [log.rules.scores(log.state)[0] for log in logs]
    wins = sum(0 in log.rules.winners(log.state) for log in logs)
    table = statistics(Home(), "zooloretto")
    assert len(table) == 2 and ("Ada", Home().named("Ada"), 2, wins, max(scores), sum(scores) / 2, "human") in table


def test_capitals_make_no_other_player_in_the_statistics(save):
    save("one", players=["Ann", "Bo"]), save("two", "zooloretto-2p-02", players=["ann", "Bo"])
    assert [row.played for row in statistics(Home(), "zooloretto")] == [2, 2]


def test_switching_games_opens_the_file_as_it_is_once_the_question_is_answered(menu, save):
    driver = menu()
    driver.open_game("zooloretto", ["human", "human"])
    driver.post(pygame.DROPFILE, file=str(save("other", moves=3)))
    path = save("other", moves=60)
    driver.press("switch")
    assert driver.scene.table.log.moves[:60] == golden("zooloretto-2p-01").moves[:60]
    assert path.read_text("utf-8").count('"move"') >= 60
