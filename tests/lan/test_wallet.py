import pytest

from net.protocol.environment import Ticket
from net.system.wallet import Holder, Pocket


@pytest.mark.parametrize(
    ("name", "record", "fits"),
    [("Cy", "other", True), ("", "own", True), ("", "other", False), ("Eve", "own", False)],
)
def test_a_headless_guest_gets_its_ticket_by_name_or_if_nameless_by_its_record(tmp_path, name, record, fits):
    pocket = Pocket(Ticket("ab" * 16, "cd" * 32, "Cy", False), files=(str((tmp_path / "own").resolve()),))
    assert pocket.fits(Holder(name, record=tmp_path / record, by_name=True)) == fits
