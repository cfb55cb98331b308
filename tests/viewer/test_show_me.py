"""Show me, with no window."""

import pytest

from game.tables.still_table import StillTable
from game.ui.canvas.looks import Group
from game.ui.table import pressing
from game.ui.table.audience import Audience
from game.ui.table.board import SHARED
from game.ui.table.layout import BESIDE
from game.ui.table.screen import Screen
from game.ui.table.viewer import Viewer
from game.ui.teaching.line import BETTER, PLAYED, Variation
from tests.viewer.test_review_viewer import golden


def watched(viewer):
    for _ in range(200):
        viewer.update(1)
    assert viewer.demonstration.finished
    return viewer.view.playback.state


@pytest.mark.parametrize("animated", [True, False])
@pytest.mark.parametrize("game", ["zooloretto", "jungle-rumble"])
def test_both_lines_play_on_the_board_and_leave_the_game_alone(game, animated):
    whole = golden(game)
    log = whole.branch(30, whole.header)
    viewer = Viewer(Audience(StillTable(log)), Screen((1280, 720), animated=animated))
    journal = list(viewer.view.journal.entries)
    viewer.demonstrate([Variation(BETTER, whole.moves[30:36]), Variation(PLAYED, whole.moves[30:33])])
    assert watched(viewer) == whole.states[36] and viewer.actor() is None
    pressing.press_key(viewer, "variation-1")
    assert watched(viewer) == whole.states[33]
    assert str(viewer.prompt().title).startswith("Preview: ")
    pressing.press_key(viewer, "seen")
    assert viewer.demonstration is None and viewer.view.playback.state is log.state
    assert len(log.moves) == 30 and viewer.view.journal.entries == journal


@pytest.mark.parametrize("tabletop", [False, True])
def test_the_end_of_the_other_line_stays_in_view(tabletop):
    whole = golden("zooloretto")
    viewer = Viewer(Audience(StillTable(whole.branch(30, whole.header))), Screen((1280, 720), tabletop=tabletop))
    viewer.demonstrate([Variation(BETTER, whole.moves[30:31]), Variation(PLAYED, whole.moves[30:60])])

    def beside_is(label, count):
        card = next(panel.sketch for panel in viewer.panels() if panel.name == BESIDE)
        shown = [part.look for item in card.items if isinstance(item.look, Group) for part in item.look.items]
        shared = viewer.view.board.sketch(whole.states[count], SHARED)
        return card.items[-1].look.text == str(label) and all(item.look in shown for item in shared.items)

    assert beside_is(PLAYED, 60) and not beside_is(PLAYED, 31)
    viewer.demonstration.choose(1)
    assert beside_is(BETTER, 31)
    viewer.end_demonstration()
    assert BESIDE not in [panel.name for panel in viewer.panels()]


def test_a_move_at_the_table_ends_it():
    whole = golden("zooloretto")
    table = StillTable(whole.branch(30, whole.header))
    viewer = Viewer(Audience(table), Screen((1280, 720), animated=False))
    viewer.demonstrate([Variation(BETTER, whole.moves[30:36])])
    watched(viewer)
    table._show(whole.moves[30])
    viewer.update(0)
    assert viewer.demonstration is None and viewer.view.playback.state == whole.states[31]
