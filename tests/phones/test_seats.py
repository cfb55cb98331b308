"""Who is who, who sits where, and how a seat moves."""

import pytest

from game.bots.worker import InlineThinker
from game.core.header import Seat
from game.core.players import handovers
from game.registry import rules_for
from game.room import commands as c
from game.room import opening
from game.tables.keeping import last_room
from game.tables.lan import Visit
from game.tables.local_table import LocalTable
from game.tables.phones import phones_were_at
from net.frontend.service import LanService
from tests.phones.sockets import let_in
from tests.ui.driver import golden


def make_a_move(computer, phone):
    before = len(computer.table.log.moves)
    while len(computer.table.log.moves) == before:
        computer.until(lambda: phone.options)
        phone.tap(next(option["key"] for option in phone.turn["options"] if not option["faint"]))
        computer.until(lambda: phone.turn)


def names(phone):
    return [seat["name"] for seat in phone.room["seats"]]


def settle(computer, phone, label):
    """Presses the button, and waits until every phone has heard what came of it."""
    computer.until(lambda: label in phone.offers())
    phone.choose(label)
    computer.flush(phone)
    members = [each for each in computer.connected if each.room["name"]]
    computer.until(lambda: all(each.posts[-1:] == phone.posts[-1:] for each in members))


def test_enter_takes_the_next_seat_on_offer_and_in_mid_game_waits_in_line(computer):
    _, xi, yo = computer.play(kinds=("human", "phone", "easy", "phone"))
    zed = computer.join("Zed")
    assert [phone.seats for phone in (xi, yo, zed)] == [[1], [3], []]
    assert zed.rows[-1] == ("Zed", "Next for a seat")


def test_a_seat_of_that_name_comes_first_and_enter_twice_takes_only_one(computer):
    table, *_ = computer.play(kinds=("human", "human"))
    for seat in (0, 1):
        table.ask(c.Stand(seat))
    bob = computer.join("bob")
    bob.enter(name="bob")
    computer.flush(bob)
    assert bob.seats == [1]


def test_a_name_is_cleaned_and_stays_text(computer):
    table, *_ = computer.play(names=("<b>小明\x1b", "Bob"))
    assert table.log.header.names == ("<b>小明", "Bob")
    assert '"<b>小明"' in table.record.read_text("utf-8")


@pytest.mark.parametrize(("first", "name"), [("phone", "Sam"), ("phone", "sam"), ("human", "Sam")])
def test_a_second_sam_is_asked_and_then_counted_apart(computer, first, name):
    table = computer.lobby("jungle-rumble", (first, "phone"), ["Sam"])
    if first == "phone":
        computer.join("Sam")
    second = computer.connect()
    second.enter(name=name)
    assert computer.until(lambda: second.told.get("same"))["name"] == "Sam" and table.room.is_open(1)
    second.enter(name=name, answer="other")
    computer.until(lambda: second.seats)
    table.ask(c.Start())
    computer.finish()
    assert names(second) == second.turn["results"]["names"] == ["Sam", f"{name} 2"]
    assert len({total["name"] for total in second.room["tally"]}) == 2
    assert len({seat.person for seat in table.log.header.seats}) == 2
    assert len({seat["picture"] for seat in second.room["seats"]}) == 2


def test_phones_follow_the_computer_to_its_next_room_and_leave_its_seats_alone(computer):
    table, ann, bob = computer.play()
    table.close()
    computer.table = None
    computer.until(lambda: not ann.room["game"])
    assert ann.room["name"] == "Ann"
    computer.lobby(kinds=("human", "human"), names=("Mum", "Bob"))
    computer.until(lambda: ann.seats and bob.seats)
    assert (names(ann), ann.seats, bob.seats) == (["Mum", "Bob", "Ann"], [2], [1])


