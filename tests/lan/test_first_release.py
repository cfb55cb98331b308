"""Whole games with the real version 1.0.0."""

import subprocess
import sys

import pytest

from game.registry import rules_for
from game.storage.record import read_record
from game.tables.chain import verify_draws
from game.tables.lan import PHRASES, Joining, Phase
from tests.lan.programs import PATIENCE, ROOT, assert_all_end_alike, wait_for
from tests.lan.tables import lobby, until

PACE = ("--pace", 0.02)
OLD_BROWSE = """
import sys, time
from game.registry import rules_for
from net.service import LanService
lan = LanService(rules_for, None)
while not (found := [each for each in lan.tables() if each.address == sys.argv[1]]):
    time.sleep(0.01)
print(found[0].host, repr(found[0].other_version))
"""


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


def test_each_release_lists_the_others_table_as_one_to_join(programs, lan, first_release):
    old, new = programs.host("zooloretto", "--seats", "open,open", root=first_release), lobby(lan)
    listing = wait_for(lambda: [each for each in lan.tables() if each.address == old.address])[0]
    guest = lan.join(listing.address, Joining("Ada"))
    until(lambda: guest.view.phase is not Phase.CONNECTING, guest)
    assert not listing.other_version and guest.view.seats[0].mine
    guest.say(PHRASES["thanks"])
    until(lambda: guest.view.chat, guest)
    assert guest.view.chat[0].words == "Thanks!"
    command = [sys.executable, "-c", OLD_BROWSE, new.view.addresses[0]]
    assert subprocess.check_output(command, cwd=first_release, text=True, timeout=PATIENCE).split() == ["Mum", "''"]
