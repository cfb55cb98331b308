"""An evening on the simulated network, also with 1.0.0 at the table."""

from pathlib import Path

import pytest
from game.core.party import Party, Timer
from game.tables.agreements import GRACE_SECONDS
from game.tables.tally import tally_of
from msgspec import json
from net.frontend.views import view_of

from game.core import party as wish
from game.core.players import handovers
from game.tables.lan import Phase
from net.protocol import begin, limits
from net.protocol import messages as m
from net.protocol.host import seating
from net.system.tickets import StoredTicket
from tests.net.releases import load_first_release
from tests.net.tables import play, play_until_turn_of, seated


def view(machine):
    return view_of(machine.peer, ())


def ask(machine, what):
    machine.role.request(m.Ask(what))
    machine.world.run(0.3)


def move(machine, text):
    log = machine.peer.history.log
    machine.peer.choose(machine.release.ChosenMove(len(log.moves), log.state, log.rules.parse(text)))
    machine.world.run(0.3)


def start_next(host, *guests):
    for guest in guests:
        guest.role.request(guest.release.messages.Ready(True))
    host.world.run(0.3)
    host.role.start()
    host.world.run(0.5)


@pytest.fixture
def outdated(first_release):
    """For `seated`: those computers run 1.0.0."""

    def setup(*numbers):
        def install(machine, number):
            if number in numbers:
                machine.release = load_first_release(first_release)
                machine.rules_for = machine.release.rules_for

        return install

    return setup


def test_the_party_goes_on_to_another_game_with_a_latecomer_and_without_a_leaver():
    world, host, ada, bo = seated(game="jungle-rumble")
    host.peer.say("Good game!")
    play(world)
    first, tally = host.log, tally_of(host.log)
    bo.peer.close()
    ask(ada, wish.OpenLobby())
    assert view(ada).phase is Phase.LOBBY and not view(ada).started and view(ada).chat[0].text == "Good game!"
    assert [(seat.name, seat.colour) for seat in view(ada).seats] == [
        ("Guest 1", "blue"),
        ("", "yellow"),
        ("Host 0", "red"),
    ]
    cy, dee = (world.machine(name).join(host) for name in ("Cy", "Dee"))
    world.run(1)
    assert view(dee).tally == tally and len(view(dee).seats) == 4
    host.role.set_game("zooloretto", {"species": ["panda"]})
    start_next(host, cy, dee)
    assert host.log.lines == first.lines, "Guest 1 may still be reading the results"
    start_next(host, ada)
    assert dee.log.header.game == "zooloretto" and "panda" in dee.log.header.options["species"]
    assert ada.log.header.names[0] == "Guest 1" and tally_of(dee.log) == tally
    play(world, 12, [host, ada, cy, dee])
    assert ada.log.lines == cy.log.lines and not ada.disk.asides


def test_a_game_with_fewer_seats_drops_bots_and_never_people():
    _, host, *_ = seated(3, bots=1, start=False)
    host.role.set_game("jungle-rumble", {})
    assert (host.roster.game, [chair.kind for chair in host.roster.chairs]) == ("jungle-rumble", ["human"] * 4)
    _, host, *_ = seated(4, start=False)
    host.role.set_game("jungle-rumble", {})
    assert (host.roster.game, len(host.roster.chairs)) == ("zooloretto", 5)


def test_the_lobby_between_games_outlives_its_host():
    world, host, ada, bo = seated(game="jungle-rumble")
    play(world)
    tally = tally_of(host.log)
    ask(host, wish.OpenLobby())
    host.role.set_game("zooloretto", {})
    world.run(0.3)
    host.kill()
    world.until(lambda: ada.hosts and view(bo).phase is Phase.LOBBY)
    host.join(ada)
    world.run(1)
    start_next(ada, host, bo)
    assert host.playing and host.log.header.game == "zooloretto" and tally_of(host.log) == tally


@pytest.mark.parametrize("from_the_lobby", [False, True])
def test_the_party_goes_on_when_its_host_goes_home(from_the_lobby):
    world, host, ada, bo = seated(game="jungle-rumble")
    play(world)
    if from_the_lobby:
        ask(host, wish.OpenLobby())
    host.peer.close()
    world.until(lambda: ada.hosts and view(bo).host == "Guest 1" and view(bo).phase in (Phase.LOBBY, Phase.PLAYING))
    ask(bo, wish.OpenLobby())
    world.run(limits.GRACE + 2)
    assert [seat.name for seat in view(bo).seats] == ["Guest 1", "Guest 2", ""] and view(bo).tally.games == 1


