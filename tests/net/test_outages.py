"""The outages of a real home."""

import pytest

from game.room.commands import (
    NextGame,
)
from net.protocol import limits, reasons
from net.protocol.address import Address
from net.protocol.environment import Loss
from net.protocol.messages import Knock
from tests.net.simulation import PORT, World
from tests.net.tables import play, play_on_alone, play_until_turn_of, seated, swap


def one_game(world, machines=None):
    machines = machines or world.machines
    agreed = all(each.playing and each.log.lines == machines[0].log.lines for each in machines)
    return agreed and sum(each.hosts for each in machines) == 1


def nothing_set_aside(world):
    return not any(each.disk.asides for each in world.machines)


def firewalls(kind, *numbers):
    return lambda machine, number: setattr(machine, "firewall", kind if number in numbers else None)


@pytest.mark.parametrize("headless", [False, True])
@pytest.mark.parametrize("fault", ["island", "deaf", "mute", "offline"])
@pytest.mark.parametrize("table", [{"people": [4, 1]}, {"people": [4], "watchers": 1}], ids=["guest", "spectator"])
def test_a_minority_never_plays_on_by_itself(table, fault, headless):
    world, host, lone = seated(headless=headless, **table)
    play(world, 10)
    world.island = {lone} if fault == "island" else set()
    setattr(lone, fault, True)
    for _ in range(200):
        world.run(1)
        assert not lone.hosts and not lone.asked
    assert lone.role.outnumbered and not host.role.outnumbered
    world.island = set()
    setattr(lone, fault, False)
    world.until(lambda: one_game(world), most=3)
    assert host.hosts and nothing_set_aside(world)


@pytest.mark.parametrize("table", [{"people": [4, 1]}, {"people": [4], "watchers": 1}], ids=["guest", "spectator"])
def test_a_person_in_the_minority_may_play_on_but_the_side_with_more_people_stands(table):
    world, host, lone = seated(**table)
    play(world, 10)
    world.island = {lone}
    world.run(20)
    play_on_alone(world, lone)
    moves, world.island = host.log.moves, set()
    world.until(lambda: one_game(world), most=10)
    assert host.hosts and lone.log.moves == moves and len(lone.disk.asides) == 1 and not host.disk.asides


def test_more_people_at_one_computer_stand_against_more_computers():
    world, _host, ada, family = seated(people=[1, 1, 3], headless=True)
    world.island = {family}
    world.until(lambda: family.hosts, most=15)
    play(world, 20, [family])
    moves, world.island = family.log.moves, set()
    world.until(lambda: one_game(world), most=10)
    assert family.hosts and ada.log.moves[: len(moves)] == moves


@pytest.mark.parametrize("seed", range(6))
def test_one_who_played_on_while_the_router_was_out_does_not_draw_the_others_into_that_game(seed):
    world, host, *_, cy = seated(3)
    world.rng.seed(seed)
    play(world, 10)
    moves, world.router_out = host.log.moves, True
    world.run(20)
    play_on_alone(world, cy)
    world.run(seed / 6)
    world.router_out = False
    world.until(lambda: one_game(world), most=15)
    assert host.hosts and host.log.moves == moves


def test_a_host_that_waited_takes_up_the_game_of_a_majority_whose_own_host_has_died():
    world, host, ada, bo, cy, dee = seated(4, headless=True)
    world.island = {host}
    world.until(lambda: ada.hosts and ada.playing)
    play(world, 30, [ada, bo, cy, dee])
    ada.kill(power_off=True)
    moves, world.island = bo.log.moves, set()
    world.until(lambda: one_game(world, [host, bo, cy, dee]), most=15)
    assert host.log.moves[: len(moves)] == moves


@pytest.mark.parametrize("announce", [False, True])
@pytest.mark.parametrize("people", [[1, 1, 1], [1, 2, 1], [1, 1, 1, 1]])
@pytest.mark.parametrize("seconds", [0.5, 4])
def test_a_successor_with_a_new_address_is_followed(people, seconds, announce):
    world, host, ada, *others = seated(people=people, headless=True, announce=announce)
    play(world, 10)
    host.kill()
    world.run(seconds)
    ada.ip = world.lease()
    world.run(60)
    assert one_game(world, [ada, *others])


