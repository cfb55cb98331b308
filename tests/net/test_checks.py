"""Each check that a peer makes of another, met by the one message that only that check can stop."""

import pytest
from msgspec.structs import replace

from game.core.header import Seat
from game.room.commands import (
    Lend,
    Remove,
    Undo,
)
from game.room.room import OPEN, Device
from net.protocol import limits, reasons
from net.protocol import messages as m
from net.protocol.history import History
from net.protocol.peer import ChosenMove
from tests.net.tables import Outsider, play, play_until_turn_of, seated, swap


def choose(world, machine, text=None):
    machine.choose(text)
    world.run(0.5)


def with_room(**changes):
    """Each change is worked out from the room."""
    return lambda roster: roster.but(room=roster.room.but(**{key: get(roster.room) for key, get in changes.items()}))


def test_a_host_saves_each_change_before_it_sends_it():
    world, host, _ = seated(1)
    saved = []
    swap(world, m.Played | m.Chained, lambda sent: saved.append(History(host.log).revision == sent.revision) or [sent])
    play(world, 10)
    assert len(saved) > 10 and all(saved)


def test_a_guest_has_saved_its_token_before_it_says_hello():
    world, host, _ = seated(1)
    gran, saved = world.machine("Gran", watch=True), []
    swap(world, m.Hello, lambda hello: saved.append(gran.disk.ticket.token == hello.token) or [hello])
    gran.join(host)
    world.run(1)
    assert saved == [True]


def test_a_move_with_the_wrong_digest_never_reaches_the_disk():
    world, host, ada = seated(1, "jungle-rumble")
    swap(world, m.Played | m.Record, lambda message: [replace(message, digest="0")])
    choose(world, host)
    assert host.log.moves and not ada.log.moves and not ada.peer.history.log.moves


def test_an_undo_is_for_the_position_that_was_seen_and_for_ones_own_seat():
    world, host, ada = seated(1, "jungle-rumble")
    choose(world, host)
    mark = host.peer.mark
    ada.ask(Undo(0, 1))
    host.ask(Undo(0, 0))
    host.peer.ask(m.Ask(Undo(0, 1), host.room.revision - 1))
    world.run(0.5)
    assert host.peer.mark == mark and not host.room.undo
    host.ask(Undo(0, 1))
    assert not host.log.moves


def test_undos_are_limited(monkeypatch):
    world, host, _ = seated(1, "jungle-rumble")
    monkeypatch.setattr(limits, "NOTES", 4)
    for _ in range(5):
        if not host.log.moves:
            choose(world, host)
        host.ask(Undo(0, 1))
    assert len(host.log.moves) == 1 and len(host.log.lines) == 5


def test_a_move_chosen_for_one_position_is_not_played_in_another():
    world, host, ada = seated(1)
    late = ChosenMove(0, ada.log.state, ada.log.rules.parse("draw"))
    play_until_turn_of(world, ada)
    lines = host.log.lines
    ada.peer.choose(late)
    world.run(1)
    assert host.log.lines == lines


@pytest.mark.parametrize(
    "spoil",
    [
        lambda roster: roster.but(table="ab" * 16),
        with_room(host=lambda room: "ab" * 16),
        with_room(seats=lambda room: (*room.seats, Seat("", OPEN, "green"))),
        with_room(people=lambda room: room.people[:1]),
        with_room(devices=lambda room: (*room.devices, Device("no id", "no id"))),
        with_room(devices=lambda room: (room.devices[0], room.devices[1].but(computer=room.host))),
    ],
    ids=[
        "another table",
        "an unknown host",
        "another seat in mid-game",
        "nobody in a seat",
        "a computer with no id",
        "the guest as a phone",
    ],
)
def test_a_guest_refuses_a_seating_that_does_not_fit(spoil):
    world, host, ada = seated(1)
    room, spoilt = ada.room, spoil(host.roster)
    swap(world, m.Knock, lambda message: [])
    host.role.connections.tell(m.Seating(spoilt))
    world.run(0.5)
    assert not ada.playing and (ada.roster.table, ada.room) == (host.roster.table, room)


@pytest.mark.parametrize("fault", ["table", "game", "digest"])
def test_a_guest_refuses_a_record_that_is_not_this_games(fault):
    world, host, ada = seated(1)
    other = seated(1, "jungle-rumble" if fault == "game" else "zooloretto")[1].log
    lan = other.header.fields["lan"] | {"table": "ab" * 16 if fault == "table" else host.roster.table}
    other.header = other.header.changed(id="other", lan=lan)
    record = History(other).record()
    swap(world, m.Knock, lambda message: [])
    host.role.connections.tell(replace(record, digest="0") if fault == "digest" else record)
    world.run(0.5)
    assert not ada.playing and ada.log.header.fields == host.log.header.fields


