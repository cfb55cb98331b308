"""Where a peer listens."""

import ipaddress
import re
from functools import lru_cache
from typing import Annotated, NamedTuple

import msgspec

Port = Annotated[int, msgspec.Meta(ge=0, le=65535)]


class Address(NamedTuple):
    host: Annotated[str, msgspec.Meta(max_length=255)]
    port: Port

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@lru_cache(maxsize=1024)
def ip_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host) if re.fullmatch(r"[\w.:%-]+", host, re.ASCII) else None
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    ip = ip_of(host)
    return ip is not None and ip.is_loopback


def reachable(address: Address | None, told_by: str) -> Address | None:
    """An address from another peer, if it can mean anything here: never a name, nor another machine's loopback."""
    ip = ip_of(address.host) if address and address.port else None
    if ip is None or ip.is_unspecified or ip.is_multicast or (ip.is_loopback and not is_loopback(told_by)):
        return None
    return address
