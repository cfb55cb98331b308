from contextlib import closing

import pytest

from tests.net.programs import Programs


@pytest.fixture
def programs(tmp_path):
    with closing(Programs(tmp_path)) as started:
        yield started
