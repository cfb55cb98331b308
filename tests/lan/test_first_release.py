"""Whole games with the real version 1.0.0."""

import pytest

from game.registry import rules_for
from game.storage.record import read_record
from game.tables.chain import verify_draws
from tests.lan.programs import ROOT, assert_all_end_alike, wait_for

PACE = ("--pace", 0.02)


@pytest.mark.parametrize(("game", "old_hosts_first"), [("zooloretto", True), ("jungle-rumble", False)])
def test_each_release_hosts_the_other_and_takes_over_from_it(programs, first_release, game, old_hosts_first):
    first, second = (first_release, ROOT) if old_hosts_first else (ROOT, first_release)
    host = programs.host(game, "--seats", "open,open,random", "--code", "Panda", root=first)
    heir = programs.join("Ada", host.address, "--code", "panda", *PACE, root=second)
    wait_for(lambda: host.has_admitted("Ada"))
    guest = programs.join("小明", host.address, "--code", "PANDA", *PACE, root=first)
    guest.reaches(30)
    host.kill()
    seen = max(heir.moves, guest.moves, key=len)
    assert_all_end_alike(heir, guest)
    log = read_record(guest.record, rules_for).whole()
    verify_draws(log)
    assert log.finished and guest.moves[: len(seen)] == seen
    assert guest.hosts[-1] == "Ada"
    assert "out of step" not in heir.output + guest.output and "stands in" not in heir.output
