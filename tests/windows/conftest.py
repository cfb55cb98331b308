"""test_system.py runs on Windows. The rest run on Linux, in scripts/wine.sh, and work Windows programs from outside."""

import os
import sys
from contextlib import closing

import pytest

from tests.desktop.screen import Screen

collect_ignore = [] if sys.platform == "win32" else ["test_system.py"]
if sys.platform == "win32" or "WINDOWS_PYTHON" not in os.environ:
    collect_ignore += ["test_programs.py", "test_standalone.py"]


@pytest.fixture(scope="session")
def screen():
    with closing(Screen(os.environ["DISPLAY"])) as managed:
        yield managed
