"""The shape of the source: no import circles, and no crowded folders."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("game", "net")
    for path in (ROOT / package).rglob("*.py")
}


def imports(node):
    """Those inside functions and under TYPE_CHECKING too."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names):
            yield from (f"{module}.{each.name}" if f"{module}.{each.name}" in SOURCES else module for each in names)
    for child in ast.iter_child_nodes(node):
        yield from imports(child)


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imports(ast.parse(path.read_bytes()))) for name, path in SOURCES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) > len(SOURCES)


def test_no_folder_holds_more_than_twenty_modules():
    counts = Counter(path.parent.relative_to(ROOT).as_posix() for path in SOURCES.values())
    assert {folder: count for folder, count in counts.items() if count > 20} == {}
