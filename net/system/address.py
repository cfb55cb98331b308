"""Addresses as people type them."""

import re

from game.core.cleaning import quoted
from game.core.errors import InputError
from game.core.text import tr
from game.tables.lan import DEFAULT_PORT
from net.protocol.address import Address, ip_of
from net.system.interfaces import own_addresses

LOOPBACK = "127.0.0.1"

_LABEL = r"[a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9_])?"
_HOST_NAME = re.compile(rf"{_LABEL}(\.{_LABEL})*\.?", re.IGNORECASE)
# A Chinese input method types these for a dot, a colon, brackets and digits.
_WIDE = str.maketrans("。．：［］０１２３４５６７８９", "..:[]0123456789")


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


def typeable(listening: Address) -> tuple[Address, ...]:
    """Where others can reach a listening port, the likeliest first. IPv6 comes only as the best that there is."""
    ip = ip_of(listening.host)
    if ip is not None and not ip.is_unspecified:
        return (listening,)
    own = [each.ip for each in own_addresses() if listening.host != "0.0.0.0" or each.version == 4]
    hosts = [str(each) for each in own if each.version == 4 or each is own[0]]
    return tuple(Address(host, listening.port) for host in hosts or [LOOPBACK])


def _is_host_name(host: str) -> bool:
    try:
        name = host.encode("idna").decode("ascii")
    except UnicodeError:
        return False
    return len(name) <= 253 and bool(_HOST_NAME.fullmatch(name)) and not re.fullmatch(r"[0-9.]+", name)
