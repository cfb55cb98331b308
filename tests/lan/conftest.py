from contextlib import closing
from subprocess import CalledProcessError

import pytest

from tests.lan.programs import Programs
from tests.lan.switch import Switch
from tests.missing import skip_outside_ci


@pytest.fixture
def programs(tmp_path):
    with closing(Programs(tmp_path)) as started:
        yield started


@pytest.fixture
def switch(programs):
    """Three machines."""
    with closing(Switch()) as built:
        try:
            built.build(3)
        except (OSError, CalledProcessError) as error:
            skip_outside_ci(f"network namespaces need Linux, root, iproute2 and nftables: {error}")
        yield built
        programs.close()
