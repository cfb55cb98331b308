import pytest

from game.room.commands import (
    AddSeat,
    Lend,
    Remove,
    Say,
    Sit,
)
from game.tables.table import Phase
from net.protocol import limits, reasons
from net.protocol import messages as m
from tests.net.simulation import Disk
from tests.net.tables import Outsider, play, play_on_alone, play_until_turn_of, seated, swap


def move_now(world, machine):
    machine.choose()
    world.run(0.3)


def continues(log, earlier):
    return log.moves[: len(earlier.moves)] == earlier.moves


def test_a_dropped_guest_is_seen_to_be_away_and_comes_back_by_itself():
    world, host, ada, bo = seated()
    play_until_turn_of(world, ada)
    world.island = {ada}
    move_now(world, ada)
    world.run(60)
    assert bo.room.is_away(1) and "Guest 1 is away" in bo.listener.said
    count = len(host.log.moves)
    world.island = set()
    assert world.until(lambda: ada.playing and len(host.log.moves) > count) < 2
    assert not bo.room.is_away(1) and host.hosts


def test_a_bot_stands_in_until_the_player_is_back():
    world, host, ada, bo = seated()
    host.ask(Lend(1, "random"))
    assert not host.room.bot_in(1)
    ada.kill()
    world.run(1)
    host.ask(Lend(1, "random"))
    play(world, 40)
    ada.join(host)
    world.run(1)
    assert ada.seats == [1] and not bo.room.bot_in(1) and ada.log.lines == host.log.lines
    told = "A bot played for you while you were away"
    assert told in ada.listener.said and told not in bo.listener.said
    assert "The bag has been shuffled 1 time so far" in ada.listener.said


def test_nobody_else_can_take_an_absent_guests_seat():
    world, host, ada, bo = seated()
    seat = ada.peer.me
    ada.kill()
    world.run(1)
    namesake = world.machine("Guest 1", bot="random").join(host)
    patient = world.machine("Guest 1").join(host)
    bo.ask(Sit(ada.visit.person, 1))
    knows_the_hash = Outsider(world, host).enter(seat * 2, ada.visit.person, bot=True)
    world.run(1)
    assert namesake.peer.reason is reasons.FAREWELLS["kept"] and knows_the_hash.heard[-1] == m.Bye("kept")
    assert patient.playing and patient.room.waiting == (patient.visit.person.id,)
    assert host.roster.owners[1] == seat
    assert ada.disk.ticket.token not in m.encode([bo.disk.ticket, host.disk.ticket, bo.log.header.fields]).decode()


def test_a_guest_killed_before_its_welcome_arrives_still_owns_the_seat():
    world, host, _ = seated(1, start=False)
    host.ask(AddSeat())
    bo = world.machine("Bo")
    swap(world, m.Seating, lambda message: [], to=bo)
    bo.join(host)
    world.run(0.5)
    bo.kill()
    world.tamper = None
    bo.join(host)
    world.run(1)
    assert bo.seats == [2]


@pytest.mark.parametrize("headless", [False, True])
def test_a_guest_suspended_for_30_seconds_keeps_its_seat_and_its_turn(headless):
    world, host, ada, _ = seated(headless=headless)
    play_until_turn_of(world, ada)
    lines, ada.process.frozen = list(host.log.lines), True
    world.run(30)
    ada.process.frozen = False
    world.run(2)
    assert ada.playing and host.hosts and host.log.lines == lines


def test_a_suspended_host_gets_its_table_back_if_nobody_has_confirmed():
    world, host, ada, bo = seated()
    host.process.frozen = True
    world.run(15)
    assert (ada.role.phase, bo.role.phase, bo.role.successor) == (Phase.ASKED_TO_HOST, Phase.RECONNECTING, "Guest 1")
    world.run(15)
    host.process.frozen = False
    world.until(lambda: ada.playing and bo.playing, most=3)
    assert host.hosts and host.peer.mark.epoch == 1


def test_a_host_that_wakes_looks_for_a_successor_before_it_moves():
    world, host, ada, bo = seated()
    host.decide(world.rng)
    host.process.frozen = True
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: ada.playing)
    ada.ask(Lend(0, "random"))
    play(world, 12, [ada, bo])
    host.process.frozen = False
    world.run(5)
    assert host.log.lines == bo.log.lines and not host.disk.asides


