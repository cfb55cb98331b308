import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.third_game.install import ROOT, add_line, copy_with_third_game

TOUR = Path(__file__).with_name("tour.py")


def run(checkout, *words):
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    done = subprocess.run(
        [sys.executable, *words], cwd=checkout, env=environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def check_tour(checkout):
    assert run(checkout, TOUR).splitlines() == ["acorns finished", "ReviewScene", "RulebookScene", "lesson [9, 0]"]


@pytest.mark.parametrize("release", ["1.0.0", "this"])
def test_it_drops_in_and_plays_through_the_window(release, first_release, tmp_path):
    checkout = copy_with_third_game(first_release if release == "1.0.0" else ROOT, tmp_path / "checkout")
    if release == "1.0.0":
        line = '    "acorns": GameOptions(tr("Draw while you dare."), ("icons/bag",)),\n'
        add_line(checkout / "game/ui/scenes/game_options.py", "OPTIONS = {\n", line)
    check_tour(checkout)


def test_its_bots_play_each_other(third_game_checkout):
    words = ("simulate", "acorns", "--seats", "medium,random,hard", "--games", "30", "--seed", "1", "--json")
    result = json.loads(run(third_game_checkout, "main.py", *words))
    assert (result["games"], result["unfinished"], sum(result["wins"])) == (30, 0, pytest.approx(30))


def test_it_plays_at_a_tabletop_in_chinese(third_game, launch):
    driver, rng = launch((960, 540), "finger", tabletop=True, language="zh-Hans", reduced_motion=True), Random(1)
    log = driver.open_game(third_game, ["human", "medium", "human"]).log
    while driver.await_decision():
        driver.play(rng.choice(log.rules.legal(log.state)), drag=True)
    assert log.finished
