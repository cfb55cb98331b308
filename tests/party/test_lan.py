"""An evening on the simulated network."""

from pathlib import Path

import pytest
from msgspec import json

from game.core.players import handovers
from game.room.commands import (
    ChooseGame,
    ChooseOption,
    Lend,
    NextGame,
    Pause,
    Resume,
    Say,
    SetTimer,
    Sit,
    Stand,
    Undo,
    Vote,
)
from game.room.room import Timer
from game.room.tally import tally_of
from game.tables.host import GRACE_SECONDS
from net.protocol import limits
from net.system.tickets import StoredTicket
from tests.net.tables import play, play_until_turn_of, seated


def seats(machine):
    return [(seat.name, seat.colour) for seat in machine.room.players()]


def ask(machine, what):
    machine.ask(what)
    machine.world.run(0.3)


def move(machine, text):
    machine.choose(text)
    machine.world.run(0.3)


def start_next(host, *guests):
    host.world.run(0.3)
    for guest in guests:
        guest.ready()
    host.world.run(0.3)
    host.start()
    host.world.run(0.5)


def test_the_party_goes_on_to_another_game_with_a_latecomer_and_without_a_leaver():
    world, host, ada, bo = seated(game="jungle-rumble")
    host.ask(Say("Good game!"))
    play(world)
    first, tally = host.log, tally_of(host.log)
    bo.peer.close()
    world.run(0.3)
    ask(ada, NextGame())
    assert ada.in_lobby and not ada.playing and "Good game!" in [post.text for post in ada.room.posts]
    assert seats(ada) == [
        ("Guest 1", "blue"),
        ("", "yellow"),
        ("Host 0", "red"),
    ]
    cy, dee = (world.machine(name).join(host) for name in ("Cy", "Dee"))
    world.run(1)
    assert dee.room.tally == tally and len(dee.room.seats) == 4
    host.ask(ChooseGame("zooloretto")), host.ask(ChooseOption("species", ("panda",)))
    start_next(host, cy, dee)
    assert host.log.lines == first.lines, "Guest 1 may still be reading the results"
    start_next(host, ada)
    assert dee.log.header.game == "zooloretto" and "panda" in dee.log.header.options["species"]
    assert ada.log.header.names[0] == "Guest 1" and tally_of(dee.log) == tally
    play(world, 12, [host, ada, cy, dee])
    assert ada.log.lines == cy.log.lines and not ada.disk.asides


def test_a_game_that_all_agree_to_end_stays_ended_through_a_change_of_host():
    world, host, ada, bo = seated(game="jungle-rumble")
    play(world, 12)
    ask(ada, Pause())
    for machine in host, ada, bo:
        assert host.playing
        ask(machine, Vote(tuple(machine.seats)))
    assert ada.in_lobby and bo.in_lobby and not host.room.tally.games
    host.kill()
    world.until(lambda: ada.hosts and bo.in_lobby and bo.room.host == ada.peer.me)
    host.join(ada)
    world.run(1)
    ask(ada, ChooseGame("zooloretto"))
    start_next(ada, host, bo)
    play(world, 6, [host, ada, bo])
    assert host.log.header.game == "zooloretto" and host.log.lines == ada.log.lines == bo.log.lines


def test_a_game_with_fewer_seats_drops_bots_first_and_keeps_everybody_in_the_room():
    _, host, *_ = seated(3, bots=1, start=False)
    host.ask(ChooseGame("jungle-rumble"))
    assert (host.room.game, [seat.kind for seat in host.room.seats]) == ("jungle-rumble", ["human"] * 4)
    world, host, *_, last = seated(4, start=False)
    host.ask(ChooseGame("jungle-rumble"))
    world.run(0.3)
    assert last.in_lobby and last.room.waiting == (last.visit.person.id,) and last.room.posts[-1].topic == "sits out"


def test_the_lobby_between_games_outlives_its_host():
    world, host, ada, bo = seated(game="jungle-rumble")
    play(world)
    tally = tally_of(host.log)
    ask(host, NextGame())
    host.ask(ChooseGame("zooloretto"))
    world.run(0.3)
    host.kill()
    world.until(lambda: ada.hosts and bo.in_lobby)
    host.join(ada)
    world.run(1)
    start_next(ada, host, bo)
    assert host.playing and host.log.header.game == "zooloretto" and tally_of(host.log) == tally


