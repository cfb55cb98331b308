import json

import pygame
import pytest

from game.core import catalogue
from game.core.header import Aids
from game.core.text import tr
from game.storage import paths
from game.storage.claim import Claim
from game.storage.settings_file import SettingsFile
from game.window.scenes.menu import MenuScene
from game.window.scenes.pause import PauseScene
from game.window.shell.navigation import Navigation
from tests.ui.driver import golden

DEVICES = ("mouse", "finger", "keyboard", "gamepad")


def press(driver, *keys):
    for key in keys:
        driver.press(key)


def add_player(driver, name):
    press(driver, "add", "name")
    driver.type(name)
    driver.press("new")


def stored():
    return SettingsFile(paths.settings_file()).now


@pytest.mark.parametrize("device", DEVICES)
def test_two_presses_start_a_game_and_continue_finds_it(menu, device):
    driver = menu(device)
    assert "continue" not in driver.scene.targets()
    press(driver, "play", "start")
    header = driver.scene.table.log.header
    assert (header.game, sorted(seat.kind for seat in header.seats)) == ("zooloretto", ["2", "human"])
    driver.button(pygame.CONTROLLER_BUTTON_START)
    press(driver, "leave", "continue")
    assert driver.scene.table.log.header.fields.items() >= header.fields.items()


def test_a_set_up_is_played_as_chosen_and_remembered(menu):
    driver = menu()
    press(driver, "play", ("rename", 0), "name")
    driver.type("小明")
    press(driver, "done", "add-bot", ("level", 2), ("level", "medium"))
    press(driver, ("colour", 0), "first", "first", "first", ("species", "zebra"), ("aid", "hints"))
    driver.press("start")
    header = driver.scene.table.log.header
    assert [seat[:3] for seat in header.seats] == [
        ("Sunny", "medium", "yellow"),
        ("小明", "human", "green"),
        ("Hops", "2", "blue"),
    ]
    assert "zebra" in header.options["species"] and header.aids == Aids(hints=False)
    again = menu()
    press(again, "play", "start")
    assert again.scene.table.log.header.seats == header.seats


def test_a_fifth_player_sits_out_the_smaller_game_and_comes_back(menu):
    driver = menu()
    press(driver, "play", ("sit", 1), "name")
    driver.type("Bo")
    driver.press("new")
    for name in ("Cy", "Dee", "Eve"):
        add_player(driver, name)
    driver.press(("game", "jungle-rumble"))
    assert len(driver.scene.table.room.seats) == 4 and "add" not in driver.scene.targets()
    press(driver, ("game", "zooloretto"), ("colour", 4))
    seats = driver.scene.table.room.players()
    assert (seats[4].name, seats[4].colour, seats[0].colour) == ("Eve", "red", "purple")


def test_a_bot_makes_room_before_a_person_and_comes_back(menu):
    driver = menu()
    press(driver, "play", "add-bot", "add-bot")
    add_player(driver, "Eve")
    driver.press(("game", "jungle-rumble"))
    assert [seat.kind for seat in driver.scene.table.room.seats] == ["human", "2", "2", "human"]
    driver.press(("game", "zooloretto"))
    assert [seat.kind for seat in driver.scene.table.room.seats].count("2") == 3


@pytest.mark.parametrize("answer", ["same", "other"])
def test_a_name_that_is_known_is_asked_about(menu, answer):
    driver = menu(name="Ada")
    known = driver.home.named("Bo")
    driver.press("play")
    add_player(driver, "bo")
    press(driver, answer, "start")
    (seat,) = [seat for seat in driver.scene.table.log.header.seats if seat.colour == "yellow"]
    assert (seat.person == known.id) == (answer == "same") and driver.home.person(seat.person)
    assert len(driver.home.people()) == (2 if answer == "same" else 3)


def test_a_bot_is_given_a_name_and_keeps_it(menu):
    driver = menu(name="Ada")
    press(driver, "play", ("rename", 1))
    driver.type("ada")
    press(driver, "done", ("level", 1), ("level", "6"), "start")
    seats = driver.scene.table.log.header.seats
    assert sorted(seat[:2] for seat in seats) == [("Ada", "human"), ("ada 2", "6")]
    driver.open_menu()
    driver.press("play")
    assert driver.scene.table.room.players()[1].name == "ada 2"


def test_two_players_never_share_a_name(menu):
    driver = menu(name="Ada")
    driver.press("play")
    add_player(driver, "Ada")
    driver.press("other")
    add_player(driver, "Hops")
    driver.press("start")
    assert len({name.casefold() for name in driver.scene.table.log.header.names}) == 4


