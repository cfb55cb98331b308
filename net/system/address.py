"""Addresses as people type them, and those of this machine."""

import ipaddress
import re
from contextlib import suppress
from typing import NamedTuple

import ifaddr

from game.core.cleaning import quoted
from game.core.errors import InputError
from game.core.text import tr
from game.tables.lan import DEFAULT_PORT
from net.protocol.address import Address, ip_of

LOOPBACK = "127.0.0.1"

_LABEL = r"[a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9_])?"
_HOST_NAME = re.compile(rf"{_LABEL}(\.{_LABEL})*\.?", re.IGNORECASE)
# A Chinese input method types these for a dot, a colon, brackets and digits.
_WIDE = str.maketrans("。．：［］０１２３４５６７８９", "..:[]0123456789")
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec|bridge|awdl|llw)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|hamachi|tunnel",
    re.IGNORECASE,
)
_HOME_RANGES = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Interface(NamedTuple):
    name: str
    address: ipaddress.IPv4Interface | ipaddress.IPv6Interface


def parse_address(typed: str) -> Address:
    """IPv4, IPv6 or a host name, with a port or without. Raises InputError."""
    text = typed[:300].translate(_WIDE).strip()
    host, port = text, str(DEFAULT_PORT)
    if bracketed := re.fullmatch(r"\[(.*)\](?::(.*))?", text):
        host, port = bracketed[1], port if bracketed[2] is None else bracketed[2]
    elif text.count(":") == 1:
        host, port = text.split(":")
    if ip_of(host) is None and not _is_host_name(host):
        raise InputError(tr("{address} is not an address or the name of a computer", address=quoted(typed)))
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) <= 65535:
        raise InputError(tr("the port must be a number from 1 to 65535, not {port}", port=quoted(port)))
    return Address(host, int(port))


def interfaces() -> list[Interface]:
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            host = ip.ip if isinstance(ip.ip, str) else ip.ip[0]
            with suppress(ValueError):  # One odd adapter must not hide the others.
                # Windows gives 255 for a prefix that it does not know.
                prefix = min(ip.network_prefix, ipaddress.ip_address(host).max_prefixlen)
                found.append(Interface(adapter.nice_name, ipaddress.ip_interface(f"{host}/{prefix}")))
    return found


def likely_first(found: list[Interface]) -> tuple[str, ...]:
    """What a friend could type: real adapters before VPNs and containers, IPv4 before IPv6, home ranges first."""

    def unlikeliness(interface: Interface) -> tuple[bool, bool, int, int]:
        ip, network = interface.address.ip, interface.address.network
        tunnel = bool(_VIRTUAL.search(interface.name)) or network.prefixlen >= network.max_prefixlen - 1
        home = next((rank for rank, usual in enumerate(_HOME_RANGES) if ip in usual), len(_HOME_RANGES))
        return tunnel, ip.is_link_local, ip.version, home

    usable = [
        interface
        for interface in found
        if not interface.address.ip.is_loopback
        and not (interface.address.version == 6 and interface.address.is_link_local)
    ]
    return tuple(dict.fromkeys(str(each.address.ip) for each in sorted(usable, key=unlikeliness))) or (LOOPBACK,)


def typeable(door: Address) -> tuple[Address, ...]:
    """Where guests can reach a listening port, the likeliest first."""
    ip = ip_of(door.host)
    if ip is not None and not ip.is_unspecified:
        return (door,)
    hosts = [host for host in likely_first(interfaces()) if door.host != "0.0.0.0" or ":" not in host]
    return tuple(Address(host, door.port) for host in hosts or [LOOPBACK])


def _is_host_name(host: str) -> bool:
    try:
        name = host.encode("idna").decode("ascii")
    except UnicodeError:
        return False
    return len(name) <= 253 and bool(_HOST_NAME.fullmatch(name)) and not re.fullmatch(r"[0-9.]+", name)
