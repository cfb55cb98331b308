"""The outages of a real home, with real programs in network namespaces on a bridge. It needs root, ip and nft.

    python benchmarks/outages.py [--at-once N] [SCENARIO...]

The scenarios mostly sleep, so they run side by side. The exit status is 1 if any of them falls short.

A time ends when every computer has saved the same new move, and includes a bot's pause of 0.3 s.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from math import inf
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.lan.programs import Programs, wait_for
from tests.lan.switch import Switch

FLAGS = ("--pace", 0.3, "--think", 0.01)
GUESTS = ("Ada", "Bo", "Cy")
GIVE_UP = 75  # seconds
SLOW_NAME_SERVER = """
import socketserver, time
class Slow(socketserver.BaseRequestHandler):
    def handle(self):
        query, port = self.request
        time.sleep(4)
        wants_ipv4 = query.endswith(b"\\0\\1\\0\\1")
        answer = b"\\xc0\\x0c\\0\\1\\0\\1\\0\\0\\0\\0\\0\\4" + bytes([10, 77, 1, 1]) if wants_ipv4 else b""
        head = query[:2] + b"\\x81\\x80\\0\\1\\0" + bytes([wants_ipv4]) + bytes(4)
        port.sendto(head + query[12:] + answer, self.client_address)
socketserver.ThreadingUDPServer(("10.77.1.1", 53), Slow).serve_forever()
"""


class Home:
    """Machine 1 hosts, and the guests follow in the order of succession."""

    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.switch = stack.enter_context(closing(Switch()))
        self.switch.build(1 + len(GUESTS))
        self.programs = stack.enter_context(closing(Programs(folder)))

    def host(self, seats, window=False):
        arguments = ("host", "zooloretto", "--name", "Mum", "--seats", seats, *FLAGS)
        host = self.programs.run("Mum", *arguments, window=window, **self.switch.on(1))
        wait_for(lambda: host.output)
        return host

    def table(self, seats, guests, *flags, window=False, guest_windows=False):
        """Gives everyone, once they are playing."""
        host, *others = [self.host(seats, window)]
        for number, name in enumerate(GUESTS[:guests], 2):
            where = {"window": guest_windows, **self.switch.on(number)}
            others.append(self.programs.join(name, "10.77.1.1", *FLAGS, *flags, **where))
            wait_for(partial(host.has_admitted, number - 1))
        others[-1].reaches(12)
        return host, *others

    def cut(self, machines, seconds):
        for number in machines:
            self.switch.plug(number, False)
        time.sleep(seconds)

    def mend(self, machines):
        for number in machines:
            self.switch.plug(number, True)


def seconds_to_one_game(*programs):
    """Until they all hold the same history, with a move in it that is new. A bot's pace of 0.3 s is included."""
    began, known = time.monotonic(), [each.lines for each in programs]
    while time.monotonic() - began < GIVE_UP:
        shortest, *others = sorted((each.lines for each in programs), key=len)
        alike = all(lines[1 : len(shortest)] == shortest[1:] for lines in others)
        if alike and "move" in shortest[-1] and not any(shortest[1:] == old[1 : len(shortest)] for old in known):
            return time.monotonic() - began
        time.sleep(0.1)
    return inf


def outcome(seconds, *programs):
    if seconds < inf:
        return f"one game after {seconds:.1f} s"
    histories = {tuple(line["id"] for line in each.lines if "epoch" in line) for each in programs}
    return f"{len(histories)} games" if len(histories) > 1 else "play has stopped"


def one_cut_off_from_four(home, watch):
    seats, flags = ("human," * 3 + "human", ["--watch"]) if watch else ("human," * 4 + "open", [])
    host, lone = home.table(seats, 1, *flags, window=True)
    home.cut([2], 20)
    theirs, took_over = host.moves, "Ada" in lone.hosts
    home.mend([2])
    seconds = seconds_to_one_game(host, lone)
    stands = host.moves[: len(theirs)] == theirs and "Ada" not in host.hosts
    story = (
        f"the lone one {'took over' if took_over else 'waited'}; the four's game {'stands' if stands else 'is lost'}"
    )
    return stands and not took_over and seconds < inf, f"{story}; {outcome(seconds, host, lone)}"


def survivors_get_new_addresses(home, machines):
    host, ada, bo = home.table("open,open,random", 2)
    host.kill()
    wait_for(lambda: "Ada" in bo.hosts)
    for number in machines:
        home.switch.lease(number, f"10.77.1.10{number}")
    time.sleep(0.5)
    seconds = seconds_to_one_game(ada, bo) + 0.5
    return seconds < inf, outcome(seconds, ada, bo)


def router_out_and_new_addresses(home):
    everyone, machines = home.table("open,open,open", 3), range(1, 5)
    for number in machines:
        home.switch.lease(number, None)
    home.cut(machines, 70)
    home.mend(machines)
    for number in machines:
        home.switch.lease(number, f"10.77.2.{20 - number}")
    seconds = seconds_to_one_game(*everyone)
    return seconds < 40, outcome(seconds, *everyone)