def test_a_host_that_wakes_after_a_take_over_gives_way():
    world, host, ada, bo = seated(headless=True)
    host.process.frozen = True
    world.run(15)
    play(world, 20, [ada, bo])
    seen, host.process.frozen = bo.log, False
    world.run(5)
    assert ada.hosts and host.playing and not host.hosts and continues(host.log, seen)


@pytest.mark.parametrize("power_off", [False, True])
@pytest.mark.parametrize("guests", [1, 2, 4])
def test_play_resumes_within_15_seconds_of_the_hosts_death(guests, power_off):
    world, host, *others = seated(guests, headless=True)
    play(world, 20)
    play_until_turn_of(world, host)
    before = host.log
    host.kill(power_off)
    assert world.until(lambda: all(len(each.log.moves) > len(before.moves) for each in others)) < 15
    assert others[0].hosts and others[-1].room.bot_in(0)
    play(world, machines=others)
    world.until(lambda: not any(each.running for each in others), most=20)
    assert all(each.log.lines == others[0].log.lines and continues(each.log, before) for each in others)


@pytest.mark.parametrize("witness", [2, 3])
def test_a_move_that_only_one_survivor_saw_is_kept(witness):
    world, host, ada, *_ = seated(headless=True, watchers=1)
    play(world, 20)
    play_until_turn_of(world, host)
    witness = world.machines[witness]
    world.tamper = lambda sender, receiver, frame: [] if b'"played"' in frame and receiver is not witness else [frame]
    move_now(world, host)
    seen = witness.log
    assert len(seen.moves) > len(ada.log.moves)
    host.kill()
    world.tamper = None
    world.until(lambda: ada.hosts and ada.playing)
    assert continues(ada.log, seen)


def test_the_next_in_line_takes_over_if_host_and_successor_both_die():
    world, host, ada, bo, cy = seated(3, headless=True)
    play(world, 20)
    host.kill(power_off=True), ada.kill(power_off=True)
    assert world.until(lambda: bo.hosts and bo.playing and cy.playing) < 15


def test_a_sole_survivor_does_not_wait_for_programs_that_are_plainly_gone():
    world, host, ada, bo = seated(headless=True)
    host.kill(), ada.kill()
    assert world.until(lambda: bo.hosts and bo.playing) < limits.ELECTION + 1


def test_in_a_window_the_successor_confirms_and_declining_passes_it_on():
    world, host, ada, bo = seated()
    play(world, 10)
    host.peer.close()
    world.run(10)
    assert ada.asked and not bo.hosts
    ada.role.answer(False)
    world.until(lambda: bo.asked, most=3)
    bo.role.answer(True)
    world.until(lambda: ada.playing and bo.playing, most=3)
    assert ada.room.is_away(0) and not ada.room.bot_in(0)
    host.join(host)
    world.run(2)
    assert host.seats == [0] and not host.hosts and "Guest 2 is now the host" in ada.listener.said
    play(world)
    assert host.log.finished


def test_an_unanswered_question_passes_to_the_next_guest():
    world, host, _, bo = seated()
    host.kill()
    assert world.until(lambda: bo.asked) > limits.CONFIRM


def test_a_guest_that_alone_has_lost_the_host_does_not_take_over():
    world, host, ada, _ = seated(headless=True)
    world.passes = lambda one, other: {one, other} != {host, ada}
    world.run(25)
    assert ada.role.phase is Phase.RECONNECTING


def test_after_a_split_the_larger_side_goes_on_and_the_other_keeps_its_history_apart():
    world, host, ada, bo = seated()
    play(world, 20)
    world.island = {ada}
    world.run(10)
    host.ask(Lend(1, "random"))
    play_on_alone(world, ada)
    play(world, 30, [host, bo])
    ours, theirs = host.log, ada.log
    world.island = set()
    world.until(lambda: ada.playing and not ada.hosts, most=5)
    world.run(3)
    assert host.hosts and continues(ada.log, ours) and ada.log.lines == host.log.lines
    assert [log.lines for log in ada.disk.asides] == [theirs.lines] and not host.disk.asides
    assert host.peer.mark.epoch > 2


def test_the_smaller_side_cannot_bring_its_history_in_by_arriving_one_at_a_time():
    world, host, ada, bo, cy, gran = seated(3, watchers=1)
    play(world, 20)
    world.island = {cy, gran}
    world.run(15)
    play_on_alone(world, cy)
    moves, world.island = list(host.log.moves), {gran}
    world.run(4)
    world.island = set()
    world.run(4)
    assert host.hosts and all(each.log.moves == moves for each in (ada, bo, cy, gran))


