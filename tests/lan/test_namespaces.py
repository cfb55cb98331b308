"""Three machines and a switch, each a network namespace that the test makes and deletes."""

import os
import subprocess
import sys

from tests.lan.programs import PATIENCE, ROOT, assert_all_end_alike, wait_for

BROADCAST = {"MENAGERIE_DISCOVERY": ""}
BROWSE = """
import time
from game.registry import rules_for
from net.system.address import interfaces, likely_first
from net.frontend.service import LanService
lan = LanService(rules_for, None)
while not lan.tables():
    time.sleep(0.01)
print(*lan.tables()[0][1:6], likely_first(interfaces())[0])
"""


def table(programs, switch):
    host = programs.run("host", "host", "zooloretto", "--seats", "open,open,random", **switch.on(1))
    assert host.address == "10.77.1.1:47800"
    ada = programs.join("Ada", "10.77.1.1", "--pace", 0.01, **switch.on(2))
    bo = programs.join("Bo", "10.77.1.1", "--pace", 0.01, **switch.on(3))
    bo.reaches(20)
    return host, ada, bo


def test_a_table_is_found_by_broadcast_even_with_the_usual_port_taken(programs, switch):
    switch.add_adapter(1, "docker0", "192.168.99.1")
    arguments = ("host", "jungle-rumble", "--seats", "open,open,random")
    assert programs.run("hidden", *arguments, "--no-announce", **switch.on(1)).address == "10.77.1.1:47800"
    address = programs.run("host", *arguments, **switch.on(1)).address
    found = subprocess.run(
        [*switch.on(2)["prefix"], sys.executable, "-c", BROWSE],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        cwd=ROOT,
        env=os.environ | BROADCAST,
    )
    assert found.stdout.split() == [address, "jungle-rumble", "Host", "3", "2", "10.77.1.2"], found.stderr


def test_a_guest_whose_link_is_cut_comes_back_by_itself(programs, switch):
    host, ada, bo = table(programs, switch)
    switch.plug(3, False)
    wait_for(lambda: "Bo is away" in ada.output)
    switch.plug(3, True)
    assert_all_end_alike(host, ada, bo)
    assert "Bo is back" in ada.output and "stands in" not in ada.output


def test_the_game_goes_on_when_the_hosts_machine_vanishes(programs, switch):
    host, ada, bo = table(programs, switch)
    switch.plug(1, False)
    host.kill()
    seen = max(ada.moves, bo.moves, key=len)
    assert_all_end_alike(ada, bo)
    assert ada.moves[: len(seen)] == seen and "listening on 10.77.1." in ada.output + bo.output