def test_a_host_cannot_end_a_game_that_is_not_over():
    world, host, ada = seated(1, headless=True)
    host.role.connections.tell(m.Over())
    world.run(0.5)
    assert ada.playing


@pytest.mark.parametrize("change", [lambda ours: ours[1:], lambda ours: ()], ids=["without ours", "none"])
def test_a_guest_reveals_its_salt_only_once_its_commitment_is_listed(change):
    world, host, ada, _ = seated()
    revealed = []

    def tamper(sender, receiver, frame):
        message = m.decode(frame)
        revealed.extend([message] if isinstance(message, m.Salt) and sender is ada else [])
        spoil = isinstance(message, m.Commitments) and receiver is ada
        return [m.encode(replace(message, commitments=change(message.commitments))) if spoil else frame]

    world.tamper = tamper
    choose(world, host, "draw")
    assert host.log.draws == 1 and not revealed


def test_a_record_that_was_not_asked_for_costs_the_connection():
    world, host, _ = seated(1)
    assert Outsider(world, host).enter(watch=True).say(host.peer.history.record()).channel.closed


def test_only_a_member_is_asked_for_its_log_and_only_so_often():
    world, host, ada = seated(1)
    host.kill(), ada.kill()
    host.resume()

    def is_asked(token):
        return m.Fetch() in Outsider(world, host, ada.ip).enter(token, watch=True, mark=m.Mark(9, 9)).heard

    assert not is_asked("ab" * 32)
    assert [is_asked(ada.disk.ticket.token) for _ in range(limits.FAULTS + 1)] == [True] * limits.FAULTS + [False]


def test_a_late_survivor_cannot_replace_moves_with_a_longer_log_of_its_own():
    world, host, ada, bo, cy = seated(3)
    world.island = {host, cy}
    choose(world, host, "draw")
    play(world, 1, [host])
    host.kill(power_off=True)
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: ada.playing and bo.playing)
    ada.ask(Lend(0, "random"))
    world.run(1)
    moves, world.island = ada.log.moves, set()
    world.until(lambda: cy.playing and cy.log.lines == ada.log.lines)
    assert moves and bo.log.moves == moves and not bo.disk.asides and cy.disk.asides


def test_a_successor_takes_up_a_longer_log_only_if_it_holds_the_moves_so_far():
    world, host, ada = seated(1, "jungle-rumble")
    other = History(host.log.copy())
    choose(world, host)
    for _ in range(3):
        other.play(other.log.turn, other.log.rules.legal(other.log.state)[-1])
    host.kill()
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: ada.playing)
    late = Outsider(world, ada, host.ip).enter(host.disk.ticket.token, mark=other.mark, epoch_id=other.epoch_id)
    assert m.Fetch() in late.heard
    late.say(other.record())
    assert ada.log.moves == host.log.moves != other.log.moves[:1]


def test_nobody_enters_with_the_hosts_own_token():
    world, host, _ = seated(1)
    assert Outsider(world, host).enter(host.disk.ticket.token).heard[-1] == m.Bye("removed")


def test_hellos_from_one_address_are_limited():
    world, host, _ = seated(1)
    answered = [
        m.Bye("full") in Outsider(world, host).enter(bot=True).heard for _ in range(2 * int(limits.ARRIVALS.burst))
    ]
    assert answered[0] and not all(answered)


def test_an_echo_of_a_beat_that_was_never_sent_is_no_sign_of_life():
    world, host, _ = seated(1)
    deaf = Outsider(world, host).enter(watch=True)
    for number in range(1000, 1008):
        deaf.say(m.Echo(number, m.Mark()))
        world.run(1)
    assert deaf.channel.closed


def test_a_removed_member_that_hosts_is_not_given_way_to():
    world, host, family, bo = seated(people=[1, 3, 1])
    world.island = {family}
    world.until(lambda: family.asked)
    family.role.answer(True)
    world.until(lambda: family.playing)
    host.ask(Remove(family.peer.me))
    bo.kill()
    world.island = set()
    world.run(20)
    assert host.hosts and host.peer.reason is not reasons.FAREWELLS["removed"]
