from itertools import combinations

import pygame
import pytest

from game.core.header import Seat
from game.room import opening
from game.tables.keeping import LastRoom
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Label
from game.window.input.focus import moved_focus
from game.window.input.inputs import DIRECTIONS
from game.window.render import wrapping
from game.window.scenes.pause import PauseScene

LONG_NAMES = ["Bartholomew the Bold", "小明" * 5, "Dee", "Wilhelmina", "Eve"]
TOUR = (
    *("play", ("rename", 0), "cancel", ("who", 0), "cancel", "timer", "done", ("level", 4), "back"),
    *(("game", "jungle-rumble"), "back"),
    *("settings", "back", "learn", "learner", "cancel", ("puzzles", "zooloretto"), "back", "back"),
    *("keys", "back", "library", ("delete", "0.jsonl"), "cancel", ("finished", True), "statistics"),
    *(
        "page",
        ("tab", "badges"),
        "back",
        "people",
        "edit",
        "cancel",
        "merge",
        "cancel",
        "add",
        "cancel",
        "forget",
        "cancel",
    ),
)


def reached_by_arrows(targets, start):
    seen, edge = {start}, [start]
    while edge:
        here = edge.pop()
        found = {moved_focus(targets, here, way) for way in DIRECTIONS} - seen
        seen |= found
        edge += found
    return seen


def check(driver):
    scene, size = driver.scene, driver.app.size
    targets = scene.targets()
    for key, rect in targets.items():
        assert pygame.Rect((0, 0), size).contains(rect), key
        assert min(rect.size) >= 44 * min(size) / 1080, key
    assert not [(a, b) for a, b in combinations(targets, 2) if targets[a].colliderect(targets[b])]
    assert reached_by_arrows(targets, scene.focused()) == set(targets)
    faces = [item for widget in scene.form.widgets.values() for item in widget.items(Box(0, 0, *widget.box.size))]
    for look, box, *_ in [*scene.form.items, *faces]:
        if isinstance(look, Label):
            _, lines = wrapping.fit(look.text, look.size * driver.app.text_scale, box.size, look.bold)
            assert "".join("".join(lines).split()) == "".join(look.text.split())


@pytest.mark.parametrize(
    ("size", "language"),
    [((960, 540), "en"), ((640, 480), "en"), ((1050, 450), "zh-Hans"), ((480, 640), "en"), ((450, 800), "zh-Hant")],
)
def test_controls_fit_keep_apart_are_reachable_and_cut_no_text(menu, save, size, language):
    save("over", "zooloretto-5p-07", players=LONG_NAMES)
    save("0", "zooloretto-5p-07", moves=3, players=LONG_NAMES)
    driver = menu("finger", size, large_text=True, language=language)
    seats = [*map(driver.home.named, LONG_NAMES[:3]), *(Seat(name, "medium") for name in LONG_NAMES[3:])]
    driver.home.keep("room", LastRoom(opening.new_room("last", "zooloretto", seats)))
    for key in TOUR:
        check(driver)
        driver.press(key)
        driver.wait(0.3)
    check(driver)
    driver.app.stack.push(PauseScene(driver.shell, "zooloretto"), 1)
    driver.tick()
    check(driver)
