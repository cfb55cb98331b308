"""What a player would notice on the table, though no move depends on it."""

import pygame
import pytest

from game.core.header import Aids, Header
from game.core.text import tr
from game.ui.boards import board_for
from game.ui.boards.zooloretto.layout import barn_spaces, zoo_plans
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Label
from game.ui.canvas.sketch import Sketch
from game.ui.life.faces import Face
from game.ui.table.journal import Entry
from game.ui.table.layout import console
from game.ui.tabletop.layout import arrange_tabletop
from game.window.render import wrapping
from game.window.scenes.table import TableScene
from game.window.table.log_lines import draw_entries
from game.zooloretto.moves import DRAW
from tests.ui.driver import GOLDEN, golden


def texts(sketch):
    return [item.look.text for item in sketch.items if isinstance(item.look, Label)]


@pytest.fixture
def unfinished(tmp_path):
    path = tmp_path / "other.jsonl"
    lines = (GOLDEN / "jungle-rumble-2p-01.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    path.write_text("".join(lines[:5]), encoding="utf-8")
    return path


@pytest.mark.parametrize(("answer", "game"), [("cancel", "zooloretto"), ("switch", "jungle-rumble")])
def test_a_record_dropped_in_mid_game_asks_first(launch, unfinished, answer, game):
    driver = launch()
    driver.open_log(golden("zooloretto-2p-01"), 20)
    driver.post(pygame.DROPFILE, file=str(unfinished))
    driver.press(answer)
    assert driver.scene.table.log.header.game == game


def test_a_record_dropped_after_the_game_opens_at_once(launch, unfinished):
    driver = launch()
    driver.open_log(golden("zooloretto-2p-01"))
    driver.post(pygame.DROPFILE, file=str(unfinished))
    assert isinstance(driver.scene, TableScene) and driver.scene.table.log.header.game == "jungle-rumble"


@pytest.mark.parametrize("live", [True, False])
def test_a_barn_shows_its_penalty_only_with_live_scores(live):
    log = golden("zooloretto-2p-01")
    board = board_for(Header.new("zooloretto", log.header.seats, log.header.options, Aids(live_scores=live)), False)
    board.seat_shape = board.seat_shapes()[0]
    start = log.states[0]
    state = start._replace(zoos=(start.zoos[0]._replace(barn=("popcorn",)), start.zoos[1]))
    assert ("-2" in texts(board.sketch(state, 0))) == live


def test_a_log_entry_takes_as_many_lines_as_it_needs_at_any_width(launch):
    launch()
    entry = Entry(1, tr("It is {name}'s turn", name="Bartholomew"), Face("rungs/1", "red"))
    for width in range(150, 330):
        sketch = Sketch((width, 200))
        draw_entries(sketch, Box(0, 0, width, 200), [entry], 20, 1)
        label, box = sketch.items[-1][:2]
        assert len(wrapping.wrap(label.text, 20, box.w)) == int(box.h / (20 * wrapping.LINE_HEIGHT))


def test_tabletop_results_and_the_review_are_about_whoever_sits_there(launch):
    driver = launch(device="finger", tabletop=True, reduced_motion=True)
    log = driver.open_log(golden("jungle-rumble-3p-03")).log
    driver.until(lambda: driver.scene.viewer.results and driver.scene.viewer.results.done)
    sheets = {panel.name: texts(panel.sketch) for panel in driver.scene.overlays()}
    for seat, name in enumerate(log.header.names):
        assert [text for text in sheets["results", seat] if text.endswith("'s points")] == [f"{name}'s points"]
    driver.press(("review", 2))
    assert driver.scene.viewer.seat == 2


@pytest.mark.parametrize("name", ["zooloretto-5p-07", "jungle-rumble-4p-05"])
def test_every_button_of_a_full_tabletop_is_44_pixels_at_1080p(launch, name):
    driver, log = launch((1920, 1080), "finger", tabletop=True), golden(name)
    for at in range(20, 60, 13):
        driver.open_log(log, at)
        sides = [min(at.rect.size) for at in driver.scene.pointing.spots.values() if at.spot.button]
        assert min(sides) >= 44


def test_continue_counts_the_players_whose_names_would_not_fit(launch):
    driver, log = launch(), golden("zooloretto-5p-07")
    seats = [seat._replace(name=f"Bartholomew {number}") for number, seat in enumerate(log.header.seats)]
    header = Header.new("zooloretto", seats, log.header.options)
    driver.app.go.play_on(log.branch(9, header))
    driver.open_menu()
    driver.wait(1)
    button = driver.scene.form.widgets["continue"]
    assert "Zooloretto with 5 players" in str(button.items(button.box))


@pytest.mark.parametrize("name", ["zooloretto-3p-03", "jungle-rumble-3p-03"])
def test_by_keyboard_enter_alone_follows_a_hint(launch, name):
    driver = launch(device="keyboard", reduced_motion=True)
    log = driver.open_log(golden(name), 30).log
    driver.key(pygame.K_TAB)
    for _ in range(6):
        driver.await_decision()
        made = len(log.moves)
        driver.key(pygame.K_h)
        driver.until(lambda: driver.scene.viewer.hinting.hint)
        move = driver.scene.viewer.hinting.hint.move
        for _ in driver.scene.viewer.picker.path_of(move):
            driver.key(pygame.K_RETURN)
        assert log.moves[made] == move


def test_with_five_zoos_at_1080p_the_tiles_in_a_barn_are_44_pixels_apart():
    board = board_for(golden("zooloretto-5p-07").header, True)
    scale = arrange_tabletop(board, (1920, 1080), (0, 0, 1, 2, 3), range(5)).frames[0].scale
    first, second, *_ = barn_spaces(zoo_plans(5)[board.seat_shape].barn, 7)
    assert (second.x - first.x) * scale >= 44


def test_at_a_tabletop_the_player_on_turn_reads_of_the_last_round_beside_the_prompt(launch):
    driver, log = launch(tabletop=True), golden("zooloretto-5p-07")
    at = next(n for n, state in enumerate(log.states) if state.last_round and DRAW in log.rules.legal(state))
    driver.open_log(log, at)
    driver.wait(10, 1)
    seat = log.states[at].seat
    [sketch] = [panel.sketch for panel in driver.scene.furniture() if panel.name == console(seat)]
    assert {"Last round!", driver.scene.prompt(seat).title.sentence()} <= set(texts(sketch))
