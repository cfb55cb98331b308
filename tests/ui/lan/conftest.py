import pytest

from tests.ui.lan.room import Room


@pytest.fixture
def room(home):
    """Makes a Room, with the Driver's arguments, and clears it after the test."""
    rooms = []

    def make(**keywords):
        rooms.append(Room(**keywords))
        return rooms[-1]

    yield make
    for each in rooms:
        each.close()
