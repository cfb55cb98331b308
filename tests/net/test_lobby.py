import pytest

from game.room.commands import (
    DropSeat,
    Recolour,
    Remove,
    Rename,
    Say,
    SetBot,
    Sit,
    Stand,
    Vote,
)
from game.room.stages import why_no_start
from net.protocol import limits, reasons
from net.protocol import messages as m
from tests.net.simulation import World
from tests.net.tables import Outsider, play, seated, swap


def names(machine):
    return [seat.name for seat in machine.room.players()]


def refusal(world, host, name="Late", **visit):
    machine = world.machine(name, **visit).join(host)
    assert world.until(lambda: machine.peer.reason) < 1
    return machine.peer.reason


def test_the_game_starts_only_when_every_seat_is_taken_and_ready():
    world = World()
    host = world.machine("Host").host("zooloretto", ["human", "open", "open"])
    guest = world.machine("Ada").join(host)
    world.run(1)
    assert "Every seat needs" in str(why_no_start(host.room, host.peer.me))
    host.ask(SetBot(2, "easy"))
    host.start()
    world.run(1)
    assert guest.in_lobby and str(why_no_start(guest.room, host.peer.me)) == "Waiting for Ada to be ready."
    guest.ready()
    world.run(1)
    host.start()
    world.run(1)
    assert guest.playing
    assert [(seat.name, seat.kind) for seat in guest.log.header.seats[1:]] == [("Ada", "human"), ("Sunny", "easy")]


def test_one_machine_holds_several_seats_and_names_stay_apart():
    world = World()
    host = world.machine("Host").host("jungle-rumble", ["human", "open", "open"])
    guest = world.machine("Ada").join(host)
    world.run(1)
    for command in Sit(guest.person("Her namesake").but(name="Ada"), 2), Sit(guest.person("Thief"), 0), Vote((1, 2)):
        guest.ask(command)
        world.run(0.3)
    assert names(guest) == ["Host 0", "Ada", "Ada 2"] and guest.seats == [1, 2]
    host.start()
    world.run(1)
    play(world)
    assert guest.log.finished


def test_a_guest_changes_only_its_own_seat_and_takes_nobodys_colour():
    world, host, ada, _ = seated(bots=2, start=False)
    room = host.room
    fools = [Rename(each.person.but(name="Fool")) for each in room.people if each.device != ada.peer.me]
    for command in *fools, Stand(2), SetBot(0, "easy"), DropSeat(2), Recolour(0):
        ada.ask(command)
    world.run(1)
    assert host.room == room
    ada.ask(Rename(ada.visit.person.but(name="Ada\x1b\u202e"))), ada.ask(Recolour(1))
    world.run(1)
    assert names(host)[:3] == ["Host 0", "Ada", "Guest 2"]
    assert [seat.colour for seat in host.room.seats] == ["red", "green", "yellow", "blue", "purple"]


def test_each_refusal_has_its_own_message():
    world, host, _ = seated(1, code="熊貓 Go", start=False)
    assert refusal(world, host) is reasons.NO_CODE
    assert refusal(world, host, code="panda") is reasons.FAREWELLS["code"]
    assert refusal(world, host, code=" 熊貓 gO", bot="random") is reasons.FAREWELLS["full"]


def test_nobody_there():
    world = World()
    off, idle = world.machine("Off"), world.machine("Idle")
    off.powered = False
    for target in off, idle:
        guest = world.machine("Ada").join(target)
        assert world.until(lambda guest=guest: guest.peer.reason) < limits.FIND + 1
        assert str(guest.peer.reason) == f"Nobody is hosting a table at {target.ip}:47800."


@pytest.mark.parametrize(("protocol", "advice"), [(1, "on the host's computer"), (7, "on this computer")])
def test_another_version_is_turned_away_and_both_are_named(protocol, advice):
    world, host, _ = seated(1, start=False)
    assert Outsider(world, host).say(m.Knock(protocol, "9.4.0")).heard == [m.Stranger(m.PROTOCOL, m.RELEASE)]
    swap(world, m.Greeting, lambda message: [m.Stranger(protocol, "9.4.0")])
    reason = str(refusal(world, host, watch=True))
    assert "9.4.0" in reason and m.RELEASE in reason and advice in reason


