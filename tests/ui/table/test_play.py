import errno

import pygame
import pytest

from game.core.header import Aids
from game.registry import GAMES, rules_for
from game.storage import savefile
from game.storage.record import read_record
from game.storage.savefile import SaveFile
from game.ui.boards.zooloretto.keys import END_STACK
from tests.ui.driver import golden, same_picture

GOLDEN = {"zooloretto": "zooloretto-3p-03", "jungle-rumble": "jungle-rumble-3p-03"}


def before(log, verb, forced=False):
    rules = log.rules
    fits = (
        rules.format(m).startswith(verb) and (len(rules.legal(s)) == 1) == forced
        for s, m in zip(log.states, log.moves, strict=False)
    )
    return list(fits).index(True)


def saved_table(driver, log, at):
    return driver.open_log(log, at, save=SaveFile.new(log.header.game))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(
    ("game", "verb", "announced"), [("zooloretto", "load", False), ("jungle-rumble", "rest", True)]
)
def test_a_forced_move_plays_itself_and_is_announced_if_it_opens_a_turn(launch, game, verb, announced):
    driver, whole = launch(), golden(GOLDEN[game])
    at = before(whole, verb, forced=True)
    log = driver.open_log(whole, at).log
    assert ("only one move" in str(driver.scene.prompt(None).title)) == announced
    assert (len(log.moves) == at) == announced
    driver.wait(1)
    assert log.moves[at] == whole.moves[at]


def test_a_move_is_on_disk_before_it_is_shown_and_a_click_skips_the_show(launch):
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    at = before(whole, "take")
    table = saved_table(driver, whole, at)
    driver.play(whole.moves[at])
    assert driver.scene.view.playback.settled == whole.states[at]
    assert read_record(table.record, rules_for).whole().moves == whole.moves[: at + 1]
    driver.mouse("down", (3, 3))
    driver.mouse("up", (3, 3))
    assert driver.scene.view.playback.settled == whole.states[at + 1]


def test_continue_resumes_in_the_middle_of_a_delivery(launch):
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    at = before(whole, "place")
    saved_table(driver, whole, at)
    driver.press("pause")
    driver.press("leave")
    driver.until(lambda: "continue" in driver.scene.targets())
    driver.press("continue")
    assert driver.scene.table.log.state == whole.states[at]


def test_undo_takes_a_move_back_but_not_a_revealed_tile(launch):
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    at = before(whole, "load")
    table = saved_table(driver, whole, at)
    driver.play(whole.moves[at])
    driver.press("undo")
    assert read_record(table.record, rules_for).whole().moves == whole.moves[:at]
    assert driver.scene.view.playback.state == whole.states[at]
    driver.key(pygame.K_z, pygame.KMOD_LCTRL)
    assert len(table.log.moves) == at
    assert "revealed" in str(driver.answer.text)


@pytest.fixture
def unsaved(launch, monkeypatch):
    """A driver whose last move the disk did not take."""

    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    at = before(whole, "take")
    table = saved_table(driver, whole, at)
    monkeypatch.setattr(savefile, "append_to_file", full)
    driver.play(whole.moves[at])
    assert len(table.log.moves) == at + 1
    return driver


def test_a_full_disk_gives_a_warning_and_the_game_goes_on(unsaved):
    assert "the disk is full" in str(unsaved.app.toasts.waiting[0])
    assert unsaved.await_decision()
    assert "Not saved!" in [getattr(item.look, "text", "") for item in unsaved.scene.furniture()[-1].sketch.items]


def test_leaving_an_unsaved_game_takes_a_second_yes(unsaved):
    scene = unsaved.scene
    for key in ("pause", "leave", "cancel"):
        unsaved.press(key)
    assert scene in unsaved.app.stack
    for key in ("leave", "lose"):
        unsaved.press(key)
    assert scene not in unsaved.app.stack and not unsaved.app.toasts.waiting


def test_closing_the_window_on_an_unsaved_game_asks_once(unsaved):
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    unsaved.post(pygame.QUIT)
    assert "lose" in unsaved.scene.targets()
    unsaved.post(pygame.QUIT)
    assert not unsaved.app.stack


def test_a_refusal_goes_when_something_is_picked(launch):
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    at = before(whole, "take")
    driver.open_log(whole, at)
    driver.press(END_STACK)
    assert driver.scene.viewer.remarks.at(None)
    driver.press(driver.scene.viewer.picker.path_of(whole.moves[at])[0])
    assert driver.scene.viewer.remarks.at(None) is None


def test_hint_and_enter_in_turn_make_a_move_of_two_steps(launch):
    driver, whole = launch(), golden(GOLDEN["jungle-rumble"])
    log = driver.open_log(whole, 0).log
    for key in (pygame.K_h, pygame.K_RETURN) * 2:
        driver.key(key)
    assert log.rules.format(log.moves[0]).startswith("act")


