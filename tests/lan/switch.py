"""Machines on a switch, each a network namespace that is made and deleted here. It needs root, ip and nft."""

import ctypes
import subprocess
import uuid
from contextlib import contextmanager
from pathlib import Path


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True)


def _enter(namespace):
    assert ctypes.CDLL(None).setns(namespace.fileno(), 0) == 0  # Python has it only from 3.12.


class Switch:
    """Machine number n starts at 10.77.1.n."""

    def __init__(self):
        self._name = f"menagerie-{uuid.uuid4().hex[:12]}"
        self._made = []

    def build(self, machines):
        """Raises OSError or CalledProcessError where namespaces cannot be made."""
        subprocess.run(["nft", "--version"], check=True, capture_output=True)
        self._add(self._name)
        ip(f"-n {self._name} link add hub type bridge")
        ip(f"-n {self._name} link set hub up")
        for number in range(1, machines + 1):
            self._add(self._machine(number))
            self.ip(number, f"link add eth0 type veth peer name port{number} netns {self._name}")
            self.ip(number, "link set eth0 up")
            self.lease(number, f"10.77.1.{number}")
            ip(f"-n {self._name} link set port{number} master hub up")

    def close(self):
        while self._made:
            ip(f"netns del {self._made.pop()}")

    def on(self, number):
        """Keywords for `Programs.run`."""
        return {"prefix": ("ip", "netns", "exec", self._machine(number)), "environment": {"MENAGERIE_DISCOVERY": ""}}

    @contextmanager
    def entered(self, number):
        """The sockets that this thread opens meanwhile are that machine's."""
        with Path("/proc/thread-self/ns/net").open() as own, Path("/run/netns", self._machine(number)).open() as other:
            _enter(other)
            try:
                yield
            finally:
                _enter(own)

    def ip(self, number, command):
        ip(f"-n {self._machine(number)} {command}")

    def plug(self, number, plugged):
        """At the switch, so that the machine itself notices nothing but silence."""
        ip(f"-n {self._name} link set port{number} {'master hub' if plugged else 'nomaster'}")

    def lease(self, number, address):
        """The machine loses its address, and gets this one unless it is None."""
        self.ip(number, "-4 addr flush dev eth0")
        if address:
            self.ip(number, f"addr add {address}/24 brd + dev eth0")

    def add_adapter(self, number, name, address):
        """One that leads nowhere, as a container's or a virtual machine's does."""
        self.ip(number, f"link add {name} type veth peer name {name}-end")
        self.ip(number, f"addr add {address}/24 brd + dev {name}")
        self.ip(number, f"link set {name} up")
        self.ip(number, f"link set {name}-end up")

    def route_through(self, router, far):
        """Machine `far` moves to another network, in IPv4 and IPv6, and reaches machine 1 through machine `router`."""
        self.lease(far, f"10.77.9.{far}")
        self.ip(router, f"addr add 10.77.9.{router}/24 dev eth0")
        for number, network in ((1, 1), (router, 1), (router, 9), (far, 9)):
            self.ip(number, f"addr add fd77:{network}::{number}/64 dev eth0 nodad")
        for number, network in ((1, 1), (far, 9)):
            self.ip(number, f"route add default via 10.77.{network}.{router}")
            self.ip(number, f"-6 route add default via fd77:{network}::{router}")
        forward = "echo 1 >/proc/sys/net/ipv4/ip_forward; echo 1 >/proc/sys/net/ipv6/conf/all/forwarding"
        subprocess.run([*self.on(router)["prefix"], "sh", "-c", forward], check=True)

    def hide_closed_ports(self, number):
        """As Windows' firewall does for a program that it allows: a closed port gives no answer."""
        self._filter(number, "output", "tcp flags & rst == rst tcp sequence 0 drop")

    def shut_firewall(self, number):
        """Nothing comes in but answers."""
        self._filter(number, "input", "tcp flags & (syn | ack) == syn drop; udp dport 47801 drop")

    def _filter(self, number, hook, rules):
        table = f"table inet firewall {{ chain {hook} {{ type filter hook {hook} priority 0; {rules}; }}; }}"
        subprocess.run([*self.on(number)["prefix"], "nft", table], check=True, capture_output=True)

    def _machine(self, number):
        return f"{self._name}-{number}"

    def _add(self, name):
        ip(f"netns add {name}")
        self._made.append(name)
        ip(f"-n {name} link set lo up")
