"""What the docs name is there: files, links, and commands that the program accepts."""

import re
import shlex
from pathlib import Path

import pytest

from game.commands.arguments import parse

ROOT = Path(__file__).parents[1]
PAGES = {page.relative_to(ROOT).as_posix(): page for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
TOP = "|".join(("game", "net", "assets", "tests", "scripts", "benchmarks", "docs", r"\.ci", r"\.github"))
each_page = pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_the_paths_exist(page):
    named = re.findall(rf"(?<![\w/.])((?:{TOP})/[\w/.-]*[\w/])", page.read_text("utf-8"))
    assert [path for path in named if not re.search("NAME|CODE", path) and not (ROOT / path).exists()] == []


@each_page
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"


def test_the_commands_are_accepted():
    text = "\n".join(page.read_text("utf-8") for page in PAGES.values())
    commands = re.findall(r"^ +(?:\$ )?python main\.py (.+)", text, re.MULTILINE)
    assert commands
    for command in commands:
        words = shlex.split(command, comments=True)
        assert parse(words).command == words[0]
