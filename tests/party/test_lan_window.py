"""The party's screens at a LAN table, through real input."""

import pygame
import pytest

from game.core import party as wish
from game.tables.lan import Phase
from game.window.scenes.lan.lobby import LobbyScene
from game.window.scenes.review.scene import ReviewScene
from game.window.scenes.table import TableScene
from tests.ui.driver import GOLDEN
from tests.ui.lan.room import Room


@pytest.fixture
def here():
    room = Room()
    yield room
    room.close()


def at_the_end(here, button="join"):
    """At the results of a friend's game."""
    lines = (GOLDEN / "jungle-rumble-2p-07.jsonl").read_text(encoding="utf-8").splitlines()
    host = here.friend_resumes(here.save("evening.jsonl", lines[:-1]))
    if button == "watch":
        host.set_bot(next(number for number, seat in enumerate(host.view.seats) if seat.open), "random")
    here.join(host.view.addresses[0], button)
    here.reach(LobbyScene)
    host.start()
    here.sit_down()
    if here.soon(lambda: host.view.started) and not host.log.finished and host.controls(host.log.turn):
        host.play(host.log.rules.legal(host.log.state)[-1])
    here.play_until(lambda: "next-game" in here.scene.targets())
    return host


def test_the_lobby_opens_without_taking_anybody_out_of_the_review(here):
    host = at_the_end(here)
    seats = here.scene.viewer.seats
    here.tap("review")
    host.ask(wish.OpenLobby())
    here.soon(lambda: host.view.phase is Phase.LOBBY)
    host.add_seat(), host.set_bot(2, "easy"), host.set_game("zooloretto", {}), host.say("Zoo next?")
    here.soon(lambda: host.view.chat and host.view.game == "zooloretto")
    assert isinstance(here.scene, ReviewScene) and "Ada" in str(host.view.why_no_start)
    here.key(pygame.K_ESCAPE)
    here.soon(lambda: here.view.chat)
    assert here.scene.viewer.seats == seats and "rematch" not in here.scene.targets()
    here.tap("next-game")
    here.reach(LobbyScene)
    assert here.view.tally.games == 1 and "tally" in here.scene.targets() and "game" not in here.scene.targets()
    here.tap("ready")
    here.soon(lambda: host.view.why_no_start is None)
    host.start()
    here.reach(TableScene)
    assert here.scene.table.log.header.game == "zooloretto"


def test_a_spectator_who_stays_at_the_results_sees_the_next_game_and_takes_the_bots_seat(here):
    host = at_the_end(here, "watch")
    host.ask(wish.OpenLobby())
    host.add_seat(), host.set_bot(2, "random"), host.set_game("zooloretto", {}), host.start()
    here.soon(lambda: here.scene.view.log.header.game == "zooloretto" and not here.scene.viewer.results)
    for key in ("pause", "who-plays", ("take", 2), "sit", "back"):
        here.tap(key)
    here.soon(lambda: here.scene.viewer.seats == [2] and host.log.header.seats[2][:2] == ("Ada", "human"))


def test_a_pause_and_an_undo_reach_the_other_computer(here):
    host = here.friend_hosts(game="jungle-rumble")
    here.be_guest_of(host)
    for key in ("pause", "pause-all"):
        here.tap(key)
    here.soon(lambda: host.party and host.party.paused_by == "Ada")
    here.tap("resume")
    here.soon(lambda: not host.party.stopped)
    host.play(host.log.rules.parse("act tiger 1"))
    here.soon(lambda: here.scene.viewer.deciding)
    here.play(host.log.rules.parse("follow"))
    here.soon(lambda: len(host.log.moves) == 2)
    host.ask(wish.AskUndo(0, 2))
    here.tap("agree")
    here.soon(lambda: not host.log.moves and "Bo takes a move back" in here.news())
