"""Whole games by tapping, over plain HTTP at another machine's address, through a reload and a lost signal."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from shutil import which

import pytest

from game.registry import GAMES, rules_for
from game.storage.record import read_record
from tests.lan.programs import ROOT
from tests.missing import skip_outside_ci
from tests.phones.household import PHONES
from tests.phones.tapping import play_to_the_end, totals_on


def final_scores(host):
    assert (host.status(), host.errors) == (0, "")
    log = read_record(host.record, rules_for).whole()
    assert log.finished
    return list(log.rules.scores(log.state))


@pytest.mark.parametrize("game", GAMES)
def test_in_chromium(visit, game):
    host = visit.host(game, "--seats", "phone,easy", "--seed", 1)
    phone = visit.phone(host.url, (360, 640)).join("Ann")
    assert phone.evaluate("isSecureContext") is False

    def mishaps(picks):
        if picks == 8:
            phone.page.reload()
        elif picks == 16:
            visit.household.switch.plug(PHONES, False)
            phone.page.get_by_role("alert").get_by_text("Looking for the computer").wait_for()
            visit.household.switch.plug(PHONES, True)

    assert play_to_the_end([phone], mishaps) > 16
    assert totals_on(phone) == final_scores(host)


def test_a_third_game_gets_phones_for_nothing(visit, third_game_checkout):
    host = visit.host("acorns", "--seats", "phone,phone", "--seed", 1, root=third_game_checkout)
    phones = [visit.phone(host.url).join("Ann"), visit.phone(host.url, (320, 568), "zh-TW").join("小明")]
    assert play_to_the_end(phones, lambda picks: None) > 2
    assert host.status() == 0
    assert all("Scores: Ann {}, 小明 {}.".format(*totals_on(phone)) in host.output for phone in phones)


@pytest.mark.parametrize("game", GAMES)
def test_in_webkit(visit, game, tmp_path):
    if not (which("WebKitWebDriver") and which("xvfb-run")):
        skip_outside_ci("it needs WebKitWebDriver and Xvfb")
    host, switch = visit.host(game, "--seats", "phone,easy", "--seed", 1), visit.household.switch
    # GTK's own setting stands for the phone's, so that the test need not sit through every animation.
    (tmp_path / "gtk-3.0").mkdir()
    (tmp_path / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "CACHE", "DATA")}
    environment = os.environ | folders | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    command = [*switch.on(PHONES)["prefix"], "xvfb-run", "-a", sys.executable, "-m", "tests.phones.webkit_phone"]
    with subprocess.Popen(
        [*command, host.url], cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as phone:
        try:
            for step, plugged in (("cut", False), ("mend", True)):
                assert phone.stdout.readline().strip() == step
                switch.plug(PHONES, plugged)
            assert json.loads(phone.stdout.readline()) == final_scores(host)
            phone.wait()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(phone.pid, signal.SIGTERM)
