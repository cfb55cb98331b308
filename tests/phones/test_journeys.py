"""Stages and deals, which a phone plays by itself."""

import re

import pytest

from game.core.goals.journeys import journey
from game.room import commands as c
from game.solo.deals import code_of
from game.storage.earnings import stars_of
from game.storage.library import is_open
from game.ui.teaching.lesson import lesson_for
from tests.phones.household import PICKABLE
from tests.phones.test_studies import catch_up, choices, follow_the_hand, kind, no_pauses, open_own, shelves  # noqa: F401
from tests.ui.driver import golden

GAME = "zooloretto"
FIRST, SECOND = journey(GAME)[:2]


def choose(computer, phone, button):
    """Gives the shelves that it leads to, or waits for its game."""
    sends = dict(button["sends"])
    if sends.pop("do") == "read":
        return shelves(computer, phone, **sends)
    phone.told.pop("game", None)
    phone.send("open", **sends)
    return computer.until(lambda: (phone.told.get("game") or {}).get("own") and phone.turn)


def solve(computer, phone, name, moves=None):
    """Taps the first stage's stored solution, or so many moves of it."""
    studies = (each[-1] for each in list(computer.phones._server._studies._open.values()))
    study = next(each for each in studies if each.viewer.person.name == name)
    log = study.viewer.table.log
    while computer.until(lambda: choices(phone) or (phone.turn and phone.turn["results"])) and moves != 0:
        if phone.turn["results"]:
            return
        if phone.turn["picked"]:
            phone.press("cancel")
            catch_up(computer, phone)
        made = sum(log.rules.turn(state) == 0 for state in log.states[FIRST.start : -1])
        for key in study.viewer.picker.path_of(log.rules.parse(FIRST.solution[made])):
            phone.tap(study.pictures.number(key))
            catch_up(computer, phone)
        moves = moves and moves - 1


def test_two_phones_play_at_once_are_called_back_and_go_on_at_another_phone(computer):
    table = computer.lobby()
    ann, bob = computer.join("Ann"), computer.join("Bob")
    for phone in ann, bob:
        chart = choose(computer, phone, shelves(computer, phone, "journeys")[0]["buttons"][0])[0]["maps"][1]
        assert [bool(stop["why_not"]) for stop in chart["stops"][:2]] == [False, True]
        choose(computer, phone, choose(computer, phone, chart["stops"][0])[0]["buttons"][0])
        assert len(phone.turn["goals"]) == 3
    solve(computer, bob, "Bob", moves=1)
    solve(computer, ann, "Ann")
    assert ann.turn["results"]["ending"]["stars"] == 3 and table.room.stage == "lobby"
    assert choose(computer, ann, ann.turn["links"][0])[0]["title"] == str(SECOND.title)
    open_own(computer, ann, "review")
    ann.send("open", what="back")
    computer.until(lambda: kind(ann) == "solo")

    board = bob.panels["shared", "items"]
    table.ask(c.Start())
    computer.until(lambda: kind(bob) == "room" and bob.told.get("called") == "You are needed at the table.")
    computer.leave(bob)
    table.close()
    computer.table = None
    bob = computer.join("Bob", answer="same", source="127.0.0.2")
    go_on = shelves(computer, bob, "stage", game=GAME, key=FIRST.id)[0]["buttons"][0]
    choose(computer, bob, go_on)
    assert (go_on["label"], bob.panels["shared", "items"]) == ("Continue", board)
    solve(computer, bob, "Bob")
    assert stars_of(computer.home, computer.home.named("Bob").id, GAME) == {FIRST.id: 3}


def test_a_phone_that_is_away_lets_go_of_its_game_and_has_it_again_when_it_is_back(computer):
    ann = computer.join("Ann")
    choose(computer, ann, choose(computer, ann, shelves(computer, ann, "journeys")[0]["buttons"][1])[0]["buttons"][0])
    (record,) = computer.home.saves_folder.glob("*.jsonl")
    assert is_open(record)
    computer.leave(ann)
    computer.until(lambda: not is_open(record))
    ann = computer.connect(token=ann.told["token"])
    computer.until(lambda: kind(ann) == "solo")


@pytest.mark.parametrize("left", [False, True])
def test_after_a_restart_a_phone_is_in_its_stage_unless_it_had_left_it(computers, left):
    computer = computers()
    room, ann = computer.lobby().room.id, computer.join("Ann")
    choose(computer, ann, shelves(computer, ann, "stage", game=GAME, key=FIRST.id)[0]["buttons"][0])
    if left:
        ann.send("open", what="back")
    computer.flush(ann)
    computer.phones.close()
    computer = computers(room=room)
    computer.step()
    ann = computer.connect(token=ann.told["token"])
    shelves(computer, ann, "learn")  # Its answer comes at a tick, by which the stage would be open.
    assert bool(computer.until(lambda: left or ann.turn) and ann.told["game"]) is not left


def test_the_lesson_ends_with_the_way_into_the_journey(computer):
    ann = computer.join("Ann")
    computer.home.set_lesson(computer.home.named("Ann").id, GAME, len(lesson_for(GAME).steps) - 1)
    open_own(computer, ann, "lesson", game=GAME)
    while not computer.until(lambda: (ann.turn["results"] or ann.turn["guided"]) and ann.turn)["results"]:
        follow_the_hand(computer, ann)
    assert choose(computer, ann, ann.turn["links"][0])[0]["title"] == str(FIRST.title)


def test_the_rooms_results_give_a_code_and_nonsense_opens_nothing(computer):
    table, ann, _ = computer.play("jungle-rumble")
    computer.move(*golden("jungle-rumble-2p-01").moves)
    assert computer.until(lambda: ann.turn["results"])["code"] == code_of(table.log) != ""
    assert "not a deal's code" in shelves(computer, ann, "deal", key="../x")[0]["text"]
    ann.send("read", sheet="map", game="chess")
    for key, refusal in (SECOND.id, "Earn a star"), ("", "That is not"):
        ann.send("open", what="play", game=GAME, key=key)
        computer.until(lambda refusal=refusal: ann.told.get("refusal", "").startswith(refusal))
    assert kind(ann) == "room"


def test_in_a_browser_at_a_party_a_stage_is_found_on_the_map_and_outlasts_a_new_name_and_a_kill(visit):
    party = visit.host(command="party")
    phone = visit.phone(party.url, size=(320, 568)).join("Ann")
    page = phone.page

    for name in "^Menu", "^Journeys", "^Journey [0-9]", "^Stage 1: ", "^Play":
        within = page.get_by_role("dialog") if name != "^Menu" else page
        within.get_by_role("button", name=re.compile(name)).first.press("Enter")
    page.locator("#card .rows").wait_for()
    at_first = phone.options()
    page.locator(PICKABLE + "[aria-label*=' — ']").first.press("Enter")
    page.wait_for_function(
        "(old) => { const now = [...document.querySelectorAll('main button:enabled')].map((each) => each.ariaLabel);"
        " return now.length && String(now) !== String(old); }",
        arg=at_first,
    )
    phone.read("pencil")
    phone.write("Annie")
    phone.tab("^Annie,")
    party.kill()
    phone.sees("Looking for the computer")
    visit.host(command="party")
    page.locator("#trouble:empty").wait_for(state="attached")
    assert phone.options() != at_first and page.locator("#card .rows").is_visible()
