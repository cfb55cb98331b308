"""The flags that are made from the games' own declarations."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands.arguments import parse
from game.core.errors import InputError
from game.core.options import Pick, Pickable
from game.core.text import tr
from game.registry import rules_for


@pytest.fixture
def _trees(third_game, monkeypatch):
    """The third game, with an option."""
    rules, things = rules_for(third_game), dict.fromkeys(["oak", "ash"], Pickable(tr("Acorns"), "icons/star"))
    monkeypatch.setattr(rules, "options", [Pick("old-trees", tr("Acorns"), things, lambda _: 2, "100% of two")])
    monkeypatch.setattr(rules, "complete_options", lambda players, chosen, rng: dict(chosen))
    monkeypatch.setattr("game.commands.arguments.GAMES", ("zooloretto", third_game))


@pytest.mark.usefixtures("_trees")
@pytest.mark.parametrize("command", ["play", "host", "simulate --games 1"])
def test_a_third_games_option_is_a_flag(command, capsys):
    words = shlex.split(f"{command} acorns --seats easy,easy --old-trees 'oak, ash'")
    assert parse(words).options == {"old-trees": ["oak", "ash"]}
    with pytest.raises(SystemExit):
        parse([*words, "--help"])
    assert "--old-trees A,B,... Acorns's old-trees, 100% of two" in " ".join(capsys.readouterr().out.split())


@pytest.mark.usefixtures("_trees")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play zooloretto --seats easy,easy --old-trees oak", "--old-trees does not apply to Zooloretto"),
        ("play acorns --seats easy,easy --old-trees oak --species panda", "--species does not apply to Acorns"),
        ("host --resume a.jsonl --old-trees oak", "leave out GAME, --seats and --species and --old-trees"),
    ],
)
def test_an_option_out_of_place_is_refused(line, cause):
    with pytest.raises(InputError, match=cause):
        parse(line.split())


def test_the_help_says_how_many_species(menagerie):
    shown = " ".join(menagerie("play", "--help")[1].split())
    assert "--species A,B,... Zooloretto's species, three more than the players (default: at random)" in shown


def test_the_way_to_the_menu_loads_no_game():
    script = "from game.commands.arguments import parse; import sys; parse(['--tabletop']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True)
    assert "game.registry" in loaded and "zooloretto" not in loaded and "jungle_rumble" not in loaded
