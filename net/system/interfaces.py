"""This machine's addresses, and which of them a friend is likeliest to reach."""

import ctypes
import re
import struct
import sys
import time
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface, ip_address, ip_interface, ip_network
from pathlib import Path
from typing import NamedTuple

import ifaddr

from net.protocol.address import ip_of

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec|bridge|awdl|llw)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|hamachi|tunnel",
    re.IGNORECASE,
)
_HOME_RANGES = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_WINDOWS_ROUTE = struct.Struct("<II4x4s40x")  # MIB_IPFORWARDROW: destination, mask, next hop

_callers: deque[IPv4Address | IPv6Address] = deque(maxlen=64)


class Interface(NamedTuple):
    name: str
    address: IPv4Interface | IPv6Interface


def heard_from(host: str) -> None:
    """A player's machine has called, which shows what network the players are on."""
    if (ip := ip_of(host)) is not None and ip not in _callers:
        _callers.append(ip)


def own_addresses() -> list[IPv4Interface | IPv6Interface]:
    """Those that another machine could use, the likeliest first."""
    return likely_first(interfaces(), routers(), tuple(_callers))


def is_near(host: str) -> bool:
    """Whether that address is on a network of this machine's own, and so has come through no router."""
    ip, second = ip_of(host.partition("%")[0]), int(time.monotonic())
    return ip is not None and (ip.is_loopback or any(ip in each.address.network for each in _interfaces_in(second)))


@lru_cache(maxsize=1)
def _interfaces_in(_second: int) -> list[Interface]:
    return interfaces()


def interfaces() -> list[Interface]:
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            host = ip.ip if isinstance(ip.ip, str) else ip.ip[0]
            with suppress(ValueError):  # One odd adapter must not hide the others.
                # Windows gives 255 for a prefix that it does not know.
                prefix = min(ip.network_prefix, ip_address(host).max_prefixlen)
                found.append(Interface(adapter.nice_name, ip_interface(f"{host}/{prefix}")))
    return found


def routers() -> list[IPv4Address]:
    """The gateways of the default routes. macOS gives none, and there the system itself names the adapters."""
    with suppress(OSError):
        if sys.platform == "win32":
            table = ctypes.create_string_buffer(4 + 1024 * _WINDOWS_ROUTE.size)
            if not ctypes.windll.iphlpapi.GetIpForwardTable(table, ctypes.byref(ctypes.c_ulong(len(table))), False):
                rows = table.raw[4:][: int.from_bytes(table.raw[:4], "little") * _WINDOWS_ROUTE.size]
                return [IPv4Address(hop) for goal, mask, hop in _WINDOWS_ROUTE.iter_unpack(rows) if not goal | mask]
        else:
            routes = [line.split() for line in Path("/proc/net/route").read_bytes().splitlines()]
            return [IPv4Address(struct.pack("=I", int(row[2], 16))) for row in routes if row[7] == b"00000000"]
    return []


def likely_first(
    found: list[Interface], routers: Collection[IPv4Address] = (), callers: Collection[IPv4Address | IPv6Address] = ()
) -> list[IPv4Interface | IPv6Interface]:
    """Networks that players have called from, then those with a router. Names and ranges only break ties."""
    own = {interface.address.ip for interface in found}

    def unlikeliness(interface: Interface) -> tuple[int, ...]:
        ip, network = interface.address.ip, interface.address.network
        called, routed = (any(each in network and each not in own for each in ips) for ips in (callers, routers))
        tunnel = bool(_VIRTUAL.search(interface.name)) or network.prefixlen >= network.max_prefixlen - 1
        home = next((rank for rank, usual in enumerate(_HOME_RANGES) if ip in usual), len(_HOME_RANGES))
        # Nobody should have to type an IPv6 address because one machine has called from it.
        return not (called and ip.version == 4), not routed, tunnel, ip.is_link_local, ip.version, home

    ranked = dict.fromkeys(interface.address for interface in sorted(found, key=unlikeliness))
    return [each for each in ranked if not each.ip.is_loopback and not (each.version == 6 and each.is_link_local)]
