import socket

import pygame
import pytest

from game.core.catalogue import set_language
from game.tables.lan import PHRASES, Phase
from game.window.forms.keyboard import KeyboardScene
from game.window.scenes.lan.lobby import LobbyScene
from game.window.scenes.table import TableScene
from net.protocol.address import Address
from net.system.transport import TwistedNetwork


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_the_host_arranges_the_table_and_the_game_starts_as_arranged(room, device):
    here = room(device=device)
    for key in ("lan", "host", ("seats", 3), ("species", "zebra"), "open"):
        here.tap(key)
    here.reach(LobbyScene)
    here.tap("start")
    assert "Every seat needs a player or a bot." in here.words()
    guest = here.friend_joins(here.view.addresses[0])
    for key in ("add", ("bot", 2), (("level", 2), "previous"), ("sit", 3), ("colour", 0), ("aid", "hints")):
        here.tap(key)
    here.write(("name", 3), "Cy")
    here.soon(lambda: here.view.seats[3].name == "Cy")
    here.start()
    here.soon(lambda: guest.view.started)
    header = guest.log.header
    assert [seat.kind for seat in header.seats] == ["human", "human", "3", "human"]
    assert [header.names[seat] for seat in (0, 1, 3)] == ["Ada", "Bo", "Cy"]
    assert header.seats[0].colour == "yellow"  # Blue is the guest's.
    assert "zebra" in header.options["species"]
    assert not header.aids.hints


def test_guests_and_spectators_are_removed_only_after_a_question(room):
    here = room()
    address = here.host()
    guest, spectator = here.friend_joins(address), here.friend_joins(address, "Cy", watch=True)
    for key in (("remove", 1), "cancel", "spectators", ("remove", spectator.view.spectators[0].member), "remove"):
        here.tap(key)
    here.soon(lambda: spectator.view.phase is Phase.CLOSED)
    assert guest.view.phase is Phase.LOBBY
    for key in ("back", ("remove", 1), "remove"):
        here.tap(key)
    here.soon(lambda: guest.view.phase is Phase.CLOSED and here.view.seats[1].open)


def test_the_host_is_asked_before_closing_a_table_with_guests(room):
    here = room()
    guest = here.friend_joins(here.host())
    here.soon(lambda: here.view.seats[1].member)
    here.tap("back")
    here.tap("close")
    here.soon(lambda: guest.view.phase is Phase.CLOSED)


def test_chat_is_shown_as_typed(room):
    here = room()
    guest = here.friend_joins(here.host(), "{name}")
    guest.say("<b>{0}</b> 你好")
    here.soon(lambda: "{name}: <b>{0}</b> 你好" in here.words())
    here.write("message", "hello")
    here.enter()
    here.enter()
    here.tap(("phrase", 2))
    here.soon(lambda: [line.text for line in guest.view.chat[1:]] == ["hello", "Let's go!"])


def test_the_game_starts_even_under_the_keyboard(room):
    here = room(device="finger")
    host = here.friend_hosts()
    here.join(host.view.addresses[0])
    here.tap("ready")
    here.tap("message")
    assert type(here.scene) is KeyboardScene
    here.soon(lambda: host.view.why_no_start is None)
    host.start()
    here.reach(TableScene)
    assert here.view.phase is Phase.PLAYING


@pytest.mark.parametrize("size", [(800, 450), (640, 480), (480, 640)])
def test_no_two_controls_of_a_full_lobby_overlap(room, size):
    here = room(size=size, large_text=True)
    address = here.host(5)
    here.friend_joins(address, "W" * 20)
    here.friend_joins(address, "Cy", watch=True)
    here.tap(("bot", 2))
    here.soon(lambda: here.view.seats[2].bot and here.view.spectators)
    rects = list(here.scene.targets().values())
    assert all(rect.collidelistall(rects) == [index] for index, rect in enumerate(rects))
    assert all(here.app.window.surface.get_rect().contains(rect) for rect in rects)


def test_leaving_one_screen_wipes_no_button_of_the_next(room):
    here = room()
    here.tap("lan")
    here.mouse("move", (0, 0))
    before = pygame.image.tobytes(here.app.window.surface.subsurface(here.scene.targets()["back"]), "RGB")
    here.tap("saved")
    here.key(pygame.K_ESCAPE)
    here.mouse("down", (0, 0))
    assert pygame.image.tobytes(here.app.window.surface.subsurface(here.scene.targets()["back"]), "RGB") == before


def test_a_quick_phrase_is_read_in_the_readers_language_and_typed_words_stay_as_typed(room):
    here = room()
    guest = here.friend_joins(here.host())
    here.tap(("phrase", 0))
    here.write("message", "Hello!")
    here.enter()
    here.soon(lambda: len(guest.view.chat) == 2)
    set_language("zh-Hans")
    assert [str(line.words) for line in guest.view.chat] == ["大家好！", "Hello!"]
    guest.say(PHRASES["hello"])
    set_language("en")
    here.soon(lambda: "Bo: Hello!" in here.words())
    assert here.view.chat[-1].text == "大家好！"  # All that 1.0.0 reads.


def enter_again(here):
    """And waits until the table has dealt with whatever that asked of it."""
    here.enter()
    said = len(here.view.chat)
    here.scene.table.say("done")
    here.soon(lambda: len(here.view.chat) > said)


@pytest.mark.parametrize("key", [("sit", 1), ("bot", 1), ("stand", 0), ("drop", 2), ("name", 0)])
def test_pressing_enter_again_changes_no_seat(room, key):
    here = room(device="keyboard")
    here.host(4)
    before = here.view.seats
    here.write(key, "Zed") if key[0] == "name" else here.tap(key)
    after = here.soon(lambda: here.view.seats != before and here.view.seats[0].name in ("Ada", "Zed", "") and here.view)
    for _ in range(3):
        enter_again(here)
        assert here.view.seats == after.seats


def test_pressing_enter_again_leaves_a_guest_ready(room):
    here = room(device="keyboard")
    here.join(here.friend_hosts().view.addresses[0])
    here.tap("ready")
    here.soon(lambda: here.view.ready)
    enter_again(here)
    assert here.view.ready


def test_the_lobby_says_who_cannot_be_reached(room, monkeypatch):
    here = room()
    address = here.host(3)
    here.friend_joins(address, "Cy")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setattr(TwistedNetwork, "listen", lambda *_: Address(*closed.getsockname()))
        guest = here.friend_joins(address)
        here.soon(lambda: any(words.startswith("Other computers cannot reach Bo,") for words in here.words()))
    assert str(here.soon(lambda: guest.view.firewall_warning)).startswith("The others cannot reach this computer")
