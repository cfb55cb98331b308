"""Bots do not keep a person waiting, and what they did is marked afterwards."""

from unittest.mock import Mock

import pytest

from benchmarks.waiting import stretches
from game.tables.dealer import Dealer
from game.tables.thinking import BotDriver
from game.ui.boards.zooloretto import keys
from game.ui.room.viewer import GameViewer
from game.ui.table.audience import Audience
from game.ui.table.board import Beat
from game.ui.table.changes import MARK
from game.ui.table.playback import Playback
from game.ui.table.screen import Screen
from game.zooloretto.moves import Draw, Load
from tests.room.rooms import started


@pytest.mark.parametrize(("game", "most"), [("zooloretto", 160), ("jungle-rumble", 130)])
def test_three_slow_bots_keep_nobody_waiting_for_long_by_the_games_clock(game, most):
    waits = stretches(game, 3, "hard", seed=1, think=1, steps=2)
    assert sum(waits) < most and max(waits) < 12


def marks(viewer):
    return sum(item.look == MARK for panel in viewer.panels() for item in panel.sketch.items)


def test_what_others_did_is_marked_until_the_person_moves():
    table = started("zooloretto", ["human", "human", "human"])
    viewer = GameViewer(Audience(table), Screen((1920, 1080), animated=False))
    assert marks(viewer) == 0
    for truck in (0, 1, 1):
        viewer.submit(Draw())
        assert marks(viewer) == 0
        viewer.submit(Load(truck))
    assert viewer.changed() == {keys.Cargo(1, 0), keys.Cargo(1, 1)}
    assert marks(viewer) == 2


def test_a_sound_that_is_due_after_its_beat_is_still_heard():
    table, heard = started("zooloretto", ["human", "human"]), []
    table.play(Draw())
    playback = Playback(None, lambda step: [Beat(None, sounds=[(0.5, "coin")])], lambda step: None, heard.append)
    playback.add(table.log.step(0))
    for _ in range(4):
        playback.update(0.1)
    assert not playback.busy and not heard
    playback.update(0.3)
    assert heard == ["coin"]


@pytest.mark.parametrize("bots", [1, 2])
def test_only_a_bot_among_others_is_hurried(bots):
    thinker = Mock()
    log = started("zooloretto", ["human", *["hard"] * bots]).log
    BotDriver(thinker, Dealer.seeded(1)).move(log, 0, "hard", awaited=True)
    assert thinker.choose.return_value.hurry.called is (bots > 1)
