"""Who sits where, and how a seat moves."""

import pytest

from game.bots.worker import InlineThinker
from game.core.header import Seat
from game.core.players import handovers
from game.registry import rules_for
from game.tables.lan import Hosting, Joining, Phase
from game.tables.local_table import LocalTable
from game.tables.phones import Named, Setup
from net.frontend.service import LanService
from net.phones import limits
from tests.ui.driver import golden


def make_a_move(computer, phone):
    before = len(computer.place.log.moves)
    while len(computer.place.log.moves) == before:
        computer.until(lambda: phone.options)
        phone.tap(next(option["key"] for option in phone.turn["options"] if not option["faint"]))
        computer.until(lambda: phone.turn)


def finish(table):
    while not table.log.finished:
        table.play(table.log.rules.legal(table.log.state)[0])


def test_enter_takes_the_next_seat_on_offer_and_then_watches(computer):
    computer.play(kinds=("human", "phone", "easy", "phone"))
    phones = [computer.join(name) for name in ("Xi", "Yo", "Zed")]
    assert [phone.seats for phone in phones] == [[1], [3], []]
    assert computer.phones.view.seats == {1, 3}
    assert [phone.name for phone in computer.phones.view.phones] == ["Xi", "Yo", "Zed"]


def test_a_seat_of_that_name_comes_first_and_enter_twice_takes_only_one(computer):
    computer.play()
    bob = computer.join("bob")
    bob.send("sit", name="bob")
    computer.flush(bob)
    assert bob.seats == [1]


def test_a_phone_names_only_a_seat_that_had_no_name(computer):
    table = computer.play(names=("", "Bob"))
    computer.join("<b>小明\x1b"), computer.join("Grandma")
    assert table.log.header.names == ("<b>小明", "Bob")
    assert '"<b>小明"' in table.record.read_text("utf-8")


def test_seats_taken_at_the_set_up_follow_their_players_into_the_game(computer):
    computer.place = Setup("zooloretto", (Seat("", colour="red"), Seat("Mum", colour="blue")))
    computer.step()
    computer.phones.offer(0)
    ann = computer.join("Ann")
    assert computer.named == [Named(0, "Ann")]
    computer.place = Setup("zooloretto", (Seat("Ann", colour="red"), Seat("Mum", colour="blue")))
    computer.step()
    computer.play(kinds=("human", "human"), names=("Mum", "Ann"))
    computer.until(lambda: ann.turn)
    assert ann.seats == [1]


def test_in_the_next_game_a_strangers_seat_of_the_same_colour_stays_the_computers(computer):
    table = computer.play()
    ann = computer.join("Ann")
    computer.place = table.close()
    computer.step()
    computer.play(kinds=("human", "human"), names=("Mum", "Bob"))
    computer.until(lambda: ann.told["room"]["seats"][:1] and ann.told["room"]["seats"][0]["name"] == "Mum")
    assert ann.seats == []
    assert computer.phones.view.seats == set()


def test_a_seat_moves_to_the_computer_and_on_to_another_phone(computer):
    computer.play()
    ann = computer.join("Ann")
    computer.phones.take_back(0)
    computer.until(lambda: not ann.seats and not ann.options)
    assert 0 not in computer.phones.view.seats
    computer.phones.offer(0)
    spare = computer.join("Ann")
    make_a_move(computer, spare)
    assert (ann.seats, spare.seats) == ([], [0])


def test_two_children_share_a_phone(computer):
    table = computer.play("jungle-rumble")
    phone = computer.join("Ann")
    phone.send("sit", name="Bob", colour="blue")
    computer.until(lambda: phone.seats == [0, 1])
    while {table.log.rules.turn(state) for state in table.log.states[:-1]} != {0, 1}:
        make_a_move(computer, phone)
    phone.send("stand", colour="red")
    computer.until(lambda: phone.seats == [1])
    assert computer.phones.view.waiting == {0}