@pytest.mark.parametrize("host_survives", [True, False])
@pytest.mark.parametrize("shuffled", [False, True], ids=["unused addresses", "each other's addresses"])
@pytest.mark.parametrize("people", [[1, 1, 1, 1], [0, 1, 1, 1]])
def test_everyone_comes_back_from_70_seconds_without_a_router_at_a_new_address(people, shuffled, host_survives):
    world, host, *guests = seated(people=people, headless=True, announce=True)
    play(world, 10)
    world.router_out = True
    world.run(70)
    addresses = [each.ip for each in world.machines]
    for machine, neighbours in zip(world.machines, addresses[1:] + addresses[:1], strict=True):
        machine.ip = neighbours if shuffled else world.lease()
    if not host_survives:
        host.kill()
    world.router_out = False
    world.until(lambda: one_game(world, world.machines if host_survives else guests), most=40)
    assert host.hosts == host_survives and nothing_set_aside(world)


def test_computers_that_come_back_one_by_one_find_their_host_and_no_bot_has_moved():
    world, host, *guests = seated(people=[0, 1, 1, 1], headless=True, announce=True)
    play(world, 10)
    lines = host.log.lines
    for machine in world.machines:
        machine.offline = True
    world.run(70)
    for machine in *guests[:2], host, guests[2]:
        machine.ip, machine.offline = world.lease(), False
        world.run(6)
    assert one_game(world) and host.hosts and host.log.lines == lines


@pytest.mark.parametrize("people", [[0, 1, 1, 1], [1, 1, 1], [0, 1, 1]])
def test_a_headless_host_that_has_lost_everyone_waits(people):
    world, host, *_ = seated(people=people, headless=True)
    play(world, 10)
    lines, world.router_out = host.log.lines, True
    world.run(300)
    assert host.role.outnumbered and all(each.log.lines == lines for each in world.machines)
    world.router_out = False
    world.until(lambda: one_game(world), most=3)
    play(world, 10)


def test_a_host_whose_own_network_resets_its_connections_does_not_think_that_everyone_has_quit():
    world, host, *_ = seated(headless=True)
    host.offline = True
    for pipe in list(host.process.pipes):
        pipe.receiver.lost(Loss.DROPPED)
    world.run(60)
    assert not any(seat.stand_in for seat in host.room.seats)


def test_a_guest_whose_own_network_resets_its_connection_does_not_think_that_the_host_has_died():
    world, _, ada = seated(1, headless=True)
    ada.offline = True
    for pipe in list(ada.process.pipes):
        pipe.receiver.lost(Loss.DROPPED)
    world.run(100)
    assert not ada.hosts


@pytest.mark.parametrize(("people", "power_off"), [([0, 1, 1], True), ([1, 1, 1], True), ([1, 1], False)])
def test_a_headless_host_still_has_a_bot_stand_in_for_one_who_is_gone(people, power_off):
    world, *machines, last = seated(people=people, headless=True)
    last.kill(power_off)
    play(world, machines=machines)
    assert machines[0].log.finished


def test_a_host_that_finds_its_own_advert_does_not_call_itself_back_without_end():
    world, _, ada = seated(1, announce=True)
    ada.kill()
    knocks = []
    swap(world, Knock, lambda knock: knocks.append(knock) or [knock])
    world.run(3)
    assert 0 < len(knocks) < 10


def test_a_headless_host_that_has_just_been_cut_off_makes_no_move_that_nobody_would_see():
    world, host, *_ = seated(headless=True)
    play_until_turn_of(world, host)
    lines, world.island = host.log.lines, {host}
    host.decide(world.rng)
    world.run(10)
    assert host.log.lines == lines
    world.island = set()
    world.until(lambda: one_game(world), most=10)
    assert nothing_set_aside(world)


def test_a_successor_that_turns_out_to_be_unreachable_does_not_play_on_alone():
    world, host, ada, bo = seated(headless=True)
    lines, ada.firewall = host.log.lines, "shut"
    host.kill()
    world.until(lambda: ada.hosts)
    world.run(limits.GATHER + 1)
    assert ada.log.lines == lines
    ada.firewall = None
    world.until(lambda: one_game(world, [ada, bo]), most=15)


def test_a_restarted_player_counts_towards_a_majority():
    world, host, ada, bo = seated(people=[2, 1, 2], headless=True)
    host.kill(power_off=True), bo.kill(power_off=True)
    world.run(30)
    bo.join(host)
    world.until(lambda: one_game(world, [ada, bo]), most=20)