def test_fields_that_a_later_release_adds_are_passed_over():
    world, host, ada = seated(1)
    world.tamper = lambda sender, receiver, frame: [frame[:-1] + b',"later":[1]}']
    ada.kill(), ada.join(host)
    world.run(1)
    play(world, 20)
    assert ada.playing and ada.log.lines == host.log.lines


def test_a_table_of_a_game_that_is_not_installed_is_left_with_that_reason():
    world, host, _ = seated(1)
    swap(world, m.Seating, lambda message: [m.Seating(message.roster.but(room=host.room.but(game="chess")))])
    reason = str(refusal(world, host, watch=True))
    assert reason == 'That table plays "chess", which this copy of Menagerie does not have.'


def test_a_removed_guest_stays_out_and_its_seat_is_open():
    world, host, ada, _ = seated()
    host.ask(Remove(ada.peer.me))
    world.run(1)
    assert ada.peer.reason is reasons.FAREWELLS["removed"]
    ada.join(host)
    world.run(1)
    assert ada.peer.reason is reasons.FAREWELLS["removed"]
    newcomer = world.machine("Bo").join(host)
    world.run(1)
    play(world)
    assert newcomer.log.finished and host.log.header.names[1] == "Bo"


def test_a_lobby_seat_waits_for_a_dropped_guest_but_not_for_ever():
    world, host, ada, bo = seated(start=False)
    ada.kill()
    bo.peer.close()
    world.run(1)
    assert [(host.room.is_away(seat), host.room.is_open(seat)) for seat in (1, 2)] == [(True, False), (False, True)]
    world.run(limits.GRACE + 2)
    assert host.room.is_open(1)


@pytest.mark.parametrize(("end", "reason"), [("close", reasons.FAREWELLS["closed"]), ("kill", reasons.HOST_GONE)])
def test_a_lobby_ends_with_its_host(end, reason):
    world, host, ada, _ = seated(start=False)
    host.peer.close() if end == "close" else host.kill()
    assert world.until(lambda: ada.peer.reason) < 10
    assert ada.peer.reason is reason


def test_chat_is_cleaned_and_cannot_flood():
    world, _, ada, bo = seated()
    for _ in range(30):
        ada.send(m.Ask(Say("<b>hi</b>\x00\n\u202e{name}")))
    world.run(0.5)
    chat = [(post.name, post.text) for post in bo.room.posts if post.is_chat]
    assert chat == [("Guest 1", "<b>hi</b> {name}")] * int(limits.CHAT.burst) and ada.playing


def test_a_spectator_comes_in_mid_game_and_cannot_play():
    world, host, _ = seated(1)
    play(world, 30)
    watcher = world.machine("Gran", watch=True).join(host)
    world.run(1)
    assert watcher.log.lines == host.log.lines
    assert [each.name for each in host.room.people if host.room.seat_of(each.id) is None] == ["Gran"]
    move = host.log.rules.format(host.log.rules.legal(host.log.state)[0])
    watcher.send(m.Propose(host.peer.mark, host.log.turn, move))
    mark = host.peer.mark
    world.run(1)
    assert host.peer.mark == mark


def test_a_rematch_keeps_the_table_together_and_the_next_player_starts():
    world, host, ada, bo, gran = seated(game="jungle-rumble", watchers=1)
    play(world)
    bo.kill()
    ada.ask(Vote((1,))), host.ask(Vote((0,)))
    bo.join(host)
    world.run(1)
    assert len(host.room.agreed) == 2 and host.log.finished
    bo.ask(Vote((2,)))
    world.run(1)
    assert gran.log.header.names == ("Guest 1", "Guest 2", "Host 0") and not gran.log.moves
    play(world)
    assert ada.log.finished and ada.log.lines == bo.log.lines and not bo.disk.asides
