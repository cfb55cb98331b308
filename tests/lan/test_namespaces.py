"""Machines and a switch, each a network namespace that the test makes and deletes."""

import os
import subprocess
import sys

from tests.lan.programs import PATIENCE, ROOT, assert_all_end_alike, wait_for

BROADCAST = {"MENAGERIE_DISCOVERY": ""}
BROWSE = """
import time
from game.registry import rules_for
from net.frontend.service import LanService
lan = LanService(rules_for, None)
while not lan.tables():
    time.sleep(0.01)
print(*lan.tables()[0][1:6])
"""


def browse(switch):
    """The first table that machine 2 finds."""
    command = [*switch.on(2)["prefix"], sys.executable, "-c", BROWSE]
    return subprocess.check_output(command, text=True, timeout=PATIENCE, cwd=ROOT, env=os.environ | BROADCAST).split()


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
    assert browse(switch) == [address, "jungle-rumble", "Host", "3", "2"]


def test_a_guest_whose_link_is_cut_comes_back_by_itself(programs, switch):
    host, ada, bo = table(programs, switch)
    switch.plug(3, False)
    wait_for(lambda: "Bo is away" in ada.output)
    switch.plug(3, True)
    assert_all_end_alike(host, ada, bo)
    assert "Bo is back" in ada.output and "stands in" not in ada.output


def test_one_game_goes_on_when_the_hosts_machine_vanishes_and_the_others_get_new_addresses(programs, switch):
    host, ada, bo = table(programs, switch)
    switch.plug(1, False)
    host.kill()
    seen = max(ada.moves, bo.moves, key=len)
    wait_for(lambda: len(ada.hosts) == len(bo.hosts) == 2)
    switch.lease(2, "10.77.2.12"), switch.lease(3, "10.77.2.13")
    assert_all_end_alike(ada, bo)
    assert ada.moves[: len(seen)] == seen and "listening on 10.77.1." in ada.output + bo.output


def test_the_address_shown_is_on_the_routers_network_whatever_the_adapters_are_called(programs, switch):
    switch.add_adapter(1, "wlan0", "192.168.56.1")
    for command in "link set eth0 down", "link set eth0 name br-lan up", "route add default via 10.77.1.254":
        switch.ip(1, command)
    host = programs.run("host", "host", "zooloretto", "--seats", "open,open", **switch.on(1))
    assert host.address == "10.77.1.1:47800"
    assert wait_for(lambda: host.output.splitlines()[1:])[0].endswith("this computer also has 192.168.56.1.")


def test_the_address_shown_follows_the_network_and_those_who_look_for_the_table(programs, switch):
    switch.add_adapter(1, "wlan0", "192.168.56.1")
    host = programs.run("host", "host", "zooloretto", "--seats", "human,open", window=True, **switch.on(1))
    wait_for(lambda: host.output.endswith("192.168.56.1 10.77.1.1\n"))
    switch.lease(1, "10.77.2.7"), switch.lease(2, "10.77.2.8")
    wait_for(lambda: host.output.endswith("192.168.56.1 10.77.2.7\n"))
    assert browse(switch)[0] == "10.77.2.7:47800"
    wait_for(lambda: host.output.endswith("10.77.2.7 192.168.56.1\n"))


def test_everyone_is_told_of_a_shut_firewall(programs, switch):
    switch.shut_firewall(3)
    host = programs.run("host", "host", "zooloretto", "--seats", "open,open,open", **switch.on(1))
    ada, bo = (programs.join(name, host.address, **switch.on(number)) for number, name in ((2, "Ada"), (3, "Bo")))
    wait_for(lambda: all("cannot reach Bo," in each.output for each in (host, ada)))
    wait_for(lambda: "The others cannot reach this computer" in bo.output)
