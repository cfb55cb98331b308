"""Zooloretto in the real window, through input events."""

import pytest

from game.core.header import Header
from game.ui.boards.zooloretto import keys
from game.ui.canvas.effects import Fly
from game.ui.canvas.looks import Label
from game.zooloretto.moves import BARN, Buy, Discard, Draw, Expand, Load, Place, Relocate, Swap, SwapBarn, Take
from game.zooloretto.rules import RULES
from game.zooloretto.state import ACT, PLACE
from tests.ui.zooloretto.positions import ALL_GAMES, game

KINDS = [Draw, Load, Take, Place, Relocate, Swap, SwapBarn, Buy, Discard, Expand]


def sit_down(driver, wanted):
    """At the first golden position with a real choice for which `wanted(state, move played)` holds."""
    for log in map(game, ALL_GAMES):
        for number, move in enumerate(log.moves):
            state = log.states[number]
            if wanted(state, move) and len(RULES.legal(state)) > 1:
                people = Header({key: value for key, value in log.header.fields.items() if key != "seats"})
                table = driver.open_log(log.branch(number, people))
                assert driver.await_decision()
                return table, state, move
    raise AssertionError("no golden game has such a position")


def made(table, state):
    return table.log.moves[table.log.states.index(state) :][:1]


def words_on_screen(driver):
    items = (item for panel in driver.scene.furniture() for item in panel.sketch.items)
    return [item.look.text for item in items if isinstance(item.look, Label)]


@pytest.mark.parametrize(
    ("drag", "device", "tabletop"), [(False, "mouse", False), (True, "mouse", False), (True, "finger", True)]
)
def test_every_kind_of_move_is_made_by_pointing(launch, drag, device, tabletop):
    driver = launch(device=device, tabletop=tabletop)
    for kind in KINDS:
        table, state, move = sit_down(driver, lambda state, move, kind=kind: isinstance(move, kind) and state.seat)
        driver.play(move, drag=drag)
        assert made(table, state) == [move]
        driver.await_decision()


@pytest.mark.parametrize("kind", [Draw, Take, Relocate, Swap, SwapBarn, Buy, Discard, Expand])
def test_the_buttons_lead_to_every_action(launch, kind):
    driver = launch()
    table, state, move = sit_down(driver, lambda _, move: isinstance(move, kind))
    buttons = {*keys.MONEY_ACTIONS, keys.DRAW, keys.TAKE}
    for key in [path for path in driver.scene.viewer.picker.paths_of(move) if buttons & set(path)][-1]:
        driver.press(key)
    assert made(table, state) == [move]


def test_the_last_kind_of_tile_needs_only_its_destination(launch):
    driver = launch()
    table, state, _ = sit_down(driver, lambda state, _: len(state.waiting) == 1)
    driver.press(keys.Barn(state.seat))
    assert made(table, state) == [Place(state.waiting[0], BARN)]


def test_a_player_can_change_which_tile_to_place(launch):
    driver = launch()
    table, state, _ = sit_down(driver, lambda state, _: len(set(state.waiting)) == 3)
    for key in (keys.Waiting(0), keys.Waiting(2), keys.Barn(state.seat)):
        driver.press(key)
    assert made(table, state) == [Place(state.waiting[2], BARN)]


def test_one_click_never_spends_money_or_ends_the_round(launch):
    driver = launch()
    table, state, _ = sit_down(driver, lambda state, move: isinstance(move, Expand) and state.zoos[state.seat].barn)
    for key in set(driver.scene.viewer.picker.lit(())) - {keys.DRAW, keys.STACK}:
        driver.press(key)
        assert table.log.state == state
        driver.press("cancel")


def test_a_button_that_cannot_be_afforded_says_so(launch):
    driver = launch()
    table, state, _ = sit_down(driver, lambda state, _: state.phase is ACT and state.round == 1)
    driver.press(keys.EXPAND)
    assert "You need 3 coins" in words_on_screen(driver)
    assert table.log.state == state


def test_a_tile_dropped_among_another_species_is_refused(launch):
    def clashes(state, _):
        first = state.zoos[state.seat].enclosures[0]
        return state.phase is PLACE and first.species == "panda" and state.waiting[0] == "zebra"

    driver = launch()
    table, state, _ = sit_down(driver, clashes)
    driver.drag(keys.Waiting(0), keys.Enclosure(state.seat, 0))
    assert "Enclosure 1 holds pandas" in words_on_screen(driver)
    assert table.log.state == state


@pytest.mark.parametrize(("kind", "tabletop"), [(Load, False), (Take, True), (Buy, True)])
def test_a_dropped_piece_flies_on_from_the_hand(launch, kind, tabletop):
    driver = launch(tabletop=tabletop)
    _, _, move = sit_down(driver, lambda state, move: isinstance(move, kind) and state.seat == 1)
    let_go = driver.scene.targets()[driver.scene.viewer.picker.path_of(move)[1]].center
    driver.play(move, drag=True)
    view = driver.scene.view
    sources = [effect.source for effect, _ in view.playback.effects() if isinstance(effect, Fly)]
    assert pytest.approx(let_go, abs=1) in [view.layout.frames[at.panel].point(at.box.centre) for at in sources]


def test_the_preview_is_of_the_place_under_the_mouse(launch):
    driver = launch()
    _, state, move = sit_down(driver, lambda state, move: len(state.waiting) == 1 and move.to == 1)
    for place, said in ((move.to, "enclosure 2"), (BARN, "barn")):
        driver.hover(keys.home(state.seat, place))
        painted = driver.scene.stage.painted["console", None].items
        assert any(said in item.look.text for item in painted if isinstance(item.look, Label))
