import pygame
import pytest

from game.bots.puzzles import Progress
from game.registry import rules_for
from game.storage.record import encode_record, read_record
from game.ui.canvas.looks import Label
from game.ui.review.console import draw_graph
from game.ui.table.layout import BESIDE
from tests.ui.driver import golden
from tests.ui.lettering_check import cramped
from tests.ui.menus.test_opponents import solve


@pytest.fixture(params=["zooloretto-2p-01", "jungle-rumble-2p-01"])
def record(request, tmp_path):
    path = tmp_path / "finished.jsonl"
    path.write_bytes(encode_record(golden(request.param)))
    return path


@pytest.fixture
def driver(launch, record):
    driver = launch()
    driver.open_menu()
    driver.post(pygame.DROPFILE, file=str(record))
    return driver


def shown(driver):
    driver.until(lambda: not driver.scene.view.playback.busy)
    assert driver.scene.view.playback.state == driver.scene.viewer.log.states[driver.scene.viewer.at]
    return driver.scene.viewer.at


def test_stepping_scrubbing_and_autoplay(driver):
    moves = len(driver.scene.viewer.log.moves)
    driver.press("later")
    driver.key(pygame.K_RIGHT)
    assert shown(driver) == 2
    driver.key(pygame.K_LEFT)
    assert shown(driver) == 1
    graph = driver.scene.targets()["graph"]
    driver.finger("down", graph.center)
    assert 0.35 * moves < shown(driver) < 0.55 * moves
    driver.finger("move", (graph.right + 50, 0))
    driver.finger("up", (graph.right + 50, 0))
    assert shown(driver) == moves
    driver.key(pygame.K_PAGEUP)
    driver.press("autoplay")
    driver.until(lambda: not driver.scene.viewer.playing)
    assert shown(driver) == moves


def test_a_costly_decision_shows_its_position_and_the_better_move(driver):
    driver.press(("player", 1))
    driver.press(("mistake", 0))
    decision = driver.scene.viewer.analysis.costliest(1)[0]
    assert shown(driver) == decision.number
    gestures, (way,) = (
        driver.scene.view.board.gestures(driver.scene.viewer.log.states[decision.number]),
        driver.scene.viewer.guide(),
    )
    assert (
        {move for path, move in gestures if path[-len(way) :] == way}
        == {decision.best.moves[0]}
        != {decision.played.moves[0]}
    )


def test_playing_on_is_a_new_game_that_leaves_the_record_alone(driver, record):
    kept, whole = record.read_bytes(), driver.scene.viewer.log
    driver.press(("mistake", 0))
    at = driver.scene.viewer.at
    driver.press("play-on")
    table = driver.scene.table
    assert table.log.moves == whole.moves[:at]
    driver.play(whole.rules.legal(table.log.state)[0])
    assert len(table.log.moves) > at
    assert table.record != record
    assert record.read_bytes() == kept
    assert read_record(table.record, rules_for).whole().header.branched


def test_the_last_position_has_the_score_sheet(driver):
    driver.press("last")
    driver.press("scores")
    assert ("results", None) in driver.scene.stage.painted and driver.scene.viewer.results.done
    driver.press("results")
    assert "graph" in driver.scene.targets()


def test_closing_goes_back_and_stops_the_analysis(driver):
    review = driver.scene
    driver.press("close")
    assert "play" in driver.scene.targets() and review.viewer.analysis.cancelled


def test_a_game_with_no_moves_can_be_reviewed(driver):
    log = driver.scene.viewer.log
    driver.app.go.review(log.branch(0, log.header))
    for key in ("autoplay", "later", "graph", "last"):
        driver.press(key)
    assert shown(driver) == 0


def test_the_graph_keeps_up_while_it_is_scrubbed_without_a_rest(driver):
    graph, pictures = driver.scene.targets()["graph"], set()
    driver.finger("down", graph.center)
    for step in range(1, 17):
        driver.finger("move", (graph.centerx + 12 * step, graph.centery))
        pictures.add(pygame.image.tobytes(driver.app.window.surface.subsurface(graph), "RGB"))
    assert len(pictures) >= 3


