import shutil
import sys

import pytest

from tests.desktop.screen import NEEDS, Screen, Shown
from tests.missing import skip_outside_ci


@pytest.fixture(scope="module")
def screen():
    if sys.platform != "linux":
        pytest.skip("needs X11")
    if missing := [name for name in NEEDS if not shutil.which(name)]:
        skip_outside_ci(f"needs {', '.join(missing)}")
    made = Screen()
    yield made
    made.close()


@pytest.fixture
def show(screen, tmp_path):
    """Starts the program with these arguments, and ends it after the test."""
    started = []

    def start(*arguments, **keywords):
        started.append(Shown(screen, tmp_path / f"report-{len(started)}", *arguments, **keywords))
        return started[-1]

    yield start
    for program in started:
        program.close()
