"""What a listener can copy is worth nothing, and a phone is still known when it has to change browsers or addresses."""

import json
import sys

import pytest

from game.bots.worker import InlineThinker
from game.registry import rules_for
from game.room import commands as c
from game.tables.keeping import last_room
from game.tables.local_table import LocalTable
from net.phones import limits
from net.phones.passes import Passes, member_id
from tests.phones.sockets import Line

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
ANN, BOB, OTHER = "127.0.0.2", "127.0.0.3", "127.0.0.4"
IN_APPS = ["Mobile Safari Line/14.9.0", "Mobile MicroMessenger/8.0.49"]


def begun(computer, **anns):
    table = computer.lobby()
    ann, bob = computer.join("Ann", source=ANN, **anns), computer.join("Bob", source=BOB)
    table.ask(c.Start())
    computer.until(lambda: ann.turn and bob.turn)
    return table, ann, bob


def id_of(phone):
    return member_id(phone.told["token"])


def gone(computer, phone):
    seat = phone.seats[0]
    computer.leave(phone)
    computer.until(lambda: computer.table.room.is_away(seat))


def test_the_computer_makes_the_tokens(computer):
    given = computer.connect(token="a" * 32).told["token"]
    assert given != "a" * 32
    assert computer.connect(token=given).told["token"] == given


@pytest.mark.parametrize("yes", [False, True])
def test_a_token_from_another_address_only_knocks(computer, yes):
    table, ann, bob = begun(computer)
    old = computer.url
    computer.phones.change_secret()
    computer.until(lambda: ann.told["secret"] != old[-8:])
    other = computer.connect(old, token=ann.told["token"], source=OTHER)
    other.send("enter", name="Mallory")
    assert computer.until(lambda: table.room.knock_of(id_of(other))).person.name == "Ann"
    computer.flush(ann)
    assert ann.seats and not (ann.close_code or other.seats)
    assert not any(word in json.dumps(other.heard) for word in (computer.url[-8:], "Bob", "Mallory"))
    assert table.room.knock_of(id_of(other)).person.name == "Ann"

    bob.ask("answer", device=id_of(other), yes=yes)
    computer.until(lambda: not table.room.knocks)
    computer.flush(bob)
    computer.until(lambda: (bool(other.seats), bool(ann.seats)) == (yes, not yes))
    assert (computer.url[-8:] in json.dumps(other.heard)) is yes


def test_a_copied_token_knocks_even_in_the_lobby_and_when_its_owner_is_long_gone(computer, monkeypatch):
    monkeypatch.setattr(limits, "LOST_SECONDS", 0)
    table, ann = computer.lobby(), computer.join("Ann", source=ANN)
    gone(computer, ann)
    other = computer.connect(f"{computer.url[:-8]}aaaaaaaa", token=ann.told["token"], source=OTHER)
    computer.until(lambda: table.room.knocks or other.seats)
    bob = computer.connect(source=BOB)
    bob.enter(name="Bob")  # Whoever knocks asks again when somebody comes or goes.
    computer.until(lambda: bob.seats)
    computer.flush(bob)
    assert table.room.knock_of(id_of(other)) and not other.seats


def test_copied_tokens_are_slowed_as_guesses_are(computers, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES", limits.Rate(1e-4, 1))
    computer = computers()
    token, wrong = begun(computer)[1].told["token"], f"{computer.url[:-8]}aaaaaaaa"
    told = [computer.connect(wrong, token=token, source=OTHER).told.get("refused") for _ in range(2)]
    assert told == [None, "tooManyGuesses"]


def test_a_streams_key_from_another_address_says_nothing(computer):
    _, ann, _ = begun(computer)
    other = Line(computer.url, OTHER)
    other.key = ann.socket.key
    other.send(json.dumps({"do": "ask", "command": {"do": "say", "text": "forged"}}))
    other.close()
    computer.flush(ann)
    assert "forged" not in ann.posts


@pytest.mark.parametrize("stored_without_addresses", [False, True])
def test_a_token_keeps_its_address_through_a_restart_and_an_old_one_takes_the_first(
    computers, stored_without_addresses
):
    first = computers()
    table, ann, _ = begun(first)
    first.close()
    if stored_without_addresses:
        first.home.keep(
            "phones", {key: kept for key, kept in first.home.kept("phones", dict).items() if key != "passes"}
        )
    second = computers(room=table.room.id)
    second.table = LocalTable.resume(table.record, rules_for, InlineThinker(), last_room(second.home).room)
    second.step()
    phones = [second.connect(token=ann.told["token"], source=source) for source in (OTHER, ANN)]
    assert [id_of(phone) == id_of(ann) for phone in phones] == [stored_without_addresses, not stored_without_addresses]


def test_tokens_of_those_who_never_joined_do_not_pile_up():
    passes = Passes({})
    members = {member_id(passes.give(ANN, "", ()))}
    for _ in range(limits.STRANGERS * 2):
        passes.give(OTHER, "", members)
    assert members < set(passes.given) and len(passes.given) <= limits.STRANGERS + 2


def test_the_limit_on_chat_outlasts_the_connection_and_the_token(computers):
    computer = computers(chat=limits.Rate(1e-4, 2))
    table = computer.lobby()
    for name in ("Ann", "Bob", "Cat"):
        phone = computer.join(name, watch=True, source=OTHER)
        phone.ask("say", text=name)
        computer.until(lambda phone=phone, name=name: name in phone.posts or "refusal" in phone.told)
        computer.leave(phone)
    assert [post.text for post in table.room.posts if post.is_chat] == ["Ann", "Bob"]
    computer.flush(computer.join("Dan", source=BOB))


@pytest.mark.parametrize("agent", IN_APPS)
def test_a_phone_keeps_its_seat_between_an_apps_browser_and_its_own(computer, agent):
    table, in_app, _ = begun(computer, agent=agent)
    assert computer.connect(source=ANN).seats == [], "the page on show may be another phone's, behind one router"
    in_app.send("ping", hidden=True)
    assert computer.connect(source=OTHER).seats == []
    assert computer.connect(f"{computer.url[:-8]}aaaaaaaa", source=ANN).told == {"refused": "wrongSecret"}
    assert computer.connect(source=ANN).seats == in_app.seats
    assert computer.connect(token=in_app.told["token"], source=ANN, agent=agent).seats == in_app.seats
    assert not table.room.knocks


def test_an_address_that_two_phones_share_stands_for_neither(computer):
    computer.lobby()
    for name in ("Ann", "Bob"):
        gone(computer, computer.join(name, source=ANN))
    assert computer.connect(source=ANN, agent=IN_APPS[0]).room["name"] is None