@pytest.mark.parametrize("from_the_lobby", [False, True])
def test_the_party_goes_on_when_its_host_goes_home(from_the_lobby):
    world, host, ada, bo = seated(game="jungle-rumble")
    play(world)
    if from_the_lobby:
        ask(host, NextGame())
    host.peer.close()
    world.until(lambda: ada.hosts and bo.room.host == ada.peer.me and (bo.in_lobby or bo.playing))
    ask(bo, NextGame())
    world.run(limits.GRACE + 2)
    assert [name for name, _ in seats(bo)] == ["Guest 1", "Guest 2", ""] and bo.room.tally.games == 1


def test_the_sample_of_a_ticket_between_games_gives_its_seat_and_the_addresses():
    sample = (Path(__file__).parents[1] / "samples" / "ticket-between-games.json").read_bytes()
    stored = json.decode(sample, type=StoredTicket)
    assert stored.seated and [each.address for each in stored.ticket.roster.members] == [
        ("10.0.0.1", 47800),
        ("10.0.0.2", 2673),
    ]


def test_a_successor_that_missed_the_start_takes_up_the_new_game():
    world, host, ada, bo = seated(game="jungle-rumble")
    play(world)
    ask(host, NextGame())
    for guest in ada, bo:
        guest.ready()
    world.run(0.3)
    world.tamper = lambda sender, receiver, frame: [] if receiver is ada else [frame]
    host.ask(ChooseGame("zooloretto"))
    start_next(host)
    host.kill()
    world.tamper = lambda sender, receiver, frame: [frame]
    world.until(lambda: ada.hosts and ada.log.header.game == "zooloretto")
    ada.start()
    world.run(0.5)
    assert ada.log.header.fields["id"] == host.log.header.fields["id"] and bo.playing


def test_a_rematch_waits_for_every_player():
    world, host, ada, bo, gran = seated(game="jungle-rumble", watchers=1)
    play(world)
    for machine, seats in (host, (0,)), (ada, (1,)), (ada, (2,)), (gran, ()):
        ask(machine, Vote(seats))
    ask(ada, Vote((1,), yes=False))
    ask(bo, Vote((2,)))
    assert host.log.finished and list(map(gran.room.seat_of, gran.room.agreed)) == [0, 2]
    ask(ada, Vote((1,)))
    assert not gran.log.moves and tally_of(gran.log).games == 1 and not gran.room.agreed


def test_any_player_pauses_and_resumes_even_under_another_host():
    world, host, ada, bo, gran = seated(watchers=1)
    ask(gran, Pause())
    assert not host.room.stopped
    ask(bo, Pause())
    move(host, "draw")
    assert not host.log.moves and ada.room.paused_by == bo.visit.person.id
    ask(ada, Resume())
    assert host.log.moves
    play_until_turn_of(world, bo)
    ask(bo, Pause())
    host.kill()
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: ada.hosts and bo.playing)
    made = len(bo.log.moves)
    move(bo, "draw")
    assert len(bo.log.moves) == made
    ask(bo, Resume())
    world.until(lambda: len(bo.log.moves) > made, most=5)


@pytest.mark.parametrize("plays", [False, True])
def test_the_timer_nudges_and_plays_only_if_a_player_chose_that(plays):
    world, host, ada, gran = seated(1, watchers=1)
    ask(gran, SetTimer(Timer(5, True)))
    assert ada.room.timer == Timer()
    ask(host, SetTimer(Timer(30, plays)))
    world.run(29)
    assert ada.room.late is None
    world.run(2)
    assert ada.room.late == 0 and not ada.log.moves
    world.run(GRACE_SECONDS + 5)
    assert ada.log.turn == plays
    assert [each.after.kind for each in handovers(ada.log)] == ["medium", "human"] * plays
    assert ada.log.header.fields["timer"]["seconds"] == 30


