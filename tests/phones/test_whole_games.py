"""Whole games by tapping, over plain HTTP at another machine's address, through a reload, a lost signal and a kill."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import count
from random import Random
from shutil import which

import pytest

from game.registry import rules_for
from game.storage.record import read_record
from net.protocol.history import History
from tests.lan.programs import ROOT, wait_for
from tests.missing import skip_outside_ci
from tests.phones.household import PHONES
from tests.phones.tapping import play_an_evening, play_to_the_end, press, text_on, totals_on

LAST_MOVES = 12


def final_scores(host):
    assert (host.status(), host.errors) == (0, "")
    log = read_record(host.record, rules_for).whole()
    assert log.finished
    return list(log.rules.scores(log.state))


def test_in_chromium(visit):
    host = visit.host("jungle-rumble", "--seats", "phone,easy", "--seed", 1)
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
    for sheet in "review", "log":
        phone.read(sheet)
        phone.sees("The table has closed", "#sheet")


def test_a_third_game_gets_phones_for_nothing(visit, third_game_checkout):
    host = visit.host("acorns", "--seats", "phone,phone", "--seed", 1, root=third_game_checkout)
    phones = [visit.phone(host.url).join("Ann"), visit.phone(host.url, (320, 568), "zh-TW").join("小明")]
    assert play_to_the_end(phones, lambda picks: None) > 2
    assert host.status() == 0
    assert all("Scores: Ann {}, 小明 {}.".format(*totals_on(phone)) in host.output for phone in phones)


def test_in_webkit(visit, tmp_path):
    host = visit.host("zooloretto", "--seats", "phone,easy", "--seed", 1, "--short")
    plug = visit.household.switch.plug
    totals = in_webkit(visit, tmp_path, host.url, "game", lambda: plug(PHONES, False), lambda: plug(PHONES, True))
    assert totals == final_scores(host)


@pytest.mark.parametrize("browser", ["chromium", "webkit"])
def test_an_evening_by_phone_alone_through_a_kill_at_the_results_and_a_change_of_game(visit, tmp_path, browser):
    party = visit.host(command="party")

    def start_again():
        skip_ahead(*party.home.glob("saves/*.jsonl"))
        party.start()

    if browser == "chromium":
        totals = play_an_evening(visit.phone(party.url, (360, 640)).join("Ann"), party.kill, start_again)
    else:
        totals = in_webkit(visit, tmp_path, party.url, "evening", party.kill, start_again)
    first, second = (read_record(path, rules_for).log for path in sorted(party.home.glob("saves/*.jsonl")))
    assert (first.header.game, list(first.rules.scores(first.state))) == ("jungle-rumble", totals)
    assert second.header.game == "zooloretto" and second.moves and second.header.fields["tally"]["games"] == 1
    assert sorted(first.header.seats) == sorted(second.header.seats)
    assert (party.process.poll(), party.errors) == (None, "")


def test_a_rematch_with_a_latecomer_in_line_shows_the_lobby_and_not_the_old_scores(visit):
    party = visit.host(command="party")
    ann = visit.phone(party.url, (360, 640)).join("Ann")
    press(ann, "Jungle Rumble", "Add a bot", "Start")
    wait_for(lambda: text_on(ann, "#prompt"))
    party.kill()
    ann.sees("Looking for the computer")
    skip_ahead(*party.home.glob("saves/*.jsonl"))
    party.start()
    wait_for(lambda: not text_on(ann, "#trouble"))
    gran = visit.phone(party.url)
    gran.write("Gran")
    press(ann, "Let them in")
    play_to_the_end([ann], lambda picks: None)
    press(ann, "Rematch")
    ann.sees("Gran", "#entrance .seats")
    assert not ann.page.locator("dialog[open]").count()


def skip_ahead(record):
    """Adds moves to a saved game of Jungle Rumble until few are left, which spares tapping them all."""
    history, rng = History(read_record(record, rules_for).log), Random(1)
    log, lines = history.log, len(history.log.lines)
    while not log.finished:
        history.play(log.turn, rng.choice(log.rules.legal(log.state)))
    # It stops at a choice of the person's, or else the bot might end the game with nothing left to tap.
    left = next(n for n in count(LAST_MOVES) if person_chooses(log, log.states[-1 - n]))
    with record.open("a") as file:
        file.writelines(json.dumps(line) + "\n" for line in log.lines[lines:-left])


def person_chooses(log, state):
    return not log.header.seats[log.rules.turn(state)].is_bot and len(log.rules.legal(state)) > 1


def in_webkit(visit, tmp_path, url, plan, cut, mend):
    """Gives the totals that it showed."""
    if not (which("WebKitWebDriver") and which("xvfb-run")):
        skip_outside_ci("it needs WebKitWebDriver and Xvfb")
    switch = visit.household.switch
    # GTK's own setting stands for the phone's, so that the test need not sit through every animation.
    (tmp_path / "gtk-3.0").mkdir()
    (tmp_path / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "CACHE", "DATA")}
    environment = os.environ | folders | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    command = [*switch.on(PHONES)["prefix"], "xvfb-run", "-a", sys.executable, "-m", "tests.phones.webkit_phone"]
    with subprocess.Popen(
        [*command, url, plan], cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as phone:
        try:
            while (line := phone.stdout.readline().strip()) in ("cut", "mend"):
                cut() if line == "cut" else mend()
            phone.wait()
            return json.loads(line)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(phone.pid, signal.SIGTERM)
