from ipaddress import ip_address, ip_interface

import ifaddr
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import InputError
from net.protocol.address import Address
from net.system.address import parse_address, typeable
from net.system.interfaces import Interface, interfaces, likely_first


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.168.1.5", "192.168.1.5", 47800),
        (" 192.168.1.5:9 ", "192.168.1.5", 9),
        ("192。168。1。5：９", "192.168.1.5", 9),
        ("::1", "::1", 47800),
        ("[fe80::1%eth0]:80", "fe80::1%eth0", 80),
        ("[::1]", "::1", 47800),
        ("Mums-Laptop.local:65535", "Mums-Laptop.local", 65535),
        ("客廳", "客廳", 47800),
    ],
)
def test_addresses_as_typed(typed, host, port):
    assert parse_address(typed) == Address(host, port) == parse_address(str(Address(host, port)))


@pytest.mark.parametrize(
    "typed", ["", ":5", "a b", "1.2.3", "999.1.1.1", "a:0", "a:65536", "a:x", "a:", "[::1", "a/b", "x" * 999]
)
def test_what_is_no_address(typed):
    with pytest.raises(InputError):
        parse_address(typed)


@given(st.text() | st.text("[]:.%a1 "))
def test_any_text_is_an_address_or_an_input_error(typed):
    try:
        assert 0 < parse_address(typed).port < 65536
    except InputError as error:
        assert str(error).isprintable()


def ranked(found, routers=(), callers=()):
    found = [Interface(name, ip_interface(address)) for name, address in found]
    return [str(each.ip) for each in likely_first(found, [*map(ip_address, routers)], [*map(ip_address, callers)])]


def test_with_nothing_else_to_go_by_real_adapters_come_first():
    found = [
        ("lo", "127.0.0.1/8"),
        ("docker0", "172.17.0.1/16"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
        ("tailscale0", "100.101.1.2/32"),
        ("utun3", "10.8.0.2/24"),
        ("en0", "fe80::1/64"),
        ("en0", "fd00::5/64"),
        ("en5", "169.254.3.3/16"),
        ("en0", "10.0.0.7/24"),
    ]
    assert ranked(found)[:3] == ["10.0.0.7", "fd00::5", "169.254.3.3"] and len(ranked(found)) == 7


@pytest.mark.parametrize(
    ("routers", "callers", "first"),
    [
        (["172.20.0.1"], [], "172.20.0.9"),
        (["172.20.0.1", "10.8.0.1"], [], "172.20.0.9"),
        (["172.20.0.1", "10.8.0.2"], ["192.168.56.1", "127.0.0.1", "fd00::6"], "172.20.0.9"),
        (["172.20.0.1"], ["192.168.137.44"], "192.168.137.1"),
    ],
)
def test_callers_and_routers_count_for_more_than_names(routers, callers, first):
    found = [
        ("以太网 2", "192.168.56.1/24"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1/24"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.9/16"),
        ("Office VPN", "10.8.0.2/31"),
        ("以太网 2", "fd00::5/64"),
    ]
    assert ranked(found, routers, callers)[0] == first


def test_ipv6_addresses_crowd_no_other_off_the_screen(monkeypatch):
    own = [ip_interface(each) for each in ("fd00::5/64", "fd00::6/64", "10.0.0.7/24")]
    monkeypatch.setattr("net.system.address.own_addresses", lambda: own)
    assert [each.host for each in typeable(Address("", 1))] == ["fd00::5", "10.0.0.7"]
    own.reverse()
    assert typeable(Address("", 1)) == (Address("10.0.0.7", 1),)
    own.pop(0)
    assert typeable(Address("0.0.0.0", 1)) == (Address("127.0.0.1", 1),)


def test_an_unknown_prefix_length_hides_no_address(monkeypatch):
    adapter = ifaddr.Adapter("x", "Wi-Fi", [ifaddr.IP("10.0.0.7", 255, "x"), ifaddr.IP(("fd00::5", 0, 0), 255, "x")])
    adapter.ips.insert(0, ifaddr.IP("10.0.0.8", -1, "x"))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert [str(each.ip) for each in likely_first(interfaces())] == ["10.0.0.7", "fd00::5"]
