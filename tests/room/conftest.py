import pytest

from game.tables.local_table import LocalTable


@pytest.fixture(autouse=True)
def _tables_are_closed(monkeypatch):
    """An open table keeps a lock on its record."""
    tables, make = [], LocalTable.__init__

    def noted(table, *arguments):
        make(table, *arguments)
        tables.append(table)

    monkeypatch.setattr(LocalTable, "__init__", noted)
    yield
    for table in tables:
        table.close()