def test_the_sample_of_a_ticket_between_games_opens_whole():
    sample = (Path(__file__).parents[1] / "samples" / "ticket-between-games.json").read_bytes()
    roster = json.decode(sample, type=StoredTicket).ticket.roster
    assert roster.fresh and roster.party.timer == Timer(60) and len(roster.tally.players) == 2


def test_a_successor_that_missed_the_start_takes_up_the_new_game():
    world, host, ada, bo = seated(game="jungle-rumble")
    play(world)
    ask(host, wish.OpenLobby())
    for guest in ada, bo:
        guest.role.request(m.Ready(True))
    world.run(0.3)
    world.tamper = lambda sender, receiver, frame: [] if receiver is ada else [frame]
    host.role.set_game("zooloretto", {})
    start_next(host)
    host.kill()
    world.tamper = lambda sender, receiver, frame: [frame]
    world.until(lambda: ada.hosts and ada.log.header.game == "zooloretto")
    ada.role.start()
    world.run(0.5)
    assert ada.log.header.fields["id"] == host.log.header.fields["id"] and bo.playing


def test_a_rematch_waits_for_every_player_who_is_there():
    world, host, ada, bo, gran = seated(game="jungle-rumble", watchers=1)
    play(world)
    for machine, seats in (host, (0,)), (ada, (1,)), (ada, (2,)), (gran, ()):
        ask(machine, wish.WantRematch(seats))
    ask(ada, wish.WantRematch((1,), wanted=False))
    ask(bo, wish.WantRematch((2,)))
    assert host.log.finished and view(gran).party.rematch == (0, 2)
    ask(ada, wish.WantRematch((1,)))
    assert not gran.log.moves and tally_of(gran.log).games == 1 and view(gran).party.rematch is None


def test_anyone_pauses_and_anyone_resumes_even_under_another_host():
    world, host, ada, bo, gran = seated(watchers=1)
    ask(gran, wish.Pause("Gran\x1b"))
    move(host, "draw")
    assert not host.log.moves and view(ada).party.paused_by == "Gran"
    ask(ada, wish.Resume())
    assert host.log.moves
    play_until_turn_of(world, bo)
    ask(bo, wish.Pause("Bo"))
    host.kill()
    world.until(lambda: ada.asked)
    ada.role.answer(True)
    world.until(lambda: ada.hosts and bo.playing)
    made = len(bo.log.moves)
    move(bo, "draw")
    assert len(bo.log.moves) == made
    ask(bo, wish.Resume())
    world.until(lambda: len(bo.log.moves) > made, most=5)


@pytest.mark.parametrize("plays", [False, True])
def test_the_timer_nudges_and_plays_only_if_the_host_chose_that(plays):
    world, host, ada = seated(1)
    ask(ada, wish.SetTimer(Timer(5, True)))
    assert view(ada).party.timer == Timer()
    ask(host, wish.SetTimer(Timer(30, plays)))
    world.run(29)
    assert view(ada).party.late is None
    world.run(2)
    assert view(ada).party.late == 0 and not ada.log.moves
    world.run(GRACE_SECONDS + 5)
    assert ada.log.turn == plays
    assert [each.after.kind for each in handovers(ada.log)] == ["medium", "human"] * plays
    assert ada.log.header.fields["timer"]["seconds"] == 30


def test_a_seat_goes_to_a_bot_to_a_spectator_and_to_another_device():
    world, host, ada, gran = seated(1, watchers=1)
    play(world, 10)
    ask(gran, wish.HandToBot(1)), ask(host, wish.GiveUpSeat(1)), ask(gran, wish.TakeSeat(1, "Gran"))
    assert not handovers(host.log), "the seat is not theirs to give or take"
    ask(ada, wish.HandToBot(1, "4"))
    play(world, 10, [host])
    ask(gran, wish.TakeSeat(1, "Gran"))
    play(world, 10, [host, gran])
    ask(gran, wish.GiveUpSeat(1))
    ask(ada, wish.TakeSeat(1, "Gran 2"))
    play(world, 10, [host, ada])
    assert [each.after[:2] for each in handovers(gran.log)] == [("Guest 1", "4"), ("Gran", "human")]
    assert view(ada).seats[1].mine and ada.log.lines == gran.log.lines == host.log.lines


def test_an_undo_past_other_peoples_moves_needs_each_of_them(outdated):
    _, host, ada, bo, old = seated(game="jungle-rumble", watchers=1, setup=outdated(3))
    move(host, "act tiger 1"), move(ada, "follow"), move(bo, "follow")
    made = len(host.log.moves)
    ask(host, wish.AskUndo(0, made))
    ask(host, wish.AnswerUndo((1, 2), True))
    ask(ada, wish.AnswerUndo((1,), True))
    assert view(ada).party.undo.waiting == (2,)
    ask(bo, wish.AnswerUndo((2,), False))
    assert len(ada.log.moves) == made == 3 and view(ada).party.undo is None
    ask(host, wish.AskUndo(0, made))
    ask(ada, wish.AnswerUndo((1,), True)), ask(bo, wish.AnswerUndo((2,), True))
    assert ada.log.moves == old.log.moves == [] and not (ada.disk.asides or old.disk.asides)


