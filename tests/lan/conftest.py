from contextlib import closing
from subprocess import CalledProcessError

import pytest

from game.bots.worker import InlineThinker
from game.registry import rules_for
from net.frontend.service import LanService
from tests.lan.switch import Switch
from tests.missing import skip_outside_ci


@pytest.fixture
def lan():
    with closing(LanService(rules_for, InlineThinker)) as service:
        yield service


@pytest.fixture
def switch(programs):
    """Four machines."""
    with closing(Switch()) as built:
        try:
            built.build(4)
        except (OSError, CalledProcessError) as error:
            skip_outside_ci(f"network namespaces need Linux, root, iproute2 and nftables: {error}")
        yield built
        programs.close()