def test_a_seat_moves_to_the_computer_and_on_to_another_phone(computer):
    table, ann, _ = computer.play()
    table.ask(c.Sit(table.room.sitter(0).person))
    computer.until(lambda: not ann.seats)
    assert table.controls(0) and ann.room["name"] is None
    spare = computer.connect()
    spare.enter(person=next(face["id"] for face in spare.room["faces"] if face["name"] == "Ann"))
    computer.until(lambda: let_in(table) or spare.seats)
    make_a_move(computer, spare)
    assert (ann.seats, spare.seats) == ([], [0])


def test_two_share_a_phone_and_only_a_rename_renames(computer):
    table, phone = computer.lobby("jungle-rumble"), computer.join("Ann")
    phone.enter(name="Kid", more=True)
    computer.until(lambda: phone.seats == [0, 1])
    table.ask(c.Start())
    while {table.log.rules.turn(state) for state in table.log.states[:-1]} != {0, 1}:
        make_a_move(computer, phone)
    settle(computer, phone, "Let a bot play for Ann")
    assert phone.rows == [("Ann", "A bot stands in"), ("Kid", "You")]
    settle(computer, phone, "Take back")
    assert phone.rows == [("Ann", "You"), ("Kid", "You")]
    phone.ask("stand", seat=0)
    computer.until(lambda: phone.seats == [1])
    phone.ask(**next(each["command"] for each in phone.room["seats"][0]["offers"] if each["label"] == "Sit here"))
    computer.until(lambda: phone.seats == [0, 1])
    assert table.log.header.names == ("Ann", "Kid")


def test_the_seat_of_a_phone_that_is_gone_goes_only_to_its_own_person(computer):
    table, ann, bob = computer.play()
    spare = computer.join("Spare")
    computer.leave(ann)
    computer.until(lambda: spare.room["seats"][0]["away"])
    for seat in (1, 0):
        spare.ask("sit", person={"id": table.room.waiting[0], "name": "Spare"}, seat=seat)
    computer.flush(spare)
    assert (bob.seats, spare.seats) == ([1], [])
    again = computer.join("Ann", answer="same")
    assert again.seats == [0] and len(table.room.people) == 3
    assert computer.connect(token=ann.told["token"]).room["name"] is None


def test_a_rematch_waits_for_every_phone_and_each_keeps_its_player(computer):
    table, ann, bob = computer.play()
    computer.finish()
    settle(computer, ann, "Rematch")
    assert table.log.finished and ann.turn["actions"][0]["detail"] == "Waiting for Bob"
    bob.choose("Rematch")
    computer.until(lambda: bob.options and ann.seats == [1])
    assert (table.log.header.names, bob.seats) == (("Bob", "Ann"), [0])


def test_a_rematch_waits_for_a_phone_in_the_review_and_for_one_that_has_gone(computer):
    table, ann, bob = computer.play("jungle-rumble")
    computer.move(*golden("jungle-rumble-2p-07").moves)
    settle(computer, ann, "Rematch")
    assert ann.turn["actions"][0]["kind"] == "idle"
    ann.send("open", what="review")
    computer.until(lambda: not table.room.agreed)
    ann.send("open", what="back")
    computer.until(lambda: ann.turn and ann.turn["actions"] and ann.turn["actions"][0]["kind"] == "go")
    settle(computer, ann, "Rematch")
    computer.leave(bob)
    computer.until(lambda: ann.room["seats"][1]["away"])
    bob = computer.connect(token=bob.told["token"])
    computer.flush(bob)
    assert table.room.stage == "results"


def test_bots_make_room_for_jungle_rumble_and_come_back(computer):
    table, ann, bob = computer.play(kinds=("phone", "phone", "1", "1", "1"))
    computer.finish()
    table.ask(c.NextGame())
    for game, bots in ("jungle-rumble", 2), ("zooloretto", 3):
        table.ask(c.ChooseGame(game))
        computer.until(lambda game=game: ann.room["game"] == bob.room["game"] == game)
        assert ann.seats and bob.seats and sum(seat["bot"] for seat in ann.room["seats"]) == bots