@pytest.mark.parametrize(("guests", "announce"), [(3, False), (1, True)])
def test_the_lobby_between_games_is_one_again_after_an_outage(guests, announce):
    world, host, *_ = seated(guests, "jungle-rumble", announce=announce)
    play(world)
    host.ask(NextGame())
    world.run(1)
    world.router_out = True
    world.run(70)
    world.router_out = False
    world.run(15)
    assert sum(each.hosts for each in world.machines) == 1
    assert all(each.roster.fresh and each.roster.people(each.roster.present) == guests + 1 for each in world.machines)


def test_nobody_takes_over_before_every_knock_has_had_its_time():
    world, host, ada, bo = seated(headless=True)
    host.kill()
    world.run(0.05)
    world.router_out = True
    world.run(2.5)
    assert not ada.hosts and not bo.hosts
    world.router_out = False
    world.until(lambda: one_game(world, [ada, bo]), most=5)


def test_a_tie_is_not_for_the_side_that_has_the_old_host():
    world, host, family, gran = seated(people=[2, 2], watchers=1, headless=True)
    world.island = {family}
    host.kill(power_off=True)
    world.run(20)
    host.join(host)
    world.run(30)
    assert family.hosts and not gran.hosts


def test_people_who_go_home_one_by_one_leave_the_rest_playing():
    world, host, *guests = seated(4, headless=True)
    for guest in guests[:3]:
        guest.kill(power_off=True)
        world.run(limits.GRACE + 10)
    play(world, 30, [host, guests[3]])


def test_a_headless_guest_that_finds_the_table_long_closed_says_so():
    world, host, ada, bo = seated(headless=True)
    world.island = {bo}
    play(world, machines=[host, ada])
    world.until(lambda: not host.running and not ada.running)
    moves, world.island = bo.log.moves, set()
    world.until(lambda: not bo.running, most=limits.DESERTED + 10)
    assert bo.peer.reason is reasons.NOT_HOSTED and bo.log.moves == moves


@pytest.mark.parametrize("people", [[1, 1], [4, 1], [1, 1, 1], [0, 1, 1, 1]])
@pytest.mark.parametrize("headless", [False, True])
def test_play_resumes_in_under_6_seconds_behind_firewalls_that_drop_packets(people, headless):
    world, host, ada, *others = seated(people=people, headless=headless, setup=firewalls("silent", 0, 1, 2, 3))
    play(world, 10)
    host.kill()
    took = world.until(lambda: ada.asked or ada.hosts)
    if not headless:
        ada.role.answer(True)
    assert took + world.until(lambda: one_game(world, [ada, *others])) < 6


def test_play_resumes_in_under_6_seconds_when_a_guests_program_dies_with_the_hosts():
    world, host, ada, bo = seated(headless=True, setup=firewalls("silent", 0, 1, 2))
    host.kill(), ada.kill()
    assert world.until(lambda: bo.hosts and bo.playing) < 6


@pytest.mark.parametrize("seconds", [4, 20])
def test_a_name_that_is_slow_to_look_up_is_joined(seconds):
    world, host, _ = seated(1)
    world.names["den"] = host.ip, seconds
    gran = world.machine("Gran", watch=True).join_at(Address("den", PORT))
    assert world.until(lambda: gran.playing, most=30) < seconds + 1


@pytest.mark.parametrize(
    ("answer", "words"),
    [((None, 8), "No computer called"), (("10.0.0.1", 500), "No computer called"), (("10.9.9.9", 4), "Nobody is")],
)
def test_a_slow_name_that_leads_nowhere_is_blamed_for_what_went_wrong(answer, words):
    world = World()
    world.names["den"] = answer
    gran = world.machine("Gran").join_at(Address("den", PORT))
    world.until(lambda: gran.peer.reason, most=limits.FIND_AT_MOST + 1)
    assert str(gran.peer.reason).startswith(words)


@pytest.mark.parametrize("guests", [1, 2])
@pytest.mark.parametrize("early", [0.4, 0.6, 0.8, 1.0])
def test_an_outage_that_ends_just_before_a_takeover_ends_in_rejoining(guests, early):
    def cut_off_host():
        world, host, ada, *_ = seated(guests, headless=True)
        world.island = {host}
        return world, host, ada

    world, host, ada = cut_off_host()
    takeover = world.until(lambda: ada.hosts)
    world, host, ada = cut_off_host()
    world.run(takeover - early)
    world.island = set()
    world.run(10)
    assert host.hosts and one_game(world) and host.peer.mark.epoch == 1


