"""Hosting a saved game."""

from game.room.commands import (
    NextGame,
)
from net.protocol import reasons
from tests.net.simulation import Disk
from tests.net.tables import play, seated


def test_reopened_seats_go_to_newcomers_by_name():
    world, host, ada, bo = seated(headless=True)
    play(world, 20)
    moves = list(host.log.moves)
    for machine in ada, bo, host:
        machine.kill()
    host.resume(reopen=True)
    ada.disk, bo.disk = Disk(), Disk()
    for machine in bo, ada, world.machine("Cy", headless=True):
        assert not host.playing
        machine.join(host)
        world.run(1)
    assert ada.playing and ada.log.moves[: len(moves)] == moves
    assert ada.log.header.names == ("Cy", "Guest 1", "Guest 2")
    assert [host.roster.seats_of(each.peer.me) for each in (ada, bo)] == [[1], [2]]


def test_a_table_hosted_again_from_a_window_keeps_its_code():
    world, host, ada = seated(1, code="panda")
    play(world, 4)
    host.kill(), ada.kill()
    ada.resume()
    stranger = world.machine("Eve", watch=True).join(ada)
    world.run(1)
    assert stranger.peer.reason is reasons.NO_CODE and ada.roster.code == "panda"


def test_no_bot_stands_in_at_a_finished_game():
    world, host, ada = seated(1, "jungle-rumble", headless=True)
    play(world)
    world.until(lambda: not host.running and not ada.running)
    host.resume()
    world.run(1)
    assert host.playing and not any(seat.stand_in for seat in host.room.seats)
    world.until(lambda: not host.running, most=15)


def test_taking_over_the_lobby_of_a_saved_game_does_not_start_it():
    world, host, ada, bo = seated()
    play(world, 4)
    for machine in world.machines:
        machine.kill()
    host.resume(), ada.join(host), bo.join(host)
    world.run(1)
    host.kill()
    world.until(lambda: ada.asked, most=5)
    ada.role.answer(True)
    world.run(10)
    assert ada.hosts and ada.room.stage == bo.room.stage == "saved" and bo.roster.host == ada.peer.me


def test_a_spectator_needs_no_code_another_day_and_is_in_the_room_again():
    world, _, ada, gran = seated(1, watchers=1, code="panda")
    play(world, 4)
    for machine in world.machines:
        machine.kill()
    ada.resume(code="zebra"), gran.join(ada)
    world.run(1)
    assert gran.in_lobby and ada.room.name_of(gran.peer.me) == "Guest 2" and ada.room.people_at(gran.peer.me)


def test_hosting_a_save_with_a_new_code_still_joins_the_game_that_is_going_on():
    world, host, ada, bo = seated(headless=True, code="panda")
    host.kill()
    world.until(lambda: ada.hosts and bo.playing)
    host.resume(code="zebra")
    world.run(3)
    assert host.playing and ada.hosts


def test_the_lobby_waits_for_its_people_once_a_window_has_taken_over_from_a_headless_host():
    world, host, ada, bo = seated(game="jungle-rumble")
    for machine in world.machines:
        machine.kill()
    den = world.machine("Den", headless=True)
    den.disk.log = host.log
    den.resume(), host.join(den), ada.join(den), bo.join(den)
    world.until(lambda: all(each.playing for each in world.machines), most=5)
    den.kill()
    world.until(lambda: any(each.asked for each in (host, ada, bo)))
    next(each for each in (host, ada, bo) if each.asked).role.answer(True)
    play(world)
    ada.ask(NextGame())
    world.run(2)
    assert ada.in_lobby
