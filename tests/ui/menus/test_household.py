"""People, their progress and their results, through the menus."""

import pygame
import pytest

from game.core.text import tr
from game.storage.home import Home
from game.ui.canvas.looks import Art, Label
from game.window.scenes.ladder import counting
from game.window.scenes.people.choosing import ChoosePersonScene
from tests.home import records
from tests.home.records import GAME, figures


def press(driver, *keys):
    for key in keys:
        driver.press(key)


def looks(driver, kind):
    form = driver.scene.form
    items = [*form.items, *(item for widget in form.widgets.values() for item in widget.items(widget.box))]
    return [item.look for item in items if isinstance(item.look, kind)]


def shown(driver):
    return " | ".join(str(look.text) for look in looks(driver, Label))


def test_a_new_name_and_face_show_in_the_list_of_games_and_the_statistics(menu):
    records.save("one")
    driver = menu()
    press(driver, "library", "statistics", "people", ("person", driver.home.named("Ada").id), "edit", "name")
    driver.type("Adele")
    press(driver, ("face", "camel"), "done", "back")
    assert "Adele" in shown(driver) and Art("zoo/camel-figure") in looks(driver, Art)
    press(driver, "back")
    assert "Adele: " in shown(driver) and "Ada" not in shown(driver)


@pytest.mark.parametrize("device", ["mouse", "finger", "keyboard", "gamepad"])
def test_merging_and_forgetting_ask_first_and_the_owner_can_be_changed(menu, device):
    records.save("one", ("Ada", "Bo")), records.save("two", ("Adda", "Bo"))
    driver = menu(device)
    press(driver, "settings", "people")
    home = driver.home
    ada, double, bo = (("person", home.named(name).id) for name in ("Ada", "Adda", "Bo"))
    press(driver, double, "merge", ada, "cancel", bo, "forget", "cancel")
    assert set(figures(home)) == {"Ada", "Adda", "Bo"}
    press(driver, double, "merge", ada, "merge", "owner", bo, "forget", "forget")
    assert {name: row[0] for name, row in figures(home).items()} == {"Ada": 2}
    assert home.owner().name == "Ada" and not {double, bo} & set(driver.scene.targets())


@pytest.mark.parametrize(
    ("typed", "answer", "name"), [("Bo", None, "Bo"), ("sam", "same", "Sam"), ("sam", "other", "sam 2")]
)
def test_somebody_new_is_asked_if_they_are_their_namesake(menu, typed, answer, name):
    driver, chosen = menu(name="Sam"), []
    driver.app.stack.push(ChoosePersonScene(driver.shell, tr("People"), driver.home.people(), chosen.append))
    press(driver, "new", "name")
    driver.type(typed)
    driver.key(pygame.K_RETURN)
    if answer:
        assert str(driver.scene.title) == "Are you that Sam?" and not chosen
        driver.press(answer)
    assert chosen == [Home().named(name)] and len(driver.home.people()) == 1 + (answer != "same")
    assert len(driver.app.stack) == 1


def test_a_crowd_is_paged(menu):
    driver = menu()
    first, *_ = [driver.home.named(f"Cousin {number}") for number in range(20)]
    press(driver, "learn", "learner", ("people", "next"), ("person", first.id))
    assert "Cousin 0's progress" in shown(driver)


def test_each_learner_has_their_own_place_in_a_lesson(menu):
    driver = menu(name="Ada", lessons={GAME: 5}, animation_speed=8)
    kid = driver.home.named("Kid")
    press(driver, "learn")
    assert "Ada's progress" in shown(driver) and "Step 6" in shown(driver)
    press(driver, "learner", ("person", kid.id))
    assert "Kid's progress" in shown(driver) and "Step 6" not in shown(driver)
    press(driver, ("lesson", GAME))
    driver.wait(1)
    press(driver, "next")
    driver.wait(1)
    assert driver.scene.table.log.header.seats[0].person == kid.id
    assert (driver.home.lessons(kid.id), driver.home.lessons(driver.home.owner().id)) == ({GAME: 1}, {GAME: 5})


def test_deleting_keeps_a_result_and_striking_out_can_be_undone(menu):
    records.save("old"), records.save("new")
    driver = menu()
    press(driver, "library")
    both = figures(driver.home)
    press(driver, ("strike", "new.jsonl"))
    assert figures(driver.home)["Ada"][0] == 1 and "Struck out" in shown(driver)
    press(driver, ("strike", "new.jsonl"), ("delete", "old.jsonl"))
    assert "still counts" in shown(driver)
    press(driver, "delete")
    assert figures(driver.home) == both and ("open", "old.jsonl") not in driver.scene.targets()


def test_a_review_waits_for_unread_games_with_the_window_alive(menu, monkeypatch):
    monkeypatch.setattr(counting, "_UNNOTICED_SECONDS", 0)
    driver = menu()
    paths = [records.save(str(number), ("9", "Ada")) for number in range(12)]
    asked, analyse = [], driver.app.bots.analyse
    monkeypatch.setattr(driver.app.bots, "analyse", lambda log, levels: (asked.append(levels), analyse(log, levels))[1])
    driver.post(pygame.DROPFILE, file=str(paths[0]))
    assert "Reading games" in shown(driver)
    driver.until(lambda: asked)
    assert asked == [["9", "10"]] and type(driver.scene).__name__ == "ReviewScene"


def test_the_window_tells_of_a_rebuilt_database(menu, home):
    home.mkdir(exist_ok=True)
    (home / "home.sqlite3").write_text("no database" * 999)
    assert ["damaged" in str(toast) for toast in menu().app.toasts.waiting] == [True]