def test_an_edited_set_up_is_mended(menu):
    seats = [{"name": "A\0\u202e" + "x" * 99}, {}]
    setup = {"game": "chess", "seats": seats, "start_player": 4, "species": ["dodo", "panda", "panda"]}
    paths.settings_file().parent.mkdir(parents=True, exist_ok=True)
    paths.settings_file().write_text(json.dumps({"setup": setup}))
    driver = menu()
    press(driver, "play", "start")
    header = driver.scene.table.log.header
    assert sorted(header.names) == ["A" + "x" * 19, "Player 2"] and "panda" in header.options["species"]


def test_continue_takes_the_newest_game_that_can_go_on(menu, save):
    save("older", moves=8)
    wanted = save("wanted", moves=10)
    claim = Claim(save("open-elsewhere", moves=12))
    save("damaged", moves=12, tail="nonsense\n")
    save("finished")
    driver = menu()
    driver.wait(0.5)
    driver.press("continue")
    claim.release()
    assert driver.scene.table.record == wanted.resolve()


@pytest.mark.parametrize("reduced", [False, True])
def test_the_title_moves_and_then_draws_nothing(menu, reduced):
    driver = menu(size=(320, 240), reduced_motion=reduced)
    driver.wait(0.5)
    assert driver.tick() != reduced
    driver.wait(10, 0.5)
    assert not any(driver.tick() for _ in range(30))


def test_the_menu_switches_language_and_tabletop_and_quits(menu):
    driver = menu()
    press(driver, ("language", "zh-Hant"), "tabletop")
    assert (catalogue.language(), stored().language) == ("zh-Hant", "zh-Hant")
    assert stored().tabletop and stored().fullscreen
    driver.wait(0.4)
    driver.press("quit")
    assert not driver.app.stack


@pytest.mark.parametrize("device", DEVICES)
def test_settings_take_effect_and_are_remembered(menu, device):
    driver = menu(device)
    press(driver, "settings", "muted", ("animation_speed", 1.8), ("text", 1.5), ("think_seconds", 3.0), ("aid", "bag"))
    now = stored()
    assert (now.muted, now.animation_speed, now.large_text, now.aids) == (True, 1.8, True, Aids(bag=False))
    assert driver.app.bots.seconds == 3 and driver.app.text_scale == 1.5
    driver.press("back")
    assert isinstance(driver.scene, MenuScene)


def test_learn_leads_to_each_lesson_and_rulebook(menu, monkeypatch):
    opened = []
    monkeypatch.setattr(Navigation, "lesson", lambda _, game: opened.append(("lesson", game)))
    monkeypatch.setattr(Navigation, "rulebook", lambda _, game: opened.append(("rulebook", game)))
    keys = [("lesson", "jungle-rumble"), ("rulebook", "zooloretto")]
    press(menu(), "learn", *keys)
    assert opened == keys


def test_an_extra_runs_after_the_pause_has_closed(menu):
    driver, seen = menu(), []
    below = driver.scene
    extra = ("extra", tr("Hint"), "hint", lambda: seen.append(driver.scene))
    driver.app.stack.push(PauseScene(driver.shell, "zooloretto", [extra]), 2)
    driver.press("keys")
    assert driver.scene.turn == 2
    driver.key(pygame.K_F1)
    driver.press("extra")
    assert seen == [below]


def test_all_goes_on_in_a_home_that_takes_no_files(menu, home):
    home.write_text("a file where the folder should be")
    driver = menu()
    press(driver, "library", "statistics", "back", "back", "settings", "muted", "back", "play", "start")
    assert driver.app.settings.muted and not driver.scene.table.log.finished


def test_holding_down_ends_on_start(menu):
    driver = menu("gamepad", (960, 540))
    driver.press("play")
    driver.focus(("rename", 0))
    for _ in range(8):
        driver.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    assert driver.scene.focused() == "start"


def test_continue_does_not_pass_over_the_last_game_for_being_damaged(menu, save):
    save("older", moves=8)
    save("last", moves=12, tail="nonsense\n")
    driver = menu()
    driver.wait(0.5)
    driver.press("continue")
    driver.press("good-part")
    assert driver.scene.table.log.moves[:12] == golden("zooloretto-2p-01").moves[:12]


def test_a_character_that_cannot_be_drawn_is_left_out_of_a_name_with_a_word(menu):
    driver = menu()
    for key in ("play", ("rename", 0), "name"):
        driver.press(key)
    driver.type("Zoë\U00030000明")
    assert "no font with that character" in str(driver.app.toasts.waiting[0])
    driver.press("done")
    assert driver.scene.table.room.players()[0].name == "Zoë明"


@pytest.mark.parametrize(("game", "offered"), [("zooloretto", True), ("jungle-rumble", False)])
def test_only_a_game_with_a_bag_offers_its_contents(menu, game, offered):
    driver = menu()
    for key in ("play", ("game", game)):
        driver.press(key)
    assert (("aid", "bag") in driver.scene.targets()) == offered
