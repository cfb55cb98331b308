import pytest
from net.frontend.views import view_of

from game.tables.lan import Phase
from net.protocol import limits, reasons
from net.protocol import messages as m
from net.protocol.host import seating
from tests.net.simulation import World
from tests.net.tables import play, seated, swap


def view(machine):
    return view_of(machine.peer, ())


def refusal(world, host, name="Late", **profile):
    machine = world.machine(name, **profile).join(host)
    assert world.until(lambda: machine.peer.reason) < 1
    return machine.peer.reason


def test_the_game_starts_only_when_every_seat_is_taken_and_ready():
    world = World()
    host = world.machine("Host").host("zooloretto", ["human", "open", "open"])
    guest = world.machine("Ada").join(host)
    world.run(1)
    assert "Every seat needs" in str(view(host).why_no_start)
    host.role.change(seating.set_bot(host.roster, 2, "easy"))
    host.role.start()
    world.run(1)
    assert (view(guest).phase, str(view(guest).why_no_start)) == (Phase.LOBBY, "Waiting for Ada to be ready.")
    guest.role.request(m.Ready(True))
    world.run(1)
    host.role.start()
    world.run(1)
    assert view(guest).phase is Phase.PLAYING
    assert [(seat.name, seat.kind) for seat in guest.log.header.seats[1:]] == [("Ada", "human"), ("Sunny", "easy")]


def test_one_machine_holds_several_seats_and_names_stay_apart():
    world = World()
    host = world.machine("Host").host("jungle-rumble", ["human", "open", "open"])
    guest = world.machine("Ada").join(host)
    world.run(1)
    for request in m.Sit(2, "Ada"), m.Sit(0, "Thief"), m.Ready(True):
        guest.role.request(request)
    world.run(1)
    assert [(seat.name, seat.mine) for seat in view(guest).seats] == [("Host 0", False), ("Ada", True), ("Ada 2", True)]
    host.role.start()
    world.run(1)
    play(world)
    assert guest.log.finished


def test_a_guest_edits_only_its_own_seat_and_takes_nobodys_colour():
    world, host, ada, _ = seated(bots=1, start=False)
    for request in (
        m.Edit(0, "Fool"),
        m.Edit(2, "Fool"),
        m.Edit(3, "Fool"),
        m.Stand(2),
        m.Edit(1, "Ada\x1b\u202e", "red"),
    ):
        ada.role.request(request)
    world.run(1)
    seats = [(seat.name, seat.colour) for seat in view(host).seats]
    assert seats == [("Host 0", "red"), ("Ada", "blue"), ("Guest 2", "yellow"), ("Host 3", "green")]
    ada.role.request(m.Edit(1, colour="green"))
    world.run(1)
    assert [seat.colour for seat in view(host).seats] == ["red", "green", "yellow", "blue"]


def test_each_refusal_has_its_own_message():
    world, host, _ = seated(1, code="熊貓 Go", start=False)
    assert refusal(world, host) is reasons.NO_CODE
    assert refusal(world, host, code="panda") is reasons.FAREWELLS["code"]
    assert refusal(world, host, code=" 熊貓 gO") is reasons.FAREWELLS["full"]


def test_nobody_there():
    world = World()
    off, idle = world.machine("Off"), world.machine("Idle")
    off.powered = False
    for target in off, idle:
        guest = world.machine("Ada").join(target)
        assert world.until(lambda guest=guest: guest.peer.reason) < limits.FIND + 1
        assert str(guest.peer.reason) == f"Nobody is hosting a table at {target.ip}:47800."


@pytest.mark.parametrize("knock", [m.Knock(m.PROTOCOL, "0.9"), m.Knock(99, m.VERSION)])
def test_another_version_is_turned_away_and_both_are_named(knock):
    world, host, _ = seated(1, start=False)

    def change(message):
        return [knock if isinstance(message, m.Knock) else m.Stranger(7, "2.4.0")]

    swap(world, m.Knock | m.Stranger, change)
    reason = str(refusal(world, host, watch=True))
    assert "2.4.0" in reason and m.RELEASE in reason


def test_a_removed_guest_stays_out_and_its_seat_is_open():
    world, host, ada, _ = seated()
    host.role.change(seating.remove(host.roster, ada.peer.me))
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
    assert [(seat.away, seat.open) for seat in view(host).seats[1:]] == [(True, False), (False, True)]
    world.run(limits.GRACE + 2)
    assert view(host).seats[1].open


@pytest.mark.parametrize(("end", "reason"), [("close", reasons.FAREWELLS["closed"]), ("kill", reasons.HOST_GONE)])
def test_a_lobby_ends_with_its_host(end, reason):
    world, host, ada, _ = seated(start=False)
    host.peer.close() if end == "close" else host.kill()
    assert world.until(lambda: ada.peer.reason) < 10
    assert ada.peer.reason is reason


def test_chat_is_cleaned_and_cannot_flood():
    world, host, ada, bo = seated()
    for _ in range(30):
        ada.role.request(m.Say("<b>hi</b>\x00\n\u202e{name}"))
    world.run(0.5)
    assert {(line.name, line.text, line.colour) for line in view(bo).chat} == {("Guest 1", "<b>hi</b> {name}", "blue")}
    assert len(view(host).chat) == limits.CHAT.burst and ada.playing


def test_a_spectator_comes_in_mid_game_and_cannot_play():
    world, host, _ = seated(1)
    play(world, 30)
    watcher = world.machine("Gran", watch=True).join(host)
    world.run(1)
    assert watcher.log.lines == host.log.lines
    assert [each.name for each in view(host).spectators] == ["Gran"]
    move = host.log.rules.format(host.log.rules.legal(host.log.state)[0])
    watcher.role.request(m.Propose(host.peer.mark, host.log.turn, move))
    mark = host.peer.mark
    world.run(1)
    assert host.peer.mark == mark


def test_a_rematch_keeps_the_table_together_and_the_next_player_starts():
    world, host, ada, bo, gran = seated(game="jungle-rumble", watchers=1)
    play(world)
    bo.kill()
    ada.role.request(m.Rematch())
    world.run(1)
    assert view(host).rematch == ("Guest 1",) and host.log.finished
    host.role.request(m.Rematch())
    bo.join(host)
    world.run(1)
    assert gran.log.header.names == ("Guest 1", "Guest 2", "Host 0") and not gran.log.moves
    play(world)
    assert ada.log.finished and ada.log.lines == bo.log.lines and not bo.disk.asides
