"""What 2.0.0 keeps beside the saves opens whole."""

import shutil
from pathlib import Path

import pytest

from game.storage import paths
from game.storage.settings import Places
from game.storage.settings_file import SettingsFile
from net.phones import memory


@pytest.fixture(autouse=True)
def _samples(home):
    shutil.copytree(Path(__file__).parent / "samples" / "home-2.0.0", home)


def test_settings():
    file = SettingsFile(paths.settings_file())
    now = file.now
    assert not file.problems
    assert (now.places, now.setup.seats[1].kind) == (Places(0, ("阿嬤", "Ada"), (0, 0)), "6")
    assert (now.large_board, now.large_text_scale, now.window_position, now.maximised) == (True, 1.5, (40, 60), True)


def test_the_phones_seats():
    kept = memory.recall("5f0c" * 8)
    [claim] = kept.seating.claims
    assert (kept.port, kept.secret, claim.colour) == (47880, "panda234", "red")
    assert kept.seating.members[claim.holder.member] == "阿嬤"
