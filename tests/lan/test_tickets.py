import os

import pytest

from game.registry import rules_for
from game.storage.record import read_record
from net.protocol.environment import Ticket
from net.system import tickets
from net.system.store import DiskStore
from net.system.tickets import StoredTicket, TicketQuery
from tests.lan.programs import ROOT

TABLE = "ab" * 16


@pytest.mark.parametrize(
    ("name", "record", "fits"),
    [("Cy", "other", True), ("", "own", True), ("", "other", False), ("Eve", "own", False)],
)
def test_a_headless_guest_gets_its_ticket_by_name_or_if_nameless_by_its_record(tmp_path, name, record, fits):
    stored = StoredTicket(Ticket("ab" * 16, "cd" * 32, "Cy", False), files=(str((tmp_path / "own").resolve()),))
    assert stored.fits(TicketQuery(name, record=tmp_path / record, by_name=True)) == fits


def store_with_ticket(table=TABLE):
    store = DiskStore(rules_for, TicketQuery("Cy"))
    store.remember(Ticket(table, "cd" * 32, "Cy"))
    return store


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_nobody_else_can_read_a_ticket(home):
    store_with_ticket().close()
    assert [file.stat().st_mode & 0o777 for file in home.glob("tickets/*.json")] == [0o600]


def test_a_ticket_is_used_by_one_program_at_a_time():
    first, second = store_with_ticket(), DiskStore(rules_for, TicketQuery("Cy"))
    assert second.recall(TABLE) is None
    first.close()
    assert second.recall(TABLE)[0].name == "Cy"
    second.close()


@pytest.mark.parametrize("damage", [b"", b"{}", b"\xff", b"[" * 100_000])
def test_a_damaged_ticket_hides_no_other(home, damage):
    store_with_ticket().close()
    (home / "tickets" / f"{TABLE}.{'0' * 32}.json").write_bytes(damage)
    assert [stored.ticket.name for stored in tickets.find(TicketQuery("Cy"), TABLE)] == ["Cy"]


def test_the_ticket_of_a_saved_game_is_never_forgotten():
    store = store_with_ticket()
    store.save(read_record(ROOT / "tests" / "golden" / "zooloretto-2p-01.jsonl", rules_for).log)
    store.forget()
    store.close()
    assert tickets.find(TicketQuery("Cy"), TABLE)


def test_only_the_oldest_tickets_are_pruned(home, monkeypatch):
    monkeypatch.setattr(tickets, "_KEPT", 2)
    for number in range(5):
        store_with_ticket(f"{number:032x}").close()
        os.utime(next(home.glob(f"tickets/{number:032x}.*.json")), (number, number))
    assert [int(stored.ticket.table, 16) for stored in tickets.find(TicketQuery("Cy"))] == [4, 3, 2]
