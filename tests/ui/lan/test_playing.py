import math

import pygame
import pytest

from game.bots.levels import face_of
from game.room import commands as c
from game.room.room import STAND_IN
from game.tables.table import Phase
from game.window.forms.keyboard import KeyboardScene
from game.window.scenes.message import MessageScene
from game.window.scenes.room.chat import ChatScene
from game.window.scenes.room.game import GameScene
from game.window.scenes.room.lobby import LobbyScene
from net.protocol.peer import Role
from tests.ui.driver import GOLDEN
from tests.ui.lan.room import chat, remove

JUNGLE = "jungle-rumble"


def hosting(here, game=JUNGLE, **joining):
    guest = here.friend_joins(here.host(game=game), **joining)
    here.start()
    here.soon(lambda: guest.started)
    return guest


def title(here, desk=None):
    return str(here.scene.prompt(desk).title)


def test_undo_is_for_everyone(room):
    here = room()
    guest = hosting(here)
    here.move()
    here.soon(lambda: guest.log.moves)
    here.tap("undo")
    here.soon(lambda: not guest.log.moves)
    assert "Ada takes a move back" in here.news()


@pytest.mark.parametrize("device", ["mouse", "finger", "keyboard", "gamepad"])
def test_chat_during_play(room, device):
    here = room(device=device)
    guest = hosting(here)
    guest.ask(c.Say("good luck"))
    here.soon(lambda: "Bo: good luck" in here.news())
    assert "1 new" in [str(tool.label) for tool in here.scene.tools(None)]
    here.tap("chat")
    here.write("message", "you")
    here.tap("send")
    here.tap(("phrase", 0))
    here.soon(lambda: [line.lower() for line in chat(guest)[1:]] == ["you", "nice move!"])
    assert type(here.scene) is GameScene


@pytest.mark.parametrize("key", [pygame.K_c, pygame.K_p])
def test_the_table_plays_on_behind_the_chat_and_the_pause(room, key):
    here = room()
    host = here.friend_hosts(game=JUNGLE)
    here.be_guest_of(host)
    scene = here.scene
    here.key(key)
    while host.log.turn == 0:
        made = len(host.log.moves)
        host.play(host.log.rules.legal(host.log.state)[0])
        here.soon(lambda made=made: len(host.log.moves) > made)
    if type(here.scene) is not ChatScene:
        here.soon(lambda: here.app.toasts.waiting)
        here.wait(30, 1)
        assert str(here.app.toasts.waiting[0]).startswith("It is your turn")
        assert "The game goes on" in here.words() and "Paused" not in here.words()
        here.tap("resume")
        assert not here.app.toasts.waiting
    here.soon(lambda: scene.view.playback.settled == host.log.state)
    assert (here.scene is scene) == (key == pygame.K_p)


def test_the_host_waits_for_an_absent_guest_or_lets_a_bot_stand_in(room):
    here = room()
    guest = hosting(here)
    guest.close()
    log = here.scene.table.log
    here.play_until(lambda: log.turn == 1)
    here.soon(lambda: title(here) == "Bo is away")
    assert here.scene.viewer.badge(1) == "icons/away"
    made = len(log.moves)
    here.tap("stand-in")
    here.soon(lambda: len(log.moves) > made)
    assert here.scene.viewer.badge(1) == face_of(STAND_IN)
    scene = here.scene
    here.tap("people")
    here.change(("unlend", 1))
    for key in (("remove", 1), "remove", ("sit", 1)):
        here.tap(key)
    here.write("name", "Cy")
    for key in ("new", "back"):
        here.tap(key)
    here.soon(lambda: scene.table.controls(1))


def test_a_spectator_has_no_moves_and_may_take_an_open_seat(room):
    here = room()
    host = here.friend_hosts(("open", "human"), JUNGLE)
    guest = here.friend_joins(host.link.addresses[0], "Cy")
    here.friend_starts(host)
    here.soon(lambda: guest.started)
    here.join(host.link.addresses[0], "watch")
    here.sit_down()
    assert title(here) == "It is Cy's turn"
    assert not {"undo", "hint"} & set(here.scene.targets())
    remove(host, 0)
    here.tap("sit")
    here.soon(lambda: here.scene.viewer.deciding)