def test_playing_on_asks_before_it_leaves_a_game_under_way(launch):
    driver, log = launch(), golden("zooloretto-2p-01")
    driver.open_log(log, 30)
    table_scene = driver.scene
    driver.app.go.review(log)
    driver.press("play-on")
    assert "switch" in driver.scene.targets() and table_scene in driver.app.stack


def test_a_mistake_can_be_tried_again_and_comes_back_as_a_puzzle(driver):
    review = driver.scene
    driver.press(("retry", 0))
    decision, viewer = review.viewer.analysis.costliest(0)[0], driver.scene.viewer
    driver.play(decision.played.moves[0])
    assert viewer.demonstration and "There is a better move" in str(viewer.card().text)
    driver.press("seen")
    solve(driver)
    driver.press("leave")
    assert driver.scene is review
    progress = Progress(driver.app.home, driver.app.home.owner())
    own = progress.own(review.viewer.log.header.game)
    assert [len(puzzle.moves) for puzzle in own if progress.is_solved(puzzle)] == [decision.number]
    assert len(own) > 1


def test_playing_on_gives_a_lent_seat_back_to_its_person(launch):
    driver, log = launch(), golden("zooloretto-2p-01")
    log.header = log.header.seating([seat._replace(stand_in="easy") for seat in log.header.seats])
    driver.open_menu()
    driver.app.go.review(log)
    driver.press("play-on")
    assert driver.scene.table.controls(0) and driver.scene.table.controls(1)


def test_show_me_plays_a_hint_out_and_then_the_move_can_be_made(launch):
    driver, log = launch(), golden("zooloretto-2p-01")
    table = driver.open_log(log, 3)
    driver.await_decision()
    viewer, before, offered = driver.scene.viewer, list(table.log.moves), set(driver.scene.targets())
    driver.press("hint")
    driver.until(lambda: viewer.hinting.hint)
    assert offered < set(driver.scene.targets())
    driver.press("show-me")
    assert viewer.view.layout.frames[BESIDE].rect.x >= viewer.view.layout.frames[0].rect.right
    driver.until(lambda: viewer.demonstration.finished)
    assert viewer.view.log.moves[len(before)] == viewer.hinting.hint.move and table.log.moves == before
    driver.press("seen")
    driver.play(move := log.rules.legal(table.log.state)[-1])
    assert table.log.moves[len(before)] == move


def labels(panel):
    return {item.look.text: item.box for item in panel.items if isinstance(item.look, Label)}


def test_the_graph_marks_the_part_that_is_not_analysed_yet(launch):
    driver = launch()
    driver.open_menu()
    log = golden("zooloretto-2p-01")
    driver.app.go.review(log.branch(30, log.header))
    viewer, whole = driver.scene.viewer, driver.scene.viewer.analysis.chances
    assert "Still being analysed…" not in labels(draw_graph(viewer, (800, 160))[0])
    for known in (0, 16):
        viewer.analysis.chances = whole[:known]
        sketch, plot = draw_graph(viewer, (800, 160))
        middle = (1 + max(0, known - 1) / 30) / 2
        assert labels(sketch)["Still being analysed…"].centre[0] == pytest.approx(plot.x + plot.w * middle, abs=10)


def test_a_wrong_try_says_so_and_gives_the_focus_to_try_again(launch):
    driver = launch(device="keyboard")
    driver.open_menu()
    for key in ("learn", ("puzzles", "zooloretto"), ("puzzle", 1)):
        driver.press(key)
    viewer = driver.scene.viewer
    driver.until(lambda: viewer.deciding)
    driver.play(viewer.table.log.rules.parse(viewer.puzzle.worse[0]))
    assert str(viewer.card().title) == "Not quite" and driver.scene.focused() == "seen"
    driver.key(pygame.K_RETURN)
    assert viewer.deciding


def test_five_players_highlights_are_written_at_nearly_their_full_size(launch):
    driver = launch()
    driver.open_log(golden("zooloretto-5p-07"))
    driver.await_decision()
    driver.scene.viewer.hurry()
    praise = {str(each.text) for each in driver.scene.viewer.results.praise}
    items = [item for item in driver.scene.overlays()[-1].sketch.items if getattr(item.look, "text", "") in praise]
    assert len(items) == 5 and cramped(items, 1, 0.9) == []