def test_a_1_0_0_guest_plays_single_games_and_is_sent_nothing_new(outdated):
    world, host, ada, old = seated(game="jungle-rumble", setup=outdated(2))
    move(host, "act tiger 1"), move(ada, "follow"), move(old, "follow")
    ask(host, wish.AskUndo(0, 3))
    assert view(ada).party.undo is None
    ask(ada, wish.Pause()), ask(ada, wish.Resume())
    ask(ada, wish.HandToBot(1)), ask(ada, wish.TakeSeat(1))
    play(world)
    assert old.log.lines == host.log.lines
    ask(host, wish.OpenLobby())
    assert [line.text[:22] for line in old.peer.chat] == [
        "The game is paused",
        "The game goes on",
        "The next game is being",
    ]
    assert old.peer.reason is old.release.reasons.FAREWELLS["closed"]
    host.role.set_game("zooloretto", {})
    old.join(host)
    world.run(1)
    start_next(host, ada, old)
    play(world, 12)
    assert old.log.header.game == "zooloretto" and old.log.lines == host.log.lines


def test_a_1_0_0_host_offers_no_party_and_is_asked_for_none(outdated):
    _, host, ada = seated(1, setup=outdated(0))
    channel = ada.role._channel
    ask(ada, wish.Pause())
    assert view(ada).party is None and channel.is_open and host.playing


@pytest.mark.parametrize("old_takes_over", [False, True])
def test_a_1_0_0_guest_at_a_table_with_a_rung_and_a_timer(outdated, old_takes_over):
    world, host, old = seated(1, "jungle-rumble", bots=1, start=False, setup=outdated(1))
    host.role.change(seating.set_bot(host.roster, 2, "6"))
    start_next(host, old)
    ask(host, wish.SetTimer(Timer(30, True)))
    move(host, "act tiger 1")
    world.run(30 + GRACE_SECONDS + 3)
    assert len(old.log.moves) > 2, "the timer's bot and the rung have moved"
    assert [each.after.kind for each in handovers(host.log)] == ["medium", "human"]
    assert (host.log.header.seats[2].kind, old.log.header.seats[2].kind) == ("6", "medium")
    if old_takes_over:
        host.kill()
        world.until(lambda: old.asked)
        old.role.answer(True)
        world.until(lambda: old.hosts)
        host.join(old)
        world.until(lambda: host.playing)
    play(world)
    assert old.log.finished and old.log.lines == host.log.lines and not (old.disk.asides or host.disk.asides)


@pytest.mark.parametrize("change", [wish.HandToBot(2), wish.GiveUpSeat(2), wish.TakeSeat(2, "Cy")], ids=repr)
def test_a_seat_that_changes_hands_calls_off_the_undo_that_waits_for_it(change):
    world, host, ada, bo = seated(game="jungle-rumble")
    move(host, "act tiger 1"), move(ada, "follow"), move(bo, "follow")
    ask(host, wish.AskUndo(0, 3)), ask(ada, wish.AnswerUndo((1,), True))
    ask(bo, change), ask(bo, wish.AnswerUndo((2,), True))
    assert view(ada).party.undo is None and len(ada.log.moves) == 3
    ask(bo, wish.TakeSeat(2))
    play(world, 10)
    assert ada.log.lines == bo.log.lines == host.log.lines


def test_the_party_is_continued_the_next_day_at_new_addresses_under_another_host():
    world, host, ada, bo = seated(game="jungle-rumble", announce=True)
    ask(host, wish.SetTimer(Timer(120)))
    play(world)
    tally = tally_of(host.log)
    ask(host, wish.OpenLobby())
    start_next(host, ada, bo)
    play(world, 10)
    ask(bo, wish.Pause())
    moves = list(host.log.moves)
    for machine in world.machines:
        machine.kill(power_off=True)
        machine.ip = world.lease()
    world.run(100)
    bo.resume(announce=True)
    for machine in host, ada:
        begin.rejoin(machine._launch(), machine.disk.ticket.table)
    world.run(5)
    bo.role.start()
    world.until(lambda: host.playing and ada.playing)
    assert ada.log.moves == moves and tally_of(ada.log) == tally and view(ada).party == Party(Timer(120))
    assert [seat.name for seat in view(ada).seats if seat.mine] == ["Guest 1"]
    play(world)
    assert tally_of(host.log).games == 2 and host.log.lines == ada.log.lines == bo.log.lines