def router_out_under_a_headless_host(home):
    everyone = home.table("open,open", 2)
    home.cut([1, 2, 3], 2)
    before = len(everyone[0].moves)
    time.sleep(38)
    made = len(everyone[0].moves) - before
    home.mend([1, 2, 3])
    seconds = seconds_to_one_game(*everyone)
    return not made and seconds < inf, f"stand-ins made {made} moves; {outcome(seconds, *everyone)}"


def host_dies(home, guests, firewalls=False, shut=(), unplugged=False):
    for number in shut:
        home.switch.shut_firewall(number)
    for number in range(1, 5) if firewalls else ():
        home.switch.hide_closed_ports(number)
    host, *others = home.table("open," * guests + "random", guests)
    home.cut([1] if unplugged else [], 0)
    host.kill()
    time.sleep(0.5)
    seconds = seconds_to_one_game(*others) + 0.5
    return seconds < (inf if unplugged else 6), outcome(seconds, *others)


def slow_name(home):
    host, settings = home.host("open,random"), home.folder / "resolv.conf"
    settings.write_text("nameserver 10.77.1.1\noptions timeout:10\n")
    server = subprocess.Popen([*home.switch.on(1)["prefix"], sys.executable, "-c", SLOW_NAME_SERVER])
    home.stack.callback(lambda: (server.kill(), server.wait()))
    time.sleep(2)
    where = home.switch.on(2)  # `ip netns exec` gives a program mounts of its own.
    where["prefix"] += ("sh", "-c", 'mount --bind "$0" /etc/resolv.conf && exec "$@"', settings)
    guest, began = home.programs.join("Ada", "laptop.test", *FLAGS, **where), time.monotonic()
    wait_for(lambda: host.has_admitted(1) or guest.process.poll() is not None)
    joined = host.has_admitted(1)
    return joined, f"joined {time.monotonic() - began:.1f} s after its launch" if joined else guest.errors.strip()


def outage_ends_just_in_time(home, seconds):
    """A guest that reaches nobody waits 12 s from the last beat, which came up to 1 s before the cut."""
    host, guest = home.table("open,random", 1)
    home.cut([2], seconds)
    early = "Ada" in guest.hosts
    home.mend([2])
    time.sleep(5)
    late, together = "listening on" in guest.output and not early, seconds_to_one_game(host, guest) < inf
    story = "took over from a live host" if late else "took over during the outage" if early else "rejoined"
    return together and not late, story


def firewalls_shut(home):
    home.switch.shut_firewall(2), home.switch.shut_firewall(3)
    host, *guests = home.table("open,open,random", 2, guest_windows=True)
    host.kill()
    began, both = time.time(), 0.0
    while time.time() - began < 60:
        time.sleep(0.25)
        both += 0.25 * all(guest.output.endswith("ASKED_TO_HOST\n") for guest in guests)
    asked = [
        [float(line.split()[0]) - began for line in each.output.splitlines() if "ASKED" in line] for each in guests
    ]
    first = " and ".join(f"{times[0]:.1f} s" if times else "never" for times in asked)
    return any(asked) and not both, f"asked after {first}; both at once for {both:.0f} s"


SCENARIOS = {
    "new-addresses": router_out_and_new_addresses,
    "firewalls-shut": firewalls_shut,
    "headless-alone": router_out_under_a_headless_host,
    "lone-guest": partial(one_cut_off_from_four, watch=False),
    "lone-spectator": partial(one_cut_off_from_four, watch=True),
    "successor-moves": partial(survivors_get_new_addresses, machines=[2]),
    "survivors-move": partial(survivors_get_new_addresses, machines=[2, 3]),
    "killed": partial(host_dies, guests=2),
    "unplugged": partial(host_dies, guests=2, unplugged=True),
    "silent-firewall-1": partial(host_dies, guests=1, firewalls=True),
    "silent-firewall-2": partial(host_dies, guests=2, firewalls=True),
    "silent-and-shut": partial(host_dies, guests=2, firewalls=True, shut=[3]),
    "slow-name": slow_name,
    **{f"just-in-time-{each}": partial(outage_ends_just_in_time, seconds=each) for each in (10.5, 11, 11.5)},
}


def play_out(name):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        held, story = SCENARIOS[name](Home(folder, stack))
    print(f"{name:20} {'ok   ' if held else 'FAILS'} {story}", flush=True)
    return held


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--at-once", type=int, default=5, metavar="N")
    flags = parser.parse_args()
    if unknown := set(flags.scenarios) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(unknown)}")
    with ThreadPoolExecutor(flags.at_once) as pool:
        held = list(pool.map(play_out, flags.scenarios or SCENARIOS))
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
