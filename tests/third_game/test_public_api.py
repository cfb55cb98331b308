"""What a game or a script could import from 1.0.0 is still there, and takes the same calls."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.third_game.install import ROOT
from tests.third_game.test_third_game import run

MODULES = [
    "game.registry",
    *(
        f"game.core.{name}"
        for name in ("rules", "strategy", "log", "header", "text", "errors", "cleaning", "table", "authority")
    ),
    "game.ui.palette",
    *(f"game.ui.canvas.{name}" for name in ("geometry", "sketch", "looks", "effects")),
    "game.ui.table.board",
    *(f"game.ui.teaching.{name}" for name in ("diagrams", "rulebook", "lesson")),
]
ENTRY_POINTS = {
    module: name
    for game in ("zooloretto", "jungle_rumble")
    for module, name in (
        (f"game.{game}.rules", "RULES"),
        (f"game.{game}.strategy", "STRATEGY"),
        (f"game.ui.boards.{game}.board", "BOARD"),
    )
}
DESCRIBE = Path(__file__).with_name("describe_api.py")


@pytest.fixture(scope="module")
def released(first_release):
    return json.loads(run(first_release, DESCRIBE, "defined", *MODULES))


def breaks(old, new):
    """Why a program written against `old` could fail."""
    if new is None:
        return "is gone"
    if not set(old.get("bases", ())) <= set(new.get("bases", ())):
        return "has lost a base class"
    if not set(new.get("abstract", ())) <= set(old.get("abstract", ())):
        return "has a new abstract method"
    if old.get("fields", []) != new.get("fields", [])[: len(old.get("fields", []))]:
        return "has other fields"
    if "signature" in old and not takes_the_same_calls(old["signature"], new.get("signature")):
        return f"took {old['signature']}, and takes {new.get('signature')}"
    return None


def takes_the_same_calls(old, new):
    if new is None:
        return False
    added = [each for each in new if each[0] not in [name for name, _, _ in old]]
    kept = [each for each in new if each not in added]
    by_place = [each for each in old if each[1] != "KEYWORD_ONLY"]
    return (
        len(kept) == len(old)
        and all(now[:2] == then[:2] and then[2] in (None, now[2]) for then, now in zip(old, kept, strict=True))
        and new[: len(by_place)] == kept[: len(by_place)]
        and all(default is not None or kind.startswith("VAR_") for _, kind, default in added)
    )


def test_every_public_name_is_still_there_and_compatible(released):
    now = json.loads(run(ROOT, DESCRIBE, "with-imports", *MODULES))
    assert {"game.core.log.Log.lines", "game.core.rules.Rules.id", "game.ui.palette.darker"} < set(released)
    assert [f"{name} {why}" for name, old in released.items() if (why := breaks(old, now.get(name)))] == []


@pytest.mark.parametrize("module", ENTRY_POINTS)
def test_each_game_keeps_its_entry_points(module):
    assert hasattr(import_module(module), ENTRY_POINTS[module])


def test_the_page_lists_every_name(released):
    rows = dict(re.findall(r"^\| `([\w.]+)` \| (.*) \|$", (ROOT / "docs" / "api.md").read_text("utf-8"), re.MULTILINE))
    names = [name.rpartition(".") for name in released]
    assert [
        f"{module}.{name}" for module, _, name in names if module in MODULES and f"`{name}`" not in rows[module]
    ] == []
