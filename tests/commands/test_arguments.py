import shlex
from pathlib import Path

import pytest

from game import __version__
from game.commands.arguments import parse
from game.core.errors import InputError

SAMPLE = Path(__file__).parents[1] / "samples" / "record-format-1.jsonl"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "dance"),
        ("--frobnicate", "--frobnicate"),
        ("--size 10x10", "from 320"),
        ("--size big", "1280x720"),
        ("--lang fr", "zh-Hans"),
        ("play chess --seats human,human", "jungle-rumble"),
        ("play zooloretto", "--seats"),
        ("play zooloretto --seats human", "2 to 5 players, not 1"),
        ("play jungle-rumble --seats easy,easy,easy,easy,easy", "2 to 4 players, not 5"),
        ("play zooloretto --seats human,open", '"open"'),
        ("play zooloretto --seats human,,easy", '""'),
        ("play zooloretto --seats human,easy --seed 1.5", "whole number"),
        ("play zooloretto --seats human,easy --species panda,zebra", "need 5 species, not 2"),
        ("play zooloretto --seats human,easy --species dodo", "dodo"),
        ("play zooloretto --seats human,easy --species panda,panda", "twice"),
        ("play jungle-rumble --seats human,easy --species panda", "does not apply"),
        ("open ''", "empty"),
        ("host", "--resume"),
        ("host zooloretto", "--seats"),
        ("host zooloretto --resume a.jsonl", "leave out GAME"),
        ("host zooloretto --seats human,open --headless", "human seat"),
        ("host zooloretto --seats human,open --port 65536", "0 to 65535"),
        ("host zooloretto --seats human,open --bind kitchen", "IPv4"),
        ("host zooloretto --seats human,open --pace -1", "seconds"),
        ("join localhost --headless", "--bot"),
        ("join localhost --watch --bot easy", "--watch"),
        ("join localhost --name \u200b", "visible"),
        ("simulate zooloretto --seats human,easy --games 1", '"human"'),
        ("simulate zooloretto --seats easy,easy --games 0", "--games"),
        ("simulate zooloretto --seats easy,easy --games 1 --think nan", "--think"),
        ("simulate zooloretto --seats easy,easy --games 1 --jobs 0", "--jobs"),
        ("engine", "--level"),
        ("picture a.jsonl", "--out"),
        ("picture a.jsonl --out a.png --at -1", "--at"),
    ],
)
def test_bad_flags_are_refused_by_name(line, cause):
    with pytest.raises(InputError) as refusal:
        parse(shlex.split(line))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", {"command": None, "size": None, "lang": None, "tabletop": False, "options": {}}),
        ("--size 1920X1080 --lang zh_hant --fullscreen", {"size": (1920, 1080), "lang": "zh-Hant", "fullscreen": True}),
        ("--tabletop open a.jsonl", {"command": "open", "tabletop": True, "file": Path("a.jsonl")}),
        (
            "play Zooloretto --seats 'human, HARD' --seed 0",
            {"game": "zooloretto", "seats": ["human", "hard"], "seed": 0},
        ),
        (
            "play zooloretto --seats easy,easy --species zebra,Panda,camel,monkey,leopard",
            {"options": {"species": ["camel", "leopard", "monkey", "panda", "zebra"]}},
        ),
        ("host jungle-rumble --seats open,easy", {"port": None, "announce": True, "pace": None, "headless": False}),
        (
            "host --resume a.jsonl --port 0 --bind [::1] --no-announce --pace 0",
            {"game": None, "resume": Path("a.jsonl"), "port": 0, "bind": "::1", "announce": False, "pace": 0},
        ),
        (
            "join [::1]:5 --name ' 小明\x07' --bot easy --headless",
            {"address": "[::1]:5", "name": "小明", "bot": "easy"},
        ),
        ("picture a.jsonl --out a.png --at 0", {"out": Path("a.png"), "at": 0}),
    ],
)
def test_good_flags(line, expected):
    arguments = vars(parse(shlex.split(line)))
    assert {name: arguments[name] for name in expected} == expected


@pytest.mark.parametrize(
    "words", [["--\x1b[2J\nboo"], ["replay", "\x1b[2J\nboo"], ["engine", "--level", "\x1b[2J\nboo"]]
)
def test_bad_input_is_one_safe_line_and_status_2(menagerie, words):
    status, output, errors = menagerie(*words)
    assert (status, output) == (2, "")
    assert errors.startswith("menagerie: ")
    assert errors.removesuffix("\n").isprintable()
    assert "boo" in errors


def test_help_and_version(menagerie):
    assert menagerie("--version") == (0, f"menagerie {__version__}\n", "")
    status, output, _ = menagerie("--help")
    assert status == 0
    assert {"play", "open", "host", "join", "replay", "simulate", "engine", "picture"} <= set(output.split())
    assert "--no-announce" in menagerie("host", "--help")[1]


@pytest.mark.parametrize(
    "words",
    [
        ["--help"],
        ["replay", SAMPLE],
        ["engine", "--level", "hard"],
        ["simulate", "jungle-rumble", "--seats", "easy,random", "--games", 1],
    ],
    ids=lambda words: words[0],
)
def test_commands_with_no_window_import_neither_pygame_nor_twisted(menagerie, words):
    status, _, imports = menagerie(*words, PYTHONPROFILEIMPORTTIME="1")
    assert status == 0
    assert "game.commands.arguments" in imports
    assert "pygame" not in imports
    assert "twisted" not in imports


@pytest.mark.parametrize("name", ["game.json", "GAME.JSONL", "game.txt", "saved game"])
def test_a_file_in_place_of_a_command_is_opened(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file in ("saved game", "replay"):
        Path(file).touch()
    arguments = parse([name, "--tabletop"])
    assert (arguments.command, arguments.file, arguments.tabletop) == ("open", Path(name), True)
    assert parse(["replay", name]).command == "replay"
