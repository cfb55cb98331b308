"""What lets releases play together. The real 1.0.0 is met in the tests with real programs."""

from msgspec.structs import replace
from net.frontend.views import listings

from game.registry import rules_for
from net.protocol import messages as m
from tests.net.tables import Outsider, play, seated, swap


def test_a_later_release_says_what_1_0_0_expects_and_its_own_number_beside_it(monkeypatch):
    monkeypatch.setattr(m, "RELEASE", "7.1.0")
    world, host, ada = seated(1, announce=True)
    knocks = []
    swap(world, m.Knock, lambda knock: knocks.append(knock) or [knock])
    ada.kill(), ada.join(host)
    world.run(1)
    advert = host.process.advert()
    assert {(each.protocol, each.version, each.release) for each in (*knocks, advert)} == {(1, "1.0.0", "7.1.0")}
    assert knocks and not listings([(advert, host.process.address)], rules_for, set())[0].other_version


def test_a_release_with_unknown_fields_and_abilities_is_played_with():
    world, host, ada = seated(1)
    world.tamper = lambda sender, receiver, frame: [frame[:-1] + b',"later":[1],"abilities":["juggling"]}']
    ada.kill(), ada.join(host)
    world.run(1)
    play(world, 20)
    assert ada.playing and ada.log.lines == host.log.lines


def test_a_new_message_goes_only_to_those_who_announced_it(monkeypatch):
    monkeypatch.setattr(m.Said, "needs", "chat")
    world, host, _ = seated(1)
    old = Outsider(world, host).say(m.Knock(1, "1.0.0"), m.Hello("01" * 32, watch=True))
    new = Outsider(world, host).say(m.Knock(1, "1.0.0", "2.0", ("chat",)), m.Hello("02" * 32, watch=True))
    host.peer.say("Hello")
    world.run(0.5)
    assert [any(isinstance(each, m.Said) for each in guest.heard) for guest in (old, new)] == [False, True]


def test_a_table_of_a_game_that_is_not_installed_is_left_with_that_reason():
    world, host, _ = seated(1)
    swap(world, m.Seating, lambda message: [replace(message, roster=message.roster.but(game="chess"))])
    late = world.machine("Gran", watch=True).join(host)
    world.run(1)
    assert str(late.peer.reason) == 'That table plays "chess", which this copy of Menagerie does not have.'