def test_the_fifth_at_jungle_rumble_is_told_stays_and_is_seated_again(computer):
    table = computer.lobby(kinds=("phone",) * 5)
    ann, *_, eve = map(computer.join, ("Ann", "Bob", "Cat", "Dan", "Eve"))
    table.ask(c.ChooseGame("jungle-rumble"))
    computer.until(lambda: not eve.seats and ann.room["watchers"])
    assert eve.posts[-1] == "Eve has no seat for now, and stays in the room"
    assert eve.rows[-1] == ann.rows[-1] == ("Eve", "Next for a seat")
    table.ask(c.ChooseGame("zooloretto"))
    computer.until(lambda: eve.seats == [4])


def test_those_who_wait_are_shown_and_seated_in_turn(computer):
    table, ann, *_ = computer.play("jungle-rumble", ("phone", "phone", "phone"))
    gran, first, second = computer.join("Gran", watch=True), computer.join("First"), computer.join("Second")
    computer.until(lambda: len(ann.room["watchers"]) == 3)
    assert ann.rows[3:] == [("First", "Next for a seat"), ("Second", "Number 2 for a seat"), ("Gran", "Watching")]
    computer.finish()
    table.ask(c.NextGame())
    computer.until(lambda: first.seats == [3] and not gran.told["game"])
    settle(computer, gran, "Take a seat")
    assert ann.rows[4:] == [("Second", "Next for a seat"), ("Gran", "Number 2 for a seat")]
    settle(computer, ann, "Give up the seat")
    assert second.seats and not gran.seats


def test_a_lent_seat_is_seen_by_all_and_stays_its_owners(computer):
    table, ann, bob = computer.play("jungle-rumble")
    gran = computer.join("Gran", watch=True)
    settle(computer, bob, "Let a bot play for Bob")
    assert all(phone.room["seats"][1]["lent"] and phone.rows[1] == ("Bob", "A bot stands in") for phone in (ann, gran))
    assert gran.room["seats"][1]["offers"] == []
    gran.enter(name="Newcomer", seat=1, more=True)
    computer.until(lambda: gran.told.get("refusal"))
    settle(computer, bob, "Take back")
    assert not ann.room["seats"][1]["lent"] and ann.turn["remark"]["text"] == "Bob has the seat back"
    assert [each.after.is_bot for each in handovers(table.log)] == [True, False]


def test_a_bot_finishes_the_game_and_its_person_is_still_in_the_evening(computer):
    table, ann, bob = computer.play("jungle-rumble")
    settle(computer, ann, "Let a bot play for Ann")
    computer.finish()
    assert ann.turn["results"]["names"] == names(ann) == ["Ann", "Bob"]
    assert ann.turn["results"]["headline"] == "Ann wins!" and ann.room["tally"][0]["name"] == "Ann"
    settle(computer, bob, "Rematch")
    assert table.room.stage == "results"
    settle(computer, ann, "Rematch")
    assert (table.room.stage, ann.rows) == ("playing", [("Bob", "On a phone"), ("Ann", "You")])


def test_a_seat_that_is_given_up_goes_to_a_spectator_under_their_own_name(computer):
    table, ann, bob = computer.play("jungle-rumble")
    gran = computer.join("Gran", watch=True)
    settle(computer, bob, "Give up the seat")
    settle(computer, gran, "Take a seat")
    assert gran.room["door"] == "knocking" and not gran.seats and not bob.room["caller"]
    ann.ask(**ann.room["caller"]["offers"][1]["command"])
    computer.until(lambda: gran.seats)
    assert (gran.seats, table.log.header.names) == ([1], ("Ann", "Gran"))


