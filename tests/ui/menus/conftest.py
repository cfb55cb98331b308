import json
import os
from itertools import count

import pytest

from game.storage import library, paths
from tests.ui.driver import GOLDEN, NAMES


@pytest.fixture
def save():
    """Puts a golden game, or its first `moves`, among the saves. Each is newer than the last."""
    clock = count(1_700_000_000, 60)

    def put(name, game="zooloretto-2p-01", moves=None, tail="", **fields):
        first, *lines = (GOLDEN / f"{game}.jsonl").read_text(encoding="utf-8").splitlines()
        header = json.loads(first)
        header |= {"players": NAMES[: len(header["players"])]} | fields
        path = paths.saves_folder() / f"{name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join([json.dumps(header), *lines[:moves], tail]), encoding="utf-8")
        os.utime(path, (next(clock),) * 2)
        return path

    return put


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "文件 and more"
    folder.mkdir()
    monkeypatch.setattr(library, "export_folders", lambda: [tmp_path / "missing", folder])
    return folder


@pytest.fixture
def menu(launch):
    def make(device="mouse", size=(800, 600), **settings):
        driver = launch(size, device, **{"reduced_motion": True} | settings)
        driver.open_menu()
        driver.tick()
        return driver

    return make
