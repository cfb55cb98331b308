import pytest

from game.core.text import tr
from tests.net.schedules import Schedule
from tests.net.simulation import Disk


@pytest.mark.parametrize("seed", range(16))
def test_every_peer_ends_on_the_same_log_and_no_move_is_lost(seed):
    assert Schedule(seed).play()["moves"] > 0


def test_a_seed_fixes_the_whole_schedule():
    assert Schedule(3).play() == Schedule(3).play()


def test_a_schedule_notices_a_move_that_is_lost(monkeypatch):
    monkeypatch.setattr(Disk, "set_aside", lambda disk, log: tr("kept"))
    with pytest.raises(AssertionError, match="lost a move"):
        for seed in range(2, 500):
            Schedule(seed, tick=0.25).play()
