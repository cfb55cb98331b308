"""Hosting a saved game."""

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
    assert host.playing and not any(chair.stand_in for chair in host.roster.chairs)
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
    assert ada.hosts and ada.roster.stage == bo.roster.stage == "lobby" and bo.roster.host == ada.peer.me
