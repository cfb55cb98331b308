"""Several viewers at one table, with no window."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from game.core.catalogue import speaking
from game.core.header import Aids
from game.core.text import tr
from game.storage.settings import Own
from game.ui.boards.zooloretto import keys
from game.ui.room.viewer import GameViewer
from game.ui.table import pressing
from game.zooloretto.state import Truck
from tests.viewer.games import make, next_to_decide, two_viewers


@pytest.mark.parametrize("game", ["zooloretto", "jungle-rumble"])
def test_two_viewers_play_a_whole_game_in_two_languages_without_pygame(game):
    subprocess.run([sys.executable, "-m", "tests.viewer.games", game], cwd=Path(__file__).parents[2], check=True)


def test_a_truck_is_named_by_its_load():
    english, chinese = two_viewers("zooloretto")
    state = english.table.log.state
    state = state._replace(trucks=(Truck(3, ("elephant",)), Truck(3, ("panda", "coin")), Truck(3)))
    names = [english.view.board.name(state, keys.Truck(index)) for index in range(3)]
    assert list(map(english.say, names)) == ["Truck 1: an elephant", "Truck 2: a panda and a coin", "Truck 3: empty"]
    assert chinese.say(names[2]) == "3 號卡車：空的"


def test_each_thread_speaks_its_own_language():
    both_have_chosen = Barrier(2)

    def say(code):
        with speaking(code):
            both_have_chosen.wait(30)
            return str(tr("Undo"))

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(say, ["zh-Hans", "zh-Hant"])) == ["撤销", "復原"]
    assert str(tr("Undo")) == "Undo"


def test_a_half_made_move_belongs_to_one_viewer():
    first = two_viewers("jungle-rumble")[0]
    second = GameViewer(first.audience, first.screen)
    viewers = [first, second]
    next_to_decide(viewers)
    pressing.press_key(first, next(option.key for option in pressing.options(first) if option.preview is None))
    assert first.picker.picked and not second.picker.picked
    assert pressing.options(second) != pressing.options(first)


def test_a_viewer_takes_back_only_its_own_moves():
    first, second = viewers = two_viewers("jungle-rumble")
    log = first.table.log
    make(next_to_decide(viewers), log.rules.legal(log.state)[0])
    assert not next(tool for tool in second.tools() if tool.key == "undo").enabled
    pressing.press_key(second, "undo")
    assert len(log.moves) == 1
    pressing.press_key(first, "undo")
    assert not log.moves and second.view.playback.settled == log.state


def test_aids_are_a_viewers_own():
    viewers = two_viewers("zooloretto")
    first = viewers[0]
    first.screen.aids = Aids(hints=False, live_scores=False)
    first.lay_out()
    assert next_to_decide(viewers) is first
    first.ask_for_hint()
    next_to_decide(viewers)
    assert first.hinting.hint is None
    assert [[tool.key for tool in viewer.tools()] for viewer in viewers] == [["undo"], ["hint", "undo"]]
    assert [any(("score", 0) in panel.sketch.spots for panel in viewer.panels()) for viewer in viewers] == [False, True]


def test_bots_wait_for_the_slowest_viewer():
    quick, slow = two_viewers("zooloretto", ("easy", "human", "human"))
    for _ in range(10):
        quick.update(1)
    assert not quick.table.log.moves
    slow.update(1)
    assert quick.table.log.moves


def test_everyone_sees_who_does_without_hints():
    first, second = viewers = two_viewers("zooloretto")
    for wanted in (False, True):
        first.screen.people = {first.table.room.sitter(0).id: Own(aids=Aids(hints=wanted))}
        next_to_decide(viewers)
        assert [second.has_hints(seat) for seat in range(3)] == [wanted, True, False]
