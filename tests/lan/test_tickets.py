import pytest

from net.protocol.environment import Ticket
from net.system.tickets import StoredTicket, TicketQuery


@pytest.mark.parametrize(
    ("name", "record", "fits"),
    [("Cy", "other", True), ("", "own", True), ("", "other", False), ("Eve", "own", False)],
)
def test_a_headless_guest_gets_its_ticket_by_name_or_if_nameless_by_its_record(tmp_path, name, record, fits):
    stored = StoredTicket(Ticket("ab" * 16, "cd" * 32, "Cy", False), files=(str((tmp_path / "own").resolve()),))
    assert stored.fits(TicketQuery(name, record=tmp_path / record, by_name=True)) == fits
