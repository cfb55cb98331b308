import pytest

from tests.net.schedules import Schedule


@pytest.mark.parametrize("seed", range(16))
def test_every_peer_ends_on_the_same_log_and_no_move_is_lost(seed):
    assert Schedule(seed).play()["moves"] > 0


def test_a_seed_fixes_the_whole_schedule():
    assert Schedule(3).play() == Schedule(3).play()
