import json
from argparse import Namespace
from pathlib import Path

import pytest

from game.commands import review
from game.commands.arguments import parse
from game.commands.replay import checked_log
from game.core.errors import InputError

RECORD = Path(__file__).parents[1] / "samples" / "jungle-rumble-coach.jsonl"


def test_each_mistake_comes_with_a_line_that_can_be_played(capsys):
    assert review.run(parse(["review", str(RECORD), "--json", "--think", "0.001"])) == 0
    seats, log = json.loads(capsys.readouterr().out), checked_log(RECORD)
    assert [(seat["name"], 0 < seat["accuracy"] < 100) for seat in seats] == [("Ann", True), ("Bob", True)]
    moments = [moment for seat in seats for moment in seat["moments"]]
    assert {(moment["kind"] == "mistake", "line" in moment) for moment in moments} == {(True, True), (False, False)}
    for moment in moments:
        branch = log.branch(moment["at"], log.header)
        for move in moment.get("line", ()):
            branch.play(log.rules.parse(move))
        assert branch.moves[moment["at"] :][:1] != [log.moves[moment["at"]]]


def test_an_unfinished_game_is_refused(tmp_path):
    path = tmp_path / "begun.jsonl"
    path.write_text("".join(RECORD.read_text().splitlines(keepends=True)[:9]))
    with pytest.raises(InputError, match="only a finished game"):
        review.run(Namespace(file=path))
