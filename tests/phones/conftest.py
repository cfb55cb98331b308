from subprocess import CalledProcessError

import pytest

from net.phones import limits
from tests.missing import skip_outside_ci
from tests.phones.sockets import ENDLESS, Computer


@pytest.fixture
def computers(monkeypatch):
    # On a quick machine, a test's phone opens a dozen sheets in a second, and would be cut off for it.
    monkeypatch.setattr(limits, "MESSAGES", ENDLESS)
    started = []

    def start(**keywords):
        started.append(Computer(**keywords))
        return started[-1]

    yield start
    for computer in started:
        computer.close()


@pytest.fixture
def computer(computers, caplog):
    yield computers()
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname != "INFO"] == []


@pytest.fixture(scope="module")
def household(tmp_path_factory):
    from tests.phones.household import Household

    household = Household(tmp_path_factory.mktemp("household"))
    try:
        try:
            household.open()
        except (OSError, CalledProcessError) as error:
            skip_outside_ci(f"it needs Chromium, and root for network namespaces: {error}")
        yield household
    finally:
        household.close()


@pytest.fixture
def visit(household, tmp_path):
    visit = household.visit(tmp_path)
    yield visit
    visit.close()
    assert [fault for phone in visit.phones for fault in phone.faults] == []