def test_enter_pressed_on_past_the_end_starts_no_rematch(launch):
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    table = driver.open_log(whole)
    while type(driver.scene).__name__ != "ReviewScene":
        driver.key(pygame.K_RETURN)
        assert table.log.finished


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_shown_on_the_board_with_its_reason(launch, game):
    driver = launch()
    log = driver.open_log(golden(GOLDEN[game]), 120).log
    driver.await_decision()
    driver.press("hint")
    hint, count = driver.scene.viewer.hinting.hint, len(log.moves)
    assert str(hint.text) in str(driver.scene.prompt(None).remark.text)
    for key in driver.scene.viewer.guide()[0]:
        driver.press(key)
    assert log.moves[count] == hint.move
    assert not driver.scene.viewer.guide()


def test_aids_that_the_table_has_switched_off_are_not_offered(launch):
    driver, log = launch(), golden(GOLDEN["zooloretto"])
    driver.open_log(log, 120)
    assert {"hint", "bag", ("score", 0)} <= set(driver.scene.targets())
    log.header = log.header.changed(aids=dict.fromkeys(Aids.__struct_fields__, False))
    driver.open_log(log, 120)
    driver.key(pygame.K_h)
    driver.key(pygame.K_b)
    assert not {"hint", "bag", "close", ("score", 0)} & set(driver.scene.targets())
    assert driver.scene.viewer.hinting.hint is None


def test_the_bag_counts_what_is_left_and_the_log_turns_back(launch):
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    log = driver.open_log(whole, before(whole, "take")).log
    driver.press("bag")
    assert str(driver.scene.sheets[None].title()) == f"{6 * 11 + 24 - log.draws} tiles still to be drawn"
    driver.open_log(whole, 120)
    driver.key(pygame.K_l)
    newest = pixels(driver.scene.stage.picture)
    driver.post(pygame.MOUSEWHEEL, x=0, y=2)
    assert pixels(driver.scene.stage.picture) != newest
    driver.key(pygame.K_ESCAPE)
    assert "undo" in driver.scene.targets()


def test_pointing_at_a_target_tells_what_the_move_would_cause(launch):
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    at = next(
        n
        for n, move in enumerate(whole.moves)
        if whole.rules.format(move).startswith("place")
        and whole.rules.scores(whole.states[n + 1]) > whole.rules.scores(whole.states[n])
    )
    driver.open_log(whole, at)
    *first, last = driver.scene.viewer.picker.path_of(whole.moves[at])
    for key in first:
        driver.press(key)
    driver.hover(last)
    gain = sum(whole.rules.scores(whole.states[at + 1])) - sum(whole.rules.scores(whole.states[at]))
    assert f"+{gain} point" in str(driver.scene.prompt(None).remark.text)


def test_the_last_round_is_announced(launch):
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    driver.open_log(whole, len(whole.moves) - 2)
    assert "last round" in str(driver.app.toasts.waiting[0])


def test_no_whole_frame_is_drawn_while_a_person_thinks(launch):
    driver = launch()
    driver.open_log(golden(GOLDEN["zooloretto"]), 120)
    driver.await_decision()
    driver.wait(2)
    assert not any(driver.tick() for _ in range(100))


def test_a_held_enter_makes_one_move(launch):
    driver, whole = launch(device="keyboard", animation_speed=8), golden(GOLDEN["zooloretto"])
    at = before(whole, "load")
    log = driver.open_log(whole, at).log
    driver.focus(min(driver.scene.viewer.picker.paths_of(whole.moves[at]), key=len)[0])
    for _ in range(40):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="", scancode=0)
    assert len(log.moves) == at + 1


@pytest.mark.parametrize("game", GAMES)
def test_repainting_only_what_changed_gives_the_picture_that_painting_all_does(launch, game):
    driver, whole = launch(), golden(GOLDEN[game])
    driver.open_menu()
    driver.app.go.review(whole.branch(30, whole.header))
    driver.key(pygame.K_p)
    driver.until(lambda: not driver.scene.viewer.playing and not driver.scene.view.playback.busy)
    driver.wait(1)
    patched = driver.scene.stage.picture.copy()
    driver.scene.build()
    driver.tick(0)
    assert same_picture(driver.scene.stage.picture, patched)


@pytest.mark.parametrize("keys", [("menu",), ("rematch",), ("review", "play-on")])
def test_an_unsaved_game_is_not_dropped_from_its_results_without_a_question(launch, monkeypatch, keys):
    def refuse(*_):
        raise OSError(errno.EROFS, "read-only")

    monkeypatch.setattr(savefile, "replace_file", refuse)
    driver, whole = launch(), golden(GOLDEN["zooloretto"])
    table = saved_table(driver, whole, len(whole.moves))
    driver.until(lambda: "menu" in driver.scene.targets())
    for key in keys:
        driver.press(key)
    assert "lose" in driver.scene.targets() and table.log.finished