def test_a_split_in_which_one_side_only_waited_heals_with_nothing_set_aside():
    world, host, ada = seated(1, headless=True)
    play_until_turn_of(world, ada)
    world.island = {ada}
    world.run(14)
    play(world, 20, [ada])
    world.island = set()
    world.run(3)
    assert host.log.lines == ada.log.lines and not host.disk.asides and not ada.disk.asides


def test_any_peer_hosts_the_game_another_day_and_the_seats_go_back():
    world, host, ada, bo = seated()
    play(world, 20)
    ada.kill()
    stale = ada.log
    world.run(0.1)
    host.ask(Lend(1, "random"))
    play(world, 20)
    latest = host.log
    host.kill(), bo.kill()
    ada.resume()
    stranger = world.machine("Host 0", bot="random").join(ada)
    world.until(lambda: stranger.peer.reason)
    host.join(ada), bo.join(ada)
    world.run(1)
    assert stranger.peer.reason is reasons.FAREWELLS["kept"] and bo.in_lobby and bo.room.stage == "saved"
    ada.start()
    world.run(1)
    assert len(stale.moves) < len(latest.moves) and ada.log.moves == latest.moves
    assert [each.seats for each in (host, ada, bo)] == [[0], [1], [2]]


def test_hosting_a_save_whose_game_is_still_going_on_joins_it():
    world, host, ada, bo = seated(headless=True)
    host.kill()
    world.run(5)
    play(world, 20, [ada, bo])
    host.headless = False
    host.resume()
    world.run(3)
    assert ada.hosts and host.playing and host.seats == [0] and host.log.lines == ada.log.lines


def test_a_lost_token_is_mended_by_removing_its_owner():
    world, host, ada = seated(1)
    play(world, 10)
    ada.kill()
    lost, ada.disk = ada.peer.me, Disk()
    world.run(1)
    host.ask(Remove(lost))
    ada.join(host)
    world.run(1)
    assert ada.seats == [1]


def test_a_host_that_dies_on_the_last_move_leaves_everyone_with_it():
    world, host, ada, bo = seated(headless=True, game="jungle-rumble")

    def tamper(sender, receiver, frame):
        return [] if sender is host and host.log.finished and (receiver is ada or b'"over"' in frame) else [frame]

    world.tamper = tamper
    play(world)
    host.kill()
    assert bo.log.finished and not ada.log.finished
    world.until(lambda: not ada.running and not bo.running, most=30)
    assert ada.log.moves == host.log.moves and ada.log.lines == bo.log.lines


def test_chat_written_while_cut_off_arrives_afterwards():
    world, host, ada = seated(1)
    world.island = {ada}
    world.until(lambda: not ada.playing)
    ada.ask(Say("One moment"))
    world.run(1)
    world.island = set()
    world.run(4)
    assert [[post.text for post in each.room.posts if post.is_chat] for each in (host, ada)] == [["One moment"]] * 2


def test_every_player_at_a_lost_computer_is_named():
    world, host, ada, bo = seated(start=False)
    bo.peer.close()
    world.run(0.3)
    ada.ask(Sit(ada.person("Dee"), 2))
    world.run(0.3)
    ada.ready()
    world.run(0.3)
    host.start()
    world.run(1)
    ada.kill()
    world.run(1)
    assert host.listener.said[-2:] == ["Guest 1 is away", "Dee is away"]


def test_nobody_takes_over_unasked_while_most_of_the_table_may_have_saved_later_moves():
    world, host, ada, bo, cy = seated(people=[0, 1, 2, 1], game="jungle-rumble", headless=True)
    while host.log.turn not in bo.seats:
        play(world, 1)
    world.island = {ada}
    play(world, 1, [bo])
    world.run(3)
    moves = bo.log.moves
    for machine in host, bo, cy:
        machine.kill()
    for pipe in list(ada.process.pipes):
        pipe.other._queue.clear()
    world.island = set()
    world.run(30)
    assert len(ada.log.moves) < len(moves) and not ada.hosts and ada.role.outnumbered


def test_a_successor_whose_survivors_do_not_come_goes_on_only_when_a_person_says_so():
    world, host, ada, bo = seated(people=[1, 1, 2])
    host.kill()
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: ada.hosts, step=0.001)
    bo.kill(power_off=True)
    world.run(20)
    assert ada.roster.gathering and ada.role.outnumbered
    ada.role.answer(True)
    world.until(lambda: ada.playing, most=1)
