"""Every screen at 1280x720 with text at twice the usual size."""

from itertools import combinations

import pygame
import pytest

from game.room.commands import Say
from game.storage import paths
from game.window.forms.scene import FormScene
from game.window.render import wrapping
from game.window.scenes.message import show_message
from tests.phones.test_window import Home
from tests.ui.driver import GOLDEN, golden
from tests.ui.lan.room import chat

LARGEST = {"size": (1280, 720), "large_text": True, "large_text_scale": 2, "reduced_motion": True}


def menus(driver):
    lines = (GOLDEN / "zooloretto-5p-07.jsonl").read_text("utf-8").splitlines()
    driver.save("over.jsonl", lines)
    driver.save("begun.jsonl", lines[:40])
    driver.last_played("zooloretto", ["human", "human", "human", "medium", "medium"])
    driver.open_menu()
    yield "menu"
    for key in (
        *("play", ("game", "jungle-rumble"), "back", "settings", "back", "learn", "back", "keys", "back", "library"),
        *(("delete", "begun.jsonl"), "cancel", ("finished", True), "statistics", "people", "edit", "cancel", "merge"),
    ):
        driver.press(key)
        if key not in ("back", "cancel"):
            yield key
    show_message(driver.shell, "Game exported", f"A copy of the game is in:\n{paths.saves_folder()}")
    yield "message"


def books(driver):
    for game in ("zooloretto", "jungle-rumble"):
        driver.app.go.rulebook(game)
        for number in range(len(driver.scene.book)):
            driver.press(("tab", number))
            yield game, number
            for _ in range(len(driver.scene.book[number].entries) // 2 - 1):
                driver.key(pygame.K_PAGEDOWN)
        driver.app.go.lesson(game)
        yield game, "lesson"


def tables(driver):
    for name in ("zooloretto-5p-07", "jungle-rumble-4p-05"):
        log = golden(name)
        driver.open_log(log, len(log.moves) * 2 // 3)
        driver.await_decision()
        yield name
        driver.key(pygame.K_h)
        driver.scene.tell(driver.scene.viewer.table.log.rules.title)
        yield name, "hint"
        for key in (pygame.K_l, pygame.K_p):
            driver.key(key)
            yield name, key
            driver.key(pygame.K_ESCAPE)
        driver.open_log(log)
        driver.await_decision()
        driver.scene.viewer.hurry()
        driver.wait(3, 1)
        yield name, "results"
        for key in ("next-game", "tally"):
            driver.press(key)
            yield name, key
        driver.app.go.review(log.branch(40, log.header))
        yield name, "review"
        driver.app.change_settings(tabletop=True)
        driver.open_log(log, len(log.moves) // 2)
        driver.await_decision()
        yield name, "tabletop"
        driver.app.change_settings(tabletop=False)


def lan(driver):
    driver.friend_hosts()
    driver.tap("lan")
    driver.soon(lambda: driver.scene.listings)
    yield "browser"
    driver.tap("address")
    yield "address"
    driver.open_menu()
    driver.tap("lan")
    driver.tap("host")
    yield "hosting"
    friend = driver.friend_joins(driver.host(), "小明 🐼")
    friend.ask(Say("Grandma, it is your turn to feed the pandas"))
    driver.soon(lambda: chat(driver.table))
    yield "lobby"


def evening(driver):
    driver.tap("play")
    driver.tap("phones")
    phones = [driver.phone_joins(name) for name in ("คุณยาย 🐼", "أحمد", "दादी")]
    yield "joining"
    for key in ("done", "first", "start"):
        driver.tap(key)
    phones[1].ask("say", text="مرحبا يا جماعة 🎉")
    driver.phone_moves(phones[0])
    driver.wait(3)
    yield "display"
    for key in ("who-plays", "timer"):
        driver.key(pygame.K_p)
        yield "pause"
        driver.tap(key)
        yield key
        driver.key(pygame.K_ESCAPE)


@pytest.fixture
def lettered(monkeypatch):
    """Each text that is drawn: its lines, and its size as a multiple of the usual."""
    found, fit = {}, wrapping.fit

    def noting(text, size, *rest):
        fitted, lines = fit(text, size, *rest)
        found[text] = lines, fitted / size
        return fitted, lines

    monkeypatch.setattr(wrapping, "fit", noting)
    return found


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize("tour", [menus, books, tables, lan, evening])
def test_nothing_is_cut_short_or_pushed_off_the_screen(tour, language, lettered):
    driver = Home(language=language, **LARGEST)
    try:
        for stop in tour(driver):
            driver.wait(0.3)
            targets = driver.scene.targets().values()
            assert all(driver.app.window.surface.get_rect().contains(rect) for rect in targets), stop
            if isinstance(driver.scene, FormScene):
                assert not any(one.colliderect(other) for one, other in combinations(targets, 2)), stop
    finally:
        driver.close()
    assert len(lettered) > 20
    assert [
        text for text, (lines, _) in lettered.items() if "".join("".join(lines).split()) != "".join(text.split())
    ] == []


def test_what_there_is_to_read_really_doubles(launch, lettered):
    driver = launch(**LARGEST)
    driver.open_game("jungle-rumble", ["human", "human"])
    driver.await_decision()
    driver.key(pygame.K_r)
    driver.wait(0.3)
    assert lettered[str(driver.scene.book[driver.scene.page_number].entries[0].text)][1] == pytest.approx(2)
    assert lettered[next(text for text in lettered if text.startswith("Ada: "))][1] == pytest.approx(2)
