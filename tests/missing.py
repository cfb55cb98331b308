import os

import pytest


def skip_outside_ci(reason):
    """For a test that cannot run on this machine. CI has everything, so there it is a failure."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
