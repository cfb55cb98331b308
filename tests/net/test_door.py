"""Who gets in at a LAN table, and whom a guest believes."""

import pytest

from game.room.commands import Answer, Pause, Remove, Sit
from net.protocol import limits, reasons
from net.protocol import messages as m
from net.protocol.unlocking import Exchange
from tests.net.simulation import Disk
from tests.net.tables import Outsider, play, seated, swap


def turned_away(world, machine):
    world.until(lambda: machine.peer.reason, most=30)
    return machine.peer.reason


def knocking(world, host, name="Eve", **visit):
    host.lets_in = False
    machine = world.machine(name, **visit).join(host)
    world.run(2 * limits.SILENCE)
    assert machine.peer.knocking and machine.running and machine.roster is None and machine.log is None
    return machine


@pytest.mark.parametrize("code", ["", "panda"])
def test_a_computer_on_another_network_gets_in_only_with_a_code(code):
    world, host, ada = seated(1, start=False, code=code)
    far = world.machine("Far", code=code)
    far.far = ada.far = True
    far.join(host), ada.kill(), ada.join(host)
    world.run(1)
    assert ada.in_lobby and (far.in_lobby if code else far.peer.reason is reasons.FAREWELLS["far"])


def test_the_code_never_travels():
    frames = []

    def listen(machine, number):
        machine.world.tamper = lambda sender, receiver, frame: frames.append(frame) or [frame]

    world, host, ada, bo = seated(code="panda-1234", setup=listen)
    host.kill()
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: bo.playing and ada.playing)
    assert frames and not any(b"panda-1234" in frame for frame in frames)
    assert bo.roster.code == "panda-1234" and turned_away(world, world.machine("Eve").join(ada)) is reasons.NO_CODE


def test_a_proof_of_the_code_holds_only_on_its_own_connection():
    random = seated(1)[1].process.random

    def agree(guests_binding, hosts_binding, code="panda"):
        guest, host = Exchange(code, guests_binding, False, random), Exchange("Panda", hosts_binding, True, random)
        return guest.finish(host.share) == host.finish(guest.share)

    assert agree(b"one", b"one") and not agree(b"one", b"two") and not agree(b"one", b"one", "otter")


@pytest.mark.parametrize("proof", ["", "ab" * 32])
def test_a_hello_with_no_true_proof_is_refused(proof):
    world, host, _ = seated(1, code="panda", start=False)
    assert Outsider(world, host).enter(proof=proof).heard[-1] == m.Bye("code")
    share = Exchange("otter", b"", False, host.process.random).share
    caller = Outsider(world, host).say(m.Knock(m.PROTOCOL, m.RELEASE), m.Unlock(share))
    hello = m.Hello("ab" * 32, host.person("Eve"), proof=proof or caller.heard[-1].proof)
    assert caller.say(hello).heard[-1] == m.Bye("code")


@pytest.mark.parametrize(("code", "reason"), [("", reasons.NO_LOCK), ("otter", reasons.FAREWELLS["code"])])
def test_a_guest_with_a_code_tells_nothing_to_a_host_that_does_not_know_it(code, reason):
    world, host, _ = seated(1, code=code, start=False)
    said = []
    swap(world, m.Hello, lambda hello: said.append(hello) or [hello])
    assert turned_away(world, world.machine("Ada", code="panda").join(host)) is reason and not said


@pytest.mark.parametrize("from_the_record_alone", [False, True])
def test_a_seat_goes_back_only_to_its_own_key(from_the_record_alone):
    world, host, ada = seated(1)
    ada.kill()
    if from_the_record_alone:
        host.kill()
        host.disk.ticket = None
        host.resume()
    assert Outsider(world, host).enter(ada.disk.ticket.token).heard[-1] == m.Bye("key")
    ada.join(host)
    world.until(lambda: ada.roster and ada.seats == [1], most=2)


def test_a_guest_gives_nothing_to_another_key_under_its_hosts_name():
    world, host, ada = seated(1)
    ada.kill()
    host.process.key, said = "ee" * 32, []
    host.key = host.process.key
    swap(world, m.Hello, lambda hello: said.append(hello) or [hello])
    assert turned_away(world, ada.join(host)) is reasons.IMPOSTOR and not said


def test_nobody_follows_a_successor_whose_key_the_table_was_not_given():
    world, host, ada, bo = seated(announce=True)
    play(world, 4)
    eve = world.machine("Eve")
    eve.disk.log = host.log.copy()
    host.kill()
    eve.resume(announce=True)
    world.run(15)
    assert eve.roster.present == {eve.peer.me} and ada.asked
    ada.role.answer(True)
    world.until(lambda: ada.playing and bo.playing, most=10)
    assert ada.hosts


@pytest.mark.parametrize("yes", [True, False])
def test_once_a_game_has_begun_a_new_computer_knocks_and_any_guest_answers(yes):
    world, host, ada = seated(1)
    eve = knocking(world, host, watch=True)
    ada.ask(Answer(eve.peer.me, yes))
    world.run(0.3)
    assert not host.room.knocks and (eve.playing if yes else eve.peer.reason is reasons.FAREWELLS["refused"])


def test_a_knock_ends_with_its_connection():
    world, host, _ = seated(1)
    knocking(world, host).kill()
    world.run(0.3)
    assert not host.room.knocks


@pytest.mark.parametrize("code", ["", "panda"])
def test_somebody_who_was_removed_does_not_get_back_by_watching(code):
    world, host, ada, bo = seated(start=False, code=code)
    ada.ask(Remove(bo.peer.me))
    assert turned_away(world, bo) is reasons.FAREWELLS["removed"]
    host.lets_in, bo.disk, bo.visit = False, Disk(), bo.visit._replace(watch=True)
    bo.join(host)
    world.run(10)
    assert bo.peer.knocking and bo.roster is None and len(host.room.devices) == 2


def test_a_spectator_neither_pauses_nor_takes_a_seat_unasked():
    world, host, _, gran = seated(1, watchers=1, bots=1)
    host.lets_in, seats = False, host.room.seats
    gran.ask(Pause()), gran.ask(Sit(gran.visit.person, 2)), gran.ask(Answer(gran.peer.me))
    world.run(1)
    assert host.room.paused_by is None and host.room.seats == seats and host.room.knock_of(gran.peer.me)


def test_one_address_cannot_knock_without_end():
    world, host, _ = seated(1)
    host.lets_in, answers = False, []
    for number in range(int(limits.KNOCKS.burst) + 1):
        caller = Outsider(world, host).enter(f"{number:064x}")
        answers.append(caller.heard[-1])
        caller.channel.close()
    assert answers == [m.Waiting()] * int(limits.KNOCKS.burst) + [m.Bye("busy")]


def test_a_guest_that_looks_for_its_host_tells_discovery_no_name():
    world, host, ada, _ = seated(announce=True)
    host.kill()
    world.until(lambda: ada.process.advert)
    advert = ada.process.advert()
    assert advert.hostless and not (advert.host or advert.game or advert.seats)
