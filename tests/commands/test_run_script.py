"""What scripts/run.py decides to install. CI runs it for real."""

import importlib.util
from pathlib import Path

import pytest


@pytest.fixture
def script(tmp_path):
    """The script, with a pip that only notes its arguments and then does `script.outcome()`."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[2] / "scripts" / "run.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)

    def succeeds(*command, output=None):
        if "install" not in command:
            return True
        script.installs.append(command)
        return script.outcome()

    script.RECEIPT, script.succeeds, script.installs, script.outcome = tmp_path / "receipt", succeeds, [], lambda: True
    return script


def test_it_installs_again_only_when_more_is_wanted(script):
    game, tests = script.requirements(testing=False), script.requirements(testing=True)
    for wanted in (game, game, tests, game, tests, [*game, "new"]):
        script.prepare(wanted)
    assert [command[-1] for command in script.installs] == [game[-1], tests[-1], "new"]
    assert any(line.startswith("pytest") for line in set(tests) - set(game))


def test_an_interrupted_install_is_done_afresh(script):
    def interrupt():
        raise KeyboardInterrupt

    script.prepare(["one"])
    script.outcome = interrupt
    with pytest.raises(KeyboardInterrupt):
        script.prepare(["one", "two"])
    script.outcome = lambda: True
    script.prepare(["one"])
    assert ["--ignore-installed" in command for command in script.installs] == [True, False, True]


def test_failing_to_fetch_the_test_tools_leaves_the_game_playable_offline(script):
    script.prepare(["one"])
    script.outcome = lambda: False
    with pytest.raises(SystemExit, match="install failed"):
        script.prepare(["one", "two"])
    script.prepare(["one"])
    assert len(script.installs) == 2