def test_accepting_just_after_the_host_is_back_rejoins():
    world, host, ada = seated(1)
    world.island = {ada}
    world.until(lambda: ada.asked)
    world.island = set()
    ada.role.answer(True)
    world.run(5)
    assert host.hosts and one_game(world) and host.peer.mark.epoch == 1


def test_the_lobby_knows_who_cannot_be_reached_and_they_come_last_in_line():
    world, _host, ada, bo = seated(start=False, setup=firewalls("shut", 1))
    world.run(limits.PROBE + 2)
    assert [(each.id, each.reachable) for each in ada.roster.members[1:]] == [(bo.peer.me, True), (ada.peer.me, False)]
    ada.firewall = None
    world.until(lambda: bo.roster.member(ada.peer.me).reachable, most=3)


def test_a_guest_that_was_only_cut_off_is_not_called_unreachable():
    world, host, ada, _ = seated()
    world.island = {ada}
    world.run(20)
    world.island = set()
    for _ in range(100):
        world.run(0.1)
        assert host.roster.member(ada.peer.me).reachable is not False


@pytest.mark.parametrize("power_off", [False, True])
def test_guests_behind_shut_firewalls_follow_the_one_who_can_be_reached(power_off):
    world, host, ada, bo, cy = seated(3, headless=True, setup=firewalls("shut", 1, 2))
    world.run(5)
    host.kill(power_off)
    world.until(lambda: one_game(world, [ada, bo, cy]), most=15)
    assert cy.hosts


@pytest.mark.parametrize(("shut", "ever_asked"), [((), {0, 1, 2}), ((1, 2, 3), {0, 1, 2}), ((1, 2), {2})])
def test_one_window_is_asked_at_a_time(shut, ever_asked):
    world, host, *guests = seated(3, setup=firewalls("shut", *shut))
    world.run(5)
    host.kill()
    assert world.until(lambda: any(each.asked for each in guests)) < 6
    asked = set()
    for _ in range(1500):
        now = {number for number, each in enumerate(guests) if each.asked}
        assert len(now) <= 1
        asked |= now
        world.run(0.1)
    assert asked == ever_asked


def test_a_lone_window_stays_asked():
    world, host, ada = seated(1)
    host.kill()
    world.until(lambda: ada.asked, most=3)
    for _ in range(1000):
        world.run(0.1)
        assert ada.asked


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("Panda 7", "ＰＡＮＤＡ\u3000７"),
        ("ｐａｎｄａ", "PANDA"),
        ("パンダ", "ﾊﾟﾝﾀﾞ"),
        ("Straße", "STRASSE"),
        ("ЁЖИК", "ёжик"),
        ("σοφός", "ΣΟΦΟΣ"),
        ("ışık izi", "IŞIK İZİ"),
        ("café", "CAFE\u0301"),
        ("علی\u200cرضا", "علیرضا"),
        ("🐻\u200d❄", "🐻❄"),
        ("I❤\ufe0fU", "I❤U"),
    ],
)
def test_a_code_matches_in_any_case_width_and_alphabet(code, typed):
    world, host, _ = seated(1, code=code)
    right, wrong = (world.machine("Gran", watch=True, code=each).join(host) for each in (typed, typed[1:]))
    world.run(1)
    assert right.playing and wrong.peer.reason is reasons.FAREWELLS["code"]


def test_a_guest_that_advertises_only_to_be_found_says_so():
    world, host, ada, _ = seated(announce=True)
    host.kill()
    world.run(1)
    assert ada.process.advert().hostless


def test_a_guest_whose_connection_is_reset_just_before_an_outage_does_not_play_on_without_the_others():
    world, host, ada, bo = seated(people=[1, 1, 1], headless=True)
    play(world, 10)
    for pipe in list(bo.process.pipes):
        pipe.other.send(None)
    world.run(0.01)
    world.router_out = True
    world.run(60)
    assert host.hosts and not (ada.hosts or bo.hosts)
    world.router_out = False
    world.until(lambda: one_game(world), most=10)
    assert nothing_set_aside(world)
