import socket
from contextlib import suppress
from random import Random

import pytest

from game.registry import rules_for
from game.storage.record import read_record
from game.tables.chain import verify_draws
from tests.lan.programs import PATIENCE, assert_all_end_alike, wait_for

PACE = ("--pace", 0.02)


def assert_refused(program, words):
    assert program.status() == 2
    assert len(program.errors.splitlines()) == 1 and words in program.errors


def pester(address):
    """Each of these is hung up on."""
    host, port = address.split(":")
    for garbage in b"GET / HTTP/1.1\r\n\r\n", b"\0\0\0\2{}", b"\0" * 100_000, Random(1).randbytes(1_000_000):
        with socket.create_connection((host, int(port)), PATIENCE) as connection, suppress(ConnectionError):
            connection.sendall(garbage)
            assert connection.recv(1) == b""


@pytest.mark.parametrize(("game", "home"), [("zooloretto", None), ("jungle-rumble", "shared")])
def test_a_whole_game(programs, game, home):
    host = programs.host(game, "--seats", "open,random,open", "--code", "熊貓", home=home)
    pester(host.address)
    assert_refused(programs.join("Eve", host.address, "--code", "panda", home=home), "wrong code")
    guests = [programs.join(name, host.address, "--code", "熊貓", home=home) for name in ("Ada", "小明")]
    assert_all_end_alike(host, *guests)
    log = read_record(host.record, rules_for).whole()
    verify_draws(log)
    assert log.finished and {"Ada", "小明"} < set(log.header.names) and not host.errors


def test_a_killed_guest_gets_its_seat_back_and_nobody_else_does(programs):
    host = programs.host("zooloretto", "--seats", "open,random", *PACE, home="shared")
    ada = programs.join("Ada", host.address, home="shared")
    ada.reaches(20)
    ada.kill()
    watcher = programs.join("Gran", host.address, "--watch", home="shared")
    namesake = programs.run("namesake", "join", host.address, "--name", "Ada", "--bot", "random")
    for impostor in programs.join("Eve", host.address, home="shared"), namesake:
        assert_refused(impostor, "full")
    watcher.reaches(20)
    ada.start()
    assert_all_end_alike(host, ada, watcher)
    assert "Ada is back" in host.output and not ada.errors


def test_a_killed_host_is_replaced_and_comes_back_by_its_old_address(programs):
    host = programs.host("zooloretto", "--seats", "open,open,random")
    address = host.address
    ada, bo = (programs.join(name, address, *PACE) for name in ("Ada", "Bo"))
    bo.reaches(30)
    host.kill()
    seen = max(ada.moves, bo.moves, key=len)
    wait_for(lambda: "listening on 127.0.0.1:" in ada.output + bo.output)
    back = programs.run("back", "join", address, "--bot", "random", home="home-host")
    assert_all_end_alike(ada, bo, back)
    assert ada.moves[: len(seen)] == seen


def test_a_guests_record_is_hosted_another_day(programs):
    host = programs.host("zooloretto", "--seats", "open,open")
    ada, bo = (programs.join(name, host.address, *PACE) for name in ("Ada", "Bo"))
    bo.reaches(30)
    for program in ada, bo, host:
        program.kill()
    seen, header = max(ada.moves, bo.moves, key=len), bo.lines[0]
    assert not list(bo.record.parent.glob("Bo.*.seed")) and not list(bo.record.parent.glob("home-Bo/**/*.seed"))
    again = programs.host("--resume", bo.record, name="again")
    guests = [programs.join(name, again.address) for name in ("Bo", "Ada")]
    assert_all_end_alike(again, *guests)
    assert again.moves[: len(seen)] == seen and again.lines[0] == header
    assert "is watching" not in again.output and again.output.splitlines()[1].startswith("Seats are kept for ")


def test_only_a_saved_game_is_reopened(programs):
    assert_refused(programs.host("zooloretto", "--seats", "open,open", "--reopen"), "--resume")


def test_a_port_in_use_and_nobody_there(programs):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        assert_refused(programs.join("Ada", f"127.0.0.1:{port}"), "Nobody is hosting")
        taken.listen()
        host = programs.run("host", "host", "zooloretto", "--seats", "open,open", "--bind", "127.0.0.1", "--port", port)
        assert_refused(host, "already in use")