def test_a_seat_is_lent_to_a_bot_and_goes_to_a_spectator_only_once_it_is_given_up():
    world, host, ada, gran = seated(1, watchers=1)
    play(world, 10)
    ask(gran, Lend(1, "4")), ask(host, Lend(1, "4")), ask(host, Stand(1)), ask(gran, Sit(gran.visit.person, 1))
    assert not handovers(host.log), "the seat is not theirs to give or take"
    ask(ada, Lend(1, "4"))
    play(world, 10, [host])
    ask(gran, Sit(gran.visit.person, 1))
    assert ada.seats == [1]
    ask(ada, Stand(1)), ask(gran, Sit(gran.visit.person, 1))
    play(world, 10, [host, gran])
    ask(gran, Stand(1)), ask(ada, Sit(ada.visit.person, 1))
    play(world, 10, [host, ada])
    players = [each.after[:2] for each in handovers(gran.log)]
    assert players[0][1] == "4" and players[-2:] == [("Guest 2", "human"), ("Guest 1", "human")]
    assert ada.seats == [1] and ada.log.lines == gran.log.lines == host.log.lines


def test_an_undo_past_other_peoples_moves_needs_each_of_them():
    _, host, ada, bo, gran = seated(game="jungle-rumble", watchers=1)
    move(host, "act tiger 1"), move(ada, "follow"), move(bo, "follow")
    made = len(host.log.moves)
    ask(host, Undo(0, made))
    ask(host, Vote((1, 2), True))
    ask(ada, Vote((1,), True))
    assert ada.room.undo.waiting == (2,)
    ask(bo, Vote((2,), False))
    assert len(ada.log.moves) == made == 3 and ada.room.undo is None
    ask(host, Undo(0, made))
    ask(ada, Vote((1,), True)), ask(bo, Vote((2,), True))
    assert ada.log.moves == gran.log.moves == [] and not (ada.disk.asides or gran.disk.asides)


def test_a_seat_that_changes_hands_calls_off_the_undo_that_waits_for_it():
    world, host, ada, bo = seated(game="jungle-rumble")
    move(host, "act tiger 1"), move(ada, "follow"), move(bo, "follow")
    ask(host, Undo(0, 3)), ask(ada, Vote((1,), True))
    ask(bo, Stand(2)), ask(bo, Vote((2,), True))
    assert ada.room.undo is None and len(ada.log.moves) == 3
    ask(bo, Sit(bo.visit.person, 2))
    play(world, 10)
    assert ada.log.lines == bo.log.lines == host.log.lines


def test_the_party_is_continued_the_next_day_at_new_addresses_under_another_host():
    world, host, ada, bo = seated(game="jungle-rumble", announce=True)
    ask(host, SetTimer(Timer(120)))
    play(world)
    tally = tally_of(host.log)
    ask(host, NextGame())
    start_next(host, ada, bo)
    play(world, 10)
    ask(bo, Pause())
    moves = list(host.log.moves)
    for machine in world.machines:
        machine.kill(power_off=True)
        machine.ip = world.lease()
    world.run(100)
    bo.resume(announce=True)
    for machine in host, ada:
        machine.rejoin()
    world.run(5)
    bo.start()
    world.until(lambda: host.playing and ada.playing)
    assert (
        ada.log.moves == moves
        and tally_of(ada.log) == tally
        and (ada.room.timer, ada.room.stopped) == (Timer(120), False)
    )
    assert [seats(ada)[seat][0] for seat in ada.seats] == ["Guest 1"]
    play(world)
    assert tally_of(host.log).games == 2 and host.log.lines == ada.log.lines == bo.log.lines


def test_an_undo_that_waits_is_still_asked_of_one_who_lets_a_bot_play_and_ends_with_its_host():
    world, host, ada, bo = seated(game="jungle-rumble")
    move(host, "act tiger 1"), move(ada, "follow"), move(bo, "follow")
    ask(host, Undo(0, 3)), ask(bo, Lend(2, "random"))
    assert ada.room.undo.waiting == (1, 2)
    host.kill()
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: ada.hosts and bo.playing)
    assert bo.room.undo is None and bo.room.posts[-1].topic == "undo dropped" and bo.room.bot_in(2) == "random"
