from pathlib import Path

import pytest

from game.registry import GAMES, rules_for
from game.storage.record import read_record


@pytest.fixture(params=GAMES)
def log(request):
    """A finished two-player game."""
    return read_record(Path(__file__).parents[1] / "golden" / f"{request.param}-2p-01.jsonl", rules_for).whole()