def test_a_tabletop_takes_over_from_its_own_players_places(room):
    here = room(device="finger", tabletop=True)
    host = here.friend_hosts(("human", "open", "open"), JUNGLE)
    here.join(host.link.addresses[0])
    here.tap(("sit", 2))
    here.write("name", "Cy")
    here.soon(lambda: here.table.room.sitter(2))
    here.tap("ready")
    here.friend_starts(host)
    here.reach(GameScene)
    offered = {key[2] for key in here.scene.targets() if key[0] == "sit"}
    assert offered == {seat.colour for seat in here.table.room.seats[1:]}
    here.sit_down()
    turns = [here.scene.view.layout.stations[desk].turn for desk in (1, 2)]
    assert turns[0] == 0 != turns[1]
    here.tap(("chat", 2))
    here.tap(("type", 2))
    assert (type(here.scene), here.scene.turn) == (KeyboardScene, turns[1])
    here.press(("key", "a"))
    here.press("done")
    here.soon(lambda: chat(host))

    host.close()
    here.soon(lambda: here.table.link.phase is Phase.ASKED_TO_HOST)
    assert [desk for desk in range(3) if ("take-over", desk) in here.scene.targets()] == [1, 2]
    here.tap(("decline", 1))
    here.soon(lambda: here.table.link.phase is Phase.RECONNECTING)
    here.tap(("take-over", 2))
    here.soon(lambda: title(here, 1) == "Bo is away")
    assert [desk for desk in range(3) if ("stand-in", desk) in here.scene.targets()] == [1, 2]


def test_a_removed_guest_is_told_why(room):
    here = room()
    host = here.friend_hosts(game=JUNGLE)
    here.be_guest_of(host)
    remove(host, 1)
    here.tap("look")
    assert title(here) == "You have been removed from this table."
    here.tap("pause")
    assert "The game goes on" not in here.words()
    here.tap("resume")
    here.tap("leave")
    assert "lan" in here.scene.targets()


def test_continue_goes_back_to_the_host(room):
    here = room()
    host = here.friend_hosts(game=JUNGLE)
    here.be_guest_of(host)
    record = here.soon(lambda: here.scene.table.record)
    here.open_menu()
    here.soon(lambda: host.room.is_away(1))
    here.app.go.record(record)
    here.sit_down()
    assert here.scene.table.controls(1)


@pytest.mark.parametrize(("answer", "kind"), [("host", LobbyScene), ("here", GameScene)])
def test_continue_with_no_host_asks_how_to_go_on(room, answer, kind):
    here = room()
    here.host(game=JUNGLE)
    here.tap(("bot", 1))
    here.start()
    here.move()
    table = here.scene.table
    here.open_menu()
    here.soon(table.runner.ended.is_set)
    here.app.go.record(table.record)
    here.reach(MessageScene)
    here.tap(answer)
    here.reach(kind)
    if kind is LobbyScene:
        here.start()
    assert here.scene.table.log.moves[0] == table.log.moves[0]
    assert here.scene.table.controls(0)


def test_a_saved_game_is_hosted_to_its_end_and_a_rematch_keeps_the_table(room):
    here = room()
    lines = (GOLDEN / "jungle-rumble-2p-07.jsonl").read_text(encoding="utf-8").splitlines()
    here.save("evening.jsonl", lines[:-1])
    for key in ("lan", "saved", ("host", "evening.jsonl")):
        here.tap(key)
    here.reach(LobbyScene)
    guest = here.friend_joins(here.table.link.addresses[0], bot="easy")
    here.start()
    here.play_until(lambda: here.scene.viewer.results)
    here.scene.viewer.hurry()
    here.soon(lambda: guest.room.stage == "results")
    guest.rematch()
    here.soon(lambda: str(here.scene.end_buttons(None)[0].detail) == "Ready: Bo")
    before = guest.log.header.names
    here.tap("rematch")
    here.soon(lambda: not guest.log.finished and not here.scene.viewer.results)
    assert guest.log.header.names == here.scene.view.log.header.names == before[::-1]
    assert [here.scene.table.controls(seat) for seat in (0, 1)] == [False, True]


def test_a_forced_move_is_made_under_the_pause(room):
    here = room(animation_speed=0.25)
    guest = hosting(here, "zooloretto")
    here.key(pygame.K_p)
    assert not guest.log.moves
    here.soon(lambda: guest.log.moves)
    assert "resume" in here.scene.targets()


def test_a_guest_asks_for_a_rematch_and_is_called_back_to_it(room):
    here = room()
    lines = (GOLDEN / "jungle-rumble-2p-07.jsonl").read_text(encoding="utf-8").splitlines()
    host = here.friend_resumes(here.save("evening.jsonl", lines[:-1]))
    here.join(host.link.addresses[0])
    here.reach(LobbyScene)
    here.friend_starts(host)
    here.sit_down()
    here.soon(lambda: host.started)
    if host.controls(host.log.turn):
        host.play(host.log.rules.legal(host.log.state)[-1])
    here.play_until(lambda: here.scene.viewer.results)
    here.scene.viewer.hurry()
    here.tap("rematch")
    assert [host.room.person(each).name for each in here.soon(lambda: host.room.agreed)] == ["Ada"]
    here.key(pygame.K_p)
    host.rematch()
    here.soon(lambda: "A new game has begun" in map(str, here.app.toasts.waiting))
    here.tap("resume")
    assert not here.scene.viewer.results


