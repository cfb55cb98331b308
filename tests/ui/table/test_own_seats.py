"""Language, print, aids and gamepads belong to a seat, and people sit where they like."""

import pygame
import pytest

from game.ui.boards.zooloretto import keys
from game.ui.canvas.looks import Art, Glow, Label
from game.ui.table.layout import console
from game.zooloretto.moves import Place, Take
from tests.ui.driver import golden


def labels(panels, name):
    [sketch] = (panel.sketch for panel in panels if panel.name == name)
    return [item.look for item in sketch.items if isinstance(item.look, Label)]


def looks_on_nameplate(driver, seat):
    [sketch] = (panel.sketch for panel in driver.scene.viewer.panels() if panel.name == ("nameplate", seat))
    return [item.look for item in sketch.items]


def choose(driver, pause, *keys):
    for key in (pause, "own", *keys, "back"):
        driver.press(key)


def test_one_edge_reads_large_chinese_with_hints_and_the_next_english_with_none(launch):
    driver = launch(tabletop=True)
    log = driver.open_game("jungle-rumble", ["human", "human"]).log
    choose(driver, ("pause", 0), ("language", "zh-Hant"), ("text", 2))
    choose(driver, ("pause", 1), ("aid", "hints"))
    driver.close()

    driver = launch(tabletop=True)
    driver.open_log(log)
    first, second = (labels(driver.scene.furniture(), console(desk)) for desk in (0, 1))
    assert not any(label.text.isascii() for label in first if any(map(str.isalpha, label.text)))
    assert "It is Ada's turn" in [label.text for label in second]
    assert max(label.size for label in first) == 2 * max(label.size for label in second)
    assert [Art("icons/hint") in looks_on_nameplate(driver, seat) for seat in (0, 1)] == [True, False]
    assert ("hint", 0) in driver.scene.targets()
    while driver.await_decision() and driver.scene.table.log.turn == 0:
        driver.play(driver.scene.table.log.rules.legal(driver.scene.table.log.state)[-1])
    driver.key(pygame.K_h)
    assert ("hint", 1) not in driver.scene.targets() and "switched off" in str(
        driver.scene.viewer.remarks.at(None).text
    )
    driver.press(("pause", 0))
    assert driver.scene.language == "zh-Hant"


def test_at_one_screen_the_prompt_is_in_the_language_of_whoever_is_on_turn(launch):
    driver = launch()
    log = driver.open_game("jungle-rumble", ["human", "human"]).log
    choose(driver, "pause", ("whose", 1), ("language", "zh-Hans"))
    for seat in (0, 1):
        while driver.await_decision() and log.turn != seat:
            driver.play(log.rules.legal(log.state)[-1])
        start = ("Ada: ", "小明：")[seat]
        assert any(label.text.startswith(start) for label in labels(driver.scene.furniture(), console(None)))


def test_a_gamepad_cannot_move_for_another_seat(launch):
    driver = launch()
    log = driver.open_game("zooloretto", ["human", "human"]).log

    def confirm(pad):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            driver.post(kind, instance_id=pad, button=pygame.CONTROLLER_BUTTON_A)

    def moves_by(pad):
        driver.await_decision()
        count = len(log.moves)
        for _ in range(6):
            if len(log.moves) == count:
                confirm(pad)
        return len(log.moves) > count

    confirm(1), confirm(0)  # Both are switched on while a forced move plays out.
    assert moves_by(0)
    driver.await_decision()
    assert log.turn == 1 and not moves_by(0) and "turn" in str(driver.answer.text)
    assert moves_by(1)


def test_people_sit_side_by_side_and_choose_who_starts(launch):
    driver = launch(tabletop=True)
    driver.open_menu()
    for key in ("play", "first", "start"):
        driver.press(key)
    first, second = driver.scene.table.log.header.seats
    for key in (("edge", 1, 2), ("starts", 1), ("seating-done", 0)):
        driver.press(key)
    assert driver.scene.table.log.header.seats == (second, first)
    assert [station.turn for station in driver.scene.view.layout.stations.values()] == [0, 0]


def test_the_rulebook_opens_at_one_edge_while_the_others_play(launch):
    driver, whole = launch(tabletop=True), golden("jungle-rumble-4p-05")
    log = driver.open_log(whole, 0).log
    for key in (("pause", 2), "rulebook"):
        driver.press(key)
    page = labels(driver.scene.overlays(), ("sheet", 2))
    driver.press(("later", 2))
    driver.play(whole.moves[0])
    assert log.moves and page != labels(driver.scene.overlays(), ("sheet", 2))


def test_the_board_of_whoever_is_on_turn_can_be_larger(launch):
    driver, whole = launch(tabletop=True), golden("zooloretto-5p-07")
    log, seen = driver.open_log(whole, 0).log, set()
    choose(driver, ("pause", 0), "large")
    while len(seen) < 2:
        driver.await_decision()
        driver.tick()
        frames = driver.scene.view.layout.frames
        assert [seat for seat in range(5) if frames[seat].scale > frames[(seat + 1) % 5].scale] == [log.turn]
        seen.add(log.turn)
        driver.play(log.rules.legal(log.state)[0])


@pytest.mark.parametrize("tabletop", [False, True])
def test_no_glow_shows_through_a_sheet(launch, tabletop):
    driver = launch(tabletop=tabletop)
    driver.open_game("jungle-rumble", ["human", "human"])
    assert any(isinstance(look, Glow) for look in looks_on_nameplate(driver, 0))
    driver.key(pygame.K_l)
    assert not any(isinstance(look, Glow) for look in looks_on_nameplate(driver, 0))


def test_tiles_stay_put_while_a_truck_is_unloaded(launch):
    driver, whole = launch(), golden("zooloretto-3p-03")
    at = next(
        n for n, move in enumerate(whole.moves) if isinstance(move, Take) and len({*whole.states[n + 1].waiting}) == 3
    )
    log = driver.open_log(whole, at).log
    driver.play(whole.moves[at])

    def places():
        driver.await_decision()
        return {tile: driver.where(keys.Waiting(slot)) for slot, tile in enumerate(log.state.waiting)}

    before, first = places(), log.state.waiting[0]
    driver.play(next(move for move in log.rules.legal(log.state) if isinstance(move, Place) and move.tile == first))
    del before[first]
    assert places() == before


def test_tags_on_neighbouring_places_do_not_overlap(launch):
    driver = launch()
    driver.open_log(golden("jungle-rumble-4p-05"), 160)
    driver.wait(1)
    painted = driver.scene.stage.painted["marks"]
    tags = [rect.inflate(-2, -2) for item, rect in zip(painted.items, painted.rects, strict=True) if item.faces]
    assert len(tags) > 2 and all(len(tag.collidelistall(tags)) == 1 for tag in tags)
