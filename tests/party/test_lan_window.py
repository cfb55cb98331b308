"""The party's screens at a LAN table, through real input."""

import json

import pygame
import pytest

from game.room import commands as c
from game.room.stages import why_no_start
from game.window.scenes.review.scene import ReviewScene
from game.window.scenes.room.game import GameScene
from game.window.scenes.room.lobby import LobbyScene
from tests.ui.driver import GOLDEN
from tests.ui.lan.room import Room, chat


@pytest.fixture
def here():
    room = Room()
    yield room
    room.close()


def at_the_end(here, button="join", **fields):
    """At the results of a friend's game."""
    first, *lines = (GOLDEN / "jungle-rumble-2p-07.jsonl").read_text(encoding="utf-8").splitlines()
    host = here.friend_resumes(here.save("evening.jsonl", [json.dumps(json.loads(first) | fields), *lines[:-1]]))
    if button == "watch":
        here.friend_asks(host, c.SetBot(next(filter(host.room.is_open, range(2))), "random"))
    here.join(host.link.addresses[0], button)
    here.reach(LobbyScene)
    here.friend_starts(host)
    here.sit_down()
    if here.soon(lambda: host.started) and not host.log.finished and host.controls(host.log.turn):
        host.play(host.log.rules.legal(host.log.state)[-1])
    here.play_until(lambda: "review" in here.scene.targets())
    return host


def test_the_lobby_opens_without_taking_anybody_out_of_the_review(here):
    host = at_the_end(here)
    seats = here.scene.viewer.seats
    here.tap("review")
    here.friend_asks(host, c.NextGame(), c.AddSeat("easy"), c.ChooseGame("zooloretto"), c.Say("Zoo next?"))
    assert isinstance(here.scene, ReviewScene) and "Ada" in str(why_no_start(host.room, host.device))
    here.key(pygame.K_ESCAPE)
    here.soon(lambda: chat(here.table))
    assert here.scene.viewer.seats == seats and "rematch" not in here.scene.targets()
    here.tap("next-game")
    here.reach(LobbyScene)
    assert here.table.room.tally.games == 1 and "tally" in here.scene.targets()
    here.tap("ready")
    here.friend_starts(host)
    here.reach(GameScene)
    assert here.scene.table.log.header.game == "zooloretto"


def test_a_spectator_who_stays_at_the_results_sees_the_next_game_and_takes_the_bots_seat(here):
    host = at_the_end(here, "watch")
    here.friend_asks(host, c.NextGame(), c.AddSeat("random"), c.ChooseGame("zooloretto"), c.Start())
    here.soon(lambda: here.scene.view.log.header.game == "zooloretto" and not here.scene.viewer.results)
    for key in ("pause", "who-plays", ("sit", 2), "back"):
        here.tap(key)
    here.soon(lambda: here.scene.viewer.seats == [2] and host.log.header.seats[2][:2] == ("Ada", "human"))


def test_a_pause_and_an_undo_reach_the_other_computer(here):
    host = here.friend_hosts(game="jungle-rumble")
    here.be_guest_of(host)
    for key in ("pause", "pause-all"):
        here.tap(key)
    here.soon(lambda: host.room.paused_by == here.home.owner().id)
    here.tap("resume")
    here.soon(lambda: not host.room.stopped)
    host.play(host.log.rules.parse("act tiger 1"))
    here.soon(lambda: here.scene.viewer.deciding)
    here.play(host.log.rules.parse("follow"))
    here.soon(lambda: len(host.log.moves) == 2)
    host.ask(c.Undo(0, 2))
    here.tap("agree")
    here.soon(lambda: not host.log.moves and "Bo takes a move back" in here.news())


def test_a_tally_with_no_ids_goes_on_for_the_people_of_those_names(here):
    at_the_end(here, tally={"games": 2, "players": [{"name": "Ada", "colour": "red", "games": 2, "wins": 2}]})
    here.soon(lambda: here.table.room.tally.games == 3)
    totals = [(each.person, each.games) for each in here.table.room.tally.players if each.name == "Ada"]
    assert totals == [(here.home.owner().id, 3)]


def test_a_double_click_on_ready_does_not_take_it_back(here):
    host = here.friend_hosts()
    here.join(host.link.addresses[0])
    here.soon(lambda: "ready" in here.scene.targets())
    place = here.scene.targets()["ready"].move(-4, 0).midright
    for clicks in 1, 2:
        for phase in "down", "up":
            here.mouse(phase, place, clicks=clicks)
        here.soon(lambda: here.table.room.agreed)
    here.table.ask(c.Say("Done"))
    here.soon(lambda: chat(host))
    assert host.room.agreed