@pytest.mark.parametrize("finished", [False, True])
def test_after_a_restart_the_port_the_secret_the_seats_and_the_tally_are_the_same(computers, home, finished):
    first = computers()
    table, _, bob = first.play()
    if finished:
        first.finish()
    url, token, tally = first.url, bob.told["token"], bob.room["tally"]
    first.close()
    assert not any(token.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert phones_were_at(first.home, table.room.id) and not phones_were_at(first.home, "another")

    second = computers(room=table.room.id)
    second.table = LocalTable.resume(table.record, rules_for, InlineThinker(), last_room(second.home).room)
    bob = second.connect(url, token=token)
    second.until(lambda: bob.turn)
    assert (second.url, bob.seats, bob.room["tally"], bool(bob.turn["results"])) == (url, [1], tally, finished)


@pytest.mark.parametrize("damage", ["", [], {"secret": ""}, {"phones": 3}])
def test_a_damaged_memory_only_means_a_new_secret(computers, damage):
    first = computers()
    table, ann, _ = first.play()
    first.close()
    kept = first.home.kept("phones", dict)
    first.home.keep("phones", kept | damage if isinstance(damage, dict) else damage)
    second = computers(room=table.room.id)
    assert second.url[-8:] != first.url[-8:]
    assert second.connect(second.url[:-8] + first.url[-8:], token=ann.told["token"]).told == {"refused": "wrongSecret"}


def test_phones_of_a_lan_host_and_of_its_guest_play_and_talk(computers, request, tmp_path):
    lan = LanService(rules_for, InlineThinker)
    request.addfinalizer(lan.close)
    host, guest = computers(), computers(home=tmp_path / "guest")
    mum = host.home.named("Mum")
    visit = Visit(mum, port=0, bind="127.0.0.1", announce=False)
    host.table = lan.host(opening.new_room("evening", "jungle-rumble", [mum, Seat("", "open")]), visit)
    host.until(lambda: host.table.link.addresses)
    guest.table = lan.join(host.table.link.addresses[0], Visit(guest.home.named("Dad"), "Dad"))
    guest.until(lambda: guest.table.room.seats_of(guest.table.device))
    ann, bob = host.join("Ann"), guest.join("Bob")
    guest.until(lambda: bob.seats == [3])
    guest.table.ask(c.Vote((1,)))
    host.until(lambda: guest.step() or host.table.room.agreed)
    host.table.ask(c.ChooseFirst(2))
    host.table.ask(c.Start())
    host.until(lambda: guest.step() or (bob.turn and ann.options))
    assert host.table.log.header.names == ("Ann", "Bob", "Mum", "Dad")

    make_a_move(host, ann)
    guest.until(lambda: any("beats" in news for news in bob.heard))
    bob.ask("say", text="hello")
    host.until(lambda: guest.step() or ("hello" in ann.posts and "hello" in bob.posts))
    assert [phone.told["posts"][-1]["name"] for phone in (ann, bob)] == ["Bob", "Bob"]


@pytest.mark.parametrize("lent", [False, True])
def test_phones_agree_to_an_undo_and_nobody_answers_for_another(computer, lent):
    table, ann, bob = computer.play("jungle-rumble")
    gran = computer.join("Gran", watch=True)
    before = ann.told["revision"]
    computer.move("act tiger 1", "follow")
    computer.until(lambda: ann.told["revision"] > before and ann.turn["tools"]["undo"])
    ann.press("undo")
    computer.until(lambda: bob.turn["question"] and not bob.options and ann.turn and gran.turn["remark"])
    if lent:
        settle(computer, bob, "Let a bot play for Bob")
    for phone in ann, gran:
        computer.flush(phone)
        phone.ask(**bob.offers()["Agree"])
        computer.flush(phone)
    assert len(table.log.moves) == 2
    bob.choose("Agree")
    computer.until(lambda: not table.log.moves and ann.told.get("rewritten") == "Ann takes a move back")


def test_a_phone_tells_the_table_that_it_does_without_hints(computer):
    _, ann, bob = computer.play()
    plate = bob.panels["0", "items"]
    ann.ask("sethints", seat=0, on=False)
    computer.until(lambda: ann.turn["hints"] == [[0, False]] and bob.panels["0", "items"] != plate)
    assert bob.turn["hints"] == [[1, True]]