def test_the_question_of_who_hosts_is_not_answered_by_the_memory_of_a_closed_table(room, monkeypatch):
    monkeypatch.setattr("net.system.discovery._REMEMBERED", math.inf)
    here = room()
    host = here.friend_hosts(game=JUNGLE)
    here.be_guest_of(host)
    table = here.scene.table
    identity = table.log.header.fields["lan"]["table"]
    here.soon(lambda: identity in [each.id for each in here.app.lan().tables()])
    here.open_menu()
    host.close()
    here.soon(lambda: table.runner.ended.is_set() and host.runner.ended.is_set())
    here.app.go.record(table.record)
    here.reach(MessageScene)
    question = here.scene
    witness = here.friend_hosts(name="Cy")
    here.soon(lambda: witness.link.addresses[0] in [each.address for each in here.app.lan().tables()])
    here.tick()
    assert here.scene is question
    here.friend_resumes(host.record)
    here.reach(LobbyScene)


def test_the_question_of_who_hosts_answers_itself_when_somebody_does(room):
    here = room()
    host = here.friend_hosts(game=JUNGLE)
    here.be_guest_of(host)
    table = here.scene.table
    here.open_menu()
    host.close()
    here.soon(lambda: table.runner.ended.is_set() and host.runner.ended.is_set())
    here.app.go.record(table.record)
    here.reach(MessageScene)
    host = here.friend_resumes(host.record)
    here.reach(LobbyScene)

    host.runner.do(lambda peer: (peer.become(Role()), peer.listener.close()))  # As if it had died.
    here.tap("take-over")
    here.soon(lambda: here.table.room.host == here.table.device)
    assert here.table.room.stage == "saved"  # The others have time to come back.
    here.start()


def fall_silent(table):
    """As if its machine were unplugged: its connections stay open, and its port answers no knock."""

    def stop(peer):
        peer.role.tick = peer.listener.tick = lambda: None
        peer.listener.on_message = lambda channel, message: None

    table.runner.do(stop)


def test_a_minority_waits_unless_a_person_there_chooses_to_play_on(room, monkeypatch):
    monkeypatch.setattr("game.ui.room.trouble._PATIENCE", 1)
    here = room()
    host = here.friend_hosts(("human", "human", "open"), JUNGLE)
    here.be_guest_of(host)
    fall_silent(host)
    here.soon(lambda: title(here) == "Too few players are connected. Waiting for the others…")
    assert "take-over" not in here.scene.targets()
    here.tap("play-on")
    here.tap("wait")
    assert here.table.link.phase is Phase.RECONNECTING and not here.scene.viewer.question()
    here.tap("play-on")
    here.tap("take-over")
    here.soon(lambda: here.table.room.host == here.table.device and "stand-in" in here.scene.targets())
    assert str(here.scene.prompt(None).remark.text).startswith("Check this computer's network first")


def test_a_new_name_in_mid_game_reaches_the_others_and_the_home(room):
    here = room(name="Ad")
    guest = hosting(here)
    for key in ("people", ("rename", 0)):
        here.tap(key)
    here.write("name", "Adele")
    for key in ("done", "back"):
        here.tap(key)
    name = here.soon(lambda: here.home.owner().name != "Ad" and here.home.owner().name)
    assert name.endswith("Adele")
    here.soon(lambda: guest.log.header.names[0] == here.scene.view.log.header.names[0] == name)
    assert f"Ad is now called {name}" in here.news()


def test_a_game_at_one_computer_is_opened_to_others_in_the_middle(room):
    here = room(name="Ada")
    for key in ("play", ("game", JUNGLE), "start"):
        here.tap(key)
    here.move()
    local, moves = here.table, list(here.table.log.moves)
    for key in ("pause", "invite", "open"):
        here.tap(key)
    here.soon(lambda: here.table not in (None, local) and type(here.scene) is GameScene)
    guest = here.friend_joins(here.table.link.addresses[0])
    here.soon(lambda: guest.started)
    assert list(guest.log.moves[: len(moves)]) == moves and guest.room.id == local.room.id
    assert here.table.room.seats_of(here.table.device) == local.room.seats_of(local.device)