@pytest.mark.parametrize("window", [True, False])
def test_only_with_no_window_can_a_phone_take_over_from_one_that_is_gone(computers, monkeypatch, window):
    monkeypatch.setattr(limits, "TAKE_OVER_SECONDS", -1)
    computer = computers(window=window)
    computer.play()
    ann, bob, spare = computer.join("Ann"), computer.join("Bob"), computer.join("Spare")
    computer.leave(ann)
    computer.until(lambda: spare.told["room"]["seats"][0]["away"] and not computer.phones.view.phones[0].present)
    for colour in ("blue", "red"):
        spare.send("sit", name="", colour=colour)
    computer.flush(spare)
    assert (bob.seats, spare.seats) == ([1], [] if window else [0])
    ann = computer.connect(token=ann.told["token"])
    assert ann.told["room"]["seats"][0]["lost"] is not window
    ann.send("sit", name="", colour="red")
    computer.until(lambda: ann.seats == [0] and not spare.seats)


def test_a_rematch_waits_for_every_phone_and_each_keeps_its_player(computer):
    table = computer.play()
    ann, bob = computer.join("Ann"), computer.join("Bob")
    finish(table)
    computer.until(lambda: ann.turn["results"] and bob.turn["results"])
    ann.send("act", key="rematch")
    computer.flush(ann)
    assert table.log.finished and ann.turn["actions"][0]["detail"] == "Waiting for Bob"
    bob.send("act", key="rematch")
    computer.until(lambda: bob.options)
    assert (table.log.header.names, ann.seats, bob.seats) == (("Bob", "Ann"), [1], [0])


def test_after_a_restart_the_port_the_secret_and_the_seats_are_the_same(computers, home):
    first = computers()
    table = first.play()
    _, bob = first.join("Ann"), first.join("Bob")
    url, token = first.url, bob.told["token"]
    first.close()
    assert token not in (home / "phones.json").read_text("utf-8")
    assert first.phones.were_at(table.log.header)
    assert not first.phones.were_at(table.log.header.changed(id="another"))

    second = computers(game=table.log.header)
    second.place = LocalTable.resume(table.record, rules_for, InlineThinker())
    bob = second.connect(url, token=token)
    second.until(lambda: bob.turn)
    assert (second.url, bob.seats) == (url, [1])


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff\xfe", b'{"secret": ""}'])
def test_a_damaged_memory_only_means_a_new_secret(computers, home, damage):
    first = computers()
    header = first.play().log.header
    first.join("Ann")
    first.close()
    (home / "phones.json").write_bytes(damage)
    second = computers(game=header)
    assert second.url[-8:] != first.url[-8:]
    assert second.phones.view.phones == ()


def test_phones_of_a_lan_host_and_of_its_guest_play_and_talk(computers, request):
    lan = LanService(rules_for, InlineThinker)
    request.addfinalizer(lan.close)
    host, guest = computers(), computers()
    seats = [Seat("Mum"), Seat("", "open"), Seat("", "open")]
    host.place = lan.host("jungle-rumble", seats, {}, Hosting(port=0, bind="127.0.0.1", announce=False))
    host.phones.offer(0)
    host.until(lambda: host.place.view.addresses)
    guest.place = lan.join(host.place.view.addresses[0], Joining("Dad"))
    guest.until(lambda: guest.place.view.seats)
    ann, bob = host.join("Ann"), guest.join("Bob")
    guest.place.set_ready(True)
    host.until(lambda: guest.step() or (host.place.view.why_no_start is None and bob.seats == [2]))
    host.place.start()
    host.until(lambda: guest.step() or (guest.place.view.phase is Phase.PLAYING and bob.turn and ann.options))
    assert host.place.log.header.names == ("Ann", "Dad", "Bob")

    make_a_move(host, ann)
    guest.until(lambda: any("beats" in news for news in bob.heard))
    bob.send("say", text="hello")
    host.until(lambda: guest.step() or (ann.told["chat"] and bob.told["chat"]))
    assert [(line["name"], line["text"]) for line in (*bob.told["chat"], *ann.told["chat"])] == [
        ("Bob", "hello"),
        ("Dad", "Bob: hello"),
    ]


