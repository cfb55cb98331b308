"""A room is the same room whoever joins it, and its people and phones belong to their computers."""

import pytest

from game.core.header import Seat
from game.room import opening
from game.room.commands import Drop, Leave, Lend, Pause, Rename, Say, SetHeadStarts, Sit, Stand, Start, Vote
from game.room.room import OPEN
from net.protocol import messages as m
from net.protocol import reasons
from tests.net.simulation import World
from tests.net.tables import play, seated

PHONE = "f0" * 16


def ask(machine, command, phone=""):
    machine.ask(command, phone)
    machine.world.run(0.3)


def with_a_phone(**table):
    """Kid plays on a phone that the last guest serves."""
    world, host, *guests = seated(start=False, **table)
    ask(guests[-1], Sit(guests[-1].person("Kid")), PHONE)
    host.start()
    world.run(0.5)
    return world, host, *guests


def test_a_guest_brings_their_own_id_into_the_record_and_keeps_it_under_another_name():
    _, host, ada = seated(1)
    ask(ada, Rename(ada.visit.person.but(name="Ada")))
    for seat in host.log.header.seats[1], ada.log.header.seats[1]:
        assert (seat.name, seat.person) == ("Ada", ada.visit.person.id)


@pytest.mark.parametrize("start", [False, True], ids=["in the lobby", "in mid-game"])
@pytest.mark.parametrize("away", [False, True])
def test_claiming_the_id_of_somebody_at_another_computer_gives_no_seat_of_theirs(start, away):
    world, host, ada, bo = seated(start=start)
    person, hers = ada.visit.person, host.room.sitter(1)
    if away:
        ada.kill()
    eve = world.machine("Eve", person=person).join(host)
    world.run(1)
    for machine, phone in (eve, ""), (bo, ""), (bo, PHONE):
        for command in Sit(person), Sit(person, 1), Rename(person.but(name="Fool")):
            ask(machine, command, phone)
    assert host.room.sitter(1) == hers and host.roster.owners[1] == ada.peer.me
    assert [each.called for each in host.room.people_at(eve.peer.me)] == ["Guest 1 2"]


@pytest.mark.parametrize("heir", [1, 2], ids=["another computer", "their own computer"])
def test_a_guests_phones_keep_their_seats_through_a_change_of_host(heir):
    world, host, ada, bo = with_a_phone()
    play(world, 10)
    host.kill()
    world.until(lambda: ada.asked)
    ada.role.answer(heir == 1)
    world.until(lambda: ada.hosts or bo.asked)
    if heir == 2:
        bo.role.answer(True)
    world.until(lambda: world.machines[heir].hosts and ada.playing and bo.playing)
    assert ada.room.seats_of(PHONE) == [3] and not ada.room.is_away(3) and bo.seats == [2, 3]
    ask(world.machines[heir], Lend(0, "random"))
    play(world, machines=[ada, bo])
    assert ada.log.finished and ada.log.header.seats[3].person == bo.person("Kid").id


def test_head_starts_reach_every_computer_and_outlast_a_change_of_host():
    world, host, ada, bo = seated(start=False, game="jungle-rumble")
    ask(ada, SetHeadStarts((0, 4, 2)))
    host.start()
    world.run(0.5)
    play(world, 6)
    host.kill()
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: ada.hosts and ada.playing and bo.playing)
    for machine in ada, bo:
        assert [seat.head_start for seat in machine.room.seats] == machine.log.header.options["head-start"] == [0, 4, 2]


def test_a_guests_phones_are_away_with_it_and_count_towards_its_side():
    world, host, ada = seated(1, start=False, people=[2, 1])
    for number, name in enumerate(["Kid", "Tot"]):
        ask(ada, Sit(ada.person(name)), f"{number:032x}")
    host.start()
    world.run(0.5)
    world.island = {ada}
    world.until(lambda: ada.asked, most=15)
    assert host.role.outnumbered and not ada.role.outnumbered and all(map(host.room.is_away, (2, 3, 4)))
    world.island = set()
    world.until(lambda: ada.playing, most=3)
    assert not any(map(host.room.is_away, range(5)))


def test_a_guest_speaks_neither_for_another_computer_nor_for_its_phone():
    world, host, ada, bo = with_a_phone()
    room, kid = host.room, bo.person("Kid")
    for device in PHONE, bo.peer.me, host.peer.me:
        for command in Say("Boo"), Stand(3), Lend(3, "random"), Rename(kid.but(name="Fool")), Sit(kid), Drop(), Leave():
            ask(ada, command, device)
    assert host.room == room
    while host.log.turn != 3:
        play(world, 1)
    mark = host.peer.mark
    ada.send(m.Propose(mark, 3, host.log.rules.format(host.log.rules.legal(host.log.state)[0])))
    world.run(0.5)
    assert host.peer.mark == mark
    ask(bo, Lend(3, "random"), PHONE)
    assert host.peer.mark > mark


def test_a_lobby_that_was_opened_after_games_at_one_computer_closes_with_its_host():
    world, earlier, _ = seated(1, "jungle-rumble")
    play(world)
    host = world.machine("Mum")
    room = opening.new_room("evening", "zooloretto", [host.visit.person, Seat("", OPEN)])
    host.host_room(room.but(tally=earlier.room.tally))
    ada = world.machine("Ada").join(host)
    world.run(1)
    host.peer.close()
    world.run(1)
    assert ada.peer.reason is reasons.FAREWELLS["closed"]


def test_a_display_that_comes_back_to_another_hosts_lobby_takes_no_seat():
    world = World()
    display, ada = world.machine("Player 1"), world.machine("Ada")
    display.visit = display.visit._replace(name="")
    display.host("jungle-rumble", ["open", "open"])
    ask(display, Sit(display.person("Kid")), PHONE)
    ada.join(display)
    world.until(lambda: ada.roster)
    assert ada.room.name_of(ada.room.host) == "Host"
    ask(ada, Vote((1,)))
    ask(display, Start())
    ask(ada, Pause())
    ask(display, Vote((0,)), PHONE)
    ask(ada, Vote((1,)))
    display.kill()
    world.until(lambda: ada.hosts)
    ask(ada, Stand(ada.room.seats_of(PHONE)[0]))
    display.join(ada)
    world.until(lambda: display.in_lobby)
    assert not ada.room.people_at(display.peer.me)
