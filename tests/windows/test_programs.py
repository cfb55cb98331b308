"""An evening on Windows, in short."""

import json
import os
import re
from contextlib import closing
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest

from game.bots.worker import InlineThinker
from game.registry import rules_for
from game.storage.record import read_record
from net.frontend.service import LanService
from tests.desktop.screen import Shown
from tests.lan.programs import ROOT, Programs, assert_all_end_alike, wait_for
from tests.phones.sockets import SocketPhone

# It takes the place of Linux's Python, and turns files into pipes, without which Python does not start under Wine 8.
IN_PLACE_OF_PYTHON = 'exec wine "$WINDOWS_PYTHON" "$@" < <(:) > >(cat) 2> >(cat >&2)'
WINDOWS = {"prefix": ("bash", "-c", IN_PLACE_OF_PYTHON), "environment": {"MENAGERIE_DISCOVERY": ""}}
ADDRESS = "10.77.9.2"


@pytest.fixture
def programs(tmp_path):
    with closing(Programs(tmp_path)) as started:
        yield started


def play_a_move(window):
    window.until(lambda: window["presses"] or window["finished"])
    made = window["moves"]
    for name in window["presses"]:
        window.click_shown(name)
    window.until(lambda: window["moves"] > made or window["finished"])


def test_a_game_is_continued_after_a_kill_and_played_to_its_end_against_the_hard_bot(screen, tmp_path):
    home = tmp_path / "小明 的 家"
    (home / "saves").mkdir(parents=True)
    settings = {"format": 1, "language": "zh-Hant", "think_seconds": 0.05, "animation_speed": 8, "reduced_motion": True}
    (home / "settings.json").write_text(json.dumps(settings))
    header, *moves = (ROOT / "tests" / "golden" / "zooloretto-2p-01.jsonl").read_text("utf-8").splitlines()
    header = json.dumps(json.loads(header) | {"seats": [{"kind": "human"}, {"kind": "hard"}]})
    save = home / "saves" / "棋局 1.jsonl"
    save.write_text("\n".join([header, *moves[:-30], ""]), "utf-8")

    def continued():
        python = ("wine", os.environ["WINDOWS_PYTHON"])
        window = Shown(screen, tmp_path / "report", python=python, MENAGERIE_HOME=str(home))
        window.click("continue")
        window.until(lambda: window["presses"])
        return closing(window)

    with continued() as window:
        began = window["moves"]
        play_a_move(window)
        window.until(lambda: window["presses"])
        made = window["moves"]
    assert made > began
    with continued() as window:
        assert window["moves"] == made
        while not window["finished"]:
            play_a_move(window)
        assert "--multiprocessing-fork" in screen.run("ps", "-eo", "args", "-ww")
        window.quit()
        assert b"process failed" not in window.process.stderr.read1()
    assert read_record(save, rules_for).whole().finished


def test_linux_finds_a_table_on_windows_and_both_keep_the_same_record(programs, monkeypatch):
    host = programs.run("host", "host", "zooloretto", "--seats", "easy,open", "--name", "媽媽", **WINDOWS)
    monkeypatch.delenv("MENAGERIE_DISCOVERY")
    with closing(LanService(rules_for, InlineThinker)) as lan:
        # On one machine it answers over loopback too, and sometimes sooner than to the broadcast.
        (listing,) = wait_for(lambda: [table for table in lan.tables() if table.address.startswith(ADDRESS)])
    assert_all_end_alike(host, programs.join("Linux", listing.address))


def test_windows_takes_over_when_a_host_on_linux_dies(programs):
    host = programs.run("host", "host", "jungle-rumble", "--seats", "open,open", "--bind", ADDRESS, "--pace", 0.05)
    windows = programs.join("Windows", host.address, "--pace", 0.05, **WINDOWS)
    linux = programs.join("Linux", host.address, "--pace", 0.05)
    windows.reaches(10)
    host.kill()
    assert not read_record(host.record, rules_for).whole().finished
    assert_all_end_alike(windows, linux)


def test_a_phone_gets_the_page_and_plays(programs):
    host = programs.run("host", "host", "zooloretto", "--seats", "phone,easy", "--no-announce", **WINDOWS)
    url = wait_for(lambda: re.search(r"^phones at (\S+)\n", host.output, re.M))[1]
    fetch = build_opener(ProxyHandler({})).open
    assert url.startswith(f"http://{ADDRESS}:")
    script = re.search(r'<script[^>]* src="([^"]+)"', fetch(url).read().decode())[1]
    assert fetch(urljoin(url, script)).headers.get_content_type() == "text/javascript"
    phone = SocketPhone(url)
    with closing(phone.socket):
        wait_for(lambda: phone.listen() or phone.told)
        phone.enter(name="奶奶 🐼")
        while len(host.moves) < 10:
            wait_for(lambda: phone.listen() or phone.options)
            phone.tap(next(iter(phone.options.values())))
    assert host.errors == ""