def test_a_phone_reads_its_own_review_once_the_game_is_over(computer):
    table = computer.play("jungle-rumble")
    ann, _ = computer.join("Ann"), computer.join("Bob")
    ann.send("read", sheet="review")
    computer.until(lambda: "review" in ann.told)
    assert ann.told["review"] is None
    for move in golden("jungle-rumble-2p-01").moves:
        table.play(move)
    computer.until(lambda: ann.turn["results"])
    ann.send("read", sheet="review")
    computer.until(lambda: ann.told["review"])
    first, *moments, last = (line["text"] for line in ann.told["review"]["lines"])
    assert first.startswith("Ann played with an accuracy of") and last.startswith("An even match for the next game")
    assert any("Ann chose to" in text and "It was better to" in text for text in moments)


def test_a_rematch_waits_for_a_phone_in_the_review_and_not_for_one_that_has_gone(computer):
    table = computer.play("jungle-rumble")
    ann, bob = computer.join("Ann"), computer.join("Bob")
    for move in golden("jungle-rumble-2p-07").moves:
        table.play(move)
    computer.until(lambda: ann.turn["results"])
    ann.send("act", key="rematch")
    computer.until(lambda: ann.turn["actions"][0]["kind"] == "idle")
    ann.send("read", sheet="review")
    computer.until(lambda: ann.turn["actions"][0]["kind"] == "go")
    ann.send("act", key="rematch")
    computer.until(lambda: table.party.rematch)
    computer.leave(bob)
    computer.until(lambda: table.log.header.names == ("Bob", "Ann"))


def test_phones_agree_to_an_undo_and_nobody_answers_for_another(computer):
    table = computer.play("jungle-rumble")
    ann, bob, gran = computer.join("Ann"), computer.join("Bob"), computer.join("Gran", "watch")
    for move in ("act tiger 1", "follow"):
        table.play(table.log.rules.parse(move))
    computer.until(lambda: ann.told["revision"] > 1 and ann.turn["tools"]["undo"])
    ann.press("undo")
    computer.until(lambda: bob.turn["awaited"] and not bob.options)
    for phone, key in (ann, "agree"), (gran, "agree"), (gran, "bot-0"):
        phone.send("act", key=key)
        computer.flush(phone)
    assert len(table.log.moves) == 2 and not table.is_bot(0)
    bob.send("act", key="agree")
    computer.until(lambda: not table.log.moves)


def test_a_phone_hands_its_seat_to_a_bot_and_a_spectator_takes_it_under_their_own_name(computer):
    table = computer.play("jungle-rumble")
    _, bob, gran = computer.join("Ann"), computer.join("Bob"), computer.join("Gran", "watch")
    bob.send("act", key="bot-1")
    computer.until(lambda: gran.told["room"]["seats"][1]["spare"] and not bob.seats)
    gran.send("sit", name="Gran", colour="blue")
    computer.until(lambda: gran.seats == [1])
    gran.send("stand", colour="blue")
    computer.flush(gran)
    bob.send("sit", name="Bob", colour="blue")
    computer.until(lambda: bob.seats == [1] and table.log.header.names[1] == "Bob")
    assert [each.after[:2] for each in handovers(table.log)] == [("Bob", "medium"), ("Gran", "human"), ("Bob", "human")]


def test_a_phone_tells_the_table_that_it_does_without_hints(computer):
    table = computer.play()
    ann, bob = computer.join("Ann"), computer.join("Bob")
    plate = bob.panels["0", "items"]
    ann.send("act", key="no-hints")
    computer.until(lambda: ann.turn["hints"] is False and bob.panels["0", "items"] != plate)
    assert table.party.no_hints == ("red",) and bob.turn["hints"] is True
