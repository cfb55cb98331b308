import pytest

from tests.ui.driver import Driver


@pytest.fixture
def launch():
    """Makes a Driver, with the same arguments, and closes it after the test."""
    drivers = []

    def make(*arguments, **keywords):
        drivers.append(Driver(*arguments, **keywords))
        return drivers[-1]

    yield make
    for driver in drivers:
        driver.close()
